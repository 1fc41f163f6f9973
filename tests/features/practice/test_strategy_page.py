from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.kit.sparkle import Sparkle
from tests.support.driver import Key, flush
from tests.support.legibility import LONG_NAMES, faults, faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep


def opened(player):
    player.command("strategy")
    return player.page


def test_the_whole_course_is_played_by_keys_and_leads_to_the_puzzles(player):
    page = opened(player)
    for lesson in page.runner.exercises:
        assert page.guide.column.note.words == lesson.task["en"]
        player.play_by_keys(lesson.answer)
        player.clock.advance(60)
        assert page.table.frame.view.history == lesson.outcomes[lesson.answer].line
        assert (said := page.guide.column.note.words).startswith(lesson.outcomes[lesson.answer].words["en"])
        assert said.endswith("8 for you, 3 for Fox.") == (lesson.name == "picture")
        player.key(Key.Key_Return)
    assert player.page.accessibleName() == "Puzzles" and not player.page.has_page_below


def test_a_wrong_move_is_played_out_and_explained_and_can_be_tried_again(player):
    page = opened(player)
    lesson = page.runner.exercise
    wrong = list(lesson.outcomes.values())[-1]
    player.play_by_pointer(wrong.line[0])
    assert page.table.frame.view.history == wrong.line[:1] and not page.table.can_move
    assert page.guide.column.note.words == "Watch what comes of that move."
    player.clock.advance(60)
    assert page.table.frame.view.history == wrong.line
    assert page.guide.column.note.words == wrong.words["en"]
    player.key(Key.Key_Return)
    assert page.table.can_move and page.table.frame.view == lesson.position.view(lesson.position.turn)
    assert not page.runner.is_passed(0)


def test_the_unseen_cards_show_and_the_other_hand_only_after_the_move(player):
    page = opened(player)
    player.key(Key.Key_PageDown)
    position = page.runner.exercise.position
    assert page.guide.band.unseen == position.view(0).unseen
    assert page.guide.band.accessibleName().startswith(f"{len(page.guide.band.unseen)} card")
    assert page.table.frame.face_up[1] == NO_CARDS
    player.press("Show me")
    assert page.table.frame.face_up[1] == position.hands[1]
    player.press("Try again")
    player.clock.advance(60)
    assert page.table.frame.face_up[1] == NO_CARDS and page.runner.is_asking


def test_each_person_goes_on_from_the_first_lesson_that_they_have_not_passed(player):
    course = opened(player).runner
    player.play_by_pointer(course.exercise.answer)
    player.press("Next")
    player.press("Show me")
    player.press("home")
    assert opened(player).runner.index == 1
    player.press("home")
    people = player.window.services.people
    people.choose(people.add("Ola").id)
    assert opened(player).runner.index == 0


def test_it_is_played_by_classic_rules_and_says_so_in_the_language_in_force(player):
    player.set(rules="norwegian")
    course = opened(player).runner
    player.press("Skip")
    assert player.page.guide.column.subtitle.text() == "2 of 10 · Classic rules"
    player.set(language="nb")
    assert player.page.guide.column.note.words == course.exercises[1].task["nb"]


def test_the_note_does_not_scroll_while_the_column_has_room(player):
    player.set(language="nb")
    use_large_text(player)
    page = opened(player)
    for step in range(len(page.runner.exercises)):
        page.runner.pose(step)
        flush()
        assert not page.guide.column.note.verticalScrollBar().maximum(), step


@each_sweep
def test_it_reads_at_every_size(launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    people = player.window.services.people
    people.choose(people.add(LONG_NAMES[2]).id)
    player.command("people")
    page = opened(player)
    assert not faults_at_every_size(player.window, lambda: page, sizes[::-1])
    for step in range(len(page.runner.exercises)):
        page.runner.pose(step)
        page.runner.reveal()
        assert not faults(page.guide.column)


def test_passing_the_last_lesson_that_was_left_is_celebrated(player):
    player.window.navigator.practice.strategy()
    page = player.page
    page.runner.passed.ids |= {lesson.id for lesson in page.runner.exercises[1:]}
    player.set(speed="fast")
    page.table.move_made.emit(page.runner.exercise.answer)
    assert page.findChildren(Sparkle)
    assert page.guide.column.note.accessibleName().startswith("You have passed the whole course!")
