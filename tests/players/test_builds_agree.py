"""Pins choices and exact values, so that running it compiled and plain shows that the two builds agree.

New weights or a new search change the numbers: take them from one build and check them with the other.
"""

import zlib

import pytest

from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.players.thinking import Thought
from tests.players.tables import choice

PINNED = {
    ("classic", 2): 1168775656,
    ("royal build-sums:on", 2): 3112409087,
    ("draw", 2): 2394204881,
    ("norwegian", 2): 3782591065,
    ("finnish", 2): 958634828,
    ("laisto", 3): 3250403132,
    ("spade", 3): 4162497945,
    ("teams:on partner-builds:on", 4): 592518460,
}


def fingerprint(rules, seats):
    position, record = Game.new(rules, seats, seed=11).position, []
    for ply in range(48):
        if ply % 12 == 5:
            thought = Thought(position.view(position.turn), seed=ply)
            record += [trial.mean().hex() for trial in thought.search(thought.moves(), 10_000)]
        move = choice(players.LEVELS[ply // seats % 4], position, seed=ply)
        record.append(str(move))
        position = position.play(move)
    return zlib.crc32(" ".join(record).encode())


@pytest.mark.parametrize(("rules", "seats"), PINNED)
def test_a_round_is_played_and_valued_to_the_last_bit_as_pinned(rules, seats):
    assert fingerprint(rules, seats) == PINNED[rules, seats]
