"""The cards that are still to be dealt."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from casino_desktop.kit.look import GOLD, LEFT, MUTED, Type, draw_text
from casino_desktop.kit.panel import Panel
from casino_desktop.table.felt.layout import stack_in
from casino_desktop.table.felt.seat_panels import paint_stack
from casino_desktop.table.frame import Frame
from casino_desktop.text import prompts


class Stock(Panel):
    _size = 0

    def show_frame(self, frame: Frame) -> None:
        view = frame.view
        self._size = view.stock_size
        self.refresh(prompts.stock_text(view))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        card = stack_in(rect, 2 * self.look.line_height(Type.SMALL)).rect
        paint_stack(painter, card, self._size, self.look)
        font, colour = self.look.font(Type.SMALL, bold=not self._size), MUTED if self._size else GOLD
        if card.center().x() < rect.center().x() - 1:
            caption, align = rect.adjusted(card.right() + card.width() * 0.2, 0, 0, 0), LEFT
        else:
            caption = rect.adjusted(0, card.bottom() + card.width() * 0.12, 0, 0)
            align = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        draw_text(painter, caption, self.accessibleName(), font, colour, align, wrap=True)
