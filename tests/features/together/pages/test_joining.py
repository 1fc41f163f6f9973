import subprocess
import sys

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.engine import Game
from casino_desktop.engine.rule_changes import RuleChange
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.commands import Rematch
from casino_desktop.host.snapshot import Phase
from casino_desktop.players.bot import choose
from tests.features.together.server.serving import ROOT
from tests.support.driver import Key


def move(player):
    player.client.play(next(player.client.snapshot.view.legal_moves()))


def play_all_but_the_last_move(game):
    """Returns the move that will win the game."""
    while game.winner is None:
        game.play(choose("casual", game.position.view(game.position.turn)))
    return game.undo()


def test_what_is_no_address_is_said_and_nothing_is_dialled(player, room):
    for text in "", "hello", "hello:80 80 80", "192.168.1", "192.168.1.300:8021", "ftp://a":
        room.join(player, text)
        assert "not the address of a table" in room.text(player), text
        assert room.joining(player) is None


def test_a_pasted_link_leads_through_the_lobby_to_the_table(player, room, served, network_process):
    link = served("--seats", "guest,guest").link
    QGuiApplication.clipboard().setText(f" {link}\n")
    for name in ("together", "join", "paste"):
        player.press(name)
    player.page.findChild(object, "name").insert("Liv")
    player.page.findChild(object, "link").setFocus()
    player.key(Key.Key_Return)
    room.sees(player, "You have a seat")
    assert "Liv" in room.text(player) and "Free seat" in room.text(player)
    other = room.guest(link)
    room.at_the_cards(player)
    move(player)
    room.do(other.until, "state", turn=1)


def test_refusals_are_in_plain_words(player, room, served):
    link = served("--seats", "guest,beginner").link
    room.guest(link)
    for wrong, reason in (link._replace(key="0"), "wrong-key"), (link.address, "no-key"), (link, "full"):
        room.join(player, wrong)
        room.sees(player, denial_text(reason))
        player.command("home")
        assert "rejoin" not in room.buttons(player) and room.joining(player) is None


def test_a_table_that_does_not_answer_can_be_forgotten(player, room, closed_port):
    RejoinFile(player.window.services.store).save(RejoinInfo(f"127.0.0.1:{closed_port}", token="t"))
    player.window.navigator.home()
    player.press("rejoin")
    room.sees(player, f"Nobody answers at 127.0.0.1:{closed_port}")
    player.press("forget")
    assert "play" in room.buttons(player) and "rejoin" not in room.buttons(player)


def test_a_guest_rejoins_and_keeps_their_own_game(home, launch, room, served):
    link, player = served("--seats", "guest,beginner").link, launch()
    player.start("person", "person")
    own, path = player.game.record.id, home / "autosave.casino"
    saved = path.read_bytes()
    room.join(player, link, "Liv")
    room.at_the_cards(player)
    hand = player.client.snapshot.view.hand
    player.command("home")
    assert "someone else’s table" in room.text(player)
    for by_link in False, True:
        room.quit(player)
        player = launch()
        room.join(player, link) if by_link else player.press("rejoin")
        room.at_the_cards(player)
        assert (player.client.snapshot.view.hand, player.client.snapshot.seats[0].name) == (hand, "Liv")
        player.command("home")
        assert path.read_bytes() == saved
    player.press("resume")
    assert player.game.record.id == own and room.joining(player) is None


def test_the_finished_game_counts_for_the_person_playing(player, room, served, tmp_path):
    game = Game.new("classic", seed=3, seats=[Seat(), Seat()])
    last = play_all_but_the_last_move(game)
    game.save(tmp_path / "game.casino")
    link, services = served(tmp_path / "game.casino").link, player.window.services
    liv = services.people.add("Liv")
    services.people.choose(liv.id)
    seat = game.position.turn
    other = room.guest(link) if seat else None
    room.join(player, link)
    room.wait(lambda: room.joining(player).table.seats)
    other = other or room.guest(link)
    room.at_the_cards(player)
    save = player.window.findChild(QAction, "action-save")
    assert not save.isEnabled()
    player.client.play(last)
    room.wait(lambda: player.client.snapshot.phase is Phase.OVER)
    (result,) = services.library.latest_results(9)
    assert result.seats[seat].person == liv.id and save.isEnabled()
    player.command("review")
    assert room.shows(player) == "ReviewPage"
    assert RejoinFile(services.store).last is None and services.library.to_continue(liv.id) is None
    player.key(Key.Key_Escape)
    player.window.files.save_to(tmp_path / "kept.casino")
    player.client.shared.submit(Rematch(seat, player.client.snapshot.revision))
    other.send("rematch", revision=room.do(other.until, "state", phase="over")["revision"])
    room.wait(lambda: player.client.snapshot.phase is Phase.PLAY)
    assert player.window.navigator.game.path is None and RejoinFile(services.store).last


