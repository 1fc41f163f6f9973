from dataclasses import fields

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QSlider, QWidget

from casino_desktop.storage.settings import CHOICES, Settings, settings_file
from casino_desktop.ui.kit.controls import Choice, Switch
from casino_desktop.ui.kit.pictures import Picture
from casino_desktop.ui.setup.settings_dialog import SettingsDialog

SET_ELSEWHERE = {
    "lessons_offered",
    "rules",
    "seats",
    "house_rules",
    "recent",
    "geometry",
    "best_of",
    "head_start",
    "open_hands",
    "people",
    "playing",
    "hints",
    "hushed",
}


@pytest.fixture
def dialog(preferences, window, opened):
    return opened(SettingsDialog(preferences, window))


def test_every_setting_has_a_control(dialog):
    missing = {field.name for field in fields(Settings) if not dialog.findChild(QWidget, field.name)}
    assert missing == SET_ELSEWHERE


def test_every_choice_applies_at_once(dialog, preferences):
    for setting in CHOICES.keys() - {"language"}:
        for value in reversed(CHOICES[setting]):
            dialog.findChild(Choice, setting).chips[value].click()
            assert getattr(preferences.now, setting) == value


def test_every_switch_applies_at_once(dialog, preferences, qtbot):
    for switch in dialog.findChildren(Switch):
        qtbot.mouseClick(switch, Qt.MouseButton.LeftButton, pos=QPoint(40, 15))
        assert getattr(preferences.now, switch.objectName()) != getattr(Settings(), switch.objectName())


def test_the_volume_follows_the_keys(dialog, qtbot):
    qtbot.keyClick(dialog.findChild(QSlider), Qt.Key.Key_Right)
    assert settings_file().read().volume == 65


def test_the_language_waits_until_the_dialog_closes(dialog, preferences):
    choice = dialog.findChild(Choice, "language")
    assert tuple(choice.chips) == CHOICES["language"]
    choice.chips["nb"].click()
    dialog.findChild(Switch, "tutor").click()
    assert preferences.now.language == "system"
    dialog.close()
    assert preferences.now.language == "nb"


def test_a_change_made_elsewhere_shows(dialog, preferences):
    preferences.update(muted=True, speed="off", volume=5)
    assert dialog.findChild(Switch, "muted").isChecked()
    assert dialog.findChild(Choice, "speed").value == "off"
    assert dialog.findChild(QSlider).value() == 5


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
def test_the_preview_follows(dialog, preferences, change):
    before = dialog.findChild(Picture).grab().toImage()
    preferences.update(**change)
    assert dialog.findChild(Picture).grab().toImage() != before
