"""The stored pairings and servers, and the meetings that are kept for them."""

import json
import sys
from dataclasses import replace
from datetime import date

import pytest

from casino_desktop.features.together.controllers.far_away import Meetings
from casino_desktop.features.together.network.links import Network
from casino_desktop.features.together.relay.pairings import FORMAT, Pairing, Pairings
from casino_desktop.features.together.relay.servers import USUAL, Servers, parse_mailboxes, parse_relay
from casino_desktop.storage.store import Store, TroubleOutcome
from tests.support.paths import SAMPLES

SAMPLE = (SAMPLES / "pairings-1.json").read_text(encoding="utf-8")
AASE = Pairing(
    "5c1f0a7e9b3d2468", bytes(range(32)).hex(), 0, "Åse", "girl-puffs", "Ola", date(2030, 5, 17), True
)
KARI = replace(AASE, id="kari", name="Kari")
OWN = Servers(("wss://mailbox.example/v1", "ws://mailbox.example:4000/v1"), ("relay.example:4001",))


@pytest.fixture
def path(home):
    return home / "together" / "pairings.json"


def lay_down(path, text):
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")


def test_the_sample_opens_whole_and_is_written_alike(store, path):
    lay_down(path, SAMPLE)
    pairings = Pairings(store)
    assert (pairings.known, pairings.has_agreed, pairings.chosen_servers) == ((AASE,), True, OWN)
    assert FORMAT.write(FORMAT.parse(SAMPLE)) == SAMPLE


def test_looking_writes_nothing_and_keys_are_kept_from_other_users(store, path):
    pairings = Pairings(store)
    assert (pairings.known, pairings.has_agreed, path.parent.exists()) == ((), False, False)
    pairings.add(AASE)
    assert sys.platform == "win32" or path.parent.stat().st_mode & 0o077 == 0


def test_two_running_copies_keep_each_others_changes(store, clock):
    one, other = Pairings(store), Pairings(Store(clock))
    one.add(AASE)
    other.add(KARI)
    one.agree()
    other.remove(AASE.id)
    one.note_game(AASE.id, hosts=False)
    assert (one.known, other.has_agreed) == ((KARI,), True)


def test_a_full_disk_loses_no_pairing(store, clock, disk, troubles):
    disk.full = True
    Pairings(store).add(AASE)
    assert (Pairings(store).known, troubles[0].outcome) == ((AASE,), TroubleOutcome.NOT_SAVED)
    disk.full = False
    clock.advance(3)
    assert Pairings(Store(clock)).known == Pairings(store).known == (AASE,)


@pytest.mark.parametrize("damage", [{"key": "00"}, {"end": 2}, {"since": "May"}, {"name": 1}, {"id": ""}])
def test_a_damaged_file_is_set_aside_and_the_yes_is_asked_again(store, path, troubles, damage):
    stored = json.loads(SAMPLE)
    stored["pairings"][0] |= damage
    lay_down(path, json.dumps(stored))
    assert (Pairings(store).has_agreed, troubles[0].outcome) == (False, TroubleOutcome.SET_ASIDE)


def test_every_test_is_kept_from_the_public_servers(store, closed_port):
    Pairings(store).choose_servers(OWN)
    assert Pairings(store).servers == Servers(
        (f"ws://127.0.0.1:{closed_port}/v1",), (f"127.0.0.1:{closed_port}",)
    )


def test_the_usual_servers_are_not_stored(store, path):
    Pairings(store).choose_servers(USUAL)
    assert "wormhole" not in path.read_text()
    assert parse_mailboxes(",".join(USUAL.mailboxes)) == USUAL.mailboxes


def test_no_usual_mailbox_is_plain():
    assert all(address.startswith("wss://") for address in USUAL.mailboxes)


PLAIN = "ws://relay.magic-wormhole.io:4000/v1"


@pytest.mark.parametrize(
    ("stored", "read"),
    [([*USUAL.mailboxes, PLAIN], USUAL.mailboxes), ([PLAIN], (PLAIN,))],
    ids=["old", "own"],
)
def test_the_plain_address_goes_from_stored_servers_unless_it_was_chosen(store, path, stored, read):
    lay_down(
        path, json.dumps(json.loads(SAMPLE) | {"servers": {"mailboxes": stored, "relay": "a.example:1"}})
    )
    assert (Pairings(store).chosen_servers, Pairings(store).known) == (
        Servers(read, ("a.example:1",)),
        (AASE,),
    )


