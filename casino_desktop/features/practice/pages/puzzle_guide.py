"""Guides the puzzles: what the coach says about one, and the page that shows each as a numbered disc."""

from collections.abc import Callable, Collection, Iterable

from PySide6.QtCore import QCoreApplication, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLayout, QSizePolicy, QWidget

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence, move_with_card, warning_sentence
from casino_desktop.engine import Move
from casino_desktop.features.practice.controllers.exercises import PuzzleRunner
from casino_desktop.features.practice.pages.column import ColumnAction, ColumnGuide, ColumnText
from casino_desktop.features.practice.puzzles import FILES, GRADES
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import CONFIRM_KEYS
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CREAM, GOLD, INK, MUTED, NIGHT, Look, Type, draw_text, smooth
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.players.characters import usual_character
from casino_desktop.text import words
from casino_desktop.text.rules import preset_name, preset_sentence

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_IN_THE_COLUMN = "classic", "norwegian"  # it has room for two collections, and All puzzles has them all
_LEVELS = {"easy": "beginner", "medium": "strong", "hard": "expert"}  # whose face stands for a grade


translate = QCoreApplication.translate


def grade_name(grade: str) -> str:
    return {
        "easy": translate("Puzzles", "Easy"),
        "medium": translate("Puzzles", "Medium"),
        "hard": translate("Puzzles", "Hard"),
    }[grade]


def solved_among(runner: PuzzleRunner, indexes: Collection[int]) -> tuple[str, float]:
    """Tells how many of these puzzles are solved, in words and as a share."""
    solved = sum(map(runner.is_passed, indexes))
    said = translate("Puzzles", "{solved} of {all} solved").format(solved=solved, all=len(indexes))
    return said, solved / len(indexes)


def collection_choice(
    runner: PuzzleRunner, among: Iterable[str], look: Look, on_chosen: Callable[[str], object]
) -> Choice:
    name, presets = translate("Puzzles", "The puzzles' rules"), {each: preset_name(each) for each in among}
    return Choice(name, presets, look, runner.preset, on_chosen, "collection")


class PuzzleGuide(ColumnGuide[PuzzleRunner]):
    def name(self) -> str:
        return self.tr("Puzzles")

    def make_extra(self, look: Look) -> QWidget:
        self._collections = collection_choice(self.runner, _IN_THE_COLUMN, look, self.runner.open)
        holder = QWidget()  # which the column hides in a low window, whatever the collection
        holder.setLayout(stack(self._collections))
        return holder

    def refresh(self) -> str:
        said = super().refresh()
        self._collections.setVisible(self.runner.preset in _IN_THE_COLUMN)
        self._collections.show_value(self.runner.preset)
        return said

    def text(self, look: Look) -> ColumnText:
        runner, numbered = self.runner, self.tr("Puzzle {number}")
        known = {"classic": self.tr("Classic rules"), "norwegian": self.tr("Norwegian rules")}
        rules = known.get(runner.preset) or preset_name(runner.preset)
        return ColumnText(
            runner.featured.title() if runner.featured else numbered.format(number=runner.index + 1),
            f"{grade_name(runner.exercise.grade)} · {rules}",
            self._note(),
            not (runner.is_asking or runner.is_revealed),
            *solved_among(runner, range(runner.length)),
        )

    def actions(self) -> list[ColumnAction]:
        featured, is_answered = self.runner.featured, not self.runner.is_asking
        follow_up = featured.follow_up() if featured else ""
        return [
            self.why_action(),
            self.answer_action(),
            ColumnAction("next", self.tr("Next puzzle"), is_primary=is_answered),
            ColumnAction("finished", follow_up, is_answered and bool(follow_up)),
        ]

    def exits(self) -> list[ColumnAction]:
        return [ColumnAction("grid", self.tr("All puzzles"))]

    def _note(self) -> tuple[str, str]:
        runner, comparison = self.runner, self.runner.comparison
        if comparison is None:
            return self.tr("Find the one best move"), self._question()
        if runner.move and runner.is_asking:
            return self.tr("Not quite. Try again!"), self._warning(runner.move, comparison)
        heading = self.tr("The answer") if runner.is_revealed else self.tr("Yes, that is the move")
        if runner.has_completed:
            heading = self.tr("You have solved every puzzle!")
        elif not (runner.is_revealed or runner.answer_was_shown):
            heading = self.tr("Solved! Well done!")
        later = self.tr("You have seen the answer today. Solve it another day, and it counts.")
        paragraphs = [later] if runner.answer_was_shown and not runner.is_revealed else []
        return heading, "\n\n".join([*paragraphs, self._explanation(comparison)])

    def _question(self) -> str:
        view, preset = self.runner.view, self.runner.preset
        sentences = [
            self.tr(
                "It is the last deal. "
                "{name}'s cards are face up, since anyone who counts cards would know them."
            ),
            self.tr("You captured last.") if view.last == view.seat else self.tr("{name} captured last."),
            self.tr("Whoever captures last gets what is left."),
        ]
        if preset != "classic" and not view.open_piles:
            sentences.append(preset_sentence(preset))
        question = " ".join(sentences).format(name=self.names()[1 - view.seat])
        return "\n\n".join(filter(None, [question, self.piles_from_the_top()]))

    def _warning(self, tried: Move, comparison: MoveComparison) -> str:
        view, points = self.runner.view, round(comparison.gap)
        price = self.tr(
            "You would end %n point(s) worse off than with the best move, counting both scores.",
            None,
            points,
        )
        named = move_with_card(view.rules, view.table, tried)
        return f"{named}? {warning_sentence(view, comparison, self.names())}\n\n{price}"

    def _explanation(self, comparison: MoveComparison) -> str:
        puzzle, position = self.runner.exercise, self.runner.playback.position
        lead = min(puzzle.cost(move) for move in puzzle.margins if move != puzzle.answer)
        figures = [self.tr("Every other move ends at least %n point(s) worse.", None, lead)]
        if position.is_over:
            figures.append(words.figures(self.tr("With best play"), self.names(), position.points()))
        return f"{advice_sentence(self.runner.view, comparison, self.names())}\n\n{' '.join(figures)}"


