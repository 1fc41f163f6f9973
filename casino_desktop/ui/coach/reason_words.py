"""The coach's reasons, each as a sentence in a player's words."""

from fractions import Fraction

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.coach.reasons import Fact, Flaw, Merit, reason_against, reason_for
from casino_desktop.ui import words

translate = QCoreApplication.translate


def advice_sentence(view: View, move: Move) -> str:
    """A move and what speaks for it: "Build 9: the other three nines are gone, so nobody can take it." """
    fact = reason_for(view, move)
    texts = _for_build(fact) if move.is_build else _for_capture(fact) if move.is_capture else _for_trail()
    return _filled((_for_any_move() | texts)[fact.kind], view, move, fact)


def warning_sentence(view: View, move: Move) -> str:
    """What speaks against a move. It does not give a better one away."""
    fact = reason_against(view, move)
    texts: dict[Merit | Flaw, str] = {
        Flaw.LEAVES_SWEEP: translate("Reasons", "The next player could then sweep the table with one card."),
        Flaw.GIVES_POINTS: translate("Reasons", "{cards} is worth points, and an opponent could take it."),
        Flaw.MISSES_POINTS: translate("Reasons", "That passes up points that you can win right now."),
        Flaw.RISKY_BUILD: translate(
            "Reasons", "The chance that an opponent holds a card to take that build is {chance}."
        ),
        Flaw.TAKES_POINTS: translate(
            "Reasons", "That gives you %n point(s), and the fewest points win.", None, fact.number
        ),
        Flaw.LOOKAHEAD: translate("Reasons", "Another move does clearly better as the round goes on."),
    }
    return _filled(texts[fact.kind], view, move, fact)


def percent(chance: Fraction) -> str:
    """Only what is certain reads 0% or 100%."""
    number = round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
    return translate("Reasons", "{number}%").format(number=number)


def _filled(text: str, view: View, move: Move, fact: Fact) -> str:
    label = words.move_label(view.rules, view.table, move)
    if not move.is_trail:
        #: A move and the card to play it with: "Take 4+5 with 9♥"
        label = translate("Reasons", "{move} with {card}").format(move=label, card=words.card_sign(move.card))
    return text.format(
        move=label,
        cards=words.joined(map(words.card_sign, fact.cards)),
        number=fact.number,
        chance=percent(fact.chance),
        value=move.value,
        values=words.value_plural(move.value) if move.value else "",
    )


def _for_any_move() -> dict[Merit | Flaw, str]:
    return {
        Merit.ONLY_MOVE: translate("Reasons", "{move}: it is your only move."),
        Merit.STOPS_SWEEP: translate("Reasons", "{move}: then the next player cannot sweep the table."),
        Merit.LOOKAHEAD: translate(
            "Reasons", "{move}: it does best when the rest of the round is played out."
        ),
    }


def _for_capture(fact: Fact) -> dict[Merit | Flaw, str]:
    number = fact.number
    return {
        Merit.SWEEP: translate("Reasons", "{move}: that clears the table, and counts as a sweep."),
        Merit.LAST_CAPTURE: translate(
            "Reasons", "{move}: it is the last capture, so you also get what is left on the table."
        ),
        Merit.POINTS: translate("Reasons", "{move}: you win %n point(s) for {cards}.", None, number),
        Merit.STEAL: translate("Reasons", "{move}: you steal an opponent's build."),
        Merit.WINS_CARDS: translate(
            "Reasons", "{move}: that makes {number} cards, so you are sure to have the most."
        ),
        Merit.WINS_SPADES: translate(
            "Reasons", "{move}: that makes %n spade(s), so you are sure to have the most.", None, number
        ),
        Merit.COLLECT: translate(
            "Reasons", "{move}: the chance that an opponent holds a card to steal the build is {chance}."
        ),
        Merit.SPADES: translate(
            "Reasons", "{move}: you win %n spade(s), and the most spades score.", None, number
        ),
        Merit.CARDS: translate("Reasons", "{move}: you win {number} cards, and the most cards score."),
        Merit.AVOIDS_POINTS: translate("Reasons", "{move}: none of these cards is worth a point by itself."),
    }


def _for_build(fact: Fact) -> dict[Merit | Flaw, str]:
    return {
        Merit.SAFE_BUILD: translate(
            "Reasons", "{move}: the other three {values} are gone, so nobody can take it."
        )
        if len(fact.cards) == 3
        else translate("Reasons", "{move}: nobody else can have a card worth {value}, so it is safe."),
        Merit.SAFE_UNLESS_RAISED: translate(
            "Reasons", "{move}: nobody else can have a card worth {value}, so it is safe unless it is raised."
        ),
        Merit.TAKEOVER: translate(
            "Reasons",
            "{move}: an opponent's build becomes yours. The chance that one holds a card for it is {chance}.",
        ),
        Merit.MULTIPLE: translate(
            "Reasons",
            "{move}: nobody can raise it, and the chance that an opponent holds a card for it is {chance}.",
        ),
        Merit.BUILD: translate(
            "Reasons",
            "{move}: it gathers {number} cards for one capture. "
            "The chance that an opponent holds a card for it is {chance}.",
        ),
    }


def _for_trail() -> dict[Merit | Flaw, str]:
    return {
        Merit.SAFE_TRAIL: translate(
            "Reasons", "{move}: as the table lies, nobody else can have a card that takes it."
        ),
        Merit.SETS_UP: translate("Reasons", "{move}: you keep {cards}, which can take it later."),
        Merit.KEEPS_POINTS: translate(
            "Reasons", "{move}: you cannot take anything, and this keeps the points for {cards} in your hand."
        ),
        Merit.CHEAP_TRAIL: translate(
            "Reasons", "{move}: you cannot take anything, and this card is no spade and scores no point."
        ),
        Merit.AVOIDS_CARDS: translate("Reasons", "{move}: it takes nothing, and the fewest points win."),
    }
