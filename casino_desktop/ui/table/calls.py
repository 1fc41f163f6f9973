"""What the players say as they play, each in their own character, and the faces they make."""

from PySide6.QtCore import QCoreApplication

from casino_desktop.control.frame import Frame
from casino_desktop.engine.bits import BIG_CASINO, LITTLE_CASINO
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.view import Step
from casino_desktop.players.characters import character_of
from casino_desktop.text import words

translate = QCoreApplication.translate


def robbed_seats(frame: Frame, step: Step) -> list[int]:
    """The opponents whose builds a capture took."""
    taken = [build for build in step.table.builds if step.move.is_capture and build.cards <= step.move.used]
    return [build.owner for build in taken if frame.view.side(build.owner) != frame.view.side(step.seat)]


def call_for(frame: Frame, step: Step) -> str:
    move, rules, seat = step.move, frame.view.rules.core, frame.seats[step.seat]
    voice = "" if seat.is_person else character_of(seat)
    if move.is_build:
        if len(groups_of(rules, step.table, move)) > 1:
            return translate("Calls", "Building {values}").format(values=words.value_plural(move.value))
        return translate("Calls", "Building {value}").format(value=move.value)
    if move.is_trail:
        return ""
    if rules.fewest:
        return translate("Calls", "Oh dear.") if step.swept or rules.card_points(move.cards.mask) else ""
    if step.swept:
        return translate("Calls", "Sweep!")
    if robbed_seats(frame, step):
        return {
            "rabbit": translate("Calls", "Ooh, I can take that!"),
            "otter": translate("Calls", "Don't mind if I do."),
            "fox": translate("Calls", "For me? How kind."),
            "owl": translate("Calls", "I was waiting for that."),
        }.get(voice, translate("Calls", "Stolen!"))
    if move.cards.mask & BIG_CASINO and rules.big_casino:
        return translate("Calls", "Big casino!")
    if move.cards.mask & LITTLE_CASINO and rules.little_casino:
        return translate("Calls", "Little casino!")
    if len(move.used) > 3:
        return {
            "rabbit": translate("Calls", "Look how many!"),
            "otter": translate("Calls", "A good catch."),
            "fox": translate("Calls", "Just as I counted."),
            "owl": translate("Calls", "Patience pays."),
        }.get(voice, "")
    return ""


def last_deal_call() -> str:
    #: The dealer's call at the last deal of a round
    return translate("Calls", "Last!")


def mood_of(frame: Frame, seat: int, active: bool) -> str:
    view = frame.view
    step = view.steps[-1] if view.steps else None
    if step and seat in robbed_seats(frame, step):
        return "sorry"
    if step and step.seat == seat and step.move.is_capture and call_for(frame, step):
        return "sorry" if view.rules.core.fewest else "pleased"
    return "thinking" if active and view.turn == seat else "calm"
