"""The files that hold keys and tokens."""

import shutil
import stat
import sys
from pathlib import Path

import pytest

from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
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
    SavedTables(store).save("a", None)
    assert (SavedTables(store).of("a"), SavedTables(store).of("b")) == (None, second)
    assert sys.platform == "win32" or stat.S_IMODE((home / "together").stat().st_mode) == 0o700
