"""The coach's column beside a table, which guides a lesson in strategy or a puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.coach.words.lines import why_label
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import without_passes
from casino_desktop.features.practice.pages.exercise_page import ARunner, Guide
from casino_desktop.features.practice.puzzles import TOLD_OF_A_PILE
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.container import Container, ScrollArea
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CENTRE, GOLD, INK, MUTED, NIGHT, Look, Type
from casino_desktop.kit.page import Page
from casino_desktop.kit.paper import Paper
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.players.characters import COACH
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import words

translate = QCoreApplication.translate

_WIDTH, _MARGIN = 252, 8  # in the look's units
_LOW_WINDOW_UNIT, _SMALLEST_UNIT = 0.9, 0.85
_STEPS = 16  # for each unit, so that a resize seldom rebuilds the column


class ColumnAction(NamedTuple):
    """One of the column's buttons, as it stands now."""

    name: str
    label: str
    is_shown: bool = True
    is_primary: bool = False


class ColumnText(NamedTuple):
    title: str
    subtitle: str
    note: tuple[str, str]  # a heading, and what stands under it
    is_pleased: bool
    progress: str
    share: float  # of the progress bar


class CoachNote(ScrollArea):
    """Shows what the coach says, on paper. It scrolls only where the window is too low for it."""

    def __init__(self, look: Look, width: int) -> None:
        face, heading = Portrait(COACH, look.px(40)), Text("", look, colour=INK, bold=True)
        text = Text("", look, colour=INK)
        layout = stack(row(face, heading, gap=look.px(8)), text, None, gap=look.px(6))
        paper = Paper(layout, look, (10, 10))
        super().__init__(paper)
        self._look, self._width, self._paper, self._layout = look, width, paper, layout
        self._face, self._heading, self._text = face, heading, text
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def words(self) -> str:
        return self._text.text()

    def say(self, heading: str, text: str, pleased: bool) -> None:
        self._heading.setText(heading)
        self._text.setText(text)
        self._face.set_mood("pleased" if pleased else "calm")
        self.setAccessibleName(words.spoken(f"{heading}. {text}"))
        self._layout.activate()  # or the heading's row would keep the height of the heading before
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        # At least a usual note's height, so that the buttons below seldom move.
        return QSize(self._width, max(self._look.px(230), self._paper.heightForWidth(self._width)))


class CoachColumn(QWidget):
    """Shows a title, the coach's note, buttons and a progress bar. It is built for one look."""

    pressed = Signal(str)  # a button's name

    def __init__(
        self,
        look: Look,
        parent: QWidget,
        actions: Sequence[ColumnAction],
        exits: Sequence[ColumnAction],
        extra: QWidget | None,
    ) -> None:
        """The actions come under the note, and the exits to other pages at the foot, below any extra."""
        super().__init__(parent)
        self.look, inner_width = look, look.px(_WIDTH) - 2 * look.px(_MARGIN)
        self.title = Text("", look, Type.HEADING, GOLD, bold=True)
        self.subtitle = Text("", look, Type.SMALL, MUTED)
        self.note = CoachNote(look, inner_width)
        self.buttons = {action.name: self._button(action) for action in actions}
        self._progress, self._bar = Text("", look, Type.SMALL, MUTED, align=CENTRE), ProgressBar(0, look)
        home = home_button(look, None, lambda: self.pressed.emit("home"))
        head = row(home, Grow(stack(None, self.title, self.subtitle, None)), gap=look.px(6))
        last = list(map(self._button, exits))
        foot = row(*last) if sum(each.sizeHint().width() for each in last) <= inner_width else stack(*last)
        lesser = [*filter(None, [extra]), self._progress, self._bar]
        progress = stack(*lesser, gap=look.px(3))
        progress.setContentsMargins(look.px(12), 0, look.px(12), 0 if exits else look.px(8))
        layout = stack(head, self.note, stack(*self.buttons.values()), None, progress, foot, gap=look.px(4))
        layout.setContentsMargins(*[look.px(_MARGIN)] * 4)
        self.setLayout(layout)
        self.setFixedWidth(look.px(_WIDTH))
        for widget in lesser:
            widget.setVisible(look.unit > _LOW_WINDOW_UNIT)  # in a low window the note needs the room

    def refresh(self, text: ColumnText, actions: Sequence[ColumnAction]) -> None:
        self.title.setText(text.title)
        self.subtitle.setText(text.subtitle)
        self.note.say(*text.note, text.is_pleased)
        for action in actions:
            button = self.buttons[action.name]
            button.set_label(action.label)
            button.setVisible(action.is_shown)
            button.primary = action.is_primary
        self._progress.setText(text.progress)
        self._bar.set_share(text.share)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), NIGHT)
            painter.fillRect(0, 0, self.look.px(1), self.height(), GOLD)

    def _button(self, action: ColumnAction) -> FeltButton:
        name = action.name
        return FeltButton(action.label, self.look, None, lambda: self.pressed.emit(name), name=name)


