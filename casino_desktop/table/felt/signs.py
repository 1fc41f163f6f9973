"""Small signs that come and go: the prompt, the drop label, speech bubbles and the trail spot."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_pictures import cached
from casino_desktop.kit.look import (
    ALERT,
    CREAM,
    GOLD,
    INK,
    PAPER,
    Look,
    Type,
    blit,
    draw_rounded,
    draw_text,
    smooth,
    text_width,
)
from casino_desktop.kit.panel import Panel
from casino_desktop.table.felt.layout import TAG_OVERHANG, Layout
from casino_desktop.table.felt.regions import SeatRoom
from casino_desktop.text import words


def first_free(rects: Iterable[QRectF], within: QRectF, taken: Sequence[QRectF]) -> QRectF | None:
    """Returns the first rectangle that lies within bounds and touches nothing that is taken."""
    free = (rect for rect in rects if within.contains(rect) and not any(map(rect.intersects, taken)))
    return next(free, None)


def wrapped_size(font: QFont, text: str, width: float) -> QSizeF:
    room = QRectF(0, 0, width, 0)
    return QFontMetricsF(font).boundingRect(room, Qt.TextFlag.TextWordWrap.value, text).size()


def _nearest_in(rect: QRectF, point: QPointF) -> QPointF:
    x, y = max(point.x(), rect.left()), max(point.y(), rect.top())
    return QPointF(min(x, rect.right()), min(y, rect.bottom()))


class Sign(Panel):
    text_shown = ""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def write(self, text: str) -> None:
        if text != self.text_shown:
            self.text_shown = text
            self.refresh(words.spoken(text))


class Prompt(Sign):
    """The line between the table and the hand. Its tone is "", "alert" or "advice"."""

    said = Signal()

    tone = ""

    def say(self, text: str, tone: str = "") -> None:
        if (text, tone) != (self.text_shown, self.tone):
            self.tone = tone
            self.write(text)
            self.refresh()
            self.said.emit()
        self.setVisible(bool(text))

    def size_within(self, width: float, look: Look) -> QSizeF:
        padding = QSizeF(28, 5) * look.unit
        text = wrapped_size(look.font(Type.BODY), self.text_shown, width - padding.width())
        return text + padding + QSizeF(2, 0)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        if self.tone:
            radius = min(rect.height() / 2, 14 * unit)
            draw_rounded(painter, rect, radius, ALERT if self.tone == "alert" else PAPER)
        inside = rect.adjusted(13 * unit, 0, -13 * unit, 0)
        colour = INK if self.tone else CREAM
        draw_text(
            painter,
            inside,
            self.text_shown,
            self.look.font(Type.BODY),
            colour,
            wrap=True,
            deck=self.look.deck,
        )


class DropLabel(Sign):
    """Says what a drop would do."""

    _widest = 0.0

    def rendered(self, text: str, look: Look, widest: float) -> tuple[QSizeF, QPixmap]:
        """Returns a label's exact size and its picture. Asked ahead, it spares a drag the drawing."""
        return _label_picture(text, look, widest, self.devicePixelRatioF())

    def show_by(self, target: QRectF, text: str, look: Look, plan: Layout) -> None:
        """Shows the label above or below its target where the cloth is bare, and else in the band."""
        band, overhang, self._widest = plan.band, plan.card_width * TAG_OVERHANG, plan.band.width()
        size, _ = self.rendered(text, look, self._widest)
        x = max(band.left(), min(target.center().x() - size.width() / 2, band.right() - size.width()))
        above = QRectF(QPointF(x, target.top() - size.height() - 14 * look.unit), size)
        below = QRectF(QPointF(x, target.bottom() + overhang + 12 * look.unit), size)
        in_band = QRectF(QPointF(x, band.center().y() - size.height() / 2), size)
        taken = [rect.adjusted(0, -4, 0, overhang) for rect in plan.targets.values()]
        self.place(first_free((above, below), plan.table, taken) or in_band, look)
        self.write(text)
        if self.isHidden():
            self.show()
            self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            blit(painter, event.region(), self.rendered(self.text_shown, self.look, self._widest)[1])


