"""Leaving a seat, being away from it, and getting it back."""

import pytest

from casino_desktop.engine import Game, Move, Position, dealing, savefile
from casino_desktop.features.together.server.absences import LOBBY_AWAY_SECONDS
from casino_desktop.features.together.server.admission import FREE_TRIES, JOIN_SECONDS
from casino_desktop.features.together.server.saved_tables import GuestSeat
from tests.features.together.server.linked import Room, reasons, types
from tests.host.tables import seated

LAST_CARDS = "hands=AC/2D; table=AD"
OLD_SEED = 2**47 + 5


@pytest.fixture
def room():
    return Room(seated("person", "person"), takes_knocks=True)


def presence(room):
    return [each.value for each in room.game_server.lobby_state.presence]


def phones(room, *names):
    return [room.guest(name, client="phone", id=name) for name in names]


def look(room, guest=None, **fields):
    (answer,) = (guest or room.stranger()).send("look", **{"key": room.game_server.saved_table.key, **fields})
    return answer


def answer(room, yes=True):
    room.game_server.admission.answer(room.game_server.admission.knocks[0], yes)
    room.settle()


def restarted(room, **options):
    saved_table = room.saved_tables.of(room.game.record.id)
    return Room(Game(room.store.kept[-1]), saved_table=saved_table, resumed=True, revision=100, **options)


def play_last_cards(first, second):
    first.command("move", move="ACxAD")
    second.command("move", move="2D")


def test_leaving_the_lobby_frees_the_seat_and_keeps_the_link(room):
    guest, key = room.guest("Åse"), room.game_server.saved_table.key
    assert reasons(guest.send("leave")) == ["left"] and not guest.line.is_open
    assert (presence(room), room.game_server.snapshot(0).seats[0].name) == (["free", "free"], "")
    assert reasons(room.stranger().join(token=guest.token)) == ["unknown-token"]
    assert room.guest(key=key).state["phase"] == "lobby"
    assert reasons(room.stranger().send("leave")) == ["no-seat"]


def test_the_deal_waits_for_whoever_is_away(room):
    first = room.guest()
    first.leave()
    second = room.guest()
    room.wait(LOBBY_AWAY_SECONDS - 1)
    assert second.state["phase"] == "lobby"
    room.guest(token=first.token).leave()
    room.wait(10 * LOBBY_AWAY_SECONDS)
    assert (second.state["phase"], presence(room)) == ("play", ["away", "connected"])


def test_a_lobby_seat_is_freed_after_a_minute_away_on_end_wherever_it_has_moved(room):
    guest = room.guest()
    guest.leave()
    room.wait(LOBBY_AWAY_SECONDS - 1)
    room.guest(token=guest.token).leave()
    room.game_server.replace_game(seated("person", "person"), [GuestSeat(0), GuestSeat(1, guest.token)])
    room.wait(LOBBY_AWAY_SECONDS - 1)
    assert presence(room) == ["free", "away"]
    room.wait(1)
    assert presence(room) == ["free", "free"] and not room.saved_tables.of(room.game.record.id).taken


def test_someone_far_away_who_lapses_is_still_invited(room):
    room.game_server.saved_table.invited.append("åse")
    guest = room.stranger("åse", is_paired=True)
    guest.join(key="")
    guest.leave()
    room.wait(LOBBY_AWAY_SECONDS)
    assert types(room.stranger("åse", is_paired=True).join(key="", token=guest.token))[0] == "welcome"


def test_a_closed_table_frees_no_seat(room):
    room.guest().leave()
    room.game_server.close()
    assert room.clock.alarms == []


@pytest.mark.parametrize(("has_host", "then"), [(True, "free"), (False, "stand-in")])
def test_a_seat_that_is_left_in_a_game_can_be_taken_over(has_host, then):
    room = Room(seated("person", "person"), takes_knocks=has_host)
    first, _ = phones(room, "Åse", "Ola")
    hand = first.state["hand"]
    first.send("leave")
    assert presence(room) == [then, "connected"]
    assert (room.guest("Kari").state["hand"], presence(room)) == (hand, ["connected"] * 2)


def test_no_computer_plays_on_when_the_last_person_has_left():
    room = Room(seated("person", "casual"))
    room.guest().send("leave")
    assert presence(room) == ["free", "computer"]


def test_leaving_starts_no_rematch_that_the_other_had_asked_for():
    room = Room(Game.from_position(Position.parse(f"{LAST_CARDS}; score=20/0")), takes_knocks=True)
    first, second = phones(room, "Åse", "Ola")
    play_last_cards(first, second)
    first.command("rematch")
    second.send("leave")
    assert (first.state["phase"], first.state["ready"]) == ("over", [])


