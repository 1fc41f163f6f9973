import pytest

from casino_desktop.engine import Game, savefile
from casino_desktop.engine.seats import Seat
from tests.engine.generate import play_on
from tests.host.tables import Table

FAMILY = (
    Seat.of("person", "Bestemor", "emblem", "first"),
    Seat.of("casual"),
    Seat.of("person", "Ida", person="a1"),
)


def test_a_head_start_counts_from_the_first_round_and_holds_for_a_rematch():
    game = play_on(Game.new(seed=1, head_start=(0, 5)), 48)
    assert game.scores == (game.rounds[0][0], game.rounds[0][1] + 5)
    assert game.rematch().scores == (0, 5)


def test_where_points_are_avoided_a_head_start_is_laid_on_the_others():
    assert Game.new("classic goal:fewest", 3, head_start=(0, 5, 2)).scores == (5, 0, 3)


@pytest.mark.parametrize("head_start", [(21, 0), (-1, 0), (1,), (1, 2, 3)])
def test_a_head_start_that_cannot_be_is_refused(head_start):
    with pytest.raises(ValueError, match="head start"):
        Game.new(head_start=head_start)


def test_people_a_head_start_and_open_hands_are_saved():
    record = Game.new(seats=FAMILY, head_start=(0, 0, 7), open_hands=True).record
    text = savefile.write(record)
    assert savefile.parse(text) == record


@pytest.mark.parametrize("is_open", [False, True])
def test_open_hands_show_the_people_to_each_other_and_nothing_to_a_computer(is_open):
    game = Game.new(seats=FAMILY, seed=1, open_hands=is_open)
    host = Table(game).host
    assert [bool(hand) for hand in host.snapshot(0).open_hands] == [True, False, is_open]
    assert game.position.hands[0] <= game.position.view(1).unseen