@lru_cache(maxsize=48)
def _label_picture(text: str, look: Look, widest: float, ratio: float) -> tuple[QSizeF, QPixmap]:
    font, unit = look.font(Type.BODY, bold=True), look.unit
    size = QSizeF(min(text_width(font, text) + 26 * unit, widest), look.line_height() + 10 * unit)
    rect, pixmap = QRectF(QPointF(), size.toSize()), QPixmap(size.toSize() * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        look.paint_panel(smooth(painter), rect, solid=True, lit=True)
        draw_text(painter, rect.adjusted(8 * unit, 0, -8 * unit, 0), text, font, deck=look.deck)
    return size, pixmap


class SpeechBubble(Sign):
    """What a player says, in a bubble by their portrait."""

    _SHOWN_MS, _MS_A_LETTER = 1700, 55
    _TAIL = 7

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._mouth = QPointF()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def show_by(self, seat: SeatRoom, text: str, look: Look, taken: Sequence[QRectF]) -> None:
        """Shows the bubble on bare cloth if there is any, or else on the speaker's face-down cards."""
        cloth = self.parentWidget()
        assert cloth is not None
        self.write(text)
        rect = first_free(self._places(seat, look), QRectF(cloth.rect()), taken)
        self.setVisible(rect is not None)
        if rect is not None:
            plate = seat.plate
            self._mouth = QPointF(plate.center().x(), plate.top() + plate.height() * 0.45) - rect.topLeft()
            self.place(rect, look)
            self.refresh()
            self.raise_()
            self._timer.start(
                round((self._SHOWN_MS + self._MS_A_LETTER * len(text)) * max(1, look.settings.tempo))
            )

    def _places(self, seat: SeatRoom, look: Look) -> Iterable[QRectF]:
        plate, padding = seat.plate, QSizeF(18, 10) * look.unit + QSizeF(2, 2) * self._TAIL * look.unit
        font = look.font(Type.BODY, bold=True)
        sizes = [wrapped_size(font, self.text_shown, width * look.unit) + padding for width in (210, 140, 90)]
        for size in sizes:
            level = max(1, plate.top() + plate.height() * 0.4 - size.height() / 2)
            yield QRectF(QPointF(plate.left() - size.width() - 1, level), size)
            yield QRectF(QPointF(plate.right() + 1, level), size)
        for y in plate.top(), plate.bottom():
            for size in sizes:
                top = y + 1 if y == plate.bottom() else y - size.height() - 1
                for x in plate.center().x() - size.width() / 2, plate.left(), plate.right() - size.width():
                    yield QRectF(QPointF(x, top), size)
        yield seat.hand.adjusted(1, 1, -1, -1)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        tail = self._TAIL * unit
        mouth = _nearest_in(rect, self._mouth)
        sideways = mouth.x() in (0, rect.right()) and 0 < mouth.y() < rect.bottom()
        body = (
            rect.adjusted(tail, unit, -tail, -unit) if sideways else rect.adjusted(unit, tail, -unit, -tail)
        )
        bubble, point = QPainterPath(), QPainterPath()
        bubble.addRoundedRect(body, 10 * unit, 10 * unit)
        root = _nearest_in(body.adjusted(12 * unit, 12 * unit, -12 * unit, -12 * unit), mouth)
        across = QPointF(0, 11 * unit) if sideways else QPointF(11 * unit, 0)
        point.addPolygon(QPolygonF([root - across, mouth, root + across]))
        painter.setPen(QPen(QColor(0, 0, 0, 70), 1))
        painter.setBrush(PAPER)
        painter.drawPath(bubble.united(point))
        inside = body.adjusted(3 * unit, 0, -3 * unit, 0)
        draw_text(painter, inside, self.text_shown, self.look.font(Type.BODY, bold=True), INK, wrap=True)


class TrailSpot(FeltButton):
    """The place on the cloth where the held card would be laid down."""

    def place_on(self, cell: QRectF, look: Look) -> None:
        """Moves the spot to a cell. Its size is the same everywhere, so that one picture will do."""
        rect = cell.adjusted(-4 * look.unit, -4 * look.unit, 4 * look.unit, 4 * look.unit)
        self.look = look
        self.resize(rect.size().toSize())
        self.move(rect.topLeft().toPoint())

    def picture(self) -> QPixmap:
        """Returns the spot's picture, which is cached because cards are dragged over it."""
        unit = self.look.unit
        rect = QRectF(self.rect()).adjusted(4 * unit, 4 * unit, -4 * unit, -4 * unit)

        def draw(painter: QPainter) -> None:
            colour = GOLD if self.underMouse() else QColor(255, 255, 255, 150)
            painter.setPen(QPen(colour, 1.4 * unit, Qt.PenStyle.DotLine))
            painter.drawRoundedRect(rect, rect.width() * 0.07, rect.width() * 0.07)
            if rect.width() > 3.4 * self.look.line_height(Type.SMALL):
                draw_text(
                    painter, rect.adjusted(3, 3, -3, -3), self.label, self.look.font(Type.SMALL), wrap=True
                )

        key = f"spot {self.label} {self.underMouse()} {self.look.settings.large_text}"
        return cached(key, self.size().toSizeF(), self.devicePixelRatioF(), draw)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            super().paintEvent(event)
        else:
            with QPainter(self) as painter:
                blit(painter, event.region(), self.picture())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawPixmap(0, 0, self.picture())
