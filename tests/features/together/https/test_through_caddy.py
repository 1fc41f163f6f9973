"""A relative far away, with only a browser, joins by an HTTPS address in front of the table."""

import shutil
import sys

import pytest

from casino_desktop.engine import Game, Move
from tests.features.together.https.caddy import Caddy
from tests.features.together.pages.conftest import on_loopback, room, served
from tests.features.together.phone.conftest import browser, phone
from tests.features.together.phone.phones import UPRIGHT, held

__all__ = ["browser", "on_loopback", "phone", "room", "served"]

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("caddy"), reason="needs Caddy on Linux: apt-get install caddy"
)


@pytest.fixture
def caddy(tmp_path):
    caddy = Caddy(tmp_path / "caddy")
    yield caddy
    caddy.close()


@pytest.fixture
def far_phone(browser, phone):
    def pick_up():
        size = {"width": UPRIGHT[0], "height": UPRIGHT[1]}
        options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce", "locale": "en-GB"}
        return phone(context=browser.new_context(viewport=size, ignore_https_errors=True, **options))

    return pick_up


def shows(phone, selector):
    """Asks without waiting, since a window in this process must go on running."""
    return phone.page.evaluate("(it) => Boolean(document.querySelector(it)?.checkVisibility())", selector)


def sit_down(room, phone, link, name):
    phone.page.goto(str(link))
    room.wait(lambda: shows(phone, "#enter"))
    phone.page.fill("#name", name)
    phone.tap("#enter")
    room.wait(lambda: shows(phone, "#lobby") or shows(phone, "#play"))


def serve_behind(caddy, served, *arguments):
    server = served("--public-url", caddy.url, *arguments)
    caddy.forward_to(port := server.process.stdout.readline().rpartition(":")[2].strip())
    return server, port


def test_two_relatives_play_at_serve_and_go_on_after_its_restart(caddy, served, far_phone, room):
    server, port = serve_behind(caddy, served, "--seed", 1)
    assert str(server.link) == f"{caddy.url}/#{server.link.key}"
    phones, sockets, game = [far_phone(), far_phone()], [], Game.new(seed=1)
    for each, name in zip(phones, ("Åse", "Ola"), strict=True):
        each.page.on("websocket", lambda socket: sockets.append(socket.url))
        sit_down(room, each, server.link, name)
    for restarts in False, True:
        if restarts:
            server.kill()
            assert served("--public-url", caddy.url, "--listen", f"127.0.0.1:{port}").link == server.link
        mover, move = phones[game.position.turn], Move(next(iter(game.position.hands[game.position.turn])))
        mover.play(move)
        game.play(move)
        for seat, each in enumerate(phones):
            each.shows(game.position, seat)
    assert set(sockets) == {caddy.url.replace("https", "wss") + "/table"}


def test_a_relative_plays_at_the_window_by_the_link_that_the_lobby_gives(
    caddy, far_phone, room, player, qapp
):
    player.set(public_url=caddy.url)
    caddy.forward_to(room.host(player).port)
    player.press("copy-public-link")
    link, relative = qapp.clipboard().text(), far_phone()
    assert link.startswith(f"{caddy.url}/#")
    sit_down(room, relative, link, "Åse")
    room.at_the_cards(player)
    server = room.hosting(player).game_server
    if server.snapshot(0).can_move:
        player.client.play(Move(next(iter(server.snapshot(0).view.hand))))
    room.wait(lambda: shows(relative, ".my-turn"))
    assert relative.cards("#hand") == set(map(str, server.snapshot(1).view.hand))
    card = next(iter(server.snapshot(1).view.hand))
    relative.page.evaluate("(it) => document.querySelector(it).click()", held(card))
    room.wait(lambda: shows(relative, "#spot"))
    relative.page.evaluate("document.querySelector('#spot').click()")

    def is_played():
        relative.page.evaluate("(it) => document.querySelector(it)?.click()", f'[data-move="{card}"]')
        return card in server.snapshot(0).view.table.cards

    room.wait(is_played)


def test_nobody_can_knock_from_the_internet(caddy, far_phone, room, player):
    player.set(public_url=caddy.url)
    caddy.forward_to(room.host(player).port)
    stranger = far_phone()
    stranger.page.goto(caddy.url)
    room.wait(lambda: shows(stranger, "#notice:not(.busy)"))
    assert "link" in stranger.text("#notice") and not shows(stranger, "#enter")


def test_a_copy_of_the_app_joins_only_behind_a_certificate_that_it_trusts(
    caddy, served, room, player, monkeypatch
):
    server, _ = serve_behind(caddy, served, "--seats", "guest,beginner")
    link = f"https://localhost:{caddy.port}/#{server.link.key}"
    room.join(player, link, "Åse")
    room.sees(player, "could not prove who it is")
    monkeypatch.setenv("SSL_CERT_FILE", str(caddy.authority))
    room.join(player, link)
    room.at_the_cards(player)
