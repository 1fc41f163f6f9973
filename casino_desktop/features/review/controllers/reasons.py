"""The reasons for a review's alternatives. Each is worked out when it is first looked at."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from casino_desktop.coach import reasons
from casino_desktop.coach.judging import Judging
from casino_desktop.coach.review import Verdict
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View

_Question = tuple[View, Move, Move]  # with a better and a worse move


def rival_of(move: Move, verdict: Verdict) -> Move | None:
    """What a move is told apart from: the best, or for the best the one played, or else the next best."""
    rivals = verdict.best, verdict.played, *(option.move for option in verdict.options)
    return next((rival for rival in rivals if rival != move), None)


class Reasons(QObject):
    learned = Signal()

    def __init__(self, judging: Judging, parent: QObject) -> None:
        super().__init__(parent)
        self._judging = judging
        self._whys: dict[_Question, reasons.MoveComparison | None] = {}  # None where the coach failed
        self._sought: _Question | None = None

    def of(self, view: View, move: Move, verdict: Verdict) -> reasons.MoveComparison | None:
        """If it is not known yet, it is asked for, and `learned` follows."""
        if (rival := rival_of(move, verdict)) is None:
            return None
        question = view, verdict.best, rival if move == verdict.best else move
        if verdict.why and question[2] == verdict.played:
            return verdict.why
        if question not in self._whys and question != self._sought:
            self._sought, note = question, partial(self._on_answer, question)
            self._judging.run_first(reasons.compare, *question, done=note, failed=partial(note, None))
        return self._whys.get(question)

    def stop(self) -> None:
        self._sought = None
        self._judging.drop_errand(reasons.compare)

    def _on_answer(self, question: _Question, why: reasons.MoveComparison | None) -> None:
        self._whys[question] = why
        self.learned.emit()
