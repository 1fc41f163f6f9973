from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest

from casino_desktop.coach.odds import steal_chance
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import Cards
from tests.coach.positions import can_take, is_possible, played_positions, short_positions


def chance_for_first_build(position, seat=0):
    return steal_chance(position.view(seat), position.table.builds[0])


def every_deal(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in map(Cards.of, combinations(cards, sizes[0])):
        for others in every_deal(cards - hand, sizes[1:]):
            yield hand, *others


def counted_chance(position, seat, build):
    """Deals the unseen cards in every way, and keeps the deals in which the round could have been played."""
    view = position.view(seat)
    takers = Cards.of(card for card in view.unseen | view.hand if can_take(position, card, build.cards))
    sizes = [0 if other == seat else size for other, size in enumerate(view.hand_sizes)]
    possible = stolen = 0
    for dealt in every_deal(view.unseen, sizes):
        hands = (*dealt[:seat], view.hand, *dealt[seat + 1 :])
        if was_always_possible(replace(position, hands=hands)):
            possible += 1
            stolen += any(
                hand & takers for s, hand in enumerate(hands) if view.side(s) != view.side(build.owner)
            )
    return Fraction(stolen, possible)


def was_always_possible(position):
    for step in reversed(position.steps):
        if not is_possible(position):
            return False
        hands = list(position.hands)
        hands[step.seat] |= Cards.of([step.move.card])
        position = replace(position, hands=tuple(hands), table=step.table)
    return is_possible(position)


def is_small(position, seat):
    return len(position.view(seat).unseen) <= (10 if len(position.hands) == 2 else 7)


def test_one_nine_among_eight_cards_is_in_a_hand_of_two_a_quarter_of_the_time():
    position = Position.parse("hands=9H/2C 3C; table=[9@0 4C 5D]; stock=9S 6C 7C 8C JC QC")
    assert chance_for_first_build(position) == Fraction(1, 4)


def test_a_partners_hand_is_no_threat():
    position = Position.parse("rules=classic teams:on; hands=9H/2C/9S/3C; table=[9@0 4C 5D]")
    assert chance_for_first_build(position) == Fraction(2, 3)


def test_a_card_that_a_taken_build_gave_away_is_remembered():
    position = Position.parse("hands=9H 9D/9S 2C; table=[9@0 4C 5D] [9@1 3C 6D]; stock=6C 7C 8C JC QC")
    assert chance_for_first_build(position.play(Move.parse("9Hx3C,6D"))) == 1


def test_an_opponents_build_is_stolen_if_the_viewer_holds_the_card():
    assert chance_for_first_build(Position.parse("hands=9H/9S; table=[9@1 4C 5D]; stock=9C 2C")) == 1
    assert chance_for_first_build(Position.parse("hands=8H/9S; table=[9@1 4C 5D]; stock=9C 2C")) == 0


def test_chances_equal_a_count_of_every_deal():
    uncertain = 0
    for position in short_positions() + played_positions():
        seat = position.turn
        for build in position.table.builds if is_small(position, seat) else ():
            chance = steal_chance(position.view(seat), build)
            assert chance == counted_chance(position, seat, build), (position, build)
            uncertain += 0 < chance < 1
    assert uncertain > 30


def test_the_five_of_spades_can_steal_any_build_and_another_five_cannot():
    text = "rules=danish; hands=9H/2C; table=[9@0 4C 5D]; stock={} 6C 7C"
    assert chance_for_first_build(Position.parse(text.format("5S 5C"))) == Fraction(1, 5)
    assert chance_for_first_build(Position.parse(text.format("5H 5C"))) == 0


@pytest.mark.parametrize(
    "text",
    [
        "hands=9H/5C 2C; table=[9@0 4C 5D] [5@1 2D 3D]; stock=5S 5H 6C",
        "hands=TD/TC 3C/2S 2C; table=[16@0 7C 9C] [10@1 4C 6C] [15@2 7D 8D] [2@2 AC AD]; stock=2D 5S",
        "hands=2C/2S 3C/4H; table=[2@0 AC AD] [15@1 7D 8D]; stock=2D 6H",
        "hands=2H/2C 3C/2S 4H; table=[2@0 AC AD] [2@1 AH AS] [15@2 7D 8D]; stock=2D 6H",
    ],
)
def test_a_promised_rank_may_hold_one_card_that_differs_from_the_others(text):
    position = Position.parse(f"rules=danish; {text}")
    for build in position.table.builds:
        assert steal_chance(position.view(0), build) == counted_chance(position, 0, build)
