"""How the player has laid out the cards of the latest games. It is no part of a game."""

from typing import NamedTuple

from msgspec import Struct

from casino_desktop.engine.cards import Card, Cards, parse_cards
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Count, json_format, parsed
from casino_desktop.storage.store import File, FileKind, Store

_MOST_GAMES = 20


class Arrangement(NamedTuple):
    grid: int  # how far the table has grown
    cells: dict[Cards, tuple[int, int]]  # each loose card's and each build's column and row
    hands: dict[int, list[Card]]  # by seat, from left to right


class _StoredArrangement(Struct):
    grid: Count
    table: dict[str, tuple[int, int]]
    hands: list[str]


class _ArrangementsFile(Struct):
    games: dict[str, _StoredArrangement]


def _load(stored: _StoredArrangement) -> Arrangement:
    cells = {parsed(Cards.parse, "table", cards): cell for cards, cell in stored.table.items()}
    hands = [list(parsed(parse_cards, "hands", hand)) for hand in stored.hands]
    return Arrangement(stored.grid, cells, {seat: hand for seat, hand in enumerate(hands) if hand})


def _dump(arrangement: Arrangement) -> _StoredArrangement:
    grid, cells, hands = arrangement
    texts = [" ".join(map(str, hands.get(seat, ()))) for seat in range(max(hands, default=-1) + 1)]
    return _StoredArrangement(grid, {str(cards): cell for cards, cell in cells.items()}, texts)


FORMAT = json_format(
    _ArrangementsFile,
    lambda stored: {game: _load(each) for game, each in stored.games.items()},
    lambda games: _ArrangementsFile({game: _dump(each) for game, each in games.items()}),
)


class Arrangements:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(data_folder() / "arrangements.json", FORMAT, FileKind.BOOKKEEPING)

    def of(self, game_id: str) -> Arrangement | None:
        return (self._store.load(self._file) or {}).get(game_id)

    def save(self, game_id: str, arrangement: Arrangement) -> None:
        def with_it(stored: dict[str, Arrangement] | None) -> dict[str, Arrangement]:
            others = [(game, each) for game, each in (stored or {}).items() if game != game_id]
            return dict([*others, (game_id, arrangement)][-_MOST_GAMES:])

        self._store.change_soon(self._file, with_it)
