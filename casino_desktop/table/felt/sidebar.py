"""The race board, with the last moves under it where there is room."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.look import Look
from casino_desktop.table.felt.last_move import LastMove
from casino_desktop.table.felt.race_board import RaceBoard
from casino_desktop.table.frame import Frame


class Sidebar:
    def __init__(self, look: Look, cloth: QWidget) -> None:
        self.race = RaceBoard(look, cloth)
        self.last_move = LastMove(look, cloth)
        self._room, self._look = QRectF(), look
        self._standing: object = None
        self.race.hide()
        self.last_move.hide()

    def place(self, room: QRectF, look: Look) -> None:
        if (room, look) != (self._room, self._look):
            self._room, self._look = room, look
            self._fit()

    def show_frame(self, frame: Frame) -> None:
        """Most moves take nothing, and leave the board as it is."""
        view = frame.view
        won = view.piles, view.sweeps, view.score, view.last, view.carry, view.is_over
        before, self._standing = self._standing, (frame.seats, view.rules, frame.one_round, won)
        self.race.show_frame(frame)
        self.last_move.show_frame(frame)
        self._fit(board=self._standing != before)

    def _fit(self, board: bool = True) -> None:
        if self._standing is None:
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
