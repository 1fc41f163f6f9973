from itertools import combinations, cycle, pairwise, product
from statistics import mean

import pytest
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from casino_desktop.kit.art.cloth import CLOTHS, cloth_colour, paint_cloth
from casino_desktop.kit.art.icon import app_icon
from casino_desktop.kit.art.portraits import MOODS, paint_portrait
from casino_desktop.players.characters import ANIMALS, CHARACTERS, PEOPLE

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.qt_log_level_fail("WARNING")]

CREAM = QColor("#F6F1E4")
GOLD = QColor("#E8C170")


def painted(paint, width, height, *arguments, rect=None, ratio=1):
    image = QImage(round(width * ratio), round(height * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter, rect if rect is not None else QRectF(0, 0, width, height), *arguments)
    image.setDevicePixelRatio(1)
    return image


def pixels(image):
    return [image.pixelColor(x, y) for x, y in product(range(image.width()), range(image.height()))]


def inked(image):
    """The smallest rectangle around everything painted."""
    box = QRect()
    for x, y in product(range(image.width()), range(image.height())):
        if image.pixelColor(x, y).alpha():
            box |= QRect(x, y, 1, 1)
    return box


def share_unlike(one, other):
    """The share of pixels that differ enough to be seen at a glance."""
    pairs = zip(pixels(one), pixels(other), strict=True)
    return mean(max(abs(p - q) for p, q in zip(a.getRgb(), b.getRgb(), strict=True)) > 32 for a, b in pairs)


def luminance(colour):
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize("cloth", [*CLOTHS, "contrast"])
def test_cream_and_gold_meet_wcag_aa_on_the_lightest_speck(cloth):
    image = painted(paint_cloth, 1280, 800, cloth)
    lightest = max(map(QColor, set(image.constBits().cast("I"))), key=luminance)
    assert contrast(CREAM, lightest) >= 4.5
    assert contrast(GOLD, lightest) >= 4.5


@pytest.mark.parametrize("cloth", CLOTHS)
def test_a_cloth_has_its_colour_in_the_middle_and_darker_corners(cloth):
    image = painted(paint_cloth, 640, 400, cloth)
    middle = mean(map(luminance, pixels(image.copy(310, 180, 20, 20))))
    assert middle == pytest.approx(luminance(cloth_colour(cloth)), rel=0.06)
    for x, y in product((0, 620), (0, 380)):
        assert mean(map(luminance, pixels(image.copy(x, y, 20, 20)))) < middle / 2


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_the_grain_is_faint_and_as_fine_as_the_screen(ratio):
    image = painted(paint_cloth, 1280, 400, "green", ratio=ratio)
    row = [image.pixelColor(x, 200).green() for x in range(image.width())]
    steps = [abs(left - right) for left, right in pairwise(row)]
    assert max(steps) <= 10
    assert steps.count(0) < len(steps) / 3


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_cloth_covers_its_rectangle_and_no_more(ratio):
    image = painted(paint_cloth, 60, 60, "wine", rect=QRectF(10, 20, 40, 30), ratio=ratio)
    assert inked(image) == QRect(10 * ratio, 20 * ratio, 40 * ratio, 30 * ratio)
    assert {colour.alpha() for colour in pixels(image.copy(inked(image)))} == {255}


def test_the_contrast_cloth_is_flat_black():
    assert {colour.getRgb() for colour in pixels(painted(paint_cloth, 40, 30, "contrast"))} == {
        (0, 0, 0, 255)
    }


@pytest.mark.parametrize(("who", "mood"), list(zip(CHARACTERS, cycle(MOODS))))
def test_a_portrait_is_a_solid_disc(who, mood):
    image = painted(paint_portrait, 36, 36, who, mood)
    for x, y in product(range(36), repeat=2):
        distance = abs(complex(x - 17.5, y - 17.5))
        if not 16 < distance < 19:
            assert image.pixelColor(x, y).alpha() == (255 if distance <= 16 else 0)


def test_small_portraits_are_easy_to_tell_apart():
    for one, other in combinations([painted(paint_portrait, 28, 28, who) for who in CHARACTERS], 2):
        assert share_unlike(one, other) > 0.4


@pytest.mark.parametrize("who", [*ANIMALS, *PEOPLE])
def test_every_mood_of_a_face_shows_at_a_small_size(who):
    for one, other in combinations([painted(paint_portrait, 36, 36, who, mood) for mood in MOODS], 2):
        assert share_unlike(one, other) > 0.05


def test_an_emblem_has_no_moods():
    assert painted(paint_portrait, 36, 36, "emblem", "sorry") == painted(paint_portrait, 36, 36, "emblem")


def test_a_portrait_stays_round_in_the_middle_of_a_wide_rectangle():
    assert inked(painted(paint_portrait, 100, 40, "fox")) == QRect(30, 0, 40, 40)


@pytest.mark.parametrize("ratio", [1.5, 2])
def test_a_portrait_uses_every_pixel_of_a_dense_screen(ratio):
    side = 40 * ratio
    assert painted(paint_portrait, 40, 40, "owl", ratio=ratio) == painted(paint_portrait, side, side, "owl")


@pytest.mark.parametrize(("paint", "name"), [(paint_portrait, "otter"), (paint_cloth, "blue")])
def test_an_empty_rectangle_stays_empty(paint, name):
    assert inked(painted(paint, 10, 10, name, rect=QRectF(5, 5, 0, 0))).isNull()


@pytest.mark.parametrize(("paint", "name"), [(paint_portrait, "otter"), (paint_cloth, "blue")])
def test_the_painter_is_left_as_it_was(paint, name):
    def check(painter, rect):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        before = painter.renderHints(), painter.transform()
        paint(painter, rect, name)
        assert (painter.renderHints(), painter.transform()) == before

    painted(check, 20, 20, ratio=2)


@pytest.mark.parametrize(
    ("paint", "names"),
    [(paint_cloth, ["tartan"]), (paint_portrait, ["walrus"]), (paint_portrait, ["fox", "cross"])],
)
def test_an_unknown_name_is_named(paint, names):
    with pytest.raises(ValueError, match=names[-1]):
        painted(paint, 10, 10, *names)


def test_the_smallest_icon_still_shows_a_black_pip_and_a_red_one_on_cards_on_felt():
    icon = app_icon()
    assert {QSize(16, 16), QSize(256, 256)} <= set(icon.availableSizes())
    colours = [colour for colour in pixels(icon.pixmap(16).toImage()) if colour.alpha() == 255]
    assert sum(colour.value() < 60 and colour.blue() > colour.green() for colour in colours) >= 3
    assert sum(colour.red() > 2 * colour.green() for colour in colours) >= 6
    assert sum(colour.lightness() > 200 for colour in colours) >= 50
    assert sum(colour.green() > 1.5 * colour.red() for colour in colours) >= 50
