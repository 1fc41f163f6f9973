"""How a feature plugs into the window: the places that it leads to, and its tiles on the home."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor

from casino_desktop.household.services import Services
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.tile import MOSS, PicturePainter


class Destination(Enum):
    """Where a tile or a menu item leads. The value is the object name of its button."""

    RESUME = "resume"
    GO_ON = "go-on"  # resumes as whoever is playing now, or else starts a gentle game
    PLAY = "play"
    TABLE = "table"  # with other screens, which is open now
    CLOSE_TABLE = "close-table"
    ALONE = "alone"
    REJOIN = "rejoin"
    NEW_GAME = "new-game"
    TOGETHER = "together"
    DEAL = "daily"
    PUZZLE = "puzzle"  # the day's
    CALENDAR = "calendar"
    PRACTICE = "practice"
    LESSONS = "lessons"
    STRATEGY = "strategy"
    KHASINO = "khasino-course"
    PUZZLES = "puzzles"
    MISTAKES = "mistakes"
    HOW_TO_PLAY = "how-to-play"
    PROGRESS = "progress"
    SETTINGS = "settings"
    INVITATION = "invitation"
    ABOUT = "about"
    MY_GAMES = "my-games"
    QUICK = "quick"  # one round
    ALBUM = "album"
    PEOPLE = "people"
    MORE_RULES = "more-rules"


class HomeTile(NamedTuple):
    destination: Destination
    title: str
    caption: str
    picture: PicturePainter
    colour: QColor = MOSS


class Routes(QObject):
    """The entry to one feature. It opens the feature's pages, and imports each only when it is first wanted.

    The shell makes one for every feature at launch, so a subclass must be quick to import and to construct.
    """

    follow_wanted = Signal(Destination)  # of any feature
    tiles_changed = Signal()

    def __init__(self, services: Services, pages: Pages) -> None:
        super().__init__(pages)
        self._services, self._preferences, self._pages = services, services.preferences, pages

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        """The function that opens each of this feature's destinations."""
        return {}

    def home_tiles(self) -> list[HomeTile]:
        """This feature's tiles, as they stand now. The home decides where each goes."""
        return []

    def close(self) -> None:
        """Stops whatever the feature runs. The app is quitting."""
