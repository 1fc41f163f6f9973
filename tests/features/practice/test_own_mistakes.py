"""Habits, and the puzzles from a player's own games, from the finished game to the learnt puzzle."""

import shutil
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest
from PySide6.QtCore import Qt

from casino_desktop.coach import luck
from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.luck_figures import Luck
from casino_desktop.engine import Game, Move
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.mistakes import RECENT_ROUNDS, Notebook
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.person import FIRST, Person
from tests.coach.hasty import judge_hastily
from tests.features.practice.notebooks import ACE_AT_STAKE, blamed, played_out
from tests.features.progress.test_statistics import RELEASED, heard, played, show
from tests.support.driver import flush, settle
from tests.support.legibility import LONG_NAMES, faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep

Key = Qt.Key
DAY = 24 * 3600
BEST, TWIN = "5CxAD,4C", "5HxAD,4C"
FOR_FOUR = (
    "rules=norwegian teams:on; hands=TD 6S 9C 3H/2C 4D 8H QC/3C 5D 7H QS/4C 6D 9H JS; "
    "table=TH 7D 8D JD 2H 3D KC 5S [12@1 4S 8C]; stock=AC AD AH AS"
)


@pytest.fixture(autouse=True)
def no_luck(monkeypatch):
    monkeypatch.setattr(luck, "measure_luck", lambda positions: (Luck(),) * 4)


@pytest.fixture
def judged(monkeypatch):
    """The moves that the coach has looked at. It finds no fault with them."""
    return judge_hastily(monkeypatch).judged


def finish(player, seats=(), game=None):
    seats = seats or (player.window.services.preferences.now.person.seat, Seat.of("casual"))
    game = game or played_out(ACE_AT_STAKE, "KH", "5DxAD,4C", seats=seats)
    player.clock.advance(60)
    player.window.services.saver.finish(game, player.clock.now())
    return game


def write_down(player, noted, idea=None, person=FIRST):
    noted = replace(noted, mistakes=tuple(replace(each, idea=idea) for each in noted.mistakes))
    player.window.navigator.practice.notebooks.change(person, partial(Notebook.with_round, noted=noted))


def slip(player, idea=None, person=FIRST):
    write_down(player, blamed(played_out(ACE_AT_STAKE, "KH"), 0, BEST), idea, person)


def notebook(player, person=FIRST):
    return player.window.navigator.practice.notebooks.of(person)


def visit(player):
    player.window.navigator.home()
    player.window.navigator.practice.mistakes()
    wait_for(player.page.study)


def wait_for(study):
    for _ in range(5000):
        if not study.is_running:
            return settle()
        flush()
    raise AssertionError("the coach never finishes")


def said(player):
    return player.page.guide.column.note.accessibleName()


def try_move(player, move):
    player.play_by_pointer(Move.parse(move))
    settle()


def test_with_no_games_it_invites_and_one_key_starts_one(player):
    visit(player)
    assert "No puzzles yet" in heard(player)
    player.key(Key.Key_Return)
    assert player.game.move_count <= 1


def test_a_game_that_nobody_reviewed_gives_a_puzzle_that_any_equal_move_solves(player):
    finish(player)
    visit(player)
    assert "1 puzzle for today" in heard(player)
    assert player.window.navigator.practice.due_mistakes() == 1
    player.key(Key.Key_Return)
    other = TWIN if str(notebook(player).mistakes[0].best) == BEST else BEST
    player.play_by_keys(Move.parse(other))
    settle()
    assert "Yes, that works too" in said(player)
    assert "In the game you chose “Lay down king of hearts”" in said(player)
    assert "You have learnt this one" in said(player)
    player.clock.advance(30)
    player.key(Key.Key_Return)
    assert "Nothing to put right" in heard(player)
    assert "Learnt: 1" in heard(player)


def test_a_wrong_move_gets_the_reason_and_the_puzzle_comes_back_the_next_day(player):
    slip(player)
    visit(player)
    player.press("start")
    try_move(player, "KH")
    assert "just as in the game" in said(player)
    assert "ace" in said(player)
    try_move(player, BEST)
    assert "I will ask you again tomorrow" in said(player)
    visit(player)
    assert "The next puzzle comes back tomorrow" in heard(player)
    player.clock.advance(DAY)
    visit(player)
    player.press("start")
    try_move(player, BEST)
    assert "I will ask you again in 3 days" in said(player)


