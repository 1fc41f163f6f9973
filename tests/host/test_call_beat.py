"""After a capture with partners, play waits one beat for shiya, and the beat tells nothing."""

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.engine.seats import Seat
from casino_desktop.host.commands import Denial, NoteHint, Play, Redo, Undo
from casino_desktop.host.computers import ThinkingComputers
from casino_desktop.host.snapshot import Arrival
from tests.host.tables import Table, seated

CAPTURE = Move.parse("8Hx8S")
BEAT = 3
MOMENT = 0.125


def before_capture(kinds="person casual person casual", partner="8D 4H"):
    """A game in which seat 0 can take an eight."""
    unused = "4D" if "8D" in partner else "8D"
    text = f"rules=khasino teams:on; hands=8H 2C/9C 3H/{partner}/9D {unused}; table=8S 6C"
    return Game.from_position(Position.parse(text), list(map(Seat.of, kinds.split())), seed=1)


def in_beat(*arguments, **options):
    table = Table(before_capture(*arguments, **options))
    assert table.ask(Play, 0, CAPTURE) is None
    return table


def history(table):
    return list(table.host.snapshot(0).view.history)


def assert_passes_after(table, seconds):
    table.clock.advance(seconds - MOMENT)
    assert history(table) == [CAPTURE]
    table.clock.advance(MOMENT)
    assert history(table) == [CAPTURE, PASS]


@pytest.mark.parametrize("partner", ["8D 4H", "4D 4H"])
@pytest.mark.parametrize("kind", ["person", "casual"])
def test_the_beat_is_the_same_whoever_the_partner_is_and_whatever_they_hold(kind, partner):
    table = in_beat(f"person casual {kind} casual", partner)
    table.host.delay_computer(10)
    if kind == "person":
        assert table.ask(Play, 2, PASS) is None
    elif table.computers.asked:
        table.computers.asked.pop().done(PASS)
    assert_passes_after(table, BEAT)
    snapshot = table.host.snapshot(0)
    assert (snapshot.arrival, snapshot.view.turn, snapshot.call_seconds) == (Arrival.MOVE, 1, 0)
    assert table.store.kept[-1].moves == [[CAPTURE, PASS]]


def test_only_a_partner_who_can_call_is_shown_anything_of_it():
    can, cannot = (in_beat("person person person person", hand) for hand in ("8D 4H", "4D 4H"))
    for seat in 0, 1:
        assert can.host.snapshot(seat) == cannot.host.snapshot(seat)
    assert [can.host.snapshot(seat).can_call for seat in range(4)] == [False, False, True, False]
    assert not cannot.host.snapshot(2).can_call
    assert not any(can.host.snapshot(seat).can_move for seat in range(4))


def test_a_call_ends_the_beat_at_once_and_no_pass_follows():
    table = in_beat()
    assert table.ask(Play, 0, SHIYA) is Denial.NOT_YOUR_TURN
    assert table.ask(Play, 2, SHIYA) is None
    assert [asked.view.seat for asked in table.computers.asked] == [1]
    table.clock.advance(10 * BEAT)
    assert history(table) == [CAPTURE, SHIYA]


def test_nothing_that_is_done_meanwhile_moves_the_end_of_the_beat():
    table = in_beat(partner="4D 4H")
    table.clock.advance(1)
    assert table.ask(Play, 2, SHIYA) is not None
    assert table.ask(NoteHint, 2) is None
    table.host.set_paused(False)
    table.host.set_tempo(1.8)
    table.host.set_stand_in(2, "casual")
    table.host.set_stand_in(2, "")
    table.host.reseat(2, Seat.of("person", "Åse"))
    assert table.host.snapshot(0).call_seconds == BEAT
    assert_passes_after(table, BEAT - 1)


@pytest.mark.parametrize(("tempo", "seconds"), [(0, 2), (0.5, 2), (1, 3), (1.75, 4.5)])
def test_the_pace_sets_its_length(tempo, seconds):
    table = Table(before_capture())
    table.host.set_tempo(tempo)
    table.ask(Play, 0, CAPTURE)
    assert table.host.snapshot(1).call_seconds == seconds
    assert_passes_after(table, seconds)


@pytest.mark.parametrize("stands_in", [False, True])
def test_a_computer_calls_half_way_through_however_long_the_table_lingers(stands_in):
    table = in_beat(f"person casual {'person' if stands_in else 'casual'} casual")
    if stands_in:
        table.host.set_stand_in(2, "casual")
    table.host.delay_computer(10)
    table.computers.asked.pop().done(SHIYA)
    table.clock.advance(BEAT / 2 - MOMENT)
    assert history(table) == [CAPTURE]
    table.clock.advance(MOMENT)
    assert history(table) == [CAPTURE, SHIYA]


