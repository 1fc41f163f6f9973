"""Reads what a Linux binary asks of the system."""

import re
from dataclasses import dataclass
from pathlib import Path

from project import files_under, run


@dataclass(frozen=True)
class Needs:
    libraries: frozenset[str]
    glibc: tuple[int, ...]
    search_path: str = ""

    @staticmethod
    def parse(headers: str) -> "Needs":
        """Reads the output of `objdump --private-headers`."""
        versions = re.findall(r"\bGLIBC_(\d+)\.(\d+)", headers)
        return Needs(
            frozenset(re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)),
            max(((int(major), int(minor)) for major, minor in versions), default=()),
            ":".join(re.findall(r"^\s*R(?:UN)?PATH\s+(.+)", headers, re.MULTILINE)),
        )


def needs(binary: Path) -> Needs:
    return Needs.parse(run("objdump", "--private-headers", binary))


def is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def binaries_under(folder: Path) -> dict[Path, Needs]:
    return {path: needs(path) for path in files_under(folder) if is_binary(path)}