@pytest.mark.parametrize("fields", [{"returning": True}, {}, {"key": ""}])
def test_a_seat_goes_to_another_browser_only_with_the_hosts_yes(room, fields):
    _, old = phones(room, "Ola", "Åse")
    new, key = room.stranger(), room.game_server.saved_table.key
    for yes in False, True:
        assert types(new.join("åse", client="phone", id="new", **fields)) == ["knocked"]
        assert room.game_server.admission.knocks[0].wanted_seat == 1 and old.line.is_open
        answer(room, yes)
    assert reasons(new.messages) == ["declined"] and new.state["hand"] == old.state["hand"]
    assert reasons(old.messages) == ["replaced"] and room.game_server.saved_table.key == key
    assert reasons(room.stranger().join(token=old.token)) == ["unknown-token"]
    assert reasons(room.stranger().join(id="Åse")) == ["full"]


def test_a_namesake_gets_a_free_seat_unless_they_ask_for_the_other(room):
    phones(room, "Ola")[0].leave()
    for fields in {"returning": True}, {"key": ""}:
        room.stranger().join("Ola", client="phone", **fields)
    assert [each.wanted_seat for each in room.game_server.admission.knocks] == [0, 0]
    assert room.guest("Ola", client="phone").seat == 1


def test_a_request_follows_its_seat_and_outlives_it(room):
    (old,) = phones(room, "Åse")
    room.guest("Åse", client="phone", returning=True)
    (request,) = room.game_server.admission.knocks
    room.game_server.replace_game(seated("person", "person"), [GuestSeat(0), GuestSeat(1, old.token)])
    assert request.wanted_seat == 1
    old.send("leave")
    assert request.wanted_seat is None
    answer(room)
    assert presence(room) == ["connected", "free"]


def test_nobody_is_asked_for_a_seat_with_no_host_or_a_wrong_key_or_by_a_bot(room):
    served = Room(seated("person", "person"))
    for each in room, served:
        phones(each, "Åse", "Ola")
    assert reasons(served.stranger().join("Åse", client="phone", returning=True)) == ["full"]
    assert reasons(room.stranger().join("Åse", client="phone", returning=True, key="x")) == ["wrong-key"]
    assert reasons(room.stranger().join("Åse", returning=True)) == ["full"]


def test_two_tabs_make_one_knock(room):
    first, second = (room.guest(key="", id="mine", run=run) for run in "ab")
    assert reasons(first.messages) == ["replaced"] and len(room.game_server.admission.knocks) == 1
    answer(room)
    assert second.seat == 0


def test_a_browser_that_has_got_a_seat_while_it_asked_for_another_keeps_only_the_one(room):
    phones(room, "Åse")
    asking = room.guest("Åse", client="phone", id="mine", returning=True)
    other_tab = room.guest("Ola", client="phone", id="mine")
    answer(room)
    assert asking.token == other_tab.token


def test_a_look_tells_names_and_portraits_only_to_whoever_has_the_key(room):
    room.guest("Åse", portrait="woman-bob", id="mine").leave()
    room.guest("Ola", portrait="boy-cap")
    seen = look(room)
    assert (seen["has_seat"], seen["has_host"], seen["faces"]) == (False, True, ["woman-bob", "boy-cap"])
    assert [(each["name"], each["is_away"]) for each in seen["held"]] == [("Åse", True), ("Ola", False)]
    assert look(room, key="") == seen | {"faces": [], "held": []}
    own = look(room, id="mine")
    assert (own["has_seat"], own["faces"], own["held"]) == (True, ["boy-cap"], [])
    assert look(Room(seated("person", "person")), key="")["reason"] == "no-key"


def test_a_look_is_no_quicker_way_to_guess_the_key(room):
    guesser = room.stranger()
    answers = [reasons(guesser.send("look", key="guess")) for _ in range(FREE_TRIES + 1)]
    assert answers == [["wrong-key"]] * FREE_TRIES + [[]]
    assert room.stranger().send("look", key=room.game_server.saved_table.key) == []


def test_only_a_look_with_the_key_keeps_a_connection_open(room):
    invited, passing = room.stranger(), room.stranger()
    room.wait(JOIN_SECONDS - 1)
    look(room, invited)
    look(room, passing, key="")
    room.wait(1)
    assert (invited.line.is_open, passing.line.is_open) == (True, False)


