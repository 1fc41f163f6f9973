"""This copy as a guest at another's table. Its own game in progress is left alone."""

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_table import Contact, JoinedTable
from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.features.together.controllers.far_meetings import Meetings
from casino_desktop.features.together.network.links import Note
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.household.services import Services

_SEAT_IS_GONE = ("unknown-token", "removed")


class Joining(QObject):
    changed = Signal()  # in the contact, or in who is there. Moves do not count.
    began = Signal()  # the table has cards to show

    def __init__(self, services: Services, rejoin_info: RejoinInfo, own: Seat) -> None:
        super().__init__()
        self.rejoin_info, self.own = rejoin_info, own
        self.is_unreachable = False
        self.table = JoinedTable(own, rejoin_info, services.clock)
        self._services, self._rejoin_file = services, RejoinFile(services.store)
        self._process = NetworkProcess(services.clock)
        self._dialing: Cancellable | None = None
        self._had_begun, self._is_kept, self._told = False, bool(rejoin_info.token), self._news()
        self.table.on_rejoin_info = lambda: self._rejoin_file.save(rejoin_info)
        self.table.on_finished = self._count
        self.table.subscribe(self._on_table_changed)
        network = self._process.network
        self.meetings = Meetings(
            network, services.store, hosting=False, on_link=self.table.attach, on_changed=self.changed.emit
        )
        if rejoin_info.pairing:
            self.meetings.follow([rejoin_info.pairing])
        else:
            self._dialing = network.start(
                "dial", {"address": rejoin_info.address}, self._on_status, self.table.attach
            )

    @property
    def is_refused(self) -> bool:
        return self.table.contact is Contact.REFUSED

    @property
    def is_over(self) -> bool:
        """The game is won, and no game of a series is still to come."""
        if not self.table.has_begun:
            return False
        snapshot = self.table.snapshot(self.table.seat)
        return snapshot.winner is not None and not (
            snapshot.series.best_of and snapshot.series.winner is None
        )

    @property
    def trouble(self) -> str:
        """Why a host far away cannot be reached, if the fault may be at this end."""
        pairing = self.rejoin_info.pairing
        return self.meetings.sentence(pairing) if self.meetings.is_trouble(pairing) else ""

    def close(self) -> None:
        """The seat can be taken again with the ticket."""
        self.blockSignals(True)
        self.table.close()
        self._hang_up()

    def _hang_up(self) -> None:
        if self._dialing:
            self._dialing.cancel()
        self.meetings.follow([])
        self._process.close()

    def _count(self, game: Game) -> None:
        self._services.results.add(game, self._services.clock.now())

    def _on_status(self, status: Note) -> None:
        if status["status"] == "unreachable" and not self.is_unreachable:
            self.is_unreachable = True
            self.changed.emit()

    def _news(self) -> object:
        return (
            self.table.contact,
            self.table.seats,
            self.table.seat,
            self.table.lobby_state.presence,
            self.is_over,
        )

    def _on_table_changed(self) -> None:
        table = self.table
        if table.contact in (Contact.SEATED, Contact.KNOCKING):
            self.is_unreachable = False
        self._save_rejoin_info(
            bool(self.rejoin_info.token) and not self.is_over and table.refusal not in _SEAT_IS_GONE
        )
        if self.is_refused:
            self._hang_up()
        if table.has_begun and not self._had_begun:
            self._had_begun = True
            self.began.emit()
        if (news := self._news()) != self._told:
            self._told = news
            self.changed.emit()

    def _save_rejoin_info(self, is_worth_it: bool) -> None:
        """The home offers the way back for as long as there is a game to go back to."""
        if is_worth_it != self._is_kept:
            self._is_kept = is_worth_it
            self._rejoin_file.save(self.rejoin_info if is_worth_it else None)
