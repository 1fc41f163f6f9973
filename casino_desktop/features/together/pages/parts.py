"""The widgets and words that the pages for playing together share."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.pages.faces import OPEN_SEAT, paint_face
from casino_desktop.host.snapshot import Presence
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import ALERT, CREAM, MUTED, Look, Type, smooth
from casino_desktop.text.words import isolated, level_name

translate = QCoreApplication.translate
Action = Callable[[], object]


def button(text: str, look: Look, key: str, on_click: Action, primary: bool = False) -> FeltButton:
    return FeltButton(text, look, None, on_click, primary, name=key)


def wide_button(text: str, look: Look, key: str, on_click: Action, primary: bool = False) -> FeltButton:
    """Makes a button that, if it is the primary one, stays wide even with a short label."""
    made = button(text, look, key, on_click, primary)
    if primary:
        made.setMinimumWidth(max(look.px(150), made.sizeHint().width()))
    return made


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say `text`."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def presence_text(seat: Seat, presence: Presence) -> str:
    if presence is Presence.COMPUTER:
        return level_name(seat.level) if seat.level else ""
    return {
        Presence.HERE: translate("Lobby", "At the host’s screen"),
        Presence.CONNECTED: translate("Lobby", "Has joined"),
        Presence.AWAY: translate("Lobby", "Away just now"),
        Presence.FREE: translate("Lobby", "Waiting for a guest…"),
        Presence.STAND_IN: translate("Lobby", "A computer stands in"),
    }[presence]


class SeatPortrait(QWidget):
    def __init__(self, face: str, side: int, mood: str = "pleased") -> None:
        super().__init__()
        self.face, self._mood = face, mood
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_face(smooth(painter), QRectF(self.rect()), self.face, self._mood)


class SeatLine(QWidget):
    """Shows one seat: a face, a name, a line of status, and the buttons that act on it."""

    def __init__(
        self,
        face: str,
        name: str,
        state: str,
        look: Look,
        buttons: Sequence[FeltButton] = (),
        is_trouble: bool = False,
        side: int = 48,
    ) -> None:
        super().__init__()
        size = Type.HEADING if side > 60 else Type.BODY
        title = Name(name, look, size, MUTED if face == OPEN_SEAT else CREAM)
        words = stack(None, title, Text(state, look, Type.SMALL, ALERT if is_trouble else MUTED), None)
        layout = row(SeatPortrait(face, look.px(side)), Grow(words), *buttons, gap=look.px(side / 7))
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setAccessibleName(f"{isolated(name)}: {state}")
        for each in buttons:
            each.setAccessibleDescription(name)
