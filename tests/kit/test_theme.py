from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPalette
from PySide6.QtWidgets import QLabel, QPushButton, QScrollBar, QVBoxLayout, QWidget

from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.cloth import CLOTHS, cloth_colour
from casino_desktop.kit.theme import apply_theme, colours, themed_settings

SCHEMES = [
    Settings(colour_scheme=scheme, high_contrast=contrast)
    for scheme, contrast in product(("light", "dark"), (False, True))
] + [Settings(cloth=cloth) for cloth in CLOTHS]
each_scheme = pytest.mark.parametrize("settings", SCHEMES, ids=["light", "light+", "dark", "dark+", *CLOTHS])


@pytest.fixture
def app(qapp):
    yield qapp
    apply_theme(qapp, Settings())


def contrast(first, second):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def window_colour(app):
    return app.palette().color(QPalette.ColorRole.Window)


def test_the_measure_of_contrast_gives_the_known_ratios():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#777777", "white") == pytest.approx(4.48, abs=0.01)


@each_scheme
def test_text_meets_wcag_aa_and_high_contrast_meets_aaa(settings):
    c = colours(settings)
    pairs = [*product((c.ink, c.faint, c.accent), (c.paper, c.surface, c.wash)), (c.on_gold, c.gold)]
    for text, ground in pairs:
        assert contrast(text, ground) >= (7 if settings.high_contrast else 4.5), (text, ground)


@each_scheme
def test_the_outlines_of_controls_stand_out(settings):
    c = colours(settings)
    assert min(contrast(c.edge, c.paper), contrast(c.edge, c.surface)) >= 3


@each_scheme
def test_an_open_window_takes_the_new_colours(app, qtbot, settings):
    apply_theme(app, SCHEMES[SCHEMES.index(settings) - 1])
    label = QLabel("text")
    qtbot.addWidget(label)
    label.show()
    apply_theme(app, settings)
    app.processEvents()
    assert label.grab().toImage().pixelColor(0, 0) == QColor(colours(settings).paper)
    assert label.palette().color(QPalette.ColorRole.WindowText) == QColor(colours(settings).ink)
    assert themed_settings() == settings


@pytest.mark.parametrize("cloth", CLOTHS)
def test_menus_are_a_darker_shade_of_the_cloth_by_default(app, cloth):
    apply_theme(app, Settings(cloth=cloth))
    assert abs(window_colour(app).hue() - cloth_colour(cloth).hue()) < 8
    assert window_colour(app).value() < cloth_colour(cloth).value()


@each_scheme
def test_a_scroll_bar_shows_on_the_cloth(app, qtbot, settings):
    apply_theme(app, settings)
    cloth = cloth_colour(settings.table_cloth)
    bar = QScrollBar()
    qtbot.addWidget(bar)
    bar.resize(14, 200)
    picture = QImage(bar.size(), QImage.Format.Format_RGB32)
    picture.fill(cloth)
    bar.render(picture, renderFlags=QWidget.RenderFlag.DrawChildren)
    assert max(contrast(picture.pixelColor(x, 20), cloth) for x in range(14)) >= 2.5


def test_a_widget_on_the_table_gets_no_background(app, qtbot):
    apply_theme(app, Settings())
    table = QWidget(autoFillBackground=True)
    qtbot.addWidget(table)
    table.setPalette(QPalette(QColor("green"), QColor("green")))
    for kind in (QWidget, QLabel):
        kind(table).setGeometry(0, 0, 20, 20)
    assert table.grab().toImage().pixelColor(5, 5) == QColor("green")


@each_scheme
def test_a_button_shows_the_keyboard_focus(app, qtbot, settings):
    apply_theme(app, settings)
    window, other, button = QWidget(), QPushButton("other"), QPushButton("button")
    qtbot.addWidget(window)
    layout = QVBoxLayout(window)
    layout.addWidget(other)
    layout.addWidget(button)
    with qtbot.waitActive(window):
        window.show()
    before = button.grab().toImage().pixelColor(button.width() // 2, 2)
    qtbot.keyClick(other, Qt.Key.Key_Tab)
    after = button.grab().toImage().pixelColor(button.width() // 2, 2)
    assert before != after
    assert contrast(after, colours(settings).paper) >= 3
