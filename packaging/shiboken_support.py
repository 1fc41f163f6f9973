"""Unpacks PySide's own Python helpers for the bundle, so that a launch need not compile them.

They lie zipped inside its library, as source, and compiling and running them is a fifth of PySide's import.
It prefers a folder `shiboken6/files.dir`, if there is one. Most of them only describe signatures, for
the message of a `TypeError`, so in that folder those run when they are first used.
"""

import py_compile
import sys
from pathlib import Path

from contents import Entry

PLACE = "shiboken6/files.dir"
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


def unpack(folder: Path) -> list[Entry]:
    """Writes the helpers' bytecode to `folder`, and returns it as a bundle's data files."""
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
            entries.append((str(Path(PLACE, f"{name}c")), f"{path}c", "DATA"))
    return entries
