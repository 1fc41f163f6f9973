"""Describes a hint to a phone's page. `resources/phone/hints.d.ts` spells out the shape."""

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence
from casino_desktop.features.together.phone.cards import choice
from casino_desktop.features.together.phone.words import said
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.text.words import seat_names


def hint_message(snapshot: Snapshot, comparison: MoveComparison) -> Message:
    return {
        "type": "hint",
        "revision": snapshot.revision,
        "move": str(comparison.better),
        "choice": choice(snapshot.view, comparison.better),
        "advice": said(advice_sentence(snapshot.view, comparison, seat_names(snapshot.seats))),
    }
