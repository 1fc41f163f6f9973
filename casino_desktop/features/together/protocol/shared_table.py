"""What a window needs of a game with other screens, whether it hosts that game or has joined it."""

from collections.abc import Callable
from typing import Protocol

from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.host.table_host import TableHost


class SharedTable(TableHost, Protocol):
    """A `TableHost` with guests. Its listeners are also called when the lobby state changes."""

    on_said: Callable[[int, str], None]  # a seat, and one of `words.PHRASES`
    on_refused: Callable[[str], None]  # a reason, for `words.denial_text`

    @property
    def lobby_state(self) -> LobbyState: ...

    def answer_undo(self, yes: bool) -> None: ...

    def say(self, phrase: str) -> None: ...
