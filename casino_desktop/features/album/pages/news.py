"""Shows a new sticker for a moment, on a free piece of the cloth."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget
from shiboken6 import isValid

from casino_desktop.clock import Clock, Timer
from casino_desktop.features.album.album import Find
from casino_desktop.features.album.pages.pictures import Sticker
from casino_desktop.features.album.pages.words import feat_name
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.play.pages.finale import Finale
from casino_desktop.features.play.pages.game_page import GamePage
from casino_desktop.household.person import Person
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.full_sheet import FullSheet
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import CENTRE, GOLD, LEFT, MUTED, Type, smooth
from casino_desktop.players.characters import EMBLEM, character_of

SHOWN_SECONDS = 6
_TICK_SECONDS = 0.5  # the table changes under a sticker, so it looks for room again this often
_WIDTH, _EDGE = 160, 8  # in the look's units. It fits in the table's sidebar.


class NewsCard(QWidget):
    """A sticker with its name: above it, or beside it if the card is low. Clicks go through it."""

    def __init__(self, find: Find, owner: Person | None, is_low: bool, page: GamePage) -> None:
        super().__init__(page)
        self.look = look = page.felt.look
        align = LEFT if is_low else CENTRE
        face = character_of(owner.seat) if owner else EMBLEM
        sticker = Sticker(find.feat, face, True, look, 30 if is_low else 86)
        lines: list[QWidget] = [Text(self.tr("New in the album"), look, Type.SMALL, MUTED, align=align)]
        if owner and owner.name and len(page.client.here) > 1:
            lines.append(Name(owner.name, look, Type.SMALL, align=align))
        name = Text(feat_name(find.feat), look, colour=GOLD, bold=True, align=align)
        gap = look.px(4)
        layout = (
            stack(*lines, row(sticker, Grow(name), gap=gap))
            if is_low
            else stack(*lines, sticker, name, gap=gap)
        )
        layout.setContentsMargins(*[look.px(6)] * 4)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        width = max(look.px(_WIDTH), layout.minimumSize().width())
        self.resize(width, layout.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.look.paint_panel(smooth(painter), QRectF(self.rect()), solid=True, lit=True)


class AlbumNews(QObject):
    """Shows new stickers one at a time. Each waits until there is room, and never gives the count away."""

    def __init__(self, preferences: Preferences, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences, self._timer = preferences, Timer(clock)
        self._waiting: deque[Find] = deque()
        self._page: GamePage | None = None
        self._card: NewsCard | None = None
        self._seconds = 0.0  # that the first in line has been shown for
        self._is_told = False

    def add(self, find: Find) -> None:
        self._waiting.append(find)
        self._arrange()

    def follow(self, page: GamePage | None) -> None:
        """Says which page shows the game in progress, if any. Call it whenever that page changes."""
        if page is not self._page:
            self._take_down()
        self._page = page
        self._arrange()

    def clear(self) -> None:
        self._waiting.clear()
        self._seconds, self._is_told = 0, False
        self.follow(None)

    def _tick(self) -> None:
        self._seconds += _TICK_SECONDS if self._card else 0
        if self._seconds >= SHOWN_SECONDS:
            self._waiting.popleft()
            self._seconds, self._is_told = 0, False
            self._take_down()
        self._arrange()

    def _arrange(self) -> None:
        page = self._page
        if not (page and self._waiting):
            self._timer.cancel()
            return
        if not self._timer.is_running:
            self._timer.start(_TICK_SECONDS, self._tick)
        if page.client.awaiting is Awaiting.READY and not isinstance(page.overlay, Finale):
            self._take_down()
            return
        find = self._waiting[0]
        owner = self._preferences.now.person_by_id(find.person)
        if not self._is_told:
            self._is_told = True
            self._tell(page, find, owner)
        taken = _taken(page)
        if self._card and self._card.look == page.felt.look and _place(self._card, page, taken):
            return
        self._take_down()
        for is_low in False, True:
            self._card = NewsCard(find, owner, is_low, page)
            if _place(self._card, page, taken):
                return
            self._take_down()

    def _tell(self, page: GamePage, find: Find, owner: Person | None) -> None:
        text, name = self.tr("New in the album: {feat}."), owner.name if owner else ""
        if name and len(page.client.here) > 1:
            text = self.tr("New in the album for {name}: {feat}.")
        page.felt.announce(text.format(name=name, feat=feat_name(find.feat)))

    def _take_down(self) -> None:
        if self._card and isValid(self._card):  # it goes with its page
            self._card.hide()
            self._card.deleteLater()
        self._card = None


def _taken(page: GamePage) -> list[QRect]:
    """What must not be covered: anything on the table, and the words and buttons of a sheet over it."""
    parts: list[QWidget]
    if isinstance(page.overlay, FullSheet):
        parts = [*page.overlay.findChildren(QLabel), *page.overlay.findChildren(QAbstractButton)]
    else:
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        parts = [
            *page.felt.findChildren(QWidget, options=direct),
            *page.findChildren(QWidget, options=direct),
        ]
    rects = (
        QRect(part.mapTo(page, QPoint()), part.size())
        for part in parts
        if part.isVisible() and not isinstance(part, NewsCard)
    )
    return [rect for rect in rects if not rect.contains(page.felt.geometry())]  # those are layers


def _place(card: NewsCard, page: GamePage, taken: Sequence[QRect]) -> bool:
    """Shows a card at the lowest free spot along the right edge. Returns False if there is none."""
    edge, cloth = card.look.px(_EDGE), page.felt.geometry()
    left = cloth.right() + 1 - edge - card.width()
    floors = sorted({cloth.bottom() - edge, *(rect.top() - edge // 2 for rect in taken)}, reverse=True)
    spots = (QRect(QPoint(left, floor - card.height()), card.size()) for floor in floors)
    spot = next(
        (spot for spot in spots if cloth.contains(spot) and not any(map(spot.intersects, taken))), None
    )
    if spot:
        card.setGeometry(spot)
        card.show()
        card.raise_()
    return spot is not None
