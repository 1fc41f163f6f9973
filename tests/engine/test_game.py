"""Whole games, and taking moves back."""

import random
from itertools import accumulate, chain, pairwise

import pytest

from casino_desktop.engine import Game, IllegalMove, Move, Position
from casino_desktop.engine.cards import DECK
from casino_desktop.engine.scoring import score_lines
from casino_desktop.engine.seats import Seat
from tests.engine.generate import play_on, random_game


@pytest.fixture(scope="module")
def games():
    chance = random.Random(1)
    return [play_on(random_game(chance), 144, seed) for seed in range(25)]


def test_no_card_is_lost_or_doubled(games):
    for position in (position for game in games for position in chain(*game.timeline)):
        builds = [build.cards for build in position.table.builds]
        cards = chain(*position.hands, position.table.loose, *builds, position.stock, *position.piles)
        assert tuple(sorted(cards)) == DECK, position


def test_no_build_outlasts_a_deal(games):
    builds = 0
    for before, position in (pair for game in games for round_ in game.timeline for pair in pairwise(round_)):
        builds += len(position.table.builds)
        if sum(map(len, before.hands)) == 1:
            assert not position.table.builds, before
    assert builds


def test_every_position_of_a_game_parses_back(games):
    for position in (position for game in games for position in game.timeline[0][::3]):
        assert Position.parse(str(position)) == position


def test_the_score_pad_adds_up_to_the_score(games):
    for game in games:
        lines = [line.points for finished in game.finished_rounds for line in score_lines(finished)]
        assert tuple(map(sum, zip(*lines, strict=True))) == game.scores


@pytest.mark.parametrize("seed", range(9))
def test_a_classic_round_gives_at_most_11_and_a_sole_leader_at_21_ends_the_game(seed):
    game = play_on(Game.new(players=2 + seed % 3, seed=seed), seed=seed)
    assert all(7 <= sum(points) <= 11 for points in game.rounds)
    totals = list(zip(*(accumulate(side) for side in zip(*game.rounds, strict=True)), strict=True))
    decided = [max(total) >= 21 and total.count(max(total)) == 1 for total in totals]
    assert decided == [False] * (len(totals) - 1) + [True]
    assert game.winner == totals[-1].index(max(totals[-1]))


def test_a_won_game_takes_no_more_moves_until_one_is_taken_back():
    game = play_on(Game.new("target:1", seed=1))
    with pytest.raises(IllegalMove, match="game is over"):
        game.play(Move.parse("2C"))
    result = game.winner, game.scores
    last = game.undo()
    assert (game.winner, game.rounds, game.scores) == (None, [], (0, 0))
    game.play(last)
    assert (game.winner, game.scores) == result


def test_an_illegal_move_changes_nothing():
    game = Game.new(seed=1)
    before = game.position
    with pytest.raises(IllegalMove, match="not in the hand"):
        game.play(Move(before.stock[0]))
    assert (game.position, game.move_count) == (before, 0)


def test_undo_walks_back_through_every_position_to_the_start():
    game = Game.new(seed=2)
    seen = [game.position] + [play_on(game, 1, seed).position for seed in range(60)]
    for position in reversed(seen[:-1]):
        game.undo()
        assert game.position == position
    with pytest.raises(ValueError, match="no move"):
        game.undo()


def test_a_game_from_a_position_goes_on_with_its_score_and_passes_the_deal():
    game = Game.from_position(Position.parse("hands=5C/KC/QC; table=5D; turn=1; score=4/2/0"), seed=1)
    for move in ("KC", "QC", "5Cx5D"):
        game.play(Move.parse(move))
    assert (game.rounds, game.scores) == ([(3, 0, 0)], (7, 2, 0))
    assert (game.dealer(0), game.dealer(1), game.position.turn) == (0, 1, 2)


def test_a_game_that_could_not_be_saved_cannot_be_started():
    with pytest.raises(ValueError, match="one hand for each seat"):
        Game.from_position(Position.parse("hands=2C/3C"), [Seat()] * 3)
    with pytest.raises(ValueError, match="not 'wizard'"):
        Game.new(seats=[Seat(), Seat.of("wizard")])
