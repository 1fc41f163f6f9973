"""The page on which every kind of exercise is played: a table, and the guide that surrounds it."""

from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from casino_desktop.features.play.pages.why_table import WhyTable
from casino_desktop.features.practice.controllers.runner import ExerciseRunner
from casino_desktop.kit.page import Page
from casino_desktop.table.felt.felt import Felt

_PAGE_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}

ARunner = TypeVar("ARunner", bound=ExerciseRunner[Any])


class Guide(QObject, Generic[ARunner]):
    """The words, the buttons and the panels that one kind of exercise has round the table."""

    pressed = Signal(str)  # a button's name, for the page to act on

    has_page_keys = False  # Page Up and Page Down lead to the other exercises
    has_fanfare = True  # for a right move

    def __init__(self, runner: ARunner, felt: Felt, page: Page) -> None:
        super().__init__(page)
        self.runner, self._felt, self._page = runner, felt, page

    def name(self) -> str:
        """Names the page for a screen reader."""
        return ""

    def has_sparkles(self) -> bool:
        """Whether the right move that was just made gets a burst of stars."""
        return True

    def refresh(self) -> str:
        """Shows how things stand now, and returns what a screen reader should say of it."""
        raise NotImplementedError

    def arrange(self, room: QRect) -> QRect:
        """Places its widgets along the edges of the room, and returns what is left for the table."""
        raise NotImplementedError

    def status(self) -> str:
        """Words the table's own line of instruction."""
        raise NotImplementedError

    def focus(self) -> None:
        """Gives the focus to where the player begins."""
        self._felt.focus_hand()

    def focus_onward(self) -> None:
        """Gives the focus to the button that the player will want once a move has been played out."""
        raise NotImplementedError


class ExercisePage(Page):
    """Shows a runner's table, and acts on the buttons that all kinds of exercise share."""

    finished = Signal()  # the player wants what comes after these exercises
    exit_chosen = Signal(str)  # the name of any button that only one kind has

    def __init__(self, runner: ARunner, guide: type[Guide[ARunner]]) -> None:
        super().__init__()
        self.runner, self.table = runner, runner.table
        self.felt = Felt(self.table, self)
        self.guide = guide(runner, self.felt, self)
        self.why_table = WhyTable(runner.why, self.felt) if runner.why else None
        self._is_active, self._announced = False, ""
        self.setAccessibleName(self.guide.name())
        self.setFocusProxy(self.felt)
        self.felt.sounded.connect(self.sounded)
        self.felt.nudged.connect(runner.playback.play_on)
        self.guide.pressed.connect(self._on_pressed)
        self.table.preferences.changed.connect(self._arrange)
        runner.playback.showing_ms = self.felt.showing_ms
        runner.changed.connect(self._on_changed)
        runner.solved.connect(self._celebrate)

    def set_active(self, active: bool) -> None:
        self._is_active = active
        if active:
            self._announced = ""
            self._refresh()
            self.guide.focus()
        self.runner.set_active(active)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.guide.has_page_keys and event.key() in _PAGE_KEYS:
            self._pose(self.runner.index + _PAGE_KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        self.felt.setGeometry(self.guide.arrange(self.rect()))

    def _refresh(self) -> None:
        said = self.guide.refresh()
        self._arrange()
        self.felt.set_status(self.guide.status())
        if said != self._announced:
            self._announced = said
            self.felt.announce(said)

    def _on_changed(self) -> None:
        if self._is_active:  # a page that is covered catches up when it comes back
            self._refresh()
            # Later, because the table ends a gesture by clearing whatever was pointed at during it.
            QTimer.singleShot(0, self, self._point)
            if self.runner.is_played_out:
                self.guide.focus_onward()

    def _point(self) -> None:
        if self.runner.explained:
            self.felt.point_at(self.runner.pointing)

    def _on_pressed(self, name: str) -> None:
        runner = self.runner
        match name:
            case "home":
                self.home_wanted.emit()
            case "back":
                self.closed.emit()
            case "why":
                runner.explain()
            case "answer" if runner.is_asking:
                runner.reveal()
            case "answer" | "again":
                self._pose(runner.index)
            case "previous":
                self._pose(runner.index - 1)
            case "next" if (index := runner.next_index()) is not None:
                self._pose(index)
            case "next" | "finished":
                self.finished.emit()
            case _:
                self.exit_chosen.emit(name)

    def _pose(self, index: int) -> None:
        self.runner.pose(index)
        self.guide.focus()

    def _celebrate(self) -> None:
        if self.guide.has_fanfare:
            self.sounded.emit("win")
        if self.guide.has_sparkles():
            self.felt.celebrate()
