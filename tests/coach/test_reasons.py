from functools import cache
from itertools import islice

import pytest

from benchmarks.reasons import is_a_choice, is_decided, is_true_of_both, sounds_alike
from casino_desktop.coach.differences import (
    Difference,
    DifferenceFinder,
    DifferenceKind,
    OutcomeChances,
    Role,
)
from casino_desktop.coach.reasons import CLOSE, _named, compare, weigh
from casino_desktop.coach.score_items import POINT_CARDS, RACES, ScoreItem, shares
from casino_desktop.engine import IllegalMove, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.players.analysis import contrast, solve
from tests.coach.positions import compared_pairs, short_positions
from tests.support.tiers import sizes

STOCK = "stock=2C 3C 4D 5D 6S 7S 8S 9C JC QC KC QD"


def comparison_of(text, better, worse):
    position = Position.parse(text)
    return compare(position.view(position.turn), Move.parse(better), Move.parse(worse))


@cache
def solved_pairs():
    found = []
    for position in short_positions():
        if not position.is_over and len(margins := solve(position) or {}) > 1:
            ranked = sorted(margins, key=margins.get)
            found.append((position.view(position.turn), ranked[-1], ranked[0], margins))
    assert len(found) > 25
    return found[:80]


def test_in_a_solved_deal_the_score_items_add_up_to_the_solvers_gap():
    for view, best, worst, margins in solved_pairs():
        found = contrast(view, best, worst, seed=0)
        assert (found.exact, found.gap) == (True, margins[best] - margins[worst])
        assert sum(shares(view, found).values()) == pytest.approx(found.gap)


