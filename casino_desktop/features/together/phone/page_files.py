"""Lists and loads the files of the phone's page. Nothing else is served."""

import gzip
import json
from functools import cache
from typing import NamedTuple

from casino_desktop.assets import asset
from casino_desktop.features.together.phone.words import page_words
from casino_desktop.text.catalogue import LANGUAGES, speaking

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
    ".webp": "image/webp",
}
_FILES = {
    "/icon.svg": asset("art", "icon.svg"),
    **{f"/sounds/{file.name}": file for file in asset("sounds").glob("*.wav")},
    **{f"/{file.name}": file for file in asset("phone").iterdir() if file.suffix in _KINDS},
}
_FILES["/"] = _FILES.pop("/index.html")
_WORDS = {f"/words-{language}.json": language for language in LANGUAGES}

PATHS = (*_FILES, *_WORDS)


class PageFile(NamedTuple):
    kind: str  # its media type
    body: bytes
    encoding: str | None = None


def has_libraries() -> bool:
    """Whether the install could fetch the page's cryptography. Without it there is no page."""
    return "/libraries.js" in _FILES


def page_file(path: str, gzipped: bool = False) -> PageFile | None:
    """Returns a file of the page, compressed if that is allowed and helps, or None if there is no such."""
    if path not in PATHS or not has_libraries():
        return None
    return _compress(path) if gzipped and not path.endswith(".webp") else _load(path)


@cache
def _load(path: str) -> PageFile:
    if path in _WORDS:
        with speaking(_WORDS[path]):
            return PageFile("application/json", json.dumps(page_words(), ensure_ascii=False).encode())
    file = _FILES[path]
    return PageFile(_KINDS[file.suffix], file.read_bytes())


@cache
def _compress(path: str) -> PageFile:
    kind, body, _ = _load(path)
    return PageFile(kind, gzip.compress(body), "gzip")
