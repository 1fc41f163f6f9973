"""Prints what the game, its build and its tests need from pip, less the linters and the browser's driver."""

import tomllib
from pathlib import Path

pyproject = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
extras = pyproject["project"]["optional-dependencies"]
print(
    *pyproject["build-system"]["requires"],
    *pyproject["project"]["dependencies"],
    *extras["test"],
    *extras["test-far"],
    *(line for line in extras["dev"] if line.startswith("pyinstaller")),
    sep="\n",
)
