import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog

from casino_desktop.features.daily import deal as daily
from tests.support.driver import Key, flush, settle

MEASURE = """
import sys
from PySide6.QtWidgets import QApplication
from casino_desktop.shell.qt_clock import QtClock
from casino_desktop.household.services import Services
from casino_desktop.shell.window import FRAME, Window
app = QApplication([])
window = Window(Services(QtClock()))
window.show()
window.navigator.game.new_game(1)
app.processEvents()
print(window.screen().availableGeometry().contains(window.geometry().marginsAdded(FRAME)), window.height())
window.close()
"""


@pytest.fixture(autouse=True)
def quick_master(monkeypatch):
    monkeypatch.setattr(daily, "MASTER", "beginner")


def launched_on(folder, width, height, scale=1):
    """Whether the window fits with its frame, and its height."""
    screen = {
        "name": "",
        "x": 0,
        "y": 0,
        "width": width,
        "height": height,
        "logicalDpi": 96,
        "logicalBaseDpi": 96,
    }
    (folder / "screen.json").write_text(json.dumps({"windowFrameMargins": False, "screens": [screen]}))
    qt = {"QT_QPA_PLATFORM": "offscreen:configfile=screen.json", "QT_SCALE_FACTOR": str(scale)}
    environment = os.environ | qt | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-c", MEASURE], env=environment, cwd=folder, capture_output=True, check=True
    )
    fits, tall = done.stdout.split()
    return fits == b"True", int(tall)


@pytest.mark.parametrize(
    "screen",
    [(1024, 560), *(pytest.param(s, marks=pytest.mark.slow) for s in [(1920, 1000, 2), (1366, 708, 1.5)])],
    ids=str,
)
def test_the_first_window_fits_a_small_screen(tmp_path, screen):
    assert launched_on(tmp_path, *screen)[0]


def test_a_window_from_a_larger_screen_fits_too(tmp_path):
    assert launched_on(tmp_path, 2560, 1440) == (True, 860)
    assert launched_on(tmp_path, 1366, 708, 1.5) == (True, 430)


@pytest.mark.skipif(sys.platform != "linux", reason="the scan codes are those of X11")
def test_the_menus_single_keys_work_in_a_cyrillic_layout(player):
    player.sit("hands=9H 2C/3C 4D; table=9C")
    for sign, code in (("Р", 43), ("Ь", 58)):
        event = QKeyEvent(
            QEvent.Type.KeyPress, ord(sign), Qt.KeyboardModifier.NoModifier, code, 0, 0, sign.lower()
        )
        QApplication.sendEvent(player.window.focusWidget(), event)
        settle()
    assert player.game.record.aids == {(0, "hint")}
    assert not player.window.services.preferences.now.muted


def test_a_menu_item_chosen_twice_lays_one_page_over_the_game(player):
    player.sit("hands=9H 2C/3C 4D; table=9C")
    game = player.page
    items = "new together people settings rules statistics calendar lessons puzzles daily"
    for item in items.split():
        player.command(item)
        page = player.page
        player.command(item)
        assert player.page is page is not game, item
        page.closed.emit()
        assert player.page is game, item


def test_going_to_and_fro_by_the_menus_stacks_each_page_once(player):
    for item in ("people", "lessons") * 3:
        player.command(item)
    assert player.window.pages.count() == 3


def test_a_page_that_is_chosen_again_takes_its_forms_with_it(player):
    player.command("people")
    player.press("add")
    player.command("people")
    assert player.window.pages.count() == 2 and not player.page.has_page_below


def test_settings_over_a_daily_deal_lead_back_to_it(player):
    for item in ("settings", "daily"):
        player.command(item)
    deal = player.page
    player.command("settings")
    player.key(Key.Key_Escape)
    assert player.page is deal


def test_the_characters_are_hushed_from_the_menu(player):
    player.command("hushed")
    assert player.window.services.preferences.now.hushed


def told(player):
    """Closes the messages that are up, and returns their text."""
    flush()
    dialogs = [each for each in player.window.findChildren(QDialog) if each.isVisible()]
    text = " ".join(each.accessibleDescription() for each in dialogs)
    for dialog in dialogs:
        dialog.reject()
    return text


def test_quitting_tells_of_a_person_who_is_not_saved_and_saves_them_once_there_is_room(player, disk, launch):
    disk.full = True
    player.window.services.people.add("Kim")
    told(player)
    assert not player.window.close()
    assert "people here could not be saved.\n\nMake room" in told(player)
    disk.full = False
    assert player.window.close()
    assert launch().window.services.preferences.now.people[1].name == "Kim"


def test_an_unsaved_setting_does_not_hold_up_quitting(player, disk):
    disk.full = True
    player.set(volume=5, hints=False)
    told(player)
    assert player.window.close()


def test_a_damaged_autosave_is_told_of_once_the_window_shows(launch, home):
    home.mkdir()
    (home / "autosave.casino").write_text("rubbish")
    assert "cannot be resumed" in told(launch())
