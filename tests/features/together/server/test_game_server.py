"""Play at a table with guests: commands, votes, stand-ins, hints and phrases."""

import pytest

from casino_desktop.engine import Game, Position, savefile
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.server.game_server import (
    UNATTENDED_SCORE_SECONDS,
    UNDO_SECONDS,
)
from casino_desktop.features.together.server.phrases import PHRASE_SECONDS
from casino_desktop.features.together.server.saved_tables import SavedTables
from casino_desktop.features.together.server.table_server import HostedTable
from casino_desktop.host.commands import Denial, Play, Undo
from casino_desktop.host.snapshot import Phase
from casino_desktop.household.game_saver import GameSaver
from casino_desktop.household.library import GameLibrary
from tests.features.together.server.linked import Room, reasons, types
from tests.host.tables import seated, some_move

LAST_CARDS = "hands=AC/2D; table=AD"


def full(game, **options):
    room = Room(game, **options)
    return room, *(room.guest() for _ in room.game_server.saved_table.guest_seats)


def people(count=2, **options):
    return full(seated(*["person"] * count), **options)


def at_the_score(position=LAST_CARDS, **options):
    room, first, second = full(Game.from_position(Position.parse(position), seed=5), **options)
    first.move()
    second.move()
    return room, first, second


def test_a_move_is_shown_to_all_once_and_a_doubled_one_changes_nothing():
    room, first, second = people()
    move = {"revision": first.state["revision"], "move": first.state["hand"][0]}
    assert types(first.send("move", **move)) == ["state"]
    assert second.state["revision"] == move["revision"] + 1
    heard = len(second.messages)
    assert reasons(first.send("move", **move)) == ["stale"]
    assert (room.game.move_count, len(second.messages)) == (1, heard)


def test_what_is_refused_has_a_reason_and_a_text_and_changes_nothing():
    room, first, second = people()
    card, before = first.state["hand"][0], first.state
    answers = [
        *second.command("move", move=second.state["hand"][0]),
        *second.command("move", move=card, seat=0),
        *first.command("move", move=second.state["hand"][0]),
        *first.command("move", move=card, revision=1),
        *first.command("ready"),
        *first.command("move", move="nonsense"),
        *first.command("move", move=card, revision=False),
        *first.send("move", move=card),
    ]
    assert reasons(answers) == [*["not-your-turn"] * 2, "illegal", "stale", "not-now", *["bad-message"] * 3]
    assert all(answer["text"] for answer in answers)
    assert (room.game.move_count, first.state) == (0, before)


def test_the_next_round_waits_for_all_and_the_revision_stays_until_then():
    room, first, second = at_the_score()
    score = first.state
    assert (score["phase"], score["scores"]) == ("score", list(room.game.scores))
    assert (types(first.command("ready")), first.command("ready")) == (["state"], [])
    second.leave()
    assert (first.state["revision"], first.state["seats"][1]["presence"]) == (score["revision"], "away")
    room.guest(token=second.token).command("ready")
    assert (first.state["phase"], first.state["revision"]) == ("play", score["revision"] + 1)
    assert reasons(first.command("ready", revision=score["revision"])) == ["stale"]


def test_a_restart_shows_the_score_again_only_if_the_next_round_was_not_dealt():
    room, first, second = at_the_score()

    def restarted():
        saved_table = room.saved_tables.of(room.game.record.id)
        return Room(Game(room.game.record), saved_table=saved_table).game_server.snapshot(0).phase

    assert restarted() is Phase.SCORE
    first.command("ready")
    second.command("ready")
    assert restarted() is Phase.PLAY


def test_an_undo_needs_every_other_persons_yes():
    room, first, second, third = people(3)
    before = first.state
    first.move()
    assert reasons(second.command("undo")) == ["not-now"]
    first.command("undo")
    for guest in first, second, second:
        guest.command("undo-answer", yes=True)
    assert (room.game.move_count, third.state["undo_asker"], third.state["undo_awaits"]) == (1, 0, [2])
    third.command("undo-answer", yes=True)
    assert (first.state["hand"], first.state["revision"]) == (before["hand"], before["revision"] + 2)
    assert reasons(first.messages) == []


@pytest.mark.parametrize("answer", ["no", "silence", "absence", "a move"])
def test_anything_but_yes_declines_an_undo_and_it_is_not_asked_twice(answer):
    room, first, second = people()
    first.move()
    first.command("undo")
    {
        "no": lambda: second.command("undo-answer", yes=False),
        "silence": lambda: room.wait(UNDO_SECONDS),
        "absence": lambda: (second.leave(), room.wait(UNDO_SECONDS)),
        "a move": second.move,
    }[answer]()
    first.command("undo")
    assert reasons(first.messages) == ["undo-declined", "not-now"]
    assert room.game.move_count >= 1 and first.state["undo_asker"] is None


def test_computers_wait_while_the_people_vote():
    room, first, second = full(seated("person", "casual", "person"))
    first.move()
    first.command("undo")
    assert room.computers.asked == []
    second.command("undo-answer", yes=False)
    assert len(room.computers.asked) == 1


def test_the_undo_request_of_a_guest_who_is_removed_goes_with_them():
    room, first, second = people()
    first.move()
    first.command("undo")
    room.game_server.remove(0)
    second.command("undo-answer", yes=True)
    assert room.game.move_count == 1


def test_the_people_at_the_hosts_screen_answer_as_one_and_hear_of_a_no():
    room, guest = full(seated(*["person"] * 3), guests=[0])
    table, refused = HostedTable(room.game_server), []
    table.on_refused = refused.append
    guest.move()
    guest.command("undo")
    table.answer_undo(True)
    assert guest.state["turn"] == 0
    guest.move()
    table.submit(Play(1, 3, some_move(table.snapshot(1).view)))
    table.submit(Undo(1, 4))
    assert guest.state["undo_awaits"] == [0]
    guest.command("undo-answer", yes=False)
    assert refused == ["undo-declined"]


