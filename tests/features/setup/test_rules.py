import pytest
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.options import OPTIONS, Clash
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.pages.house_rules import TABS, HouseRulesPage
from casino_desktop.features.setup.pages.option_rows import ChangeMark, option_example
from casino_desktop.household.settings import settings_file
from casino_desktop.kit.choice import Choice, Tabs
from casino_desktop.text.options import options, setting_sentence
from casino_desktop.text.rules import clash_sentence, preset_sentence, rules_sentence, rules_title
from tests.features.setup.test_new_game import NAME, THREE, dealt, new_game, part, settings
from tests.support.driver import Key, flush
from tests.support.legibility import faults_at_every_size, use_large_text

KHASINOS = {"steal-sums", "pile-order", "take", "spades", "majorities", "blank"}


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
        found = control(player, option)
        found.chips[str(value)].click() if isinstance(found, Choice) else found.setValue(int(value))


def save(player, name, **changes):
    player.press("house-rules")
    change(player, **changes)
    part(player, "name").selectAll()
    part(player, "name").insert(name)
    player.press("use")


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


def offered(player, option):
    return [value for value, chip in control(player, option).chips.items() if chip.isVisible()]


def shown_options(player):
    found = set()
    for tab in list(player.page.findChild(Tabs).chips):
        player.press(f"tab-{tab}")
        here = {option for option in OPTIONS if part(player, option) and part(player, option).isVisible()}
        assert here, tab
        found |= here
    return found


def test_every_option_has_one_tab_but_those_that_are_chosen_elsewhere():
    assert sorted(option for tab in TABS.values() for option in tab) == sorted(
        OPTIONS.keys() - {"family", "teams"}
    )


@pytest.mark.parametrize("rules", ["classic teams:on sweeps:on", "khasino teams:on"])
def test_every_value_that_a_game_takes_can_be_set(player, rules):
    player.set(rules=rules, seats=(*THREE, Seat.of("casual")))
    value_of = Rules.parse(rules).__getitem__
    new_game(player, "house-rules")
    for option in sorted(shown_options(player) - {"hand"}):
        values = OPTIONS[option].offered(value_of)
        if isinstance(values, range):
            values = str(values[0]), str(values[-1])
        else:
            assert sorted(offered(player, option)) == sorted(values)
        for value in (*values, value_of(option)):
            change(player, **{option: value})
            assert player.page._draft.value(option) == value


@pytest.mark.parametrize(
    ("rules", "own"),
    [
        ("classic teams:on", set()),
        ("diloti", set()),
        ("khasino", KHASINOS),
        ("south-african teams:on", KHASINOS - {"majorities"} | {"shiya", "take-partner", "proven-builds"}),
    ],
)
def test_khasinos_options_are_shown_for_khasino_alone(player, rules, own):
    player.set(rules=rules, seats=(*THREE, Seat.of("casual")))
    new_game(player, "house-rules")
    shown = shown_options(player)
    assert shown & {*KHASINOS, "shiya", "take-partner", "proven-builds", "family"} == own
    assert shown.isdisjoint({"values", "draw", "sweeps", "target"}) == bool(own)


def test_khasino_gets_house_rules_and_keeps_them_under_a_name(player):
    new_game(player, "other-rules", "rules-khasino")
    save(player, "Soweto", steal_sums="any", trail="no-match")
    assert dealt(player).rules == Rules.parse("khasino steal-sums:any trail:no-match")
    choose_rules(player, "rules-classic")
    choose_rules(player, "Soweto")
    assert Rules.parse(settings(player).rules) == Rules.parse("khasino steal-sums:any trail:no-match")


def test_a_khasino_set_keeps_its_rules_for_partners_at_a_table_without_them(player):
    player.set(rules="khasino teams:on", seats=(*THREE, Seat.of("casual")))
    new_game(player)
    save(player, "Soweto", shiya="off")
    player.press("count-2")
    save(player, "Soweto", take="all")
    player.press("partners")
    assert dealt(player).rules == Rules.parse("khasino teams:on shiya:off take:all")


@pytest.mark.parametrize(
    ("count", "sizes"), [(2, "1 2 3 4 6 8 12 24"), (3, "1 2 4 8 16"), (4, "1 2 3 4 6 12")]
)
def test_the_hands_on_offer_deal_out_evenly_to_the_table(player, count, sizes):
    new_game(player, f"count-{count}", "house-rules")
    assert offered(player, "hand") == sizes.split()
    largest = sizes.split()[-1]
    change(player, hand=largest)
    player.press("use")
    assert dealt(player).rules == Rules.parse(f"hand:{largest}")
    assert {len(hand) for hand in player.game.timeline[0][0].hands} == {int(largest)}


def test_a_hand_that_does_not_suit_the_table_is_explained_and_can_be_mended(player):
    new_game(player, "other-rules", "rules-diloti", "count-3", "house-rules")
    assert "does not deal out evenly to 3" in part(player, "caution").text()
    assert control(player, "hand").value == "6"
    change(player, hand=8)
    assert not part(player, "caution").isVisible()
    player.press("use")
    assert dealt(player).rules == Rules.parse("diloti hand:8")


def test_khasinos_hand_is_a_choice_unless_three_play(player):
    new_game(player, "other-rules", "rules-khasino", "house-rules")
    assert offered(player, "hand") == ["1", "2", "4", "5", "10", "20"]
    for name in ("back", "count-3", "house-rules"):
        player.press(name)
    assert "hand" not in shown_options(player)