def test_why_plays_a_wrong_try_out_and_keeps_the_answer_back(player):
    slip(player)
    visit(player)
    player.press("start")
    try_move(player, "KH")
    player.press("Why?")
    settle()
    why = player.page.runner.why
    assert (why.played.moves[why.move], why.hides_better) == (Move.parse("KH"), True)


def test_seeing_the_answer_is_a_miss_but_exploring_after_a_right_one_is_not(player):
    slip(player)
    slip(player)
    visit(player)
    player.press("start")
    player.press("answer")
    settle()
    assert said(player).startswith("The answer")
    player.press("next")
    try_move(player, BEST)
    player.press("answer")
    try_move(player, "KH")
    assert notebook(player).tally() == (0, 1, 1)


def test_leaving_while_the_coach_thinks_counts_nothing_and_gives_the_card_back(player):
    slip(player)
    visit(player)
    player.press("start")
    puzzles = player.page.runner
    puzzles.table.move_made.emit(Move.parse("KH"))
    player.window.navigator.setup.people()
    settle()
    assert (notebook(player).tally(), puzzles.table.can_move) == ((1, 0, 0), True)


def test_a_table_of_four_has_its_own_rules_and_dealer_and_shows_only_the_players_hand(player):
    game = played_out(f"{FOR_FOUR}; turn=1", "QCx4S,8C", "3C")
    write_down(player, blamed(game, 1, "5D"))
    visit(player)
    player.press("start")
    frame, position = player.page.table.frame, game.timeline[0][1]
    assert (frame.view, frame.dealer) == (position.view(2), 0)
    assert Cards.of(player.faces()) == position.hands[2] | position.table.cards


def test_a_broken_note_is_made_anew_from_its_game(player):
    write_down(player, replace(blamed(finish(player), 0, BEST), saved_game="?"))
    visit(player)
    visit(player)
    player.press("start")
    assert "Can you do better" in said(player)


def test_at_a_shared_screen_each_has_their_own_mistakes_through_a_new_name_and_a_removal(player):
    people = player.window.services.people
    ola = people.add("Ola")
    finish(player, seats=(ola.seat, player.window.services.preferences.now.person.seat))
    visit(player)
    assert (len(notebook(player).rounds), notebook(player).mistakes) == (1, [])
    people.rename(ola.id, "<b>Olav</b>")
    people.remove(ola.id)
    people.bring_back(ola.id)
    people.choose(ola.id)
    visit(player)
    player.press("start")
    assert player.page.table.frame.seats[0].name == "<b>Olav</b>"


def test_a_guests_mistakes_are_nobodys(player, home):
    finish(player, seats=(Seat(name="Kari"), player.window.services.preferences.now.person.seat))
    visit(player)
    assert [path.name for path in (home / "mistakes").glob("*.json")] == ["person-first.json"]
    assert not notebook(player).mistakes


def test_a_game_in_which_the_people_saw_each_others_cards_is_left_out(player, judged):
    me = player.window.services.preferences.now.person.seat
    game = finish(player, game=played((me, Seat(name="Kari")), open_hands=True))
    visit(player)
    assert not judged
    player.window.navigator.game.games.judging.ask(Transcript.of(game), 0)
    for _ in range(6):
        settle()
    assert (len(judged), notebook(player).rounds) == (48, ())


def test_the_mistakes_are_those_of_the_ending_that_counts(player):
    game = finish(player)
    other = played_out(ACE_AT_STAKE, BEST, seats=game.record.seats)
    other = finish(player, game=Game(replace(other.record, id=game.record.id)))
    visit(player)
    player.window.navigator.game.games.judging.ask(Transcript.of(other), 0)
    for _ in range(6):
        settle()
    assert [noted.points for noted in notebook(player).rounds] == game.rounds != other.rounds


def test_only_the_latest_games_are_loaded_and_each_only_once(player, judged, monkeypatch):
    library, loaded = player.window.services.library, []
    games = [finish(player) for _ in range(RECENT_ROUNDS + 2)]
    load = library.loading
    monkeypatch.setattr(library, "loading", lambda key: loaded.append(key) or load(key))
    visit(player)
    assert loaded == [game.record.id for game in reversed(games[2:])]


def test_every_unfinished_game_counts_and_not_only_the_one_to_continue(player, judged):
    for seed in range(2):
        player.window.services.saver.save(played(rules="classic", rounds=1, seed=seed))
    visit(player)
    assert len(notebook(player).rounds) == 2


