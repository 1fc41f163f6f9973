"""The deal of the day: one round that is the same for everyone."""

from collections.abc import Iterator, Sequence
from datetime import date

from casino_desktop.engine import Game, Move
from casino_desktop.engine.seats import PERSON, Seat
from casino_desktop.players.bot import choose

PLAYER = 0
MASTER = "expert"
# It must play alike in a compiled build and a plain one, which `expert` does not.
OPPONENT = "casual"


def deal(day: date, kind: str = PERSON, moves: Sequence[Move] = ()) -> Game:
    """The day's game with a `kind` of player in the player's seat, after some moves."""
    game = Game.new("classic", seed=int(f"{day:%Y%m%d}"), seats=(Seat.of(kind), Seat.of(OPPONENT)))
    for move in moves:
        game.play(move)
    return game


def play_on(day: date, level: str, moves: Sequence[Move]) -> Iterator[Move]:
    """A job that reports the rest of the round, with a computer in the player's seat."""
    game = deal(day, level, moves)
    while not game.rounds:
        turn = game.position.turn
        move = choose(game.record.seats[turn].kind, game.position.view(turn))
        game.play(move)
        yield move
