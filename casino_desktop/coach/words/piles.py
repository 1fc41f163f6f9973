"""The ideas about open piles and about shiya, as reasons for the better move."""

from casino_desktop.coach.ideas.piles import covered, owner_of, uncovered
from casino_desktop.coach.odds import view_after
from casino_desktop.coach.score_items import SPADES, Race, is_open, point_cards
from casino_desktop.coach.words.cards import so_many_cards, so_many_spades
from casino_desktop.coach.words.telling import Telling, brief
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import PASS
from casino_desktop.engine.table import Table
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate

_FEW_CARDS = 3


def steal_top(told: Telling) -> str:
    view, stolen = told.view, told.after.stolen
    if scoring := point_cards(view, stolen):
        seat = owner_of(view, scoring)
        top, theirs = view.open_piles[seat][-1], scoring & Cards.of(view.open_piles[seat])
        if theirs != scoring:
            text = translate("Reasons", "That steals {points}.")
        elif top not in scoring:
            text = translate("Reasons", "That steals {card} from {name}, and then {points} under it.")
        else:
            text = translate("Reasons", "That steals {points} from {name}.")
        points = told.points(scoring, definite=True)
        return told.say(text, points=points, card=told.the_card(top), name=_name(told, seat))
    if shown := told.cards & uncovered(told.after):
        seat = owner_of(view, shown)
        text = translate("Reasons", "That uncovers {points} in {name}'s pile, where it can be stolen too.")
        points = told.points(Cards.of(told.after.left.open_piles[seat][-1:]), definite=True)
        return told.say(text, points=points, name=_name(told, seat))
    if is_open(view, Race.CARDS):
        text = translate("Reasons", "A stolen card counts twice: one more for you, and one less for {name}.")
        return told.say(text, name=_name(told, owner_of(view, stolen)))
    text = translate("Reasons", "That steals {spades}, and every spade counts.")
    return told.say(text, spades=so_many_spades(stolen & SPADES))


def guard_top(told: Telling) -> str:
    if not told.reply:
        text = translate("Reasons", "That covers {points} on top of your pile, so it is harder to steal.")
        return told.say(text, points=told.points(told.cards, definite=True))
    if told.cards & covered(told.after):
        lead = translate("Reasons", "That covers your top card.")
        return brief(f"{lead} {theft(told)}", theft(told))
    return theft(told)


def theft(told: Telling) -> str:
    """Tells of the steal that is feared after the worse move."""
    assert told.reply is not None
    left = view_after(told.view, told.worse)
    seat = owner_of(left, told.cards)
    if seat != left.seat:
        text = translate("Reasons", "{then} {name} could steal {cards} from {partner}.")
    elif told.reply.move.is_build:
        text = translate("Reasons", "{then} {name} could steal {cards} from your pile, into a build.")
    else:
        text = translate("Reasons", "{then} {name} could steal {cards} from your pile with {taker}.")
    cards = _stolen(told, left.table, told.cards)
    said = told.say(text, cards=cards, taker=told.taker(), partner=_name(told, seat))
    return brief(said, told.say(translate("Reasons", "{then} {name} could steal {cards}."), cards=cards))


def make_base(told: Telling) -> str:
    stolen = told.plan.used - told.after.table.cards
    text = translate("Reasons", "With luck, {taker} can take it next turn, and steal {cards} too.")
    if told.better.is_call:
        text = translate("Reasons", "With luck, {taker} can take the build, and steal {cards} too.")
    cards = _stolen(told, told.after.table, stolen)
    return told.say(text, taker=told.your_other_card(told.plan.card), cards=cards)


def feed_build(told: Telling) -> str:
    build = told.after.table.build_with(told.card)
    assert build is not None
    if told.after.is_untouchable(build.cards):
        return translate("Reasons", "No opponent can take your build, so keep it open for stolen cards.")
    return translate("Reasons", "With luck, your build stays open, and you can feed it with stolen cards.")


def blank(told: Telling) -> str:
    if told.explanation.seat is not None:
        text = translate(
            "Reasons", "That steals {points}. With no point card left, {name} would score nothing."
        )
    else:
        text = translate("Reasons", "That takes {points}. Without a point card, you would score nothing.")
    return told.say(text, points=told.points(told.cards, definite=True))


def call_or_pass(told: Telling) -> str:
    view, plan = told.view, told.explanation.plan
    assert view.call is not None
    if told.better == PASS:
        text = translate("Reasons", "The cards go to {name}'s pile.")
        said = told.say(text, name=_name(told, view.call.seat))
        if not told.reply:
            return said
        text = translate("Reasons", "If they stayed as your build, {name} could take them with {taker}.")
        return f"{said} {told.say(text, taker=told.taker())}"
    if plan is None:
        return translate("Reasons", "It is a risk, since an opponent has a card that can take the build.")
    if plan.used - told.after.table.cards:
        return make_base(told)
    if told.after.is_untouchable(told.cards) and len(view.hand) > 1:
        return feed_build(told)
    text = translate("Reasons", "With luck, {taker} can then take the build: {cards} for your pile.")
    if told.after.is_likely_left(told.cards):
        text = translate("Reasons", "{taker} can then take the build: {cards} for your pile.")
    return told.say(text, taker=told.your_card(plan.card), cards=so_many_cards(plan.cards))


def _stolen(told: Telling, table: Table, cards: Cards) -> str:
    """Names the cards of a steal, or of many only those that score."""
    named = cards if len(cards) <= _FEW_CARDS else point_cards(told.view, cards) or cards
    return told.on_table(table, named, told.view.seat)


def _name(told: Telling, seat: int) -> str:
    return words.isolated(told.name_of(seat))
