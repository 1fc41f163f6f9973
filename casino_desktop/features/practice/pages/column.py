"""The column beside a table: a title, what the coach says, and buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.features.practice.pages.note import CoachNote
from casino_desktop.kit.boxes import Part, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, GOLD, MUTED, NIGHT, Look, Type
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.players.characters import COACH

_WIDTH, _MARGIN = 252, 8  # in the look's units
_LOW_WINDOW_UNIT = 0.9


class CoachColumn(QWidget):
    """It is made anew for each look. A subclass makes its buttons, and then calls `arrange`."""

    pressed = Signal(str)  # a button's object name

    def __init__(self, look: Look, character: str = COACH) -> None:
        super().__init__()
        self.look, self._inner_width = look, look.px(_WIDTH) - 2 * look.px(_MARGIN)
        self.title = Text("", look, Type.HEADING, GOLD, bold=True)
        self.subtitle = Text("", look, Type.SMALL, MUTED)
        self.note = CoachNote(character, look, self._inner_width)
        self._progress, self._bar = Text("", look, Type.SMALL, MUTED, align=CENTRE), ProgressBar(0, look)
        self.setFixedWidth(look.px(_WIDTH))

    def refresh(self) -> None:
        """Shows how things stand now."""
        raise NotImplementedError

    def button(self, name: str, text: str = "") -> FeltButton:
        button = FeltButton(text, self.look, None, lambda: self.pressed.emit(name))
        button.setObjectName(name)
        return button

    def arrange(
        self,
        actions: Sequence[Part],
        ways: Sequence[FeltButton],
        has_back: bool,
        extra: QWidget | None = None,
    ) -> None:
        """The actions come under the note, and the ways to other pages at the foot, below any extra."""
        look = self.look
        home = home_button(look, None, lambda: self.pressed.emit("home"))
        head = row(home, stack(None, self.title, self.subtitle, None), gap=look.px(6))
        head.setStretch(1, 1)
        if has_back:
            ways = [*ways, self.button("back", QCoreApplication.translate("Column", "Back"))]
        fit_in_a_row = sum(way.sizeHint().width() for way in ways) <= self._inner_width
        foot = row(*ways) if fit_in_a_row else stack(*ways)
        lesser = [*filter(None, [extra]), self._progress, self._bar]
        progress = stack(*lesser, gap=look.px(3))
        progress.setContentsMargins(look.px(12), 0, look.px(12), 0 if ways else look.px(8))
        layout = stack(head, self.note, stack(*actions), None, progress, foot, gap=look.px(4))
        layout.setContentsMargins(*[look.px(_MARGIN)] * 4)
        self.setLayout(layout)
        for widget in lesser:
            widget.setVisible(look.unit > _LOW_WINDOW_UNIT)  # in a low window the note needs the room

    def show_progress(self, words: str, share: float) -> None:
        self._progress.setText(words)
        self._bar.set_share(share)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), NIGHT)
            painter.fillRect(0, 0, self.look.px(1), self.height(), GOLD)
