"""What the review says of a move."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from casino_desktop.coach.review import Verdict
from casino_desktop.coach.words.advice import move_with_card, reason_sentence, warning_sentence, whole_points
from casino_desktop.coach.words.luck import deal_sentence
from casino_desktop.engine import Move, Position
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.kit.locale_text import decimal
from casino_desktop.text import words

translate = QCoreApplication.translate


def label(position: Position, move: Move) -> str:
    return move_with_card(position.rules, position.table, move)


def labels(position: Position, moves: Sequence[Move]) -> list[str]:
    """Names each move. Those that would read alike also name the table cards that they use."""
    plain = [label(position, move) for move in moves]
    return [
        text if plain.count(text) == 1 else f"{text} ({words.card_signs(move.used)})"
        for text, move in zip(plain, moves, strict=True)
    ]


def signed(number: float, decimals: int = 0) -> str:
    rounded = round(number, decimals)
    sign = "+" if rounded > 0 else "−" if rounded else ""
    return sign + decimal(abs(rounded), decimals)


def note(review: Review) -> tuple[str, str]:
    """Returns a heading and some sentences on the position that the table shows."""
    position, seats = review.positions[review.index], review.seats
    if review.imagining.is_on:
        return translate("Review", "Imagined"), (
            translate("Review", "How the round would end, with the best play on both sides.")
            if len(seats) == 2 and not position.stock
            else translate("Review", "One way it could go. The hidden cards are made up.")
        )
    if position.is_over:
        names = words.side_names(seats, position.rules)
        score = words.figures(translate("Review", "Points"), names, position.points())
        return translate("Review", "The round is over"), score
    if review.index == len(review.moves):
        heading = translate("Review", "The game stands here")
        return heading, translate("Review", "The rest is yet to be played.")
    step, verdict = review.positions[review.index + 1].steps[-1], review.verdict
    sentences = [words.move_sentence(step, words.seat_names(seats)[step.seat])]
    heading = translate("Review", "Move {number}")
    if verdict and verdict.is_mistake:
        heading = translate("Review", "Move {number} was a mistake")
        sentences.append(translate("Review", "It cost about %n point(s).", None, whole_points(verdict.cost)))
    elif verdict:
        sentences.append(_praise(verdict))
    elif not review.round.may_show(review.index, step.seat):
        sentences.append(translate("Review", "This hand stays hidden until its cards have been played."))
    return heading.format(number=review.index + 1), " ".join(sentences)


def reason(review: Review) -> str:
    """Explains the move that is pointed out. It is empty until the coach has the reason."""
    if (comparison := review.comparison) is None:
        return ""
    view, names = review.mover_view, words.seat_names(review.seats)
    if comparison.worse and review.chosen == comparison.worse:
        named = move_with_card(view.rules, view.table, comparison.worse)
        text = f"{named}. {warning_sentence(view, comparison, names)}"
    else:
        text = reason_sentence(view, comparison, names)
    if view.seat == review.seat and view.seat in review.people:
        return text
    #: The reason speaks to "you", but the move was another player's.
    frame = translate("Review", "Put yourself in {name}'s place. {reason}")
    return frame.format(name=words.isolated(words.seat_names(review.seats)[view.seat]), reason=text)


def status(review: Review) -> str:
    """Words the table's line: the latest imagined move, or the luck of the cards just dealt."""
    names, imagining = words.seat_names(review.seats), review.imagining
    if imagining.step:
        step = imagining.position.steps[-1]
        move = words.move_sentence(step, names[step.seat])
        return translate("Review", "Imagined: {move}").format(move=move)
    if imagining.is_on:
        return translate("Review", "Imagine that the cards lie like this…")
    position = review.positions[review.index]
    if review.index and position.rules.core.draw:
        return ""
    side = position.side(review.seat)
    gains = (each.gains[side] for each in review.round.deal_luck or () if each.index == review.index)
    return deal_sentence(next(gains, 0.0), words.isolated(names[review.seat]))


def progress(review: Review) -> str:
    """Tells how far the judging has come. It is empty once all is judged."""
    summary = review.summary
    done, wanted = summary.progress
    if review.has_failed:
        return translate("Review", "The coach could not finish.")
    if not wanted:
        return translate("Review", "There are no moves to check yet.")
    checked = translate("Review", "Checked {done} of {all} moves")
    return "" if summary.is_ready else checked.format(done=done, all=wanted)


def _praise(verdict: Verdict) -> str:
    if verdict.forced:
        return translate("Review", "There was no other move.")
    if verdict.best == verdict.played:
        return translate("Review", "The coach would play the same.")
    if verdict.is_slip:
        return translate("Review", "A small slip: another move was a little better.")
    return translate("Review", "A good move: none was clearly better.")
