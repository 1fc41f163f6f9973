"""What a phone says under whose turn it is: who deals, where points came from, who gets the leftovers."""

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind, ScoreItem
from casino_desktop.engine.scoring import Gain, latest_gains
from casino_desktop.engine.view import View
from casino_desktop.features.play.count import only_item_notes
from casino_desktop.features.together.phone.score import short_side_names
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.text import prompts, words
from casino_desktop.text.catalogue import translate
from casino_desktop.text.short_names import short_name


def news(snapshot: Snapshot) -> str:
    view, full_names = snapshot.view, words.seat_names(snapshot.seats)
    if view.is_over:
        return ""
    names = [words.isolated(short_name(name, full_names)) for name in full_names]
    own = [index for index, step in enumerate(view.steps) if step.seat == view.seat]
    # The reader's own move is news until their next turn.
    moves = min(len(view.steps) - max(own, default=0), len(names) - 1)
    told = [_gain_sentence(view, gain, names[gain.step.seat]) for gain in latest_gains(view, moves)]
    told = told or only_item_notes(view, short_side_names(snapshot))
    if not own and not told:
        told.append(_dealer_sentence(None if snapshot.dealer == view.seat else names[snapshot.dealer]))
    return " ".join([*told, prompts.last_deal_reminder(view, snapshot.round_index)]).strip()


def _dealer_sentence(dealer: str | None) -> str:
    if dealer is None:
        return translate("Phone", "You are the dealer.")
    #: D is the marker on the dealer's portrait
    return translate("Phone", "{name} is the dealer (D).").format(name=dealer)


def _gain_sentence(view: View, gain: Gain, name: str) -> str:
    rules = view.rules
    items = [item for item in rules.items(len(view.hand_sizes)) if item.name in gain.items]
    singly = [item.cards for item in items if item.kind is ItemKind.EACH]
    scoring = (card for card in gain.step.move.cards if any(card in cards for cards in singly))
    causes = [
        *map(words.card_sign, scoring),
        *(_cause(rules, item) for item in items if item.kind is not ItemKind.EACH),
    ]
    text = translate("Phone", "{name}: +{points} for {causes}.")
    return text.format(name=name, points=gain.points, causes=words.joined(causes))


def _cause(rules: Rules, item: ScoreItem) -> str:
    """Names an item of the score in the middle of a sentence."""
    if item.kind is ItemKind.SWEEP:
        return translate("Phone", "a xeri") if words.has_xeri(rules) else translate("Phone", "a sweep")
    return words.item_name(item.name, rules).lower()
