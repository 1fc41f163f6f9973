"""Every puzzle as a numbered disc, a block for each grade."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from casino_desktop.coach.puzzles import GRADES
from casino_desktop.control.puzzles import Puzzles
from casino_desktop.ui.kit.buttons import CONFIRM_KEYS
from casino_desktop.ui.kit.look import CREAM, GOLD, INK, MUTED, NIGHT, Look, Type, draw_text, smooth
from casino_desktop.ui.review.desk import Caption

_COLUMNS = 8
_CAPTION = 19
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_COLUMNS, Qt.Key.Key_Down: _COLUMNS}


class PuzzleGrid(QWidget):
    """One stop for the Tab key. The arrows move among the discs, and Enter picks one."""

    picked = Signal(int)

    def __init__(self, puzzles: Puzzles, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._puzzles = puzzles
        self._captions = {grade: Caption(look, self, Type.SMALL, MUTED) for grade in GRADES}
        self.discs = [Disc(index + 1, look, self) for index in range(len(puzzles.all))]
        for index, disc in enumerate(self.discs):
            disc.clicked.connect(lambda _=False, index=index: self.picked.emit(index))
        self.setAccessibleName(self.tr("All puzzles"))

    def grade_name(self, grade: str) -> str:
        return {"easy": self.tr("Easy"), "medium": self.tr("Medium"), "hard": self.tr("Hard")}[grade]

    def refresh(self) -> None:
        puzzles = self._puzzles
        for grade, caption in self._captions.items():
            solved = [puzzles.is_solved(index) for index in self._of(grade)]
            text = self.tr("{grade}: {solved} of {all} solved")
            caption.refresh(text.format(grade=self.grade_name(grade), solved=sum(solved), all=len(solved)))
        for index, disc in enumerate(self.discs):
            disc.solved, disc.current = puzzles.is_solved(index), index == puzzles.index
            text = (
                self.tr("Puzzle {number}, {grade}, solved")
                if disc.solved
                else self.tr("Puzzle {number}, {grade}")
            )
            disc.setAccessibleName(
                text.format(number=index + 1, grade=self.grade_name(puzzles.all[index].grade))
            )
            disc.setFocusPolicy(Qt.FocusPolicy.TabFocus if disc.current else Qt.FocusPolicy.NoFocus)
        self.update()

    def place(self, rect: QRectF, look: Look) -> None:
        self.setGeometry(rect.toRect())
        rows = {grade: -(-len(self._of(grade)) // _COLUMNS) for grade in GRADES}
        width = rect.width() / _COLUMNS
        height = (rect.height() - len(GRADES) * _CAPTION * look.unit) / sum(rows.values())
        top = 0.0
        for grade, caption in self._captions.items():
            caption.place(QRectF(0, top, rect.width(), _CAPTION * look.unit), look)
            top += _CAPTION * look.unit
            for place, index in enumerate(self._of(grade)):
                row, column = divmod(place, _COLUMNS)
                self.discs[index].look = look
                self.discs[index].setGeometry(
                    QRectF(column * width, top + row * height, width, height).toRect()
                )
            top += rows[grade] * height

    def keyPressEvent(self, event: QKeyEvent) -> None:
        disc = self.focusWidget()
        step = next((step for key, step in _STEPS.items() if key == event.key()), 0)
        if isinstance(disc, Disc) and step:
            self.discs[(self.discs.index(disc) + step) % len(self.discs)].setFocus()
        elif isinstance(disc, Disc) and event.key() in CONFIRM_KEYS:
            disc.click()
        else:
            event.ignore()

    def _of(self, grade: str) -> list[int]:
        return [index for index, puzzle in enumerate(self._puzzles.all) if puzzle.grade == grade]


class Disc(QAbstractButton):
    def __init__(self, number: int, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look
        self.solved = self.current = False
        self.setText(str(number))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the grid has the keys

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.look.unit
        rect = QRectF(self.rect()).adjusted(2 * unit, 2 * unit, -2 * unit, -2 * unit)
        fill = GOLD if self.solved else CREAM if self.current else NIGHT.lighter(170)
        with QPainter(self) as painter:
            if self.hasFocus():
                painter.fillRect(self.rect(), QColor(255, 255, 255, 150))
            ring = QPen(CREAM, 2 * unit) if self.current else QPen(QColor(255, 255, 255, 40), unit)
            smooth(painter).setPen(ring)
            painter.setBrush(fill.lighter(130) if self.underMouse() else fill)
            painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
            lit = self.solved or self.current
            draw_text(painter, rect, self.text(), self.look.font(Type.SMALL, bold=lit), INK if lit else CREAM)
