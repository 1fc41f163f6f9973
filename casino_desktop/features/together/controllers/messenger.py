"""Answers the guests' link for a while after Continue here, only to tell them of it."""

import os
from contextlib import suppress

from casino_desktop.clock import Cancellable, Timer
from casino_desktop.features.together.controllers.far_away import Meetings
from casino_desktop.features.together.controllers.hosting import public_url_of
from casino_desktop.features.together.network.addresses import EVERYWHERE
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.protocol.messages import BadMessage, JoinMessage, Message, parse
from casino_desktop.features.together.server.admission import JOIN_SECONDS
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.features.together.server.past_games import PastGames
from casino_desktop.household.services import Services


class Messenger:
    """Waits for a game's absent guests, on `port` and at the relay, until all are told or it is closed."""

    def __init__(self, services: Services, game_id: str, port: int) -> None:
        self._clock, self._game_id = services.clock, game_id
        self._past_games = PastGames(services.store, services.library)
        self._process, self._listening = NetworkProcess(services.clock), Timer(services.clock)
        network, guests = self._process.network, self._past_games.untold(game_id)
        self._meetings = Meetings(network, services.store, hosting=True, on_link=self._greet)
        self._meetings.follow(each.pairing for each in guests if each.pairing)
        if port and not all(each.pairing for each in guests):
            arguments = {"address": os.environ.get("CASINO_DESKTOP_LISTEN") or EVERYWHERE, "ports": [port]}
            arguments["public_url"] = public_url_of(services.preferences.now)
            tokens = self._past_games.untold_tokens
            self._listening.hold(network.start("listen", arguments, lambda status: None, self._greet, tokens))

    def close(self) -> None:
        self._meetings.follow([])
        self._listening.cancel()
        self._process.close()

    def _greet(self, link: Link) -> None:
        connection = GuestConnection(link)
        deadline = self._clock.call_later(JOIN_SECONDS, link.close)
        link.on_message = lambda message: self._on_message(connection, message)
        link.on_closed = lambda: self._on_closed(deadline)

    def _on_closed(self, deadline: Cancellable) -> None:
        deadline.cancel()
        if not self._past_games.untold(self._game_id):
            self.close()

    def _on_message(self, connection: GuestConnection, message: Message) -> None:
        if connection.is_gone:
            return
        with suppress(BadMessage):
            join = parse(message, JoinMessage)
            connection.introduce(join)
            if self._past_games.answer(connection, join):
                return
        connection.dismiss()
