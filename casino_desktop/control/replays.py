"""Side games that start from a moment of another game, and leave that game alone."""

from dataclasses import replace
from itertools import chain, pairwise

from casino_desktop.engine import Game
from casino_desktop.engine.cards import NO_CARDS, Cards


def from_next_seat(game: Game, round_index: int) -> Game:
    """The same deal with every player moved one seat on, so each gets a neighbour's cards."""
    start, seats = game.timeline[round_index][0], game.record.seats
    return Game.from_position(replace(start, score=(0,) * len(start.score)), seats[-1:] + seats[:-1])


def hands_dealt(game: Game, round_index: int) -> list[tuple[Cards, ...]]:
    """What each seat received in a round, deal by deal. Cards drawn one at a time are one long deal."""
    positions = game.timeline[round_index]
    by_seat = []
    for seat in range(len(game.record.seats)):
        held = [NO_CARDS, *(position.hands[seat] for position in positions)]
        received = [after - before for before, after in pairwise(held) if after - before]
        if game.record.rules.core.draw:
            received[1:] = [Cards.of(chain(*received[1:]))]
        by_seat.append(received)
    deals = range(max(map(len, by_seat)))
    return [tuple(hands[deal] if deal < len(hands) else NO_CARDS for hands in by_seat) for deal in deals]
