"""Side games that start from a moment of another game, and leave that game alone."""

from dataclasses import replace

from casino_desktop.engine import Game
from casino_desktop.engine.cards import NO_CARDS, Cards


def from_next_seat(game: Game, round_index: int) -> Game:
    """The same deal with every player moved one seat on, so each gets a neighbour's cards."""
    start, seats = game.timeline[round_index][0], game.record.seats
    return Game.from_position(replace(start, score=(0,) * len(start.score)), seats[-1:] + seats[:-1])


def hands_dealt(game: Game, round_index: int) -> list[tuple[Cards, ...]]:
    """What each seat received in a round, four cards at a time."""
    positions = game.timeline[round_index]
    by_seat = []
    for seat in range(len(game.record.seats)):
        cards = list(dict.fromkeys(card for position in positions for card in position.hands[seat]))
        by_seat.append([Cards.of(cards[at : at + 4]) for at in range(0, len(cards), 4)])
    deals = range(max(map(len, by_seat)))
    return [tuple(hands[deal] if deal < len(hands) else NO_CARDS for hands in by_seat) for deal in deals]
