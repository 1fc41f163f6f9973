"""The full state of a round between two moves, hidden cards included."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace

from casino_desktop.engine import legality, notation, tally
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.refusals import IllegalMove
from casino_desktop.engine.state import State
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import OpenFacts, Step, View, african_facts


@dataclass(frozen=True, repr=False)
class Position(OpenFacts):
    """An immutable state of a round. Its `steps`, the moves so far, are not in its text or its equality."""

    hands: tuple[Cards, ...]
    stock: tuple[Card, ...]
    steps: tuple[Step, ...] = field(default=(), compare=False)

    @staticmethod
    def parse(text: str) -> Position:
        position = Position(**notation.read_fields(text))
        state = position.state()
        notation.check(state)
        return position._taken_from(state)

    def __str__(self) -> str:
        return notation.write(self, self.hands, self.stock)

    def __repr__(self) -> str:
        return f"Position({self})"

    @property
    def is_over(self) -> bool:
        return not (self.stock or any(self.hands))

    def state(self) -> State:
        state = self._state(len(self.hands), bytes(self.stock), sum(map(len, self.hands)))
        for seat, hand in enumerate(self.hands):
            state.set_hand(seat, hand.mask)
        return state

    def play(self, move: Move) -> Position:
        """The position after a move, with any draw or deal that follows it."""
        state = self.state()
        if reason := legality.refusal(state, move):
            raise IllegalMove(reason)
        step = Step.of(state, move, self.table)
        state.play(move.card, move.used.mask, move.value)
        return self._taken_from(state, step)

    def points(self) -> tuple[int, ...]:
        """A finished round's points for each side."""
        if not self.is_over:
            raise ValueError("the round is not over, so it has no points yet")
        state = self.state()
        return tuple(tally.points(state, side) for side in range(state.sides))

    def margin(self, seat: int) -> float:
        """A finished round's points for a seat's side, less the mean of the others'. Negated in misère."""
        return tally.final_margin(self.state(), self.side(seat))

    def view(self, seat: int) -> View:
        if seat not in range(len(self.hands)):
            raise ValueError(f"there is no seat {seat} among {len(self.hands)} players")
        hidden = Cards(sum(hand.mask for hand in self.hands)) | Cards.of(self.stock)
        return View(
            **{fact.name: getattr(self, fact.name) for fact in fields(OpenFacts)},
            seat=seat,
            hand=self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            unseen=hidden - self.hands[seat],
            steps=self.steps,
        )

    def _taken_from(self, state: State, *steps: Step) -> Position:
        sides = range(state.sides)
        open_piles, known, call = african_facts(state)
        return replace(
            self,
            open_piles=open_piles,
            known=known,
            call=call,
            table=Table.of(state),
            turn=state.turn,
            piles=tuple(Cards(state.pile(side)) for side in sides),
            last=None if state.last < 0 else state.last,
            sweeps=tuple(state.sweeps(side) for side in sides),
            hands=tuple(Cards(state.hand(seat)) for seat in range(state.seats)),
            stock=self.stock[state.drawn :],
            steps=self.steps + steps,
        )
