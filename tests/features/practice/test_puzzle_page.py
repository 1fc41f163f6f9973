import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QDialog

from casino_desktop.coach.advice import most_tempting
from casino_desktop.coach.reasons import compare
from casino_desktop.coach.words.advice import advice_sentence, warning_sentence
from casino_desktop.engine.rules import Rules
from casino_desktop.features.daily.controllers.daily_puzzle import of_the_day
from casino_desktop.features.daily.days import Days
from casino_desktop.features.daily.pages.daily_page import DailyPage
from casino_desktop.features.daily.today import today
from casino_desktop.features.practice import puzzles
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.household.person import FIRST
from casino_desktop.kit.sparkle import Sparkle
from tests.support.clocks import START
from tests.support.legibility import LONG_NAMES, faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep, slow

DAY = START.date()
Key = Qt.Key


def opened(player):
    player.command("puzzle")
    return player.page


def test_todays_puzzle_shows_both_hands_and_a_wrong_move_is_priced_and_taken_back(player):
    page = opened(player)
    position = of_the_day(DAY).position
    assert page.guide.column.title.text() == "Today's puzzle"
    assert page.table.frame.one_round
    assert player.faces() == list(position.hands[0] | position.hands[1] | position.table.cards)
    puzzle = page.runner.exercise
    wrong = list(puzzle.margins)[-1]
    player.play_by_pointer(wrong)
    assert f"end {puzzle.cost(wrong)} point" in page.guide.column.note.words
    view = page.runner.view
    assert (
        f"? {warning_sentence(view, compare(view, puzzle.answer, wrong), page.guide.names())}"
        in page.guide.column.note.words
    )
    assert page.table.frame.view == puzzle.position.view(puzzle.position.turn)
    assert page.table.can_move
    assert not page.runner.passed.ids


def test_the_answer_is_explained_against_the_players_own_wrong_move(player):
    page = opened(player)
    page.runner.pose(40)
    puzzle, view = page.runner.exercise, page.runner.view
    wrong = next(
        move for move in puzzle.margins if move not in (puzzle.answer, most_tempting(view, puzzle.answer))
    )
    player.play_by_pointer(wrong)
    player.play_by_pointer(puzzle.answer)
    assert page.runner.comparison.worse == wrong
    assert page.guide.column.note.words.startswith(
        advice_sentence(view, page.runner.comparison, page.guide.names())
    )


@pytest.mark.parametrize(
    ("rules", "preset", "other"), [("spade", "Classic", "Norwegian"), ("finnish", "Norwegian", "Classic")]
)
def test_it_opens_on_the_collection_for_the_players_rules_and_switches(player, rules, preset, other):
    player.set(rules=rules)
    player.command("puzzles")
    page = player.page
    assert page.guide.column.subtitle.text() == f"Easy · {preset} rules"
    player.play_by_pointer(page.runner.exercise.answer)
    player.press(other)
    assert (page.table.frame.view.rules, page.runner.index) == (Rules.parse(other), 0)
    player.press("All puzzles")
    assert not any(disc.solved for disc in player.page.discs.values())
    player.press(preset)
    assert [index for index, disc in player.page.discs.items() if disc.solved] == [0]
    player.press("Back")
    assert (page.table.frame.view.rules, page.runner.index) == (Rules.parse(preset), 1)


def test_the_days_puzzle_is_the_same_under_any_rules_and_has_no_norwegian_twin(player):
    player.set(rules="norwegian")
    page = opened(player)
    assert page.runner.exercise == of_the_day(DAY)
    index = page.runner.index
    player.press("Norwegian")
    page.runner.pose(index)
    player.play_by_pointer(page.runner.exercise.answer)
    assert page.runner.passed.ids and not today(player.window.services).puzzle_done


@pytest.mark.parametrize(("preset", "stride"), [("norwegian", 35), slow("classic", 1), slow("norwegian", 6)])
def test_the_answers_can_be_played_and_are_explained_and_kept_as_solved(player, preset, stride):
    player.set(wait_for_click=True, rules=preset)
    player.command("puzzles")
    page = player.page
    for index, puzzle in list(enumerate(page.runner.exercises))[::stride]:
        page.runner.pose(index)
        (player.play_by_keys if index % 12 == 0 else player.play_by_pointer)(puzzle.answer)
        assert page.runner.playback.has_next, puzzle
        comparison = page.runner.comparison
        assert comparison.is_clear and comparison.gap == puzzle.cost(comparison.worse)
    player.press("home")
    player.command("puzzles")
    player.press("All puzzles")
    assert [disc.accessibleName().endswith("solved") for disc in player.page.discs.values()] == [
        index % stride == 0 for index in range(72)
    ]


def test_a_shown_answer_is_played_out_and_does_not_count(player):
    page = opened(player)
    puzzle = page.runner.exercise
    player.press("Show the answer")
    player.clock.advance(0.8)
    assert len(page.table.frame.view.history) == 1
    player.clock.advance(60)
    assert page.table.frame.view.history == puzzle.line
    assert "With best play" in page.guide.column.note.words
    player.press("Start over")
    player.play_by_pointer(puzzle.answer)
    assert not page.runner.passed.ids


@pytest.mark.parametrize("restarts", [False, True])
def test_a_shown_answer_is_remembered_for_the_day(player, launch, restarts):
    answer = opened(player).runner.exercise.answer
    player.press("Show the answer")
    player.press("home")
    player = launch() if restarts else player
    page = opened(player)
    player.play_by_pointer(answer)
    assert "Solve it another day" in page.guide.column.note.words
    assert not (page.runner.passed.ids or today(player.window.services).puzzle_done)
    player.clock.advance(24 * 3600)
    player.press("Start over")
    player.play_by_pointer(answer)
    assert page.runner.passed.ids


