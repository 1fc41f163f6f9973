"""Where each loose card and build lies, as cells of a grid that no window size changes."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from casino_desktop.engine.cards import Cards
from casino_desktop.engine.table import Table

Cell = tuple[int, int]  # column and row, counted from the middle

PITCH = 1.18  # from one column to the next, in card widths
BUILD_SCALE = 0.9
_GRIDS = ((6, 2), (8, 3), (10, 4), (12, 5), (14, 5), *((columns, 6) for columns in range(16, 64, 2)))
_MIDDLE = (-0.5, -0.5)


def units_of(table: Table) -> list[Cards]:
    """The things that lie apart: each build, and each loose card."""
    return [build.cards for build in table.builds] + [Cards.of([card]) for card in table.loose]


def span(unit: Cards, fan: float) -> int:
    """How many cells a unit covers when every index in it shows."""
    return math.ceil((BUILD_SCALE * (1 + fan * (len(unit) - 1)) + 0.02) / PITCH)


@dataclass(frozen=True)
class Places:
    """`cells` holds each unit's leftmost cell. One cell is always free, so there is cloth to trail on."""

    fan: float = 0.27
    level: int = 0
    cells: dict[Cards, Cell] = field(default_factory=dict)
    remembered: dict[Cards, Cell] = field(default_factory=dict)  # so that undo puts cards back

    @property
    def columns(self) -> range:
        half = _GRIDS[self.level][0] // 2
        return range(-half, half)

    @property
    def rows(self) -> range:
        count = _GRIDS[self.level][1]
        return range(-(count // 2), count - count // 2)

    def nearest_free(self, wish: tuple[float, float] = _MIDDLE, width: int = 1) -> Cell | None:
        taken = {
            (column + step, row)
            for unit, (column, row) in self.cells.items()
            for step in range(span(unit, self.fan))
        }
        free = [
            (column, row)
            for row in self.rows
            for column in self.columns[: max(0, len(self.columns) - width + 1)]
            if not any((column + step, row) in taken for step in range(width))
        ]
        return min(
            free, key=lambda cell: math.hypot(cell[0] - wish[0], (cell[1] - wish[1]) * 1.4), default=None
        )

    def arranged(self, table: Table, fan: float, dropped: tuple[Cards, Cell] | None = None) -> Places:
        """Places for a new table. What stays keeps its cell; what holds the `dropped` card lands there."""
        units = units_of(table)
        kept = {unit: self.cells[unit] for unit in units if unit in self.cells and fan == self.fan}
        wishes = {unit: self._wish(unit, dropped) for unit in units if unit not in kept}
        level = 0
        while (places := self._fitted(fan, level, kept, wishes)) is None or self._too_soon(places):
            level += 1
        return places

    def _too_soon(self, places: Places) -> bool:
        """The grid shrinks only all the way, and with room to spare, so that cards seldom move."""
        roomy = places.level == 0 and len(places.cells) <= 8
        return places.level < self.level and not roomy

    def _wish(self, unit: Cards, dropped: tuple[Cards, Cell] | None) -> tuple[float, float]:
        if dropped and dropped[0] <= unit:
            return dropped[1]
        if unit in self.remembered:
            return self.remembered[unit]
        parts = [part for part in self.cells if part & unit]
        return self.cells[max(parts, key=len)] if parts else _MIDDLE

    def _fitted(
        self, fan: float, level: int, kept: dict[Cards, Cell], wishes: dict[Cards, tuple[float, float]]
    ) -> Places | None:
        places = Places(fan, level, dict(kept), dict(self.remembered))
        for unit, (column, row) in kept.items():
            if row not in places.rows or not {column, column + span(unit, fan) - 1} <= set(places.columns):
                return None
        for unit in sorted(wishes, key=lambda unit: (unit not in self.remembered, -len(unit))):
            cell = places.nearest_free(wishes[unit], span(unit, fan))
            if cell is None:
                return None
            places.cells[unit] = places.remembered[unit] = cell
        return places if places.nearest_free() else None
