"""Compiles the hot modules with mypyc where a C compiler exists. Without one they run as plain Python."""

import sys

from setuptools import Extension, setup

COMPILED = (
    "casino_desktop.engine.bits",
    "casino_desktop.engine.ruleset",
    "casino_desktop.engine.state",
    "casino_desktop.engine.tally",
    "casino_desktop.engine.candidates",
)
# The shared library behind them is `casino_desktop_core__mypyc`, which a bundle must name as a hidden import.
GROUP = "casino_desktop_core"
# Calls between the modules may be inlined, and floating point rounds exactly as it does in plain Python.
UNIX_FLAGS = ["-fno-semantic-interposition", "-ffp-contract=off"]


def extensions() -> list[Extension]:
    # In an editable install, compiled files would shadow the sources being edited.
    if {"editable_wheel", "develop"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    paths = [module.replace(".", "/") + ".py" for module in COMPILED]
    built = mypycify(["--follow-imports=silent", *paths], group_name=GROUP, debug_level="0")
    for extension in built:
        extension.optional = True
        if sys.platform != "win32":
            extension.extra_compile_args = [*extension.extra_compile_args, *UNIX_FLAGS]
    return built


if __name__ == "__main__":
    setup(ext_modules=extensions())
