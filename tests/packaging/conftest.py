import sys

from tests.support.paths import ROOT

# The build's modules import each other by plain name, as scripts in one folder do.
sys.path.append(str(ROOT / "packaging"))
