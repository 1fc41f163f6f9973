"""A game with guests keeps them, is listed in both houses, and shows no guest's cards unless they know."""

import pytest

from casino_desktop.engine.game import Game
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.protocol.messages import proof
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable
from casino_desktop.features.together.words import denial_text
from casino_desktop.household.game_index import GameState
from casino_desktop.household.person import FIRST
from tests.support.driver import flush

GUEST_WINS = "hands=2C/9H; table=9C AD; score=3/20"
LAST_CARD = Move.parse("9Hx9C")


def move(player):
    player.client.play(next(player.client.snapshot.view.legal_moves()))


def together(player):
    return player.window.navigator.together


def listed(player):
    return player.window.services.library.entries(FIRST)


def said(room, player):
    text = room.dialog(player).accessibleDescription()
    room.accept(player)
    return text


@pytest.fixture
def house(homes):
    """Starts a copy with a folder of its own. Whoever plays there is called Ola."""

    def start(name):
        home = homes(name)
        home.services.people.rename(FIRST, "Ola")
        return home

    return start


def at_a_table(room, host, guest, position):
    host.enter()
    game = Game.from_position(Position.parse(position), [host.services.preferences.now.person.seat, Seat()])
    together(host).table.saved_tables.save(game.record.id, SavedTable([GuestSeat(1)]))
    together(host).table.host_again(game)
    room.wait(lambda: room.hosting(host).link)
    guest.enter()
    together(guest).table.join_link(room.hosting(host).link, guest.services.preferences.now.person.seat)
    for each in host, guest:
        room.at_the_cards(each)
    host.enter()
    move(host)
    room.wait(lambda: guest.client.snapshot.can_move)
    return game


def tally(home):
    home.enter()
    return [
        (game.won, [seat.person for seat in game.result.seats])
        for game in home.services.library.played(FIRST, 9)
    ]


def test_namesakes_in_two_houses_each_get_their_own_result(house, room):
    host, guest = house("host"), house("guest")
    at_a_table(room, host, guest, GUEST_WINS)
    guest.enter()
    assert listed(guest) == []
    guest.client.play(LAST_CARD)
    room.wait(lambda: guest.client.snapshot.winner is not None)
    assert (tally(host), tally(guest)) == ([(False, [FIRST, ""])], [(True, ["", FIRST])])
    assert [entry.state for entry in listed(guest)] == [GameState.FINISHED]


def test_a_guest_who_missed_the_end_gets_it_at_the_next_table(house, room):
    host, guest = house("host"), house("guest")
    game = at_a_table(room, host, guest, GUEST_WINS)
    room.hosting(host).game_server.seated[1].link.send = lambda message: None
    guest.enter()
    guest.client.play(LAST_CARD)
    room.wait(lambda: game.winner is not None)
    guest, host = house("guest"), house("host")
    guest.enter()
    (entry,) = listed(guest)
    assert (entry.state, entry.id, tally(guest)) == (GameState.WAITING, game.record.id, [])
    guest.services.people.choose(guest.services.people.add("Liv").id)
    host.enter()
    together(host).table.host_new()
    room.wait(lambda: room.hosting(host).link)
    stranger = room.connect(room.hosting(host).link)
    stranger.send("join", protocol=1, key="wrong", awaited=[[entry.id, proof("guess", entry.id)]])
    assert room.do(stranger.until, "outcome", "refused")["type"] == "refused"
    guest.enter()
    assert together(guest).go_on(entry)
    room.sees(guest, denial_text("ended"))
    assert tally(guest) == [(True, ["", FIRST])] and len(listed(guest)) == 1


@pytest.mark.parametrize("is_connected", [True, False])
def test_an_app_is_listed_as_away_and_is_told_of_continue_here(house, room, is_connected):
    host, guest = house("host"), house("guest")
    at_a_table(room, host, guest, "hands=2C 3C/9H 4H; table=9C AD; score=3/8")
    guest.enter()
    move(guest)
    (away,) = listed(guest)
    assert (away.state, away.scores) == (GameState.AWAY, (3, 8))
    if not is_connected:
        guest = house("guest")
        room.wait(lambda: not room.hosting(host).game_server.seated)
    host.enter()
    together(host).continue_here(*listed(host))
    room.accept(host)
    assert host.client.host.played_here == [0, 1] and not together(host).has_guests(away.id)
    guest.enter()
    if not is_connected:
        together(guest).go_on(away)
    room.sees(guest, denial_text("played-here"))
    guest.window.navigator.home()
    assert together(guest).go_on(away) and said(room, guest) == denial_text("played-here")
    assert "rejoin" not in room.buttons(guest) and len(listed(guest)) == 1


def test_an_absent_phone_is_told_once_at_a_later_table(launch, room):
    player = launch()
    guest = room.guest(room.host(player), client="phone")
    room.at_the_cards(player)
    room.stop(player)
    player.press("alone")
    room.accept(player)
    room.quit(player)
    link = room.host(launch())
    phone = room.connect(link, encrypted=True)
    answer = room.do(phone.join, token=guest.token, client="phone")
    assert phone.secret == guest.token
    assert (answer["reason"], answer["text"]) == ("played-here", denial_text("played-here"))
    assert room.do(room.connect(link).join, token=guest.token)["reason"] == "unknown-token"


def test_a_second_copy_shows_nothing_of_a_table_that_is_open(home, launch, room, tmp_path):
    first = launch()
    room.guest(room.host(first))
    room.at_the_cards(first)
    first.window.services.saver.game.save(tmp_path / "old.casino")
    move(first)
    second = launch()
    (entry,) = listed(second)
    for way in (
        lambda: second.window.files.open(home / "autosave.casino"),
        lambda: second.window.files.open(tmp_path / "old.casino"),
        lambda: together(second).go_on(entry),
        lambda: second.press("resume"),
        lambda: second.press("alone"),
    ):
        way()
        flush()
        assert "another copy of Casino" in said(room, second)
        assert second.window.navigator.is_at_home() and room.hosting(second) is None
    room.quit(first)
    second.press("resume")
    assert room.hosting(second).game_server.here == [0]


def test_going_on_with_the_open_table_only_shows_it(player, room):
    room.guest(room.host(player))
    room.at_the_cards(player)
    move(player)
    hosting = room.hosting(player)
    player.command("home")
    assert together(player).go_on(*listed(player))
    assert room.hosting(player) is hosting and room.shows(player) == "SharedGamePage"


def test_a_hosted_table_keeps_the_length(player, room):
    player.set(rules="classic length:round")
    link = room.host(player, "change", "count-3", "count-2", "deal")
    assert room.guest(link).state["rules"] == "classic length:round"
