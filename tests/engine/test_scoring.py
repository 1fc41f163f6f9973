"""A round's points and the end of a game."""

import pytest

from casino_desktop.engine import Position
from casino_desktop.engine.scoring import points_won, score_lines
from tests.engine.examples import after, ended, points


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        ("3C 4C/5C", (3, 0)),
        ("3S/5C", (1, 0)),
        ("AC AD/5C 6C", (2, 0)),
        ("TD/5C", (2, 0)),
        ("2S/5S", (1, 0)),
        ("3S 4C/5S 6C", (0, 0)),
    ],
)
def test_what_scores_in_classic(piles, expected):
    assert points(f"hands=/; piles={piles}") == expected


def test_most_means_more_than_every_other_side():
    assert points("hands=//; piles=3C 4C/5C 6C/7C") == (0, 0, 0)
    assert points("hands=//; piles=3C/5C/7C 8C") == (0, 0, 3)


def test_the_last_to_capture_takes_the_leftovers():
    assert after("hands=/TD; table=AC; turn=1; piles=3C 3D/; last=0", "TD").points() == (6, 0)


def test_if_nobody_captured_nobody_takes_the_leftovers():
    assert after("hands=TD/; table=AC", "TD").points() == (0, 0)


def test_an_unfinished_round_has_no_points():
    with pytest.raises(ValueError, match="not over"):
        points("hands=2C/3C")


def test_point_values_add_up():
    assert points("rules=spade; hands=/; piles=2S/JS") == (2, 2)
    assert points("rules=spade last-capture:4 ace:5; hands=/; piles=AS/3C; last=1") == (6, 4)


def test_partners_score_together():
    assert points("rules=classic teams:on; hands=///; table=AC; piles=3C/4C; last=3") == (0, 4)


def test_the_score_pad_lists_what_scores_in_counting_order():
    finished = Position.parse("rules=norwegian; hands=/; piles=AC 2S 3C/TD; last=1; sweeps=0/2")
    assert [(line.item, line.points) for line in score_lines(finished)] == [
        ("most-cards", (1, 0)),
        ("most-spades", (2, 0)),
        ("big-casino", (0, 2)),
        ("little-casino", (1, 0)),
        ("ace", (1, 0)),
        ("last-capture", (0, 1)),
        ("sweeps", (0, 2)),
    ]


def test_the_race_leaves_out_the_leftovers_while_another_seat_has_a_card():
    view = Position.parse("hands=/KC; turn=1; table=AC; piles=3C 3D/; last=0").view(0)
    assert score_lines(view)[0].counts == (2, 0)


def test_a_tied_majority_is_carried_until_someone_wins_it():
    tied = "hands=/; piles=3S/4S; carry={}; rules=classic ties:{}"
    assert ended(tied.format("0/0", "nobody")).position.carry == (0, 0)
    assert ended(tied.format("3/0", "carry")).position.carry == (6, 1)
    game = ended("rules=classic ties:carry; hands=/; piles=3S 3C/4S; carry=6/1")
    assert (game.scores, game.position.carry) == ((9, 0), (0, 2))


@pytest.mark.parametrize(
    ("rules", "score", "piles", "winner"),
    [
        pytest.param("", "19/0", "AC/3C", None, id="short of the target"),
        pytest.param("", "20/0", "AC/3C", 0, id="at the target"),
        pytest.param("", "20/20", "AC/TD", 1, id="the highest of two"),
        pytest.param("", "20/20", "AC/AD", None, id="a shared highest plays on"),
        pytest.param("target:5", "0/4", "3C/AC", 1, id="another target"),
        pytest.param("finish:spades", "20/20", "AC/3S", 1, id="spades break a tie"),
        pytest.param("finish:spades", "20/20", "TD/3S", 0, id="spades break only a tie"),
        pytest.param("finish:spades", "20/20", "AS/2S", None, id="spades tie too"),
        pytest.param("finish:count-out", "18/20", "3C 4C 5C/TD AS", 0, id="cards count first"),
        pytest.param("finish:count-out", "20/20", "TD/3S", 1, id="spades before big casino"),
        pytest.param("finish:count-out", "19/20", "TD 3S 3C/2S AC AD", 0, id="big before little casino"),
        pytest.param("finish:count-out", "20/20", "AS AC/2S 3C", 1, id="little casino before aces"),
        pytest.param("finish:count-out", "20/20", "AC 3C/AD AH", 1, id="out together, the highest wins"),
        pytest.param("finish:count-out", "20/20", "AC/AD", None, id="out together and level"),
        pytest.param("goal:fewest", "20/9", "AC/3C", 1, id="misere: the lowest wins"),
        pytest.param("goal:fewest", "19/9", "AC/3C", None, id="misere: not before the target"),
    ],
)
def test_who_wins(rules, score, piles, winner):
    game = ended(f"rules=classic {rules}; hands=/; score={score}; piles={piles}")
    assert game.winner == winner
    assert game.position.is_over == (winner is not None)


def test_in_misere_a_shared_lowest_total_plays_on():
    assert ended("rules=classic goal:fewest; hands=//; score=21/4/4").winner is None


def test_sides_that_tied_at_the_target_are_out_before_the_next_count_begins():
    assert ended("rules=classic finish:count-out; hands=//; score=21/21/20; piles=/AC/3C 4C").winner == 1


def test_a_majority_is_won_only_when_nobody_can_catch_up():
    def won(piles):
        return points_won(
            Position.parse(f"rules=classic last-capture:1; hands=KC/KD; last=0; piles={piles}").view(0)
        )

    assert won("AC 3C 4C/5C") == (1, 0)
    assert won("AC 3C 4C 6C/5C") == (4, 0)
