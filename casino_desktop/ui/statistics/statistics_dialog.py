"""Each player's wins, progress and finished games."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QPushButton, QVBoxLayout, QWidget

from casino_desktop.control.statistics import by_player
from casino_desktop.engine import Game
from casino_desktop.engine.cards import parse_cards
from casino_desktop.engine.files import BadFile
from casino_desktop.storage.results import History, LeftOut, Results
from casino_desktop.storage.settings import Settings
from casino_desktop.text.causes import cause_of
from casino_desktop.text.words import seat_names
from casino_desktop.ui.kit.dialog import Dialog, beside, heading, label, note, scaled
from casino_desktop.ui.kit.look import CENTRE, Look
from casino_desktop.ui.kit.pictures import Picture, Spread
from casino_desktop.ui.statistics.game_list import GameList
from casino_desktop.ui.statistics.parts import rules_namer
from casino_desktop.ui.statistics.progress_page import ProgressPage
from casino_desktop.ui.statistics.wins_page import WinsPage

_ROOM_FOR_ARROW = """
QPushButton, QPushButton:focus { padding-right: 26px; }
QPushButton::menu-indicator { subcontrol-position: center right; right: 10px; }
"""


class StatisticsDialog(Dialog):
    review_wanted = Signal(Game)  # sent once the dialog has closed

    def __init__(self, results: Results, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("Statistics"), parent, width=780, cards="7C 8D 9S")
        self._results = results
        self._rules_of = rules_namer(settings)
        history = results.read()
        self._players = by_player(history.results, seat_names)
        self._holders: list[QVBoxLayout] = []
        self._shown: list[QWidget] = []
        close = self.add_main_button(self.tr("Close"))
        if self._players:
            self._add_pages(history)
            self._add_player_choice(close)
            self.tabs.setFocus()
        else:
            self._welcome(self.add_page(), settings)
            close.setFocus()
        self.warn(self._troubles(history))

    def _welcome(self, page: QVBoxLayout, settings: Settings) -> None:
        prizes = Spread((tuple(parse_cards("2S AC AD AH AS TD")),))
        page.addWidget(Picture(Look(settings), [prizes], QSize(scaled(300), scaled(150))))
        words = self.tr("Play a game to its end. Your wins and your progress will show here.")
        kept = self.tr("Every finished game is kept, so that you can look through it again.")
        for part in (heading(self.tr("No finished games yet")), label(words), note(kept)):
            part.setAlignment(CENTRE)
            page.addWidget(part)
        page.addStretch()
        self.setAccessibleDescription(words)

    def _add_pages(self, history: History) -> None:
        self._holders = [
            self.add_page(self.tr("Wins"), reading=True),
            self.add_page(self.tr("Progress"), reading=True),
            self.add_page(self.tr("Games")),
        ]
        for holder in self._holders:
            holder.setContentsMargins(
                holder.contentsMargins().left(), 12, holder.contentsMargins().right(), 8
            )
        self.review = QPushButton(self.tr("Review this game"))
        self.review.setAutoDefault(False)
        self.review.clicked.connect(self._review)
        words = self.tr("Go through a game move by move, and see what could have been better.")
        self._holders[-1].addLayout(beside(note(words), self.review))
        if history.set_aside:
            aside = self.tr("%n damaged file(s) set aside in {folder}.", None, history.set_aside)
            self._holders[-1].addWidget(note(aside.format(folder=self._results.folder)))

    def _add_player_choice(self, close: QPushButton) -> None:
        self.player = QPushButton()
        self.player.setAutoDefault(False)
        self.player.setStyleSheet(_ROOM_FOR_ARROW)
        menu = QMenu(self.player)
        group = QActionGroup(menu)
        for name in self._players:
            action = menu.addAction(name.replace("&", "&&"))
            action.setCheckable(True)
            action.setData(name)
            group.addAction(action)
        group.triggered.connect(self._show_player)
        self.player.setMenu(menu)
        self.footer.insertWidget(0, self.player)
        self.setTabOrder(self.review, self.player)
        self.setTabOrder(self.player, close)
        group.actions()[0].trigger()

    def _show_player(self, choice: QAction) -> None:
        name = choice.data()
        words = self.tr("Player: {name}").format(name=name)
        shown = self.player.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, scaled(360))
        self.player.setText(shown.replace("&", "&&"))
        self.player.setAccessibleName(words)
        games = self._players[name]
        for page in self._shown:
            page.hide()
            page.deleteLater()
        progress = ProgressPage(games, self._rules_of)
        self.games = GameList(games, self._rules_of)
        self.games.chosen.connect(self._review)
        self._shown = [WinsPage(games, self._rules_of), progress, self.games]
        for holder, page in zip(self._holders, self._shown, strict=True):
            holder.insertWidget(0, page, 1)
        # New widgets join the end of the Tab order.
        stops = [*progress.rules.chips.values(), self.games, self.review]
        before: QWidget = self.tabs.widget(1) or self.tabs
        for stop in stops:
            self.setTabOrder(before, stop)
            before = stop

    def _review(self) -> None:
        try:
            game = self._results.game(self.games.game.result.id)
        except (OSError, BadFile) as error:
            self.warn(self.tr("This game cannot be reviewed. {cause}").format(cause=cause_of(error)))
        else:
            self.accept()
            self.review_wanted.emit(game)

    def _troubles(self, history: History) -> str:
        count = list(history.left_out.values()).count
        sentences = []
        if damaged := count(LeftOut.DAMAGED):
            sentences.append(self.tr("%n damaged file(s) set aside, and not counted.", None, damaged))
        if newer := count(LeftOut.NEWER):
            sentences.append(self.tr("%n file(s) from a newer version of Casino left out.", None, newer))
        if unreadable := count(LeftOut.UNREADABLE):
            sentences.append(self.tr("%n file(s) could not be read.", None, unreadable))
        if history.unsaved:
            sentences.append(self.tr("The latest results could not be saved, and are not counted yet."))
        if sentences:
            sentences.append(self.tr("The files are kept in {folder}.").format(folder=self._results.folder))
        return " ".join(sentences)
