"""Explains a card that takes otherwise than its pips show, or that scores."""

from casino_desktop.engine.cards import Card
from casino_desktop.engine.explain import may_clear, values_of
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.scoring import only_item
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.text.card_notes import card_note
from casino_desktop.text.catalogue import translate
from casino_desktop.text.options import options

_CLASSIC = Rules.parse("classic")


def about_card(view: View, card: Card, in_hand: bool) -> str:
    """Spells out a card's note, such as "10/16", and says what it scores. Empty for most cards."""
    told = (
        _name_sentence(view.rules, card),
        _note_sentence(view.rules, card, in_hand),
        _points_sentence(view, card),
    )
    return " ".join(filter(None, told))


def _name_sentence(rules: Rules, card: Card) -> str:
    """Gives a card's name in a game that calls it otherwise than Classic does."""
    if words.nickname(card, rules) in ("", words.nickname(card, _CLASSIC)):
        return ""
    text = translate("SpecialCards", "{card} is {name}.")
    return text.format(card=words.card_sign(card), name=words.card_in_sentence(card, rules))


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


def _points_sentence(view: View, card: Card) -> str:
    rules, only = view.rules, only_item(view, view.side(view.seat))
    items = (item for item in rules.items(len(view.hand_sizes)) if only in (None, item.name))
    points = sum(item.worth for item in items if item.kind is ItemKind.EACH and card in item.cards)
    if not points:
        return ""
    if rules.core.fewest:
        text = translate("SpecialCards", "{card} is %n point(s) against whoever wins it.", None, points)
    else:
        text = translate("SpecialCards", "{card} scores %n point(s).", None, points)
    return text.format(card=words.card_sign(card))
