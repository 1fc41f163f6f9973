from functools import cache
from itertools import islice

import pytest

from casino_desktop.coach.ideas.evidence import Evidence
from casino_desktop.coach.ideas.idea import Claim, Idea
from casino_desktop.coach.odds import table_after
from casino_desktop.coach.reasons import compare, weigh
from casino_desktop.coach.score_items import Race, shares
from casino_desktop.engine import IllegalMove, Move, Position
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.players.analysis import contrast, solve
from tests.coach.positions import NO_IDEA, compared_pairs, short_positions
from tests.support.tiers import sizes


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
def test_level_moves_are_not_compared(step):
    level = [comparison for _, comparison in compared_pairs(step) if not comparison.is_clear]
    assert level
    assert not any(comparison.is_explained or comparison.explanation.reply for comparison in level)


def test_an_idea_accounts_for_most_of_a_solved_gap():
    explained = 0
    for view, best, worst, _ in solved_pairs():
        if (comparison := compare(view, best, worst)).is_explained:
            evidence = Evidence(view, best, worst, contrast(view, best, worst, seed=0))
            assert evidence.share(comparison.explanation.claim) > 0.5
            assert evidence.share(Claim()) <= 0
            explained += 1
    assert explained > 5


def test_an_idea_that_is_true_but_makes_little_of_the_gap_is_passed_over():
    # The nine would take an ace as well, but that is there for it next turn, and big casino is not.
    comparison = comparison_of("hands=9H TH/TC KD; table=AS 8C TD; last=1", "THxTD", "9HxAS,8C")
    assert (comparison.gap, comparison.explanation.cards) == (10, Cards.parse("TD"))


def test_where_no_idea_fits_none_is_claimed():
    comparison = comparison_of(NO_IDEA, "QDxQC", "6S")
    assert (comparison.gap, comparison.is_explained) == (3, False)


def test_the_feared_reply_can_be_made_on_the_table_that_the_worse_move_leaves():
    feared = [(view, each) for view, each in compared_pairs(5) if each.explanation.reply]
    assert feared
    for view, comparison in feared:
        reply = comparison.explanation.reply
        assert view.side(reply.seat) != view.side(view.seat)
        assert reply.move.card in view.unseen
        assert reply.move.used <= table_after(view, comparison.worse).cards


@sizes("step", 5, 1)
def test_only_cards_in_sight_are_pointed_at_and_by_a_warning_none_that_is_kept(step):
    for view, comparison in compared_pairs(step):
        assert comparison.explanation.cards <= view.hand | view.table.cards
        assert comparison.warned_cards(view) <= comparison.worse.cards | view.table.cards


def test_points_that_both_moves_miss_are_no_reason():
    comparison = comparison_of("hands=5C JD/KC 9H; table=AS JS KH QH", "JDxJS", "JD")
    assert comparison.is_explained
    assert Card.parse("AS") not in comparison.explanation.cards


def test_a_race_that_is_won_already_is_no_reason():
    won = "AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 4C 4D 4H 5C 5D 5H 6C 6D 6H 7C 7D 7H 8C 8D 8H TD"
    text = f"hands=9H KD/9C 9D; table=9S QH; stock=5S 6S 7S 8S TC JC QC KC; piles={won}/3S 4S"
    position = Position.parse(text)
    found = contrast(position.view(0), Move.parse("9Hx9S"), Move.parse("9H"), seed=0, effort=0.05)
    assert shares(position.view(0), found)["most-cards"] == pytest.approx(0)
    assert comparison_of(text, "9Hx9S", "9H").explanation.race is not Race.CARDS


def test_in_misere_the_leftovers_are_counted():
    assert comparison_of("rules=goal:fewest; hands=/AS; table=AC 9D; turn=1; last=1", "AS", "ASxAC").gap == 0
    comparison = comparison_of("rules=goal:fewest; hands=/AS; table=AC 9D; turn=1; last=0", "AS", "ASxAC")
    assert (comparison.gap, comparison.explanation.idea) == (12, Idea.AVOID_POINTS)


def test_weighing_puts_the_better_move_first():
    view = Position.parse("hands=TD 3H/TC 4H; table=TH KS").view(0)
    assert weigh(view, Move.parse("TD"), Move.parse("TDxTH")).better == Move.parse("TDxTH")


def test_an_illegal_move_is_not_compared():
    with pytest.raises(IllegalMove):
        comparison_of("hands=TD 3H/TC 4H; table=TH KS", "TDxTH", "3HxKS")
