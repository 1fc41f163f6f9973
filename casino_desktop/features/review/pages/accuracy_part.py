"""The summary's part on how well everyone played."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLayout

from casino_desktop.coach.review import Verdict, accuracy
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.buttons import MistakeButton
from casino_desktop.features.review.pages.colours import GOOD, MISTAKE, SLIP
from casino_desktop.features.review.pages.gauges import AccuracyRing
from casino_desktop.kit.boxes import Part, row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CENTRE, MUTED, Look, Type
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.players.characters import COACH, characters_at
from casino_desktop.text import words

translate = QCoreApplication.translate

_LISTED = 3  # mistakes


def accuracy_part(review: Review, look: Look) -> QLayout:
    meaning = translate("Summary", "100% is playing every card as well as the coach, whatever cards you get.")
    parts: list[Part] = [Text(meaning, look, Type.SMALL, MUTED), _rings(review, look)]
    if choices := review.summary.choices_of(review.seat):
        layout = stack(*parts, _grades(choices, look), _mistakes(review, look), gap=look.px(10))
        layout.setStretch(3, 1)
        return layout
    return stack(*parts, None, gap=look.px(10))


def _rings(review: Review, look: Look) -> QLayout:
    rings, summary = [], review.summary
    for seat, (face, name) in enumerate(
        zip(characters_at(review.seats), words.seat_names(review.seats), strict=True)
    ):
        ring = AccuracyRing(
            face, name, accuracy(summary.choices_of(seat) or []), look, partial(review.look_at, seat)
        )
        ring.setObjectName(f"accuracy-{seat}")
        ring.setChecked(seat == review.seat)
        rings.append(ring)
    return row(*rings)


def _grades(choices: Sequence[Verdict], look: Look) -> QLayout:
    slips, mistakes = sum(each.is_slip for each in choices), sum(each.is_mistake for each in choices)
    good = len(choices) - slips - mistakes
    grades = [
        (good, GOOD, translate("Summary", "%n good move(s)", None, good)),
        (slips, SLIP, translate("Summary", "%n slip(s)", None, slips)),
        (mistakes, MISTAKE, translate("Summary", "%n mistake(s)", None, mistakes)),
    ]
    bar = ProgressBar(0, look, height=10)
    bar.set_parts([(count / len(choices), colour) for count, colour, _ in grades if count])
    good_key, slip_key, mistake_key = (
        Text(text, look, Type.SMALL, colour, bold=True, wrap=False) for _, colour, text in grades
    )
    return stack(bar, row(good_key, None, slip_key, None, mistake_key, gap=look.px(4)), gap=look.px(5))


def _mistakes(review: Review, look: Look) -> QLayout:
    """The biggest few, in the order played."""
    biggest = review.summary.biggest_mistakes
    if not biggest:
        praise = Text(
            translate("Summary", "No clear mistakes. Well played!"), look, Type.HEADING, align=CENTRE
        )
        return stack(
            None, row(None, Portrait(COACH, look.px(64), "pleased"), None), praise, None, gap=look.px(6)
        )
    if len(biggest) > _LISTED:
        title = translate("Summary", "The {listed} biggest mistakes:").format(listed=_LISTED)
    else:
        title = translate("Summary", "To learn from:")
    layout = stack(Text(title, look, bold=True), gap=look.px(1))
    listed = sorted(biggest[:_LISTED], key=lambda mistake: (mistake.round.round_index, mistake.at))
    for place, (round_, index, verdict) in enumerate(listed):
        when = (
            translate("Summary", "Round {round}, move {move}")
            if review.whole_game
            else translate("Summary", "Move {move}")
        )
        when = when.format(round=round_.round_index + 1, move=index + 1)
        move = review_words.label(round_.positions[index], verdict.played)
        go = partial(review.go_to_move, round_.round_index, index)
        layout.addWidget(MistakeButton(f"mistake-{place}", f"{when}: {move}", verdict, look, go))
    layout.addStretch(1)
    layout.setContentsMargins(0, look.px(4), 0, 0)
    return layout
