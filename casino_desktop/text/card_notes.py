"""Notes on a card's value, for rules under which its pips do not show it."""

from casino_desktop.engine.cards import Card
from casino_desktop.engine.explain import may_clear, values_of
from casino_desktop.engine.rules import Rules
from casino_desktop.text.catalogue import translate
from casino_desktop.text.prompts import worth_fact


def card_note(rules: Rules, card: Card, in_hand: bool) -> str:
    """The note for a card's corner, such as "10/16". Empty for most cards."""
    values = values_of(rules, card, in_hand)
    if in_hand and may_clear(rules, card):
        #: On the five of spades, which takes as a five or takes everything. Keep it very short.
        return translate("CardNotes", "{value}/all").format(value=values[0])
    pips_tell = values == (card.rank + 1,) and card.rank < 10
    if card.rank == 0 and values_of(rules, card, in_hand=True) != values:
        pips_tell = False  # an ace shows no number of its own, and in the hand it had another
    return "" if pips_tell else "/".join(map(str, values))


def spoken_note(rules: Rules, card: Card, in_hand: bool) -> str:
    if in_hand and may_clear(rules, card):
        return translate("CardNotes", "can clear the table")
    note = card_note(rules, card, in_hand)
    return note and worth_fact(note)