class ColumnGuide(Guide[ARunner]):
    """Guides an exercise from the coach's column. A subclass says what the column holds."""

    column: CoachColumn

    def __init__(self, runner: ARunner, felt: Felt, page: Page) -> None:
        super().__init__(runner, felt, page)
        self._container = Container(page)
        self._built_for: tuple[Look, bool] | None = None

    def text(self, look: Look) -> ColumnText:
        raise NotImplementedError

    def actions(self) -> list[ColumnAction]:
        """Lists the buttons under the note. They always have the same names, and one at most is primary."""
        raise NotImplementedError

    def exits(self) -> list[ColumnAction]:
        return []

    def make_extra(self, look: Look) -> QWidget | None:
        """Makes a widget to stand above the progress bar."""
        return None

    def refresh(self) -> str:
        self._fit_column()
        self.column.refresh(self.text(self.column.look), self.actions())
        return self.column.note.accessibleName()

    def arrange(self, room: QRect) -> QRect:
        self._fit_column()
        self.column.setGeometry(room.adjusted(room.width() - self.column.width(), 0, 0, 0))
        return room.adjusted(0, 0, -self.column.width(), 0)

    def status(self) -> str:
        runner = self.runner
        if runner.is_asking:
            return translate("Column", "Your turn. To use only some of the table's cards, click them first.")
        if runner.playback.waits_for_click:
            return translate("Column", "Click the table, or press Enter, for the next move.")
        position = runner.playback.position
        step = without_passes(position.steps)[-1]
        return words.move_sentence(step, self.names(), position.rules)

    def focus_onward(self) -> None:
        self.column.buttons[next(action.name for action in self.actions() if action.is_primary)].setFocus()

    def names(self) -> list[str]:
        """Names each seat. The coach speaks to the player, and so calls them "you"."""
        names = words.seat_names(self.runner.seats)
        names[self.runner.exercise.position.turn] = words.seat_names([Seat()])[0]
        return names

    def piles_from_the_top(self) -> str:
        """Names the top few cards of each open pile, which the player has had no chance to see go there."""
        lines = [
            f"{name}: {words.card_signs(reversed(pile[-TOLD_OF_A_PILE:]))}"
            for name, pile in zip(
                map(words.isolated, self.names()), self.runner.view.open_piles, strict=False
            )
            if pile
        ]
        return "\n".join([translate("Column", "The piles, from the top:"), *lines]) if lines else ""

    def answer_action(self) -> ColumnAction:
        """Returns a puzzle's button that first shows the answer, and then starts over."""
        show, again = translate("Column", "Show the answer"), translate("Column", "Start over")
        return ColumnAction("answer", show if self.runner.is_asking else again)

    def why_action(self) -> ColumnAction:
        return ColumnAction("why", why_label(), self.runner.explained is not None)

    def _look(self) -> Look:
        look = Look.for_size(self.runner.table.preferences.now, self._page.width(), self._page.height())
        return Look(look.settings, max(_SMALLEST_UNIT, int(look.unit * _STEPS) / _STEPS))

    def _fit_column(self) -> None:
        if (wanted := (self._look(), self._page.has_page_below)) != self._built_for:
            self._built_for = wanted
            self._container.replace(lambda: self._make_column(*wanted), lambda column: column.note)

    def _make_column(self, look: Look, has_back: bool) -> CoachColumn:
        exits = self.exits() + [ColumnAction("back", translate("Column", "Back"))] * has_back
        self.column = CoachColumn(look, self._page, self.actions(), exits, self.make_extra(look))
        self.column.pressed.connect(self.pressed)
        self.refresh()
        return self.column
