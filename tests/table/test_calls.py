import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.table.cues import sound_for
from casino_desktop.table.felt.calls import call_for, mood_of
from casino_desktop.table.frame import Frame

STEAL = "rules=khasino; hands=9H 2C/3D 4D; table=9C; piles=/3C 9D"
CALL = "rules=khasino teams:on; hands=2C/4D/8S/7H; call=0 5S 3C 8H"


def frame_after(start, move):
    position = Position.parse(start).play(Move.parse(move))
    return Frame.of(position, (Seat(),) * len(position.hands), 0, 0)


@pytest.mark.parametrize(
    ("start", "move", "call", "sound"),
    [
        ("hands=TD 3C/4D; table=2S 8C KD", "TDx2S,8C", "Big casino!", "capture"),
        ("hands=2S 3C/4D; table=2C KD", "2Sx2C", "Little casino!", "capture"),
        ("rules=classic big-casino:0; hands=TD 3C/4D; table=TC KD", "TDxTC", "", "capture"),
        ("rules=khasino; hands=TD 3C/4D; table=TC", "TDxTC", "Mummy!", "capture"),
        ("rules=khasino; hands=2S 3C/4D; table=2C", "2Sx2C", "Spy two!", "capture"),
        ("rules=diloti; hands=TD 3C/4D; table=TC KD", "TDxTC", "", "capture"),
        ("rules=diloti; hands=TD 3C/4D; table=TC", "TDxTC", "Xeri!", "sweep"),
        (STEAL, "9Hx9C,9D", "Stolen!", "steal"),
        (CALL, "shiya", "Shiya!", "shiya"),
        (CALL, "pass", "", ""),
    ],
)
def test_a_move_has_its_own_games_call_and_sound(qapp, start, move, call, sound):
    frame = frame_after(start, move)
    step = frame.view.steps[-1]
    assert (call_for(frame, step, hushed=False), sound_for(frame.view.rules, step)) == (call, sound)


def test_a_thief_is_pleased_and_the_piles_owner_sorry(qapp):
    frame = frame_after(STEAL, "9Hx9C,9D")
    assert [mood_of(frame, seat, active=True) for seat in (0, 1)] == ["pleased", "sorry"]


def test_a_partner_who_may_call_is_not_seen_to_think(qapp):
    frame = frame_after("rules=khasino teams:on; hands=8H 2C/4D/8S/7H; table=8C", "8Hx8C")
    assert mood_of(frame, 2, active=True) == "calm"
