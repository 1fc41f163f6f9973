"""Runs in the bundle before PyInstaller's own hooks, which load Qt before the app can prepare for it."""

from casino_desktop.shell.loading import prepare_to_load_qt


def use_precompiled_dataclasses() -> None:
    """Gives `dataclasses` the code that precompile.py made. Any text that it lacks is compiled as usual."""
    import dataclasses
    import marshal
    import sys
    from pathlib import Path

    code = marshal.loads(Path(vars(sys)["_MEIPASS"], "dataclasses.marshal").read_bytes())
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(code.get(text, text), *scopes)


prepare_to_load_qt()
use_precompiled_dataclasses()
