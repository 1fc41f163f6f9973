"""Translates texts without Qt, from the same catalogue as the window. See `docs/building.md`."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from casino_desktop.assets import asset

LANGUAGES = ("en", "nb")

_app_language = "en"
_borrowed_language = ContextVar("language", default="")


def language() -> str:
    return _borrowed_language.get() or _app_language


def in_language(texts: Mapping[str, str]) -> str:
    """Picks the current language's text from a mapping by language code, or else the English one."""
    return texts.get(language(), texts["en"])


def set_language(code: str) -> None:
    global _app_language
    _app_language = _known(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Translates into another language within a `with` block, for a reader such as a guest."""
    token = _borrowed_language.set(_known(code))
    try:
        yield
    finally:
        _borrowed_language.reset(token)


def translate(context: str, text: str, disambiguation: None = None, count: int = -1) -> str:
    """Translates a text. It has the name and arguments of Qt's function, so that `lupdate` finds it."""
    forms = _catalogue(language()).get(context, {}).get(text, [text])
    return forms[0] if count < 0 else forms[0 if count == 1 else -1].replace("%n", str(count))


def _known(code: str) -> str:
    if code not in LANGUAGES:
        raise ValueError(f"{code!r} is not one of the languages {', '.join(LANGUAGES)}")
    return code


@cache
def _catalogue(code: str) -> dict[str, dict[str, list[str]]]:
    """By context and English text: the translation, or its singular and its plural."""
    return dict(json.loads(asset("translations", f"casino_{code}.json").read_bytes()))
