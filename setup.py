"""Compiles the hot modules with mypyc, all of them or none, and bundles the libraries of the phone's page.

Either may fail, and the game still installs: it then runs as plain Python, or has no page for phones.
"""

import runpy
import sys
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

ROOT = Path(__file__).resolve().parent
LIBRARIES = runpy.run_path(str(ROOT / "packaging" / "page_libraries.py"))
COMPILED = (
    "casino_desktop.engine.bits",
    "casino_desktop.engine.ruleset",
    "casino_desktop.engine.open_piles",
    "casino_desktop.engine.state",
    "casino_desktop.engine.african_state",
    "casino_desktop.engine.tally",
    "casino_desktop.engine.finish",
    "casino_desktop.engine.steal_candidates",
    "casino_desktop.engine.candidates",
    "casino_desktop.players.search.chance",
    "casino_desktop.players.search.exposure",
    "casino_desktop.players.search.net",
    "casino_desktop.players.search.stakes",
    "casino_desktop.players.search.move_features",
    "casino_desktop.players.search.rivals",
    "casino_desktop.players.search.kept_hand",
    "casino_desktop.players.search.left_table",
    "casino_desktop.players.search.policy",
    "casino_desktop.players.search.classic_policy",
    "casino_desktop.players.search.pile_move_features",
    "casino_desktop.players.search.pile_policy",
    "casino_desktop.players.search.table_features",
    "casino_desktop.players.search.survey",
    "casino_desktop.players.search.pile_table_features",
    "casino_desktop.players.search.pile_survey",
    "casino_desktop.players.search.value_net",
    "casino_desktop.players.search.prospects",
    "casino_desktop.players.search.aims",
    "casino_desktop.players.search.worlds",
    "casino_desktop.players.search.playouts",
    "casino_desktop.players.search.transpositions",
    "casino_desktop.players.search.endgame",
    "casino_desktop.players.search.deepening",
    "casino_desktop.players.search.pile_shares",
    "casino_desktop.players.search.ledger",
    "casino_desktop.players.greedy",
)
# The shared library behind them is `casino_desktop_core__mypyc`, which a bundle must name as a hidden import.
GROUP = "casino_desktop_core"
# Calls between the modules may be inlined, and floating point rounds exactly as it does in plain Python.
UNIX_FLAGS = ["-fno-semantic-interposition", "-ffp-contract=off"]


class AllOrNone(build_ext):
    """Each compiled module is a stub that loads the shared library, so a part of them would not start."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"the engine did not compile, so it runs as plain Python: {error}")
            self.extensions = []
        # This also clears away what an earlier build left.
        built, wanted = Path(self.build_lib), set(map(Path, self.get_outputs()))
        for path in (*built.glob(f"{GROUP}*"), *built.glob("casino_desktop/**/*")):
            if path.suffix in (".so", ".pyd") and path not in wanted:
                path.unlink()


class WithPageLibraries(build_py):
    def run(self) -> None:
        try:
            LIBRARIES["bundle"](ROOT)
        except LIBRARIES["NotFetched"] as error:
            self.warn(f"phones cannot join, since their page's libraries could not be fetched: {error}")
        # setuptools may have listed the files before this one was made.
        self.__dict__.pop("data_files", None)
        super().run()


def build_tools() -> list[str]:
    """Asks for Node only where it is missing and needed, since it is a large download."""
    return [] if LIBRARIES["is_current"](ROOT) or LIBRARIES["find_npm"]() else [LIBRARIES["NODE_WHEEL"]]


def extensions() -> list[Extension]:
    # In an editable install, compiled files would shadow the sources being edited.
    if {"editable_wheel", "develop"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    paths = [module.replace(".", "/") + ".py" for module in COMPILED]
    built = mypycify(["--follow-imports=silent", *paths], group_name=GROUP, debug_level="0")
    if sys.platform != "win32":
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *UNIX_FLAGS]
    return built


if __name__ == "__main__":
    # pyproject.toml maps the top-level folder `resources` into the package, where no search would find it.
    packages = [*find_packages(include=["casino_desktop", "casino_desktop.*"]), "casino_desktop.resources"]
    setup(
        packages=packages,
        ext_modules=extensions(),
        setup_requires=build_tools(),
        cmdclass={"build_ext": AllOrNone, "build_py": WithPageLibraries},
    )
