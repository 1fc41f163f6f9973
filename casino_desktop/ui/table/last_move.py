"""The sign that keeps the latest moves in sight."""

from itertools import takewhile

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from casino_desktop.control.frame import Frame
from casino_desktop.engine.view import Step
from casino_desktop.text import words
from casino_desktop.ui.kit.card_pictures import paint_groups
from casino_desktop.ui.kit.look import GOLD, MUTED, Type, draw_text
from casino_desktop.ui.kit.panel import Panel


class LastMove(Panel):
    """Every move since the viewer's own, or else the viewer's own."""

    _told: tuple[tuple[str, Step], ...] = ()

    def show_frame(self, frame: Frame) -> None:
        view, names = frame.view, words.seat_names(frame.seats)
        others = list(takewhile(lambda step: step.seat != view.seat, reversed(view.steps)))
        steps = others[: len(names) - 1][::-1] or view.steps[-1:]
        self._told = tuple((names[step.seat], step) for step in steps)
        self.setVisible(bool(steps))
        sentences = " ".join(words.move_sentence(step, name, spoken=True) for name, step in self._told)
        self.refresh(self.tr("Last move: {sentence}").format(sentence=sentences))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit = self.look, self.look.unit
        look.paint_panel(painter, rect)
        inside = rect.adjusted(5 * unit, 5 * unit, -5 * unit, -5 * unit)
        line = QRectF(inside.x(), inside.y(), inside.width(), 17 * unit)
        if len(self._told) == 1:
            name, step = self._told[0]
            draw_text(painter, line, self.tr("Last move"), look.font(Type.SMALL), MUTED)
            draw_text(painter, line.translated(0, 17 * unit), name, look.font(Type.BODY, bold=True))
            draw_text(painter, line.translated(0, 34 * unit), self._deed(step), look.font(Type.SMALL), GOLD)
            side = (20 if step.move.is_trail else 3) * unit
            self._paint_cards(painter, inside.adjusted(side, 57 * unit, -side, -4 * unit), step)
            return
        height = inside.height() / max(1, len(self._told))
        for name, step in self._told:
            draw_text(painter, line, f"{name} {self._deed(step)}", look.font(Type.SMALL))
            cards = QRectF(line.x(), line.bottom(), line.width(), height - line.height() - 2 * unit)
            self._paint_cards(painter, cards, step)
            line.translate(0, height)

    def _deed(self, step: Step) -> str:
        if step.move.is_build:
            return self.tr("built {value}").format(value=step.move.value)
        if step.move.is_trail:
            return self.tr("laid down")
        return self.tr("swept") if step.swept else self.tr("took")

    def _paint_cards(self, painter: QPainter, rect: QRectF, step: Step) -> None:
        paint_groups(painter, rect, [list(step.move.used), [step.move.card]], self.look)
