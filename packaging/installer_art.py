"""Paints the picture on the Windows installer's first and last page, with the game's own cloth and cards."""

import sys
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from project import ICONS, ROOT

sys.path.append(str(ROOT))

from casino_desktop.engine.cards import parse_cards
from casino_desktop.kit.art.cloth import paint_cloth
from casino_desktop.kit.art.deck import CARD_ASPECT, CORNER_RADIUS, DeckStyle, paint_face

# The room that NSIS gives it, at 100%.
PAGE = QRectF(0, 0, 164, 314)
PERCENTAGES = (100, 125, 150, 200)
CARD_WIDTH = 84
# An ace and the two casinos: each with its middle and its turn.
CARDS = (("AH", 70, 82, -14), ("2S", 94, 154, 11), ("TD", 76, 228, -7))


def picture(scale: float) -> QImage:
    image = QImage((PAGE.size() * scale).toSize(), QImage.Format.Format_RGB32)
    face = QRectF(-CARD_WIDTH / 2, -CARD_WIDTH * CARD_ASPECT / 2, CARD_WIDTH, CARD_WIDTH * CARD_ASPECT)
    radius = CARD_WIDTH * CORNER_RADIUS
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_cloth(painter, QRectF(image.rect()), "green")
        for name, x, y, turn in CARDS:
            painter.resetTransform()
            painter.scale(scale, scale)
            painter.translate(x, y)
            painter.rotate(turn)
            painter.setPen(QColor(0, 0, 0, 30))
            painter.setBrush(QColor(0, 0, 0, 60))
            painter.drawRoundedRect(face.adjusted(-1, -1, 1, 2), radius, radius)
            paint_face(painter, face, parse_cards(name)[0], DeckStyle())
    return image


def write_all(folder: Path) -> None:
    for percentage in PERCENTAGES:
        picture(percentage / 100).save(str(folder / f"welcome-{percentage}.bmp"))


if __name__ == "__main__":
    write_all(ICONS)
