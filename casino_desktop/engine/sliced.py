"""Long work as a generator that yields wherever it may be paused, and returns its answer."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

_Answer = TypeVar("_Answer")

Sliced: TypeAlias = Generator[None, None, _Answer]


def at_once(work: Sliced[_Answer]) -> _Answer:
    """Does all the work without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: _Answer = end.value
        return answer