class Disc(QAbstractButton):
    stepped = Signal(int, int)  # across, down

    def __init__(self, number: int, solved: bool, current: bool, look: Look) -> None:
        super().__init__()
        self.solved, self._current, self._look = solved, current, look
        self.setText(str(number))
        self.setObjectName(f"puzzle-{number}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if current else Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        side = QFontMetrics(self._look.font()).height() + self._look.px(24)
        return QSize(side, side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CONFIRM_KEYS:
            self.click()
        elif step := _ARROWS.get(Qt.Key(event.key())):
            self.stepped.emit(*step)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, unit, middle = self._look, self._look.unit, QRectF(self.rect()).center()
        radius = min(self.width(), self.height()) / 2 - 4.5 * unit
        fill = GOLD if self.solved else CREAM if self._current else NIGHT.lighter(170)
        edge = CREAM if look.settings.high_contrast else QColor(255, 255, 255, 50)
        with QPainter(self) as painter:
            if self.hasFocus():
                smooth(painter).setPen(QPen(CREAM, 2 * unit))
                painter.drawEllipse(middle, radius + 3.2 * unit, radius + 3.2 * unit)
            smooth(painter).setPen(QPen(edge, unit))
            painter.setBrush(fill.lighter(130) if self.underMouse() else fill)
            painter.drawEllipse(middle, radius, radius)
            lit, size = self.solved or self._current, Type.HEADING if look.unit >= 1 else Type.BODY
            font = look.font(size, bold=lit)
            draw_text(painter, QRectF(self.rect()), self.text(), font, INK if lit else CREAM)


class PuzzleGridPage(ClothPage):
    """Lists a collection's puzzles. The discs are one Tab stop: the arrows move, and Enter picks one."""

    def __init__(self, runner: PuzzleRunner) -> None:
        super().__init__(runner.table.preferences, translate("PuzzleGridPage", "All puzzles"))
        self._runner = runner
        self.discs: dict[int, Disc] = {}  # by the puzzle's index, in the order shown

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active:
            self._focus(self.discs[self._runner.index])

    def body(self) -> QLayout:
        self.discs = {}
        plates = [self._plate(grade) for grade in GRADES if self._of(grade)]
        grades = (row if self.is_wide else stack)(*plates, gap=self.look.px(10))
        choice = collection_choice(self._runner, FILES, self.look, self._open)
        return stack(choice, Grow(grades), gap=self.look.px(4))

    @property
    def _columns(self) -> int:
        return 4 if self.is_wide else 12

    def _open(self, preset: str) -> None:
        self._runner.open(preset)
        self.rebuild_soon()

    def _step(self, disc: Disc, across: int, down: int) -> None:
        discs = list(self.discs.values())
        self._focus(discs[(discs.index(disc) + across + down * self._columns) % len(discs)])

    def _focus(self, disc: Disc) -> None:
        for each in self.discs.values():
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus if each is disc else Qt.FocusPolicy.NoFocus)
        disc.setFocus()
        if scroller := self.scroll_area:
            scroller.ensureWidgetVisible(disc)

    def _of(self, grade: str) -> list[int]:
        return [index for index, puzzle in enumerate(self._runner.exercises) if puzzle.grade == grade]

    def _plate(self, grade: str) -> Plate:
        look, indexes, grid = self.look, self._of(grade), QGridLayout()
        grid.setSpacing(0)
        for place, index in enumerate(indexes):
            grid.addWidget(self._disc(index), *divmod(place, self._columns))
        solved, share = solved_among(self._runner, indexes)
        name = Text(grade_name(grade), look, Type.HEADING, GOLD, bold=True, wrap=False)
        count = Text(solved, look, colour=MUTED, wrap=False)
        mood = "pleased" if share == 1 else "calm"
        face = Portrait(usual_character(_LEVELS[grade]), look.px(64 if self.is_wide else 30), mood)
        if self.is_wide:
            about: QLayout = stack(None, name, count, ProgressBar(share, look), None, gap=look.px(4))
        else:
            about = row(name, None, count)
        layout = stack(row(face, about, gap=look.px(10)), Grow(grid), gap=look.px(8 if self.is_wide else 2))
        return Plate(layout, look, margin=14 if self.is_wide else 6)

    def _disc(self, index: int) -> Disc:
        runner = self._runner
        disc = self.discs[index] = Disc(index + 1, runner.is_passed(index), index == runner.index, self.look)
        solved, unsolved = self.tr("Puzzle {number}, {grade}, solved"), self.tr("Puzzle {number}, {grade}")
        text = solved if disc.solved else unsolved
        disc.setAccessibleName(text.format(number=index + 1, grade=grade_name(runner.exercises[index].grade)))
        disc.clicked.connect(lambda: self._pick(index))
        disc.stepped.connect(lambda across, down: self._step(disc, across, down))
        return disc

    def _pick(self, index: int) -> None:
        self._runner.pose(index)
        self.closed.emit()
