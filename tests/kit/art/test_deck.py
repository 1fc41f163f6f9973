import itertools
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from casino_desktop.assets import asset
from casino_desktop.kit.art import deck_drawings, deck_inks
from casino_desktop.kit.art.deck import (
    BACKS,
    CARD_ASPECT,
    DeckStyle,
    index_width,
    paint_back,
    paint_face,
    paint_suit,
)
from tests.support.paths import ROOT

pytestmark = pytest.mark.usefixtures("qapp")

STYLES = [DeckStyle(*flags) for flags in itertools.product((False, True), repeat=3)]
WCAG_AA, WCAG_AAA = 4.5, 7


def picture(paint, *arguments, width=100):
    image = QImage(width, round(width * CARD_ASPECT), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()), *arguments)
    return image


def pixels(image):
    return bytes(image.constBits())


def points(area):
    return itertools.product(range(area.left(), area.right() + 1), range(area.top(), area.bottom() + 1))


def inked(image, area):
    """The points of an area that carry red or black ink: both hold less green than any gold ornament."""
    return {point for point in points(area) if image.pixelColor(*point).green() < 110}


def blots(ink):
    """Splits points into their connected groups."""
    left, groups = set(ink), []
    while left:
        group = [left.pop()]
        for x, y in group:
            neighbours = left & set(itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            left -= neighbours
            group.extend(neighbours)
        groups.append(group)
    return groups


def contrast(*colours):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("style", STYLES, ids=str)
def test_all_cards_differ_even_in_a_fan_and_qt_accepts_every_drawing(style, qtlog):
    faces = [picture(paint_face, card, style, width=56) for card in range(52)]
    uncovered = QRect(0, 0, int(56 * index_width(style)), 50)
    assert len({pixels(face) for face in faces}) == 52
    assert len({pixels(face.copy(uncovered)) for face in faces}) == 52
    assert [record.message for record in qtlog.records] == []


def test_every_style_looks_different():
    queen_of_diamonds = 11 * 4 + 1
    assert len({pixels(picture(paint_face, queen_of_diamonds, style)) for style in STYLES}) == len(STYLES)


@pytest.mark.parametrize("suit", range(4))
@pytest.mark.parametrize("count", range(2, 11))
def test_a_number_card_has_its_number_of_separate_pips(count, suit):
    face = picture(paint_face, (count - 1) * 4 + suit, DeckStyle(), width=200)
    assert len(blots(inked(face, QRect(54, 12, 92, 256)))) == count


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("rank", range(13))
def test_the_rank_fits_the_index_width(rank, large_index):
    style = DeckStyle(large_index=large_index)
    face = picture(paint_face, rank * 4, style)
    limit = round(100 * index_width(style))
    letters = [blot for blot in blots(inked(face, QRect(2, 4, 60, 26))) if min(blot)[0] < limit - 4]
    assert limit * 0.7 < max(x for blot in letters for x, _ in blot) < limit


@pytest.mark.parametrize("card", range(40, 52))
def test_a_court_is_the_same_upside_down(card):
    face = picture(paint_face, card, DeckStyle(), width=250)
    upended = face.transformed(QTransform().rotate(180))
    area = QRect(60, 15, 170, 130)
    unlike = sum(abs(face.pixelColor(*p).value() - upended.pixelColor(*p).value()) > 90 for p in points(area))
    assert unlike < area.width() * area.height() / 100


def test_each_court_has_a_picture_of_its_own():
    head = QRect(35, 10, 30, 40)
    heads = {pixels(picture(paint_face, card, DeckStyle()).copy(head)) for card in range(40, 52)}
    assert len(heads) == 12


@pytest.mark.parametrize("style", STYLES, ids=str)
@pytest.mark.parametrize("suit", range(4))
def test_inks_stand_out_on_the_paper_and_on_the_panel(suit, style):
    face = picture(paint_face, 4 + suit, style)
    ink = face.pixelColor(68, 108) if style.large_index else face.pixelColor(50, 26)
    for ground in (face.pixelColor(90, 30), face.pixelColor(50, 50)):
        assert contrast(ink, ground) >= (WCAG_AAA if style.high_contrast else WCAG_AA)


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_the_number_of_inks(four_colour, inks):
    twos = [picture(paint_face, 4 + suit, DeckStyle(four_colour=four_colour)) for suit in range(4)]
    assert len({two.pixelColor(50, 26).name() for two in twos}) == inks


def test_high_contrast_has_white_paper_and_a_black_border():
    face = picture(paint_face, 4, DeckStyle(high_contrast=True))
    assert face.pixelColor(90, 30) == QColor("white")
    assert face.pixelColor(1, 70) == QColor("black")


@pytest.mark.parametrize("back", BACKS)
def test_a_back_has_a_pale_border_and_round_corners(back, qtlog):
    image = picture(paint_back, back)
    assert contrast(image.pixelColor(2, 70), deck_inks.BACK_COLOURS[back]) >= WCAG_AA
    assert image.pixelColor(0, 0).alpha() == 0
    assert [record.message for record in qtlog.records] == []


def test_backs_differ_in_pattern_not_only_in_colour(monkeypatch):
    for back in BACKS:
        monkeypatch.setitem(deck_inks.BACK_COLOURS, back, "#202020")
    for area in (QRect(20, 14, 16, 16), QRect(40, 60, 20, 20)):
        assert len({pixels(picture(paint_back, back).copy(area)) for back in BACKS}) == len(BACKS)


def test_a_suit_symbol_takes_the_colour_and_its_transparency():
    symbols = [picture(paint_suit, suit, QColor(0, 0, 255, 128)) for suit in range(4)]
    assert len({pixels(symbol) for symbol in symbols}) == 4
    for symbol in symbols:
        assert symbol.pixelColor(50, 70).getRgb() == pytest.approx((0, 0, 255, 128), abs=2)


@pytest.mark.parametrize(
    ("paint", "arguments"),
    [(paint_face, (51, DeckStyle())), (paint_back, ("ruby",)), (paint_suit, (0, QColor(0, 0, 0, 99)))],
)
def test_painting_leaves_the_painter_as_it_was(paint, arguments):
    def state(painter):
        return painter.transform(), painter.pen(), painter.brush(), painter.opacity(), painter.hasClipping()

    def check(painter, rect):
        before = state(painter)
        paint(painter, rect, *arguments)
        assert state(painter) == before

    picture(check)


@pytest.mark.parametrize("card", [-1, 52])
def test_an_unknown_card_is_named(card):
    with pytest.raises(ValueError, match=f"no card number {card}"):
        picture(paint_face, card, DeckStyle())


def test_an_unknown_back_is_named():
    with pytest.raises(ValueError, match="tartan"):
        picture(paint_back, "tartan")


def test_the_drawings_have_unique_ids_and_use_only_paths_and_the_packs_inks():
    markup = "".join(file.read_text(encoding="utf-8") for file in asset("art", "deck").glob("*.svg"))
    ids = re.findall(r' id="([^"]+)"', markup)
    inks = {*dict(deck_inks.face_palette(0, high_contrast=False)), "white", "none", "currentColor"}
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', markup)) <= set(ids)
    assert set(re.findall(r'(?:fill|stroke)="([^"]+)"', markup)) <= inks
    assert "<text" not in markup


def test_importing_reads_no_drawing():
    script = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(str(args[0])))\n"
        "import casino_desktop.kit.art.deck\n"
        "sys.exit(any(name.endswith('.svg') for name in opened))"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_the_parts_found_by_their_indent_are_those_that_an_xml_parser_finds():
    def outline(part):
        return [(element.tag.rpartition("}")[2], element.attrib) for element in part.iter()]

    files = asset("art", "deck").glob("*.svg")
    parsed = {
        part.attrib["id"]: outline(part) for file in files for part in ElementTree.parse(file).getroot()
    }
    found = {name: outline(ElementTree.fromstring(text)) for name, text in deck_drawings._parts().items()}
    assert found == parsed
