"""The first thing on the screen: one click from a dealt hand."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from casino_desktop.engine.cards import parse_cards
from casino_desktop.storage.settings import Preferences
from casino_desktop.text import words
from casino_desktop.ui.kit.backdrop import Backdrop
from casino_desktop.ui.kit.buttons import FeltButton, line_up
from casino_desktop.ui.kit.card_pictures import face_rect, sprite
from casino_desktop.ui.kit.look import GOLD, MUTED, Type, draw_text, smooth
from casino_desktop.ui.kit.page import Page

if TYPE_CHECKING:
    from casino_desktop.ui.app.window import Window

translate = QCoreApplication.translate

_FAN = parse_cards("AH 2S TD QH AS")
_HEIGHT = 540


def welcome_page(window: Window) -> Welcome:
    settings, game = window.services.preferences.now, window.services.keeper.resumable
    page = Welcome(window.services.preferences)
    if game:
        title = translate("Welcome", "Round {number}").format(number=len(game.timeline))
        standing = words.figures(title, words.side_names(game.record.seats, game.record.rules), game.scores)
        page.offer("resume", translate("Welcome", "Resume your game"), lambda: window.play(game), standing)
    else:
        seated = words.joined(words.seat_names(settings.seats))
        page.offer("play", translate("Welcome", "Play"), window.new_game, seated)
    if not settings.lessons_offered:
        page.offer(
            "lessons", translate("Welcome", "New to Casino? Learn it in five minutes"), window.coach.lessons
        )
    page.offer("new-game", translate("Welcome", "New game…"), window.dialogs.new_game)
    if settings.lessons_offered:
        page.offer("puzzles", translate("Welcome", "Today's puzzle"), window.coach.puzzles)
        page.offer("daily", translate("Welcome", "Daily deal"), window.coach.daily_deal)
    page.offer("rules", translate("Welcome", "How to play"), window.dialogs.rules)
    page.offer_easier_to_see(window.toggle_easier_to_see, window.is_easier_to_see)
    return page


class Welcome(Page):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._cloth = _Cloth(preferences)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._cloth)

    def offer(self, name: str, text: str, pressed: Callable[[], object], caption: str = "") -> None:
        """The first offer is the gold one, with its caption below it."""
        cloth = self._cloth
        button = FeltButton(text, cloth.look, cloth, primary=not cloth.buttons)
        button.setObjectName(name)
        button.setAccessibleDescription(caption)
        button.clicked.connect(lambda: pressed())
        cloth.buttons.append(button)
        if button.primary:
            cloth.caption = caption
            self.setFocusProxy(button)

    def offer_easier_to_see(self, toggle: Callable[[], None], is_on: Callable[[], bool]) -> None:
        """In a corner, for the player who could not read the menu that has it too."""
        button = self._cloth.easier
        button.clicked.connect(lambda: toggle())
        self._cloth.is_easier = is_on
        self.setTabOrder(self._cloth.buttons[-1], button)


class _Cloth(Backdrop):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.buttons: list[FeltButton] = []
        self.caption = ""
        self.easier = FeltButton(translate("Welcome", "Easier to see"), self.look, self)
        self.easier.setCheckable(True)
        self.is_easier: Callable[[], bool] = lambda: False
        self.setAccessibleName(self.tr("Casino"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        look = self.refresh_look()
        self.easier.look = look
        size = self.easier.sizeHint().toSizeF()
        corner = QPointF(self.width() - size.width() - 6 * look.unit, 6 * look.unit)
        self.easier.place(QRectF(corner, size), look)
        self.easier.setChecked(self.is_easier())
        first, *others = self.buttons
        first.place(self._row(372, 58, 270), look)
        line_up(others, self._row(474, 46, 770), look)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        look, unit = self.look, self.look.unit
        width = round(124 * unit)
        with QPainter(self) as painter:
            smooth(painter)
            for index, card in enumerate(_FAN):
                lean = index - (len(_FAN) - 1) / 2
                middle = self._row(30, 174, 0).center() + QPointF(lean * 70, lean * lean * 5.5) * unit
                picture = sprite(
                    card, width, lean * 5.5, look.deck, look.settings.back, self.devicePixelRatioF()
                )
                painter.drawPixmap((middle - face_rect(width).center()).toPoint(), picture)
            draw_text(painter, self._row(244, 76, 600), self.tr("Casino"), look.font(Type.DISPLAY))
            motto = self._row(322, 26, 380)
            draw_text(painter, motto, self.tr("Capture, build and count to win"), look.font(Type.BODY), GOLD)
            painter.setPen(QPen(GOLD, unit * 0.7))
            for edge, out in ((motto.left(), -1), (motto.right(), 1)):
                y = motto.center().y()
                painter.drawLine(QPointF(edge - out * 30 * unit, y), QPointF(edge + out * 30 * unit, y))
            draw_text(painter, self._row(432, 24, 700), self.caption, look.font(Type.SMALL), MUTED)

    def _row(self, top: float, height: float, width: float) -> QRectF:
        unit = self.look.unit
        y = (self.height() - _HEIGHT * unit) / 2 + top * unit
        return QRectF((self.width() - width * unit) / 2, y, width * unit, height * unit)
