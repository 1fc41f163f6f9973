"""Small rounds with mistakes in them, and notebooks made without any search."""

from datetime import timedelta

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.review import Verdict
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import DECK
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.mistake_positions import noted_round
from casino_desktop.features.practice.mistakes import Mistake, Notebook, NotedRound, RoundKey
from tests.support.clocks import START

TODAY = START.date()
# Either five takes the ace. Anything else leaves it to the other five.
ACE_AT_STAKE = "rules=target:1 most-cards:0 most-spades:0; hands=5C 5H KH/5D 9D QC; table=AD 4C; last=1"


def days(count):
    return TODAY + timedelta(count)


def note(number, *costs, idea=Idea.KEEP_POINTS):
    """A round played `number` minutes after the start, with a mistake for each cost."""
    key = RoundKey(f"{number:032x}", 0)
    mistakes = (
        Mistake(key, at, Move(DECK[0]), Move(DECK[at + 1]), cost, idea) for at, cost in enumerate(costs)
    )
    return NotedRound(key, START + timedelta(minutes=number), (4, 7), "", tuple(mistakes))


def notebook(*rounds):
    book = Notebook()
    for noted in rounds:
        book = book.with_round(noted)
    return book


def played_out(position, *moves, seats=()):
    """After these moves, everyone makes the first legal one until the round is over."""
    start = Position.parse(position)
    computers = [Seat.of("casual")] * (len(start.hands) - 1)
    game = Game.from_position(start, seats or [Seat(), *computers], seed=1)
    for move in moves:
        game.play(Move.parse(move))
    while not game.rounds:
        game.play(next(game.position.legal_moves()))
    return game


def blamed(game, index, best, cost=2.0):
    """The note of a round in which the coach is taken to have preferred `best` to one move."""
    positions, best = tuple(game.timeline[0]), Move.parse(best)
    step = positions[index + 1].steps[-1]
    verdict = Verdict(
        step.seat, step.move, best, 0.0, cost, 0.0, comparison=MoveComparison(best, step.move, cost)
    )
    judged = JudgedRound(game.record.id, 0, game.record.seats, positions, {index: verdict})
    return noted_round(judged, step.seat, START)
