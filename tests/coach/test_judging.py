from dataclasses import replace
from types import SimpleNamespace

import pytest

from casino_desktop import players
from casino_desktop.coach.judging import Judging
from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.played_rounds import judge_as_played
from casino_desktop.host.commands import Play, Ready, Undo
from casino_desktop.host.host import Host
from casino_desktop.host.snapshot import Phase
from casino_desktop.host.transcript import Transcript
from tests.coach.hasty import judge_hastily
from tests.features.together.server.linked import Room
from tests.host.tables import seated, some_move


class Desk:
    """A thinker that does a job only when the test says so."""

    job = None

    @property
    def is_busy(self):
        return self.job is not None

    def ask(self, work, *arguments, done, failed):
        assert not self.is_busy, "that would end the process"
        self.job = SimpleNamespace(work=lambda: done(work(*arguments)), failed=failed)

    def work(self, jobs=1000):
        while self.job and jobs:
            job, self.job, jobs = self.job, None, jobs - 1
            job.work()

    def fail(self):
        job, self.job = self.job, None
        job.failed()


@pytest.fixture
def coach(monkeypatch):
    coach = judge_hastily(monkeypatch)
    coach.desk, coach.told = Desk(), []
    coach.judging = Judging(coach.desk)
    coach.judging.judged.connect(coach.told.append)
    return coach


def game_after(moves, seats=("person", "casual")):
    game, bot = Game.new(seed=3, seats=[Seat.of(kind) for kind in seats]), players.create("beginner")
    while game.move_count < moves:
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


def hosted(game, clock):
    store = SimpleNamespace(save=lambda game: None, finish=lambda game, when: None)
    return Host(game, clock=clock, computers=None, store=store)


def play_last_move(host, game):
    turn = game.position.turn
    assert host.submit(Play(turn, host.snapshot(turn).revision, next(game.position.legal_moves()))) is None


def test_the_statistics_need_only_the_peoples_moves_and_a_review_adds_the_rest(coach):
    transcript = Transcript.of(game_after(48))
    round_ = coach.judging.ask(transcript, 0)
    coach.desk.work()
    assert (coach.told, sorted(round_.verdicts)) == ([round_], list(range(0, 48, 2)))
    coach.judging.prioritize([coach.judging.ask(transcript, 0)], [0, 1])
    coach.desk.work()
    assert (coach.told, len(round_.verdicts), len(coach.judged)) == ([round_], 48, 48)


def test_an_errand_goes_first_then_the_screen_and_then_the_statistics(coach):
    transcript, answers = Transcript.of(game_after(96)), []
    behind, shown = coach.judging.ask(transcript, 0), coach.judging.round_of(transcript, 1)
    coach.judging.prioritize([shown], [1])
    for number in (-1, -2):
        coach.judging.run_first(abs, number, done=answers.append, failed=pytest.fail)
    coach.desk.work(12)
    assert (answers, len(shown.verdicts), len(behind.verdicts)) == ([2], 10, 1)
    coach.desk.work()
    assert coach.told == [behind]


def test_one_seat_is_judged_through_all_the_rounds_on_screen_before_anything_else(coach):
    transcript = Transcript.of(game_after(96))
    rounds = [coach.judging.round_of(transcript, index) for index in (0, 1)]
    coach.judging.prioritize(rounds, [1, 0])
    coach.desk.work(48)
    assert [(each.unjudged([1]), len(each.verdicts), each.luck) for each in rounds] == [([], 24, None)] * 2


def test_a_failure_is_told_and_the_next_round_goes_on(coach):
    transcript, failed = Transcript.of(game_after(96)), []
    coach.judging.failed.connect(failed.append)
    first, second = (coach.judging.ask(transcript, index) for index in (0, 1))
    coach.desk.fail()
    coach.desk.work()
    assert (failed, coach.told) == ([first], [second])


@pytest.mark.parametrize(("kept", "judged"), [((), [0, 1]), ((0,), [1])])
def test_a_round_is_judged_when_it_ends_with_any_that_were_missed(coach, clock, kept, judged):
    host = hosted(game := game_after(95, ["person"] * 2), clock)
    judge_as_played(host, coach.judging, kept)
    play_last_move(host, game)
    for seat in (0, 1):
        host.submit(Ready(seat, host.snapshot(seat).revision))
    coach.desk.work()
    assert [round_.round_index for round_ in coach.told] == judged


def test_a_round_that_is_taken_back_is_judged_only_when_it_ends_again(coach, clock):
    host = hosted(game := game_after(47, ["person"] * 2), clock)
    judge_as_played(host, coach.judging)
    play_last_move(host, game)
    assert host.submit(Undo(1, host.snapshot(1).revision)) is None
    coach.desk.work()
    assert coach.told == []
    play_last_move(host, game)
    coach.desk.work()
    assert len(coach.told) == 1


def test_a_guests_rounds_are_judged_at_the_games_end_under_the_hosts_id(coach):
    room = Room(seated("person", "casual", rules="target:12"))
    judge_as_played(table := room.app(), coach.judging)
    while (snapshot := table.snapshot(0)).winner is None:
        assert not coach.desk.is_busy
        if snapshot.phase is Phase.SCORE:
            table.submit(Ready(0, snapshot.revision))
        elif snapshot.can_move:
            table.submit(Play(0, snapshot.revision, some_move(snapshot.view, 0)))
        else:
            room.computers.answer()
        room.settle()
    coach.desk.work()
    told = [(round_.game_id, round_.round_index) for round_ in coach.told]
    assert told == [(room.game.record.id, index) for index in range(len(snapshot.rounds))] and told[1:]


def test_an_ending_that_comes_back_after_another_is_told_again(coach):
    def ending(choice):
        game, bot = game_after(44), players.create("beginner")
        game.play(list(game.position.legal_moves())[choice])
        while not game.rounds:
            game.play(bot.choose(game.position.view(game.position.turn)))
        return replace(Transcript.of(game), game_id="one game")

    asked = []
    for choice in 0, -1, 0:
        asked.append(coach.judging.ask(ending(choice), 0))
        coach.desk.work()
    assert coach.told == asked and asked[0] is asked[2] is not asked[1]


def test_a_round_that_was_finished_after_it_was_dropped_is_told_when_asked_for(coach):
    round_ = coach.judging.ask(Transcript.of(game_after(48)), 0)
    coach.desk.work(24)
    coach.judging.drop(round_)
    coach.desk.work()
    assert (round_.is_complete, coach.told) == (True, [])
    coach.judging.ask_for(round_)
    assert coach.told == [round_]
