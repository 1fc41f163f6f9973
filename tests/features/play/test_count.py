import random

from casino_desktop.engine import Move, Position
from casino_desktop.features.play.count import count_lines
from tests.engine.generate import play_on, random_game


def shown(end):
    return {each.line.item: [" ".join(map(str, cards)) for cards in each.cards] for each in count_lines(end)}


def test_the_cards_shown_are_the_points_scored_under_any_rules():
    chance, items = random.Random(3), set()
    for _ in range(20):
        for end in play_on(random_game(chance), 110).finished_rounds:
            count = count_lines(end)
            items |= {each.line.item for each in count}
            for side, points in enumerate(end.points()):
                assert sum(each.line.points[side] for each in count) == points
                assert all(len(each.cards[side]) == each.line.counts[side] for each in count)
                assert all(None not in each.cards[side] for each in count)
    assert len(items) == 9


def test_the_leftovers_the_sweep_and_the_last_capture_show_their_own_cards():
    end = Position.parse("rules=classic sweeps:on last-capture:1; hands=9H 5D/5C AS; table=9C; piles=/TD")
    for move in "9Hx9C", "5C", "5Dx5C", "AS":
        end = end.play(Move.parse(move))
    assert shown(end) == {
        "most-cards": ["AS 5C 5D 9C 9H", "TD"],
        "most-spades": ["AS", ""],
        "big-casino": ["", "TD"],
        "ace": ["AS", ""],
        "last-capture": ["5D", ""],
        "sweeps": ["9H 5D", ""],
    }


def test_a_sweep_from_before_a_set_position_lies_face_down_and_carried_points_are_named():
    end = Position.parse("rules=finnish; hands=/; piles=3C 4C/5C; sweeps=1/0; carry=1/2")
    cards, spades, sweeps = count_lines(end)
    assert (cards.line.points, cards.carried, spades.carried) == ((2, 0), 1, 2)
    assert sweeps.cards == ((None,), ())
