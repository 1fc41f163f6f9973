"""Small signs that come and go: the prompt, a label, a call, and the tag on a build."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.table import Build
from casino_desktop.text import words
from casino_desktop.ui.kit.look import (
    ALERT,
    CREAM,
    GOLD,
    INK,
    LEFT,
    NIGHT,
    PAPER,
    Look,
    Type,
    draw_text,
    text_width,
)
from casino_desktop.ui.kit.panel import Panel


def kept_inside(rect: QRectF, widget: QWidget, margin: float) -> QRectF:
    x = max(margin, min(rect.x(), widget.width() - margin - rect.width()))
    y = max(margin, min(rect.y(), widget.height() - margin - rect.height()))
    return QRectF(QPointF(x, y), rect.size())


class Sign(Panel):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()


class Prompt(Sign):
    """The line between the table and the hand. Its tone is "", "alert" or "advice"."""

    _tone = ""

    def say(self, text: str, tone: str = "") -> None:
        if (text, tone) != (self.accessibleName(), self._tone):
            self._tone = tone
            self.refresh(text)
        self.show()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        text, unit = self.accessibleName(), self.look.unit
        font = self.look.font(Type.BODY)
        if self._tone:
            spare = max(0, rect.width() - text_width(font, text) - 36 * unit)
            rect = rect.adjusted(spare / 2, 3 * unit if spare else 0, -spare / 2, -3 * unit if spare else 0)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ALERT if self._tone == "alert" else PAPER)
            painter.drawRoundedRect(rect, 15 * unit, 15 * unit)
        inside = rect.adjusted(12 * unit, 0, -12 * unit, 0)
        draw_text(painter, inside, text, font, INK if self._tone else CREAM, wrap=True)


class Label(Sign):
    """Says what a drop would do, above its target."""

    def show_above(self, target: QRectF, text: str, look: Look) -> None:
        felt, font = self.parentWidget(), look.font(Type.BODY, bold=True)
        assert felt is not None
        width = min(text_width(font, text) + 26 * look.unit, felt.width() - 16)
        height = QFontMetricsF(font).height() + 11 * look.unit
        rect = QRectF(target.center().x() - width / 2, target.top() - height - 15 * look.unit, width, height)
        self.place(kept_inside(rect, felt, 8), look)
        if text != self.accessibleName():
            self.refresh(text)
        self.show()
        self.raise_()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.look.paint_panel(painter, rect, solid=True, lit=True)
        inside = rect.adjusted(8 * self.look.unit, 0, -8 * self.look.unit, 0)
        draw_text(painter, inside, self.accessibleName(), self.look.font(Type.BODY, bold=True))


class Call(Sign):
    """What a player says, in a bubble by their portrait."""

    _SHOWN_MS = 2400

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._tail = QPointF()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def show_by(self, plate: QRectF, text: str, look: Look, above: bool) -> None:
        felt, unit, font = self.parentWidget(), look.unit, look.font(Type.BODY, bold=True)
        assert felt is not None
        width, height = text_width(font, text) + 42 * unit, QFontMetricsF(font).height() + 28 * unit
        # Another seat speaks over its own cards, and so never hides the table.
        if above:
            mouth = QPointF(plate.center().x(), plate.top() + 3 * unit)
            corner = mouth - QPointF(width / 2, height)
        else:
            leftward = plate.right() + width > felt.width()
            mouth = plate.center() + QPointF(-1 if leftward else 1, 0) * plate.width() * 0.36
            corner = mouth - QPointF(width if leftward else 0, height / 2)
        rect = kept_inside(QRectF(corner.x(), corner.y(), width, height), felt, 2)
        self._tail = mouth - rect.topLeft()
        self.place(rect, look)
        self.refresh(text)
        self.show()
        self.raise_()
        self._timer.start(round(self._SHOWN_MS * max(1, look.settings.tempo)))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        body = rect.adjusted(8 * unit, 8 * unit, -8 * unit, -8 * unit)
        bubble, tail = QPainterPath(), QPainterPath()
        bubble.addRoundedRect(body, 10 * unit, 10 * unit)
        inset = body.height() / 2
        root = QPointF(min(max(self._tail.x(), body.left() + inset), body.right() - inset), body.center().y())
        across = QPointF(inset, 0) if self._tail.y() > body.bottom() else QPointF(0, inset * 0.9)
        tail.addPolygon(QPolygonF([root - across, self._tail, root + across]))
        painter.setPen(QPen(QColor(0, 0, 0, 70), 1))
        painter.setBrush(PAPER)
        painter.drawPath(bubble.united(tail))
        draw_text(painter, body, self.accessibleName(), self.look.font(Type.BODY, bold=True), INK)


class BuildTag(Sign):
    """A build's value, whether it is multiple, and its owner. The viewer's own are gold."""

    def __init__(self, build: Build, owner: str, own: bool, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._owner, self._own = owner, own
        #: A multiple build's value on its tag, short for "nines"
        self._value = self.tr("{value}s").format(value=build.value) if build.is_multiple else str(build.value)
        cards = words.joined(map(words.card_name, build.cards))
        spoken = self.tr("{build}, owned by {name}: {cards}")
        self.refresh(spoken.format(build=words.build_name(build), name=owner, cards=cards))

    def hang_on(self, cards: QRectF, card_width: float, look: Look) -> None:
        height = max(15, min(card_width * 0.34, 27 * look.unit))
        wanted = height * 1.9 + text_width(look.font(Type.SMALL, bold=True), self._owner)
        wanted += text_width(look.font(Type.BODY, bold=True), self._value[2:])  # the disc holds two signs
        width = min(wanted, cards.width() + card_width * 0.04)
        self.place(
            QRectF(cards.center().x() - width / 2, cards.bottom() - height * 0.42, width, height), look
        )

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height, value = rect.height(), self._value
        fill, ink = (GOLD, INK) if self._own else (NIGHT, CREAM)
        painter.setPen(QPen(ink, 1))
        painter.setBrush(fill)
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), height / 2, height / 2)
        font = self.look.font(Type.BODY, bold=True)
        font.setPixelSize(round(height * 0.62))
        inset = height * 0.08
        disc = QRectF(
            inset, inset, max(height - 2 * inset, text_width(font, value) + height * 0.26), height - 2 * inset
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        painter.drawRoundedRect(disc, disc.height() / 2, disc.height() / 2)
        draw_text(painter, disc, value, font, fill)
        font.setPixelSize(max(8, round(height * 0.46)))
        name = QRectF(QPointF(disc.right() + height * 0.12, 0), rect.bottomRight() - QPointF(height * 0.2, 0))
        draw_text(painter, name, self._owner, font, ink, LEFT)
