"""Pins choices and exact values, so that running it compiled and plain shows that the two builds agree.

New weights or a new search change the numbers: take them from one build and check them with the other.
"""

import zlib

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.presets import PRESETS
from casino_desktop.players.search.thought import Thought
from tests.players.tables import choice
from tests.support.tiers import tiered

LEVELS_IN_TURN = ("beginner", "casual", "expert", "casual", "beginner", "strong", "casual")
SEATS = {"laisto": 3, "spade": 3}
TABLES = [
    *((preset, SEATS.get(preset, 2)) for preset in PRESETS),
    ("royal build-sums:on", 2),
    ("khasino", 3),
    ("khasino teams:on", 4),
    ("hand:24", 2),
    ("teams:on partner-builds:on", 4),
]
PINNED = {
    ("classic", 2): 3219932522,
    ("royal", 2): 95141970,
    ("royal build-sums:on", 2): 95141970,
    ("draw", 2): 2936092415,
    ("norwegian", 2): 2139081117,
    ("swedish", 2): 1759472709,
    ("danish", 2): 460516082,
    ("finnish", 2): 1026687667,
    ("laisto", 3): 3469118380,
    ("spade", 3): 2314601257,
    ("teams:on partner-builds:on", 4): 2965871398,
    ("dominican", 2): 2641385441,
    ("diloti", 2): 2429249918,
    ("khasino", 2): 3601837907,
    ("south-african", 2): 347698394,
    ("khasino", 3): 290175637,
    ("khasino teams:on", 4): 2691960863,
    ("hand:24", 2): 3161042764,
}


def fingerprint(rules, seats):
    position, record = Game.new(rules, seats, seed=11).position, []
    for ply in range(48):
        if position.is_over:
            break
        if ply % 16 == 5:
            thought = Thought(position.view(position.turn), seed=ply)
            record += [trial.mean().hex() for trial in thought.search(thought.moves(), 3000)]
        move = choice(LEVELS_IN_TURN[ply % len(LEVELS_IN_TURN)], position, seed=ply)
        record.append(str(move))
        position = position.play(move)
    return zlib.crc32(" ".join(record).encode())


@pytest.mark.parametrize(("rules", "seats"), tiered(TABLES, [("norwegian", 2), ("laisto", 3), TABLES[-1]]))
def test_a_round_is_played_and_valued_to_the_last_bit_as_pinned(rules, seats):
    assert fingerprint(rules, seats) == PINNED.get((rules, seats))
