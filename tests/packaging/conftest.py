import sys
from pathlib import Path

# The build's modules import each other by plain name, as scripts in one folder do.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
