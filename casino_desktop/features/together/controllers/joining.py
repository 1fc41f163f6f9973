"""This copy as a guest at another's table. Its own game in progress is left alone."""

from itertools import islice

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Timer
from casino_desktop.engine.moves import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_games import JoinedGames
from casino_desktop.features.together.client.joined_table import ENDED, OLD_HOST, ConnectionState, JoinedTable
from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.features.together.controllers.far_away import Meetings
from casino_desktop.features.together.network.links import Payload
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.protocol.messages import MAX_AWAITED, PLAYED_HERE
from casino_desktop.household.services import Services

_SEAT_IS_GONE = ("unknown-token", "removed", "left", PLAYED_HERE, ENDED)


class Joining(QObject):
    changed = Signal()  # in the contact, or in who is there. Moves do not count.

    def __init__(self, services: Services, rejoin_info: RejoinInfo, own: Seat) -> None:
        super().__init__()
        self.rejoin_info, self.own = rejoin_info, own
        self.unreachable = ""  # the cause, while the table does not answer
        self._listed_revision: int | None = None
        self.table = JoinedTable(own, rejoin_info, services.clock)
        self._rejoin_file = RejoinFile(services.store)
        self._process, self._dialing = NetworkProcess(services.clock), Timer(services.clock)
        last, self._last_summary = self._rejoin_file.last, self._summary()
        self._is_saved = bool(last and rejoin_info.token and last.token == rejoin_info.token)
        self.table.on_rejoin_info = lambda: self._rejoin_file.save(rejoin_info)
        self._games = JoinedGames(services)
        awaited = islice(self._games.open_with(rejoin_info.pairing).items(), MAX_AWAITED)
        self.table.awaited = {game_id: each.rejoin_info.token for game_id, each in awaited}
        self.table.on_move, self.table.on_finished = self._list_game, self._games.finish
        self.table.on_outcome = self._games.note_outcome
        self.table.subscribe(self._on_table_changed)
        network = self._process.network
        self.meetings = Meetings(
            network, services.store, hosting=False, on_link=self.table.attach, on_changed=self.changed.emit
        )
        if rejoin_info.pairing:
            self.meetings.follow([rejoin_info.pairing])
        else:
            arguments = {"address": rejoin_info.address}
            self._dialing.hold(network.start("dial", arguments, self._on_status, self.table.attach))

    @property
    def has_begun(self) -> bool:
        return self.table.has_begun

    @property
    def is_seated(self) -> bool:
        return self.table.connection_state is ConnectionState.SEATED

    @property
    def is_offered_at_home(self) -> bool:
        """Whether the home's Rejoin leads to this table."""
        last, own = self._rejoin_file.last, self.rejoin_info
        return last is not None and (last.address, last.pairing) == (own.address, own.pairing)

    @property
    def is_over(self) -> bool:
        """Whether the game is won, and no game of a series is still to come."""
        if not (snapshot := self.table.latest):
            return False
        series = snapshot.series
        return snapshot.winner is not None and (not series.best_of or series.winner is not None)

    def give_up_seat(self) -> None:
        """Tells the host to free the seat, if they are in touch. Call `close` next."""
        if self.is_seated:
            self.table.leave()
            self._rejoin_file.save(None)

    def close(self) -> None:
        """Leaves the table. Once the cards are dealt, the saved `RejoinInfo` can take the seat again."""
        self.blockSignals(True)
        if not self.has_begun:  # or the deal would wait for this guest
            self.give_up_seat()
        self.table.close()
        self._hang_up()

    def _hang_up(self) -> None:
        self._dialing.cancel()
        self.meetings.follow([])
        self._process.close()

    def _on_status(self, status: Payload) -> None:
        if status["status"] == OLD_HOST:
            self.table.note_refusal(OLD_HOST)
        elif status["status"] == "unreachable" and status["cause"] != self.unreachable:
            self.unreachable = status["cause"]
            self.changed.emit()

    def _summary(self) -> object:
        """All that `changed` reports, for comparing with the last time."""
        table, progress = self.table, (self.has_begun, self.is_over)
        return table.connection_state, table.seats, table.seat, table.lobby_state.presence, progress

    def _list_game(self, sent: Move | None = None) -> None:
        table = self.table
        if table.latest and table.id_at_host and (sent or table.latest.revision != self._listed_revision):
            self._listed_revision = table.latest.revision
            self._games.note(table.id_at_host, self.rejoin_info, table.latest, sent)

    def _on_table_changed(self) -> None:
        table = self.table
        if table.connection_state in (ConnectionState.SEATED, ConnectionState.KNOCKING):
            self.unreachable = ""
        if self.is_seated and table.seats[table.seat].name != self.rejoin_info.name:
            self.rejoin_info.name = table.seats[table.seat].name
            if self._is_saved:
                self._rejoin_file.save(self.rejoin_info)
        can_rejoin = bool(self.rejoin_info.token) and not self.is_over and table.refusal not in _SEAT_IS_GONE
        if can_rejoin != self._is_saved:
            self._is_saved = can_rejoin
            self._rejoin_file.save(self.rejoin_info if can_rejoin else None)
        elif table.refusal in _SEAT_IS_GONE and self.rejoin_info.pairing and self.is_offered_at_home:
            self._rejoin_file.save(None)
        if table.refusal:
            self._hang_up()
        elif not table.finished:
            self._list_game()
        if (summary := self._summary()) != self._last_summary:
            self._last_summary = summary
            self.changed.emit()
