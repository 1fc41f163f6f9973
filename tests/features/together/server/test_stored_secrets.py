"""The files that hold keys and tokens."""

import shutil
import stat
import sys
from pathlib import Path

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_games import JoinedGame, JoinedGames
from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.features.together.server.last_served import LastServed
from casino_desktop.features.together.server.past_games import PastGames
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.household.services import Services
from casino_desktop.storage.store import TroubleOutcome
from tests.support.paths import SAMPLES


def place(home, sample, name):
    (home / "together").mkdir(parents=True)
    return Path(shutil.copy(SAMPLES / sample, home / "together" / name))


def test_format_1_of_the_sittings_opens_whole(home, store):
    place(home, "sittings-1.json", "sittings.json")
    guest_seats, games = [GuestSeat(1, "1" * 32, "pairing:7", "casual"), GuestSeat(2)], ["a" * 32, "b" * 32]
    assert SavedTables(store).of("a" * 32) == SavedTable(
        guest_seats, "0" * 32, True, False, True, ["7"], games, f"{'b' * 32}/1"
    )
    assert SavedTables(store).last_port == 8021


def test_format_1_of_the_ticket_opens_whole(home, store):
    place(home, "ticket-1.json", "ticket.json")
    assert RejoinFile(store).last == RejoinInfo("192.0.2.1:8021", "", "0" * 32, "1" * 32, "2" * 32)


@pytest.mark.parametrize(
    ("good", "bad"), [('"casual"', '"wizard"'), ("8021", "80210"), ('"' + "0" * 32, '"')]
)
def test_damaged_sittings_are_set_aside(home, store, troubles, good, bad):
    file = place(home, "sittings-1.json", "sittings.json")
    file.write_text(file.read_text().replace(good, bad))
    assert SavedTables(store).of("a" * 32) is None
    assert [trouble.outcome for trouble in troubles] == [TroubleOutcome.SET_ASIDE]


def test_two_copies_keep_each_others_sittings_where_other_users_cannot_look(home, store):
    first, second = SavedTable([GuestSeat(0)]), SavedTable([GuestSeat(1)])
    SavedTables(store).save("a", first)
    SavedTables(store).save("b", second)
    assert (SavedTables(store).of("a"), SavedTables(store).of("b")) == (first, second)
    SavedTables(store).note_played_here("a", first)
    assert (SavedTables(store).of("a"), SavedTables(store).of("b")) == (None, second)
    assert sys.platform == "win32" or stat.S_IMODE((home / "together").stat().st_mode) == 0o700


def test_a_table_from_the_sittings_keeps_its_games_and_its_series_when_it_changes(home, store):
    place(home, "sittings-1.json", "sittings.json")
    tables, next_of_series = SavedTables(store), "b" * 31 + "c"
    table = tables.of(next_of_series)
    assert tables.games_with("7") == [next_of_series, "b" * 32, "a" * 32]
    table.free(table.guest_seats[0])
    tables.save(next_of_series, table)
    tables.save_port(9000)
    assert SavedTables(store).of("a" * 32) == SavedTables(store).of(next_of_series) == table


def test_format_1_of_each_file_of_its_own_opens_whole(home, clock):
    shutil.copytree(SAMPLES / "together-1", home / "together")
    services = Services(clock)
    store, game = services.store, "a" * 32
    guest = GuestSeat(1, "1" * 32, "pairing:7")
    assert SavedTables(store).of(game) == SavedTable([guest], "0" * 32, True, invited=["7"], games=[game])
    assert SavedTables(store).games_with("7") == [game]
    assert PastGames(store, services.library).untold("b" * 32) == [guest]
    assert LastServed(store, Game.new(seats=[Seat(), Seat()]), None).port == 8021
    assert JoinedGames(services).get("d" * 32) == JoinedGame(
        RejoinInfo("", "7", "", "1" * 32, "2" * 32), 1, "first"
    )


@pytest.mark.parametrize("others", [50, pytest.param(3000, marks=pytest.mark.slow)])
def test_a_game_keeps_its_guests_after_any_number_of_tables_and_rematches(store, monkeypatch, others):
    tables, table = SavedTables(store), SavedTable([GuestSeat(1, "token")])
    tables.save("first", table)
    tables.save("paused", table)
    tables.save("left", left := SavedTable([GuestSeat(1, "another")]))  # and never played at again
    for number in range(others):
        tables.save(f"other{number}", SavedTable([GuestSeat(0)]))
        tables.save(f"rematch{number}", table)
    read, load = [], store.load
    monkeypatch.setattr(store, "load", lambda file: read.append(file) or load(file))
    assert SavedTables(store).of("paused") == table and len(read) <= 4
    assert SavedTables(store).of("left") == left


def test_a_full_disk_does_not_cost_a_game_its_guests(store, disk):
    disk.full, table = True, SavedTable([GuestSeat(1, "token")])
    SavedTables(store).save("a", table)
    assert SavedTables(store).of("a") == table
