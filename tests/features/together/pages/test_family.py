"""Games with guests, tried from My Games in both houses: a second time, after a restart, and by others."""

import shutil
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QFileDialog

from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.album.album import look_through
from casino_desktop.features.play.pages.finale import Finale
from casino_desktop.features.progress.career import Career, players
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.snapshot import Phase
from casino_desktop.household.game_index import GameState
from casino_desktop.household.person import FIRST
from tests.features.my_games.test_my_games import offers, rows
from tests.features.together.pages.test_kept_games import listed, move, said, together
from tests.features.together.server.serving import PATIENCE
from tests.support.driver import Key, flush, settle
from tests.support.paths import ROOT, SAMPLES

ONE_ROUND = "classic length:round"


def at(home):
    home.enter()
    return home


def sit_down(room, host, guest, rules="classic", best_of=0):
    """Deals a game, in which each of the two then makes a move. Returns its id."""
    seats = [host.services.preferences.now.person.seat, Seat()]
    game = Game.new(rules, seed=1, seats=seats, best_of=best_of)
    table = together(at(host)).table
    table.saved_tables.save(game.record.id, SavedTable([GuestSeat(1)]))
    table.host_again(game)
    room.wait(lambda: room.hosting(host).link)
    together(at(guest)).table.join_link(room.hosting(host).link, guest.services.preferences.now.person.seat)
    play(room, host, guest, 2)
    return game.record.id


def play(room, host, guest, moves=None):
    """Plays so many moves, or the round out. The guest takes all they can, and the host nothing."""
    for each in host, guest:
        room.at_the_cards(each)
    server, joined = room.hosting(host).game_server, room.joining(guest).table
    while True:
        room.wait(lambda: joined.latest.revision == server.snapshot(1).revision)
        now = server.snapshot(0)
        if moves == 0 or now.phase is not Phase.PLAY:
            return
        mover, pick = (guest, max) if now.view.turn else (host, min)
        view = server.snapshot(now.view.turn).view
        room.wait(lambda mover=mover: at(mover).client.snapshot.can_move)
        at(mover).client.play(pick(view.legal_moves(), key=lambda it: (it.is_capture, not it.is_trail)))
        room.wait(lambda now=now: server.snapshot(0).revision != now.revision)
        moves = moves and moves - 1


def my_games(home, *pressed):
    at(home).command("my-games")
    for name in pressed:
        settle()
        home.press(name)
    settle()
    return home


def finale_of(room, home):
    def shown():
        if not home.page.findChild(Finale):
            home.key(Key.Key_Return)
        return home.page.findChild(Finale)

    room.wait(shown)
    return shown()


@pytest.mark.parametrize("restarted", [(), ("Ola",), ("Åse",), ("Ola", "Åse")])
def test_both_go_on_from_my_games_after_delete_and_its_undo(homes, room, restarted):
    house = {name: homes(name) for name in ("Ola", "Åse")}
    key = sit_down(room, *house.values())
    for _ in range(2):
        for home in house.values():
            my_games(home, f"delete-{key}")
        house |= {name: homes(name) for name in restarted}
        host, guest = house.values()
        for home in host, guest:
            at(home).window.navigator.home()
            my_games(home, "Deleted games", "Bring back", "All games")
            assert rows(home) == [key]
        assert offers(host, key) == ["Continue", "Continue here", "Delete"]
        assert offers(guest, key) == ["Delete", "Rejoin"]
        host.press(f"go-on-{key}")
        room.wait(lambda host=host: room.hosting(host).link)
        guest.press(f"go-on-{key}")
        play(room, host, guest, 2)
        view = host.client.snapshot.view
        assert host.faces() == list(view.hand | view.table.cards)
    assert [entry.moves for entry in listed(at(host))] == [6] and len(listed(at(guest))) == 1


def test_a_game_that_is_deleted_at_an_open_table_comes_back_as_it_is_played(homes, room):
    host, guest = homes("Ola"), homes("Åse")
    key = sit_down(room, host, guest)
    for home in host, guest:
        my_games(home, f"delete-{key}").window.navigator.home()
        flush()
        home.press("table")
    play(room, host, guest, 2)
    assert [rows(my_games(home)) for home in (host, guest)] == [[key], [key]]


@pytest.mark.parametrize("is_restarted", [False, True])
def test_continue_here_from_my_games_tells_the_guest_before_a_copy_is_offered(homes, room, is_restarted):
    host, guest = homes("Ola"), homes("Åse")
    key = sit_down(room, host, guest)
    host = homes("Ola") if is_restarted else host
    my_games(host, f"here-{key}")
    room.dialog(host).reject()
    settle()
    assert "Save a copy…" not in offers(host, key)
    host.press(f"here-{key}")
    room.accept(host)
    assert room.shows(host) == "GamePage"
    room.wait(lambda: room.joining(guest).table.refusal == "played-here")
    assert offers(my_games(host), key) == ["Continue", "Delete", "Save a copy…"]
    my_games(guest, f"go-on-{key}")
    assert said(room, guest) == denial_text("played-here")
    host = my_games(homes("Ola"), f"go-on-{key}")
    assert room.hosting(host) is None and host.game.move_count == 2


