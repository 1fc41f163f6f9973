"""The sound and the cheer that go with a move, in the window and on a phone."""

from casino_desktop.engine.moves import SHIYA
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.view import Step
from casino_desktop.text import words


def cheer_for(rules: Rules, step: Step) -> str:
    """Returns the word that sparkles over the table after a move, if any does."""
    return words.sweep_call(rules) if step.swept and not rules.core.fewest else ""


def sound_for(rules: Rules, step: Step) -> str:
    """Returns the name of a move's sound. A pass has none."""
    if step.move.is_call:
        return "shiya" if step.move == SHIYA else ""
    if cheer_for(rules, step):
        return "sweep"
    return "steal" if step.stolen else "capture" if step.move.is_capture else "place"
