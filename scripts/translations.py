"""Brings the catalogues up to date with the source and compiles them: `python -m scripts.translations`."""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "resources" / "translations"
LANGUAGES = ("en", "nb")


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}"
    subprocess.run([program, "-silent", *arguments], check=True)


def update(catalogue: Path, language: str) -> None:
    """The source is in English, so that catalogue needs only the plurals."""
    _run(
        "lupdate",
        *("-extensions", "py", ROOT / "casino_desktop"),
        *("-locations", "none", "-no-obsolete", "-target-language", language),
        *(["-pluralonly"] if language == "en" else []),
        *("-ts", catalogue),
    )


def release(catalogue: Path, compiled: Path) -> None:
    _run("lrelease", "-nounfinished", catalogue, "-qm", compiled)


def unfinished(catalogue: Path) -> list[str]:
    return [
        f"{context.findtext('name')}: {message.findtext('source')}"
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
        if message.find("translation[@type='unfinished']") is not None
    ]


def main() -> int:
    waiting = []
    for language in LANGUAGES:
        catalogue = FOLDER / f"casino_{language}.ts"
        update(catalogue, language)
        release(catalogue, catalogue.with_suffix(".qm"))
        waiting += [f"{catalogue.name} lacks {text}" for text in unfinished(catalogue)]
    print("\n".join(waiting) or "Everything is translated.")
    return 1 if waiting else 0


if __name__ == "__main__":
    sys.exit(main())
