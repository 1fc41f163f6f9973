"""A game so far, position by position, for looking back on. It gives no hidden card away."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.game import Game
from casino_desktop.engine.position import Position
from casino_desktop.engine.redealing import swapped
from casino_desktop.engine.seats import Seat, people_among


@dataclass(frozen=True)
class Transcript:
    game_id: str
    seats: tuple[Seat, ...]
    rounds: tuple[Sequence[Position], ...]  # as far as there are moves
    dealers: tuple[int, ...]
    hidden: Cards  # in the last round these cards have changed places at random
    is_won: bool
    hinted: frozenset[tuple[int, int]] = frozenset()  # as in the record

    @staticmethod
    def of(game: Game) -> Transcript:
        """Makes the transcript that all the people may see. With several, every hand still held is hidden."""
        rounds: list[Sequence[Position]] = list(game.timeline)
        if len(rounds) > 1 and len(rounds[-1]) == 1:
            rounds.pop()
        now, people = rounds[-1][-1], people_among(game.record.seats)
        hidden = Cards.of(now.stock)
        for seat, hand in enumerate(now.hands):
            hidden |= NO_CARDS if people in ([], [seat]) else hand
        swap = dict(zip(hidden, random.sample(list(hidden), len(hidden)), strict=True))
        rounds[-1] = tuple(swapped(position, swap) for position in rounds[-1])
        dealers = tuple(map(game.dealer, range(len(rounds))))
        record, is_won = game.record, game.winner is not None
        return Transcript(
            record.id, record.seats, tuple(rounds), dealers, hidden, is_won, frozenset(record.hinted)
        )

    def hidden_in(self, round_index: int) -> Cards:
        return NO_CARDS if self.rounds[round_index][-1].is_over else self.hidden
