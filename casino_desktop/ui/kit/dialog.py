"""What every dialog is made from: the frame, the type scale and plain text."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from casino_desktop.engine.cards import parse_cards
from casino_desktop.storage.settings import Settings
from casino_desktop.ui.art.cloth import paint_cloth
from casino_desktop.ui.kit.card_pictures import sprite, sprite_size
from casino_desktop.ui.kit.look import GOLD, LEFT, Look, Type, draw_text, smooth, system_font_scale
from casino_desktop.ui.kit.theme import themed_settings

translate = QCoreApplication.translate

MARGIN = 24
GAP = 12
# What a window's frame and title bar may take of the screen.
_WINDOW_FRAME = QSize(16, 44)


def scaled(pixels: float) -> int:
    """A length that grows with the system's font."""
    return round(pixels * system_font_scale())


def serif(pixels: float) -> QFont:
    font = Look(Settings()).font(Type.TITLE)
    font.setPixelSize(scaled(pixels))
    return font


def label(text: str = "", kind: str = "", bold: bool = False) -> QLabel:
    """Wrapped text, never read as markup. The theme knows the kinds note, accent, alert and key."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(True)
    widget.setProperty("kind", kind)
    widget.setText(text)
    if bold:
        font = widget.font()
        font.setBold(True)
        widget.setFont(font)
    return widget


def note(text: str = "") -> QLabel:
    return label(text, "note")


def heading(text: str = "") -> QLabel:
    widget = label(text)
    widget.setFont(serif(19))
    return widget


def line() -> QFrame:
    frame = QFrame()
    frame.setProperty("kind", "line")
    frame.setFixedHeight(1)
    return frame


def column(*parts: QWidget | QLayout, gap: int = 4) -> QVBoxLayout:
    layout = QVBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        layout.addLayout(part) if isinstance(part, QLayout) else layout.addWidget(part)
    return layout


def beside(main: QWidget | QLayout, *others: QWidget) -> QHBoxLayout:
    """A row in which `main` takes the room that the others leave."""
    layout = QHBoxLayout()
    layout.setSpacing(GAP)
    layout.addLayout(main, 1) if isinstance(main, QLayout) else layout.addWidget(main, 1)
    for other in others:
        layout.addWidget(other, 0, Qt.AlignmentFlag.AlignVCenter)
    return layout


class Dialog(QDialog):
    """A title on the cloth, pages that scroll, and buttons. It deletes itself when it closes.

    `width` is in pixels at the usual font size, and `cards` are fanned beside the title.
    """

    def __init__(self, title: str, parent: QWidget | None, width: int = 720, cards: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self._width = scaled(width)
        self._pages: list[QWidget] = []
        self.banner = Banner(title, cards)
        self.tabs = QTabWidget()
        self.tabs.setTabBarAutoHide(True)
        self.tabs.tabBar().setAccessibleName(title)
        self.alert = label(kind="alert")
        self.alert.hide()
        self._buttons = QDialogButtonBox()
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.footer = QHBoxLayout()
        self.footer.setContentsMargins(MARGIN, GAP, MARGIN, GAP)
        self.footer.setSpacing(GAP)
        self.footer.addWidget(self._buttons)
        self.setLayout(column(self.banner, self.tabs, self.alert, line(), self.footer, gap=0))

    def add_page(self, title: str = "", reading: bool = False) -> QVBoxLayout:
        """Several pages become tabs. A page for `reading` takes the focus, so that keys scroll it."""
        page = QWidget()
        layout = column(gap=GAP)
        layout.setContentsMargins(MARGIN - 3, 16, MARGIN, 16)
        page.setLayout(layout)
        area = QScrollArea()
        area.setProperty("kind", "page")
        area.setAccessibleName(title or self.windowTitle())
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus if reading else Qt.FocusPolicy.NoFocus)
        area.setWidgetResizable(True)
        area.setWidget(page)
        self.tabs.addTab(area, title)
        # A lone page hides the tab bar, where the Tab key would get stuck.
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus if self._pages else Qt.FocusPolicy.NoFocus)
        self._pages.append(page)
        return layout

    def add_main_button(self, text: str) -> QPushButton:
        """The gold button, which Enter presses. It accepts the dialog."""
        button = QPushButton(text)
        button.setProperty("kind", "main")
        self._buttons.addButton(button, QDialogButtonBox.ButtonRole.AcceptRole)
        button.setDefault(True)
        return button

    def add_cancel_button(self) -> QPushButton:
        text = translate("Dialog", "Cancel")
        return self._buttons.addButton(text, QDialogButtonBox.ButtonRole.RejectRole)

    def warn(self, reason: str) -> None:
        """Says above the buttons why the dialog cannot be accepted. No reason takes the warning away."""
        self.alert.setText(reason)
        self.alert.setVisible(bool(reason))
        if reason:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, reason))

    def sizeHint(self) -> QSize:
        """As tall as the tallest page, within the screen."""
        room = self.screen().availableSize() - _WINDOW_FRAME
        width = min(self._width, room.width())
        pages = (max(page.heightForWidth(width - 4), page.minimumSizeHint().height()) for page in self._pages)
        height = self.banner.height() + max(pages, default=0) + self.footer.sizeHint().height() + 4
        if self.tabs.count() > 1:
            height += self.tabs.tabBar().sizeHint().height()
        return QSize(width, min(height, scaled(660), room.height()))

    def setVisible(self, visible: bool) -> None:
        # Left alone, Qt gives a new window at most two thirds of the screen.
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.ensurePolished()
            self.resize(self.sizeHint())
        super().setVisible(visible)


class Banner(QWidget):
    """A strip of the table's cloth, with a title and a few cards."""

    _CARD_WIDTH = 58
    _CARD_STEP = 32

    def __init__(self, title: str, cards: str) -> None:
        super().__init__()
        self._title = title
        self._cards = parse_cards(cards)
        self._font = serif(24)
        self._look = Look(themed_settings())
        self.setFixedHeight(max(64, QFontMetrics(self._font).height() + 2 * GAP))

    def follow(self, settings: Settings) -> None:
        self._look = Look(settings)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, look = QRectF(self.rect()), self._look
        fan_width = self._CARD_WIDTH + self._CARD_STEP * len(self._cards) if self._cards else 0
        with QPainter(self) as painter:
            paint_cloth(smooth(painter), rect.adjusted(-rect.width() / 2, -120, 0, 120), look.cloth)
            title = rect.adjusted(MARGIN, 0, -MARGIN - fan_width, -2)
            draw_text(painter, title, self._title, self._font, align=LEFT)
            for index, card in enumerate(self._cards):
                turn = index - (len(self._cards) - 1) / 2
                ratio = self.devicePixelRatioF()
                picture = sprite(card, self._CARD_WIDTH, 9 * turn, look.deck, look.settings.back, ratio)
                left = title.right() + self._CARD_STEP * (index + 0.5)
                top = rect.bottom() - 0.62 * sprite_size(self._CARD_WIDTH).height() + 4 * turn**2
                painter.drawPixmap(QPointF(left, top).toPoint(), picture)
            painter.fillRect(rect.adjusted(0, rect.height() - 2, 0, 0), GOLD)
