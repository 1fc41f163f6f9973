"""The lessons, played on a real table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.features.practice.controllers.course import Course
from casino_desktop.features.practice.lessons import WrongTry
from casino_desktop.features.practice.pages.lesson_sheets import ReadySheet, ScoringSheet
from casino_desktop.features.practice.pages.lesson_strip import LessonStrip
from casino_desktop.kit.look import Look
from casino_desktop.kit.page import Page
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text.catalogue import in_language


class LessonPage(Page):
    play_wanted = Signal()
    strategy_wanted = Signal()

    def __init__(self, course: Course) -> None:
        super().__init__()
        self._preferences = preferences = course.table.preferences
        self._rules = rules = course.rules
        self.course, self.table = course, course.table
        self.felt = Felt(self.table, self)
        self.scoring = ScoringSheet(rules, preferences, self)
        self.ready = ReadySheet(rules, preferences, self, self.play_wanted.emit, self.strategy_wanted.emit)
        self.strip = LessonStrip(self.felt.look, self, self.home_wanted.emit)
        self.show_button = self.strip.add_button(self.tr("Show me"), self._show_answer)
        self.back_button = self.strip.add_button(self.tr("Back"), lambda: self._turn(-1))
        self.next_button = self.strip.add_button(self.tr("Skip"), lambda: self._turn(1))
        self._close_button = self.strip.add_button(self.tr("Close"), self.closed.emit)
        self.felt.sounded.connect(self.sounded)
        self.course.changed.connect(self._show_step)
        self.course.slipped.connect(self._answer_slip)
        preferences.changed.connect(self._arrange)

    def set_active(self, active: bool) -> None:
        if active:
            self._close_button.setVisible(self.has_page_below)
            self._show_step()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._turn(1 if event.key() == Qt.Key.Key_PageDown else -1)
        else:
            super().keyPressEvent(event)

    def _turn(self, steps: int) -> None:
        self.course.go_to(self.course.step + steps)

    def _arrange(self) -> None:
        self.strip.place(self.width(), Look.for_size(self._preferences.now, self.width(), self.height()))
        for stage in (self.felt, self.scoring, self.ready):
            stage.setGeometry(self.rect().adjusted(0, self.strip.height(), 0, 0))

    def _stage(self) -> QWidget:
        if self.course.lesson:
            return self.felt
        return self.scoring if self.course.step == len(self.course.lessons) else self.ready

    def _show_step(self) -> None:
        course, stage = self.course, self._stage()
        asking = stage is self.felt and not course.solved
        for each in (self.felt, self.scoring, self.ready):
            each.setVisible(each is stage)
        self.strip.other_words = self._words(not course.solved) if course.lesson else None
        self.strip.set_words(*self._words(course.solved))
        self.strip.show_progress(
            course.step, course.length, course.passed, course.solved or stage is self.ready
        )
        self.show_button.setVisible(stage is self.felt)
        self.show_button.setEnabled(asking)
        self.back_button.setEnabled(course.step > 0)
        self.next_button.setEnabled(stage is not self.ready)
        self.next_button.set_label(self.tr("Skip") if asking else self.tr("Next"))
        self.next_button.primary = not asking and stage is not self.ready
        self._arrange()
        self.felt.set_status(
            self.tr(
                "Drag a card, or click it and then click where it goes. The arrow keys and Enter work too."
            )
            if asking
            else self.tr("Press Next when you are ready.")
        )
        self.felt.announce(self.strip.accessibleName())
        if asking:
            self.felt.focus_hand()
        else:
            (self.next_button if self.next_button.isEnabled() else self.ready).setFocus()

    def _words(self, solved: bool) -> tuple[str, str]:
        if lesson := self.course.lesson:
            if solved:
                return self.tr("Well done!"), in_language(lesson.praise)
            return in_language(lesson.title), in_language(lesson.task)
        if self._stage() is self.ready:
            return self.tr("You are ready!"), self.tr(
                "Now you know enough to play. If you get stuck in a game, press the Hint button."
            )
        return self.tr("What scores"), (
            self.tr(
                "When all the cards are played, these things in your pile give points. Try to avoid them!"
            )
            if self._rules.core.fewest
            else self.tr("When all the cards are played, the round is over. These things in your pile score.")
        )

    def _show_answer(self) -> None:
        if lesson := self.course.lesson:
            self.felt.point_out(lesson.answer, in_language(lesson.nudge))

    def _answer_slip(self, slip: WrongTry) -> None:
        if lesson := self.course.lesson:
            why = {
                WrongTry.LAID_DOWN: self.tr("Nearly! That only lays the card down."),
                WrongTry.TOOK_LESS: self.tr("Good, but you can take even more!"),
                WrongTry.TOOK_OTHER: self.tr("That is a capture, but there is a better one."),
                WrongTry.TOOK_INSTEAD: self.tr("That is a fine capture, but let us try something new."),
                WrongTry.BUILT_INSTEAD: self.tr("Clever, but that only stacks the cards and takes nothing."),
                WrongTry.BUILT_OTHER: self.tr("Nearly! That makes a different build."),
            }[slip]
            self.felt.say(f"{why} {in_language(lesson.nudge)}")
            self.felt.focus_hand()
