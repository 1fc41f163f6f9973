"""Brings the catalogues up to date with the source and compiles them: `python -m scripts.translations`."""

import json
import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

from casino_desktop.text.catalogue import LANGUAGES

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "resources" / "translations"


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


def messages(catalogue: Path) -> dict[tuple[str, str], list[str]]:
    """Each context and source text, with its translation or its plural forms."""
    return {
        (context.findtext("name", ""), message.findtext("source", "")): [
            form.text or "" for form in message.findall(".//numerusform") or message.findall("translation")
        ]
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def without_qt(catalogue: Path) -> str:
    """The part of a catalogue that files with no Qt ask for, as JSON."""
    files = (path.read_text("utf-8") for path in (ROOT / "casino_desktop").rglob("*.py"))
    sources = "".join(source for source in files if "from PySide6" not in source)
    wanted = set(re.findall(r'translate\(\s*"(\w+)"', sources))
    contexts: dict[str, dict[str, list[str]]] = {}
    for (context, source), forms in messages(catalogue).items():
        if context in wanted and all(forms):
            contexts.setdefault(context, {})[source] = forms
    return json.dumps(contexts, ensure_ascii=False, sort_keys=True) + "\n"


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
        catalogue.with_suffix(".json").write_text(without_qt(catalogue), "utf-8", newline="\n")
        waiting += [f"{catalogue.name} lacks {text}" for text in unfinished(catalogue)]
    print("\n".join(waiting) or "Everything is translated.")
    return 1 if waiting else 0


if __name__ == "__main__":
    sys.exit(main())
