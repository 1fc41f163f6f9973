import pytest

from casino_desktop.coach.reasons import compare
from casino_desktop.table.pointing import NO_POINTING, Pointing
from tests.support.driver import Key, settle
from tests.support.legibility import faults_at_every_size, use_large_text


def tried_wrongly(player):
    player.command("puzzle")
    runner = player.page.runner
    wrong = list(runner.exercise.margins)[-1]
    player.play_by_pointer(wrong)
    settle()
    return runner, wrong


def ask(player):
    player.press("why")
    settle()


def test_a_wrong_try_is_pointed_at_and_played_out_without_giving_the_answer_away(player):
    runner, wrong = tried_wrongly(player)
    warned = Pointing.for_warning(runner.view, compare(runner.view, runner.exercise.answer, wrong))
    assert player.feedback.pointing is not NO_POINTING and player.feedback.pointing == warned
    ask(player)
    player.clock.advance(90)
    assert runner.why.playback.line[1].steps[-1].move == wrong
    assert not runner.why.deal.imagined
    player.key(Key.Key_Escape)
    player.play_by_pointer(runner.exercise.answer)
    assert runner.is_passed(runner.index)


def test_asking_why_for_the_better_move_counts_as_seeing_the_answer(player):
    runner, _ = tried_wrongly(player)
    ask(player)
    player.press("line-better")
    player.key(Key.Key_Escape)
    player.play_by_pointer(runner.exercise.answer)
    assert not runner.is_passed(runner.index)


def test_the_answers_own_line_waits_while_why_is_open(player):
    runner, _ = tried_wrongly(player)
    player.play_by_pointer(runner.exercise.answer)
    ask(player)
    player.clock.advance(90)
    assert (runner.why.is_open, runner.playback.step) == (True, 1)
    player.key(Key.Key_Escape)
    player.clock.advance(90)
    assert runner.is_played_out


@pytest.mark.parametrize("button", ["next", "answer"])
def test_the_columns_buttons_end_why(player, button):
    runner, _ = tried_wrongly(player)
    ask(player)
    player.press(button)
    assert (runner.why.is_open, player.felt.isEnabled()) == (False, True)


def test_why_is_legible_beside_the_column(launch):
    player = launch("nb")
    use_large_text(player)
    tried_wrongly(player)
    ask(player)
    assert (
        faults_at_every_size(player.window, lambda: player.page.why_table.felt, [(640, 480), (1366, 768)])
        == []
    )
