import random

from casino_desktop.engine import Move, Position
from casino_desktop.features.play.count import count_lines, count_notes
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
                assert all(
                    len(each.cards[side]) == each.line.counts[side]
                    for each in count
                    if each.line.item != "blank"
                )
                assert all(None not in each.cards[side] for each in count)
    assert len(items) >= 9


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


NAMES = ["Ann", "Bo"]


def ended(text):
    return Position.parse(text).play(Move.parse("9Hx9C"))


def points(end):
    return {each.line.item: each.line.points for each in count_lines(end)}


def test_a_chosen_card_and_a_xeri_are_lines_like_any_other():
    end = ended("rules=diloti; hands=9H/; table=9C; piles=2C/AC 2S")
    assert points(end) == {"most-cards": (4, 0), "ace": (0, 1), "2C": (1, 0), "sweeps": (10, 0)}
    assert (shown(end)["2C"], shown(end)["sweeps"]) == (["2C", ""], ["9H", ""])
    assert count_notes(end, NAMES) == []


def test_five_spades_is_a_race_that_both_can_win_and_never_a_tie():
    end = ended("rules=south-african; hands=9H/; table=9C; piles=AS 2S 3S 4S 5S/6S 7S 8S 9S TS")
    cards, spades, *_ = count_lines(end)
    assert (spades.line.points, spades.needed, spades.is_tie) == ((1, 1), 5, False)
    assert (cards.shows_backs, spades.shows_backs) == (True, False)


def test_three_at_khasino_count_no_race():
    assert points(ended("rules=khasino; hands=9H//; table=9C; piles=TD/3S 4S 5S 6S/AH")) == {
        "big-casino": (2, 0, 0),
        "ace": (0, 0, 1),
    }


def test_a_blank_side_gives_up_what_it_had_counted_and_is_told_why():
    end = ended("rules=khasino; hands=9H/; table=9C; piles=AC AD AH AS 2S TD/3C 4C 5C 6C 7C 8C 7S 8S 9S")
    assert list(points(end).items())[-1] == ("blank", (4, -4))
    assert count_notes(end, NAMES) == ["Bo ended with no point card, and so lost the round 11–0."]


def test_a_majority_that_its_winner_cannot_score_is_no_tie():
    end = ended("rules=dominican; hands=9H/; table=9C 3D; piles=AC/TD; score=19/3")
    cards = count_lines(end)[0]
    assert (cards.line.points, cards.is_tie) == ((0, 0), False)
    assert count_notes(end, NAMES) == ["Ann could score only big casino."]
