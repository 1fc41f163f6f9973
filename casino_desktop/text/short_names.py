"""Shortens the names at a table so that they can still be told apart."""

import unicodedata
from collections.abc import Sequence

_ALWAYS_SEEN = 4  # letters, in the narrowest place
_LONGEST = 16  # letters, in a sentence
_JOINER = "\N{ZERO WIDTH JOINER}"


def name_parts(name: str, names: Sequence[str]) -> tuple[str, str]:
    """Splits a name into a start that may be shortened first, and what tells it from the other `names`.

    "Grandma Ingrid" beside "Grandpa Olav" gives "Grandma " and "Ingrid". A name that begins like no
    other has no such start.
    """

    def opening(text: str) -> str:
        return text[:_ALWAYS_SEEN].casefold()

    others = [other for other in names if other != name]
    alike = [other for other in others if opening(other) == opening(name)]
    if not alike:
        return "", name
    taken = {opening(other[at:]) for other in others for at in _word_starts(other)}
    own_word = next((at for at in _word_starts(name) if opening(name[at:]) not in taken), 0)
    shared = max(_shared_length(name, other) for other in alike)
    at = _whole(name, own_word or shared) if own_word or shared < len(name) else 0
    return name[:at], name[at:]


def short_name(name: str, names: Sequence[str]) -> str:
    """Returns a name that is short enough for a line of small text, and like no other of the `names`."""
    if len(name) <= _LONGEST:
        return name
    first_words = name[: _LONGEST + 1].rpartition(" ")[0]
    if first_words and not any(other.startswith(first_words) for other in names if other != name):
        return first_words
    start, own = name_parts(name, names)
    short = f"{start[: _whole(start, 2)]}…{own}" if start.strip() and not start.endswith(" ") else own
    return short if len(short) <= _LONGEST else short[: _whole(short, _LONGEST - 1)].rstrip() + "…"


def _shared_length(name: str, other: str) -> int:
    pairs = enumerate(zip(name, other, strict=False))
    return next(
        (at for at, (own, theirs) in pairs if own.lower() != theirs.lower()), min(len(name), len(other))
    )


def _word_starts(name: str) -> list[int]:
    return [0, *(at + 1 for at, letter in enumerate(name[:-1]) if letter == " ")]


def _whole(name: str, at: int) -> int:
    """Moves a cut back until it parts no letter from its accent, and no emoji from its other pieces."""
    while 0 < at < len(name) and (
        _JOINER in name[at - 1 : at + 1] or unicodedata.category(name[at]) in ("Mn", "Mc", "Me", "Sk")
    ):
        at -= 1
    return at
