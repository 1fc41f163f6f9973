import random
from dataclasses import replace
from itertools import cycle

import pytest

from casino_desktop.coach.differences import Difference, DifferenceKind, OutcomeChances, Role, role_of
from casino_desktop.coach.reasons import MoveComparison, compare
from casino_desktop.coach.score_items import ScoreItem
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.rules import PRESETS, Rules
from casino_desktop.features.practice.habit_words import habit_name, remedy
from casino_desktop.features.practice.habits import habit_of
from casino_desktop.features.practice.mistake_positions import grade_attempt, restore_position
from casino_desktop.features.practice.mistakes import Habit
from tests.features.practice.notebooks import ACE_AT_STAKE, blamed, played_out

PLAIN = "hands=AC 3H 4D 8S/9C 9D; table=AD 4H 7C; stock=KC KD"


def diagnosed(worse, better, stake, about, rules="classic", exact=False):
    """`about` is the card whose fate differs, or another subject."""
    view, moves = Position.parse(f"rules={rules}; {PLAIN}").view(0), (Move.parse(worse), Move.parse(better))
    if isinstance(about, DifferenceKind):
        difference = Difference(about, OutcomeChances(0.1, 0.8), OutcomeChances(0.2, 0.2))
    else:
        roles = (role_of(view, move, Card.parse(about)) for move in moves)
        difference = Difference(
            DifferenceKind.CARDS, *(OutcomeChances(0.5, 0.5, Cards.parse(about), role) for role in roles)
        )
    return habit_of(view, MoveComparison(moves[1], moves[0], 1.0, 0.0, exact, (stake,), difference))


@pytest.mark.parametrize(
    ("habit", "case"),
    [
        (Habit.EXPOSING_POINTS, ("AC", "3H", ScoreItem.ACES, "AC")),
        (Habit.STRANDING_POINTS, ("8S", "AC+7C=8", ScoreItem.ACES, "AC")),
        (Habit.LEAVING_POINTS, ("4Dx4H", "8SxAD,7C", ScoreItem.ACES, "AD")),
        (Habit.BUILDING_INTO_A_STEAL, ("AC+7C=8", "3H", ScoreItem.ACES, "AC")),
        (Habit.BUILDING_TOO_READILY, ("AC+7C=8", "4Dx4H", ScoreItem.MOST_CARDS, "4H")),
        (Habit.MISSING_BUILDS, ("3H", "4D+4H=8", ScoreItem.MOST_CARDS, "4H")),
        (Habit.TAKING_TOO_SOON, ("8SxAD,7C", "4D+4H=8", ScoreItem.MOST_CARDS, "4H")),
        (Habit.TAKING_TOO_LITTLE, ("3H", "4Dx4H", ScoreItem.MOST_CARDS, "4H")),
        (Habit.CARELESS_TRAILS, ("3H", "4D", ScoreItem.MOST_CARDS, "7C")),
        (Habit.OPENING_SWEEPS, ("8SxAD,7C", "3H", ScoreItem.SWEEPS, DifferenceKind.SWEEP)),
        (Habit.LOSING_THE_LAST_CAPTURE, ("4Dx4H", "3H", ScoreItem.MOST_CARDS, DifferenceKind.LAST_CAPTURE)),
        (Habit.NOT_COUNTING, ("3H", "4D", ScoreItem.MOST_CARDS, DifferenceKind.MAJORITY, "classic", True)),
        (Habit.COLLECTING_POINTS, ("8SxAD,7C", "3H", ScoreItem.ACES, "AD", "goal:fewest")),
        (Habit.COLLECTING_CARDS, ("4Dx4H", "3H", ScoreItem.MOST_CARDS, "4H", "goal:fewest")),
        (Habit.CAPTURING_LAST, ("4Dx4H", "3H", ScoreItem.ACES, DifferenceKind.LAST_CAPTURE, "goal:fewest")),
    ],
)
def test_each_habit_is_read_from_its_reason_and_has_its_words(habit, case):
    assert diagnosed(*case) is habit
    assert habit_name(habit)
    assert remedy(habit, Rules())


def test_the_searchs_own_reason_names_the_habit():
    view = Position.parse(ACE_AT_STAKE).view(0)
    assert habit_of(view, compare(view, Move.parse("5CxAD,4C"), Move.parse("KH"))) is Habit.LEAVING_POINTS


def test_no_advice_mentions_building_where_there_is_none():
    of_builds = {Habit.BUILDING_INTO_A_STEAL, Habit.BUILDING_TOO_READILY, Habit.MISSING_BUILDS}
    assert not [habit for habit in set(Habit) - of_builds if "build" in remedy(habit, Rules.parse("swedish"))]


@pytest.mark.parametrize(("rules", "seats"), [*zip(PRESETS, cycle([2, 3, 4])), ("teams:on", 4)])
def test_a_moment_comes_back_with_its_rules_its_dealer_and_its_history(rules, seats):
    game, chance = Game.new(rules, seats, seed=3, dealer=0), random.Random(1)
    while not game.rounds:
        game.play(chance.choice(list(game.position.legal_moves())))
    noted = blamed(game, 21, str(game.record.moves[0][21]))
    restored, position = restore_position(noted, noted.mistakes[0]), game.timeline[0][21]
    assert restored.view == position.view(position.turn)
    assert (restored.dealer, restored.can_be_counted) == (0, False)


def test_a_note_that_does_not_hold_together_gives_no_moment():
    noted = blamed(played_out(ACE_AT_STAKE, "KH"), 0, "5CxAD,4C")
    (mistake,) = noted.mistakes
    assert restore_position(noted, mistake)
    assert not restore_position(replace(noted, saved_game="?"), mistake)
    assert not restore_position(noted, replace(mistake, index=9))
    assert not restore_position(noted, replace(mistake, best=Move.parse("9S")))


@pytest.mark.parametrize(
    ("move", "passes"), [("5CxAD,4C", True), ("5HxAD,4C", True), ("KH", False), ("5C", False)]
)
def test_any_move_as_good_as_the_best_passes_and_the_last_deal_is_played_out(move, passes):
    noted = blamed(played_out(ACE_AT_STAKE, "KH"), 0, "5CxAD,4C")
    found = grade_attempt(restore_position(noted, noted.mistakes[0]), Move.parse(move))
    assert (found.passes, len(found.sequel)) == (passes, 5 * passes)
    assert found.comparison.score_items == (ScoreItem.ACES,)
    assert found.comparison.difference.after_better.role is Role.TAKEN
