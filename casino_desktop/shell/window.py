"""The main window: its pages, its menus and its messages, wired together."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QMargins, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from casino_desktop.household.services import Services
from casino_desktop.household.settings import Settings
from casino_desktop.kit.keys import latin_key
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.theme import apply_theme
from casino_desktop.shell.files import Files
from casino_desktop.shell.language import use_language
from casino_desktop.shell.menu_bar import MenuBar
from casino_desktop.shell.menus import MenuTable
from casino_desktop.shell.navigator import Navigator
from casino_desktop.shell.notices import Notices
from casino_desktop.shell.sounds import Sounds
from casino_desktop.storage.store import FileKind, Trouble

_SMALLEST, _USUAL = QSize(640, 480), QSize(1280, 860)
# A window has no frame until it shows. This is room for that of any usual desktop.
FRAME = QMargins(4, 38, 4, 4)
_WORTH_A_WARNING = {FileKind.GAME, FileKind.SIDE_GAME, FileKind.STATISTICS, FileKind.PUZZLES}


class Window(QMainWindow):
    def __init__(self, services: Services, *, delay_menus: bool = False) -> None:
        """With `delay_menus`, the menus stay empty until `report_start`."""
        super().__init__()
        self.services, preferences = services, services.preferences
        services.gather_people()
        self._apply_theme()
        self._place(preferences.now.geometry)
        self.pages = Pages(self)
        self.navigator = Navigator(services, self.pages, self)
        self.notices = Notices(self.navigator)
        self.files = Files(services, self.navigator, self.notices, self)
        self._sounds = Sounds()
        self._warned_unsaved: set[FileKind] = set()
        self.setCentralWidget(self.pages)
        table = MenuTable(self, self.navigator, self.files, preferences)
        self._menus = MenuBar(self.menuBar(), table.menus)
        # Given its size beforehand, the home is laid out only once.
        self.pages.resize(self.width(), self.height() - self.menuBar().sizeHint().height())
        self.navigator.set_up_home()
        if not delay_menus:
            self._menus.fill()
        self._show_title()
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.pages.changed.connect(self._menus.refresh)
        self.pages.sounded.connect(self._sound)
        self.navigator.game.path_changed.connect(self._show_title)
        self.navigator.game.computer_fell_back.connect(self.notices.computer_fell_back)
        preferences.changed.connect(self._on_settings)

    def report_start(self) -> None:
        """Fills the menus, tidies up after earlier runs and reports trouble, once the window shows."""
        self._menus.fill()
        self.windowHandle().screenChanged.connect(lambda: self._limit_size())
        self.services.store.report_to(self._on_trouble)

    def recover(self, details: str) -> None:
        """Tells of an uncaught error, and shows the game afresh."""
        if self.notices.crashed(details) and (client := self.navigator.game.client):
            client.begin()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.navigator.together.may_quit(self.close):
            event.ignore()
            return
        store = self.services.store
        store.report_to(lambda _: None)  # one message says it all
        store.flush()
        unsaved = store.unsaved & _WORTH_A_WARNING
        if self.services.preferences.has_unsaved_people:
            unsaved.add(FileKind.SETTINGS)
        if unsaved - self._warned_unsaved:
            self._warned_unsaved = unsaved
            self.notices.unsaved_at_quit(unsaved)
            store.report_to(self._on_trouble)
            event.ignore()
            return
        self.navigator.close()
        self.services.preferences.update(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self.services.close()
        self._sounds.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Runs one-letter shortcuts on a Cyrillic or Greek keyboard, where Qt would not match them."""
        key = latin_key(event)
        is_plain = event.modifiers() == Qt.KeyboardModifier.NoModifier and not event.isAutoRepeat()
        if not (is_plain and key != event.key() and self._menus.press(key)):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open(next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()))

    def _place(self, stored: str) -> None:
        """Puts the window where it was last time, as far as this screen allows, or else in the middle."""
        is_restored = self.restoreGeometry(QByteArray.fromBase64(stored.encode(errors="ignore")))
        free = self.screen().availableGeometry()
        room = free.marginsRemoved(FRAME)
        self._limit_size()
        if not is_restored:
            wanted = QRect(free.topLeft(), _USUAL.boundedTo(free.size() * 0.94))
            wanted.moveCenter(room.center())
            self.setGeometry(_fitted(wanted, room))
        elif not (self.isMaximized() or self.isFullScreen()):
            self.setGeometry(_fitted(self.geometry(), room))

    def _limit_size(self) -> None:
        """Sets the window's smallest size, which gives way on a screen that is smaller still."""
        room = self.screen().availableGeometry().marginsRemoved(FRAME)
        self.setMinimumSize(_SMALLEST.boundedTo(room.size()))

    def _on_trouble(self, trouble: Trouble) -> None:
        self._warned_unsaved = set()
        self.notices.trouble(trouble)

    def _show_title(self) -> None:
        path = self.navigator.game.path
        title = f"{path.stem} — {self.tr('Casino')}" if path else self.tr("Casino")
        self.setWindowTitle(title.replace("[*]", "[*][*]"))

    def _apply_theme(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_theme(app, self.services.preferences.now)

    def _sound(self, name: str) -> None:
        settings = self.services.preferences.now
        self._sounds.set_volume(0 if settings.muted else settings.volume / 100)
        self._sounds.play(name)

    def _on_settings(self, before: Settings, after: Settings) -> None:
        self._apply_theme()
        if before.volume != after.volume:
            self._sound("place")
        if before.language != after.language:
            use_language(after.language)
            self._show_title()
            self._menus.rebuild()
            if before.playing == after.playing:
                self.navigator.retranslate()
            else:  # the page that chose the person may have more to do, such as to deal
                QTimer.singleShot(0, self, self._retranslate_pages)
        self._menus.refresh()

    def _retranslate_pages(self) -> None:
        focus = self.focusWidget()
        name = focus.objectName() if focus else ""
        self.navigator.retranslate()
        if name and (successor := self.pages.top.findChild(QWidget, name)):
            successor.setFocus()


def _fitted(wanted: QRect, room: QRect) -> QRect:
    size = wanted.size().expandedTo(_SMALLEST).boundedTo(room.size())
    left = min(max(wanted.left(), room.left()), room.right() + 1 - size.width())
    top = min(max(wanted.top(), room.top()), room.bottom() + 1 - size.height())
    return QRect(left, top, size.width(), size.height())
