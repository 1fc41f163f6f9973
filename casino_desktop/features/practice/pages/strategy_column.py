"""The column beside a strategy lesson."""

from casino_desktop.features.practice.controllers.playback import Stage
from casino_desktop.features.practice.controllers.strategy_course import StrategyCourse
from casino_desktop.features.practice.pages.column import CoachColumn
from casino_desktop.features.practice.strategy import Topic
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.look import Look
from casino_desktop.text.catalogue import in_language


class StrategyColumn(CoachColumn):
    def __init__(self, course: StrategyCourse, look: Look, has_back: bool) -> None:
        super().__init__(look)
        self._course = course
        self._answer = self.button("answer", self.tr("Show me"))
        self._again = self.button("again", self.tr("Try again"))
        self._next = self.button("next")
        self._previous = self.button("previous", self.tr("Previous lesson"))
        self.arrange([self._answer, self._again, self._next, self._previous], [], has_back)

    @property
    def likeliest(self) -> FeltButton:
        """What the learner will want once a move has been played out."""
        outcome = self._course.outcome
        return self._next if outcome and outcome.is_right else self._again

    def refresh(self) -> None:
        course, outcome = self._course, self._course.outcome
        is_right, count = bool(outcome and outcome.is_right), len(course.lessons)
        self.title.setText(self._topic(course.lesson.topic))
        step = self.tr("{step} of {length} · Classic rules")
        self.subtitle.setText(step.format(step=course.step + 1, length=count))
        self.note.say(*self._note(), pleased=is_right)
        self._answer.setVisible(not outcome)
        self._again.setVisible(bool(outcome))
        onward = self.tr("Next") if is_right else self.tr("Skip")
        self._next.set_label(self.tr("On to the puzzles") if course.is_at_the_end else onward)
        for button in (self._again, self._next):
            button.primary = bool(outcome) and button is self.likeliest
        self._previous.setVisible(course.step > 0)
        passed = sum(map(course.has_passed, course.lessons))
        self.show_progress(
            self.tr("{passed} of {all} passed").format(passed=passed, all=count), passed / count
        )

    def _topic(self, topic: Topic) -> str:
        return {
            Topic.TRAIL: self.tr("What to lay down"),
            Topic.BUILD: self.tr("Safe builds"),
            Topic.COUNT: self.tr("Counting cards"),
            Topic.LAST: self.tr("The last capture"),
        }[topic]

    def _note(self) -> tuple[str, str]:
        """The words about a wrong move wait until it has been seen through."""
        course, outcome = self._course, self._course.outcome
        if outcome is None:
            return in_language(course.lesson.title), in_language(course.lesson.task)
        if outcome.is_right:
            heading = self.tr("The best move") if course.is_shown else self.tr("Well played!")
        elif course.playback.stage is Stage.PLAYING:
            return self.tr("Let us see…"), self.tr("Watch what comes of that move.")
        else:
            heading = self.tr("There is a better move")
        return heading, "\n\n".join([in_language(outcome.words), *self._score()])

    def _score(self) -> list[str]:
        """Once a line has ended the round."""
        end, own = self._course.playback.position, self._course.lesson.position.turn
        if not end.is_over:
            return []
        score = self.tr("The round's points: {own} for you, {other} for Fox.")
        return [score.format(own=end.points()[own], other=end.points()[1 - own])]
