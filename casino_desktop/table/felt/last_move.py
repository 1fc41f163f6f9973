"""The sign that keeps the latest moves in sight."""

from itertools import takewhile

from PySide6.QtWidgets import QLayout

from casino_desktop.engine.view import Step
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import MUTED, Look, Type
from casino_desktop.kit.sheet import PanelSheet
from casino_desktop.players.characters import characters_at
from casino_desktop.table.frame import Frame
from casino_desktop.text import words


class LastMove(PanelSheet):
    """Every move since the viewer's own, or else the viewer's own."""

    padding = 7
    _frame: Frame
    steps: tuple[Step, ...] = ()

    def show_frame(self, frame: Frame) -> None:
        view, names = frame.view, words.seat_names(frame.seats)
        others = list(takewhile(lambda step: step.seat != view.seat, reversed(view.steps)))
        self._frame, self.steps = frame, tuple(others[: len(names) - 1][::-1] or view.steps[-1:])
        sentences = " ".join(words.move_sentence(step, names[step.seat], spoken=True) for step in self.steps)
        self.setAccessibleName(self.tr("Last move: {sentence}").format(sentence=sentences))

    def contents(self, look: Look, width: int) -> QLayout:
        faces, gap = characters_at(self._frame.seats), look.px(4)
        layout = stack(gap=gap)
        for step in self.steps:
            face, deed = (
                Portrait(faces[step.seat], look.px(22)),
                Text(self._deed(step), look, Type.SMALL, MUTED, wrap=False),
            )
            groups = [group for group in (list(step.move.used), [step.move.card]) if group]
            if len(self.steps) == 1:
                layout.addLayout(row(face, deed, None, gap=gap))
                layout.addWidget(CardFan(groups, look, 56))
            else:
                layout.addLayout(row(face, deed, CardFan(groups, look, 33), gap=gap))
        return layout

    def _deed(self, step: Step) -> str:
        if words.makes_multiple(step.move):
            return self.tr("built {values}").format(values=words.value_plural(step.move.value))
        if step.move.is_build:
            return self.tr("built {value}").format(value=step.move.value)
        if step.move.is_trail:
            return self.tr("laid down")
        return self.tr("swept") if step.swept else self.tr("took")
