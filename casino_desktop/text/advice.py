"""The coach's reasons, each as a sentence in a player's words."""

from fractions import Fraction

from casino_desktop.coach.reasons import Fact, Flaw, Merit, reason_against, reason_for
from casino_desktop.engine.moves import Move
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate


def advice_sentence(view: View, move: Move) -> str:
    """A move and what speaks for it: "Take 9 with 9♥: you steal an opponent's build." """
    fact = reason_for(view, move)
    texts = _for_build(fact) if move.is_build else _for_capture(fact) if move.is_capture else _for_trail()
    sentence = _filled((_for_any_move() | texts)[fact.kind], view, move, fact)
    return " ".join(filter(None, [sentence, _prize(view, fact)]))


def warning_sentence(view: View, move: Move) -> str:
    """What speaks against a move. It does not give a better one away."""
    fact = reason_against(view, move)
    texts: dict[Merit | Flaw, str] = {
        Flaw.LEAVES_SWEEP: translate(
            "Reasons", "The next player might then take every card on the table: a sweep."
        ),
        Flaw.GIVES_POINTS: translate("Reasons", "{cards} is worth points, and an opponent could take it."),
        Flaw.MISSES_POINTS: translate("Reasons", "You would miss points that you can take right now."),
        Flaw.RISKY_BUILD: translate(
            "Reasons", "The chance that an opponent can steal that build is {chance}."
        ),
        Flaw.TAKES_POINTS: translate(
            "Reasons", "That gives you %n point(s), and the fewest points win.", None, fact.number
        ),
        Flaw.LOOKAHEAD: translate("Reasons", "Another move is likely to work out much better."),
    }
    return _filled(texts[fact.kind], view, move, fact)


def percent(chance: Fraction) -> str:
    """Only what is certain reads 0% or 100%."""
    number = round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
    return translate("Reasons", "{number}%").format(number=number)


def whole_points(cost: float) -> int:
    return max(1, round(cost))


def _prize(view: View, fact: Fact) -> str:
    """Why cards and spades are worth having."""
    cards_carried, spades_carried = view.carry
    if fact.kind is Merit.SPADES:
        points = view.rules.core.most_spades + spades_carried
        return translate("Reasons", "Whoever ends up with most spades gets %n point(s).", None, points)
    if fact.kind is Merit.CARDS:
        points = view.rules.core.most_cards + cards_carried
        return translate("Reasons", "Whoever ends up with most cards gets %n point(s).", None, points)
    return ""


def move_with_card(rules: Rules, table: Table, move: Move) -> str:
    label = words.move_label(rules, table, move)
    if move.is_trail:
        return label
    #: A move and the card to play it with: "Take 4+5 with 9♥"
    return translate("Reasons", "{move} with {card}").format(move=label, card=words.card_sign(move.card))


def _filled(text: str, view: View, move: Move, fact: Fact) -> str:
    return text.format(
        move=move_with_card(view.rules, view.table, move),
        cards=words.joined(map(words.card_sign, fact.cards)),
        number=fact.number,
        chance=percent(fact.chance),
        value=move.value,
        values=words.value_plural(move.value) if move.value else "",
    )


def _for_any_move() -> dict[Merit | Flaw, str]:
    return {
        Merit.ONLY_MOVE: translate("Reasons", "{move}: it is your only move."),
        Merit.STOPS_SWEEP: translate(
            "Reasons", "{move}: then the next player cannot take every card on the table."
        ),
        Merit.LOOKAHEAD: translate(
            "Reasons", "{move}: it is likely to work out best by the end of the round."
        ),
    }


def _for_capture(fact: Fact) -> dict[Merit | Flaw, str]:
    number = fact.number
    return {
        Merit.SWEEP: translate("Reasons", "{move}: you take every card on the table. That is a sweep."),
        Merit.LAST_CAPTURE: translate(
            "Reasons", "{move}: it is the last capture, so you also get what is left on the table."
        ),
        Merit.POINTS: translate("Reasons", "{move}: you win %n point(s) for {cards}.", None, number),
        Merit.STEAL: translate("Reasons", "{move}: you steal an opponent's build."),
        Merit.WINS_CARDS: translate(
            "Reasons", "{move}: then you have {number} cards, and nobody can get as many."
        ),
        Merit.WINS_SPADES: translate(
            "Reasons", "{move}: then you have %n spade(s), and nobody can get as many.", None, number
        ),
        Merit.COLLECT: translate(
            "Reasons", "{move}: if you wait, the chance that an opponent can steal the build is {chance}."
        ),
        Merit.SPADES: translate("Reasons", "{move}: you get %n spade(s).", None, number),
        Merit.CARDS: translate("Reasons", "{move}: you get {number} cards."),
        Merit.AVOIDS_POINTS: translate(
            "Reasons", "{move}: you want few points, and none of these cards gives one by itself."
        ),
    }


def _for_build(fact: Fact) -> dict[Merit | Flaw, str]:
    return {
        Merit.SAFE_BUILD: translate(
            "Reasons", "{move}: the other three {values} are gone, so only you can take it."
        )
        if len(fact.cards) == 3
        else translate("Reasons", "{move}: nobody else can have a card that takes {value}, so it is safe."),
        Merit.SAFE_UNLESS_RAISED: translate(
            "Reasons", "{move}: nobody else can have a card that takes {value}, but someone may raise it."
        ),
        Merit.TAKEOVER: translate(
            "Reasons",
            "{move}: the build becomes yours. The chance that an opponent can steal it is {chance}.",
        ),
        Merit.MULTIPLE: translate(
            "Reasons",
            "{move}: nobody can raise it. The chance that an opponent can steal it is {chance}.",
        ),
        Merit.BUILD: translate(
            "Reasons",
            "{move}: you can take these {number} cards later. "
            "The chance that an opponent can steal them is {chance}.",
        ),
    }


def _for_trail() -> dict[Merit | Flaw, str]:
    return {
        Merit.SAFE_TRAIL: translate(
            "Reasons", "{move}: nobody else can take it with the table as it is now."
        ),
        Merit.SETS_UP: translate("Reasons", "{move}: you keep {cards}, which can take it later."),
        Merit.KEEPS_POINTS: translate(
            "Reasons", "{move}: you cannot take anything, so save {cards} to win points later."
        ),
        Merit.CHEAP_TRAIL: translate(
            "Reasons", "{move}: you cannot take anything, and this card is not a spade or a point card."
        ),
        Merit.AVOIDS_CARDS: translate(
            "Reasons", "{move}: you take nothing. That is good, because the fewest points win."
        ),
    }
