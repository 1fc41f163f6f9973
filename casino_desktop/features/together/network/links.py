"""The game's interface to the network: services to start, and links that carry whole messages."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from casino_desktop.features.together.protocol.messages import Message

Payload = dict[str, Any]  # an order to the services, or an event or a status from them


@dataclass(eq=False)
class Link:
    """One connection, which carries whole messages."""

    peer: str  # an address, or a pairing if `is_paired`
    is_paired: bool
    send: Callable[[Message], None]
    close: Callable[[], None]
    on_message: Callable[[Message], None] = lambda _: None
    on_closed: Callable[[], None] = lambda: None
    is_plain: bool = False  # anyone on the way can read it, and so has the key
    is_public: bool = False  # it has come through a proxy, and so perhaps from anywhere
    binding: str = ""  # what a guest's proofs are tied to, so that they are of no use on another link


@dataclass(eq=False)
class RunningService:
    """A service that has been started."""

    start: Payload
    on_status: Callable[[Payload], None]
    on_link: Callable[[Link], None]
    secrets: Callable[[], list[str]]
    cancel: Callable[[], None]
    has_ended: bool = False

    def keep(self, arguments: Payload) -> None:
        """Notes the arguments to start it with, should its process have to be replaced."""
        self.start = self.start | {"arguments": self.start["arguments"] | arguments}


class Network:
    """Sends orders to a `Switchboard`, wherever that runs, and is handed its events."""

    def __init__(self, order: Callable[[Payload], None]) -> None:
        self._order = order
        self._numbers = count(1)
        self._services: dict[int, RunningService] = {}
        self._links: dict[int, Link] = {}

    @property
    def is_idle(self) -> bool:
        return not self._services

    def start(
        self,
        service: str,
        arguments: Payload,
        on_status: Callable[[Payload], None],
        on_link: Callable[[Link], None] = lambda link: link.close(),
        secrets: Callable[[], list[str]] = list,
    ) -> RunningService:
        """Starts a service by its name in `services.py`. Each status that it reports has a `status` word.

        `listen` calls `secrets` for the key and the tokens that a guest may shake hands under.
        """
        number = next(self._numbers)
        start = {"order": "start", "number": number, "service": service, "arguments": arguments}
        started = self._services[number] = RunningService(
            start, on_status, on_link, secrets, lambda: self._stop(number)
        )
        self._order(start)
        return started

    def change(self, service: RunningService, **arguments: object) -> None:
        """Changes arguments of a running service, which finds them in its context."""
        service.keep(arguments)
        self._order({"order": "change", "number": service.start["number"], "arguments": arguments})

    def deliver(self, event: Payload) -> None:
        service, link = self._services.get(event.get("number", 0)), self._links.get(event.get("link", 0))
        match event["event"]:
            case "status" if service:
                service.on_status(event["content"])
            case "arguments" if service:
                service.keep(event["content"])
            case "secrets-wanted" if service:
                self._order({"order": "secrets", "number": event["number"], "content": service.secrets()})
            case "ended" if service:
                service.has_ended = True
            case "opened" if service:
                service.on_link(self._link(event["link"], event["peer"], event["facts"]))
            case "message" if link:
                link.on_message(event["content"])
            case "closed" if link:
                del self._links[event["link"]]
                link.on_closed()

    def restart(self) -> None:
        """Closes all links and starts the services again, after their process has died."""
        while self._links:
            self._links.popitem()[1].on_closed()
        for service in list(self._services.values()):
            if not service.has_ended:
                self._order(service.start)

    def _link(self, number: int, peer: str, facts: Payload) -> Link:
        def order(word: str, **more: Message) -> None:
            if self._links.get(number) is link:  # a new process gives the number to somebody else
                self._order({"order": word, "link": number, **more})

        link = Link(peer, False, lambda sent: order("send", content=sent), lambda: order("close"))
        link = self._links[number] = replace(link, **facts)
        return link

    def _stop(self, number: int) -> None:
        if self._services.pop(number, None):
            self._order({"order": "stop", "number": number})
