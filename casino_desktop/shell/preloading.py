"""Loads code while the player looks at the home, so that the first game opens at once."""

import gc
from collections.abc import Sequence
from functools import partial
from importlib import import_module

from PySide6.QtCore import QTimer


def preload(modules: Sequence[str]) -> None:
    """Imports the modules in order, with the window's events between them."""
    if modules:
        import_module(modules[0])
        QTimer.singleShot(0, partial(preload, modules[1:]))
    else:
        gc.freeze()  # what has been loaded stays, so no collection in the middle of a drag need look at it
