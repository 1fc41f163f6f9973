import pytest
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.rules import CHOICES, PRESETS, RANGES, Clash, Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.pages.house_rules import HouseRulesPage
from casino_desktop.features.setup.pages.option_rows import ChangeMark
from casino_desktop.household.settings import settings_file
from casino_desktop.kit.choice import Tabs
from casino_desktop.text.options import setting_sentence
from casino_desktop.text.rules import clash_sentence, preset_sentence, rules_sentence, rules_title
from tests.features.setup.test_new_game import NAME, dealt, new_game, part, settings
from tests.support.driver import Key, flush
from tests.support.legibility import faults_at_every_size, use_large_text


def choose_rules(player, *pressed):
    player.window.navigator.setup.choose_rules()
    flush()
    for name in pressed:
        player.press(name)


def control(player, option):
    """Turns to the tab that has it."""
    for tab in list(player.page.findChild(Tabs).chips):
        if found := player.page.findChild(QWidget, option):
            return found
        player.press(f"tab-{tab}")
    return player.page.findChild(QWidget, option)


def is_shown(player, option):
    return control(player, option).isVisible()


def marks(player):
    """What is marked as changed, by tab. A tab is marked itself if anything on it is."""
    found = {}
    for tab in list(player.page.findChild(Tabs).chips):
        player.press(f"tab-{tab}")
        if shown := [
            mark.accessibleName() for mark in player.page.findChildren(ChangeMark) if mark.isVisible()
        ]:
            found[tab] = shown
        assert (part(player, f"tab-{tab}").accessibleDescription() == "Changed") == bool(shown)
    return found


def turn_to_first_tab(player):
    player.press("tab-cards")
    flush()


def change(player, **changes):
    for key, value in changes.items():
        option = key.replace("_", "-")
        if option in CHOICES:
            control(player, option).chips[value].click()
        else:
            control(player, option).setValue(int(value))


def save(player, name, **changes):
    player.press("house-rules")
    change(player, **changes)
    part(player, "name").selectAll()
    part(player, "name").insert(name)
    player.press("use")


def test_one_click_picks_a_preset_and_goes_back(player):
    home = player.page
    for preset in PRESETS:
        choose_rules(player)
        assert preset_sentence(preset) in part(player, f"rules-{preset}").accessibleDescription()
        player.press(f"rules-{preset}")
        assert (player.page, settings_file().read().rules) == (home, preset)
    choose_rules(player)
    assert player.window.focusWidget().objectName() == f"rules-{preset}"
    assert player.window.focusWidget().accessibleDescription().startswith("Chosen.")


def test_partners_and_the_length_are_no_house_rules(player):
    player.set(rules="classic teams:on length:round", seats=(Seat(), *[Seat.of("casual")] * 3))
    new_game(player, "house-rules")
    assert control(player, "teams") is None and not marks(player)
    player.press("back")
    save(player, "Cabin", target=31)
    assert settings(player).house_rules == (("Cabin", Rules.parse("target:31").spelled_out()),)
    assert part(player, "rules-other").words == "Cabin"
    assert dealt(player).rules == Rules.parse("target:31 teams:on length:round")


def test_a_set_with_a_rule_for_partners_brings_none_and_keeps_that_rule(player):
    player.set(house_rules=(("Cabin", "classic teams:on partner-builds:on ace:2"),))
    choose_rules(player, "Change: Cabin")
    change(player, ace=3)
    player.press("use")
    assert (len(settings(player).seats), Rules.parse(settings(player).rules)) == (2, Rules.parse("ace:3"))
    assert Rules.parse(settings(player).house_rules[0][1]) == Rules.parse("teams:on partner-builds:on ace:3")


def test_every_value_of_every_option_can_be_set(player):
    new_game(player, "house-rules")
    for option in (option for option in (*CHOICES, *RANGES) if option != "teams"):
        values = CHOICES.get(option) or (str(RANGES[option][0]), str(RANGES[option][-1]))
        for value in (*values, Rules()[option]):
            change(player, **{option: value})
            assert player.page._draft.value(option) == value


