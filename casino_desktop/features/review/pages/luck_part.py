"""The summary's part on what made the result, which answers "is it rigged?" """

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QGridLayout, QLayout

from casino_desktop.coach.words.luck import rarity_sentence
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages.gauges import LeadBar
from casino_desktop.features.review.pages.paper import NotePaper
from casino_desktop.features.review.split import Split
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CREAM, GOLD, MUTED, Look, Type
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words

translate = QCoreApplication.translate

_SHORTEST_REACH = 5  # points, so that a small figure makes a short bar


def luck_part(review: Review, split: Split, look: Look) -> QLayout:
    answer = NotePaper(look)
    answer.setObjectName("rigged")
    answer.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll to it, and have it read out
    answer.face.set_mood("pleased")
    fair = translate(
        "Summary",
        "The pack is shuffled before each round, and no computer ever sees your cards. "
        "In the long run, luck evens out.",
    )
    answer.say(translate("Summary", "Is it rigged? No."), f"{rarity_sentence(split.luck)} {fair}")
    answer.setAccessibleDescription(headline := _headline(review, split))
    layout = stack(Text(headline, look), _bars(review, split, look), answer, gap=look.px(8))
    layout.setStretch(1, 1)
    return layout


def _headline(review: Review, split: Split) -> str:
    end, (luck, skill, _, result) = review.summary.rounds[-1].positions[-1], split.whole_points()
    name, points = (
        words.isolated(words.side_names(review.seats, end.rules)[end.side(review.seat)]),
        abs(result),
    )
    if not result:
        outcome = translate("Summary", "{name} came out even.")
    elif len(end.piles) > 2:
        outcome = (
            translate(
                "Summary", "{name} did about %n point(s) better than the others' average.", None, points
            )
            if result > 0
            else translate(
                "Summary", "{name} did about %n point(s) worse than the others' average.", None, points
            )
        )
    elif result > 0:
        outcome = translate("Summary", "{name} came out %n point(s) ahead.", None, points)
    else:
        outcome = translate("Summary", "{name} came out %n point(s) behind.", None, points)
    if abs(luck) == abs(skill):
        cause = translate("Summary", "Luck and skill mattered about as much.")
    elif abs(luck) > abs(skill):
        cause = translate("Summary", "Luck mattered more than skill.")
    else:
        cause = translate("Summary", "Skill mattered more than luck.")
    return f"{outcome.format(name=name)} {cause}"


def _ends(review: Review, look: Look) -> QLayout:
    """The faces that the bars reach towards, as in a tug of war."""
    side, faces = review.positions[0].side, characters_at(review.seats)
    ends: tuple[list[Portrait], list[Portrait]] = [], []
    for seat, face in enumerate(faces):
        ends[side(seat) == side(review.seat)].append(Portrait(face, look.px(26 if len(faces) > 2 else 34)))
    halves = row(row(None, *ends[0], None), row(None, *ends[1], None))
    halves.setStretch(0, 1)
    halves.setStretch(1, 1)
    return halves


def _bars(review: Review, split: Split, look: Look) -> QLayout:
    rows = [
        (translate("Summary", "Luck"), translate("Summary", "Who got the better cards")),
        (translate("Summary", "Skill"), translate("Summary", "Who made the better moves")),
        (translate("Summary", "The rest"), translate("Summary", "Guesses, and what the coach cannot tell")),
        (translate("Summary", "Result"), translate("Summary", "The three together")),
    ]
    grid, figures = QGridLayout(), split.whole_points()
    grid.setSpacing(0)
    grid.addLayout(_ends(review, look), 0, 1)
    reach = max(_SHORTEST_REACH, *map(abs, figures))
    for place, ((title, about), points) in enumerate(zip(rows, figures, strict=True), 1):
        is_sum = place == len(rows)
        name = Text(title, look, colour=GOLD if is_sum else CREAM, bold=True)
        label = stack(None, name, Text(about, look, Type.SMALL, MUTED), None)
        label.setContentsMargins(0, look.px(3), look.px(6), look.px(3))
        grid.addLayout(label, place, 0)
        grid.addWidget(LeadBar(title, points, reach, look, is_sum), place, 1)
        grid.setRowStretch(place, 1)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 1)
    return grid
