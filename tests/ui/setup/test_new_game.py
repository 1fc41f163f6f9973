import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from casino_desktop.engine.rules import CHOICES, PRESETS, RANGES, Clash, Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.storage.settings import Settings, settings_file
from casino_desktop.text.rules import clash_sentence, preset_sentence, rules_title
from casino_desktop.ui.setup.house_rules import HouseRulesDialog
from casino_desktop.ui.setup.new_game import NewGameDialog

NAME = "<b>Åse</b> & 李"


@pytest.fixture
def new_game(preferences, window, opened):
    return lambda: opened(NewGameDialog(preferences, window))


def house_rules(dialog, **changes):
    dialog.house_button.click()
    (house,) = [each for each in dialog.findChildren(HouseRulesDialog) if each.isVisible()]
    for option, value in changes.items():
        set_option(house, option.replace("_", "-"), value)
    return house


def set_option(house, option, value):
    control = house.controls[option]
    if option in CHOICES:
        control.choice.chips[value].click()
    else:
        getattr(control, "stepper", control).field.setValue(int(value))


def keep(dialog, name, **changes):
    house = house_rules(dialog, **changes)
    house.name.setText(name)
    house.accept()
    return house


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_explained_and_stored_by_its_name(new_game, preset, text_of):
    dialog = new_game()
    dialog.rule_sets.chips[preset].click()
    assert preset_sentence(preset) in text_of(dialog)
    dialog.accept()
    assert (settings_file().read() or Settings()).rules == preset


def test_a_game_is_set_up_by_keyboard_alone(new_game, qtbot):
    dialog = new_game()

    def press(*keys):
        for key in keys:
            qtbot.keyClick(dialog.focusWidget(), getattr(Qt.Key, f"Key_{key}"))

    press("Tab", "Tab")
    assert dialog.count.chips["2"].hasFocus()
    press("Right", "Tab", "Tab", "Tab")
    qtbot.keyClicks(dialog.focusWidget(), "Liv")
    press("Tab", "Right", "Right", "Tab", "Tab", "Right", "Return")
    assert settings_file().read().seats == (Seat(name="Liv"), Seat.of("expert"), Seat.of("beginner"))
    assert settings_file().read().rules == "royal"


def test_cancelling_stores_nothing(new_game, preferences):
    dialog = new_game()
    dialog.count.chips["4"].click()
    dialog.rule_sets.chips["spade"].click()
    dialog.reject()
    assert preferences.now == Settings()


def test_computers_alone_are_watched_and_drop_the_persons_name(new_game, preferences):
    dialog = new_game()
    dialog.tiles[0].name.setText(NAME)
    dialog.tiles[0].kind.chips["strong"].click()
    (watch,) = [button for button in dialog.findChildren(QPushButton) if button.text() == "Watch"]
    watch.click()
    assert preferences.now.seats == (Seat.of("strong"), Seat.of("casual"))


def test_partners_bring_four_seats_and_outlast_a_change_of_preset(new_game, preferences):
    dialog = new_game()
    dialog.partners.click()
    dialog.rule_sets.chips["norwegian"].click()
    dialog.accept()
    assert len(preferences.now.seats) == 4
    assert preferences.now.rules == Rules.parse("norwegian teams:on").spelled_out()
    again = new_game()
    assert (again.rule_sets.value, again.partners.isChecked()) == ("norwegian", True)


def test_partners_are_named_and_the_teams_start_even(new_game, text_of):
    dialog = new_game()
    dialog.tiles[1].kind.chips["strong"].click()
    dialog.partners.click()
    assert [seat.kind for seat in dialog.seats[1:]] == ["strong"] * 3
    assert "Your partner" in text_of(dialog.tiles[2])
    assert "Partner of Fox 3" in text_of(dialog.tiles[1])


def test_partners_leave_a_chosen_seat_alone(new_game):
    dialog = new_game()
    dialog.count.chips["4"].click()
    dialog.tiles[2].kind.chips["expert"].click()
    dialog.partners.click()
    assert [seat.kind for seat in dialog.seats[1:]] == ["casual", "expert", "casual"]