def test_a_computer_that_is_still_thinking_does_not_stretch_the_beat():
    table = in_beat("person casual casual casual")
    assert [asked.view.seat for asked in table.computers.asked] == [2]
    assert_passes_after(table, BEAT)
    assert [asked.view.seat for asked in table.computers.asked] == [1]


def test_a_thinker_that_fails_still_answers_with_a_call_or_a_pass():
    class Failing:
        def ask(self, *call, done, failed):
            failed()

    answers, view = [], in_beat().host.snapshot(2).view
    ThinkingComputers(Failing(), lambda: None).choose("expert", view, answers.append)
    assert answers in ([PASS], [SHIYA])


def test_after_a_pause_the_whole_beat_is_left():
    table = in_beat()
    table.clock.advance(BEAT - MOMENT)
    table.host.set_paused(True)
    table.clock.advance(60)
    table.host.set_paused(False)
    assert_passes_after(table, BEAT)


def test_a_game_saved_in_the_beat_opens_in_it(tmp_path):
    first = in_beat()
    first.clock.advance(1)
    first.host.save_as(tmp_path / "beat.casino")
    table = Table(Game.load(tmp_path / "beat.casino"))
    assert table.host.snapshot(2).can_call
    assert_passes_after(table, BEAT)


@pytest.mark.parametrize("waited", [1, BEAT])
def test_undo_takes_back_the_capture_since_a_pass_is_nobodys_move(waited):
    table = in_beat()
    table.clock.advance(waited)
    made = history(table)
    assert table.ask(Undo, 2) is Denial.NOT_NOW
    assert table.ask(Undo, 0) is None
    table.clock.advance(60)
    assert history(table) == []
    assert table.ask(Redo, 0) is None
    assert history(table) == made
    table.clock.advance(BEAT)
    assert history(table) == [CAPTURE, PASS]


def test_undo_goes_past_the_passes_that_were_made_for_the_person():
    text = "rules=khasino teams:on; hands=2C 3C/9C 3H/8H 4H/9D 4D; table=8S"
    table = Table(Game.from_position(Position.parse(text), list(map(Seat.of, ["person"] + ["casual"] * 3))))
    table.ask(Play, 0, Move.parse("2C"))
    for move in Move.parse("9C"), CAPTURE:
        table.computers.asked.pop().done(move)
    table.clock.advance(BEAT)
    assert history(table)[-1] == PASS
    assert table.ask(Undo, 0) is None
    assert history(table) == []


def test_a_shiya_that_is_taken_back_can_be_made_again_or_left():
    table = in_beat()
    table.ask(Play, 2, SHIYA)
    assert table.ask(Undo, 0) is Denial.NOT_NOW
    assert table.ask(Undo, 2) is None
    assert table.host.snapshot(2).can_call
    assert table.host.snapshot(2).can_redo
    assert_passes_after(table, BEAT)
    assert not table.host.snapshot(2).can_redo


@pytest.mark.parametrize("call", [PASS, SHIYA])
def test_where_only_computers_play_a_step_back_takes_the_call_with_its_capture(call):
    table = Table(before_capture("casual casual casual casual"))
    for move in CAPTURE, call:
        table.computers.asked.pop().done(move)
    table.clock.advance(BEAT)
    assert history(table) == [CAPTURE, call]
    assert table.ask(Undo) is None
    assert history(table) == []


def test_a_transcript_made_in_the_beat_has_the_call_and_no_hidden_hand():
    table = in_beat("person casual casual casual")
    transcripts = [table.host.transcript() for _ in range(40)]
    assert {each.rounds[-1][-1].call for each in transcripts} == {table.game.position.call}
    assert {each.rounds[-1][-1].is_legal(SHIYA) for each in transcripts} == {True, False}


@pytest.mark.parametrize(
    ("rules", "seats", "deals"),
    [
        ("khasino", 2, 2),
        ("south-african", 3, 1),
        ("khasino teams:on", 4, 1),
        ("diloti", 2, 4),
        ("dominican", 3, 4),
    ],
)
def test_a_round_of_each_game_is_played_to_its_score(rules, seats, deals):
    table = Table(seated("person", *["casual"] * (seats - 1), rules=rules))
    while not table.host.snapshot(0).rounds:
        table.play(1)
    (finished,) = table.host.snapshot(0).rounds
    parsed = finished.end.rules
    assert len(finished.deals) == deals
    assert {len(hand) for deal in finished.deals for hand in deal} == {parsed.hand_size(seats)}
    assert any(step.move.is_call for step in finished.end.steps) == ("teams" in rules)
