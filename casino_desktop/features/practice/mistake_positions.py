"""Notes a judged round's mistakes, restores the position of each, and grades a new try at it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.reasons import MoveComparison, compare
from casino_desktop.engine import Game, Move, Position, savefile
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.record import Record
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import View
from casino_desktop.features.practice.habits import missed_idea
from casino_desktop.features.practice.mistakes import Mistake, NotedRound, RoundKey
from casino_desktop.players.analysis import solve

_ABOUT_AS_GOOD = 0.3  # points behind the best move, beyond the estimate's own error


@dataclass(frozen=True)
class MistakePosition:
    """The position in which a mistake was made, with the steps before it, which the coach also reads."""

    mistake: Mistake
    position: Position
    seats: tuple[Seat, ...]
    dealer: int
    when: datetime

    @property
    def id(self) -> str:
        return f"{self.mistake.round}/{self.mistake.index}"

    @property
    def answer(self) -> Move:
        return self.mistake.best

    @property
    def view(self) -> View:
        return self.position.view(self.position.turn)

    @property
    def can_be_counted(self) -> bool:
        """Whether the unseen cards are one hand, so that the player could know it."""
        return len(self.seats) == 2 and not self.position.stock


@dataclass(frozen=True)
class AttemptGrade:
    """The coach's verdict on a new try at an old mistake."""

    move: Move
    passes: bool
    comparison: MoveComparison  # against `move` if it fails, and otherwise against the move of the game
    sequel: tuple[Move, ...] = ()  # best play to the end, after a move that passes in a last deal for two


def noted_round(judged: JudgedRound, seat: int, when: datetime) -> NotedRound:
    """Lists one seat's unaided mistakes in a round. Each costs the lesser of the coach's two estimates.

    Calls are left out: a table has a button only for shiya, so there would be nothing to choose between.
    """
    key, end, mistakes = RoundKey(judged.game_id, judged.round_index), judged.positions[-1], []
    for index, verdict in judged.unaided(seat).items():
        if (reason := verdict.comparison) and not reason.is_close and not verdict.played.is_call:
            idea, cost = missed_idea(reason), min(verdict.cost, reason.gap)
            mistakes.append(Mistake(key, index, verdict.played, verdict.best, round(cost, 2), idea))
    saved_game = _saved(judged, mistakes[-1].index) if mistakes else ""
    return NotedRound(key, when, end.points(), saved_game, tuple(mistakes))


def restore_position(noted: NotedRound, mistake: Mistake) -> MistakePosition | None:
    """Replays a noted round up to a mistake. Returns None if the note does not hold together."""
    try:
        game = Game(savefile.parse(noted.saved_game))
        position = game.timeline[0][mistake.index]
    except (BadFile, IndexError):
        return None
    if not (position.is_legal(mistake.played) and position.is_legal(mistake.best)):
        return None
    return MistakePosition(mistake, position, game.record.seats, game.dealer(0), noted.when)


def grade_attempt(puzzle: MistakePosition, move: Move) -> AttemptGrade:
    """Grades a try, on what the player could know. It runs as a job in the coach's process."""
    view, mistake = puzzle.view, puzzle.mistake
    if move != mistake.best:
        against = compare(view, mistake.best, move)
        if move == mistake.played or against.gap > min(_ABOUT_AS_GOOD + against.error, mistake.cost / 2):
            return AttemptGrade(move, False, against)
    sequel = tuple(_best_play(puzzle.position.play(move))) if puzzle.can_be_counted else ()
    return AttemptGrade(move, True, compare(view, move, mistake.played), sequel)


def _best_play(position: Position) -> Iterator[Move]:
    while not position.is_over and (margins := solve(position)):
        yield (move := max(margins, key=lambda each: (margins[each], each.is_capture, len(each.used))))
        position = position.play(move)


def _saved(judged: JudgedRound, move_count: int) -> str:
    start = replace(judged.positions[0], steps=())
    moves = [step.move for step in judged.positions[move_count].steps]
    return savefile.write(Record(start.rules, judged.seats, 0, start, moves=[moves], id=judged.game_id))
