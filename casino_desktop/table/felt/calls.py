"""The calls that go with the game, and the faces that the players make."""

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import SHIYA
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import scoring_cards
from casino_desktop.engine.view import Step, without_passes
from casino_desktop.host.snapshot import Presence
from casino_desktop.table.banter import robbed_seats
from casino_desktop.table.cues import cheer_for
from casino_desktop.table.frame import Frame
from casino_desktop.text import words

translate = QCoreApplication.translate

_GOOD_CATCH = 4  # table cards


def call_for(frame: Frame, step: Step, hushed: bool) -> str:
    """Returns what a player calls out with a move. Only people exclaim: computers have `Banter`."""
    move, rules = step.move, frame.view.rules
    if move.is_call:
        return words.move_label(rules, step.table, move) if move == SHIYA else ""
    if move.is_build:
        if words.makes_multiple(move):
            return translate("Calls", "Building {values}").format(values=words.value_plural(move.value))
        return translate("Calls", "Building {value}").format(value=move.value)
    if cheer := cheer_for(rules, step):
        return cheer
    in_person = frame.seats[step.seat].is_person and frame.presence_of(step.seat) is not Presence.STAND_IN
    return _exclamation(rules, step) if in_person and not hushed else ""


def mood_of(frame: Frame, seat: int, active: bool) -> str:
    if frame.presence_of(seat) in (Presence.AWAY, Presence.FREE, Presence.STAND_IN):
        return "calm"  # they are not there to see it
    view = frame.view
    step = next(reversed(without_passes(view.steps)), None)
    fewest = view.rules.core.fewest
    if step and seat in [*robbed_seats(view.rules, step), *step.losses] and not fewest:
        return "sorry"
    if step and step.seat == seat and (step.stolen or step.move == SHIYA) and not fewest:
        return "pleased"
    if step and step.seat == seat and step.move.is_capture:
        if step.swept or _exclamation(view.rules, step):
            return "sorry" if fewest else "pleased"
        if len(step.move.used) >= _GOOD_CATCH and not fewest:
            return "pleased"
    return "thinking" if active and view.turn == seat and view.call is None else "calm"


def _exclamation(rules: Rules, step: Step) -> str:
    taken = step.move.cards.mask if step.move.is_capture else 0
    if rules.core.fewest:
        return translate("Calls", "Oh dear.") if step.swept or rules.core.card_points(taken) else ""
    if robbed_seats(rules, step) or step.stolen:
        return translate("Calls", "Stolen!")
    prizes = [card for card in Cards(taken) & scoring_cards(rules) if words.nickname(card, rules)]
    if not prizes:
        return ""
    best = max(prizes, key=lambda card: rules.core.card_points(1 << card))
    return translate("Calls", "{name}!").format(name=words.nickname(best, rules).capitalize())
