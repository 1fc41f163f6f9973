"""Compiles, when a bundle is built, the Python that every launch would otherwise compile afresh."""

import py_compile
import sys
from pathlib import Path

from contents import Entry
from project import run

SHIBOKEN_PLACE = "shiboken6/files.dir"
# Not `mapping`: the library looks straight into its dictionary, and aborts if that is empty.
_ON_FIRST_USE = {"errorhandler", "layout", "parser", "enum_sig", "pyi_generator", "tool"}
_DEFERRED = """
def __getattr__(name):
    if name.startswith("__") and name != "__all__":
        raise AttributeError(name)
    del globals()["__getattr__"]
    exec(compile({source!r}, {name!r}, "exec", dont_inherit=True), globals())
    if name not in globals():
        raise AttributeError(name)
    return globals()[name]
"""
_RECORD_DATACLASSES = """
import dataclasses, marshal, pathlib, sys
code = {}
def record(text, *scopes):
    code[text] = compile(text, "<string>", "exec")
    exec(code[text], *scopes)
dataclasses.exec = record
sys.path.insert(0, sys.argv[1])
import casino_desktop.shell.application
pathlib.Path(sys.argv[2]).write_bytes(marshal.dumps(code))
"""


def dataclass_methods(site: Path, folder: Path) -> Entry:
    """Compiles the methods that `dataclasses` writes during a launch, into a data file for first_hook.py.

    Each is stored under its own source text, so none can be stale.
    """
    path = folder / "dataclasses.marshal"
    run(sys.executable, "-B", "-c", _RECORD_DATACLASSES, site, path)
    return path.name, str(path), "DATA"


def shiboken_helpers(folder: Path) -> list[Entry]:
    """Compiles PySide's own Python helpers into `folder`, and returns them as a bundle's data files.

    They lie zipped inside its library, as source, but it prefers a folder `files.dir` if there is one. Most
    only describe signatures, for the message of a `TypeError`, so those are made to run on first use.
    """
    import shiboken6  # noqa: F401

    archive = sys.modules["signature_bootstrap"].prepare_zipfile()[1].zfile
    entries = []
    for name in archive.namelist():
        if name.startswith("shibokensupport/") and name.endswith(".py"):
            path = Path(archive.extract(name, folder))
            if path.stem in _ON_FIRST_USE:
                path.write_text(_DEFERRED.format(source=path.read_text("utf-8"), name=name), "utf-8")
            py_compile.compile(str(path), f"{path}c", name, doraise=True)
            path.unlink()
            entries.append((str(Path(SHIBOKEN_PLACE, f"{name}c")), f"{path}c", "DATA"))
    return entries
