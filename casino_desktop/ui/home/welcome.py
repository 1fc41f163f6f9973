"""The first thing on the screen: one click from a dealt hand."""

from PySide6.QtCore import QPointF, QRectF, Signal, SignalInstance
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from casino_desktop.control.preferences import Preferences
from casino_desktop.engine.cards import parse_cards
from casino_desktop.text import words
from casino_desktop.ui.kit.backdrop import Backdrop
from casino_desktop.ui.kit.buttons import FeltButton, line_up
from casino_desktop.ui.kit.card_pictures import face_rect, sprite
from casino_desktop.ui.kit.look import GOLD, MUTED, Type, draw_text, smooth
from casino_desktop.ui.kit.page import Page

_FAN = parse_cards("AH 2S TD QH AS")
_HEIGHT = 540


class Welcome(Page):
    play_wanted = Signal()
    resume_wanted = Signal()
    new_game_wanted = Signal()
    lessons_wanted = Signal()
    puzzles_wanted = Signal()
    daily_deal_wanted = Signal()
    rules_wanted = Signal()

    def __init__(self, preferences: Preferences, standing: str) -> None:
        """`standing` tells of the game to resume, if there is one."""
        super().__init__()
        settings = preferences.now
        self._cloth = _Cloth(preferences)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._cloth)
        if standing:
            self._offer("resume", self.tr("Resume your game"), self.resume_wanted, standing)
        else:
            self._offer(
                "play", self.tr("Play"), self.play_wanted, words.joined(words.seat_names(settings.seats))
            )
        if not settings.lessons_offered:
            self._offer("lessons", self.tr("New to Casino? Learn it in five minutes"), self.lessons_wanted)
        self._offer("new-game", self.tr("New game…"), self.new_game_wanted)
        if settings.lessons_offered:
            self._offer("puzzles", self.tr("Today's puzzle"), self.puzzles_wanted)
            self._offer("daily", self.tr("Daily deal"), self.daily_deal_wanted)
        self._offer("rules", self.tr("How to play"), self.rules_wanted)
        self.setTabOrder(self._cloth.buttons[-1], self._cloth.easier)

    def _offer(self, name: str, text: str, wanted: SignalInstance, caption: str = "") -> None:
        """The first offer is the gold one, with its caption below it."""
        cloth = self._cloth
        button = FeltButton(text, cloth.look, cloth, wanted.emit, primary=not cloth.buttons)
        button.setObjectName(name)
        button.setAccessibleDescription(caption)
        cloth.buttons.append(button)
        if button.primary:
            cloth.caption = caption
            self.setFocusProxy(button)


class _Cloth(Backdrop):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.buttons: list[FeltButton] = []
        self.caption = ""
        # In a corner, for the player who could not read the menu that has it too.
        self.easier = FeltButton(self.tr("Easier to see"), self.look, self, preferences.toggle_easier_to_see)
        self.easier.setCheckable(True)
        self.setAccessibleName(self.tr("Casino"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        look = self.refresh_look()
        self.easier.look = look
        size = self.easier.sizeHint().toSizeF()
        corner = QPointF(self.width() - size.width() - 6 * look.unit, 6 * look.unit)
        self.easier.place(QRectF(corner, size), look)
        self.easier.setChecked(look.settings.is_easier_to_see)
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
