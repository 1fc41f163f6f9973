"""The interface that a screen plays through: a local `Host`, or a proxy for one on another machine."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from casino_desktop.host.commands import Command, Refusal
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.host.transcript import Transcript


class TableHost(Protocol):
    @property
    def attended(self) -> list[int]:
        """The seats that this screen follows the game from."""

    @property
    def played_here(self) -> list[int]:
        """The seats of the people who play at this screen. A screen that only watches has none."""

    @property
    def game_id(self) -> str: ...

    @property
    def can_look_back(self) -> bool:
        """Whether `transcript` and `save_as` may be used now."""

    def subscribe(self, listener: Callable[[], None]) -> None: ...

    def snapshot(self, seat: int) -> Snapshot: ...

    def submit(self, command: Command) -> Refusal | None: ...

    def set_paused(self, paused: bool) -> None: ...

    def set_tempo(self, tempo: float) -> None: ...

    def delay_computer(self, seconds: float) -> None: ...

    def transcript(self) -> Transcript: ...

    def save_as(self, path: Path) -> None: ...
