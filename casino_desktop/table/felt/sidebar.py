"""The race board, with the last moves under it where there is room."""

from itertools import takewhile

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.engine.view import Step, without_passes
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import GOLD, MUTED, Look, Type
from casino_desktop.kit.sheet import PanelSheet
from casino_desktop.players.characters import characters_at
from casino_desktop.table.felt.race_board import RaceBoard
from casino_desktop.table.frame import Frame
from casino_desktop.text import words

_FACE = 22


class Sidebar:
    def __init__(self, look: Look, cloth: QWidget) -> None:
        self.race = RaceBoard(look, cloth)
        self.last_move = LastMove(look, cloth)
        self._room, self._look = QRectF(), look
        self._shown_score: object = None
        self.race.hide()
        self.last_move.hide()

    def place(self, room: QRectF, look: Look) -> None:
        if (room, look) != (self._room, self._look):
            self._room, self._look = room, look
            self._fit()

    def show_frame(self, frame: Frame) -> None:
        """Shows a frame. The race board is rebuilt only if something has been won."""
        view = frame.view
        won = view.piles, view.sweeps, view.score, view.last, view.carry, view.is_over
        before, self._shown_score = self._shown_score, (frame.seats, view.rules, frame.one_round, won)
        self.race.show_frame(frame)
        self.last_move.show_frame(frame)
        self._fit(board=self._shown_score != before)

    def _fit(self, board: bool = True) -> None:
        if self._shown_score is None:
            return
        room, look = self._room, self._look
        if board:
            self.race.fit(look, room.width(), room.height())
        self.race.move(room.topLeft().toPoint())
        self.race.show()
        below = room.adjusted(0, self.race.height() + 6 * look.unit, 0, 0)
        self.last_move.move(below.topLeft().toPoint())
        self.last_move.setVisible(
            bool(self.last_move.steps) and self.last_move.fit(look, below.width(), below.height())
        )


class LastMove(PanelSheet):
    """Shows every move since the viewer's own, or else the viewer's own."""

    padding = 7
    _frame: Frame
    steps: tuple[Step, ...] = ()

    def show_frame(self, frame: Frame) -> None:
        view, names = frame.view, words.seat_names(frame.seats)
        steps = without_passes(view.steps)
        others = list(takewhile(lambda step: step.seat != view.seat, reversed(steps)))
        self._frame, self.steps = frame, tuple(others[: len(names) - 1][::-1] or steps[-1:])
        sentences = " ".join(words.move_sentence(step, names, view.rules, spoken=True) for step in self.steps)
        self.setAccessibleName(self.tr("Last move: {sentence}").format(sentence=sentences))

    def contents(self, look: Look, width: int) -> QLayout:
        faces, gap = characters_at(self._frame.seats), look.px(4)
        layout = stack(gap=gap)
        for step in self.steps:
            face, action = (
                Portrait(faces[step.seat], look.px(_FACE)),
                Text(self._action(step), look, Type.SMALL, MUTED, wrap=False),
            )
            groups = _pictured(step)
            if len(self.steps) == 1:
                layout.addLayout(row(face, action, None, gap=gap))
                layout.addWidget(CardFan(groups, look, 56))
            else:
                layout.addLayout(row(face, action, CardFan(groups, look, 33), gap=gap))
            if step.stolen:
                stole = Text(self.tr("stole"), look, Type.SMALL, GOLD, wrap=False)
                loot = row(stole, CardFan([list(step.stolen)], look, 33), gap=gap)
                loot.setContentsMargins(look.px(_FACE) + gap, 0, 0, 0)
                layout.addLayout(loot)
        return layout

    def _action(self, step: Step) -> str:
        if step.move.is_call:
            return self.tr("shiya")
        if words.makes_multiple(step.move):
            return self.tr("built {values}").format(values=words.value_plural(step.move.value))
        if step.move.is_build:
            return self.tr("built {value}").format(value=step.move.value)
        if step.move.is_trail:
            return self.tr("laid down")
        return self.tr("swept") if step.swept else self.tr("took")


def _pictured(step: Step) -> list[list[Card]]:
    """Returns a move's cards in groups, from the table and from the hand, without the stolen ones."""
    if step.call:
        return [list(step.call.cards)]
    groups = list(step.move.used - step.stolen), [step.move.card]
    return [group for group in groups if group]
