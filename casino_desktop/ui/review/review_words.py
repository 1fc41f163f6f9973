"""What the review says of a move and of a round."""

from PySide6.QtCore import QCoreApplication

from casino_desktop.coach.review import Verdict
from casino_desktop.control.review import Review
from casino_desktop.engine import Move, Position
from casino_desktop.text import words
from casino_desktop.text.advice import advice_sentence, whole_points

translate = QCoreApplication.translate

LISTED = 3  # mistakes


def label(position: Position, move: Move) -> str:
    return words.move_label(position.rules, position.table, move)


def note(review: Review) -> tuple[str, str]:
    """A heading and some sentences on the position that the table shows."""
    position, seats = review.positions[review.index], review.seats
    if position.is_over:
        names = words.side_names(seats, position.rules)
        score = words.figures(translate("Review", "Points"), names, position.points())
        return translate("Review", "The round is over"), score
    if review.index == len(review.moves):
        return translate("Review", "The game stands here"), translate(
            "Review", "The rest is yet to be played."
        )
    step = review.positions[review.index + 1].steps[-1]
    sentences = [words.move_sentence(step, words.seat_names(seats)[step.seat])]
    heading = translate("Review", "Move {number}")
    verdict = review.verdicts.get(review.index)
    if verdict and verdict.is_mistake:
        heading = translate("Review", "Move {number} was a mistake")
        cost = whole_points(verdict.cost)
        sentences.append(translate("Review", "It cost about %n point(s). Better:", None, cost))
        sentences.append(advice_sentence(position.view(step.seat), verdict.best))
    elif verdict:
        sentences.append(_praise(verdict))
    elif not review.may_show(review.index, step.seat):
        sentences.append(translate("Review", "This hand stays hidden until its cards have been played."))
    return heading.format(number=review.index + 1), "\n".join(sentences)


def _praise(verdict: Verdict) -> str:
    if verdict.forced:
        return translate("Review", "There was no other move.")
    if verdict.best == verdict.played:
        return translate("Review", "The coach would play the same.")
    if verdict.cost:
        return translate("Review", "A fair move, close to the best.")
    return translate("Review", "A good move: none was clearly better.")


def summary(review: Review) -> str:
    done, wanted = review.progress
    if review.has_failed:
        return translate("Review", "The coach could not finish.")
    if done < wanted:
        return translate("Review", "Checked {done} of {all} moves").format(done=done, all=wanted)
    if not review.verdicts:
        return translate("Review", "There are no moves to check yet.")
    if not review.mistakes:
        return translate("Review", "No clear mistakes. Well played!")
    if (count := len(review.mistakes)) > LISTED:
        text = translate("Review", "The {listed} biggest of {all} mistakes:")
        return text.format(listed=LISTED, all=count)
    return translate("Review", "%n mistake(s) to learn from:", None, count)
