import random
from dataclasses import replace
from itertools import cycle

import pytest

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.review import judge
from casino_desktop.engine import Game, Move
from casino_desktop.engine.presets import PRESETS
from casino_desktop.features.practice.habits import missed_idea
from casino_desktop.features.practice.mistake_positions import grade_attempt, noted_round, restore_position
from tests.features.practice.notebooks import ACE_AT_STAKE, blamed, played_out
from tests.support.clocks import START


def test_a_mistake_is_noted_with_the_idea_that_explains_it_unless_it_had_a_hint():
    game = played_out(ACE_AT_STAKE, "KH")
    positions = game.timeline[0]
    verdict = judge(positions[0].view(0), Move.parse("KH"))
    judged = JudgedRound(game.record.id, 0, game.record.seats, positions, {0: verdict})
    (mistake,) = noted_round(judged, 0, START).mistakes
    assert mistake.idea is verdict.comparison.explanation.idea is Idea.TAKE_POINTS
    assert missed_idea(replace(verdict.comparison, is_explained=False)) is None
    assert noted_round(replace(judged, hinted=frozenset({0})), 0, START).mistakes == ()


@pytest.mark.parametrize(
    ("rules", "seats"), [*zip(PRESETS, cycle([2, 4, 3])), ("teams:on", 4), ("khasino teams:on", 4)]
)
def test_a_moment_comes_back_with_its_rules_its_dealer_and_its_history(rules, seats):
    game, chance = Game.new(rules, seats, seed=3, dealer=0), random.Random(1)
    while not game.rounds:
        game.play(chance.choice(list(game.position.legal_moves())))
    index, move = next(each for each in list(enumerate(game.record.moves[0]))[17:] if not each[1].is_call)
    noted = blamed(game, index, str(move))
    restored, position = restore_position(noted, noted.mistakes[0]), game.timeline[0][index]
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
    assert found.comparison.explanation.idea is Idea.TAKE_POINTS


def test_a_call_is_not_noted():
    game = played_out("rules=khasino teams:on; hands=8H/2C/8D/3D; table=5S 3C", "8Hx3C,5S", "pass")
    assert blamed(game, 0, "8H").mistakes and not blamed(game, 1, "shiya").mistakes
