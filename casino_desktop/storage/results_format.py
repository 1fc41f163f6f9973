"""The text of the files that the statistics are counted from. `docs/statistics.md` describes it."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeVar

from casino_desktop.engine import Game, savefile
from casino_desktop.engine.files import Fault
from casino_desktop.engine.record import AIDS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.storage.formats import NewerFormat, stored_fields

FORMAT = 1
MAX_BYTES = 2 * savefile.MAX_BYTES
_LARGEST_NUMBER = 10**9
_YEARS = range(1971, 3000)  # what every system can turn into local time

RoundCosts = dict[int, tuple[float, int]]  # by seat: the cost in points, and the moves judged
Costs = dict[int, RoundCosts]  # by round, from 0
_Value = TypeVar("_Value")


class NewerFile(Exception):
    """No `ValueError`, so that it is never taken for a damaged file and set aside."""

    def __str__(self) -> str:
        return Fault.NEWER.value


@dataclass(frozen=True)
class Result:
    """What is counted of a finished game, so that counting replays no moves."""

    id: str
    finished: datetime
    rules: Rules
    seats: tuple[Seat, ...]
    winner: int
    scores: tuple[int, ...]  # by side
    rounds: tuple[tuple[int, ...], ...]  # each round's points by side
    aids: frozenset[str]
    costs: Costs = field(default_factory=dict)

    @staticmethod
    def of(game: Game, finished: datetime) -> Result:
        if game.winner is None:
            raise ValueError("the game is not finished")
        record, rounds = game.record, tuple(game.rounds)
        aids = frozenset(aid for _, aid in record.aids)
        return Result(record.id, finished, record.rules, record.seats, game.winner, game.scores, rounds, aids)


def write_game(result: Result, saved_game: str) -> str:
    return _text(
        id=result.id,
        finished=result.finished.isoformat(),
        rules=result.rules.spelled_out(),
        seats=[[seat.kind, seat.name] for seat in result.seats],
        winner=result.winner,
        scores=result.scores,
        rounds=result.rounds,
        aids=sorted(result.aids),
        game=saved_game,
    )


def parse_game(data: bytes, game_id: str) -> tuple[Result, str]:
    """A result and its saved game. Raises `NewerFile`, or a `ValueError` that names the damage."""
    stored = _fields(data, game_id)
    rules = _rules(_typed(stored.get("rules"), str, "rules"))
    seats = tuple(
        Seat.of(*_items(seat, str, "seats", 2)) for seat in _items(stored.get("seats"), list, "seats")
    )
    sides = rules.sides(len(seats))
    finished = datetime.fromisoformat(_typed(stored.get("finished"), str, "finished"))
    _require(finished.tzinfo is not None and finished.year in _YEARS, "finished")
    winner = _typed(stored.get("winner"), int, "winner")
    _require(winner in range(sides), "winner")
    scores = _items(stored.get("scores"), int, "scores", sides)
    rounds = tuple(_items(row, int, "rounds", sides) for row in _items(stored.get("rounds"), list, "rounds"))
    _require(bool(rounds), "rounds")
    aids = frozenset(_items(stored.get("aids"), str, "aids"))
    _require(aids.issubset(AIDS), "aids")
    result = Result(game_id, finished, rules, seats, winner, scores, rounds, aids)
    return result, _typed(stored.get("game"), str, "game")


def write_costs(game_id: str, costs: Costs) -> str:
    rows = [
        {"round": index, "seat": seat, "cost": cost, "moves": moves}
        for index, seats in sorted(costs.items())
        for seat, (cost, moves) in sorted(seats.items())
    ]
    return _text(id=game_id, costs=rows)


def parse_costs(data: bytes, game_id: str) -> Costs:
    """Raises as `parse_game` does."""
    costs: Costs = {}
    for row in _items(_fields(data, game_id).get("costs"), dict, "costs"):
        index, seat, moves = (_typed(row.get(name), int, name) for name in ("round", "seat", "moves"))
        cost: Any = row.get("cost")
        _require(type(cost) in (int, float) and abs(cost) < _LARGEST_NUMBER, "cost")
        costs.setdefault(index, {})[seat] = (cost, moves)
    return costs


def _text(**fields: Any) -> str:
    lines = [
        f' "{name}": {json.dumps(value, ensure_ascii=False, allow_nan=False)}'
        for name, value in {"format": FORMAT, **fields}.items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _fields(data: bytes, game_id: str) -> dict[str, Any]:
    try:
        stored = stored_fields(data, FORMAT, MAX_BYTES)
    except NewerFormat:
        raise NewerFile from None
    _require(stored.get("id") == game_id, "id")
    return stored


def _require(holds: bool, name: str) -> None:
    if not holds:
        raise _refusal(name)


def _refusal(name: str) -> ValueError:
    return ValueError(f"the value of {name} is not allowed")


def _typed(value: Any, kind: type[_Value], name: str) -> _Value:
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < _LARGEST_NUMBER):
        raise _refusal(name)
    return value


def _items(value: Any, kind: type[_Value], name: str, length: int | None = None) -> tuple[_Value, ...]:
    _require(type(value) is list and length in (None, len(value)), name)
    return tuple([_typed(item, kind, name) for item in value])


@lru_cache
def _rules(text: str) -> Rules:
    return Rules.parse(text)
