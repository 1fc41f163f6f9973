"""Every move of the game, in words, beside the table."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDockWidget,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from casino_desktop.control.game_client import Match
from casino_desktop.text import words


class _WrappedRows(QStyledItemDelegate):
    """Qt leaves a style sheet's padding out when it wraps a row, and then cuts the row short."""

    _PADDING = QSize(28, 10)

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        room = QRect(0, 0, self._view.viewport().width() - self._PADDING.width(), 0)
        text = self._view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(room.width(), text.height()) + self._PADDING


class MoveList(QDockWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("move-list")
        self.setWindowTitle(self.tr("Moves"))
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.model = QStringListModel(self)
        self._view = QListView()
        self._view.setModel(self.model)
        self._view.setAccessibleName(self.windowTitle())
        self._view.setWordWrap(True)
        self._view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self._view.setItemDelegate(_WrappedRows(self._view))
        self._view.setVerticalScrollBarPolicy(
            Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        )  # a steady width to wrap to
        self._view.setResizeMode(QListView.ResizeMode.Adjust)
        self._view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self._view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWidget(self._view)

    def show_match(self, match: Match | None) -> None:
        self.model.setStringList(self._rows(match) if match else [])
        self._view.scrollToBottom()

    def _rows(self, match: Match) -> list[str]:
        record = match.game.record
        names, sides = words.seat_names(record.seats), words.side_names(record.seats, record.rules)
        rows = []
        for index, positions in enumerate(match.game.timeline[: match.round_index + 1]):
            rows.append("— " + self.tr("Round {number}").format(number=index + 1) + " —")
            rows += [words.move_sentence(step, names[step.seat]) for step in positions[-1].steps]
            if positions[-1].is_over:
                rows.append(words.figures(self.tr("Points"), sides, positions[-1].points()))
        return rows
