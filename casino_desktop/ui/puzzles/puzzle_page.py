"""The puzzles: one on the table, and all of them beside it."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from casino_desktop.control.puzzles import Puzzles, Stage
from casino_desktop.text import words
from casino_desktop.text.advice import move_with_card
from casino_desktop.ui.kit.look import GOLD, Type
from casino_desktop.ui.puzzles.puzzle_grid import PuzzleGrid
from casino_desktop.ui.review.desk import Caption, Desk, Note, Row


class PuzzlePage(Desk):
    daily_deal_wanted = Signal()

    def __init__(self, puzzles: Puzzles) -> None:
        super().__init__(puzzles.table)
        self.puzzles = puzzles
        self.title = Caption(self.look, self, Type.HEADING, GOLD)
        self.note = Note(self.look, self)
        self._answer = self.button("", self._answer_or_restart)
        self._next = self.button(self.tr("Next"), self._pose_next)
        self.grid = PuzzleGrid(puzzles, self.look, self)
        self._daily = self.button(self.tr("Today's deal"), self.daily_deal_wanted.emit)
        self._back = self.button(self.tr("Back"), self.closed.emit)
        self.setAccessibleName(self.tr("Puzzles"))
        self.setFocusProxy(self.felt)
        puzzles.showing_ms = self.felt.showing_ms
        puzzles.changed.connect(self._refresh)
        self.grid.picked.connect(self._pose)
        self.felt.nudged.connect(puzzles.play_on)

    def rows(self) -> Sequence[Row]:
        return [
            (32, [(self.title, 1)]),
            (0, [(self.note, 1)]),
            (40, [(self._answer, 2), (self._next, 1)]),
            (282, [(self.grid, 1)]),
            (42, [(self._daily, 2), (self._back, 1)]),
        ]

    def set_active(self, active: bool) -> None:
        if active:
            self.arrange()
            self._refresh()
            self.felt.focus_hand()
        self.puzzles.set_paused(not active)

    def _pose(self, index: int) -> None:
        self.puzzles.pose(index)
        self.felt.focus_hand()

    def _pose_next(self) -> None:
        self._pose(self.puzzles.next_unsolved())

    def _answer_or_restart(self) -> None:
        if self.puzzles.stage is Stage.ASKING:
            self.puzzles.reveal()
        else:
            self._pose(self.puzzles.index)

    def _refresh(self) -> None:
        puzzles, stage = self.puzzles, self.puzzles.stage
        title = self.tr("Today's puzzle") if puzzles.index == puzzles.todays else self.tr("Puzzle {number}")
        self.title.refresh(title.format(number=puzzles.index + 1))
        self.note.say(*(self._question() if stage is Stage.ASKING else self._explanation()))
        self._answer.set_label(self.tr("Show the answer") if stage is Stage.ASKING else self.tr("Start over"))
        self._next.primary = stage is not Stage.ASKING
        self._next.update()
        self.grid.refresh()
        self.felt.set_status(self._status())
        if len(puzzles.position.steps) <= 1 or stage is Stage.OVER:
            self.felt.announce(self.note.accessibleName())
        if puzzles.tried and len(puzzles.position.steps) == 1:
            self.sounded.emit("win")
            self.felt.celebrate()
        if stage is Stage.OVER:
            self._next.setFocus()

    def _question(self) -> tuple[str, str]:
        puzzles, position, name = self.puzzles, self.puzzles.position, words.opponent_name("expert")
        if puzzles.tried:
            text = self.tr(
                "After “{move}”, {name} would answer “{reply}”. "
                "You would end %n point(s) worse off than with the best move.",
                None,
                puzzles.puzzle.cost(puzzles.tried),
            )
            step = puzzles.reply_to(puzzles.tried)
            return self.tr("Not quite. Try again!"), text.format(
                move=words.move_label(position.rules, position.table, puzzles.tried),
                name=name,
                reply=move_with_card(position.rules, step.table, step.move),
            )
        sentences = [
            self.tr(
                "It is the last deal, under Classic rules. "
                "{name}'s cards are face up, since anyone who counts cards would know them."
            ),
            self.tr("You captured last.")
            if position.last == puzzles.seat
            else self.tr("{name} captured last."),
            self.tr("Whoever captures last gets what is left."),
        ]
        return self.tr("Find the one best move"), " ".join(sentences).format(name=name)

    def _explanation(self) -> tuple[str, str]:
        puzzles, position = self.puzzles, self.puzzles.position
        start, answer = puzzles.puzzle.position, puzzles.puzzle.answer
        lead = min(puzzles.puzzle.cost(move) for move in puzzles.puzzle.margins if move != answer)
        sentences = [
            words.move_sentence(position.steps[0], words.seat_names(puzzles.seats)[puzzles.seat]),
            self.tr("Every other move ends at least %n point(s) worse.", None, lead),
        ]
        if position.is_over:
            names = words.side_names(puzzles.seats, start.rules)
            sentences.append(words.figures(self.tr("With best play"), names, position.points()))
        return self.tr("Yes, that is the move") if puzzles.tried else self.tr("The answer"), " ".join(
            sentences
        )

    def _status(self) -> str:
        puzzles = self.puzzles
        if puzzles.stage is Stage.ASKING:
            return self.tr("Your turn. To use only some of the table's cards, click them first.")
        if puzzles.stage is Stage.ANSWERING and self.table.preferences.now.wait_for_click:
            return self.tr("Click the table, or press Enter, for the next move.")
        step = puzzles.position.steps[-1]
        return words.move_sentence(step, words.seat_names(puzzles.seats)[step.seat])
