import random
from dataclasses import replace
from functools import cache

import pytest

from benchmarks.rounds import played_round
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.luck_figures import Luck
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.review import Verdict, accuracy
from casino_desktop.engine import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.played_rounds import figures_of
from casino_desktop.features.review.story import Story

TABLES = [("classic", 2), ("laisto", 2), ("classic", 3), ("norwegian teams:on", 4)]


@cache
def positions_of(rules="classic", seats=2, seed=1):
    return played_round(rules, ["beginner"] * seats, seed)


def judged(costs, positions=None, hinted=(), luck=0.0, number=0):
    """`costs` is by the move's index, and negative for a gain."""
    positions, verdicts = positions or positions_of(), {}
    for index, step in enumerate(positions[-1].steps):
        cost, other = costs.get(index, 0), Move(step.move.card, value=99)
        verdict = Verdict(step.seat, step.move, other if cost > 0 else step.move, 0, max(cost, 0), 0.02)
        verdicts[index] = replace(verdict, tempting=other, gain=-cost) if cost < 0 else verdict
    others = len(positions[0].piles) - 1
    lucks = (Luck(luck, 16), *[Luck(-luck / others, 16)] * others)
    seats = (Seat(),) * len(positions[0].hands)
    return JudgedRound("", number, seats, positions, verdicts, lucks, hinted=frozenset(hinted))


def moves_of(seat, is_capture=False):
    """One in each deal that has any."""
    steps = enumerate(positions_of()[-1].steps)
    found = {at // 8: at for at, step in steps if step.seat == seat and step.move.is_capture == is_capture}
    return list(found.values())


def moments(round_, seat):
    return [moment.at for moment in Story([round_], seat).moments]


@pytest.mark.parametrize("seat", [0, 1])
def test_the_winner_is_told_two_good_moves_and_the_loser_one(seat):
    own = range(seat, 48, 8)
    round_ = judged(dict(zip(own, [1, -1, 9, -4, 5, -9], strict=False)))
    kept = (2, 3, 5) if positions_of()[-1].margin(seat) > 0 else (2, 4, 5)
    assert moments(round_, seat) == [own[place] for place in kept]


@pytest.mark.parametrize(
    ("costs", "kept"),
    [([-1, -4, -2, -3], [1, 2, 3]), ([1, 4, 2, 3], [1, 2, 3]), ([0.3, -0.3, 2], [2]), ([], [])],
)
def test_one_kind_fills_in_for_the_other_and_a_trifle_is_no_moment(costs, kept):
    own = moves_of(0)
    assert moments(judged(dict(zip(own, costs, strict=False))), 0) == [own[place] for place in kept]


def test_a_move_that_is_harder_to_see_comes_before_a_capture():
    quiet, capture = moves_of(0)[:3], moves_of(0, is_capture=True)[-1]
    assert moments(judged(dict.fromkeys(quiet, -2) | {capture: -3}), 0) == quiet


def test_a_deal_gives_one_moment_of_each_kind():
    assert moments(judged({0: 2, 2: 3, 4: -2, 6: -9}), 0) == [2, 6]


def test_a_mistake_that_the_coachs_longer_look_does_not_confirm_is_no_moment():
    round_ = judged({0: 2, 8: 2})
    for index, gap in ((0, 0.0), (8, 2.0)):
        verdict = round_.verdicts[index]
        round_.verdicts[index] = replace(
            verdict, comparison=MoveComparison(verdict.best, verdict.played, gap)
        )
    assert moments(round_, 0) == [8]


def test_nothing_is_told_before_it_is_known():
    round_ = judged({0: 2})
    del round_.verdicts[1]
    assert (moments(round_, 0), Story([round_], 1).moments, Story([round_], 0).luck) == ([0], None, None)


def test_a_hinted_move_is_no_moment_and_no_part_of_accuracy():
    round_ = judged({0: -5, 2: 4, 4: 1}, hinted={0, 2, 6, 8})
    assert (moments(round_, 0), accuracy(round_.marked(0))) == ([4], 95)
    assert figures_of(round_)[0][:3] == (1, 20, 19)


def test_following_nearly_every_hint_earns_no_accuracy():
    round_ = judged({}, hinted=range(2, 48, 2))
    assert (accuracy(round_.marked(0)), accuracy(round_.marked(1))) == (None, 100)
    assert figures_of(round_)[0][:3] == (0, 0, 0)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_whatever_is_measured_the_figures_agree(rules, seats):
    chance, leans = random.Random(22), set()
    for _ in range(60):
        rounds = []
        for number in range(chance.randint(1, 2)):
            costs = {at: chance.choice([0.05, 0.3, 0.6, 7, -2]) for at in chance.sample(range(48), 6)}
            positions = positions_of(rules, seats, chance.randrange(4))
            rounds.append(judged(costs, positions, luck=chance.gauss(0, 7), number=number))
        side = rounds[0].positions[0].side
        marks = [[each for round_ in rounds for each in round_.marked(seat)] for seat in range(seats)]
        stories = [Story(rounds, seat) for seat in range(seats)]
        for seat, story in enumerate(stories):
            own, others = (
                accuracy(
                    [each for at in range(seats) if (side(at) == side(seat)) is ours for each in marks[at]]
                )
                for ours in (True, False)
            )
            leans.add(story.luck)
            # A side that won had the luck or the better moves, unless it was close. So too the other way.
            if story.lead * (own - others) <= 0 and story.lead:
                assert story.luck * story.lead > 0 or (story.luck == 0 and abs(story.lead) < 5)
            assert (accuracy(marks[seat]) == 100) == all(each.is_good for each in marks[seat])
            assert any(each.verdict.is_mistake for each in story.moments) == any(
                each.is_mistake for each in marks[seat]
            )
        if len(rounds[0].positions[0].piles) == 2:
            assert [story.luck for story in stories] == [stories[0].luck, -stories[0].luck] * (seats // 2)
    assert leans == {-1, 0, 1}
