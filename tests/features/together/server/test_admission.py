"""Who gets a seat."""

import re

import pytest

from casino_desktop.engine import savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_table import ConnectionState
from casino_desktop.features.together.server.admission import (
    FREE_TRIES,
    JOIN_SECONDS,
    KNOCK_SECONDS,
    MAX_KNOCKS,
    MAX_QUEUED,
)
from casino_desktop.features.together.server.saved_tables import GuestSeat
from tests.features.together.server.linked import Room, reasons, types
from tests.host.tables import seated


@pytest.fixture
def room():
    return Room(seated("person", "casual", "person"), takes_knocks=True)


def presence(guest):
    return [seat["presence"] for seat in guest.state["seats"]]


def test_guests_get_free_seats_in_order_and_play_starts_with_the_last(room):
    first, second = room.stranger(), room.stranger()
    assert types(first.join("Åse")) == ["welcome", "state"]
    lobby = first.state
    assert (first.seat, lobby["phase"], lobby["hand"], lobby["table"]) == (0, "lobby", [], "")
    assert reasons(first.move()) == ["not-now"]
    assert types(second.join("Ola")) == ["welcome", "state"]
    assert types(first.messages) == ["welcome", "state", "refused", "state"]
    assert (second.seat, first.state["phase"], first.state["revision"]) == (2, "play", lobby["revision"])
    assert reasons(room.stranger().join()) == ["full"]
    secrets = {room.game_server.saved_table.key, first.token, second.token}
    assert len(secrets) == 3 and all(re.fullmatch("[0-9a-f]{32}", secret) for secret in secrets)


def test_a_token_alone_takes_the_seat_from_its_older_connection(room):
    old, other = room.guest("Åse"), room.guest("Ola")
    heard = len(other.messages)
    new = room.guest(key="", token=old.token)
    assert (new.seat, new.token, new.state) == (0, old.token, old.state)
    assert (reasons(old.messages), old.line.is_open, len(other.messages)) == (["replaced"], False, heard)


def test_an_unknown_token_is_refused_even_with_the_key_or_a_seat(room):
    assert reasons(room.stranger().join(token="0" * 32)) == ["unknown-token"]
    guest = room.guest()
    assert reasons(guest.join(token="0" * 32)) == ["unknown-token"]
    assert presence(guest) == ["connected", "computer", "free"]


def test_a_connection_holds_one_seat_at_a_time(room):
    first, second = room.guest(), room.guest()
    first.join(token=second.token)
    assert presence(first) == ["away", "computer", "connected"]


@pytest.mark.parametrize("own", ["mine", 7, "x" * 1000])
def test_a_repeated_id_gets_the_same_seat_but_not_without_the_key(room, own):
    first = room.guest(id=own)
    assert reasons(room.stranger().join(id=own, key="wrong")) == ["wrong-key"]
    again = room.guest(id=own)
    assert (again.seat, again.token) == (0, first.token)
    assert room.guest(id=f"{own}2").seat == 2


def test_a_doubled_join_gets_the_same_answer_and_writes_nothing(room, monkeypatch):
    guest = room.stranger()
    answer = guest.join("Åse")
    monkeypatch.setattr(room.saved_tables, "save", None)
    assert guest.join("Åse") == answer


def test_a_join_that_comes_late_does_not_make_its_own_sender_give_up(room):
    table, slow = room.app(), room.connect()
    table.attach(slow.guest_end)
    late = slow.to_host.popleft()
    room.reconnect(table)
    slow.to_host.append(late)
    room.settle()
    assert table.connection_state is ConnectionState.LOST
    room.reconnect(table)
    assert table.connection_state is ConnectionState.SEATED


@pytest.mark.parametrize("protocol", [None, 2, "1", True, 1.0])
def test_another_protocol_is_refused(room, protocol):
    assert reasons(room.stranger().join(protocol=protocol)) == ["protocol"]


def test_unknown_types_and_fields_are_ignored(room):
    guest = room.stranger()
    assert guest.send("dance") == []
    assert types(guest.join(colour="red", client={"name": "bot"}, language=7)) == ["welcome", "state"]
    assert guest.send("dance", revision="x") == []
    assert types(guest.join(name=None, token=None, **{"\ud800": 1})) == ["welcome", "state"]


def test_a_name_is_one_line_of_text_and_nobody_else_has_it():
    room = Room(seated(*["person"] * 4))
    for name in "<b>{0}\n%n", "Ola 4", "ola", "Ola":
        guest = room.guest(name)
    assert [seat["name"] for seat in guest.state["seats"]] == ["<b>{0} %n", "Ola 4", "ola", "Ola 5"]


def test_one_who_has_no_seat_is_told_nothing_and_is_soon_sent_away(room):
    stranger, guest = room.stranger(), room.guest()
    assert reasons(stranger.send("move", revision=0, move="AC")) == ["no-seat"]
    room.wait(JOIN_SECONDS)
    assert reasons(stranger.messages) == ["no-seat", "no-join"] and len(stranger.messages) == 2
    assert (stranger.line.is_open, guest.line.is_open) == (False, True)


