"""Lists and loads the files of the phone's page. Nothing else is served."""

import json
from functools import cache

from casino_desktop.assets import asset
from casino_desktop.features.together.phone.words import page_words
from casino_desktop.text.catalogue import LANGUAGES, speaking

_SCRIPTS = (
    *("main", "dom", "words", "memory", "socket", "guest", "gestures", "places", "pictures", "profile"),
    *("table", "hand", "drag", "motion", "seats", "question", "play", "score", "sheets", "screens"),
)
_NAMES = ("page.css", "cards.css", "play.css", "cards.webp", "portraits.webp")
_FILES = {
    "/": ("phone", "index.html"),
    "/icon.svg": ("art", "icon.svg"),
    **{f"/{name}": ("phone", name) for name in (*_NAMES, *(f"{script}.js" for script in _SCRIPTS))},
}
_WORDS = {f"/words-{language}.json": language for language in LANGUAGES}
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}

PATHS = (*_FILES, *_WORDS)


def page_file(path: str) -> tuple[str, bytes] | None:
    """Returns a file's media type and content, or None if the page has no such file."""
    return _load(path) if path in PATHS else None


@cache
def _load(path: str) -> tuple[str, bytes]:
    if path in _WORDS:
        with speaking(_WORDS[path]):
            return "application/json", json.dumps(page_words(), ensure_ascii=False).encode()
    file = asset(*_FILES[path])
    return _KINDS[file.suffix], file.read_bytes()
