"""Describes a hint, and its Why?, to a phone's page. `resources/phone/hints.d.ts` spells out the shapes.

Several cards go as one text, with spaces between, since lists would be nested deeper than a message may be.
"""

from collections.abc import Iterable, Sequence

from casino_desktop.coach.ideas.idea import Reply
from casino_desktop.coach.lines import ImaginedDeal, PlayedOut, needs_why
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words import lines as line_words
from casino_desktop.coach.words.advice import advice_sentence
from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import PASS
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.view import Step, without_passes
from casino_desktop.features.together.phone.cards import awaiting_unit, choice
from casino_desktop.features.together.phone.words import said
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.table.places import sets_on
from casino_desktop.table.pointing import Pointing
from casino_desktop.text import prompts, words


def hint_message(snapshot: Snapshot, comparison: MoveComparison) -> Message:
    names, pointing = line_words.names_in_advice(snapshot.seats), Pointing.for_advice(comparison)
    advice = advice_sentence(snapshot.view, comparison, names)
    return {
        "type": "hint",
        "revision": snapshot.revision,
        "move": str(comparison.better),
        "choice": choice(snapshot.view, comparison.better),
        "advice": said(line_words.with_invitation(advice, comparison), snapshot.view.rules),
        "marks": {str(card): mark for card, mark in pointing.marks(comparison.better).items()},
        "ghost": _ghost(pointing.reply, names) if pointing.reply else None,
        "why": line_words.why_label(),
        "needs_why": needs_why(comparison),
    }


def why_message(snapshot: Snapshot, played: PlayedOut) -> Message:
    told = line_words.LineWords(played, snapshot.seats, snapshot.view.seat)
    moves = range(len(played.moves))
    return {
        "type": "why",
        "revision": snapshot.revision,
        "moves": [{"title": said(told.title(move)), "verdict": said(told.verdict(move))} for move in moves],
        "lines": [_line(told, deal, move) for deal in played.deals for move in moves],
        "other_cards": line_words.other_cards_label(),
        "imagined": line_words.imagined_word(),
    }


def _ghost(reply: Reply, names: Sequence[str]) -> Message:
    spoken = words.spoken(line_words.reply_sentence(reply, names[reply.seat]))
    return {
        "seat": reply.seat,
        "card": str(reply.move.card),
        "text": line_words.ghost_caption(),
        "spoken": spoken,
    }


def _line(told: line_words.LineWords, deal: ImaginedDeal, move: int) -> Message:
    line, names = deal.lines[move], told.names
    steps = line[-1].steps[len(line[0].steps) :]
    # A capture that nobody calls goes straight to its pile.
    moments = [(at, step.stolen) for at, step in enumerate(steps) if step.move != PASS] + [(-1, NO_CARDS)]
    return {
        "imagined": _listed(deal.imagined),
        "note": said(told.caption(deal, move, 0)),
        "outcome": said(told.caption(deal, move, len(steps))),
        "moments": [_moment(line[at], names, stolen) for at, stolen in moments],
        "steps": [_step(step, names, line[0].rules) for step in without_passes(steps)],
    }


def _step(step: Step, names: Sequence[str], rules: Rules) -> Message:
    move = step.move
    cards = {"card": "" if move.is_call else str(move.card), "uses": _listed(move.used)}
    return {"seat": step.seat} | cards | said(words.move_sentence(step, list(names), rules), rules)


def _moment(position: Position, names: Sequence[str], stolen: Cards) -> Message:
    """Describes the cards before a move. A pile shows its top, and whatever that move will steal."""
    units = []
    for cards, sets in ({} if position.is_over else sets_on(position.table, position.rules)).items():
        build = position.table.build_with(next(iter(cards)))
        units.append(
            {
                "sets": list(map(_listed, sets)),
                "tag": prompts.build_tag(build) if build else "",
                "owner": build.owner if build else None,
                "spoken": prompts.build_description(build, names[build.owner], position.rules)
                if build
                else "",
            }
        )
    if call := position.call:
        unit = awaiting_unit(position.rules, call, names)
        units.append({"sets": [_listed(call.cards)], "spoken": unit["spoken"]} | unit["build"])
    piles = [
        _listed(card for card in pile if card in stolen or card == pile[-1]) for pile in position.open_piles
    ]
    return {"hands": list(map(_listed, position.hands)), "piles": piles, "units": units}


def _listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
