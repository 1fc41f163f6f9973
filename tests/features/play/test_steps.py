from casino_desktop.engine import Move, Position
from casino_desktop.features.play.steps import cards_played, kept_captures, move_number

START = Position.parse("rules=khasino teams:on; hands=8H 2C/4D 3D/8S 6D/7H 7C; table=5S 3C 4C")


def after(*moves):
    position = START
    for move in moves:
        position = position.play(Move.parse(move))
    return position


def test_a_capture_is_kept_only_once_the_partner_has_passed():
    assert kept_captures(after("8Hx5S,3C")) == kept_captures(after("8Hx5S,3C", "shiya")) == []
    assert [str(step.move) for step in kept_captures(after("8Hx5S,3C", "pass"))] == ["8Hx3C,5S"]


def test_shiya_is_a_move_and_a_pass_is_none_and_neither_plays_a_card():
    passed, called = (after("8Hx5S,3C", call, "3D").steps for call in ("pass", "shiya"))
    assert (move_number(passed, 2), move_number(called, 2)) == (2, 3)
    assert cards_played(passed) == cards_played(called) == 2
