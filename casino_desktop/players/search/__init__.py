"""The parts of the search that `strong`, `expert` and the coach share. `thought.py` ties them together."""
