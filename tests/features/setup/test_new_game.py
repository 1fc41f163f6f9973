from itertools import combinations

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from casino_desktop.engine.rules import Length, Rules
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.features.setup.pages.new_game import NewGamePage
from casino_desktop.household.settings import settings_file
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.fields import NameField
from casino_desktop.players.characters import characters_at
from casino_desktop.text.words import seat_names
from tests.support.driver import Key, flush
from tests.support.legibility import LONG_NAMES, faults, faults_at_every_size, use_large_text

NAME = "<b>Åse</b> & 李"
THREE = Seat(), Seat.of("casual"), Seat.of("casual")


def new_game(player, *pressed, together=False):
    player.window.navigator.setup.new_game(together)
    flush()
    for name in pressed:
        player.press(name)


def dealt(player):
    player.press("deal")
    player.client.set_paused(True)
    return player.game.record


def part(player, name):
    return player.page.findChild(QWidget, name)


def cards(player):
    return part(player, "seat").cards


def settings(player):
    return player.window.services.preferences.now


def test_a_game_is_set_up_by_keyboard_alone(player):
    new_game(player)
    player.tab_to(["count-2"])
    player.key(Key.Key_Right)
    player.tab_to(["seat-1"])
    player.key(Key.Key_Right, Key.Key_Tab, Key.Key_Tab, Key.Key_Left)
    player.key(Key.Key_Tab, Key.Key_Up, Key.Key_Up)
    player.tab_to(["length-full"])
    player.key(Key.Key_Left, Key.Key_Tab, Key.Key_Right, Key.Key_Right)
    player.key(Key.Key_Return, Key.Key_Return)
    record = player.game.record
    assert [seat.kind for seat in record.seats] == ["person", "casual", "beginner"]
    assert (record.series.best_of, record.head_start) == (5, (0, 0, 2))
    assert record.rules.length is Length.ELEVEN


def test_leaving_stores_nothing(player):
    before = settings_file().read()
    new_game(player, "count-4", "best-of-3", "other-rules", "rules-spade", "home")
    new_game(player, together=True)
    player.key(Key.Key_Escape)
    assert settings_file().read() == before


def test_the_table_is_laid_as_it_was_last_time(player):
    new_game(player, "partners", "who-guest", "open-hands", "best-of-7", "other-rules", "rules-norwegian")
    part(player, "head-start-1").setValue(4)
    first = dealt(player)
    assert (first.rules, first.head_start) == (Rules.parse("norwegian teams:on"), (0, 4))
    assert (first.open_hands, first.series.best_of) == (True, 7)
    new_game(player)
    assert [part(player, name).isChecked() for name in ("partners", "open-hands", "best-of-7")] == [True] * 3
    again = dealt(player)
    assert (again.rules, again.seats, again.head_start) == (first.rules, first.seats, first.head_start)


def test_partners_sit_opposite_and_share_a_side(player):
    new_game(player, "who-strong", "partners")
    bottom, left, top, right = cards(player)
    assert left.x() < bottom.x() == top.x() < right.x()
    assert top.y() < left.y() == right.y() < bottom.y()
    assert bottom.side == top.side != left.side == right.side
    assert top.accessibleName() == "Seat 3: Badger, Strong, Your partner"
    assert left.accessibleName() == "Seat 2: Fox, Strong, Partner of Hedgehog"


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_has_the_face_and_the_name_that_were_shown(player, level):
    new_game(player, "count-4", "seat-3")
    offered = part(player, f"who-{level}")
    offered = offered.face, offered.words
    player.press(f"who-{level}")
    shown = [(card.face, card.words) for card in cards(player)]
    seats = dealt(player).seats
    assert shown == list(zip(characters_at(seats), seat_names(seats), strict=True))
    assert shown[3] == offered


def test_fewer_seats_end_a_partnership_and_are_remembered(player):
    player.set(seats=(Seat(), *map(Seat.of, LEVELS[1:])), rules="classic teams:on partner-builds:on")
    new_game(player, "seat-3", "count-2", "count-4")
    record = dealt(player)
    assert record.rules == Rules()
    assert [seat.level for seat in record.seats[1:]] == list(LEVELS[1:])


