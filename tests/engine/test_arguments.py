"""A script's argument of the wrong type is refused at once, by name."""

import pytest

from casino_desktop import players
from casino_desktop.engine import Game, Move, Position

GAME = Game.new(seed=1)
VIEW = GAME.position.view(0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: GAME.play("9S"), r"a move must be a Move, not str; Move.parse\(\)"),
        (lambda: GAME.position.play(None), "a move must be a Move, not NoneType"),
        (lambda: GAME.position.is_legal("9S"), "must be a Move"),
        (lambda: VIEW.is_legal("9S"), "must be a Move"),
        (lambda: Move.parse(9), "text of a move must be a str, not int"),
        (lambda: Position.parse(GAME.position), "text of a position must be a str"),
        (lambda: Game.new(2), "text of the rules must be a str"),
        (lambda: Game.new(seed="7"), "seed must be an integer, not str"),
        (lambda: players.create("strong", seed=None), "seed must be an integer, not NoneType"),
    ],
)
def test_the_cause_is_named(call, message):
    with pytest.raises(TypeError, match=message):
        call()


@pytest.mark.parametrize("level", players.LEVELS)
def test_a_player_is_not_shown_the_whole_position(level):
    with pytest.raises(TypeError, match="must be a View, not Position"):
        players.create(level).choose(GAME.position)


def test_a_seed_that_worked_in_the_first_release_still_does():
    assert VIEW.is_legal(players.create("casual", seed=None).choose(VIEW))
