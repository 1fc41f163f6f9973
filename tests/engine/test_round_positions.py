import random

from casino_desktop.engine import Game, Position
from tests.engine.generate import play_on, random_game


def test_a_replayed_game_has_the_positions_and_steps_of_the_played_one():
    for seed in range(20):
        game = play_on(random_game(random.Random(seed)), 70, seed)
        for played, replayed in zip(game.timeline, Game(game.record).timeline, strict=True):
            assert replayed.hands() == [tuple(hand.mask for hand in each.hands) for each in played]
            assert [(each, each.steps) for each in replayed] == [(each, each.steps) for each in played]


def test_loading_makes_no_position_between_the_ends_of_a_round(monkeypatch):
    game = play_on(Game.new(seed=1), 100)
    monkeypatch.delattr(Position, "play")
    loaded = Game(game.record)
    assert (loaded.position, loaded.rounds, len(loaded.timeline[0])) == (game.position, game.rounds, 49)


def test_undo_into_a_replayed_round_takes_back_its_points():
    game = Game(play_on(Game.new(seed=1), 48).record)
    game.undo()
    assert (game.rounds, game.finished_rounds, game.final_piles) == ([], [], [])
    assert game.position == play_on(Game.new(seed=1), 47).position
