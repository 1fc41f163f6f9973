"""Every puzzle as a numbered disc, on a plate for each grade."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLayout, QSizePolicy

from casino_desktop.features.practice.controllers.puzzles import PuzzleRunner
from casino_desktop.features.practice.pages.puzzle_guide import collection_choice, grade_name, solved_among
from casino_desktop.features.practice.puzzles import GRADES
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import CONFIRM_KEYS
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CREAM, GOLD, INK, MUTED, NIGHT, Look, Type, draw_text, smooth
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.players.characters import usual_character

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_LEVELS = {"easy": "beginner", "medium": "strong", "hard": "expert"}  # whose face stands for a grade


class PuzzleGridPage(ClothPage):
    """Lists a collection's puzzles. The discs are one Tab stop: the arrows move, and Enter picks one."""

    def __init__(self, runner: PuzzleRunner) -> None:
        super().__init__(
            runner.table.preferences, QCoreApplication.translate("PuzzleGridPage", "All puzzles")
        )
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
        return stack(
            collection_choice(self._runner, self.look, self._open), Grow(grades), gap=self.look.px(4)
        )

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
        face = Portrait(
            usual_character(_LEVELS[grade]),
            look.px(64 if self.is_wide else 30),
            "pleased" if share == 1 else "calm",
        )
        about = (
            stack(None, name, count, ProgressBar(share, look), None, gap=look.px(4))
            if self.is_wide
            else row(name, None, count)
        )
        layout = stack(row(face, about, gap=look.px(10)), Grow(grid), gap=look.px(8 if self.is_wide else 2))
        return Plate(layout, look, margin=14 if self.is_wide else 6)

    def _disc(self, index: int) -> Disc:
        runner = self._runner
        disc = self.discs[index] = Disc(index + 1, runner.is_passed(index), index == runner.index, self.look)
        text = (
            self.tr("Puzzle {number}, {grade}, solved")
            if disc.solved
            else self.tr("Puzzle {number}, {grade}")
        )
        disc.setAccessibleName(text.format(number=index + 1, grade=grade_name(runner.exercises[index].grade)))
        disc.clicked.connect(lambda: self._pick(index))
        disc.stepped.connect(lambda across, down: self._step(disc, across, down))
        return disc

    def _pick(self, index: int) -> None:
        self._runner.pose(index)
        self.closed.emit()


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
            draw_text(
                painter, QRectF(self.rect()), self.text(), look.font(size, bold=lit), INK if lit else CREAM
            )
