"""Compiles the hot modules with mypyc where a C compiler exists. Without one they run as plain Python."""

import sys

from setuptools import Extension, find_packages, setup

COMPILED = (
    "casino_desktop.engine.bits",
    "casino_desktop.engine.ruleset",
    "casino_desktop.engine.state",
    "casino_desktop.engine.tally",
    "casino_desktop.engine.candidates",
    "casino_desktop.players.search.chance",
    "casino_desktop.players.search.exposure",
    "casino_desktop.players.search.net",
    "casino_desktop.players.search.stakes",
    "casino_desktop.players.search.move_features",
    "casino_desktop.players.search.policy",
    "casino_desktop.players.search.value_net",
    "casino_desktop.players.search.worlds",
    "casino_desktop.players.search.playouts",
    "casino_desktop.players.search.endgame",
    "casino_desktop.players.greedy",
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
    # pyproject.toml maps the top-level folder `resources` into the package, where no search would find it.
    packages = [*find_packages(include=["casino_desktop", "casino_desktop.*"]), "casino_desktop.resources"]
    setup(packages=packages, ext_modules=extensions())
