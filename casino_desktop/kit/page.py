"""What the window can show in its middle."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class Page(QWidget):
    """The base of every page.

    The window stacks pages: only the top one runs, and closing it returns to the one below. A page holds
    nothing that the player would miss, so it can be made anew in another language.
    """

    closed = Signal()
    home_wanted = Signal()
    changed = Signal()  # the menus may need to be enabled anew
    sounded = Signal(str)

    has_page_below = False  # other than the home, so that Back and Home differ

    def set_active(self, active: bool) -> None:
        """Called when the page comes to the top or leaves it. Below the top it must not think, or move."""

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Called when the player asks to go back or home. A page with unsaved work asks first."""
        leave()
