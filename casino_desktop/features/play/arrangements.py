"""How the player has laid out the cards of the latest games. It is no part of a game."""

from typing import Any, NamedTuple

from casino_desktop.engine.cards import Card, Cards, parse_cards
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Fields, items, json_format, parsed, require, typed
from casino_desktop.storage.store import File, FileKind, Store

_MOST_GAMES = 20


class Arrangement(NamedTuple):
    grid: int  # how far the table has grown
    cells: dict[Cards, tuple[int, int]]  # each loose card's and each build's column and row
    hands: dict[int, list[Card]]  # by seat, from left to right


def _from_fields(stored: Fields) -> dict[str, Arrangement]:
    return {game: _arrangement(fields) for game, fields in typed(stored.get("games"), dict, "games").items()}


def _arrangement(fields: Any) -> Arrangement:
    cells = {}
    for cards, cell in typed(typed(fields, dict, "games").get("table"), dict, "table").items():
        require(type(cell) is list and list(map(type, cell)) == [int, int], "table")
        cells[parsed(Cards.parse, "table", cards)] = cell[0], cell[1]
    hands = [list(parsed(parse_cards, "hands", hand)) for hand in items(fields.get("hands"), str, "hands")]
    grid = typed(fields.get("grid"), int, "grid")
    return Arrangement(grid, cells, {seat: hand for seat, hand in enumerate(hands) if hand})


def _to_fields(games: dict[str, Arrangement]) -> Fields:
    return {
        "games": {
            game: {
                "grid": grid,
                "table": {str(cards): cell for cards, cell in cells.items()},
                "hands": [
                    " ".join(map(str, hands.get(seat, ()))) for seat in range(max(hands, default=-1) + 1)
                ],
            }
            for game, (grid, cells, hands) in games.items()
        }
    }


FORMAT = json_format(_from_fields, _to_fields)


class Arrangements:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(data_folder() / "arrangements.json", FORMAT, FileKind.BOOKKEEPING)

    def of(self, game_id: str) -> Arrangement | None:
        return (self._store.load(self._file) or {}).get(game_id)

    def save(self, game_id: str, arrangement: Arrangement) -> None:
        def with_it(stored: dict[str, Arrangement] | None) -> dict[str, Arrangement]:
            others = [(game, kept) for game, kept in (stored or {}).items() if game != game_id]
            return dict([*others, (game_id, arrangement)][-_MOST_GAMES:])

        self._store.change_soon(self._file, with_it)
