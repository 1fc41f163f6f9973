"""The list of a player's finished games."""

import html
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeView

from casino_desktop.control.statistics import Played
from casino_desktop.text.words import joined, seat_names
from casino_desktop.ui.kit.dialog import scaled
from casino_desktop.ui.statistics.parts import RulesOf, date_of, outcome

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_RESULT, _AGAINST, _RULES = 1, 3, 4  # columns


class _Games(QAbstractTableModel):
    """A row is put into words only when it is shown."""

    def __init__(self, games: Sequence[Played], rules_of: RulesOf, parent: QObject) -> None:
        super().__init__(parent)
        self.games = games[::-1]
        self._rules_of = rules_of
        self._rows: dict[int, tuple[str, ...]] = {}
        self._titles = (
            self.tr("Date"),
            self.tr("Result"),
            self.tr("Score"),
            self.tr("Against"),
            self.tr("Rules"),
            self.tr("Help used"),
        )

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        return self._titles[section] if role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        row = index.row()
        if role == _Role.DisplayRole:
            if row not in self._rows:
                self._rows[row] = self._words(self.games[row])
            return self._rows[row][index.column()]
        if role == _Role.ToolTipRole and index.column() in (_AGAINST, _RULES):  # these may be cut short
            return f"<qt>{html.escape(self.data(index))}</qt>"
        if role == _Role.FontRole and index.column() == _RESULT and self.games[row].won:
            font = QFont()
            font.setBold(True)
            return font
        return None

    def _words(self, game: Played) -> tuple[str, ...]:
        result = game.result
        names = seat_names(result.seats)
        scores = list(result.scores)
        scores.insert(0, scores.pop(game.side))
        against = joined(names[seat] for seat in game.opponents)
        aids = {"hint": self.tr("Hints"), "undo": self.tr("Undo")}
        used = self.tr("Hints, undo") if len(game.aids) > 1 else "".join(aids[aid] for aid in game.aids)
        return date_of(game), outcome(game), "–".join(map(str, scores)), against, self._rules_of(game), used


class GameList(QTreeView):
    """The latest game comes first. Enter or a double click chooses one."""

    chosen = Signal()

    def __init__(self, games: Sequence[Played], rules_of: RulesOf) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Finished games"))
        self._games = _Games(games, rules_of, self)
        self.setModel(self._games)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setStyleSheet(f"QTreeView::item {{ padding: {scaled(6)}px 5px; }}")
        self.setCurrentIndex(self._games.index(0, 0))
        self.doubleClicked.connect(self.chosen)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setResizeContentsPrecision(60)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_AGAINST, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(_AGAINST, scaled(150))
        header.setSectionResizeMode(_RULES, QHeaderView.ResizeMode.Stretch)

    @property
    def game(self) -> Played:
        return self._games.games[self.currentIndex().row()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit()
        else:
            super().keyPressEvent(event)
