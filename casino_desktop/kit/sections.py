"""The parts that pages of choices are divided into."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, GOLD, MUTED, Look, Type


def heading(text: str, look: Look) -> Text:
    return Text(text, look, Type.HEADING, GOLD)


def note(text: str, look: Look) -> Text:
    return Text(text, look, Type.SMALL, MUTED)


def section(title: str, look: Look, *parts: Part, gap: float = 4) -> Plate:
    """A plate with a heading. Its parts keep to the top."""
    layout = stack(heading(title, look), *parts, gap=look.px(gap))
    layout.addStretch()
    plate = Plate(layout, look, 12)
    plate.setAccessibleName(title)
    return plate


def columns(
    left: QWidget | QLayout,
    right: QWidget | QLayout,
    look: Look,
    side_by_side: bool,
    shares: tuple[int, int] = (1, 1),
) -> QBoxLayout:
    """Lays two parts out side by side, or else one over the other."""
    if not side_by_side:
        return stack(left, right, gap=look.px(10))
    return row(Grow(left, shares[0]), Grow(right, shares[1]), gap=look.px(10))


class Alert(Text):
    """Says why the player cannot go on, to a screen reader too. With no reason it takes no room."""

    def __init__(self, look: Look) -> None:
        super().__init__("", look, colour=ALERT, bold=True, align=Qt.AlignmentFlag.AlignCenter)
        self.setObjectName("alert")
        self.hide()

    def warn(self, reason: str) -> None:
        if reason != self.text():
            self.setText(reason)
            self.setVisible(bool(reason))
            if reason:
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, reason))