def test_a_screen_where_nobody_plays_has_no_hand_and_no_move():
    room, *_ = people()
    table = HostedTable(room.game_server)
    assert not table.snapshot(0).view.hand and not any(table.snapshot(0).open_hands)
    assert table.submit(Play(0, 0, some_move(room.game_server.snapshot(0).view))) is Denial.NO_SEAT


@pytest.mark.parametrize("way_back", ["the host", "returning", "moving"])
def test_a_computer_stands_in_until_the_seat_is_taken_back(way_back):
    room, first, second = people()
    room.game_server.hand_over(0)
    room.computers.answer()
    second.move()
    assert (second.state["seats"][0]["presence"], len(room.computers.asked)) == ("stand-in", 1)
    {
        "the host": lambda: room.game_server.hand_over(0, ""),
        "returning": lambda: room.guest(token=first.token),
        "moving": first.move,
    }[way_back]()
    assert (second.state["seats"][0]["presence"], room.computers.asked) == ("connected", [])


def test_nobody_waits_for_a_stand_in_to_be_ready():
    room, first, _ = at_the_score()
    first.command("ready")
    room.game_server.hand_over(1)
    assert first.state["phase"] == "play"


@pytest.mark.parametrize(("one_returns", "phase"), [(False, "play"), (True, "score")])
def test_a_score_that_only_stand_ins_see_passes_by_itself(one_returns, phase):
    room, first, _ = at_the_score()
    room.game_server.hand_over(0)
    room.game_server.hand_over(1)
    if one_returns:
        first.join()
    room.wait(UNATTENDED_SCORE_SECONDS)
    assert first.state["phase"] == phase


@pytest.mark.parametrize(("client", "moves_at_once"), [("", 1), ("my bot", 1), ("phone", 0), ("app", 0)])
def test_computers_take_their_time_only_for_those_who_watch(client, moves_at_once):
    room = Room(seated("casual", "person"), beat_seconds=1)
    room.guest(client=client)
    room.computers.answer()
    assert room.game.move_count == moves_at_once
    room.wait(2)
    assert room.game.move_count == 1


def test_hints_are_the_tables_choice_and_are_worked_out_once():
    room, first, second = full(Game.from_position(Position.parse(LAST_CARDS)))
    assert reasons(second.command("hint")) == ["not-your-turn"]
    first.command("hint")
    room.coach.answer()
    assert first.last("hint")["move"] == "ACxAD" and room.game.record.aids == {(0, "hint")}
    assert (types(first.command("hint")), room.coach.asked) == (["hint"], [])
    room.game_server.allow_hints(False)
    assert reasons(first.command("hint")) == ["no-hints"] and second.last("hint") is None


def test_only_ready_phrases_are_said_and_not_too_often():
    room, first, second = people()
    assert reasons(first.send("say", phrase="<b>")) == ["bad-message"]
    answers = [first.send("say", phrase=phrase) for phrase in ("hello", "hello", "oh-no", "thanks")]
    assert list(map(reasons, answers)) == [[], [], [], ["too-soon"]]
    assert second.last("said") == {"type": "said", "seat": 0, "phrase": "hello", "text": "Hello!"}
    room.wait(PHRASE_SECONDS)
    assert second.last("said")["phrase"] == "oh-no"
    room.wait(PHRASE_SECONDS)
    assert types(second.messages).count("said") == 2
    assert types(first.send("say", phrase="thanks")) == ["said"]


def test_a_move_that_cannot_be_saved_is_not_shown_until_it_is(home, store, clock, disk):
    saver = GameSaver(library := GameLibrary(store, clock), store, clock)
    room, first, second = people(
        clock=clock, store=saver, saved_tables=SavedTables(store), waits_for_disk=True
    )
    before, disk.full = second.state, True
    assert (first.move(), reasons(first.move())) == ([], ["not-saved"])
    room.wait(10)
    assert room.guest(token=second.token).state == before
    disk.full = False
    room.wait(4)
    assert first.state["turn"] == Game.load(home / "autosave.casino").move_count == 1
    saver.close()
    library.close()


def test_the_finished_game_travels_without_its_seed_or_an_unplayed_deck_or_the_hosts_people():
    start = Position.parse(f"{LAST_CARDS}; score=20/0")
    game = Game.from_position(start, [Seat.of("person", "Liv", person="liv"), Seat()], seed=987654321)
    game.record.decks[1] = seated("person", "person").record.decks[0]  # as an undo leaves it
    room = Room(game, guests=[1])
    guest = room.guest(client="app")
    room.game_server.submit(Play(0, 0, some_move(start.view(0))))
    assert guest.last("record") is None
    guest.move()
    record = savefile.parse(guest.last("record")["game"])
    assert (record.seed, record.decks, record.seats[0].person) == (0, {}, "")
    assert Game(record).scores == game.scores and guest.state["phase"] == "over"


def test_a_rematch_has_a_fresh_seed_and_shares_its_saved_table():
    room, first, second = at_the_score(f"{LAST_CARDS}; score=20/0")
    first.command("rematch")
    assert first.state["phase"] == "over"
    second.command("rematch")
    assert first.state["phase"] == "play" and room.store.kept[-1].seed > 2**90
    room.game_server.remove(1)
    assert (
        room.saved_tables.of(room.game.record.id)
        == room.saved_tables.of(room.game_server.host.game_id)
        == room.game_server.saved_table
    )
