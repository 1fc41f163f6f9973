"""The host's two ways in to a `GameServer`: the local network, and its own window."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from casino_desktop.clock import Clock
from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.engine.game import Game
from casino_desktop.engine.rule_changes import RematchRules, unchanged
from casino_desktop.features.together.network import addresses
from casino_desktop.features.together.network.addresses import EVERYWHERE, TableLink, ports_to_try
from casino_desktop.features.together.network.links import Link, Network, Payload, RunningService
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.features.together.server.game_server import BEAT_SECONDS, GameServer
from casino_desktop.features.together.server.message_handler import MessageHandler
from casino_desktop.features.together.server.past_games import PastGames
from casino_desktop.features.together.server.saved_tables import SavedTable, SavedTables
from casino_desktop.host.commands import Command, Denial, Ready, Refusal, Rematch
from casino_desktop.host.computers import Computers
from casino_desktop.host.host import GameStore
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.revisions import fresh_revision
from casino_desktop.storage.store import Store


class TableServer:
    """Listens on a port, and hands each connection to the game. `open` and `listen` may come in any order."""

    def __init__(
        self, network: Network, store: Store, clock: Clock, address: str = "", public_url: str = ""
    ) -> None:
        """With no `address`, it listens on all of this computer's. `public_url` is a parsed one."""
        self.public_url = public_url
        self.port = 0  # until it listens
        self.failure = ""  # the system's words for why it cannot listen
        self.has_moved = False  # to another port than last time's, so that old links lead nowhere
        self.addresses: list[str] = []  # the link's comes first
        self.on_status: Callable[[], object] = lambda: None  # it has a port, or has failed to get one
        self.on_connected: Callable[[], object] = lambda: None
        self.saved_tables = SavedTables(store)
        self._network, self._store, self._clock, self._address = network, store, clock, address or EVERYWHERE
        self._listening: RunningService | None = None
        self._resumed = False

    @property
    def link(self) -> TableLink | None:
        key = self.game_server.saved_table.key
        return TableLink(self.addresses[0], self.port, key) if self.port else None

    @property
    def public_link(self) -> TableLink | None:
        """The link by the HTTPS address in front of the table, if there is one and the table listens."""
        link = self.link
        return TableLink.parse(f"{self.public_url}/#{link.key}") if link and self.public_url else None

    def set_public_url(self, public_url: str) -> None:
        """Changes the HTTPS address in front of the table, or takes it away. Nobody is disconnected."""
        self.public_url = public_url
        if self._listening:
            self._network.change(self._listening, public_url=public_url)

    @property
    def has_network(self) -> bool:
        return self._address != EVERYWHERE or self.addresses != ["127.0.0.1"]

    def open(
        self,
        game: Game,
        saved_table: SavedTable,
        *,
        computers: Computers,
        coach: Thinker,
        store: GameStore,
        library: GameLibrary,
        resumed: bool,
        has_window: bool,
        held: bool = False,
        rematch_rules: RematchRules = unchanged,
    ) -> GameServer:
        """Starts hosting a game. With no window nobody can knock, and play waits while the disk is full."""
        self._resumed = resumed
        self.game_server = GameServer(
            game,
            saved_table,
            clock=self._clock,
            computers=computers,
            store=store,
            saved_tables=self.saved_tables,
            revision=fresh_revision(self._store, self._clock) if resumed else 0,
            takes_knocks=has_window,
            waits_for_disk=not has_window,
            beat_seconds=BEAT_SECONDS,
            held=held,
            resumed=resumed,
            rematch_rules=rematch_rules,
        )
        self.game_server.admission.past_games = PastGames(self._store, library)
        self.handler = MessageHandler(self.game_server, coach)
        return self.game_server

    def listen(self, port: int | None = None) -> bool:
        """Asks for a port, by default the last one used. Returns False if it has asked already."""
        self.find_addresses()
        if self._listening:
            return False
        self.failure, ports = "", ports_to_try(self.saved_tables.last_port, port)
        arguments = {"address": self._address, "ports": ports, "public_url": self.public_url}
        self._listening = self._network.start(
            "listen", arguments, self._on_status, self._greet, self._secrets
        )
        return True

    def find_addresses(self) -> None:
        """Looks up this computer's addresses. If they are as before, the one that was chosen stays first."""
        found = addresses.own_addresses() if self._address == EVERYWHERE else [self._address]
        if set(found) != set(self.addresses):
            self.addresses = found

    def stop_listening(self) -> None:
        if self._listening:
            self._listening.cancel()
        self._listening, self.port = None, 0

    def _secrets(self) -> list[str]:
        return self.game_server.admission.secrets()

    def _greet(self, link: Link) -> None:
        self.on_connected()
        self.handler.greet(link)

    def _on_status(self, status: Payload) -> None:
        if status["status"] == "listening":
            last, self.port = self.port or self._resumed * self.saved_tables.last_port, status["port"]
            self.has_moved |= last not in (0, self.port)
            self.saved_tables.save_port(self.port)
        else:
            self.failure = status["cause"]
            self.stop_listening()
        self.on_status()