def test_a_relays_address_may_be_written_in_several_ways():
    written = ("a.example:1", "tcp:a.example:1", "[::1]:4001", "wss://a.example/r", "ws://a.example")
    found = [parse_relay(each)[:2] for each in written]
    assert found == [("a.example", 1), ("a.example", 1), ("::1", 4001), ("a.example", 443), ("a.example", 80)]


@pytest.mark.parametrize(
    "text", ["", "a", "a:0", "a:65536", "a..b:1", "-a:1", "[:::]:1", "a:1\n", "å:1", "a:٣"]
)
def test_a_bad_relay_is_refused(text):
    with pytest.raises(ValueError, match=r"form|:::"):
        parse_relay(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "a.example",
        "http://a/v1",
        "ws://",
        "ws://a:99999",
        "ws://u@a",
        "ws://a ws://b ws://c ws://d ws://e",
    ],
)
def test_a_bad_mailbox_is_refused(text):
    with pytest.raises(ValueError, match=r"form|from 1 to 4"):
        parse_mailboxes(text)


class Table:
    def __init__(self, store, hosting=True):
        self.orders = []
        self.network = Network(self.orders.append)
        self.meetings = Meetings(self.network, store, hosting=hosting, on_link=lambda link: None)

    def says_after(self, status, **details):
        self.network.deliver({"event": "status", "number": 1, "content": {"status": status, **details}})
        return self.meetings.sentence(AASE.id), self.meetings.is_trouble(AASE.id)


@pytest.fixture
def known(store):
    pairings = Pairings(store)
    pairings.add(AASE)
    pairings.add(KARI)
    return pairings


def test_exactly_the_invited_are_sought(store, known):
    table = Table(store)
    for invited in ([AASE.id], [AASE.id, KARI.id], [KARI.id], [KARI.id], []):
        table.meetings.follow(invited)
    assert [(order["order"], order["number"]) for order in table.orders] == [
        ("start", 1),
        ("start", 2),
        ("stop", 1),
        ("stop", 2),
    ]


def test_each_state_of_a_meeting_has_its_sentence(store, known):
    table = Table(store)
    table.meetings.follow([AASE.id])
    assert table.says_after("waiting") == ("Waiting for Åse to press “Join Ola”.", False)
    assert table.says_after("met") == ("", False)
    sentence, is_trouble = table.says_after("unreachable", cause="offline")
    assert is_trouble and sentence.endswith("on the internet? Casino keeps trying.")
    assert "on port 4001." in table.says_after("unreachable", cause="no-answer", ports="4001")[0]
    assert table.says_after("waiting")[0].startswith("Out of touch with Åse.")


@pytest.mark.parametrize(("hosting", "swap_label"), [(True, "Join Åse"), (False, "Invite Åse")])
def test_of_two_who_press_the_same_only_one_is_asked_to_change(store, known, hosting, swap_label):
    ways = []
    for hosted_last in (hosting, not hosting):
        known.note_game(AASE.id, hosted_last)
        table = Table(store, hosting)
        table.meetings.follow([AASE.id])
        sentence, _ = table.says_after("same-role")
        ways.append((table.meetings.swap_label(AASE.id), swap_label in sentence))
    assert ways == [("", False), (swap_label, True)]


def test_a_meeting_is_remembered_as_the_latest(store, known):
    table = Table(store, hosting=False)
    table.meetings.follow([AASE.id])
    table.says_after("met")
    assert known.known == (replace(AASE, hosts=False), KARI)


def test_someone_who_is_removed_is_no_longer_sought(store, known):
    table = Table(store)
    table.meetings.follow([AASE.id, "never known"])
    table.meetings.forget(AASE.id)
    table.meetings.follow([AASE.id, "never known"])
    assert table.network.is_idle
    assert "new code" in table.meetings.sentence(AASE.id) == table.meetings.sentence("never known")
