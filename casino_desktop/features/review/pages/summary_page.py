"""How a round or a game went: each player's accuracy, and the result split into luck and skill."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.features.review.controllers.review import Review
from casino_desktop.features.review.pages.accuracy_part import accuracy_part
from casino_desktop.features.review.pages.buttons import ArrowButton, JudgingProgress
from casino_desktop.features.review.pages.luck_part import luck_part
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CENTRE, GOLD, Type
from casino_desktop.kit.sections import columns
from casino_desktop.players.characters import COACH


class SummaryPage(ClothPage):
    """Shows the summary inside the review's page, in the table's place."""

    has_page_below = True

    def __init__(self, review: Review, parent: QWidget) -> None:
        super().__init__(review.table.preferences, "")
        self.setParent(parent)
        self._review = review
        self._progress: JudgingProgress | None = None
        self._shown: object = None

    def refresh(self) -> None:
        """Brings it up to date, with a rebuild only when more than the coach's progress has changed."""
        review, summary = self._review, self._review.summary
        judged = [summary.choices_of(seat) is not None for seat in range(len(review.seats))]
        before, self._shown = self._shown, (summary, review.whole_game, judged, summary.is_ready)
        if before is None:
            self.set_active(True)
        elif before != self._shown:
            self.rebuild_soon()
        elif self._progress:
            self._progress.refresh()

    def forget(self) -> None:
        self._shown = None

    def header(self) -> QLayout | None:
        review = self._review
        if not review.whole_game:
            self.title = self.tr("How round {number} went").format(number=review.round_index + 1)
        elif review.transcript.is_won:
            self.title = self.tr("How the game went")
        else:
            self.title = self.tr("The game so far")
        self.setAccessibleName(self.title)
        return super().header()

    def body(self) -> QLayout:
        review, look, split = self._review, self.look, self._review.summary.split
        accuracy = self._plate(self.tr("Accuracy"), accuracy_part(review, look))
        self._progress = None
        contents = luck_part(review, split, look) if split else self._wait()
        luck = self._plate(self.tr("Luck and skill"), contents)
        if self._progress:
            self._progress.refresh()  # only now, or it would show as a window of its own
        return columns(accuracy, luck, look, self.is_wide, (9, 11))

    def footer(self) -> QLayout:
        review, look = self._review, self.look
        finished = sum(round_.is_over for round_ in review.rounds)
        moves = FeltButton(
            self.tr("Go through the moves"), look, None, review.show_moves, primary=True, name="moves"
        )
        if finished < 2:
            return row(None, moves, None)
        arrows = []
        for step, text in ((-1, self.tr("Previous round")), (1, self.tr("Next round"))):
            arrows.append(ArrowButton(f"round{step}", text, step, "", look, partial(review.turn_round, step)))
            arrows[-1].setToolTip(text)
            arrows[-1].setEnabled(not review.whole_game and review.round_index + step in range(finished))
        scopes = {
            "round": self.tr("Round {number}").format(number=review.round_index + 1),
            "game": self.tr("Whole game"),
        }
        name, scope = self.tr("Summary of"), "game" if review.whole_game else "round"
        choice = Choice(name, scopes, look, scope, lambda to: review.show_summary(to == "game"), "scope")
        return row(*arrows, Grow(choice), moves)

    def _wait(self) -> QLayout:
        look = self.look
        self._progress = JudgingProgress(self._review, look)
        words = Text(self.tr("The coach goes through every move, and every deal."), look, align=CENTRE)
        coach = row(None, Portrait(COACH, look.px(96), "thinking"), None)
        return stack(None, coach, words, self._progress, None, gap=look.px(10))

    def _plate(self, title: str, contents: QLayout) -> Plate:
        layout = stack(
            Text(title, self.look, Type.HEADING, GOLD, bold=True), Grow(contents), gap=self.look.px(6)
        )
        return Plate(layout, self.look)
