import multiprocessing
import socket
from datetime import date

import pytest
import zxingcpp
from PySide6.QtGui import QAction, QGuiApplication, QImage

from casino_desktop.engine.rules import Rules
from casino_desktop.features.together.connection_advice import about_the_firewall
from casino_desktop.features.together.controllers.hosting import LONELY_SECONDS
from casino_desktop.features.together.network import addresses
from casino_desktop.features.together.relay.pairings import Pairing, Pairings
from casino_desktop.features.together.server import table_server
from casino_desktop.features.together.server.saved_tables import SavedTables
from casino_desktop.features.together.server.serve import saved_table_for
from casino_desktop.household.settings import settings_file
from casino_desktop.players.bot import choose
from tests.support.driver import Key, flush

NAME = "<b>Åse</b> & {0}"


def scanned(player):
    flush()
    image = player.window.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = memoryview(bytes(image.constBits())).cast("B", (image.height(), image.bytesPerLine()))
    return [code.text for code in zxingcpp.read_barcodes(pixels, formats=zxingcpp.BarcodeFormat.QRCode)]


def names(room, player):
    return [seat.name or seat.level for seat in room.hosting(player).seats]


def is_enabled(player, name):
    return player.window.findChild(QAction, f"action-{name}").isEnabled()


def test_the_firewall_is_explained_before_anything_listens_and_only_once(player, room):
    player.press("together")
    player.press("room")
    assert room.dialog(player).accessibleDescription() == about_the_firewall()
    assert room.hosting(player) is None
    room.accept(player)
    room.wait(lambda: room.hosting(player).link)
    port = room.hosting(player).link.port
    player.press("close-table")
    player.press("together")
    player.press("room")
    assert room.dialog(player) is None
    room.wait(lambda: room.hosting(player).link)
    assert room.hosting(player).link.port == port


@pytest.mark.parametrize("contrast", [False, True])
def test_the_code_on_the_screen_is_the_link(player, room, contrast):
    player.set(high_contrast=contrast)
    link = room.host(player)
    for size in (640, 480), (1366, 768), (1920, 1080):
        player.window.resize(*size)
        assert scanned(player) == [str(link)]
    assert link.address in room.text(player) and link.key not in room.text(player)
    player.press("copy-link")
    assert QGuiApplication.clipboard().text() == str(link)


def test_seats_fill_and_the_cards_are_dealt_when_they_are_full(player, room):
    link = room.host(player, "count-3")
    first = room.guest(link, NAME)
    assert NAME in room.text(player) and first.state["phase"] == "lobby"
    room.guest(link, "Ola")
    room.at_the_cards(player)
    assert len(room.do(first.until, "state", phase="play")["hand"]) == 4
    assert player.faces() == list(player.client.snapshot.view.hand | player.client.snapshot.view.table.cards)
    assert player.window.services.preferences.now.hosted_seats == ("here", "guest", "guest")
    assert not any(is_enabled(player, name) for name in ("save", "save-as", "review", "redo"))


def test_a_knock_is_let_in_or_not(player, room):
    link = room.host(player)
    stranger = room.knock(link, "Stranger")
    player.press("decline")
    assert room.do(stranger.until, "refused")["reason"] == "declined"
    friend = room.knock(link, NAME)
    player.press("home")
    assert "Someone is knocking" in room.text(player)
    player.press("table")
    assert NAME in room.text(player)
    player.press("admit")
    assert room.do(friend.until, "welcome")["seat"] == 1
    room.at_the_cards(player)


def test_seats_and_rules_change_without_losing_a_guest_or_the_link(player, room):
    link = room.host(player, "count-3")
    guest = room.guest(link)
    for name in ("change", "partners", "best-of-3", "seat-2", "who-guest1", "seat-3", "who-strong"):
        player.press(name)
        flush()
    player.page.findChild(object, "head-start-1").setValue(3)
    player.press("open-hands")
    player.press("deal")
    assert room.do(guest.until, "welcome") | {"type": ""} == {"type": "", "seat": 2, "token": guest.token}
    assert room.hosting(player).link == link and names(room, player) == ["", "", "Åse", "strong"]
    room.guest(link, "Ola")
    room.at_the_cards(player)
    record = player.window.services.saver.game.record
    assert (record.rules, record.series.best_of) == (Rules.parse("classic teams:on"), 3)
    assert (record.head_start, record.open_hands) == ((0, 3), True)
    assert [seat.person for seat in record.seats] == ["first", "", "", ""]
    assert len(player.window.services.library.index.entries("")) == 1


def test_no_cards_are_dealt_while_the_seats_are_being_changed(player, room):
    link = room.host(player, "change")
    assert room.guest(link).state["phase"] == "lobby"
    player.key(Key.Key_Escape)
    room.at_the_cards(player)


