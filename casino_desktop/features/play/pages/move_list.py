"""Every move of the game, in words, beside the table."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPointF, QSize, QStringListModel, Qt
from PySide6.QtGui import QFont, QFontInfo, QPainter, QResizeEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QMainWindow,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
)

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.view import Step, without_passes
from casino_desktop.host.snapshot import FinishedRound, Snapshot
from casino_desktop.kit.look import Look, Type
from casino_desktop.kit.small_cards import draw_lines
from casino_desktop.kit.theme import themed_settings
from casino_desktop.text import words

_Index = QModelIndex | QPersistentModelIndex
_HEADING = "—"
_WIDTH = 17  # in heights of a letter
_MOST_OF_WINDOW = 0.27


class _Sentences(QStringListModel):
    rules: Rules | None = None  # which give some cards a name

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return words.spoken(super().data(index), self.rules).strip(f"{_HEADING} ")
        return super().data(index, role)


class _WrappedRows(QStyledItemDelegate):
    """Draws rows that wrap anywhere. Qt's own cut off a word that is too long, as a name may be."""

    def __init__(self, view: QTreeView) -> None:
        super().__init__(view)
        self._view = view
        self.font = view.font()

    def lines(self, text: str) -> QTextLayout:
        font, margin = QFont(self.font), self._margin
        font.setBold(text.startswith(_HEADING))
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if font.bold() else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        layout, top = QTextLayout(text, font), margin / 2
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._view.viewport().width() - 2 * margin)
            line.setPosition(QPointF(margin, top))
            top += line.height()
        layout.endLayout()
        return layout

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        height = self.lines(index.data()).boundingRect().height() + self._margin
        return QSize(self._view.viewport().width(), round(height))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        palette, chosen = self._view.palette(), bool(option.state & QStyle.StateFlag.State_Selected)
        if chosen:
            painter.fillRect(option.rect, palette.highlight())
        painter.setPen((palette.highlightedText() if chosen else palette.text()).color())
        painter.save()
        painter.translate(option.rect.topLeft())
        draw_lines(painter, self.lines(index.data()), Look(themed_settings()).deck)
        painter.restore()

    @property
    def _margin(self) -> float:
        return QFontInfo(self.font).pixelSize() * 0.6


class _Rows(QTreeView):
    """The list's view. It is a tree because a tree, unlike a list, measures only the rows in sight."""

    def __init__(self) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.rows = _WrappedRows(self)
        self.setItemDelegate(self.rows)
        self.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerItem)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # a steady width to wrap to
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._wrap_again()

    def use_font(self, font: QFont) -> None:
        self.rows.font = font
        self._wrap_again()

    def _wrap_again(self) -> None:
        self.scheduleDelayedItemsLayout()
        self.scrollToBottom()


class MoveList(QDockWidget):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.setObjectName("move-list")
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.model = _Sentences(self)
        self._listed: list[tuple[FinishedRound, int]] = []  # each with the row that follows it
        self._names: list[str] = []  # which change when a guest takes a free seat
        self._view = _Rows()
        self._view.setModel(self.model)
        self.setWidget(self._view)
        self.retranslate()
        window.installEventFilter(self)
        self.installEventFilter(self)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        cues = (QEvent.Type.Show,) if watched is self else (QEvent.Type.Resize, QEvent.Type.FontChange)
        if event.type() in cues and not self.isHidden():
            self._fit_window()
        return False

    def _fit_window(self) -> None:
        """Sizes the list with the window, in letters that are never smaller than the menus'."""
        window = self._window
        font = Look.for_size(themed_settings(), window.width(), window.height()).font(Type.SMALL)
        font.setPixelSize(max(font.pixelSize(), QFontInfo(QApplication.font()).pixelSize()))
        self.setFont(font)
        self._view.use_font(font)
        width = min(_WIDTH * font.pixelSize(), round(window.width() * _MOST_OF_WINDOW))
        window.resizeDocks([self], [width], Qt.Orientation.Horizontal)

    def retranslate(self) -> None:
        self.setWindowTitle(self.tr("Moves"))
        self._view.setAccessibleName(self.windowTitle())
        self.show_game(None)

    def show_game(self, snapshot: Snapshot | None) -> None:
        """Lists a game's moves. Finished rounds are worded once, so a long game is no slower."""
        # A round's points are listed when the next is dealt, so that they do not give the count away.
        listed, rounds = self._listed, snapshot.rounds[: snapshot.round_index] if snapshot else ()
        if (names := words.seat_names(snapshot.seats) if snapshot else []) != self._names:
            self._names = names
            listed.clear()
        while listed and (len(listed) > len(rounds) or listed[-1][0] is not rounds[len(listed) - 1]):
            listed.pop()
        first = listed[-1][1] if listed else 0
        self.model.rules = snapshot.view.rules if snapshot else None
        rows: list[str] = []
        if snapshot:
            for finished in rounds[len(listed) :]:
                rows += self._rows(snapshot, len(listed), finished.end.steps)
                sides = words.side_names(snapshot.seats, finished.end.rules)
                rows.append(words.figures(self.tr("Points"), sides, finished.end.points()))
                listed.append((finished, first + len(rows)))
            rows += self._rows(snapshot, len(rounds), snapshot.view.steps)
        self._replace_from(first, rows)

    def _rows(self, snapshot: Snapshot, round_index: int, steps: Sequence[Step]) -> list[str]:
        names, title = words.seat_names(snapshot.seats), self.tr("Round {number}")
        sentences = [words.move_sentence(step, names, snapshot.view.rules) for step in without_passes(steps)]
        return [f"{_HEADING} {title.format(number=round_index + 1)} {_HEADING}", *sentences]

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