def test_a_knock_waits_for_the_hosts_answer(room):
    welcome, unwelcome, unheard = (room.stranger() for _ in range(3))
    for guest in welcome, unwelcome, unheard, welcome:
        guest.join(key="")
    first, second, _ = room.game_server.admission.knocks
    room.game_server.admission.answer(first, True)
    room.game_server.admission.answer(second, False)
    room.wait(KNOCK_SECONDS)
    assert types(welcome.messages) == ["knocked", "welcome", "state"] and welcome.line.is_open
    assert reasons(unwelcome.messages)[0] == reasons(unheard.messages)[0] == "declined"
    assert room.game_server.admission.knocks == []


def test_a_table_with_no_window_takes_no_knocks():
    assert reasons(Room(seated("person", "person")).stranger().join(key="")) == ["no-key"]


def test_knocks_are_few_and_knocking_and_running_is_slowed(room):
    knockers = [room.stranger() for _ in range(MAX_KNOCKS + 1)]
    assert [reasons(each.join(key="")) for each in knockers] == [[]] * MAX_KNOCKS + [["busy"]]
    for each in knockers:
        each.leave()
    assert room.stranger().join(key="") == []


def test_an_address_that_guesses_gets_one_try_a_second_over_all_its_connections(room):
    seated_guest = room.guest()
    guessers = [room.stranger() for _ in range(FREE_TRIES + MAX_QUEUED + 1)]
    answers = [reasons(each.join(key="guess")) for each in guessers]
    assert answers == [["wrong-key"]] * FREE_TRIES + [[]] * MAX_QUEUED + [["busy"]]
    room.wait(2)
    assert sum("wrong-key" in reasons(each.messages) for each in guessers) == FREE_TRIES + 2
    assert room.guest(token=seated_guest.token).seat == 0
    assert types(room.stranger("192.0.2.8").join())[0] == "welcome"


def test_the_right_key_waits_its_turn_too_until_the_guesses_are_forgiven(room):
    guest = room.stranger()
    for _ in range(FREE_TRIES):
        guest.join(key="guess")
    assert (guest.join(), guest.join(), reasons(guest.join(key="other"))) == ([], [], ["busy"])
    room.wait(1)
    assert guest.seat == 0
    room.wait(60)
    assert types(room.stranger().join())[0] == "welcome"


def test_a_seat_is_kept_for_whoever_is_invited_and_no_id_can_claim_it(room):
    room.game_server.saved_table.invited.append("åse")
    room.guest()
    assert reasons(room.stranger().join()) == ["full"]
    assert reasons(room.stranger("ola", is_paired=True).join(key="")) == ["full"]
    assert room.stranger("åse", is_paired=True).join(key="")[0]["seat"] == 2
    assert reasons(room.stranger().join(id="pairing:åse")) == ["full"]


def test_removal_ends_the_token_and_the_key_and_the_others_need_only_their_tokens(room):
    stays, goes, key = room.guest(), room.guest(id="mine"), room.game_server.saved_table.key
    room.game_server.remove(2)
    assert presence(stays) == ["connected", "computer", "free"]
    assert (reasons(goes.messages), goes.line.is_open) == (["removed"], False)
    assert reasons(room.stranger().join(token=goes.token)) == ["unknown-token"]
    assert reasons(room.stranger().join(key=key, id="mine")) == ["wrong-key"]
    assert room.guest(key=key, token=stays.token).seat == 0
    assert room.guest().token != goes.token
    assert room.saved_tables.of(room.game.record.id) == room.game_server.saved_table


def test_removal_ends_an_invitation(room):
    room.game_server.saved_table.invited.append("åse")
    room.stranger("åse", is_paired=True).join(key="")
    room.game_server.remove(0)
    assert types(room.stranger("åse", is_paired=True).join(key="")) == ["knocked"]


def test_a_closed_table_lets_nobody_in(room):
    guest, knocker, silent = room.guest(), room.stranger(), room.stranger()
    knocker.join(key="")
    room.game_server.close()
    late = room.stranger()
    for each in guest, knocker, silent, late:
        each.join()
        assert (types(each.messages)[-1], each.line.is_open) == ("closing", False)
    assert not room.game_server.saved_table.started and room.clock.alarms == []


def test_a_table_is_laid_anew_round_its_guests_and_waits_while_it_is_held(room):
    table = room.app()
    room.game_server.hold(True)
    room.game_server.replace_game(
        seated("casual", "person", rules="royal"), [GuestSeat(1, table.rejoin_info.token)]
    )
    room.settle()
    assert (table.seat, len(table.seats), table.has_begun) == (1, 2, False)
    room.game_server.hold(False)
    room.settle()
    assert table.snapshot(1).view == room.game_server.snapshot(1).view and room.computers.asked


@pytest.mark.parametrize("rules", ["classic", "danish"])
def test_an_older_copy_is_told_so_at_its_join_whatever_the_rules(rules):
    room = Room(seated("person", "person", "person", rules=rules))
    for says in {}, {"format": savefile.FORMAT - 1}:
        (refusal,) = room.stranger().join(client="app", **says)
        assert refusal["reason"] == "protocol" and refusal["text"].endswith("Update the older one.")
    assert (room.app().seat, room.guest(client="phone").seat, room.guest().seat) == (0, 1, 2)


def test_a_guest_does_not_become_a_person_of_the_house_by_having_their_name():
    room = Room(Game.new(seats=[Seat.of("person", "Ola", person="first"), Seat()]))
    room.guest("Ola")
    assert room.game_server.snapshot(0).seats[0] == Seat.of("person", "Ola")