def test_computers_alone_are_watched(player):
    new_game(player, "seat-0", "who-strong", "Watch")
    assert player.game.record.seats == (Seat.of("strong"), Seat.of("casual"))


def test_someone_who_is_seated_changes_places(player):
    new_game(player, "who-person-first")
    assert dealt(player).seats == (Seat.of("casual"), settings(player).person.seat)


def test_nobody_gets_two_seats_as_the_table_shrinks_and_grows(player):
    player.set(seats=(Seat(), Seat.of("casual"), settings(player).person.seat))
    new_game(player, "count-2", "who-strong", "count-3")
    assert [seat.kind for seat in dealt(player).seats] == ["person", "strong", "strong"]


def test_together_seats_another_of_the_house(player):
    liv = player.window.services.people.add("Liv")
    new_game(player, together=True)
    assert dealt(player).seats == (settings(player).person.seat, liv.seat)


def test_together_needs_no_name_but_a_guest_may_have_one(player):
    new_game(player, together=True)
    assert [card.words for card in cards(player)] == ["Player 1", "Player 2"]
    part(player, "guest-name").insert(NAME)
    assert cards(player)[1].words == NAME
    assert NAME in part(player, "head-start-1").accessibleName()
    assert dealt(player).seats[1] == Seat(name=NAME)


def test_someone_new_joins_the_house_and_takes_the_seat(player):
    new_game(player, "new-person")
    QTest.keyClicks(player.page.findChild(NameField), "Liv")
    next(each for each in player.page.findChildren(QAbstractButton) if getattr(each, "primary", 0)).click()
    flush()
    assert isinstance(player.page, NewGamePage)
    you, liv = settings(player).people
    assert (liv.name, dealt(player).seats) == ("Liv", (you.seat, liv.seat))


def test_open_hands_take_two_people(player):
    new_game(player, "who-guest", "open-hands", "who-casual")
    assert part(player, "open-hands") is None
    assert not dealt(player).open_hands


def test_a_head_start_stays_short_of_the_target(player):
    player.set(rules="spade", head_start=(40, 0))
    new_game(player, "rules-classic", "count-3")
    assert "a head start of 20 points" in cards(player)[0].accessibleName()
    assert dealt(player).head_start == (20, 0, 0)


@pytest.mark.parametrize(("language", "offered"), [("en", ["classic"]), ("nb", ["classic", "norwegian"])])
def test_classic_is_the_default_with_the_norwegian_rules_beside_it_in_norwegian(launch, language, offered):
    player = launch(language)
    new_game(player)
    choice = player.page.findChild(Choice, "rules")
    assert (list(choice.chips), choice.value) == (offered, "classic")


def test_other_rules_stay_on_offer_beside_classic(player):
    new_game(player, "other-rules", "rules-royal", "partners", "rules-classic", "Royal")
    assert dealt(player).rules == Rules.parse("royal teams:on")


def test_a_small_window_stays_scrolled_to_the_choice(player):
    player.window.resize(640, 480)
    new_game(player, "other-rules", "rules-royal")
    player.tab_to(["rules-other"])
    before = part(player, "rules").mapTo(player.page, QPoint())
    player.key(Key.Key_Left)
    flush()
    assert player.window.focusWidget().objectName() == "rules-classic"
    assert part(player, "rules").mapTo(player.page, QPoint()) == before


def test_a_change_of_language_keeps_the_table(player):
    new_game(player, "count-3", "who-expert")
    player.set(language="nb")
    flush()
    assert [card.words for card in cards(player)] == ["Du", "Ugla", "Oteren"]


def test_a_head_start_follows_a_swap_and_ends_with_its_owner(player):
    liv = player.window.services.people.add("Liv")
    new_game(player, together=True)
    part(player, "head-start-1").setValue(8)
    player.press("who-person-first")
    assert (player.page.draft.seats[0], player.page.draft.head_start) == (liv.seat, (8, 0))
    for name in ("seat-0", "who-expert"):
        flush()
        player.press(name)
    assert dealt(player).head_start == ()


def test_a_guest_keeps_a_head_start_under_a_name(player):
    new_game(player, together=True)
    part(player, "head-start-1").setValue(8)
    part(player, "guest-name").insert("Liv")
    assert dealt(player).head_start == (0, 8)


