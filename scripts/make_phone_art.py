"""Renders the phone's sheets of cards and portraits from the app's art: `python -m scripts.make_phone_art`.

`resources/phone/cards.css` knows how many columns and rows each sheet has.
"""

import os
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from casino_desktop.kit.art import deck, deck_inks
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.players.characters import CHARACTERS

FOLDER = Path(__file__).parents[1] / "resources" / "phone"
CARD_WIDTH, CARD_HEIGHT, PORTRAIT = 200, 280, 144
PORTRAIT_COLUMNS, PORTRAIT_ROWS = 6, 4
QUALITY = 76


def cards() -> QImage:
    """A column for each rank and a row for each suit. The back heads a last column."""
    sheet = QImage(14 * CARD_WIDTH, 4 * CARD_HEIGHT, QImage.Format.Format_RGB32)
    sheet.fill(QColor(deck_inks.paper(high_contrast=False)))

    def cell(column: int, row: int) -> QRectF:
        return QRectF(column * CARD_WIDTH, row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)

    with QPainter(sheet) as painter:
        for card in range(52):
            deck.paint_face(painter, cell(*divmod(card, 4)), card, deck.DeckStyle(large_index=True))
        deck.paint_back(painter, cell(13, 0), deck.BACKS[0])
    return sheet


def portraits() -> QImage:
    assert len(CHARACTERS) <= PORTRAIT_COLUMNS * PORTRAIT_ROWS
    sheet = QImage(PORTRAIT_COLUMNS * PORTRAIT, PORTRAIT_ROWS * PORTRAIT, QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.darkYellow)  # near the rim's colour, where the page rounds them off
    with QPainter(sheet) as painter:
        for number, face in enumerate(CHARACTERS):
            row, column = divmod(number, PORTRAIT_COLUMNS)
            paint_portrait(painter, QRectF(column * PORTRAIT, row * PORTRAIT, PORTRAIT, PORTRAIT), face)
    return sheet


SHEETS = {"cards.webp": cards, "portraits.webp": portraits}


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QGuiApplication([])
    for name, render in SHEETS.items():
        if not render().save(str(FOLDER / name), quality=QUALITY):
            raise SystemExit(f"{name} could not be written")
    app.shutdown()


if __name__ == "__main__":
    main()
