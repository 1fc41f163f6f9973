"""Short ways to put a question to the engine in its own notation."""

from casino_desktop.engine import Game, Move, Position


def moves_in(text):
    return set(map(str, Position.parse(text).legal_moves()))


def refused(text, move):
    """The name of the reason why a move is refused."""
    return Position.parse(text).refusal(Move.parse(move)).why.name


def after(text, *moves):
    position = Position.parse(text)
    for move in moves:
        position = position.play(Move.parse(move))
    return position


def points(text):
    return Position.parse(text).points()


def ended(text):
    """The game that a finished round leaves."""
    return Game.from_position(Position.parse(text), seed=1)
