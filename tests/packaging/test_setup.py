"""The engine is compiled whole, or not at all."""

import runpy
from pathlib import Path

import pytest
from setuptools import Distribution, Extension
from setuptools.errors import CompileError, LinkError, PlatformError

import run
from project import ROOT

SETUP = runpy.run_path(str(ROOT / "setup.py"))
CORE, STUB = f"{SETUP['GROUP']}__mypyc", "casino_desktop.engine.bits"


@pytest.fixture
def build(tmp_path):
    """Builds with a compiler that fails on one module, and gives the modules that a wheel would get."""

    def build(names, failing=None, error=CompileError):
        class Command(SETUP["AllOrNone"]):
            def build_extension(self, extension):
                if extension.name == failing:
                    raise error("it failed")
                path = Path(self.get_ext_fullpath(extension.name))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()

        command = Command(Distribution({"ext_modules": [Extension(name, []) for name in names]}))
        command.build_lib = str(tmp_path)
        command.ensure_finalized()
        command.run()
        return {path.name.partition(".")[0] for path in tmp_path.rglob("*") if path.is_file()}

    return build


@pytest.mark.parametrize("error", [CompileError, LinkError, PlatformError])
@pytest.mark.parametrize("failing", [CORE, STUB])
def test_one_module_that_fails_leaves_none(build, failing, error):
    assert build([CORE, STUB], failing, error) == set()


def test_a_failure_takes_an_earlier_builds_modules_and_leaves_the_sources(build, tmp_path):
    assert build([CORE, STUB]) == {CORE, "bits"}
    (tmp_path / "casino_desktop" / "app.py").touch()
    assert build([CORE, STUB], failing=CORE) == {"app"}


def test_a_module_that_is_no_longer_compiled_goes(build):
    build([CORE, STUB])
    assert build([CORE]) == {CORE}


def test_the_launcher_watches_the_source_of_every_compiled_module():
    assert [name for name in SETUP["COMPILED"] if not name.replace(".", "/").startswith(run.ENGINE)] == []
