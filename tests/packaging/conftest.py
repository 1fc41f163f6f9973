import re
import sys

import pytest

from tests.support.paths import ROOT

# The build's modules import each other by plain name, as scripts in one folder do.
sys.path.append(str(ROOT / "packaging"))


@pytest.fixture(scope="session")
def imported():
    """The name of every module that the game imports."""
    source = "".join(path.read_text("utf-8") for path in (ROOT / "casino_desktop").rglob("*.py"))
    return {
        a or b
        for a, b in re.findall(r"^ *(?:import ([\w.]+)$|from (\w[\w.]*) import )", source, re.MULTILINE)
    }
