"""The deal of the day: one round that is the same for everyone, whenever it is played."""

from collections.abc import Iterator, Sequence
from datetime import date

from casino_desktop.engine import Game, Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.daily.opponent.choice import reply
from casino_desktop.players.bot import choose

PLAYER = 0
MASTER = "expert"
OPPONENT = Seat.of("casual")  # only how it appears: `daily_opponent` makes its moves


def deal(day: date, player: Seat, moves: Sequence[Move] = ()) -> Game:
    game = Game.new("classic", seed=int(f"{day:%Y%m%d}"), seats=(player, OPPONENT))
    for move in moves:
        game.play(move)
    return game


def play_on(day: date, level: str, moves: Sequence[Move]) -> Iterator[Move]:
    """Yields the rest of the round's moves, with a computer in the player's seat. It runs as a job."""
    game = deal(day, Seat.of(level), moves)
    while not game.rounds:
        view = game.position.view(game.position.turn)
        move = choose(level, view) if view.seat == PLAYER else reply(view)
        game.play(move)
        yield move


def lead_over(points: Sequence[int], masters: Sequence[int]) -> int:
    """Returns how much better one result of a deal is than another. Each has the player's points first."""
    return points[0] - points[1] - (masters[0] - masters[1])
