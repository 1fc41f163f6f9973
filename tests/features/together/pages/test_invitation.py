"""How the window leads guests to the table, and what it says when they cannot come."""

import socket
from threading import Thread

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit
from websockets.sync.server import serve

from casino_desktop.features.together import connection_advice as advice
from casino_desktop.features.together.network import addresses
from casino_desktop.features.together.phone import page_files
from tests.features.together.pages.test_hosting import scanned
from tests.support.driver import flush

URL = "https://cards.example"


def give_address(player, text):
    field = player.page.findChild(QLineEdit, "public-url")
    field.selectAll()
    field.insert(text)
    player.press("save")


def copied(player, name):
    player.press(name)
    return QGuiApplication.clipboard().text()


def test_an_address_is_checked_and_leads_to_a_table_with_a_link_to_send(player, room):
    for name in ("together", "far", "web-address"):
        player.press(name)
    give_address(player, "http://cards.example")
    assert "must begin with https://" in room.text(player)
    give_address(player, " HTTPS://Cards.example/ ")
    assert "Nothing is sent to the internet" not in room.dialog(player).accessibleDescription()
    room.accept(player)
    room.sees(player, "Send them this link")
    link = room.hosting(player).link
    assert copied(player, "copy-public-link") == f"{URL}/#{link.key}" and scanned(player) == [str(link)]
    assert player.window.services.preferences.now.public_url == URL


def test_an_address_is_given_and_removed_at_an_open_table_and_nobody_is_put_out(player, room):
    link = room.host(player, "count-3")
    room.phone(link)
    assert "copy-public-link" not in room.buttons(player)
    for name in ("invite-far", "agree", "web-address"):
        player.press(name)
    assert copied(player, "copy-tailscale") == f"tailscale funnel {link.port}"
    give_address(player, URL)
    assert f"{URL}/#{link.key}" in room.text(player) and room.hosting(player).game_server.seated
    for name in ("invite-far", "web-address", "remove"):
        player.press(name)
    assert room.hosting(player).public_link is None


def test_the_guests_sheet_has_the_link_as_it_is_now(player, room):
    player.set(public_url=URL)
    old = room.host(player)
    room.phone(old)
    room.at_the_cards(player)
    player.page.toggle_guests()
    room.hosting(player).game_server.remove(1)
    room.wait(lambda: old.key not in room.text(player))
    assert copied(player, "copy-public-link") == f"{URL}/#{room.hosting(player).link.key}"


def test_a_port_that_the_address_does_not_lead_to_is_named(player, room, monkeypatch):
    player.set(public_url=URL)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(addresses, "USUAL_PORT", taken.getsockname()[1])
        link = room.host(player)
    assert f"Casino had to use port {link.port}." in room.text(player)


def test_an_address_that_was_spoiled_in_the_file_stops_no_table(player, room):
    player.set(public_url="cards")
    assert room.host(player) and room.hosting(player).public_link is None


def test_join_takes_an_https_link(player, room, closed_port):
    room.join(player, f"https://127.0.0.1:{closed_port}/#key")
    room.sees(player, f"Nobody answers at https://127.0.0.1:{closed_port}. Ask the host")


def test_a_host_that_is_too_old_to_encrypt_is_named(player, room):
    with serve(list, "127.0.0.1", 0) as old:
        Thread(target=old.serve_forever, daemon=True).start()
        room.join(player, f"127.0.0.1:{old.socket.getsockname()[1]}")
        room.sees(player, "too old to encrypt")


def test_without_the_pages_libraries_no_code_is_shown_and_a_copy_still_joins(launch, room, monkeypatch):
    monkeypatch.setattr(page_files, "has_libraries", lambda: False)
    host, guest = launch(), launch()
    host.command("together")
    flush()
    assert "install it again" in host.page.findChild(object, "room").accessibleDescription()
    link = room.host(host)
    assert "could not be fetched" in room.text(host) and scanned(host) == []
    assert "phone-0" not in room.buttons(host) and copied(host, "copy-link") == str(link)
    room.join(guest, link, "Liv")
    room.at_the_cards(guest)


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
def test_the_help_fits_the_system_and_the_end_of_the_table(platform):
    no_page, no_socket = (" ".join(tips) for tips in advice.when_nobody_arrives(platform).values())
    hosting = advice.about_the_firewall(platform) + no_page
    joining = advice.when_nobody_answers("10.0.0.2:8021", "no-answer", platform)
    assert [each in hosting for each in ("Public", "stays blocked")] == [platform == "win32"] * 2
    assert ("Local Network" in joining, "local network" in hosting.lower()) == (platform == "darwin", False)
    assert "Local Network" not in advice.when_nobody_answers(URL, "no-answer", platform)
    assert all(each in no_socket for each in ("Private Relay", "Nearby devices"))
    assert "could not prove" in advice.when_nobody_answers(URL, "certificate", platform)


def test_a_game_that_will_not_load_is_named_with_its_cause(player, room):
    room.phone(room.host(player))
    room.at_the_cards(player)
    room.stop(player)
    library = player.window.services.library
    entry = library.to_continue("first")
    player.press("alone")
    library.folders.path_of(entry.key).write_text("{")
    room.accept(player)
    assert room.dialog(player).accessibleDescription().startswith("This game could not be opened. ")
