"""A round's steps as a player thinks of them: a pass is no move, and a called capture is no capture."""

from collections.abc import Sequence

from casino_desktop.engine.moves import SHIYA
from casino_desktop.engine.position import Position
from casino_desktop.engine.view import Step, View, without_passes


def cards_played(steps: Sequence[Step]) -> int:
    return sum(not step.move.is_call for step in steps)


def move_number(steps: Sequence[Step], index: int) -> int:
    """Returns the number, from 1, of the move after `index` steps. A pass takes no number of its own."""
    return 1 + len(without_passes(steps[:index]))


def kept_captures(facts: Position | View) -> list[Step]:
    """Returns the captures whose cards reached a pile: not those that a partner called, or still may."""
    steps = facts.steps
    is_held_back = [step.move == SHIYA for step in steps[1:]] + [facts.call is not None]
    return [
        step for step, held in zip(steps, is_held_back, strict=False) if step.move.is_capture and not held
    ]
