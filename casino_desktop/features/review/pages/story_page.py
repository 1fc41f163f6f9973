"""How a round or a game went: the moments that decided it, and a sentence on the luck."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages import review_words
from casino_desktop.features.review.pages.colours import GOOD, MISTAKE
from casino_desktop.features.review.pages.failure import JudgingFailure
from casino_desktop.features.review.pages.moment_picture import MomentPicture
from casino_desktop.features.review.story import MOMENTS, Moment
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CENTRE, MUTED, Type
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.kit.table_choices import PortraitChip
from casino_desktop.players.characters import COACH, characters_at
from casino_desktop.text import words


class StoryPage(ClothPage):
    """Shows the story inside the review's page, in the table's place."""

    another_try_wanted = Signal(int, int)  # a round's index, and a move's

    has_page_below = True

    def __init__(self, review: Review, parent: QWidget) -> None:
        super().__init__(review.table.preferences, "")
        self.setParent(parent)
        self._review = review
        self._bar: ProgressBar | None = None
        self._luck: Text | None = None
        self._shown: object = None

    def refresh(self) -> None:
        """Brings it up to date, with a rebuild only when more than the progress or the luck has changed."""
        review = self._review
        before, self._shown = self._shown, (review.story.seat, review.moments is None, review.has_failed)
        if before is None:
            self.set_active(True)
        elif before != self._shown:
            self.rebuild_soon()
        if self._bar:
            self._bar.set_share(review.story.progress)
        if self._luck:
            self._luck.setText(self._closing_words())

    def forget(self) -> None:
        self._shown = None

    def header(self) -> QLayout | None:
        review, rounds = self._review, self._review.story.rounds
        if not review.transcript.is_won:
            self.title = self.tr("How round {number} went").format(number=rounds[0].round_index + 1)
        elif len(rounds) < review.round_count:
            self.title = self.tr("The last %n round(s)", None, len(rounds))
        else:
            self.title = self.tr("How the game went")
        self.setAccessibleName(self.title)
        return super().header()

    def body(self) -> QLayout:
        review, look, self._bar = self._review, self.look, None
        parts: list[Part] = [self._whose()] if len(review.story_seats) > 1 else []
        if review.has_failed:
            parts.append(row(None, JudgingFailure(review, look), None))
        if (moments := review.moments) is None:
            parts += [None] if review.has_failed else [Grow(self._wait())]
        elif not moments:
            parts.append(Grow(self._coach_says(self._nothing_to_tell(), "calm")))
        else:
            plates = [self._moment(place, *each) for place, each in enumerate(moments)]
            if self.is_wide:
                spare: list[Part] = [Grow(stack(None), MOMENTS - len(plates))] * (len(plates) < MOMENTS)
                parts.append(
                    Grow(row(*spare, *(Grow(each, 2) for each in plates), *spare, gap=look.px(10)), 100)
                )
            else:
                parts += [
                    *(Grow(each, 100) for each in plates),
                    Grow(stack(None), 100 * (MOMENTS - len(plates))),
                ]
        return stack(*parts, gap=look.px(8))

    def footer(self) -> QLayout:
        self._luck = Text(self._closing_words(), self.look)
        self._luck.setObjectName("luck")
        moves = self.gold_button(self.tr("All moves"), self._review.show_moves, "moves", 120)
        layout = row(Grow(self._luck), moves, gap=self.look.px(10))
        layout.setContentsMargins(self.look.px(8), 0, 0, 0)
        return layout

    def _closing_words(self) -> str:
        review = self._review
        hints = review_words.hints_left_out(review.story.hinted_count) if review.story.moments else ""
        return " ".join(filter(None, [review_words.luck(review), hints]))

    def _whose(self) -> Choice:
        review, look = self._review, self.look
        names, faces = words.seat_names(review.seats), characters_at(review.seats)
        chips = {str(seat): PortraitChip(names[seat], faces[seat], look) for seat in review.story_seats}
        title, chosen = self.tr("Whose moves"), str(review.story.seat)
        return Choice(title, chips, look, chosen, lambda seat: review.show_story(int(seat)), "whose")

    def _wait(self) -> QLayout:
        self._bar = ProgressBar(self._review.story.progress, self.look)
        self._bar.setFixedWidth(self.look.px(280))
        return self._coach_says(
            self.tr("Let me look through the moves…"), "thinking", row(None, self._bar, None)
        )

    def _nothing_to_tell(self) -> str:
        if self._review.story.had_mostly_help:
            return self.tr(
                "Most of these moves had help. Play some on your own, and I will tell you how they went."
            )
        return self.tr("No one move made much difference this time.")

    def _coach_says(self, text: str, mood: str, *below: Part) -> QLayout:
        look = self.look
        coach = row(None, Portrait(COACH, look.px(96), mood), None)
        return stack(None, coach, Text(text, look, Type.HEADING, align=CENTRE), *below, None, gap=look.px(14))

    def _moment(self, place: int, moment: Moment, comparison: MoveComparison | None) -> Plate:
        look, verdict, number = self.look, moment.verdict, moment.round.round_index
        heading, played, reason = review_words.moment_words(self._review, moment, comparison)
        title = row(Grow(Text(heading, look, Type.HEADING, GOOD if verdict.is_good else MISTAKE, bold=True)))
        if len(self._review.story.rounds) > 1:
            when = self.tr("Round {number}").format(number=number + 1)
            title.addWidget(Text(when, look, Type.SMALL, MUTED, wrap=False))
        move = verdict.played if verdict.is_good else verdict.best
        view, spoken_of = moment.view, comparison.explanation.cards if comparison else NO_CARDS
        lit = Cards.of(view.call.cards) if view.call else move.cards
        picture = MomentPicture(view, self._review.seats, lit, spoken_of, look)
        said = stack(Text(played, look, colour=MUTED), Text(reason, look), gap=look.px(6))
        button = self.page_button(
            self.tr("Try again"), lambda: self.another_try_wanted.emit(number, moment.at), f"moment-{place}"
        )
        button.setAccessibleDescription(words.spoken(f"{heading}. {played} {reason}", view.rules))
        if self.is_wide:
            return Plate(stack(title, Grow(picture, 100), said, None, button, gap=look.px(8)), look, 12)
        beside = stack(row(Grow(title), button, gap=look.px(6)), said, None)
        return Plate(row(Grow(picture), Grow(beside, 2), gap=look.px(12)), look, 8)