def test_a_guest_who_has_come_cannot_be_left_without_a_seat(player, room):
    link = room.host(player, "count-4")
    room.guest(link), room.guest(link, "Ola")
    assert not player.page.findChild(object, "count-2").isEnabled()
    player.press("change")
    player.press("count-2")
    room.sees(player, "No seat is left for Ola")
    assert not player.page.findChild(object, "deal").isEnabled()
    player.press("seat-0")
    flush()
    player.press("who-open")
    flush()
    player.press("deal")
    room.at_the_cards(player)
    assert names(room, player) == ["Ola", "Åse"] and player.faces() == list(
        player.client.snapshot.view.table.cards
    )


def test_a_removed_guest_is_told_and_the_code_changes(player, room):
    link = room.host(player, "count-3")
    guest = room.guest(link)
    player.press("remove-1")
    room.accept(player)
    assert room.do(guest.until, "refused")["reason"] == "removed"
    assert scanned(player) == [str(room.hosting(player).link)] != [str(link)]
    assert "Åse" not in room.text(player)


def test_an_empty_seat_goes_to_a_computer_and_hints_are_the_tables_choice(player, room):
    guest = room.guest(room.host(player, "count-3", "hints"))
    player.press("computer-2")
    room.at_the_cards(player)
    room.do(guest.until, "state", phase="play")
    assert names(room, player) == ["", "Åse", "casual"]
    assert not is_enabled(player, "hint") and not is_enabled(player, "tutor")


def test_a_table_that_nobody_comes_to_leaves_the_game_in_progress_alone(home, player, room, network_process):
    player.start("person", "person")
    game, children = player.game, set(multiprocessing.active_children())
    link = room.host(player, "count-4")
    (process,) = set(multiprocessing.active_children()) - children
    player.press("close-table")
    room.wait(lambda: not process.is_alive())
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((link.host, link.port))
    player.press("resume")
    assert player.game.record == game.record and not list((home / "together").glob("*/*.json"))


def test_the_game_goes_on_behind_the_home_until_another_is_started(player, room):
    guest = room.guest(room.host(player))
    room.at_the_cards(player)
    player.client.play(next(player.client.snapshot.view.legal_moves()))
    player.command("home")
    assert "the game goes on for your guests" in room.text(player)
    room.do(guest.until, "state", turn=1)
    guest.trail()
    room.do(guest.until, "state", turn=0)
    player.press("table")
    assert len(player.client.snapshot.view.steps) == 2
    player.command("home")
    player.window.navigator.game.new_game()
    room.accept(player)
    room.do(guest.until, "closing")
    assert room.shows(player) == "GamePage" and room.hosting(player) is None


def test_the_invitation_can_be_shown_in_the_middle_of_the_game(player, room):
    link = room.host(player)
    room.guest(link)
    room.at_the_cards(player)
    player.page.invitation_wanted.emit()
    assert scanned(player) == [str(link)]
    player.press("remove-1")
    room.accept(player)
    room.guest(room.hosting(player).link, "Ola")
    assert "Ola" in room.text(player)
    player.press("to-table")
    assert player.client.snapshot.seats[1].name == "Ola"


def test_continue_hosts_again_with_the_same_link_and_not_before(launch, room):
    player = launch()
    link = room.host(player)
    guest = room.guest(link)
    room.at_the_cards(player)
    room.quit(player)
    room.do(guest.until, "closing")
    player = launch()
    assert "Opens the table for your guests again." in room.text(player) and room.hosting(player) is None
    player.press("resume")
    room.wait(lambda: room.hosting(player).link)
    assert scanned(player) == [str(link)]
    assert room.guest(link, key="", token=guest.token).state["hand"] == guest.state["hand"]
    room.at_the_cards(player)


def test_a_game_that_was_put_aside_is_hosted_again_from_the_list(player, room):
    link = room.host(player)
    guest = room.guest(link)
    room.at_the_cards(player)
    player.client.play(next(player.client.snapshot.view.legal_moves()))
    player.start("person", "person")
    room.accept(player)
    (entry,) = player.window.services.library.entries()
    assert player.window.navigator.together.go_on(entry)
    room.wait(lambda: room.hosting(player).link == link)
    assert room.guest(link, key="", token=guest.token).seat == 1


@pytest.mark.parametrize("put_aside", [False, True])
def test_a_series_is_hosted_again_between_two_games(launch, room, put_aside):
    player = launch()
    player.set(best_of=3)
    link = room.host(player)
    guest = room.guest(link)
    room.at_the_cards(player)
    host, game = room.hosting(player).game_server.host, player.window.services.saver.game
    while game.winner is None:
        game.play(choose("casual", game.position.view(game.position.turn)))
    host._play(game.undo())
    room.quit(player)
    player = launch()
    if put_aside:
        player.window.navigator.game.new_game()
        player.window.navigator.together.go_on(player.window.services.library.entry(game.next_id))
    else:
        player.press("resume")
    room.wait(lambda: room.hosting(player).link == link)
    assert room.guest(link, key="", token=guest.token).state["phase"] == "play"
    room.at_the_cards(player)
    assert player.client.snapshot.series.winners == (game.winner,)


def test_it_can_be_played_on_at_this_screen_alone(player, room):
    room.guest(room.host(player))
    room.at_the_cards(player)
    room.stop(player)
    player.press("alone")
    room.accept(player)
    assert player.client.host.played_here == [0, 1] and room.hosting(player) is None
    player.command("home")
    assert "alone" not in room.buttons(player)


