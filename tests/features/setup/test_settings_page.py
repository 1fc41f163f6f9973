from dataclasses import fields

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from casino_desktop.household.person import PERSONAL
from casino_desktop.household.settings import CHOICES, Settings, settings_file
from casino_desktop.kit.fields import Switch
from casino_desktop.kit.pictures import Picture
from tests.features.setup.test_new_game import part, settings
from tests.support.driver import Key, flush

TABS = ("help", "pace", "table", "sound")
OF_THE_NEXT_GAME = {
    "hosted_seats",
    "public_url",
    "rules",
    "seats",
    "house_rules",
    "best_of",
    "head_start",
    "open_hands",
    "pending_rules",
    "kept_length",
    "pending_family",
}
OF_THE_PEOPLE = {"people", "removed", "playing"}
KEPT_BY_THE_APP = {"lessons_offered", "recent", "geometry", "names_to_gather"}


def show(player, tab):
    player.command("settings")
    player.press(f"tab-{tab}")
    names = {widget.objectName() for widget in player.page.findChildren(QWidget)}
    return names & {field.name for field in fields(Settings)}


def test_every_setting_has_a_control(player):
    missing = {field.name for field in fields(Settings)}.difference(*(show(player, tab) for tab in TABS))
    assert missing == OF_THE_NEXT_GAME | OF_THE_PEOPLE | KEPT_BY_THE_APP


def test_a_persons_own_settings_have_two_tabs_to_themselves(player):
    assert show(player, "help") | show(player, "pace") == set(PERSONAL) - KEPT_BY_THE_APP - OF_THE_NEXT_GAME


@pytest.mark.parametrize("tab", TABS)
def test_every_choice_and_switch_applies_at_once(player, tab):
    for setting in sorted(show(player, tab)):
        for value in CHOICES.get(setting, ()):
            player.press(f"{setting}-{value}")
            assert getattr(settings(player), setting) == value
        if isinstance(switch := part(player, setting), Switch):
            before = getattr(settings(player), setting)
            QTest.mouseClick(switch, Qt.MouseButton.LeftButton, pos=switch.rect().center() - QPoint(9, 0))
            flush()
            assert getattr(settings(player), setting) is part(player, setting).isChecked() is not before


def test_help_is_set_for_someone_else_without_changing_ones_own(player):
    liv = player.window.services.people.add("Liv")
    show(player, "help")
    player.press("Liv")
    player.press("tutor")
    assert settings(player).person_by_id(liv.id).settings.tutor
    assert not settings(player).tutor
    player.press("You")
    assert not part(player, "tutor").isChecked()


def test_the_volume_follows_the_keys(player):
    show(player, "sound")
    player.tab_to(["volume"])
    player.key(Key.Key_Right, Key.Key_Right)
    assert settings_file().read().volume == 70


def test_a_change_of_language_keeps_the_tab_and_the_focus(player):
    show(player, "pace")
    player.tab_to(["language-en"])
    player.key(Key.Key_Right)
    assert (player.page.title, player.window.focusWidget().objectName()) == ("Innstillinger", "language-nb")
    player.key(Key.Key_Left)
    assert (player.page.title, player.window.focusWidget().objectName()) == ("Settings", "language-en")


def test_large_text_keeps_its_switch_in_sight(player):
    player.window.resize(640, 480)
    show(player, "help")
    player.tab_to(["large_text"])
    player.key(Key.Key_Space)
    flush()
    assert player.window.focusWidget().objectName() == "large_text"
    assert not player.window.focusWidget().visibleRegion().isEmpty()


def test_a_change_made_elsewhere_shows(player):
    show(player, "sound")
    player.set(muted=False, volume=0)
    assert (part(player, "muted").isChecked(), part(player, "volume").value()) == (False, 0)
    show(player, "pace")
    player.set(speed="slow")
    assert part(player, "speed").value == "slow"


@pytest.mark.parametrize(
    "change",
    [
        {"cloth": "wine"},
        {"back": "navy"},
        {"large_index": True},
        {"four_colour": True},
        {"high_contrast": True},
    ],
)
def test_the_preview_follows(player, change):
    player.window.resize(1366, 768)
    show(player, "table")
    before = player.page.findChild(Picture).grab().toImage()
    player.set(**change)
    flush()
    assert player.page.findChild(Picture).grab().toImage() != before