def test_a_solved_puzzle_sparkles_and_the_last_of_a_collection_is_praised(player):
    page = opened(player)
    page.runner.passed.ids |= {puzzle.id for puzzle in page.runner.exercises[1:]}
    page.runner.pose(0)
    player.set(speed="fast")
    page.table.move_made.emit(page.runner.exercise.answer)
    assert page.findChildren(Sparkle)
    assert page.guide.column.note.accessibleName().startswith("You have solved every puzzle!")


def test_the_keys_browse_the_puzzles_and_next_skips_solved_ones(player):
    page = opened(player)
    page.runner.pose(0)
    player.tab_to(["grid"])
    player.key(Key.Key_Return, Key.Key_Down, Key.Key_Right, Key.Key_Return)
    assert page.guide.column.title.text() == "Puzzle 6"
    page.runner.passed.add(page.runner.exercises[6].id)
    player.press("Next puzzle")
    assert page.runner.index == 7


def test_a_puzzle_can_be_picked_after_a_change_of_language_over_it(player):
    opened(player)
    player.press("grid")
    player.set(language="nb")
    player.press("puzzle-3")
    assert player.page.runner.index == 2 and player.page.guide.column.title.text().endswith(" 3")


def test_a_damaged_list_is_told_of(player, home):
    (home / "puzzles.json").write_text("{")
    opened(player)
    (kept,) = home.glob("puzzles-damaged-*.json")
    assert str(kept) in player.window.findChild(QDialog).accessibleDescription()


def test_the_days_puzzle_counts_for_its_day_and_its_person_and_leads_to_the_deal(player, monkeypatch):
    monkeypatch.setattr("casino_desktop.features.daily.deal.MASTER", "casual")
    services = player.window.services
    other = services.people.add("Åse", "girl-plaits")
    services.people.choose(other.id)
    page = opened(player)
    assert other.seat in page.table.frame.seats
    player.clock.advance(13 * 3600)  # past midnight
    player.play_by_pointer(page.runner.exercise.answer)
    assert Days(services.store).diary_of(other.id).puzzles == {(other.id, DAY)}
    assert (len(SolvedPuzzles(services.store, other.id).ids), SolvedPuzzles(services.store).ids) == (1, set())
    player.press("Play the deal")
    assert isinstance(player.page, DailyPage) and player.page.deal.day == DAY


def test_the_days_puzzle_counts_when_it_is_solved_from_the_collection(player):
    player.command("puzzles")
    collection = player.page.runner
    collection.pose(collection.exercises.index(of_the_day(DAY)))
    player.play_by_pointer(of_the_day(DAY).answer)
    assert today(player.window.services).puzzle_done


def test_the_collection_needs_no_featured_puzzle(player):
    player.window.navigator.practice.featured_puzzle = lambda: None
    player.command("puzzles")
    runner = player.page.runner
    runner.pose(runner.exercises.index(of_the_day(DAY)))
    player.play_by_pointer(of_the_day(DAY).answer)
    assert runner.passed.ids and not today(player.window.services).puzzle_done
    assert player.page.guide.column.title.text() == f"Puzzle {runner.index + 1}"


def test_another_puzzle_does_not_count_for_the_day(player):
    page = opened(player)
    player.press("Next puzzle")
    player.play_by_pointer(page.runner.exercise.answer)
    assert page.runner.passed.ids and not today(player.window.services).puzzle_done


def test_a_days_puzzle_is_set_though_it_has_left_the_collection(player, monkeypatch):
    others = [puzzle for puzzle in puzzles.load() if puzzle != of_the_day(DAY)]
    monkeypatch.setattr(puzzles, "load", lambda preset: others[:5])
    page = opened(player)
    player.play_by_pointer(of_the_day(DAY).answer)
    assert today(player.window.services).puzzle_done
    player.press("All puzzles")
    assert player.page.discs[page.runner.index].solved


def test_the_answer_waits_while_the_page_is_covered_and_home_leads_home(player):
    home, page = player.page, opened(player)
    player.press("Show the answer")
    player.press("All puzzles")
    player.clock.advance(60)
    assert len(page.runner.playback.position.steps) == 1
    player.press("Back")
    player.press("home")
    player.clock.advance(60)
    assert player.page is home


@each_sweep
def test_the_column_and_the_grid_read_at_every_size(launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    player.window.services.people.rename(FIRST, LONG_NAMES[2])
    player.window.navigator.daily.calendar()
    player.window.navigator.daily.puzzle(DAY.replace(year=2029, month=9, day=28))
    page = player.page
    player.play_by_pointer(list(page.runner.exercise.margins)[-1])
    assert not faults_at_every_size(player.window, lambda: page.guide.column, sizes[::-1])
    player.play_by_keys(page.runner.exercise.answer)
    player.clock.advance(60)
    assert not faults_at_every_size(player.window, lambda: page.guide.column, sizes[:1])
    player.press("grid")
    assert not faults_at_every_size(player.window, lambda: player.page, sizes)


def test_an_earlier_days_puzzle_is_dated_in_the_locales_order(player):
    player.window.navigator.daily.puzzle(DAY.replace(day=16))
    for locale, day in ("en_US", "May 16"), ("en_GB", "16 May"), ("nb_NO", "16. mai"):
        QLocale.setDefault(QLocale(locale))
        player.page.guide.refresh()
        assert player.page.guide.column.title.text() == f"Puzzle for {day}"