def test_a_khasino_hand_that_three_cannot_play_can_be_mended(player):
    player.set(rules="khasino hand:5")
    new_game(player, "count-3", "house-rules")
    assert offered(player, "hand") == ["5", "13"]
    assert marks(player) == {"cards": ["Changed. Khasino: 13"]}
    turn_to_first_tab(player)
    change(player, hand=13)
    assert marks(player) == {}
    player.press("use")
    assert dealt(player).rules == Rules.parse("khasino")


def test_a_hand_that_needs_the_draw_is_refused_without_it(player):
    new_game(player, "house-rules")
    change(player, draw="on", hand=5)
    change(player, draw="off")
    player.press("use")
    assert part(player, "alert").text() == clash_sentence(Clash.UNEVEN)
    change(player, draw="on")
    player.press("use")
    assert dealt(player).rules == Rules.parse("draw hand:5")


def test_the_words_follow_the_hand_and_a_sweeps_worth(player, text_of):
    new_game(player, "house-rules")
    change(player, hand=6)
    assert "everyone gets 6 new cards" in text_of(player.page) and "four cards" not in text_of(player.page)
    change(player, sweeps="on", sweep_points=5)
    assert "is a sweep, and scores 5 points" in text_of(player.page)


def add_cards(player, *cards):
    player.press("tab-points")
    for card in cards:
        player.press("add-card")
        player.press(f"pick-{card}")


def test_a_point_card_is_picked_and_given_a_worth_by_keys(player):
    new_game(player, "house-rules", "tab-points")
    player.tab_to(["add-card"])
    player.key(Key.Key_Return, Key.Key_Down, Key.Key_Down, Key.Key_Right, Key.Key_Return)
    assert player.window.focusWidget().objectName() == "2H"
    player.key(Key.Key_2, Key.Key_Up)
    player.press("use")
    assert "2♥: 3 points." in rules_sentence(player.page.draft.rules)
    assert dealt(player).rules == Rules.parse("point-cards:2H=3")


def test_a_card_that_has_a_tile_already_gets_no_second(player):
    player.set(rules="point-cards:KH=4")
    new_game(player, "house-rules")
    for card, option, worth in ("JS", "spade-jack", 1), ("TD", "big-casino", 2), ("KH", "KH", 4):
        add_cards(player, card)
        focus = player.window.focusWidget()
        assert (focus.objectName(), focus.value()) == (option, worth)
    player.press("use")
    assert dealt(player).rules == Rules.parse("spade-jack:1 point-cards:KH=4")


def test_six_point_cards_are_the_most_and_one_with_no_points_goes(player, text_of):
    player.set(rules="point-cards:3C=1,4C=1,5C=1,6C=1,7C=1")
    new_game(player, "house-rules")
    add_cards(player, "8C")
    assert not part(player, "add-card").isEnabled() and "No more cards" in text_of(player.page)
    part(player, "3C").setValue(0)
    add_cards(player, "9C")
    assert part(player, "3C") is None
    player.press("use")
    assert dealt(player).rules["point-cards"] == "4C=1,5C=1,6C=1,7C=1,8C=1,9C=1"


def test_a_card_that_was_added_is_asked_about_on_leaving(player):
    new_game(player, "house-rules")
    add_cards(player, "QH")
    player.key(Key.Key_Escape)
    assert part(player, "question").isVisible()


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


@pytest.mark.parametrize("text", ["classic teams:on", "khasino teams:on"])
def test_every_value_has_a_sentence_of_its_own(qapp, text):
    rules, sentences = Rules.parse(text), []
    for name, option in OPTIONS.items():
        if name != "family" and (text.startswith("classic") or option.applies(rules.__getitem__)):
            values = (
                ("none", "2C=1", "2C=2,9H=1") if option.values is None else option.offered(rules.__getitem__)
            )
            values = map(str, values[:2]) if isinstance(values, range) else values
            sentences += [setting_sentence(name, rules.changed({name: value})) for value in values]
    assert len(set(sentences)) == len(sentences) > 30


def test_every_value_of_every_option_has_words(qapp):
    worded = {name: set(each.values) for name, each in OPTIONS.items() if isinstance(each.values, tuple)}
    del worded["family"]
    assert {option: set(words.values) for option, words in options().items()} == worded


def test_every_preset_and_clash_has_words_of_its_own(qapp):
    assert len(set(map(preset_sentence, PRESETS))) == len(PRESETS)
    assert len(set(map(clash_sentence, Clash))) == len(Clash)


@pytest.mark.parametrize(
    ("preset", "forbidden"),
    [
        (
            "classic",
            "trail:must-capture trail:last-resort picture-take:one builds:off raise-own:off build-sums:off "
            "owner-trail:off build-limit:one equal-cards:must equal-cards:pictures "
            "spade-five:plain partner-builds:off",
        ),
        (
            "khasino",
            "trail:must-capture trail:no-match steal-sums:own take:all take-partner:off proven-builds:off",
        ),
    ],
)
def test_a_picture_is_crossed_out_exactly_where_the_rule_forbids_the_move(qapp, preset, forbidden):
    rules = Rules.parse(f"{preset} teams:on")
    crossed = {
        f"{option}:{value}"
        for option in options()
        for value in OPTIONS[option].offered(rules.__getitem__)
        if (found := option_example(option, value, rules.family))
        and any(spread.caption == "Not allowed" for spread in found[0].spreads(found[1]))
    }
    assert crossed == set(forbidden.split())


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
