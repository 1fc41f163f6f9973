"""Remembers what a search has found out about each position, however it was reached. Compiled."""

from __future__ import annotations

from mypy_extensions import i64

from casino_desktop.engine.candidates import Candidate
from casino_desktop.engine.open_piles import Laid
from casino_desktop.engine.state import State
from casino_desktop.players.search.chance import mix
from casino_desktop.players.search.exposure import top_of


class Entry:
    """A position's best move, and a bound on the mover's margin, from a search `depth` moves deep."""

    def __init__(self) -> None:
        self.depth: i64 = -1
        self.margin: i64 = 0
        self.is_at_least = False
        self.is_at_most = False
        self.card: i64 = -1
        self.used: i64 = 0
        self.value: i64 = 0

    def settles(self, depth: i64, low: i64, high: i64) -> bool:
        """Whether `margin` can stand for a search of this depth between these limits."""
        return (
            self.depth >= depth
            and (self.is_at_least or self.margin <= low)
            and (self.is_at_most or self.margin >= high)
        )

    def store(self, depth: i64, margin: i64, low: i64, high: i64) -> None:
        self.depth = depth
        self.margin = margin
        self.is_at_least = margin > low
        self.is_at_most = margin < high

    def prefer(self, move: Candidate) -> None:
        self.card = move.card
        self.used = move.used
        self.value = move.value

    def prefers(self, move: Candidate) -> bool:
        return move.card == self.card and move.used == self.used and move.value == self.value


class Transpositions:
    """Positions of one last deal for two, by a hash of 62 bits."""

    def __init__(self) -> None:
        self._entries: dict[int, Entry] = {}
        self._left: i64 = 0
        self._right: i64 = 0

    def entry(self, state: State) -> Entry:
        key = self._key(state)
        entry = self._entries.get(key)
        if entry is None:
            entry = Entry()
            self._entries[key] = entry
        return entry

    def _key(self, state: State) -> i64:
        self._left = 0
        self._right = 1
        self._add(state.hand0 | state.hand1)
        self._add(state.loose)
        self._add(state.pile0)
        self._add(state.sweep_bytes << 4 | state.last + 1 << 1 | state.turn)
        self._add_in_order(top_of(state, 0))
        self._add_in_order(top_of(state, 1))
        stack = state.stacks
        while stack is not None:
            self._add(stack.cards << 6 | stack.value << 1 | stack.owner)
            self._add_in_order(stack.order)
            stack = stack.next
        return self._left << 31 | self._right

    def _add(self, word: i64) -> None:
        """Takes in up to 60 bits."""
        left = mix(mix(self._left, word & 0x3FFFFFFF), word >> 30)
        self._right = mix(mix(self._right, word >> 30), word & 0x3FFFFFFF ^ self._left)
        self._left = left

    def _add_in_order(self, top: Laid | None) -> None:
        while top is not None:
            word: i64 = 1
            while top is not None and not word >> 54:
                word = word << 6 | top.card
                top = top.below
            self._add(word)
