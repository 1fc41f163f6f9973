"""Which games My Games shows, and the deleting of them."""

from collections import Counter
from collections.abc import Callable
from enum import Enum

from msgspec import structs
from PySide6.QtCore import QObject, Signal

from casino_desktop.features.my_games.listing import ListPage, list_page
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.library import LeftOut
from casino_desktop.household.services import Services

ON_A_PAGE = 6


class Scope(Enum):
    OWN = "own"  # of the person playing
    HOUSE = "house"
    DELETED = "deleted"  # of the whole house


class GameList(QObject):
    """One page of the list. A game that is deleted or brought back keeps its row until the page is turned."""

    changed = Signal()

    def __init__(self, services: Services, has_guests: Callable[[str], bool]) -> None:
        super().__init__()
        self.preferences, self._library, self._has_guests = services.preferences, services.library, has_guests
        self.scope = Scope.OWN
        self.scopes: list[Scope] = []  # to choose from
        self.page = ListPage([], 0, 0)
        self.news = ""  # of what was last done

    @property
    def is_complete(self) -> bool:
        return self._library.is_complete

    @property
    def left_out(self) -> Counter[LeftOut]:
        return Counter(self._library.left_out())

    @property
    def has_older(self) -> bool:
        return self.page.first + len(self.page.games) < self.page.total

    def has_guests(self, entry: GameEntry) -> bool:
        """Whether a game hides a guest's cards, so that no copy of it may be saved."""
        return entry.state is GameState.UNFINISHED and self._has_guests(entry.id)

    def reload(self) -> None:
        self._turn_to(self.page.first)

    def choose(self, scope: Scope) -> None:
        self.scope = scope
        self._turn_to(0)

    def newest(self) -> None:
        self._turn_to(0)

    def newer(self) -> None:
        self._turn_to(max(0, self.page.first - ON_A_PAGE))

    def older(self) -> None:
        deleted = self.scope is Scope.DELETED
        still_here = sum(any(each.is_deleted == deleted for each in game) for game in self.page.games)
        self._turn_to(self.page.first + still_here)

    def oldest(self) -> None:
        self._turn_to(self.page.total)

    def set_deleted(self, entry: GameEntry, is_deleted: bool) -> None:
        self._library.set_deleted(entry.key, is_deleted)
        now = structs.replace(entry, is_deleted=is_deleted)
        games = [tuple(now if each.key == now.key else each for each in game) for game in self.page.games]
        self.page = self.page._replace(games=games)
        self.say("")

    def say(self, news: str) -> None:
        self.news = news
        self.changed.emit()

    def _turn_to(self, first: int) -> None:
        own = [Scope.OWN] if len(self.preferences.now.people) > 1 else []
        has_deleted = self.scope is Scope.DELETED or self._library.entries(count=1, deleted=True)
        self.scopes = [*own, Scope.HOUSE, *([Scope.DELETED] if has_deleted else [])]
        if self.scope not in self.scopes:
            self.scope = Scope.HOUSE
        who = self.preferences.now.person.id if self.scope is Scope.OWN else None
        self.page = list_page(self._library, who, self.scope is Scope.DELETED, first, ON_A_PAGE)
        self.say("")
