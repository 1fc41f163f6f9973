"""Makes loading the app quicker. A bundle runs it before anything else, so it imports next to nothing."""

import builtins
import gc


def prepare_to_load_qt() -> None:
    """Turns garbage collection off, until `run` turns it on again, and removes PySide's import hook."""
    gc.disable()  # Loading makes many objects and no garbage.
    __import__("PySide6")
    # The hook reads the source of every module imported, to serve `from __feature__`, which nothing uses.
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
