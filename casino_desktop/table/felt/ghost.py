"""The ghost of the card that an opponent could reply with. It lies on bare cloth, and takes no clicks."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from casino_desktop.coach.ideas.idea import Reply
from casino_desktop.coach.words.lines import ghost_caption, reply_sentence
from casino_desktop.kit.art.deck import CORNER_RADIUS
from casino_desktop.kit.card_pictures import face_rect, legible, sprite
from casino_desktop.kit.look import INK, Look, Type, draw_name, draw_rounded, draw_text
from casino_desktop.table.felt.glow import FEARED
from casino_desktop.table.felt.layout import Layout
from casino_desktop.table.felt.signs import Sign
from casino_desktop.table.places import Places

_OPACITY = 0.55
_CAPTION_LETTERS = 5.2  # the least width of a card with a caption, in heights of a letter


class Ghost(Sign):
    reply: Reply
    _name = ""

    def show_for(self, reply: Reply, name: str, plan: Layout, places: Places, look: Look) -> None:
        """Shows it in the free place nearest to what it threatens, if one is in sight."""
        targets = QRectF()
        for unit, rect in plan.units.items():
            targets |= rect if unit & reply.move.used else QRectF()
        near = (targets or plan.table).center()
        free = [plan.cell_pose(cell).rect for cell in places.free(1)]
        free = [rect for rect in free if not rect.intersects(plan.band)]
        self.setVisible(bool(free))
        if free:
            self.reply, self._name = reply, name
            self.write(reply_sentence(reply, name))
            # Rounded, so that a resize never sends it to another place that is just as near.
            away = [round((rect.center() - near).manhattanLength() / plan.card_width, 2) for rect in free]
            self.place(free[away.index(min(away))], look)
            self.lower()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, line = self.look, max(2, rect.width() * 0.03)
        face = rect.adjusted(line / 2, line / 2, -line / 2, -line / 2)
        width, radius = round(rect.width()), rect.width() * CORNER_RADIUS
        style, ratio = legible(look.deck, width), self.devicePixelRatioF()
        painter.setOpacity(_OPACITY)
        picture = sprite(self.reply.move.card, width, 0, style, look.settings.back, ratio)
        painter.drawPixmap(QPointF() - face_rect(width).topLeft(), picture)
        painter.setOpacity(1)
        draw_rounded(painter, face, radius, Qt.BrushStyle.NoBrush, QPen(FEARED, line, Qt.PenStyle.DashLine))
        font, height = look.font(Type.SMALL), look.line_height(Type.SMALL)
        lines = 2 if width >= _CAPTION_LETTERS * font.pixelSize() else 1
        plate = rect.adjusted(0, rect.height() - lines * height - 2 * line, 0, 0)
        draw_rounded(painter, plate, radius, FEARED)
        words = QRectF(line, plate.top() + line, width - 2 * line, height)
        draw_name(painter, words, self._name, look.font(Type.SMALL, bold=True), INK)
        if lines == 2:
            draw_text(painter, words.translated(0, height), ghost_caption(), font, INK)