@pytest.mark.parametrize(
    ("first", "then", "rules"),
    [
        ({"sweeps": "on", "late_sweeps": "off", "sweep_limit": 5}, {"sweeps": "off"}, "classic"),
        (
            {"raise_own": "off", "build_sums": "on", "owner_trail": "on", "build_limit": "one"},
            {"builds": "off"},
            "builds:off",
        ),
        ({"picture_take": "any"}, {"values": "royal"}, "royal"),
        ({"equal_cards": "must"}, {"values": "either"}, "values:either"),
        ({"finish": "spades"}, {"goal": "fewest"}, "goal:fewest trail:must-capture"),
        ({"ties": "carry"}, {"most_cards": 0, "most_spades": 0}, "most-cards:0 most-spades:0"),
    ],
)
def test_an_option_without_a_meaning_is_neither_shown_nor_used(player, first, then, rules):
    def shown():
        return {is_shown(player, key.replace("_", "-")) for key in first.keys() - then.keys()}

    new_game(player, "house-rules")
    change(player, **first)
    assert shown() == {True}
    change(player, **then)
    assert shown() == {False}
    player.press("use")
    assert dealt(player).rules == Rules.parse(rules)


@pytest.mark.parametrize("way_out", ["back", "Esc", "Home"])
def test_leaving_with_a_change_asks_first(player, way_out):
    def leave():
        player.key(Key.Key_Escape) if way_out == "Esc" else player.press(way_out)

    home = player.page
    new_game(player)
    below = player.page
    player.press("house-rules")
    change(player, sweeps="on")
    leave()
    assert "You have changed the rules" in part(player, "question").text()
    player.key(Key.Key_Return)
    assert below.draft.rules == Rules.parse("sweeps:on")
    player.press("house-rules")
    change(player, draw="on")
    leave()
    assert below.draft.rules == Rules.parse("sweeps:on")
    player.press("discard")
    assert player.page is (home if way_out == "Home" else below)


def test_a_change_that_was_changed_back_is_not_asked_about(player):
    new_game(player, "house-rules")
    change(player, sweeps="on")
    change(player, sweeps="off")
    player.key(Key.Key_Escape)
    assert not isinstance(player.page, HouseRulesPage)


def test_the_question_and_the_marks_can_be_read(launch):
    player = launch("nb")
    use_large_text(player)
    player.set(house_rules=((NAME, "classic ace:2 sweeps:on draw:on builds:off target:31"),))
    choose_rules(player, f"change-{NAME}")
    change(player, ace=3)
    player.key(Key.Key_Escape)
    assert not faults_at_every_size(player.window, lambda: player.page)


def test_a_familys_differences_are_named_and_marked(player):
    player.set(house_rules=(("Cabin", "classic owner-trail:on ace:2"),))
    choose_rules(player)
    assert part(player, "rules-own-Cabin").accessibleDescription() == (
        "Like Classic, except: A build’s owner may lay a card down. Each ace: 2 points."
    )
    player.press("Change: Cabin")
    assert marks(player) == {"builds": ["Changed. Classic: No"], "points": ["Changed. Classic: 1"]}
    change(player, ace=1)
    assert list(marks(player)) == ["builds"]


def test_a_familys_target_is_named_only_for_a_game_that_goes_to_it(qapp):
    assert "31" in rules_sentence(Rules.parse("target:31"))
    assert "31" not in rules_sentence(Rules.parse("target:31 length:eleven"))


def test_every_value_has_a_sentence_of_its_own(qapp):
    values = CHOICES | dict.fromkeys(RANGES, ("0", "2"))
    sentences = [setting_sentence(option, value) for option in values for value in values[option]]
    assert len(set(sentences)) == len(sentences)


def test_house_rules_are_stored_spelled_out_and_come_back(player):
    new_game(player)
    save(player, "", sweeps="on", target=11, ace=2)
    rules = dealt(player).rules
    assert settings(player).rules == Rules.parse("sweeps:on target:11 ace:2").spelled_out()
    new_game(player)
    assert part(player, "rules-other").words == "Classic with house rules"
    assert dealt(player).rules == rules


def test_a_clash_is_refused_with_its_reason_until_it_is_mended(player):
    changes = dict.fromkeys(["most_cards", "most_spades", "ace", "big_casino", "little_casino"], 0)
    new_game(player)
    save(player, "", **changes)
    assert isinstance(player.page, HouseRulesPage)
    assert part(player, "alert").isVisible()
    assert part(player, "alert").text() == clash_sentence(Clash.NO_POINTS)
    option = next(iter(changes)).replace("_", "-")
    change(player, **{option: Rules()[option]})
    assert not part(player, "alert").isVisible()


