import os
import subprocess
import sys

import pytest

from project import ROOT

PASSING = """
import pytest
def test_passes(): pass
@pytest.mark.xfail
def test_is_known_to_fail(): assert False
"""
PLANTED = {
    "test_marked.py": "import pytest\n@pytest.mark.skip('needs a relay')\ndef test_one(): pass",
    "test_whole.py": "import pytest\npytest.importorskip('absent', reason='needs a browser')",
    "test_fixture.py": """
import pytest
@pytest.fixture
def mailbox(): pytest.skip('needs a mailbox')
def test_one(mailbox): pass
def test_two(mailbox): pass
""",
}


@pytest.fixture
def run_tests(tmp_path):
    def run_tests(files, *options):
        for name, text in {"test_passing.py": PASSING, "pytest.ini": "", **files}.items():
            (tmp_path / name).write_text(text)
        environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-p",
            "tests.support.skips",
            "-p",
            "xdist.plugin",
            *options,
        ]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run_tests


@pytest.mark.parametrize(("options", "status"), [([], 0), (["--no-skips", "-n", "2"], 1)])
def test_a_run_ends_with_each_skip_under_its_reason(run_tests, options, status):
    done = run_tests(PLANTED, *options)
    assert done.returncode == status
    assert done.stdout.partition("skipped, and why")[2].splitlines()[1:7] == [
        *("needs a browser", "    test_whole.py"),
        *("needs a mailbox", "    test_fixture.py (2 tests)"),
        *("needs a relay", "    test_marked.py::test_one"),
    ]


def test_a_file_that_is_skipped_whole_is_enough_to_fail(run_tests):
    assert run_tests({"test_whole.py": PLANTED["test_whole.py"]}, "--no-skips").returncode == 1


def test_a_run_with_no_skips_passes(run_tests):
    done = run_tests({}, "--no-skips")
    assert done.returncode == 0
    assert "skipped" not in done.stdout
