"""Every move of the game, in words, beside the table."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDockWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QWidget,
)

from casino_desktop.engine.view import Step
from casino_desktop.host.snapshot import FinishedRound, Phase, Snapshot
from casino_desktop.text import words


class _WrappedRows(QStyledItemDelegate):
    """Qt leaves a style sheet's padding out when it wraps a row, and then cuts the row short."""

    _PADDING = QSize(28, 10)

    def __init__(self, view: QTreeView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        room = QRect(0, 0, self._view.viewport().width() - self._PADDING.width(), 0)
        text = self._view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(room.width(), text.height()) + self._PADDING


class _Rows(QTreeView):
    """Unlike a list view, a tree measures only the rows in sight."""

    def __init__(self) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setWordWrap(True)
        self.setItemDelegate(_WrappedRows(self))
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerItem)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # a steady width to wrap to
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QTreeView::item { padding: 4px 6px; }")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()


class MoveList(QDockWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("move-list")
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.model = QStringListModel(self)
        self._listed: list[tuple[FinishedRound, int]] = []  # each with the row that follows it
        self._view = _Rows()
        self._view.setModel(self.model)
        self.setWidget(self._view)
        self.retranslate()

    def retranslate(self) -> None:
        self.setWindowTitle(self.tr("Moves"))
        self._view.setAccessibleName(self.windowTitle())
        self.show_game(None)

    def show_game(self, snapshot: Snapshot | None) -> None:
        """Words only what follows the rounds already listed, so a move costs the same in a long game."""
        listed, rounds = self._listed, snapshot.rounds if snapshot else ()
        while listed and (len(listed) > len(rounds) or listed[-1][0] is not rounds[len(listed) - 1]):
            listed.pop()
        first = listed[-1][1] if listed else 0
        rows: list[str] = []
        if snapshot:
            for finished in rounds[len(listed) :]:
                rows += self._rows(snapshot, len(listed), finished.end.steps)
                sides = words.side_names(snapshot.seats, finished.end.rules)
                rows.append(words.figures(self.tr("Points"), sides, finished.end.points()))
                listed.append((finished, first + len(rows)))
            if snapshot.phase is Phase.PLAY:
                rows += self._rows(snapshot, len(rounds), snapshot.view.steps)
        self._replace_from(first, rows)

    def _rows(self, snapshot: Snapshot, round_index: int, steps: Sequence[Step]) -> list[str]:
        names, title = words.seat_names(snapshot.seats), self.tr("Round {number}")
        sentences = [words.move_sentence(step, names[step.seat]) for step in steps]
        return [f"— {title.format(number=round_index + 1)} —", *sentences]

    def _replace_from(self, first: int, rows: list[str]) -> None:
        model = self.model
        while rows and model.index(first).data() == rows[0]:
            first, rows = first + 1, rows[1:]
        if not first:
            model.setStringList(rows)
        else:
            model.removeRows(first, model.rowCount() - first)
            model.insertRows(first, len(rows))
            for row, text in enumerate(rows, first):
                model.setData(model.index(row), text)
        self._view.scrollToBottom()
