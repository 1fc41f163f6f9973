"""Guides the strategy course: the coach beside the table, and the unseen cards above it."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.features.practice.controllers.exercises import StrategyRunner
from casino_desktop.features.practice.lessons import Topic
from casino_desktop.features.practice.pages.column import ColumnAction, ColumnGuide, ColumnText
from casino_desktop.kit.look import GOLD, NIGHT, Look
from casino_desktop.kit.page import Page
from casino_desktop.kit.panel import Panel
from casino_desktop.kit.unseen_cards import HEIGHT, paint_unseen, unseen_width
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import words
from casino_desktop.text.catalogue import in_language

_BAND_MARGINS = 16  # in the look's units


class StrategyGuide(ColumnGuide[StrategyRunner]):
    has_page_keys = True

    def __init__(self, runner: StrategyRunner, felt: Felt, page: Page) -> None:
        super().__init__(runner, felt, page)
        self.band = UnseenBand(runner.view.rules.family.pack, felt.look, page)

    def name(self) -> str:
        return self.tr("Play better")

    def has_sparkles(self) -> bool:
        return self.runner.has_completed

    def refresh(self) -> str:
        # The band stays as it was when the learner chose, since that is what the coach's words are about.
        self.band.show_cards(self.runner.view.unseen)
        return super().refresh()

    def arrange(self, room: QRect) -> QRect:
        room, look = super().arrange(room), self._look()
        look = replace(
            look, unit=min(look.unit, max(1, room.width()) / (unseen_width(self.band.pack) + _BAND_MARGINS))
        )
        self.band.place(QRectF(0, 0, room.width(), look.px(HEIGHT)), look)
        return room.adjusted(0, self.band.height(), 0, 0)

    def text(self, look: Look) -> ColumnText:
        runner, count = self.runner, self.runner.length
        passed = sum(map(runner.is_passed, range(count)))
        return ColumnText(
            self._topic(topic) if (topic := runner.exercise.topic) else self.name(),
            self.tr("{step} of {length} · Classic rules").format(step=runner.index + 1, length=count),
            self._note(),
            bool(runner.outcome and runner.outcome.is_right),
            self.tr("{passed} of {all} passed").format(passed=passed, all=count),
            passed / count,
        )

    def actions(self) -> list[ColumnAction]:
        runner, has_moved = self.runner, not self.runner.is_asking
        is_right = bool(runner.outcome and runner.outcome.is_right)
        onward = self.tr("Next") if is_right else self.tr("Skip")
        if runner.next_index() is None:
            onward = self.tr("On to the puzzles")
        return [
            ColumnAction("answer", self.tr("Show me"), not has_moved),
            ColumnAction("again", self.tr("Try again"), has_moved, is_primary=has_moved and not is_right),
            ColumnAction("next", onward, is_primary=is_right),
            ColumnAction("previous", self.tr("Previous lesson"), runner.index > 0),
        ]

    def _topic(self, topic: Topic) -> str:
        return {
            Topic.TRAIL: self.tr("What to lay down"),
            Topic.BUILD: self.tr("Safe builds"),
            Topic.COUNT: self.tr("Counting cards"),
            Topic.LAST: self.tr("The last capture"),
        }[topic]

    def _note(self) -> tuple[str, str]:
        """Returns the task, or the verdict. That on a wrong move waits until the line is played out."""
        runner, outcome = self.runner, self.runner.outcome
        if outcome is None:
            return in_language(runner.exercise.title), in_language(runner.exercise.task)
        if self.has_sparkles():
            heading = self.tr("You have passed the whole course!")
        elif outcome.is_right:
            heading = self.tr("The best move") if runner.is_revealed else self.tr("Well played!")
        elif runner.playback.has_next:
            return self.tr("Let us see…"), self.tr("Watch what comes of that move.")
        else:
            heading = self.tr("There is a better move")
        return heading, "\n\n".join([in_language(outcome.words), *self._score()])

    def _score(self) -> list[str]:
        """Returns a sentence on the round's points if the line has ended the round, and otherwise none."""
        end, own = self.runner.playback.position, self.runner.exercise.position.turn
        if not end.is_over:
            return []
        score = self.tr("The round's points: {own} for you, {other} for Fox.")
        return [score.format(own=end.points()[own], other=end.points()[1 - own])]


class UnseenBand(Panel):
    """Shows the cards that are still unseen. It looks like card memory, which the learner can go on with."""

    def __init__(self, pack: Cards, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.pack, self.unseen = pack, NO_CARDS

    def show_cards(self, unseen: Cards) -> None:
        self.unseen = unseen
        count = self.tr("%n card(s) unseen:", None, len(unseen))
        self.refresh(f"{count} {words.joined(map(words.card_name, unseen))}")

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        painter.fillRect(rect, NIGHT)
        painter.fillRect(rect.adjusted(0, rect.height() - unit, 0, 0), GOLD)
        paint_unseen(
            painter,
            QPointF(rect.center().x() - unseen_width(self.pack) * unit / 2, 0),
            self.unseen,
            self.pack,
            self.look,
        )
