"""Explains a card that takes otherwise than its pips show, or that scores."""

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.explain import may_clear, values_of
from casino_desktop.engine.rules import Rules
from casino_desktop.text import words
from casino_desktop.text.card_notes import card_note
from casino_desktop.text.catalogue import translate
from casino_desktop.text.options import options


def about_card(rules: Rules, card: Card, in_hand: bool) -> str:
    """Spells out a card's note, such as "10/16", and says what it scores. Empty for most cards."""
    return " ".join(filter(None, [_note_sentence(rules, card, in_hand), _points_sentence(rules, card)]))


def _note_sentence(rules: Rules, card: Card, in_hand: bool) -> str:
    if in_hand and may_clear(rules, card):
        return options()["spade-five"].values["clears"][1]
    if not card_note(rules, card, in_hand):
        return ""
    values = values_of(rules, card, in_hand)
    if len(values) == 1:
        text = translate("SpecialCards", "{card} counts as {low}.")
    else:
        text = translate("SpecialCards", "{card} counts as {low} or {high}.")
    return text.format(card=words.card_sign(card), low=values[0], high=values[-1])


def _points_sentence(rules: Rules, card: Card) -> str:
    points = rules.core.card_points(Cards.of([card]).mask)
    if not points:
        return ""
    if rules.core.fewest:
        text = translate("SpecialCards", "{card} is %n point(s) against whoever wins it.", None, points)
    else:
        text = translate("SpecialCards", "{card} scores %n point(s).", None, points)
    return text.format(card=words.card_sign(card))