def test_together_seats_people_with_names_first_and_shows_what_evens_the_odds(player):
    people = player.window.services.people
    liv, ola = people.add("Liv"), people.add("Ola")
    people.choose(liv.id)
    player.window.resize(1366, 768)
    new_game(player, together=True)
    assert not any(part(player, name).visibleRegion().isEmpty() for name in ("open-hands", "head-start-1"))
    assert dealt(player).seats == (liv.seat, ola.seat)


def test_the_head_start_is_that_of_the_selected_seats_side(player):
    new_game(player, "partners", "seat-2")
    part(player, "head-start-0").setValue(3)
    assert part(player, "head-start-0").accessibleName() == "Head start in points: You and Badger"
    assert [card.head_start for card in cards(player)] == [3, 0, 3, 0]


@pytest.mark.parametrize(
    ("rules", "offered", "chosen"),
    [
        ("classic", ["One round", "To 11", "To 21"], "full"),
        ("spade length:round", ["One round", "To 11", "To 61"], "round"),
        ("target:11 length:eleven", ["One round", "To 11"], "full"),
        ("target:7 length:eleven", ["One round", "To 7", "To 11"], "eleven"),
    ],
)
def test_the_lengths_on_offer(player, rules, offered, chosen):
    player.set(rules=rules)
    new_game(player)
    choice = player.page.findChild(Choice, "length")
    assert ([chip.words for chip in choice.chips.values()], choice.value) == (offered, chosen)


def test_a_length_renames_no_rules_outlasts_a_change_of_them_and_is_remembered(player):
    player.set(house_rules=(("Ours", "classic ace:2"),), rules="classic ace:2")
    new_game(player, "length-round", "rules-classic")
    assert player.page.findChild(Choice, "rules").value == "classic"
    player.press("Ours")
    assert dealt(player).rules == Rules.parse("ace:2 length:round")
    new_game(player, "other-rules", "rules-royal")
    assert dealt(player).rules == Rules.parse("royal length:round")


def test_a_length_outlasts_a_look_at_khasino_and_a_game_of_it(player):
    new_game(player, "length-eleven", "other-rules", "rules-khasino", "rules-classic")
    assert dealt(player).rules == Rules.parse("length:eleven")
    new_game(player, "other-rules", "rules-khasino")
    assert dealt(player).rules == Rules.parse("khasino")
    new_game(player, "rules-classic")
    assert dealt(player).rules == Rules.parse("length:eleven")


def test_a_head_start_is_cut_to_the_length(player):
    player.set(head_start=(0, 15))
    new_game(player, "length-round")
    assert part(player, "head-start-1").maximum() == 10
    assert dealt(player).head_start == (0, 10)


def show_with_wins(player, wins):
    player.window.services.library.wins_between = lambda one, other: wins.get((one, other), (0, 0))
    new_game(player)


def test_only_people_who_have_played_each_other_see_how_they_stand(player):
    liv, ola, siv = map(player.window.services.people.add, ("Liv", NAME, "Siv"))
    player.set(seats=(liv.seat, Seat.of("casual"), ola.seat, siv.seat))
    show_with_wins(player, {(liv.id, ola.id): (3, 0), (ola.id, siv.id): (1, 2)})
    line = part(player, "standings").text().replace("\N{NBSP}", " ")
    assert line == f"Games won: Liv 3, {NAME} 0 · {NAME} 1, Siv 2"
    player.press("count-2")
    player.press(f"who-person-{siv.id}")
    assert part(player, "standings") is None


@pytest.mark.parametrize("rules", ["classic", "classic ace:2 sweeps:on"])
@pytest.mark.parametrize("selected", ["seat-1", "seat-3"])
def test_four_players_fit_a_full_hd_screen_in_large_norwegian(launch, rules, selected):
    player = launch("nb")
    emma, gran = map(player.window.services.people.add, ("Emma", "Bestemor"))
    seats = emma.seat, gran.seat, Seat.of("casual"), Seat.of("casual")
    player.set(seats=seats, rules=rules, house_rules=(("Our family", "classic ace:2 sweeps:on"),))
    use_large_text(player)
    player.window.resize(1920, 1050)
    show_with_wins(player, {(emma.id, gran.id): (3, 12)})
    player.press(selected)
    assert faults(player.page) == []
    assert player.page.scroll_area.verticalScrollBar().maximum() == 0