class HostedTable:
    """The host's `SharedTable`. It shows the seats that are played here, or else the open cards alone."""

    def __init__(self, game_server: GameServer) -> None:
        self.game_server = game_server
        self.played_here = game_server.here
        self.attended = game_server.here or [0]
        self.on_said: Callable[[int, str], None] = lambda seat, phrase: None
        self.on_refused: Callable[[str], None] = lambda reason: None
        game_server.on_said = lambda seat, phrase: self.on_said(seat, phrase)
        game_server.on_undo_declined = lambda: self.on_refused("undo-declined")

    @property
    def game_id(self) -> str:
        return self.game_server.host.game_id

    @property
    def lobby_state(self) -> LobbyState:
        return self.game_server.lobby_state

    @property
    def can_look_back(self) -> bool:
        """Whether the game may be reviewed. Before its end, that would show a guest's hand or give advice."""
        return self.game_server.snapshot(0).winner is not None

    def subscribe(self, listener: Callable[[], None]) -> None:
        self.game_server.subscribe(listener)

    def snapshot(self, seat: int) -> Snapshot:
        snapshot = self.game_server.snapshot(seat)
        if seat in self.played_here:
            return snapshot
        view = replace(snapshot.view, hand=NO_CARDS, unseen=snapshot.view.unseen | snapshot.view.hand)
        hands = (NO_CARDS,) * len(snapshot.seats)
        return replace(snapshot, view=view, open_hands=hands, aids=frozenset(), can_undo=False)

    def submit(self, command: Command) -> Refusal | None:
        """Passes a command on. A rematch needs no vote, and nor does the next round if nobody plays here."""
        skips_vote = isinstance(command, Rematch) or (isinstance(command, Ready) and not self.played_here)
        now = self.game_server.snapshot(0)
        if skips_vote and command.revision == now.revision and now.view.is_over and self.lobby_state.started:
            self.game_server.go_on()
            return None
        return self.game_server.submit(command) if command.seat in self.played_here else Denial.NO_SEAT

    def answer_undo(self, yes: bool) -> None:
        for seat in self.played_here[:1]:
            self.game_server.answer_undo(seat, yes)

    def say(self, phrase: str) -> None:
        for seat in self.played_here[:1]:
            self.game_server.say(seat, phrase)

    def set_paused(self, paused: bool) -> None:
        """Does nothing, since the guests play on whatever this window shows."""

    def set_tempo(self, tempo: float) -> None:
        self.game_server.screen_tempo = tempo

    def delay_computer(self, seconds: float) -> None:
        self.game_server.host.delay_computer(seconds)

    def transcript(self) -> Transcript:
        return self.game_server.host.transcript()

    def save_as(self, path: Path) -> None:
        self.game_server.host.save_as(path)
