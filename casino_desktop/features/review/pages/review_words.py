"""What the review says of a move, a moment and the luck."""

from PySide6.QtCore import QCoreApplication

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.review import Verdict
from casino_desktop.coach.words.advice import advice_sentence, move_with_card, reason_sentence
from casino_desktop.coach.words.chances import percent
from casino_desktop.coach.words.lines import names_in_advice
from casino_desktop.coach.words.luck import luck_sentence
from casino_desktop.engine.view import View
from casino_desktop.features.play.steps import move_number
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.story import Moment
from casino_desktop.text import words

translate = QCoreApplication.translate


def note(review: Review) -> tuple[str, str]:
    """Returns a heading and some sentences on the position that the table shows."""
    position, seats = review.positions[review.index], review.seats
    if position.is_over:
        names = words.side_names(seats, position.rules)
        score = words.figures(translate("Review", "Points"), names, position.points())
        return translate("Review", "The round is over"), score
    if review.index == len(review.moves):
        heading = translate("Review", "The game stands here")
        return heading, translate("Review", "The rest is yet to be played.")
    step, verdict = review.positions[review.index + 1].steps[-1], review.verdict
    sentences = [words.move_sentence(step, words.seat_names(seats), position.rules)]
    heading = translate("Review", "Move {number}")
    if review.index in review.round.hinted:
        heading = translate("Review", "Move {number} had help")
    elif verdict and verdict.is_mistake:
        heading = translate("Review", "Move {number} was a mistake")
    elif verdict:
        sentences.append(_praise(verdict))
    if not review.round.may_show(review.index, step.seat):
        sentences.append(translate("Review", "This hand stays hidden until its cards have been played."))
    return heading.format(number=move_number(position.steps, review.index)), " ".join(sentences)


def reason(review: Review) -> str:
    """Explains the move that is pointed out. It is empty until the coach has the reason."""
    if not (review.verdict and (comparison := review.comparison)):
        return ""
    return _reason(review, review.mover_view, review.verdict, comparison)


def moment_words(review: Review, moment: Moment, comparison: MoveComparison | None) -> tuple[str, str, str]:
    """Returns a moment's heading, what was played, and the coach's sentence."""
    verdict, step = moment.verdict, moment.round.positions[moment.at + 1].steps[-1]
    heading = (
        translate("Review", "A good move") if verdict.is_good else translate("Review", "A missed chance")
    )
    played = words.move_sentence(step, words.seat_names(review.seats), moment.round.positions[0].rules)
    return heading, played, _reason(review, moment.view, verdict, comparison)


def luck(review: Review) -> str:
    """Words the story's luck. It is empty until the coach knows."""
    seat, lean = review.story.seat, review.story.luck
    name = None if review.people == [seat] else words.isolated(words.seat_names(review.seats)[seat])
    return "" if lean is None else luck_sentence(lean, name)


def hints_left_out(count: int) -> str:
    return translate("Review", "%n move(s) with help left out.", None, count) if count else ""


def chance(review: Review) -> str:
    """Words the chance of winning the game, and what a mistake did to it."""
    best, played = map(percent, chances) if (chances := review.chances) else ("–", "–")
    if best == played:
        return translate("Review", "Chance to win: {chance}").format(chance=played)
    return translate("Review", "Chance to win: from {best} to {played}").format(best=best, played=played)


def _reason(review: Review, view: View, verdict: Verdict, comparison: MoveComparison | None) -> str:
    names, told = names_in_advice(review.seats), comparison if review.speaks_to(view.seat) else None
    if verdict.is_good:
        return reason_sentence(view, told, names) if told else ""
    named = f"{move_with_card(view.rules, view.table, verdict.best)}."
    #: Before the move that should have been played, and its reason
    text = translate("Review", "Better: {advice}")
    return text.format(advice=advice_sentence(view, told, names) if told else named)


def _praise(verdict: Verdict) -> str:
    if verdict.forced:
        return translate("Review", "There was no other move.")
    if verdict.best == verdict.played:
        return translate("Review", "The coach would play the same.")
    if verdict.is_good:
        return translate("Review", "A good move: none was clearly better.")
    return translate("Review", "A small slip.")
