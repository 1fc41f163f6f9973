import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from casino_desktop.features.setup.pages.people_page import PeoplePage
from casino_desktop.household.person import FIRST
from tests.support.driver import Key, flush
from tests.support.legibility import LONG_NAMES, SIZES, faults, faults_at_every_size, use_large_text


def settings(player):
    return player.window.services.preferences.now


def type_name(player, name):
    field = player.page.findChild(QLineEdit, "name")
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, name)
    return field


def test_someone_new_gets_a_name_a_portrait_and_their_help(player):
    player.press("people")
    player.press("add")
    QTest.keyClicks(player.window.focusWidget(), "Mhairi <b>")
    player.press("portrait-woman-bob")
    player.window.resize(1366, 768)
    flush()
    player.press("done")
    new = settings(player).people[1]
    assert (new.name, new.portrait) == ("Mhairi <b>", "woman-bob")
    for button in (f"edit-{new.id}", "own-settings", "tutor", "tab-pace", "language-nb", "done", "done"):
        player.press(button)
    assert (settings(player).tutor, player.page.title) == (False, "People")
    player.press(f"choose-{new.id}")
    assert settings(player).tutor and player.window.pages.is_at_home
    assert player.page.accessibleName() == "Hjem"


def test_the_keys_go_on_among_the_portraits_when_the_language_changes(player):
    people = player.window.services.people
    people.set_personal(people.add("Åse").id, language="nb")
    flush()
    player.tab_to([f"person-{FIRST}"])
    player.key(Key.Key_Right)
    assert player.page.accessibleName() == "Hjem"
    player.key(Key.Key_Left)
    assert player.page.accessibleName() == "Home"


def test_a_new_game_for_someone_with_another_language_is_dealt(player):
    people = player.window.services.people
    åse = people.add("Åse")
    people.set_personal(åse.id, language="nb")
    player.command("new")
    player.page.draft.selected = 0
    player.page.draft.sit(åse.seat)
    player.press("deal")
    assert (player.game.record.seats[0], settings(player).language) == (åse.seat, "nb")


@pytest.mark.parametrize("answer", ["Bring back", "Someone new", "Esc"])
def test_the_name_of_someone_removed_brings_a_question(player, answer):
    people = player.window.services.people
    kim = people.add("Kim", "man-beard")
    people.remove(kim.id)
    player.command("people")
    player.press("add")
    type_name(player, "KIM")
    player.press("portrait-woman-bob")
    player.press("done")
    dialog = QApplication.activeModalWidget()
    assert len(settings(player).people) == 1 and faults(dialog) == []
    buttons = {each.text(): each.click for each in dialog.findChildren(QAbstractButton)}
    buttons.get(answer, dialog.reject)()
    flush()
    added = [(one.id == kim.id, one.name, one.portrait) for one in settings(player).people[1:]]
    expected = {"Bring back": [(True, "Kim", "woman-bob")], "Someone new": [(False, "KIM", "woman-bob")]}
    assert added == expected.get(answer, [])
    assert isinstance(player.page, PeoplePage) == bool(added)


def test_bringing_back_a_namesake_says_what_they_will_be_called(player):
    people = player.window.services.people
    kim = people.add("Kim")
    people.remove(kim.id)
    people.rename(FIRST, "Kim")
    player.command("people")
    player.press(f"bring-back-{kim.id}")
    assert "“Kim 2”" in QApplication.activeModalWidget().accessibleDescription()
    QApplication.activeModalWidget().accept()
    assert [one.name for one in settings(player).people] == ["Kim", "Kim 2"]


def test_a_name_that_is_missing_or_taken_is_refused_with_a_reason(player):
    player.window.services.people.add("Ola")
    player.command("people")
    player.press("add")
    player.press("done")
    assert player.window.focusWidget().accessibleDescription() == "Type a name first."
    field = type_name(player, "OLA")
    player.key(Key.Key_Return)
    assert field.accessibleDescription() == "Someone here already has that name."
    player.key(Key.Key_Escape)
    assert isinstance(player.page, PeoplePage) and len(settings(player).people) == 2


def test_a_name_is_kept_however_the_page_is_left(player):
    player.command("people")
    player.press(f"edit-{FIRST}")
    assert not player.page.findChild(QAbstractButton, "remove")
    type_name(player, "Liv")
    player.press("home")
    player.press("play")
    assert player.game.record.seats[0].name == "Liv"


def test_removing_asks_first_and_can_be_undone(player):
    ola = player.window.services.people.add("Ola")
    player.command("people")
    player.press(f"edit-{ola.id}")
    for answer, count in (("reject", 2), ("accept", 1)):
        player.press("remove")
        getattr(QApplication.activeModalWidget(), answer)()
        flush()
        assert len(settings(player).people) == count
    player.press(f"bring-back-{ola.id}")
    assert settings(player).people[1] == ola


@pytest.mark.parametrize(("language", "large"), [("en", False), ("nb", True)])
def test_all_of_both_pages_reads(launch, language, large):
    player = launch(language)
    people = player.window.services.people
    house = [people.add(name) for name in LONG_NAMES]
    people.remove(house[1].id)
    if large:
        use_large_text(player)
    sizes = SIZES if large else SIZES[:4:3]
    player.command("people")
    assert faults_at_every_size(player.window, lambda: player.page, sizes) == []
    player.press(f"edit-{house[2].id}")
    type_name(player, LONG_NAMES[0])
    assert faults_at_every_size(player.window, lambda: player.page, sizes[::-1]) == []
