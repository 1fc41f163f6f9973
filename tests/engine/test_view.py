"""A view holds what one seat may know, and no more."""

import pickle
import random
from dataclasses import replace

import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import Cards
from tests.engine.examples import after
from tests.engine.generate import play_on, random_game


def test_a_view_shows_the_hand_the_table_the_moves_and_the_unseen_as_one_set():
    view = after("hands=2C 9H/3C KD; table=7S; stock=QS AD", "2C+7S=9").view(1)
    assert (view.seat, str(view.hand), str(view.table)) == (1, "3C KD", "[9@0 2C 7S]")
    assert (str(view.unseen), view.history) == ("AD 9H QS", (Move.parse("2C+7S=9"),))


def test_moving_the_unseen_cards_about_changes_not_one_byte_of_a_view():
    chance = random.Random(1)
    for _ in range(30):
        position = play_on(random_game(chance), chance.randrange(40)).position
        seat = chance.randrange(len(position.hands))
        unseen = list(position.view(seat).unseen)
        chance.shuffle(unseen)
        hands = tuple(
            hand if other == seat else Cards.of([unseen.pop() for _ in hand])
            for other, hand in enumerate(position.hands)
        )
        swapped = replace(position, hands=hands, stock=tuple(unseen))
        assert swapped != position
        assert pickle.dumps(swapped.view(seat)) == pickle.dumps(position.view(seat))


def test_a_seat_that_is_not_to_move_has_no_moves():
    view = Position.parse("hands=2C/3C").view(1)
    assert list(view.legal_moves()) == []
    assert not view.is_legal(Move.parse("2C"))
    assert not view.is_legal(Move.parse("3C"))


@pytest.mark.parametrize("seat", [-1, 2])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(ValueError, match="no seat"):
        Position.parse("hands=2C/3C").view(seat)


def test_history_is_no_part_of_a_positions_text_or_equality():
    played = after("hands=2C 4C/3C", "2C")
    parsed = Position.parse(str(played))
    assert (parsed, hash(parsed)) == (played, hash(played))
    assert (len(played.view(0).history), parsed.view(0).history) == (1, ())