def test_a_round_from_a_clock_ten_years_ahead_does_not_stay_the_latest(player, judged):
    visit(player)
    now = player.clock.time
    player.clock.time += timedelta(days=3650)
    finish(player)
    visit(player)
    player.clock.time = now
    for _ in range(3):
        latest = finish(player)
        visit(player)
    assert notebook(player).rounds[0].key.game_id == latest.record.id


def test_the_game_in_progress_counts_as_far_as_its_rounds_are_over(player, judged):
    game = played(rules="classic", rounds=1)
    for _ in range(4):
        game.play(next(game.position.legal_moves()))
    player.window.services.saver.save(game)
    visit(player)
    assert (len(judged), len(notebook(player).rounds)) == (24, 1)


def test_the_first_releases_games_are_looked_through_once(home, launch, judged):
    shutil.copytree(RELEASED, home)
    player = launch()
    visit(player)
    assert judged
    assert notebook(player, player.page.study.person.id).rounds
    judged.clear()
    visit(launch())
    assert not judged


def test_the_coach_stops_when_the_habits_are_no_longer_shown(player, judged):
    for seed in range(3):
        finish(player, game=played(seed=seed))
    show(player)
    assert not judged
    player.press("Habits")
    player.press("Results")
    for _ in range(10):
        settle()
    assert len(judged) == 24


def test_a_habit_leads_to_its_lesson_and_on_to_its_own_players_puzzles(player):
    ola = player.window.services.people.add("Ola")
    finish(player, seats=(ola.seat, Seat.of("casual")))
    finish(player, seats=(ola.seat, Seat.of("casual")))
    show(player, "Ola", "Habits")
    wait_for(player.page.progress.study)
    assert "Take the point while it is there\nMissed 2 times in your last 2 rounds" in heard(player)
    assert "In the game you chose “Lay down king of hearts”" in heard(player)
    player.press("Lesson")
    lesson = player.page.runner.exercise
    assert Idea.TAKE_POINTS in lesson.ideas and player.page.table.frame.seats[0] == ola.seat
    try_move(player, str(lesson.answer))
    assert said(player).startswith("Well played!")
    player.press("On to my puzzles")
    for _ in range(2):
        try_move(player, BEST)
        player.press("next")
    assert "Take the point while it is there" in heard(player)
    assert (notebook(player, ola.id).tally(), notebook(player).rounds) == ((0, 0, 2), ())
    passed = [SolvedPuzzles(player.window.services.store, each).ids for each in (ola.id, FIRST)]
    assert [lesson.id in ids for ids in passed] == [True, False]


def test_a_habits_puzzles_are_only_those_of_its_idea(player):
    for idea in (Idea.STEAL, Idea.PICTURE, Idea.STEAL, None):
        slip(player, idea)
    show(player, "Habits")
    player.press("My puzzles")
    assert [each.mistake.idea for each in player.page.runner.exercises] == [Idea.STEAL] * 2


def test_the_lesson_for_partners_seats_four(player):
    player.window.navigator.practice.habit_lesson(Person(), Idea.HELP_PARTNER, [])
    try_move(player, "AS")
    for _ in range(3):
        player.clock.advance(1)
    assert Cards.parse("AS") <= player.page.table.frame.view.piles[0]
    assert len(set(player.page.table.frame.seats)) == 4


@each_sweep
def test_the_pages_can_be_read_at_every_size(launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    player.window.services.people.rename(FIRST, LONG_NAMES[2])
    player.window.services.people.add("Ola")
    player.set(house_rules=(("W" * 40, "norwegian teams:on"),), card_memory=True)

    def faults(at=sizes):
        return faults_at_every_size(player.window, lambda: player.page, at)

    visit(player)
    found = faults(sizes[:1])
    for idea in [Idea.AVOID_CARDS, Idea.LEAVE_NO_BAIT] * 2:
        slip(player, idea)
        write_down(player, blamed(played_out(FOR_FOUR, "3H"), 0, "6S+TH=16", 3.0), Idea.BRING_HOME)
    visit(player)
    found += faults()
    player.press("habits")
    found += faults()
    player.press("lesson-avoid-cards")
    found += faults()
    player.press("back")
    player.press("puzzles-bring-home")
    assert found + faults() == []
