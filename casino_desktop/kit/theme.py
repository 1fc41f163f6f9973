"""The colours of menus, the move list and file dialogs: the cloth's, light, dark or high contrast."""

from __future__ import annotations

from string import Template
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.cloth import cloth_colour
from casino_desktop.kit.look import USUAL_FONT_PIXELS

STYLE = "Fusion"
_LARGE_TEXT = 1.45


class Colours(NamedTuple):
    """One colour scheme. `ink`, `faint` and `accent` are for text on `paper`, `surface` and `wash`."""

    paper: str  # a window
    surface: str  # what lies on it: fields and lists
    wash: str  # what the pointer is over
    line: str  # a rule that only decorates
    edge: str  # the outline of a control
    ink: str
    faint: str
    accent: str
    gold: str = "#E8C170"  # the selection, under `on_gold`
    on_gold: str = "#13201C"


LIGHT = Colours("#EEF3EF", "#FFFFFF", "#DCE7DF", "#CBD8CF", "#74847A", "#16352A", "#4C5C51", "#7D5608")
DARK = Colours("#141617", "#1F2224", "#2F3437", "#353A3D", "#8A9296", "#F6F1E4", "#C3C8C0", "#E8C170")
LIGHT_CONTRAST = Colours(
    "#FFFFFF", "#FFFFFF", "#E8E8E8", "#000000", "#000000", "#000000", "#000000", "#5C3D00",
    "#FFD84D", "#000000",
)  # fmt: skip
DARK_CONTRAST = Colours(
    "#000000", "#000000", "#2A2A2A", "#FFFFFF", "#FFFFFF", "#FFFFFF", "#FFFFFF", "#FFD84D",
    "#FFD84D", "#000000",
)  # fmt: skip

_SHEET = Template("""
QToolTip { background: $surface; color: $ink; border: 1px solid $edge; padding: 5px 8px; }
QMenuBar { background: $paper; color: $ink; padding: 2px 4px; }
QMenuBar::item { background: transparent; padding: 4px 10px; border-radius: 5px; }
QMenu { background: $surface; color: $ink; border: 1px solid $edge; padding: 5px; }
QMenu::item { padding: 6px 22px 6px 14px; border-radius: 5px; }
QMenu::indicator { left: 6px; }
QMenuBar::item:selected, QMenu::item:selected { background: $gold; color: $on_gold; }
QMenu::item:disabled { background: transparent; color: $edge; }
QMenu::separator { height: 1px; background: $line; margin: 5px 10px; }
QDockWidget::title { background: $wash; padding: 7px 10px; }
QDockWidget::close-button { background: $gold; border: none; border-radius: 4px; }
QFileDialog QToolButton { background: #CBD3CD; border: 1px solid $edge; border-radius: 4px; padding: 2px; }
QMainWindow::separator { background: $line; width: 2px; height: 2px; }
QListView, QTreeView, QTableView, QPlainTextEdit { border: 1px solid $line; border-radius: 6px; }
QListView:focus, QTreeView:focus, QTableView:focus, QPlainTextEdit:focus { border-color: $accent; }
QListView::item { padding: 4px 6px; }
QListView::item:hover { background: $wash; }
QListView::item:selected { background: $gold; color: $on_gold; }
QHeaderView::section { background: $wash; color: $ink; border: none; padding: 5px 8px; }
QPushButton { background: $surface; color: $ink; border: 1px solid $edge; border-radius: 8px;
    padding: 8px 18px; outline: none; }
QPushButton:hover, QPushButton:pressed { background: $wash; }
QPushButton:focus { border: 3px solid $accent; padding: 6px 16px; }
QPushButton:disabled { background: $paper; color: $edge; border-color: $line; }
QLineEdit { background: $surface; color: $ink; border: 1px solid $edge; border-radius: 8px;
    padding: 6px 8px; placeholder-text-color: $faint; }
QLineEdit:focus { border: 3px solid $accent; padding: 4px 6px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 14px; }
QScrollBar:horizontal { height: 14px; }
QScrollBar::handle { background: $edge; border: 1px solid $paper; border-radius: 4px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 40px; }
QScrollBar::handle:horizontal { min-width: 40px; }
QScrollBar::handle:hover { background: $accent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
""")


_themes: dict[object, _Theme] = {}  # by application. Searching its children would slow the launch.


def colours(settings: Settings) -> Colours:
    """Returns the colours for the settings. Under the scheme "system" they follow the cloth."""
    if settings.colour_scheme == "light":
        return LIGHT_CONTRAST if settings.high_contrast else LIGHT
    if settings.high_contrast:
        return DARK_CONTRAST
    return DARK if settings.colour_scheme == "dark" else _of_cloth(settings.cloth)


def _of_cloth(cloth: str) -> Colours:
    paper, surface, wash, line = (cloth_colour(cloth).darker(by).name() for by in (260, 190, 125, 110))
    return DARK._replace(paper=paper, surface=surface, wash=wash, line=line, edge="#93A09A")


def apply_theme(app: QApplication, settings: Settings) -> None:
    """Gives the application the settings' colours and font. It restyles only if those have changed."""
    if app not in _themes:
        _themes[app] = _Theme(app)
    _themes[app].follow(settings)


def themed_settings() -> Settings:
    """Returns the settings that `apply_theme` was last given, for a widget that is handed none."""
    theme = _themes.get(QApplication.instance())
    return theme.settings if theme else Settings()


class _Theme(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self.settings = Settings()
        self._app = app
        self._shown: Colours | None = None
        self._system_font = app.font()
        if app.property("style") != STYLE:  # The app starts in it, since `setStyle` would slow the launch.
            app.setStyle(STYLE)

    def follow(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if settings.colour_scheme != before.colour_scheme:
            # This reaches what the system draws: title bars and file dialogs.
            schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
            self._app.styleHints().setColorScheme(schemes.get(settings.colour_scheme, Qt.ColorScheme.Unknown))
        if settings.large_text != before.large_text:
            font = QFont(self._system_font)
            # The cloth's text is never sized for less than the usual font, so it must grow from that.
            actual = QFontInfo(font)
            growth = _LARGE_TEXT * max(1, USUAL_FONT_PIXELS / actual.pixelSize())
            font.setPointSizeF(actual.pointSizeF() * growth)
            self._app.setFont(font if settings.large_text else self._system_font)
            self._shown = None  # a style sheet keeps the old font until it is set again
        if (wanted := colours(settings)) != self._shown:
            self._shown = wanted
            self._app.setPalette(_palette(wanted))
            self._app.setStyleSheet(_SHEET.substitute(wanted._asdict()))


def _palette(shades: Colours) -> QPalette:
    role = QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    palette = QPalette(QColor(shades.surface), QColor(shades.paper))
    for colour, roles in (
        (shades.ink, texts),
        (shades.surface, (role.Base, role.ToolTipBase)),
        (shades.wash, (role.AlternateBase,)),
        (shades.faint, (role.PlaceholderText,)),
        (shades.accent, (role.Link, role.LinkVisited, role.Accent)),
        (shades.gold, (role.Highlight,)),
        (shades.on_gold, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(shades.edge))
    return palette
