"""A neural network with one small hidden layer, fed one feature at a time. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

_WIDTH: Final = 16


class Row:
    """A number for each hidden unit: sixteen fields, because a compiled list would box them, and the rest."""

    def __init__(self, numbers: list[float]) -> None:
        self.a = numbers[0]
        self.b = numbers[1]
        self.c = numbers[2]
        self.d = numbers[3]
        self.e = numbers[4]
        self.f = numbers[5]
        self.g = numbers[6]
        self.h = numbers[7]
        self.i = numbers[8]
        self.j = numbers[9]
        self.k = numbers[10]
        self.l = numbers[11]
        self.m = numbers[12]
        self.n = numbers[13]
        self.o = numbers[14]
        self.p = numbers[15]
        self.rest = Row(numbers[_WIDTH:]) if len(numbers) > _WIDTH else None

    def assign(self, row: Row) -> None:
        self.a = row.a
        self.b = row.b
        self.c = row.c
        self.d = row.d
        self.e = row.e
        self.f = row.f
        self.g = row.g
        self.h = row.h
        self.i = row.i
        self.j = row.j
        self.k = row.k
        self.l = row.l
        self.m = row.m
        self.n = row.n
        self.o = row.o
        self.p = row.p
        if self.rest is not None and row.rest is not None:
            self.rest.assign(row.rest)

    def add(self, row: Row, times: float) -> None:
        self.a += row.a * times
        self.b += row.b * times
        self.c += row.c * times
        self.d += row.d * times
        self.e += row.e * times
        self.f += row.f * times
        self.g += row.g * times
        self.h += row.h * times
        self.i += row.i * times
        self.j += row.j * times
        self.k += row.k * times
        self.l += row.l * times
        self.m += row.m * times
        self.n += row.n * times
        self.o += row.o * times
        self.p += row.p * times
        if self.rest is not None and row.rest is not None:
            self.rest.add(row.rest, times)

    def rectified_dot(self, row: Row) -> float:
        rest = 0.0 if self.rest is None or row.rest is None else self.rest.rectified_dot(row.rest)
        return rest + 0.5 * (
            (_twice(self.a) * row.a + _twice(self.b) * row.b)
            + (_twice(self.c) * row.c + _twice(self.d) * row.d)
            + (_twice(self.e) * row.e + _twice(self.f) * row.f)
            + (_twice(self.g) * row.g + _twice(self.h) * row.h)
            + (_twice(self.i) * row.i + _twice(self.j) * row.j)
            + (_twice(self.k) * row.k + _twice(self.l) * row.l)
            + (_twice(self.m) * row.m + _twice(self.n) * row.n)
            + (_twice(self.o) * row.o + _twice(self.p) * row.p)
        )


def _twice(number: float) -> float:
    """Twice the number if it is positive, and otherwise 0, without a branch."""
    return number + abs(number)


class Layers:
    """Fitted weights: a row for each feature and one for each output, all a multiple of sixteen long."""

    def __init__(self, inputs: list[list[float]], outputs: list[list[float]]) -> None:
        self.hidden = len(inputs[0])
        self.inputs = [Row(numbers) for numbers in inputs]
        self.outputs = [Row(numbers) for numbers in outputs]


class Net:
    def __init__(self, layers: Layers) -> None:
        self.trace: list[float] | None = None  # for fitting: receives each feature that is noted
        self._inputs = layers.inputs
        self._outputs = layers.outputs
        self._sums = Row([0.0] * layers.hidden)
        self._kept = Row([0.0] * layers.hidden)

    def start(self, feature: i64) -> None:
        """Begins a new input, with only this feature set."""
        self._sums.assign(self._inputs[feature])
        if self.trace is not None:
            self.trace[feature] += 1.0

    def note(self, feature: i64, amount: float) -> None:
        self._sums.add(self._inputs[feature], amount)
        if self.trace is not None:
            self.trace[feature] += amount

    def keep(self) -> None:
        """Remembers the features so far, for `restore`."""
        self._kept.assign(self._sums)

    def restore(self) -> None:
        self._sums.assign(self._kept)

    def output(self, index: i64) -> float:
        return self._sums.rectified_dot(self._outputs[index])
