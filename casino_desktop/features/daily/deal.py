"""The deal of the day: one round that is the same for everyone, whenever it is played."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import count, islice

from casino_desktop.engine import Game, Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.daily.days import date_seed
from casino_desktop.features.daily.diary import Diary
from casino_desktop.features.daily.opponent.choice import reply
from casino_desktop.features.daily.opponent.moves import pips_of
from casino_desktop.players.bot import choose

PLAYER = 0
MASTER = "expert"
OPPONENT = Seat.of("casual")  # only how it appears: `opponent/` makes its moves

# These settle each date's cards for ever. A better choice needs a date of its own to begin from.
_CANDIDATE_STEP = 10**8  # above any date's digits
_HIGH_RANKS = range(7, 11)
_LEAST_HIGH_CARDS = 9  # of the sixteen
_GOOD_SCORE = 7  # of eleven
_MOST_REHEARSALS = 3


def seed_of(day: date, diary: Diary) -> int:
    return chosen_seed(day) if diary.is_chosen(day) else date_seed(day)


@cache
def chosen_seed(day: date) -> int:
    """Chooses a deal that sound play wins, so that the expert sets a score worth matching.

    Of the candidates that give the player enough high cards, it takes the first in which the frozen
    opponent scores well from the player's seat, or else the best of a few. No level has a say, since they
    change, and search less where they are not compiled.
    """
    candidates = (date_seed(day) + number * _CANDIDATE_STEP for number in count(1))
    scores: dict[int, int] = {}
    for seed in islice(filter(_has_high_cards, candidates), _MOST_REHEARSALS):
        scores[seed] = _rehearse(seed)
        if scores[seed] >= _GOOD_SCORE:
            break
    return max(scores, key=lambda seed: scores[seed])


def deal(seed: int, player: Seat, moves: Sequence[Move] = ()) -> Game:
    game = Game.new("classic", seed=seed, seats=(player, OPPONENT))
    for move in moves:
        game.play(move)
    return game


def play_on(seed: int, level: str, moves: Sequence[Move]) -> Iterator[Move]:
    """Yields the rest of the round's moves, with a computer in the player's seat. It runs as a job."""
    game = deal(seed, Seat.of(level), moves)
    while not game.rounds:
        view = game.position.view(game.position.turn)
        move = choose(level, view) if view.seat == PLAYER else reply(view)
        game.play(move)
        yield move


def _has_high_cards(seed: int) -> bool:
    """Whether the player will hold most of the cards that take large sums and builds."""
    start = deal(seed, Seat()).position
    later = [
        card for place, card in enumerate(start.stock) if place % 4 < 2
    ]  # dealt in twos, the player first
    return sum(pips_of(card) in _HIGH_RANKS for card in (*start.hands[PLAYER], *later)) >= _LEAST_HIGH_CARDS


def _rehearse(seed: int) -> int:
    """Returns the player's points when the frozen opponent plays both seats."""
    position = deal(seed, Seat()).position
    while not position.is_over:
        position = position.play(reply(position.view(position.turn)))
    return position.points()[PLAYER]
