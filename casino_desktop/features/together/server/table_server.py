"""Puts a hosted game on the local network. The window and `--serve` both host through it."""

from collections.abc import Callable

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine.game import Game
from casino_desktop.engine.rule_changes import RematchRules, unchanged
from casino_desktop.features.together.network import addresses
from casino_desktop.features.together.network.addresses import EVERYWHERE, TableLink, ports_to_try
from casino_desktop.features.together.network.links import Link, Network, Payload
from casino_desktop.features.together.server.game_server import BEAT_SECONDS, GameServer
from casino_desktop.features.together.server.message_handler import MessageHandler
from casino_desktop.features.together.server.saved_tables import SavedTable, SavedTables
from casino_desktop.host.computers import Computers
from casino_desktop.host.host import GameStore
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.revisions import fresh_revision
from casino_desktop.storage.store import Store


class TableServer:
    """Listens on a port, and hands each connection to the game. `open` and `listen` may come in any order."""

    def __init__(self, network: Network, store: Store, clock: Clock, address: str = "") -> None:
        """With no `address`, it listens on all of this computer's."""
        self.port = 0  # until it listens
        self.failure = ""  # the system's words for why it cannot listen
        self.has_moved = False  # to another port than last time's, so that old links lead nowhere
        self.addresses: list[str] = []  # the link's comes first
        self.on_status: Callable[[], object] = lambda: None  # it has a port, or has failed to get one
        self.on_connected: Callable[[], object] = lambda: None
        self.saved_tables = SavedTables(store)
        self._network, self._store, self._clock, self._address = network, store, clock, address or EVERYWHERE
        self._listening, self._resumed = Timer(clock), False

    @property
    def link(self) -> TableLink | None:
        key = self.game_server.saved_table.key
        return TableLink(self.addresses[0], self.port, key) if self.port else None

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
            rematch_rules=rematch_rules,
        )
        self.handler = MessageHandler(self.game_server, coach)
        return self.game_server

    def listen(self, port: int | None = None) -> bool:
        """Asks for a port, by default the last one used. Returns False if it has asked already."""
        self.find_addresses()
        if self._listening.is_running:
            return False
        self.failure, ports = "", ports_to_try(self.saved_tables.last_port, port)
        arguments = {"address": self._address, "ports": ports}
        self._listening.hold(self._network.start("listen", arguments, self._on_status, self._greet))
        return True

    def find_addresses(self) -> None:
        """Looks up this computer's addresses. If they are as before, the one that was chosen stays first."""
        found = addresses.own_addresses() if self._address == EVERYWHERE else [self._address]
        if set(found) != set(self.addresses):
            self.addresses = found

    def stop_listening(self) -> None:
        self._listening.cancel()
        self.port = 0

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
