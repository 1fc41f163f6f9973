"""Everything at once: two windows are worked at random while guests come, go, move and ask."""

import random

import pytest
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.pages.cover import Cover
from casino_desktop.features.together.client.joined_table import ConnectionState
from tests.features.together.pages.tables import OLA, check_table, deliver, room_of, sit
from tests.host.tables import some_move
from tests.support.driver import Key, flush

KARI = Seat.of("person", "Kari")
LEADS_AWAY = {"Home", "New game…", "Review", "Replay from the next seat", "Remove"}
KEYS = [Key.Key_G, Key.Key_S, Key.Key_Escape, Key.Key_Tab, Key.Key_Backtab, Key.Key_H, Key.Key_Down]


def work(player, chance):
    page, roll = player.page, chance.random()
    is_free = not (page.overlay or page.guests_sheet or page.question or page.advice.sheet)
    if roll < 0.45 and is_free and page.table.can_move:
        player.client.adviser.offer(some_move(player.client.snapshot.view, chance.randrange(5)))
    elif roll < 0.4 and isinstance(page.overlay, Cover) and not page.guests_sheet:
        page.overlay.buttons[0].click()
    elif roll < 0.4 and page.guests_sheet:
        page.guests_sheet.dismiss()
    elif roll < 0.55 and is_free and player.scene.hand:
        player.click(chance.choice(player.scene.hand))
    elif roll < 0.7:
        player.key(chance.choice(KEYS))
    else:
        within = page.guests_sheet or page
        found = [each for each in within.findChildren(QAbstractButton) if each.isVisible()]
        buttons = [each for each in found if not each.objectName().startswith("card-")]
        chance.choice([each for each in buttons if each.accessibleName() not in LEADS_AWAY]).click()
    flush()


@pytest.mark.parametrize(
    ("fourth", "steps"),
    [
        pytest.param(KARI, 50, id="briefly"),
        pytest.param(KARI, 300, id="two here", marks=pytest.mark.slow),
        pytest.param("casual", 300, id="one here", marks=pytest.mark.slow),
    ],
)
def test_no_order_of_events_jams_a_table_or_shows_a_card(launch, fourth, steps, seed=1):
    chance = random.Random(seed)
    room = room_of(OLA, "guest", "guest", fourth, rules="classic target:5", seed=seed)
    table, bot = room.app("Åse"), room.guest("Per")
    host, guest = sit(launch(), room), sit(launch(), room, table)
    for _ in range(steps):
        work(chance.choice([host, guest]), chance)
        roll = chance.random()
        if roll < 0.03:
            chance.choice([table.line, bot.line]).cut()
        elif roll < 0.2 and table.connection_state is ConnectionState.LOST:
            room.reconnect(table)
        elif roll < 0.2 and not bot.line.is_open:
            bot = room.guest("Per", token=bot.token)
        elif roll < 0.3:
            bot.command(chance.choice(["undo", "ready", "rematch", "undo-answer"]), yes=chance.random() < 0.3)
        elif room.computers.asked:
            room.computers.answer()
        elif bot.line.is_open and room.game_server.snapshot(2).can_move:
            bot.move()
        deliver(room, chance.choice([0, 0, 0, 11]))
        is_shown = host.page.table.can_move or fourth == "casual"
        check_table(host, room, own=[host.client.viewer] * is_shown)
        if table.connection_state is ConnectionState.SEATED:
            check_table(guest, room, own=[1])
            assert guest.page.table.sent is None
        for player in host, guest:
            page = player.page
            asks = page.question or page.advice.sheet or isinstance(page.overlay, Cover)
            assert player.felt._pointer.is_blocked == bool(asks)
            assert (focus := player.window.focusWidget()) and focus.isVisible(), player.heard[-4:]
    assert room.game_server.snapshot(0).revision > steps / 15