def test_a_portrait_stays_with_whoever_had_it_first(room):
    first, _ = room.guest(portrait="boy-cap"), room.guest(portrait="woman-bob")
    first.join(portrait="woman-bob")
    assert [seat["portrait"] for seat in first.state["seats"]] == ["boy-cap", "woman-bob"]


def test_after_a_restart_with_no_host_the_key_gives_each_bot_its_seat_once():
    room = Room(seated(*["person"] * 4))
    _, first, second, third = room.guest(client="phone"), room.guest("A"), room.guest("B"), room.guest("C")
    assert reasons(restarted(room, takes_knocks=True).stranger().join("A")) == ["full"]
    room = restarted(room)
    assert reasons(room.stranger().join("A", client="phone")) == ["full"]
    assert reasons(room.stranger().join("A", key="guess")) == ["wrong-key"]
    room.guest(token=third.token).leave()
    assert [room.guest(name).token for name in ("B", "another")] == [second.token, first.token]
    assert reasons(room.stranger().join("C")) == ["full"]


def test_a_guest_who_came_by_the_plain_protocol_is_noted_until_their_seat_is_freed(room):
    guests, noted = [room.stranger(), room.stranger()], []
    room.game_server.subscribe(lambda: noted.append(room.game_server.plain_seats))
    for guest, is_plain in zip(guests, (False, True), strict=True):
        guest.line.host_end.is_plain = is_plain
        guest.join()
    assert noted[-1] == restarted(room).game_server.plain_seats == [1]
    room.game_server.remove(1)
    assert noted[-1] == []


def test_an_undo_that_is_allowed_is_told_to_the_phones(room):
    asker, other = phones(room, "Åse", "Ola")
    asker.move()
    asker.command("undo")
    other.command("undo-answer", yes=True)
    told = [guest.last("undone")["text"] for guest in (asker, other)]
    assert told == ["Your move is taken back.", "The move is taken back."]


def test_a_phone_is_told_the_last_result_until_it_has_shown_it():
    room = Room(Game.from_position(Position.parse(f"{LAST_CARDS}; score=20/0")))
    first, second = phones(room, "Åse", "Ola")
    play_last_cards(first, second)
    second.send("seen")
    room.game_server.allow_hints(False)
    room.game_server.go_on()
    room.game_server.allow_hints(True)
    assert second.last("result") is None and types(first.messages).count("result") == 1
    again = room.guest(client="phone", token=first.token)
    assert types(again.messages) == ["welcome", "state", "result"]
    again.send("seen")
    assert room.guest(client="phone", token=first.token).last("result") is None


def test_an_ending_that_was_undone_is_no_result():
    room = Room(Game.from_position(Position.parse(f"{LAST_CARDS}; score=20/0")))
    first, second = phones(room, "Åse", "Ola")
    play_last_cards(first, second)
    second.command("undo")
    first.command("undo-answer", yes=True)
    assert (first.state["phase"], first.last("result")) == ("play", None)


def at_the_first_score(seed):
    game = Game.from_position(Position.parse(LAST_CARDS), seed=seed)
    for move in "ACxAD", "2D":
        game.play(Move.parse(move))
    return game


def test_a_short_seed_from_an_older_version_deals_no_more_rounds():
    game = at_the_first_score(OLD_SEED)
    game.record.decks[2] = dealing.shuffled(game.position.rules, 2, OLD_SEED, 2)  # as an undo leaves it
    rounds = game.finished_rounds
    saved = Game(savefile.parse(savefile.write(Room(game, resumed=True).store.kept[-1])))
    assert saved.record.seed.bit_length() > 64
    assert saved.record.decks == {1: dealing.shuffled(game.position.rules, 2, saved.record.seed, 1)}
    assert (saved.finished_rounds, saved.position) == (rounds, game.position)


def test_a_round_that_has_been_dealt_keeps_its_cards():
    begun = Game.new(seed=OLD_SEED)
    room = Room(at_the_first_score(OLD_SEED))
    for guest in phones(room, "Åse", "Ola"):
        guest.command("ready")
    for before, after in (begun.position, Room(begun, resumed=True)), (room.game.position, restarted(room)):
        assert after.game.record.seed != OLD_SEED and Game(after.store.kept[-1]).position == before


@pytest.mark.parametrize(("seed", "resumed"), [(7, True), (2**100, True), (OLD_SEED, False)])
def test_a_seed_that_was_chosen_or_is_long_stays(seed, resumed):
    assert Room(Game.new(seed=seed), resumed=resumed).game.record.seed == seed