@pytest.mark.parametrize(
    ("changes", "trail"),
    [
        ([{"goal": "fewest"}], "must-capture"),
        ([{"trail": "last-resort"}, {"goal": "fewest"}], "last-resort"),
        ([{"goal": "fewest"}, {"goal": "most"}], "free"),
        ([{"trail": "must-capture"}, {"goal": "fewest"}, {"goal": "most"}], "must-capture"),
    ],
)
def test_misere_brings_the_duty_to_capture_and_takes_it_away_again(player, changes, trail):
    new_game(player, "house-rules")
    for each in changes:
        turn_to_first_tab(player)
        change(player, **each)
    assert ("no longer be laid down" in part(player, "caution").text()) == (changes == [{"goal": "fewest"}])
    player.press("use")
    assert dealt(player).rules["trail"] == trail


def test_rules_that_may_never_end_are_warned_of_all_the_way_to_the_table_and_still_played(player, text_of):
    warning = "The game may never end: the fewest points win, and nobody has to take a card."
    new_game(player, "house-rules")
    change(player, goal="fewest")
    turn_to_first_tab(player)
    change(player, trail="free")
    assert part(player, "caution").isVisible() and warning in part(player, "caution").text()
    player.press("use")
    assert warning in text_of(player.page) and warning in part(player, "deal").accessibleDescription()
    assert dealt(player).rules == Rules.parse("goal:fewest")
    assert player.prompt == f"Your turn. {warning}"


def test_the_warning_follows_the_number_of_players(player, text_of):
    player.set(rules="classic most-cards:0 ace:0 big-casino:0 little-casino:0 target:100")
    new_game(player)
    assert "never end" not in text_of(player.page)
    player.press("count-4")
    flush()
    assert "about 400 rounds" in text_of(player.page)
    player.press("house-rules")
    assert "about 400 rounds" in part(player, "caution").text()


def test_a_named_set_is_kept_even_if_no_game_is_dealt(player):
    new_game(player)
    save(player, NAME, target=31)
    chip = part(player, "rules-other")
    assert (chip.words, chip.accessibleName(), chip.shortcut().isEmpty()) == (NAME, NAME, True)
    player.key(Key.Key_Escape)
    assert settings_file().read().house_rules == ((NAME, Rules.parse("target:31").spelled_out()),)
    choose_rules(player, NAME)
    assert Rules.parse(settings(player).rules).target == 31


def test_a_set_is_changed_under_its_name_and_copied_under_another(player):
    new_game(player)
    save(player, "Cabin", target=31)
    save(player, "Cabin", target=41)
    save(player, "Home", target=51)
    targets = {name: Rules.parse(text).target for name, text in settings(player).house_rules}
    assert targets == {"Cabin": 41, "Home": 51}


def test_a_set_that_equals_a_preset_keeps_its_name(player):
    new_game(player)
    save(player, "Cabin")
    save(player, "Cabin", target=41)
    assert dealt(player).rules.target == 41


@pytest.mark.parametrize("name", ["Cabin", "Royal"])
def test_a_name_in_use_is_refused(player, name):
    player.set(house_rules=(("Cabin", "spade"),))
    new_game(player)
    save(player, name, target=31)
    assert name in part(player, "alert").text()
    assert settings(player).house_rules == (("Cabin", "spade"),)


def test_a_deleted_set_stays_on_the_page_without_its_name(player):
    player.set(house_rules=(("Cabin", "classic target:31"), ("Home", "classic target:51")))
    choose_rules(player, "Change: Home", "delete")
    assert [name for name, _ in settings(player).house_rules] == ["Cabin"]
    assert (part(player, "delete"), part(player, "name").text()) == (None, "")
    player.press("use")
    assert Rules.parse(settings(player).rules).target == 51


@pytest.mark.parametrize(
    ("rules", "title"),
    [
        ("finnish", "Finnish"),
        ("danish", "Danish"),
        ("danish ties:split", "Danish with house rules"),
        ("sweeps:on most-cards:1 last-capture:1", "Classic with house rules"),
        ("royal teams:on", "Royal with partners"),
        ("classic target:11", "Classic with house rules"),
        ("classic length:eleven", "Classic"),
        ("spade ace:2", NAME),
        ("spade ace:2 length:round", NAME),
        ("spade ace:2 teams:on", NAME),
    ],
)
def test_the_title_of_the_rules(qapp, rules, title):
    assert rules_title(Rules.parse(rules), ((NAME, "spade ace:2"),)) == title
