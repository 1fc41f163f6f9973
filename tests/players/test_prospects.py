from dataclasses import replace

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.players.analysis import chance_between_rounds, winning_chance
from tests.players.tables import choice

DOUBLED = "target:42 most-cards:6 most-spades:2 ace:2 big-casino:4 little-casino:2"


def chances(score, rules="classic"):
    """After a round in which nobody scored."""
    hands, totals = "/" * (len(score) - 1), "/".join(map(str, score))
    finished = Position.parse(f"rules={rules}; hands={hands}; score={totals}")
    return [chance_between_rounds(finished, seat) for seat in range(len(score))]


def test_a_won_game_is_certain_and_a_tie_at_the_target_is_even():
    assert chances((21, 20)) == [1, 0]
    assert chances((22, 22)) == [0.5, 0.5]


@pytest.mark.parametrize("score", [(3, 9), (20, 4), (10, 10, 19), (0, 5, 12, 7)])
def test_the_sides_chances_add_up_and_follow_their_totals(score):
    found = chances(score)
    assert sum(found) == pytest.approx(1, abs=0.002)
    assert sorted(score, key=lambda total: found[score.index(total)]) == sorted(score)


def test_a_lead_counts_for_more_near_the_target():
    assert chances((20, 16))[0] > chances((12, 8))[0] > chances((4, 0))[0]
    assert chances((4, 0))[0] > chances((4, 0), "target:100")[0] > 0.5


def test_in_misere_the_lowest_total_is_the_favourite():
    assert chances((3, 12), "laisto")[0] > 0.7
    assert chances((3, 16), "laisto") == [1, 0]


def test_doubling_every_point_changes_no_chance():
    assert chances((30, 18), DOUBLED) == pytest.approx(chances((15, 9)))


def test_during_a_round_the_chance_follows_the_score_and_is_never_certain():
    position = Game.new(seed=4).position
    move = choice("casual", position)
    behind, level, ahead = (
        winning_chance(replace(position, score=score).view(0), move, seed=1, effort=0.02)
        for score in ((0, 20), (10, 10), (20, 0))
    )
    assert 0 < behind < 0.1 and 0.25 < level < 0.75 and 0.9 < ahead < 1


def test_in_the_dominican_ending_it_is_better_to_be_four_short_than_two():
    assert chances((17, 15), "dominican")[0] > chances((19, 15), "dominican")[0]
    assert chances((18, 20), "dominican") == [0.5, 0.5]


@pytest.mark.parametrize(("piles", "is_won"), [("TD/", True), ("/TD", False)])
def test_a_side_two_short_in_the_dominican_ending_lives_by_big_casino_alone(piles, is_won):
    stock = Cards.of(DECK) - Cards.parse("TD KC 3H 4S 6D QC")
    text = f"rules=dominican; hands=KC 3H/4S 6D; table=QC; piles={piles}; score=19/16; stock={stock}"
    chance = winning_chance(Position.parse(text).view(0), Move.parse("KC"), seed=1, effort=0.01)
    assert chance > 0.99 if is_won else chance < 0.4
