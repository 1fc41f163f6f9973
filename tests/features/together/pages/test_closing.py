"""No table with guests closes unasked."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.kit.routes import Destination
from tests.support.driver import flush


def navigator(player):
    return player.window.navigator


def press(player, *names):
    player.command("home")
    for name in names:
        player.press(name)


def open_a_file(player, room, folder, port):
    Game.new(seats=[Seat(), Seat()]).save(folder / "other.casino")
    player.window.files.open(folder / "other.casino")


def rejoin(player, room, folder, port):
    RejoinFile(player.window.services.store).save(RejoinInfo(f"127.0.0.1:{port}", token="t"))
    navigator(player).follow(Destination.REJOIN)


def go_on_with_an_older_game(player, room, *_):
    hosted = room.hosting(player).game_server.host.game_id
    (entry,) = [each for each in player.window.services.library.entries() if each.id != hosted]
    navigator(player).follow(Destination.MY_GAMES)
    player.page.go_on_wanted.emit(entry)


def continue_as_someone_else(player, *_):
    people = player.window.services.people
    people.choose(people.add("Liv").id)
    navigator(player).follow(Destination.GO_ON)


ROUTES = {
    "new game": lambda player, *_: press(player, "new-game", "deal"),
    "quick round": lambda player, *_: press(player, "quick"),
    "the home's tile": lambda player, *_: press(player, "close-table"),
    "stop for tonight": lambda player, *_: player.page.stop_wanted.emit(),
    "quit": lambda player, *_: player.window.close(),
    "join": lambda player, room, folder, port: room.join(player, f"127.0.0.1:{port}"),
    "invite": lambda player, *_: navigator(player).together.table.host_new("a pairing"),
    "open": open_a_file,
    "rejoin": rejoin,
    "my games": go_on_with_an_older_game,
    "continue": continue_as_someone_else,
}


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_asks_and_only_a_yes_closes_the_table(player, room, tmp_path, closed_port, route):
    player.start("person", "person")
    player.client.play(next(player.client.snapshot.view.legal_moves()))
    guest = room.phone(room.host(player))
    room.at_the_cards(player)
    hosting = room.hosting(player)
    ROUTES[route](player, room, tmp_path, closed_port)
    room.wait(lambda: room.dialog(player))
    assert "This closes the table for Åse." in room.dialog(player).accessibleDescription()
    assert room.hosting(player) is hosting and hosting.game_server.seated and player.window.isVisible()
    room.dialog(player).accept()
    room.do(guest.until, "closing")
    assert room.hosting(player) is not hosting and room.dialog(player) is None
    arrived = {"quit": None, "join": "WaitingPage", "rejoin": "WaitingPage", "invite": "LobbyPage"}
    arrived |= {"the home's tile": "HomePage", "stop for tonight": "HomePage"}
    assert (room.shows(player) if player.window.isVisible() else None) == arrived.get(route, "GamePage")


def test_a_no_leaves_the_game_as_it_was_and_a_locked_phone_is_still_a_guest(player, room):
    guest = room.phone(room.host(player))
    room.at_the_cards(player)
    hosting, client = room.hosting(player), player.client
    room.do(guest.close)
    room.wait(lambda: not hosting.game_server.seated)
    navigator(player).game.new_game()
    (cancel,) = [
        each for each in room.dialog(player).findChildren(QAbstractButton) if each.text() == "Cancel"
    ]
    cancel.click()
    flush()
    assert (room.hosting(player), player.client) == (hosting, client)


def test_a_table_that_nobody_has_come_back_to_closes_unasked(player, room):
    room.phone(room.host(player))
    room.at_the_cards(player)
    room.stop(player)
    player.press("resume")
    press(player, "close-table")
    assert room.dialog(player) is None and room.hosting(player) is None


def test_your_own_link_is_said_to_be_yours(player, room):
    player.set(public_url="https://cards.example")
    link, hosting = room.host(player), room.hosting(player)
    stale = link._replace(key="old")
    for own in (
        link,
        link.address,
        stale,
        f"localhost:{link.port}",
        hosting.public_link,
        "https://cards.example",
    ):
        room.join(player, own)
        assert "That is your own table." in room.text(player), own
        assert room.hosting(player) is hosting and room.joining(player) is None


def test_the_computer_stays_awake_from_the_first_guest_until_the_table_closes(player, room):
    link = room.host(player)
    awake = room.hosting(player).awake
    assert not awake.is_asking
    room.phone(link)
    room.at_the_cards(player)
    assert awake.is_asking
    room.stop(player)
    assert not awake.is_asking
