"""Lists and loads the files of the phone's page. Nothing else is served."""

import json
from functools import cache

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
    **{f"/{file.name}": file for file in asset("phone").iterdir() if file.suffix in _KINDS},
}
_FILES["/"] = _FILES.pop("/index.html")
_WORDS = {f"/words-{language}.json": language for language in LANGUAGES}

PATHS = (*_FILES, *_WORDS)


def page_file(path: str) -> tuple[str, bytes] | None:
    """Returns a file's media type and content, or None if the page has no such file."""
    return _load(path) if path in PATHS else None


@cache
def _load(path: str) -> tuple[str, bytes]:
    if path in _WORDS:
        with speaking(_WORDS[path]):
            return "application/json", json.dumps(page_words(), ensure_ascii=False).encode()
    file = _FILES[path]
    return _KINDS[file.suffix], file.read_bytes()