def test_fewer_seats_end_a_partnership(new_game):
    dialog = new_game()
    house_rules(dialog, teams="on", partner_builds="on").accept()
    assert len(dialog.seats) == 4
    dialog.count.chips["3"].click()
    assert dialog.rules == Rules()


def test_every_value_of_every_option_can_be_set(new_game):
    dialog = new_game()
    house = house_rules(dialog)
    assert set(house.controls) == {*CHOICES, *RANGES}
    for option, control in house.controls.items():
        values = CHOICES.get(option) or (str(RANGES[option][0]), str(RANGES[option][-1]))
        for value in (*values, Rules()[option]):
            set_option(house, option, value)
            assert control.value == value


def test_house_rules_are_stored_spelled_out_and_come_back(new_game, preferences):
    dialog = new_game()
    house_rules(dialog, sweeps="on", target=11, ace=2).accept()
    dialog.accept()
    assert preferences.now.rules == Rules.parse("sweeps:on target:11 ace:2").spelled_out()
    again = new_game()
    assert again.rule_sets.chips[again.rule_sets.value].words == "Classic with house rules"
    assert again.rules.spelled_out() == preferences.now.rules


@pytest.mark.parametrize(
    ("clash", "changes"),
    [
        (Clash.PICTURES, {"values": "royal", "picture_take": "any"}),
        (Clash.PARTNERS, {"partner_builds": "on"}),
        (Clash.MISERE, {"goal": "fewest", "finish": "spades"}),
        (
            Clash.NO_POINTS,
            dict.fromkeys(["most_cards", "most_spades", "ace", "big_casino", "little_casino"], 0),
        ),
    ],
)
def test_a_clash_is_refused_with_its_reason_until_it_is_mended(new_game, clash, changes):
    dialog = new_game()
    house = house_rules(dialog, **changes)
    house.accept()
    assert house.isVisible()
    assert house.alert.isVisible()
    assert house.alert.text() == clash_sentence(clash)
    assert dialog.rules == Rules()
    option = next(iter(changes)).replace("_", "-")
    set_option(house, option, Rules()[option])
    assert not house.alert.isVisible()


def test_a_named_set_is_kept_even_if_the_game_is_cancelled(new_game):
    dialog = new_game()
    keep(dialog, NAME, target=31)
    chip = dialog.rule_sets.chips[dialog.rule_sets.value]
    assert (chip.words, chip.accessibleName(), chip.shortcut().isEmpty()) == (NAME, NAME, True)
    dialog.reject()
    assert settings_file().read().house_rules == ((NAME, Rules.parse("target:31").spelled_out()),)


def test_a_set_is_changed_under_its_name_and_copied_under_another(new_game, preferences):
    dialog = new_game()
    keep(dialog, "Cabin", target=31)
    keep(dialog, "Cabin", target=41)
    keep(dialog, "Home", target=51)
    targets = {name: Rules.parse(text).target for name, text in preferences.now.house_rules}
    assert targets == {"Cabin": 41, "Home": 51}


@pytest.mark.parametrize("name", ["Cabin", "Royal"])
def test_a_name_in_use_is_refused(new_game, preferences, name):
    preferences.update(house_rules=(("Cabin", "spade"),))
    house = keep(new_game(), name, target=31)
    assert house.isVisible()
    assert name in house.alert.text()
    assert preferences.now.house_rules == (("Cabin", "spade"),)


def test_a_deleted_set_stays_chosen_without_its_name(new_game, preferences):
    dialog = new_game()
    assert not dialog.delete_button.isVisible()
    keep(dialog, "Cabin", target=31)
    keep(dialog, "Home", target=51)
    dialog.delete_button.click()
    assert [name for name, _ in preferences.now.house_rules] == ["Cabin"]
    assert dialog.rules.target == 51
    assert not dialog.delete_button.isVisible()


@pytest.mark.parametrize(
    ("rules", "title"),
    [
        ("finnish", "Finnish"),
        ("royal teams:on", "Royal with partners"),
        ("classic target:11", "Classic with house rules"),
        ("spade ace:2", NAME),
        ("spade ace:2 teams:on", NAME),
    ],
)
def test_the_title_of_the_rules(qapp, rules, title):
    assert rules_title(Rules.parse(rules), ((NAME, "spade ace:2"),)) == title
