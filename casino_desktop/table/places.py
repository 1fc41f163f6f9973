"""Where each loose card and build lies, as cells of a grid that no window size changes."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.grouping import layers_of
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table

Cell = tuple[int, int]  # column and row, counted from the middle
Sets = tuple[tuple[Card, ...], ...]  # a unit's cards from left to right, set by set

PITCH = 1.16  # from one column to the next, in card widths
BUILD_SCALE = 0.86
SET_GAP = 0.34  # how much more shows of the last card of a set, in its own widths
_GRIDS = ((6, 1), (6, 2), (8, 3), (10, 4), (12, 5), (14, 5), *((columns, 6) for columns in range(16, 96, 2)))
_TWO_ROWS = 1  # the level. A round starts with one row, and never goes back to it.
_FIRST_ROW = -1
_MIDDLE = (-0.5, _FIRST_ROW)
_ROW_COST = 2


def sets_on(table: Table, rules: Rules) -> dict[Cards, Sets]:
    """Returns the sets of each unit. A unit is what lies apart: a build, or a loose card."""
    units: dict[Cards, Sets] = {}
    for build in table.builds:
        layers = layers_of(rules.core, build.cards, build.value)
        units[build.cards] = tuple(
            tuple(card for part in reversed(layer) for card in part) for layer in layers
        )
    return units | {Cards.of([card]): ((card,),) for card in table.loose}


def fan_width(sets: Sets, fan: float) -> float:
    """Returns how wide a unit is when every index shows, in the widths of its cards."""
    return 1 + fan * (sum(map(len, sets)) - 1) + SET_GAP * (len(sets) - 1)


@dataclass(frozen=True)
class Places:
    """The leftmost cell of each unit on the table. One cell is always free, to trail on."""

    fan: float = 0.27
    level: int = 0
    cells: dict[Cards, Cell] = field(default_factory=dict)
    remembered: dict[Cards, Cell] = field(default_factory=dict)  # so that undo puts cards back
    sets: dict[Cards, Sets] = field(default_factory=dict)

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
        return math.ceil((BUILD_SCALE * fan_width(self.sets[unit], self.fan) + 0.04) / PITCH)

    def nearest_free(self, wanted: tuple[float, float] = _MIDDLE, width: int = 1) -> Cell | None:
        row_cost = _ROW_COST if wanted == _MIDDLE else 1.4
        return min(
            self.free(width),
            key=lambda cell: math.hypot(cell[0] - wanted[0], (cell[1] - wanted[1]) * row_cost),
            default=None,
        )

    def arranged(
        self, table: Table, rules: Rules, fan: float, dropped: tuple[Cards, Cell] | None = None
    ) -> Places:
        """Places a new table. What stays keeps its cell; what holds the `dropped` card lands there."""
        sets = sets_on(table, rules)
        kept = {unit: self.cells[unit] for unit in sets if unit in self.cells and fan == self.fan}
        wanted = {unit: self._wanted_cell(unit, dropped) for unit in sets if unit not in kept}
        tries = (Places(fan, level, dict(kept), dict(self.remembered), sets) for level in range(len(_GRIDS)))
        return next(places for places in tries if _settle(places, wanted) and not self._too_soon(places))

    def moved(self, unit: Cards, wanted: tuple[float, float]) -> Places:
        """Moves a unit to the free place nearest to where the player wants it."""
        if self.level < _TWO_ROWS and abs(wanted[1] - _FIRST_ROW) > 0.3:
            upward = wanted[1] < _FIRST_ROW
            return self._in_two_rows(upward).moved(unit, (wanted[0], _FIRST_ROW + (not upward)))
        cell = self._without(unit).nearest_free(wanted, self.span(unit))
        return self._with({unit: cell or self.cells[unit]})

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

    def _wanted_cell(self, unit: Cards, dropped: tuple[Cards, Cell] | None) -> tuple[float, float]:
        if dropped and dropped[0] <= unit:
            return dropped[1]
        if unit in self.remembered:
            return self.remembered[unit]
        parts = [part for part in self.cells if part & unit]
        return self.cells[max(parts, key=len)] if parts else _MIDDLE


def _settle(places: Places, wanted: dict[Cards, tuple[float, float]]) -> bool:
    """Gives each unit the free cell nearest to the one it wants. Returns whether all of them fit."""
    for unit, (column, row) in places.cells.items():
        if row not in places.rows or not {column, column + places.span(unit) - 1} <= set(places.columns):
            return False
    for unit in sorted(wanted, key=lambda unit: (unit not in places.remembered, -len(unit))):
        cell = places.nearest_free(wanted[unit], places.span(unit))
        if cell is None:
            return False
        places.cells[unit] = places.remembered[unit] = cell
    return places.nearest_free() is not None
