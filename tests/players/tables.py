"""Seeded positions for the players' tests, and an expert that is quick in plain Python too."""

import random

from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.players.levels import Expert
from tests.engine.generate import random_options

# The games with other hands, piles or points than Classic's.
NEWER_TABLES = [
    ("khasino", 2),
    ("khasino", 3),
    ("khasino teams:on", 4),
    ("diloti", 2),
    ("hand:24 point-cards:2C=1,KH=2", 2),
    ("south-african", 4),
    ("south-african teams:on take:all trail:no-match take-partner:off", 4),
    ("khasino hand:5 raise-own:on build-limit:none trail:must-capture", 2),
    ("diloti teams:on", 4),
    ("dominican", 3),
    ("hand:1", 3),
    ("draw hand:12 goal:fewest trail:must-capture", 2),
]


def bot(level, seed=1):
    return Expert(seed, work=4000) if level == "expert" else players.create(level, seed)


def random_table(seed):
    """A first deal under random rules, for two to four."""
    chance = random.Random(seed)
    seats = 2 + seed % 3
    rules = " ".join(f"{option}:{value}" for option, value in random_options(chance, seats).items())
    return Game.new(rules, seats, seed).position


def played(position, level="casual"):
    """Every position of a round in which one level has all the seats, but the last."""
    player = bot(level)
    while not position.is_over:
        yield position
        position = position.play(player.choose(position.view(position.turn)))


def choice(level, position, seed=1):
    return bot(level, seed).choose(position.view(position.turn))
