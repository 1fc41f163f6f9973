from dataclasses import replace

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.features.practice.habits import costliest_habits
from casino_desktop.features.practice.mistakes import PUZZLES_A_DAY, RECENT_ROUNDS, Recall
from tests.features.practice.notebooks import TODAY, days, note, notebook
from tests.support.clocks import START


def test_a_puzzle_solved_at_the_first_try_retires():
    book = notebook(note(0, 2.0))
    book = book.after_try(book.mistakes[0], True, TODAY)
    assert book.tally() == (0, 0, 1)
    assert not book.puzzles(days(100))


def test_a_missed_puzzle_comes_back_at_growing_intervals_and_then_retires():
    book = notebook(note(0, 2.0))
    book, asked = book.after_try(book.mistakes[0], False, TODAY), []
    for day in range(40):
        for puzzle in book.puzzles(days(day)):
            asked.append(day)
            book = book.after_try(puzzle, True, days(day))
    assert asked == [1, 4, 11]
    assert book.tally() == (0, 0, 1)


def test_a_miss_starts_over_and_an_early_right_answer_changes_nothing():
    known = Recall(TODAY, days(7), 2)
    assert known.after(True, days(6)) == known
    assert known.after(False, days(6)) == Recall(days(6), days(7), 0)


def test_a_clock_that_was_years_ahead_hides_no_puzzle():
    assert Recall().after(False, days(4000)).is_due(TODAY)


def test_those_that_come_back_go_first_and_small_mistakes_are_no_puzzles():
    book = notebook(note(0, 1.0), note(1, 0.6, 1.2, 1.9))
    book = book.after_try(book.mistakes[-1], False, TODAY)
    assert [puzzle.cost for puzzle in book.puzzles(TODAY)] == [1.9, 1.2]
    assert [puzzle.cost for puzzle in book.puzzles(days(1))] == [1.0, 1.9, 1.2]


def test_a_move_that_was_overlooked_twice_makes_one_puzzle():
    noted = note(0, 1.5, 2.0)
    book = notebook(
        replace(noted, mistakes=tuple(replace(m, best=noted.mistakes[0].best) for m in noted.mistakes))
    )
    (puzzle,) = book.puzzles(TODAY)
    assert puzzle.cost == 2.0
    assert not book.after_try(puzzle, True, TODAY).puzzles(TODAY)


def test_only_a_days_share_waits():
    book = notebook(note(0, *[2.0] * 12))
    assert book.waiting(TODAY) == PUZZLES_A_DAY
    for puzzle in book.puzzles(TODAY)[: PUZZLES_A_DAY + 1]:
        book = book.after_try(puzzle, True, TODAY)
    assert (book.waiting(TODAY), book.waiting(days(1))) == (0, PUZZLES_A_DAY)


def test_a_round_that_is_judged_again_keeps_its_date_and_what_was_learnt():
    first = note(0, 2.0, 2.0)
    book = notebook(first).after_try(first.mistakes[0], False, TODAY)
    book = book.with_round(replace(note(0, 2.1), when=note(9).when))
    assert [(mistake.cost, mistake.recall.due) for mistake in book.mistakes] == [(2.1, days(1))]
    assert book.rounds[0].when == START


def test_old_rounds_go_unless_a_puzzle_of_theirs_is_being_learnt_and_even_those_are_bounded():
    book = notebook(note(0, 2.0), note(1, 2.0))
    book = notebook(*book.after_try(book.mistakes[-1], False, TODAY).rounds, *map(note, range(2, 60)))
    assert [noted.key for noted in book.rounds[RECENT_ROUNDS:]] == [note(0).key]
    for number in range(60, 160):
        book = book.with_round(noted := note(number, 2.0)).after_try(noted.mistakes[0], False, TODAY)
    assert len(book.rounds) == 50


def test_it_lacks_only_rounds_that_would_stay_and_other_endings():
    book = notebook(*map(note, range(1, RECENT_ROUNDS + 1)))
    lacked = [book.lacks(each.key, each.when, each.points) for each in (note(0), note(5), note(99))]
    assert lacked == [False, False, True]
    assert book.lacks(note(5).key, note(5).when, (7, 4))


def test_the_three_costliest_habits_are_named_and_once_is_no_habit():
    habits = list(Idea)
    rounds = [note(number, number + 1.0, 0.5, idea=habits[number]) for number in range(4)]
    found = costliest_habits(notebook(*rounds, note(4, 9.0, idea=habits[4]), note(5, 9.0, 9.0, idea=None)))
    assert [(each.idea, len(each.cases), each.cases[0].cost) for each in found] == [
        (habits[3], 2, 4.0),
        (habits[2], 2, 3.0),
        (habits[1], 2, 2.0),
    ]


def test_a_habit_costs_its_points_a_round():
    (found,) = costliest_habits(notebook(*(note(number, 1.5) for number in range(25))))
    assert (round(found.cost, 6), found.is_fading) == (1.5, False)


def test_a_habit_fades_as_clean_rounds_follow_and_then_goes():
    def after(clean):
        bad = (note(number, 1.0) for number in range(4))
        return costliest_habits(notebook(*bad, *map(note, range(4, 4 + clean))))

    (at_first,), (soon,), (later,) = after(0), after(10), after(18)
    assert at_first.cost > soon.cost > later.cost
    assert (soon.is_fading, later.is_fading) == (False, True)
    assert not after(26)


def test_a_new_habit_outranks_a_larger_old_one():
    old, new = note(0, 3.0, 3.0), note(20, 1.0, 1.0, idea=Idea.GATHER)
    found = costliest_habits(notebook(old, *map(note, range(1, 20)), new))
    assert [each.idea for each in found] == [Idea.GATHER, Idea.KEEP_POINTS]


def test_an_example_that_has_been_learnt_gives_way():
    book = notebook(note(0, 3.0, 1.0))
    assert costliest_habits(book.after_try(book.mistakes[0], True, TODAY))[0].cases[0].cost == 1.0
