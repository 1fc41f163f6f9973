"""The widgets and words that the pages for playing together share."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.pages.side_parts import short_name
from casino_desktop.features.setup.pages.faces import OPEN_SEAT, paint_face
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.host.snapshot import Presence
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import ALERT, CREAM, GOLD, MUTED, Look, Type, smooth
from casino_desktop.text.words import isolated, joined, level_name, seat_names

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


def phone_button(look: Look, on_click: Action) -> FeltButton:
    """Makes the button that leads to the HTTPS address, which needs none of the servers."""
    return button(translate("Lobby", "They have only a phone…"), look, "web-address", on_click)


def copy_button(label: str, text: str, look: Look, key: str) -> FeltButton:
    """Makes a button that puts `text` on the clipboard, and then says that it has."""

    def copy() -> None:
        QGuiApplication.clipboard().setText(text)
        made.setMinimumWidth(made.width())
        made.set_label(translate("Lobby", "Copied"))
        announce(made, made.label)

    made = button(label, look, key, copy)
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


def deal_text(seats: Sequence[Seat], presence: Sequence[Presence], look: Look) -> str:
    """Says what the deal waits for."""
    names = [
        short_name(name, look)
        for name, its in zip(seat_names(seats), presence, strict=True)
        if its is Presence.AWAY
    ]
    if not names:
        return translate("Lobby", "The cards are dealt when every seat is taken.")
    text = translate("Lobby", "The deal waits for {names}. A seat that is away for a minute is freed.")
    return text.format(names=joined(names))


def seat_request_text(name: str, is_connected: bool) -> str:
    """Words a knock for a seat that is taken. `name` is ready to go into a sentence."""
    if is_connected:
        return translate("Lobby", "{name} is still connected, but someone asks for that seat.").format(
            name=name
        )
    return translate("Lobby", "{name} asks for their seat back, on another device.").format(name=name)


def plain_text(names: str) -> str:
    text = translate(
        "Lobby", "Not encrypted: {names}. Anyone on the network can read those cards, and the link."
    )
    return text.format(names=names)


class LinkToSend(Plate):
    """The table's link by its HTTPS address."""

    def __init__(self, link: TableLink, look: Look, warning: str = "") -> None:
        title = translate("Lobby", "Far away? Send them this link")
        self.copy = copy_button(translate("Lobby", "Copy"), str(link), look, "copy-public-link")
        self.copy.setAccessibleDescription(title)
        shown = Name(str(link), look, Type.SMALL)
        shown.setObjectName("public-link")
        lines = stack(Text(title, look, colour=GOLD, bold=True), shown)
        lines.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        layout = stack(row(Grow(lines), self.copy, gap=look.px(6)))
        if warning:
            layout.addWidget(Text(warning, look, Type.SMALL, ALERT, bold=True))
        super().__init__(layout, look, 8)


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
        words = stack(title, Text(state, look, Type.SMALL, ALERT if is_trouble else MUTED))
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        layout = row(SeatPortrait(face, look.px(side)), Grow(words), *buttons, gap=look.px(side / 7))
        self.setLayout(layout)
        self.setAccessibleName(f"{isolated(name)}: {state}")
        for each in buttons:
            each.setAccessibleDescription(name)
