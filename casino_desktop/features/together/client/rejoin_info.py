"""The table that this copy last joined, so that it can take its seat again."""

from dataclasses import dataclass, field

from casino_desktop.features.together.server.saved_tables import new_secret
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import as_is, json_format
from casino_desktop.storage.store import File, FileKind, Store


@dataclass
class RejoinInfo:
    """How to take a seat again: by an address on the local network, or else by the id of a pairing."""

    address: str = ""
    pairing: str = ""
    key: str = ""
    token: str = ""
    id: str = field(default_factory=new_secret)
    person: str = ""  # of this house, whose seat it is
    name: str = ""  # of the seat, by which the host can be asked for it back


FORMAT = json_format(RejoinInfo, as_is, as_is)


class RejoinFile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(together_folder() / "ticket.json", FORMAT, FileKind.BOOKKEEPING)

    @property
    def last(self) -> RejoinInfo | None:
        rejoin_info = self._store.load(self._file)
        return rejoin_info if rejoin_info and (rejoin_info.address or rejoin_info.pairing) else None

    def save(self, rejoin_info: RejoinInfo | None) -> None:
        make_together_folder()
        self._store.change(self._file, lambda _: rejoin_info or RejoinInfo())
