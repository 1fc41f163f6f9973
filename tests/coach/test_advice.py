import random

from casino_desktop.coach.advice import hint, is_harmless, most_tempting, objection
from casino_desktop.coach.ideas.idea import Idea, Reply
from casino_desktop.coach.reasons import compare
from casino_desktop.coach.words.advice import warning_sentence
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.players import analysis
from casino_desktop.players.analysis import Estimate
from casino_desktop.players.search.thought import Thought
from tests.coach.positions import dealt, played_positions, reshuffled, short_positions
from tests.support.tiers import sizes

BEST, OTHER = Move.parse("KH"), Move.parse("5H")


def view_of(text):
    return Position.parse(text).view(0)


def passes(loss, rules="classic"):
    view = view_of(f"rules={rules}; hands=5H KH/9C 9D; table=4C")
    return is_harmless(view, [Estimate(BEST, 1, 0), Estimate(OTHER, 1 - loss, 0)], OTHER)


def test_a_small_loss_passes_the_tutor_at_once_unless_it_may_be_a_sweep():
    assert passes(0.5)
    assert not passes(2)
    assert not passes(0.5, "classic sweeps:on")


def test_a_move_that_was_not_estimated_needs_a_closer_look():
    assert not is_harmless(view_of("hands=5H KH/9C"), [Estimate(BEST, 1, 0)], OTHER)


def test_the_tutor_objects_to_a_sweep_from_a_smaller_cost():
    view = view_of("rules=sweeps:on; hands=5H KH/9C 9D; table=4C; piles=2C 3C 6C 7C 8C/")
    assert objection(view, OTHER).explanation.idea is Idea.LEAVE_NO_SWEEP
    assert objection(view, BEST) is None


def test_a_hint_is_set_against_the_biggest_capture():
    view = view_of("hands=2D 7C 9H/3C 3D 3H; table=7S 4C 5D KH")
    assert most_tempting(view, Move.parse("2D+7S=9")) == Move.parse("9Hx4C,5D")


def test_a_hint_is_not_set_against_taking_fewer_of_the_same_cards():
    view = view_of("hands=9H KC/3C 3D; table=9S 4C 5D")
    assert most_tempting(view, Move.parse("9Hx4C,5D,9S")) == Move.parse("KC")


def test_only_a_move_with_no_other_is_called_the_only_one():
    assert hint(view_of("hands=3H/TC; table=KS")).worse is None
    assert hint(view_of("hands=3H 3D/TC TH; table=KS")).worse is not None


def test_where_it_makes_no_difference_the_hint_takes_the_cards():
    comparison = hint(view_of("hands=TS/; table=TD 3S; last=0"))
    assert (comparison.better, comparison.gap) == (Move.parse("TSxTD"), 0)


@sizes("effort", 0.02, 1)
def test_advice_is_the_same_wherever_the_unseen_cards_lie(monkeypatch, effort):
    work = round(analysis.expert_work() * effort)
    monkeypatch.setattr(analysis, "expert_work", lambda: work)
    chance, compared = random.Random(1), 0
    for position in short_positions()[:9] + played_positions()[35::300]:
        if (other := reshuffled(position, chance)) and other != position:
            assert hint(other.view(other.turn)) == hint(position.view(position.turn))
            compared += 1
    assert compared >= 4


ACE = Move.parse("AH")


def test_with_open_hands_the_tutor_names_the_card_that_takes_an_ace():
    position = dealt("AH KD", "5C", "6D 9S", size=32)
    view = position.view(1)
    doubt = objection(view, ACE, position.hands)
    assert warning_sentence(view, doubt, ["Kari", "Ola"]) == "Then Kari can take it and 5♣ with 6♦."
    assert doubt.explanation.reply == Reply(0, Move.parse("6DxAH,5C"), is_known=True)


def test_with_open_hands_a_card_that_is_not_there_is_not_feared():
    position = dealt("AH 6C", "5C", "KD", "6D 6H 6S", size=8)
    view = position.view(1)
    assert hint(view, position.hands).better == Move.parse("AH+5C=6")
    reply = compare(view, Move.parse("AH+5C=6"), Move.parse("6C"), position.hands).explanation.reply
    assert reply is None


def test_the_search_deals_an_open_hand_its_own_cards_and_learns_nothing_of_a_closed_one():
    position = dealt("AH KD", "5C", "6D 9S/2C 3C", size=24)
    view, shown = position.view(2), (position.hands[0], NO_CARDS, position.hands[2])
    worlds, world, hands = Thought(view, 0, open_hands=shown).worlds(), view.state(), set()
    for _ in range(20):
        worlds.deal(world, True)
        assert Cards(world.hand(0)) == position.hands[0]
        assert not (Cards(world.hand(1)) | Cards.of(world.stock)) & position.hands[0]
        hands.add(world.hand(1))
    assert len(hands) > 10