@sizes("step", 5, 1)
def test_in_a_searched_deal_the_score_items_add_up_to_nearly_the_searchs_gap(step):
    gaps = unexplained = 0
    for view, comparison in islice((pair for pair in compared_pairs(step) if not pair[1].exact), 40 // step):
        found = contrast(view, comparison.better, comparison.worse, seed=3, effort=0.01)
        gaps += abs(found.gap)
        unexplained += abs(found.gap - sum(shares(view, found).values()))
    assert unexplained < gaps / 10


@sizes("step", 5, 1)
def test_a_reason_tells_two_real_choices_apart_by_a_score_item_that_is_still_open(step):
    reasoned = [(view, comparison) for view, comparison in compared_pairs(step) if comparison.score_items]
    assert len(reasoned) > 60 / step
    for view, comparison in reasoned:
        assert len(comparison.score_items) <= 2
        assert is_a_choice(view, comparison, comparison.worse)
        assert not any(is_decided(view, item) for item in comparison.score_items if item in RACES)
        assert not sounds_alike(comparison)


def test_the_benchmark_tells_a_score_item_that_turns_round_from_one_that_stands_still():
    checked = 0
    for view, best, worst, _ in solved_pairs():
        comparison = compare(view, best, worst)
        if comparison.score_items and comparison.score_items[0] in POINT_CARDS:
            assert not is_true_of_both(view, comparison, contrast(view, worst, best, seed=0))
            assert is_true_of_both(view, comparison, contrast(view, best, best, seed=0))
            checked += 1
    assert checked >= 3


@sizes("step", 5, 1)
def test_moves_are_about_equal_only_within_a_tenth_of_a_point(step):
    close = [comparison for _, comparison in compared_pairs(step) if comparison.is_close]
    assert close
    assert all(comparison.gap <= CLOSE and not comparison.score_items for comparison in close)


def test_laying_down_big_casino_is_told_by_big_casino():
    comparison = comparison_of(f"hands=TD 6D/TC 4H; table=TH; {STOCK}", "TDxTH", "TD")
    assert comparison.score_items[0] is ScoreItem.BIG_CASINO
    assert (comparison.difference.cards, comparison.difference.after_worse.role) == (
        Cards.parse("TD"),
        Role.LAID,
    )
    assert comparison.difference.after_worse.lost > 0.3
    assert comparison.difference.after_better.won == pytest.approx(1)


def test_points_that_both_moves_miss_are_no_reason():
    comparison = comparison_of("hands=5C JD/KC 9H; table=AS JS KH QH", "JDxJS", "JD")
    assert comparison.score_items
    assert ScoreItem.ACES not in comparison.score_items


def test_a_race_that_is_won_already_is_no_reason():
    won = "AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 4C 4D 4H 5C 5D 5H 6C 6D 6H 7C 7D 7H 8C 8D 8H TD"
    text = f"hands=9H KD/9C 9D; table=9S QH; stock=5S 6S 7S 8S TC JC QC KC; piles={won}/3S 4S"
    position = Position.parse(text)
    found = contrast(position.view(0), Move.parse("9Hx9S"), Move.parse("9H"), seed=0, effort=0.05)
    assert shares(position.view(0), found)[ScoreItem.MOST_CARDS] == pytest.approx(0)
    assert comparison_of(text, "9Hx9S", "9H").score_items == (ScoreItem.MOST_SPADES,)


def test_in_misere_the_leftovers_are_counted():
    assert comparison_of("rules=goal:fewest; hands=/AS; table=AC 9D; turn=1; last=1", "AS", "ASxAC").gap == 0
    comparison = comparison_of("rules=goal:fewest; hands=/AS; table=AC 9D; turn=1; last=0", "AS", "ASxAC")
    assert (
        comparison.gap,
        comparison.difference.after_worse.won,
        comparison.difference.after_better.won,
    ) == (12, 1, 0)


def test_leftovers_are_told_by_the_last_capture():
    comparison = comparison_of("hands=8C 3D/JS; table=8D KH QH JH 9C; rules=most-spades:0", "3D", "8Cx8D")
    assert (comparison.score_items[0], comparison.difference.subject) == (
        ScoreItem.MOST_CARDS,
        DifferenceKind.LAST_CAPTURE,
    )
    assert comparison.counts == (2, 6)


def test_two_cards_laid_down_are_set_against_each_other():
    text = (
        "hands=KH 9H 2D/9C 4D 3H; stock=9D 9S 2C 3C 4C 6D 7D 8D; piles=KC KD KS/QC QD QS; rules=most-spades:0"
    )
    difference = comparison_of(text, "KH", "9H").difference
    assert (difference.after_worse.cards, difference.after_better.cards) == (
        Cards.parse("9H"),
        Cards.parse("KH"),
    )
    assert difference.after_worse.lost > difference.after_better.lost


def test_a_score_item_whose_odds_hardly_differ_is_not_told(monkeypatch):
    monkeypatch.setattr(
        DifferenceFinder,
        "of",
        lambda self, item: Difference(
            DifferenceKind.MAJORITY, OutcomeChances(0.3, 0.7), OutcomeChances(0.304, 0.696)
        ),
    )
    assert comparison_of("hands=TD 3H/TC 4H; table=TH KS", "TDxTH", "TD").difference is None


@pytest.mark.parametrize(("kept_safe", "lead"), [(0.31, ScoreItem.MOST_CARDS), (0.5, ScoreItem.ACES)])
def test_a_card_in_sight_leads_a_larger_score_item_only_if_its_odds_differ_plainly(kept_safe, lead):
    ace = Cards.parse("AC")
    fates = (OutcomeChances(won, 1 - won, ace, Role.KEPT) for won in (0.27, kept_safe))
    differences = {
        ScoreItem.ACES: Difference(DifferenceKind.CARDS, *fates),
        ScoreItem.MOST_CARDS: Difference(
            DifferenceKind.MAJORITY, OutcomeChances(0.6, 0.4), OutcomeChances(0.65, 0.35)
        ),
    }
    assert _named({ScoreItem.ACES: 0.06, ScoreItem.MOST_CARDS: 0.2}, differences, 0.3)[0] is lead


def test_weighing_puts_the_better_move_first():
    view = Position.parse("hands=TD 3H/TC 4H; table=TH KS").view(0)
    assert weigh(view, Move.parse("TD"), Move.parse("TDxTH")).better == Move.parse("TDxTH")


def test_an_illegal_move_is_not_compared():
    with pytest.raises(IllegalMove):
        comparison_of("hands=TD 3H/TC 4H; table=TH KS", "TDxTH", "3HxKS")
