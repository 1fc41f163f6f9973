"""Whatever a parser is given, out comes a sound value or a `ValueError` of one clear line."""

import random
import re
from itertools import islice

import pytest

from casino_desktop.engine import Game, Move, Position, savefile
from casino_desktop.engine.files import decode
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from tests.engine.generate import cases
from tests.support.paths import SAMPLES

SCRAPS = [
    *"[]@/;:=+x,-0 19\n\r\t\0²٣ßİ♠\u2028\ufeff\udc80",
    *("", "10", "99", "AC", "TD", "KS", "end", "on", "round: 2", "9" * 30, "9" * 5000, "[" * 500),
]
PYTHONS_OWN_WORDS = re.compile(
    "invalid literal|unpack|Exceeds the limit|codec|is not in|substring|shift|empty seq"
)


def mutated(chance, text):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(chance.choice([1, 1, 2, 4])):
        at = chance.randrange(len(pieces) + 1)
        pieces[at : at + chance.choice([0, 1, 1, 3])] = [
            chance.choice(chance.choice([SCRAPS, pieces or SCRAPS]))
        ]
    return "".join(pieces)


def survivors(parse, originals, count, seed=1):
    """The values that mutated texts parse to. Every other text must be refused clearly."""
    chance = random.Random(seed)
    values = []
    for _ in range(count):
        try:
            values.append(parse(mutated(chance, chance.choice(originals))))
        except ValueError as error:
            message = str(error)
            assert message.isprintable(), message
            assert 10 < len(message) < 400, message
            assert not PYTHONS_OWN_WORDS.search(message.replace("is not in the hand", "")), message
    assert 0 < len(values) < count
    return values


def test_moves():
    position = Position.parse("rules=royal; hands=AC 5D 9H/7C; table=2H 4C 7S 9C [7@1 3C 4D]")
    legal = set(position.legal_moves())
    for move in survivors(Move.parse, sorted(map(str, legal)), 4000):
        assert Move.parse(str(move)) == move
        assert position.is_legal(move) == (move in legal)


def test_rules():
    originals = [f"{preset} sweeps:on target:30" for preset in PRESETS]
    for rules in survivors(Rules.parse, originals, 2000):
        assert Rules.parse(str(rules)) == rules


def test_positions():
    originals = [re.sub("^rules=[^;]*", "rules=royal sweeps:on", str(case[1])) for case in cases()[:60]]
    for position in survivors(Position.parse, originals, 3000):
        assert Position.parse(str(position)) == position
        moves = list(islice(position.legal_moves(), 2))
        assert bool(moves) != position.is_over
        assert all(position.play(move) != position for move in moves)


@pytest.mark.parametrize("sample", ["format-1.casino", "format-1-from-position.casino"])
def test_saved_games(sample):
    def load(text):
        return Game(savefile.parse(decode(text.encode(errors="surrogateescape"))))

    original = (SAMPLES / sample).read_text(encoding="utf-8")
    for game in survivors(load, [original], 700):
        assert load(savefile.write(game.record)).record == game.record