def test_a_port_that_is_taken_gives_a_new_address_and_says_so(player, room):
    link = room.host(player)
    room.guest(link)
    room.at_the_cards(player)
    room.stop(player)
    with socket.create_server((link.host, link.port)):
        player.press("resume")
        room.sees(player, "Last time’s address was taken")
    assert SavedTables(player.window.services.store).last_port == room.hosting(player).link.port != link.port


def test_no_port_is_said_plainly_and_can_be_tried_again(player, room, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for name in ("USUAL_PORT", "ANY_PORT"):
            monkeypatch.setattr(addresses, name, taken.getsockname()[1])
        player.press("together")
        player.press("room")
        room.accept(player)
        room.sees(player, "Guests cannot connect")
    assert scanned(player) == []
    player.press("listen")
    room.sees(player, "127.0.0.1:")


def test_no_network_is_said_plainly_and_other_addresses_are_offered(player, room, monkeypatch):
    found = ["127.0.0.1"]
    monkeypatch.setattr(table_server, "EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr(addresses, "own_addresses", lambda: list(found))
    room.host(player)
    assert "This computer is on no network" in room.text(player) and scanned(player) == []
    found[:] = ["192.168.1.5", "10.8.0.2"]
    player.press("listen")
    assert scanned(player)[0].startswith("http://192.168.1.5:")
    player.press("host-10.8.0.2")
    assert scanned(player)[0].startswith("http://10.8.0.2:")
    player.press("home")
    found[:] = ["192.168.7.7"]
    player.press("table")
    assert scanned(player)[0].startswith("http://192.168.7.7:")


def test_help_is_offered_when_nobody_arrives(player, room):
    link = room.host(player, "count-3")
    player.clock.advance(LONELY_SECONDS)
    room.sees(player, "Nobody has come yet")
    player.press("help")
    assert all(
        word in room.dialog(player).accessibleDescription() for word in ("guest network", "VPN", "HTTPS")
    )
    room.accept(player)
    room.guest(link)
    assert "Nobody has come yet" not in room.text(player)


def test_with_everyone_on_a_phone_the_screen_shows_no_hand_and_the_next_table_is_the_same(player, room):
    link = room.host(player, "phone-0")
    room.guest(link), room.guest(link, "Ola")
    room.at_the_cards(player)
    assert player.faces() == list(player.client.snapshot.view.table.cards)
    room.stop(player)
    room.host(player)
    assert room.text(player).count("Free seat") == 2


def test_the_hosts_new_name_reaches_the_guests(player, room):
    room.guest(room.host(player, "count-3"))
    player.window.services.people.rename("first", "Kari")
    assert names(room, player)[0] == "Kari" and "Kari" in room.text(player)


def test_the_lobby_and_its_draft_outlast_a_change_of_language(player, room):
    link = room.host(player, "change")
    player.press("count-3")
    player.set(language="nb")
    flush()
    player.press("deal")
    assert "Bordet ditt" in room.text(player) and len(names(room, player)) == 3
    assert scanned(player) == [str(link)]


def test_guests_do_not_become_people_of_the_house_after_a_kill_on_the_first_evening(player, room):
    settings_file().path.unlink()
    room.guest(room.host(player, "count-3"))
    assert settings_file().read() is not None


def test_a_relay_that_cannot_be_reached_is_told_in_the_lobby_and_at_the_cards(player, room):
    pairing = Pairing("a" * 32, "b" * 64, 0, "Ola", "", "Liv", date(2030, 1, 1), hosts=True)
    Pairings(player.window.services.store).add(pairing)
    player.window.navigator.together.table.host_new(pairing.id)
    room.sees(player, "Casino keeps trying.")
    hosting = room.hosting(player)
    assert "Ola" in room.text(player) and hosting.link is None
    hosting.game_server.hand_over(1)
    room.at_the_cards(player)
    assert hosting.meetings.trouble and hosting.meetings.trouble in player.prompt


def test_an_old_copy_of_a_hosted_game_asks_before_it_listens_and_takes_no_move_back(launch, room, tmp_path):
    player, copy = launch(), tmp_path / "old.casino"
    room.guest(room.host(player))
    room.at_the_cards(player)
    player.window.services.saver.game.save(copy)
    player.client.play(next(player.client.snapshot.view.legal_moves()))
    room.quit(player)
    player = launch()
    player.window.files.open(copy)
    assert room.hosting(player) is None
    room.accept(player)
    assert len(room.hosting(player).game_server.snapshot(0).view.steps) == 1


def test_serving_a_windows_game_does_not_cost_the_host_their_seat(launch, room):
    player = launch()
    room.guest(room.host(player))
    room.at_the_cards(player)
    game, saved_tables = player.window.services.saver.game, SavedTables(player.window.services.store)
    room.quit(player)
    saved_tables.save(game.record.id, saved_table_for(game, saved_tables.of(game.record.id)))
    player = launch()
    player.press("resume")
    assert room.hosting(player).game_server.here == [0]
