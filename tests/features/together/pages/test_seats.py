"""Leaving, being away and asking for a seat back, as the windows show them."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.features.together.client.rejoin_info import RejoinFile
from casino_desktop.host.snapshot import Presence
from tests.features.together.pages.tables import notice, written
from tests.support.driver import flush


@pytest.fixture
def host(launch):
    return launch()


@pytest.fixture
def guest(host, launch, monkeypatch, tmp_path):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("CASINO_DESKTOP_HOME", str(tmp_path / "elsewhere"))
        return launch()


def presence(room, host):
    return room.hosting(host).game_server.lobby_state.presence


def can_rejoin(player):
    return RejoinFile(player.window.services.store).last is not None


def test_the_lobby_says_whom_the_deal_waits_for_on_every_screen(host, guest, room):
    link = room.host(host, "count-4")
    phone = room.phone(link)
    room.join(guest, link, "Liv")
    room.sees(guest, "You have a seat")
    room.do(phone.close)
    for player in host, guest:
        room.sees(player, "The deal waits for Åse.")
        assert "Away just now" in room.text(player)
    room.guest(link, key="", token=phone.token)
    room.sees(host, "The cards are dealt when every seat is taken.")


@pytest.mark.parametrize("how", ["leave", "another game"])
def test_a_copy_that_leaves_the_lobby_frees_its_seat(host, guest, room, network_process, how):
    room.join(guest, room.host(host, "count-3"), "Liv")
    room.sees(guest, "You have a seat")
    guest.press("leave") if how == "leave" else guest.start("person", "person")
    room.wait(lambda: presence(room, host)[1] is not Presence.CONNECTED)
    assert presence(room, host)[1] is Presence.FREE and not can_rejoin(guest)


@pytest.mark.parametrize(("answer", "then"), [("Keep my seat", Presence.AWAY), ("Give it up", Presence.FREE)])
def test_a_copy_that_leaves_a_game_keeps_its_seat_or_gives_it_up(host, guest, room, answer, then):
    room.join(guest, room.host(host), "Liv")
    room.at_the_cards(guest)
    guest.page.stop_wanted.emit()
    next(each for each in room.dialog(guest).findChildren(QAbstractButton) if each.text() == answer).click()
    room.wait(lambda: presence(room, host)[1] is not Presence.CONNECTED)
    assert presence(room, host)[1] is then and room.shows(guest) == "HomePage"
    assert can_rejoin(guest) == (then is Presence.AWAY)


def test_the_host_gives_a_seat_to_another_browser_and_the_copy_asks_for_it_back(host, guest, room):
    link = room.host(host)
    room.join(guest, link, "Liv")
    room.at_the_cards(guest)
    room.at_the_cards(host)
    hand = guest.client.snapshot.view.hand
    room.stop(guest)
    room.wait(lambda: presence(room, host)[1] is Presence.AWAY)
    phone = room.ask_for_seat(link, "Liv")
    assert notice(host) == "Liv asks for their seat back, on another device."
    host.press("Let in")
    assert room.do(phone.until, "state")["hand"] == [str(card) for card in hand]

    host.command("invitation")
    guest.press("rejoin")
    room.sees(guest, "Your seat is no longer kept")
    guest.press("retry")
    room.sees(host, "Liv is still connected, but someone asks for that seat.")
    host.press("admit")
    room.at_the_cards(guest)
    assert guest.client.snapshot.view.hand == hand


def test_a_full_table_says_how_to_ask_for_your_own_seat(host, guest, room):
    link = room.host(host)
    room.phone(link)
    room.join(guest, link, "Liv")
    room.sees(guest, "If one of them is yours, join under the name that it has.")


def test_the_host_is_told_of_a_guest_who_does_not_encrypt_and_of_no_other(host, room):
    link = room.host(host, "count-4")
    room.phone(link)
    assert "Not encrypted" not in room.text(host)
    room.guest(link, "Pairs")
    assert "Not encrypted: Pairs. Anyone on the network can read" in room.text(host)
    room.phone(link, "Ola")
    room.at_the_cards(host)
    assert notice(host).startswith("Not encrypted: Pairs.")
    host.press("OK")
    assert "Not encrypted" not in notice(host)
    host.page.toggle_guests()
    flush()
    assert written(host.page.guests_sheet).count("Connected, not encrypted") == 1
