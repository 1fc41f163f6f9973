"""Weighs what it notices, and chooses with a little whim."""

import json
import zlib
from collections.abc import Iterator
from functools import cache

from casino_desktop.assets import asset
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.features.daily.opponent.features import Features, Glance
from casino_desktop.features.daily.opponent.moves import moves_in

_LIKELIEST = 14
_WHIM = 0.15  # points


def reply(view: View) -> Move:
    glance, whims = Glance(view), _whims(view)
    moment = _plus([0.0] * len(_rows()["output"]), glance.moment())
    scores = {move: _score(_plus(moment, glance.after(move))) for move in moves_in(view)}
    likeliest = sorted(scores, key=lambda move: -scores[move])[:_LIKELIEST]
    return max(likeliest, key=lambda move: scores[move] + _WHIM * next(whims))


@cache
def _rows() -> dict[str, list[float]]:
    return dict(json.loads(asset("daily", "opponent.json").read_text(encoding="utf-8")))


def _plus(units: list[float], features: Features) -> list[float]:
    for name, amount in features:
        if amount:
            units = [unit + weight * amount for unit, weight in zip(units, _rows()[name], strict=True)]
    return units


def _score(units: list[float]) -> float:
    terms = [max(unit, 0.0) * weight for unit, weight in zip(units, _rows()["output"], strict=True)]
    score = 0.0
    for one, other in zip(terms[::2], terms[1::2], strict=True):  # `sum` rounds by Python's version
        score += one + other
    return score


def _whims(view: View) -> Iterator[float]:
    """Fractions from a 32-bit xorshift generator, which the cards in sight seed."""
    key = zlib.crc32(f"{view.seat} {view.hand} {view.table} {view.stock_size}".encode())
    key = (key & 0x7FFFFFFF) * 0x2C1B3C6D & 0x7FFFFFFF
    key = (key ^ key >> 15) * 0x297A2D39 & 0x7FFFFFFF
    state = (key ^ key >> 16) * 2 + 1
    while True:
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        state ^= state << 5 & 0xFFFFFFFF
        yield (state >> 8) / (1 << 24)