def test_one_window_knocks_at_another_and_they_play(launch, room):
    host, guest = launch(), launch()
    link = room.host(host)
    room.join(guest, TableLink(link.host, link.port).address, "Liv")
    room.sees(guest, "Knocking…")
    host.press("decline")
    room.sees(guest, denial_text("declined"))
    guest.press("retry")
    room.sees(host, "Liv")
    host.press("admit")
    for player in host, guest:
        room.at_the_cards(player)
    for count, player in enumerate((host, guest, host), 1):
        move(player)
        room.wait(lambda n=count: all(len(each.client.snapshot.view.steps) == n for each in (host, guest)))
    assert host.client.snapshot.view.table == guest.client.snapshot.view.table
    room.stop(guest)
    assert "rejoin" in room.buttons(guest)


def test_the_launch_loads_no_network_even_with_a_table_to_go_back_to(player, room):
    room.guest(room.host(player))
    RejoinFile(player.window.services.store).save(RejoinInfo("127.0.0.1:1", token="t"))
    room.quit(player)
    code = """
import sys
from PySide6.QtWidgets import QAbstractButton, QApplication
from casino_desktop.shell.qt_clock import QtClock
from casino_desktop.household.services import Services
from casino_desktop.shell.window import Window
app = QApplication([])
window = Window(Services(QtClock()))
window.show()
app.processEvents()
assert all(window.findChild(QAbstractButton, name) for name in ("alone", "rejoin"))
print(*sys.modules)
"""
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=ROOT
    )
    libraries = {"ssl", "asyncio", "websockets", "ifaddr", "segno", "cryptography", "wakepy"}
    assert {*libraries, "casino_desktop.features.together.network"}.intersection(
        loaded.stdout.split()
    ) == set()


def test_a_new_game_after_a_hosted_one_keeps_the_link_and_the_guests(launch, room, monkeypatch, tmp_path):
    host = launch()
    game = Game.new(
        "classic target:1", seed=3, seats=[host.window.services.preferences.now.person.seat, Seat()]
    )
    last_move = play_all_but_the_last_move(game)
    table = host.window.navigator.together.table
    table.saved_tables.save(game.record.id, SavedTable([GuestSeat(1)]))
    table.host_again(game)
    room.wait(lambda: room.hosting(host).link)
    link = room.hosting(host).link
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("CASINO_DESKTOP_HOME", str(tmp_path / "elsewhere"))
        guest = launch()
    room.join(guest, link, "Liv")
    room.at_the_cards(guest)
    room.at_the_cards(host)
    game_server = room.hosting(host).game_server
    (host, guest)[game.position.turn].client.play(last_move)
    room.wait(lambda: game_server.snapshot(0).winner is not None)
    last, next_rules = game_server.snapshot(0).revision, Rules.parse("target:1 owner-trail:on")
    host.set(pending_rules=(RuleChange("owner-trail", "on"),))
    assert game_server.rematch_rules(game_server.snapshot(0).view.rules) == next_rules
    room.wait(lambda: "New game…" in [each.text() for each in host.page.findChildren(QAbstractButton)])
    host.press("New game…")
    room.sees(guest, "You have a seat")
    assert (room.shows(host), room.hosting(host).link) == ("GuestTablePage", link)
    host.key(Key.Key_Escape)
    room.at_the_cards(guest)
    room.at_the_cards(host)
    snapshot = guest.client.snapshot
    assert (snapshot.seats[1].name, snapshot.rounds, snapshot.revision > last) == ("Liv", (), True)
    assert snapshot.view.rules == next_rules
