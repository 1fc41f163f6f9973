"""Where each loose card and build lies, as cells of a grid that no window size changes."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.grouping import layers_of
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table

Cell = tuple[int, int]  # column and row, counted from the middle
Sets = tuple[tuple[Card, ...], ...]  # a unit's cards from left to right, set by set

PITCH = 1.16  # from one column to the next, in card widths
BUILD_SCALE = 0.86
_SQUEEZED_SCALE = 0.59  # how small a build's cards may get, rather than leave their place
SET_GAP = 0.34  # how much more shows of the last card of a set, in its own widths
_GRIDS = ((6, 1), (6, 2), (8, 3), (10, 4), (12, 5), (14, 5), *((columns, 6) for columns in range(16, 96, 2)))
_TWO_ROWS = 1  # the level. A round starts with one row, and never goes back to it.
_ROOMIEST_RETURN = 5  # the level up to which the grid grows, to put a card back where it lay
_FIRST_ROW = -1
_MIDDLE = (-0.5, _FIRST_ROW)
_ROW_COST = 2


def sets_on(table: Table, rules: Rules) -> dict[Cards, Sets]:
    """Returns the sets of each unit. A unit is what lies apart: a build, or a loose card.

    A build whose order matters is one set, with its top card last.
    """
    units: dict[Cards, Sets] = {}
    for build in table.builds:
        if build.order:
            units[build.cards] = (tuple(build.order),)
            continue
        layers = layers_of(rules.core, build.cards, build.value)
        units[build.cards] = tuple(
            tuple(card for part in reversed(layer) for card in part) for layer in layers
        )
    return units | {Cards.of([card]): ((card,),) for card in table.loose}


def fan_width(sets: Sets, fan: float) -> float:
    """Returns how wide a unit is when every index shows, in the widths of its cards."""
    return 1 + fan * (sum(map(len, sets)) - 1) + SET_GAP * (len(sets) - 1)


def in_order(hand: Cards, order: Iterable[Card]) -> list[Card]:
    """Sorts a hand's new cards into its player's order. Played cards stay in it, so undo puts them back."""
    cards = list(order)
    for card in hand - Cards.of(cards):
        higher = (at for at, other in enumerate(cards) if other in hand and other > card)
        cards.insert(next(higher, len(cards)), card)
    return cards


@dataclass(frozen=True)
class Places:
    """The leftmost cell of each unit on the table. One cell is always free, to trail on."""

    fan: float = 0.27
    level: int = 0
    cells: dict[Cards, Cell] = field(default_factory=dict)
    remembered: dict[Cards, Cell] = field(default_factory=dict)  # so that undo puts cards back
    sets: dict[Cards, Sets] = field(default_factory=dict)
    spans: dict[Cards, int] = field(default_factory=dict)  # how many cells each unit has, or last had

    @staticmethod
    def restored(level: int, cells: dict[Cards, Cell]) -> Places:
        """Makes places that put cards back in their saved cells, as far as they fit."""
        return Places(level=min(level, len(_GRIDS) - 1), remembered=dict(cells))

    @property
    def columns(self) -> range:
        half = _GRIDS[self.level][0] // 2
        return range(-half, half)

    @property
    def rows(self) -> range:
        count = _GRIDS[self.level][1]
        top = min(_FIRST_ROW, -(count // 2))
        return range(top, top + count)

    def span(self, unit: Cards) -> int:
        """Returns how many cells a unit covers."""
        return self.spans.get(unit) or self.span_at(unit, BUILD_SCALE)

    def span_at(self, unit: Cards, scale: float) -> int:
        """Returns how many cells a unit needs, with its cards at this scale."""
        return math.ceil((scale * fan_width(self.sets[unit], self.fan) + 0.04) / PITCH)

    def is_squeezed(self, unit: Cards) -> bool:
        """Whether a build has grown between its neighbours, and so has smaller cards."""
        return self.span(unit) < self.span_at(unit, BUILD_SCALE)

    def nearest_free(self, wanted: tuple[float, float] = _MIDDLE, width: int = 1) -> Cell | None:
        row_cost = _ROW_COST if wanted == _MIDDLE else 1.4
        return min(
            self.free(width),
            key=lambda cell: math.hypot(cell[0] - wanted[0], (cell[1] - wanted[1]) * row_cost),
            default=None,
        )

    def arranged(
        self,
        table: Table,
        rules: Rules,
        fan: float,
        dropped: tuple[Cards, Cell] | None = None,
        waiting: tuple[Card, ...] = (),
    ) -> Places:
        """Places a new table. What stays keeps its cell; what holds the `dropped` card lands there.

        The cards that are `waiting` for a call lie where their build would.
        """
        sets = sets_on(table, rules) | ({Cards.of(waiting): (waiting,)} if waiting else {})
        kept = {unit: self.cells[unit] for unit in sets if unit in self.cells and fan == self.fan}
        wanted = {unit: self._wanted_cell(unit, dropped) for unit in sets if unit not in kept}
        spans = self.spans if fan == self.fan else {}
        tries = (
            Places(fan, level, dict(kept), dict(self.remembered), sets, dict(spans))
            for level in range(len(_GRIDS))
        )
        return next(places for places in tries if _settle(places, wanted) and not self._too_soon(places))

    def moved(self, unit: Cards, wanted: tuple[float, float]) -> Places:
        """Moves a unit to the free place nearest to where the player wants it."""
        if self.level < _TWO_ROWS and abs(wanted[1] - _FIRST_ROW) > 0.3:
            upward = wanted[1] < _FIRST_ROW
            return self._in_two_rows(upward).moved(unit, (wanted[0], _FIRST_ROW + (not upward)))
        span = self.span_at(unit, BUILD_SCALE)
        cell = self._without(unit).nearest_free(wanted, span)
        return replace(self._with({unit: cell}), spans=self.spans | {unit: span}) if cell else self

    def stepped(self, unit: Cards, across: int, down: int) -> Places:
        """Moves a unit one place on. It changes places with one as wide, and passes any other."""
        if self.level < _TWO_ROWS and down:
            return self._in_two_rows(down < 0).stepped(unit, across, down)
        (column, row), free = self.cells[unit], self._without(unit).free(self.span(unit))
        alike = {cell: other for other, cell in self.cells.items() if self.span(other) == self.span(unit)}
        for distance in range(1, len(self.columns)):
            cell = column + across * distance, row + down * distance
            if cell in alike:
                return self._with({unit: cell, alike[cell]: (column, row)})
            if cell in free:
                return self._with({unit: cell})
        return self

    def _in_two_rows(self, as_lower: bool) -> Places:
        cells = {unit: (column, row + as_lower) for unit, (column, row) in self.cells.items()}
        return replace(self._with(cells), level=_TWO_ROWS)

    def _with(self, cells: dict[Cards, Cell]) -> Places:
        return replace(self, cells=self.cells | cells, remembered=self.remembered | cells)

    def _without(self, unit: Cards) -> Places:
        return replace(self, cells={other: cell for other, cell in self.cells.items() if other != unit})

    def free(self, width: int) -> list[Cell]:
        taken = {
            (column + step, row)
            for unit, (column, row) in self.cells.items()
            for step in range(self.span(unit))
        }
        return [
            (column, row)
            for row in self.rows
            for column in self.columns[: max(0, len(self.columns) - width + 1)]
            if not any((column + step, row) in taken for step in range(width))
        ]

    def _too_soon(self, places: Places) -> bool:
        """Whether it is too soon for a smaller grid. It shrinks only all the way, so cards seldom move."""
        roomy = places.level == _TWO_ROWS and len(places.cells) <= 8 and bool(self.sets)
        return places.level < self.level and not roomy

    def _wanted_cell(self, unit: Cards, dropped: tuple[Cards, Cell] | None) -> Cell | None:
        """Returns where a new unit belongs, or None if any place will do."""
        base = max((part for part in self.cells if part & unit), key=len, default=None)
        if dropped and dropped[0] <= unit:
            return self.cells[base] if base and len(base) > 1 else dropped[1]
        return self.remembered.get(unit) or (self.cells[base] if base else None)


def _settle(places: Places, wanted: dict[Cards, Cell | None]) -> bool:
    """Gives each unit the cell that it wants, or the nearest free one. Returns whether all of them fit."""
    returning = {unit: cell for unit, cell in wanted.items() if cell and cell == places.remembered.get(unit)}
    for unit, (column, row) in (places.cells | returning).items():
        ends = {column, column + places.spans.get(unit, 1) - 1}
        is_outside = row not in places.rows or not ends <= set(places.columns)
        if is_outside and (unit in places.cells or places.level < _ROOMIEST_RETURN):
            return False
    spans = {unit: places.spans.get(unit) for unit in returning}
    units = sorted(wanted, key=lambda unit: (unit not in returning, -len(unit)))
    # Each gets one cell first, so that no build spreads over the place of a card that comes back.
    for unit in units:
        if (cell := wanted[unit]) and cell in places.free(1):
            places.cells[unit], places.spans[unit] = cell, 1
    for unit in sorted(units, key=lambda unit: unit not in places.cells):
        full = places.span_at(unit, BUILD_SCALE)
        cell = places.cells.pop(unit, None)
        found = cell and _spread(places, unit, cell, spans.get(unit) or full, unit in returning)
        cell, span = found or (places.nearest_free(wanted[unit] or _MIDDLE, full), full)
        if cell is None:
            return False
        places.cells[unit] = places.remembered[unit] = cell
        places.spans[unit] = span
    return places.nearest_free() is not None


def _spread(places: Places, unit: Cards, cell: Cell, widest: int, returns: bool) -> tuple[Cell, int] | None:
    """Finds the widest free stretch over a cell for a unit. One that `returns` starts there if it can."""
    spans = range(widest, places.span_at(unit, _SQUEEZED_SCALE) - 1, -1)
    fits = [
        (start, span)
        for span in spans
        for start in ((cell[0] - left, cell[1]) for left in range(span))
        if start in places.free(span)
    ]
    return min(fits, key=lambda fit: returns and fit[0] != cell, default=None)