def test_six_standings_with_long_names_are_legible(launch):
    player = launch("nb")
    people = list(map(player.window.services.people.add, LONG_NAMES))
    player.set(seats=tuple(person.seat for person in people))
    use_large_text(player)
    show_with_wins(player, dict.fromkeys(combinations([person.id for person in people], 2), (12, 10)))
    assert faults_at_every_size(player.window, lambda: player.page, [(640, 480), (1366, 768)]) == []


def test_partners_bring_back_a_saved_rule_that_needs_them(player):
    ours = "classic ace:2 teams:on partner-builds:on"
    player.set(house_rules=(("Ours", ours),), rules="classic ace:2 length:eleven")
    new_game(player, "partners")
    assert dealt(player).rules == Rules.parse(f"{ours} length:eleven")


@pytest.mark.parametrize("preset", ["khasino", "south-african"])
@pytest.mark.parametrize(
    ("table", "hand"), [("count-2", 10), ("count-3", 13), ("count-4", 10), ("partners", 10)]
)
def test_khasino_is_dealt_to_every_table(player, preset, table, hand):
    new_game(player, "other-rules", f"rules-{preset}", table)
    assert dealt(player).rules == Rules.parse(f"{preset} teams:on" if table == "partners" else preset)
    assert {len(each) for each in player.game.timeline[0][0].hands} == {hand}


def test_khasino_is_one_round_and_a_match_the_best_of_five_at_most(player):
    new_game(player, "length-eleven", "best-of-7", "other-rules", "rules-khasino")
    assert part(player, "length") is None
    assert (list(part(player, "best-of").chips), part(player, "best-of").value) == (["0", "3", "5"], "5")
    record = dealt(player)
    assert (record.rules.target, record.series.best_of) == (0, 5)


@pytest.mark.parametrize(("rules", "way"), [("classic", -1), ("khasino", 1)])
@pytest.mark.parametrize("count", ["count-3", "count-4"])
def test_the_next_seat_is_on_the_side_that_play_goes_to(player, rules, way, count):
    player.set(rules=rules)
    new_game(player, count)
    first, second, *_, last = cards(player)
    assert way * last.x() < way * first.x() < way * second.x()


@pytest.mark.parametrize(
    "pressed", [("count-4", "other-rules", "rules-diloti"), ("other-rules", "rules-diloti", "count-4")]
)
def test_four_play_diloti_as_partners_unless_they_say_otherwise(player, pressed):
    new_game(player, *pressed)
    assert part(player, "partners").isChecked()
    for name in ("partners", "other-rules", "rules-diloti"):
        player.press(name)
    assert dealt(player).rules == Rules.parse("diloti")


@pytest.mark.parametrize(
    ("rules", "count", "sentence"),
    [
        (
            "diloti",
            3,
            "With 6 cards in a hand, the pack does not deal out evenly to 3 players. "
            "These rules are for 2 or 4 players.",
        ),
        (
            "hand:24",
            4,
            "With 24 cards in a hand, the pack does not deal out evenly to 4 players. "
            "These rules are for 2 players.",
        ),
    ],
)
def test_a_table_that_the_hand_does_not_suit_is_told_why_and_is_not_dealt(player, rules, count, sentence):
    player.set(rules=rules, head_start=(3, 0))
    new_game(player, f"count-{count}", "who-strong")
    assert part(player, "alert").isVisible() and part(player, "alert").text() == sentence
    player.press("deal")
    assert isinstance(player.page, NewGamePage) and len(settings(player).seats) == 2
    player.press("count-2")
    assert not part(player, "alert").isVisible()
    record = dealt(player)
    assert (record.rules, record.head_start) == (Rules.parse(rules), (3, 0))


def test_partners_with_a_hand_too_large_for_four_are_told_why(player):
    player.set(rules="hand:8")
    new_game(player, "partners")
    assert "2 or 3 players" in part(player, "alert").text() and not part(player, "deal").isEnabled()