def test_a_namesake_who_wins_a_round_is_credited_once_in_both_houses(homes, room):
    host, guest = homes("host"), homes("guest")
    for home in host, guest:
        at(home).services.people.rename(FIRST, "Ola")
    key = sit_down(room, host, guest, ONE_ROUND)
    play(room, host, guest)
    for home, won in (host, 0), (guest, 1):
        evening, services = finale_of(room, home)._evening, at(home).services
        assert [pair.wins for pair in evening.rivals] == [(0, 1)]
        assert [each.games for each in evening.tally] == [1, 0]
        careers = [
            Career.of(services.library, who) for who in players(services.library, services.preferences.now)
        ]
        assert [(each.games, each.won) for each in careers] == [(1, won), (1, 1 - won)]
        stored = look_through([(key, services.clock.now())], services.preferences.now.everyone)
        album = home.window.navigator.album.collector.album
        assert set(album.of(FIRST)) == {find.feat for find in stored}
        assert (len(stored) > 1) == bool(won)  # a game in company is a feat for both
        assert rows(my_games(home)) == [key] and "Review" in offers(home, key)
        home.press(f"review-{key}")
        assert room.shows(home) == "ReviewPage"


def test_a_series_goes_on_with_its_guest_after_both_quit_between_games(homes, room, tmp_path):
    host, guest = homes("Ola"), homes("Åse")
    first = sit_down(room, host, guest, ONE_ROUND, best_of=3)
    play(room, host, guest)
    guest, host = homes("Åse"), homes("Ola")
    second, _ = rows(my_games(host, f"copy-{first}"))
    dialog = host.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "first"))
    dialog.close()
    settle()
    assert offers(host, second) == ["Continue", "Continue here", "Delete"]
    host.window.files.open(tmp_path / "first.casino")
    assert "played with guests" in room.dialog(host).accessibleDescription()
    room.dialog(host).reject()
    my_games(host, f"go-on-{second}")
    room.wait(lambda: room.hosting(host).link)
    at(guest).services.people.choose(guest.services.people.add("Liv").id)
    settle()
    guest.press("rejoin")
    play(room, host, guest)
    assert room.hosting(host).game_server.snapshot(0).series.winner == 1
    assert [seat.name for seat in room.hosting(host).seats] == ["Ola", "Åse"]
    for home in host, guest:
        assert [(each.id, each.state) for each in listed(at(home))] == [
            (key, GameState.FINISHED) for key in (second, first)
        ]


def test_the_next_game_at_a_table_hides_the_guests_cards_again(homes, room):
    host, guest = homes("Ola"), homes("Åse")
    first = sit_down(room, host, guest, ONE_ROUND)
    play(room, host, guest)
    room.hosting(at(host)).game_server.go_on()
    play(room, host, guest, 2)
    second, _ = rows(my_games(host))
    assert offers(host, second) == ["Continue", "Continue here", "Delete"]
    assert rows(my_games(guest)) == [second, first] and offers(guest, second) == ["Delete", "Rejoin"]


def test_choosing_another_person_at_an_open_table_moves_no_seat_and_no_result(homes, room):
    host, guest = homes("Ola"), homes("Åse")
    key = sit_down(room, host, guest, ONE_ROUND)
    for home in host, guest:
        at(home).command("home")
        home.services.people.choose(home.services.people.add("Liv").id)
        settle()
        home.press("table")
    play(room, host, guest)
    assert [seat.name for seat in room.hosting(host).seats] == ["Ola", "Åse"]
    for home in host, guest:
        (liv,) = (one.id for one in home.services.preferences.now.people if one.id != FIRST)
        assert [each.id for each in listed(at(home))] == [key] and not home.services.library.entries(liv)
        assert not home.window.navigator.album.collector.album.of(liv)


def test_rejoin_on_the_home_leads_to_the_table_that_was_last_gone_back_to(homes, room):
    ola, per, guest = homes("Ola"), homes("Per"), homes("Åse")
    olas = sit_down(room, ola, guest)
    sit_down(room, per, guest)
    my_games(guest, f"go-on-{olas}")
    room.at_the_cards(guest)
    guest = homes("Åse")
    settle()
    guest.press("rejoin")
    room.at_the_cards(guest)
    assert guest.client.snapshot.seats[0].name == "Ola"


@pytest.mark.parametrize("name", ["autosave.casino", "games/{}.casino"])
def test_serving_a_game_that_a_window_hosts_is_refused_and_changes_nothing(home, player, room, name):
    link = room.host(player)
    room.guest(link)
    room.at_the_cards(player)
    move(player)
    file = home / name.format(listed(player)[0].key)
    command = [sys.executable, "-m", "casino_desktop", "--serve", file, "--listen", "127.0.0.1"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, cwd=ROOT)
    assert SavedTables(player.window.services.store).last_port == link.port
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "casino-desktop: another running copy is hosting this game; close its table first\n"


def test_a_game_that_the_last_release_paused_is_listed_once_and_keeps_its_guest(home, launch, room):
    shutil.copytree(SAMPLES / "home-with-guest", home, dirs_exist_ok=True)
    for moves in 2, 4:
        player = launch()
        player.command("my-games")
        (key,) = rows(player)
        assert offers(player, key) == ["Continue", "Continue here", "Delete"]
        assert [entry.moves for entry in listed(player)] == [moves]
        player.press(f"go-on-{key}")
        room.wait(lambda player=player: room.hosting(player).link)
        guest = room.guest(room.hosting(player).link, key="", token="1" * 32)
        room.at_the_cards(player)
        move(player)
        room.do(guest.until, "state", turn=1)
        guest.trail()
        room.do(guest.until, "state", turn=0)
        room.quit(player)
