"""Keeps the guests' bar up to date, and tells a screen reader what it says."""

from PySide6.QtCore import QObject, QTimer, Signal

from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.play.pages.side_parts import Sides
from casino_desktop.features.together.controllers.guests import GuestUpdate
from casino_desktop.features.together.controllers.shared_game_client import SharedGameClient
from casino_desktop.features.together.pages.game.guest_bar import GuestBar, Headline
from casino_desktop.features.together.pages.game.guest_notices import GuestNotices, Notice
from casino_desktop.features.together.words import denial_text, phrase_text
from casino_desktop.host.snapshot import Phase
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import prompts, words

_NEWS_MS = 6000


class GuestNews(QObject):
    asked = Signal()  # the bar has a question that others are waiting on

    def __init__(self, client: SharedGameClient, notices: GuestNotices, bar: GuestBar, felt: Felt) -> None:
        super().__init__(bar)
        self._client, self._notices, self._bar, self._felt = client, notices, bar, felt
        self._asks_in_band = self._hides_table = False
        self._lasting: Notice | None = None
        self._news = ""
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._timer.timeout.connect(self._forget)
        client.guests.happened.connect(self._on_news)
        client.guests.said.connect(self._on_said)
        client.guests.refused.connect(self._on_refused)
        self._tell()

    def refresh(self, asks_in_band: bool, hides_table: bool) -> None:
        self._asks_in_band, self._hides_table = asks_in_band, hides_table
        self._tell()

    def _tell(self) -> None:
        client, before = self._client, self._lasting
        self._lasting = self._notices.lasting(self._asks_in_band, not self._hides_table)
        if self._lasting:
            notice = self._lasting
        elif self._hides_table and client.awaiting in (Awaiting.MOVE, Awaiting.UNCOVERING):
            notice = Notice(self.tr("It is your turn."), is_urgent=True)
        else:
            notice = Notice(self._news) if self._news else self._notices.overview()
        self._bar.tell(notice, self._headline() if client.looks_on else None, client.guests.can_say)
        if self._lasting and self._lasting != before:
            self._felt.announce(notice.text)
            if notice.is_urgent and notice.answers:
                self.asked.emit()

    def _headline(self) -> Headline:
        snapshot, view, name = self._client.snapshot, self._client.snapshot.view, self._notices.name
        last = words.move_sentence(view.steps[-1], name(view.steps[-1].seat)) if view.steps else ""
        if snapshot.phase is not Phase.PLAY:
            return Headline(self.tr("The round is over"), last)
        title = self.tr("{name}'s turn").format(name=name(view.turn))
        return Headline(title, last, Sides(snapshot).faces[view.turn], view.side(view.turn))

    def _on_said(self, seat: int, phrase: str) -> None:
        # A bubble may find no room, or lie under the count, so the bar has the words too.
        if self._client.table.frame:
            self._felt.speak(seat, phrase_text(phrase))
        text = prompts.says_template()
        self._flash(text.format(name=self._notices.name(seat), words=phrase_text(phrase)))

    def _on_news(self, news: GuestUpdate) -> None:
        self._flash(self._notices.news(news))

    def _on_refused(self, reason: str) -> None:
        if reason != "undo-declined":  # which is news to the whole table
            self._flash(denial_text(reason))

    def _flash(self, text: str) -> None:
        self._news = text
        self._timer.start()
        self._felt.announce(text)
        self._tell()

    def _forget(self) -> None:
        self._news = ""
        self._tell()
