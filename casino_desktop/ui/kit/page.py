"""What the window can show in its middle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from casino_desktop.control.game_client import Match


class Page(QWidget):
    """The window stacks pages. Only the top one runs, and closing it returns to the one below."""

    closed = Signal()
    opened = Signal(QWidget)  # a page to stack on this one
    changed = Signal()  # the menus may need to be enabled anew
    sounded = Signal(str)

    @property
    def running(self) -> Match | None:
        """The game that Undo, Hint and the move list are about."""
        return None

    @property
    def can_hint(self) -> bool:
        return False

    def hint(self) -> None:
        """Points out the best move, on a page that `can_hint`."""

    def set_active(self, active: bool) -> None:
        """A page that is not active must not think, or move by itself."""
