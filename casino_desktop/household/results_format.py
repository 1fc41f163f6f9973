"""A finished game's result and review figures, and their files. `docs/file-format.md` describes those."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from casino_desktop.engine import bits, savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import AIDS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import PERSON, Seat
from casino_desktop.household.person import SeatRow, seat_rows, seats_1_to_2, seats_from
from casino_desktop.storage.formats import (
    Count,
    Fields,
    Timestamp,
    as_is,
    check,
    convert,
    json_format,
    parsed,
)

_MAX_BYTES = 2 * savefile.MAX_BYTES
_STORED_AS_IS = (
    *("id", "finished", "winner", "first_winner", "scores", "rounds"),
    *("head_start", "open_hands", "from_position"),
)
_parse_rules = lru_cache(Rules.parse)


class Figures(NamedTuple):
    """What the coach found of one seat's round. Format 1 stored only the first two."""

    cost: float  # in points
    moves: int  # that had an alternative
    marks: float | None = None  # the sum of theirs, each from 0 to 1
    luck: float | None = None  # in points
    luck_variance: float | None = None


RoundCosts = dict[int, Figures]  # by seat
Costs = dict[int, RoundCosts]  # by round, from 0


class Haul(NamedTuple):
    """What one side took in some rounds."""

    rounds: int = 0
    aces: int = 0
    big_casinos: int = 0
    little_casinos: int = 0
    sweeps: int = 0

    @staticmethod
    def of(game: Game, side: int) -> "Haul":
        ends = game.finished_rounds
        piles = [each[side] for each in game.final_piles]
        prizes = bits.ACES, bits.BIG_CASINO, bits.LITTLE_CASINO
        aces, big, little = (sum(bits.count(pile & among) for pile in piles) for among in prizes)
        return Haul(len(ends), aces, big, little, sum(end.sweeps[side] for end in ends))


@dataclass(frozen=True)
class Result:
    """The facts of a game that the statistics need, so that they replay no moves."""

    id: str
    finished: datetime
    rules: Rules
    seats: tuple[Seat, ...]
    winner: int | None  # None in a game that is not over
    scores: tuple[int, ...]  # by side
    rounds: tuple[tuple[int, ...], ...]  # each round's points by side
    aids: frozenset[tuple[int, str]]  # a seat, and the help that it used
    costs: Costs = field(default_factory=dict)
    head_start: tuple[int, ...] = ()  # by side, or empty for none
    open_hands: bool = False
    from_position: bool = False  # it began with cards that somebody chose
    hauls: tuple[Haul, ...] = ()  # by side; format 1 stored none
    first_winner: int | None = None  # before format 4: of an unaided ending that a later one replaced

    @staticmethod
    def of(game: Game, finished: datetime) -> "Result":
        """How a game ended, or how it stands."""
        record, rounds = game.record, tuple(game.rounds)
        outcome = game.winner, game.scores, rounds, frozenset(record.aids)
        terms = record.head_start, record.open_hands, record.start is not None
        hauls = tuple(Haul.of(game, side) for side in range(len(game.scores)))
        return Result(record.id, finished, record.rules, record.seats, *outcome, {}, *terms, hauls)


class FinishedGame(NamedTuple):
    result: Result
    saved_game: str  # as text, since only a review needs it
    place: int  # orders the games, even if the clock was wrong
    counts: bool = True  # no other branch of the game ended before it
    by_name: bool = False  # it is from before format 4, where a seat could go by name alone

    @property
    def id(self) -> str:
        return self.result.id


class GameCosts(NamedTuple):
    id: str
    costs: Costs


class _GameFile(Struct, kw_only=True, omit_defaults=True):
    id: str
    finished: Timestamp
    rules: str
    seats: tuple[SeatRow, ...]
    head_start: tuple[Count, ...]
    open_hands: bool
    from_position: bool
    winner: Count
    first_winner: Count | None = None
    scores: tuple[Count, ...]
    rounds: Annotated[tuple[tuple[Count, ...], ...], Meta(min_length=1)]
    hauls: tuple[Annotated[tuple[Count, ...], Meta(min_length=5, max_length=5)], ...]
    aids: list[list[str]]  # by seat
    game: str
    place: int
    counts: bool
    by_name: bool = False


def _dump_game(finished: FinishedGame) -> _GameFile:
    result = finished.result
    return _GameFile(
        rules=result.rules.spelled_out(),
        seats=seat_rows(result.seats),
        hauls=result.hauls,
        aids=[[aid for aid in AIDS if (seat, aid) in result.aids] for seat in range(len(result.seats))],
        game=finished.saved_game,
        place=finished.place,
        counts=finished.counts,
        **{name: getattr(result, name) for name in _STORED_AS_IS},
    )


def _load_game(stored: _GameFile) -> FinishedGame:
    rules, seats = parsed(_parse_rules, "rules", stored.rules), seats_from(stored.seats)
    sides = parsed(rules.sides, "seats", len(seats))
    aids = frozenset((seat, aid) for seat, used in enumerate(stored.aids) for aid in used)
    check(stored.winner < sides, "winner")
    check((stored.first_winner or 0) < sides, "first_winner")
    check(len(stored.scores) == sides, "scores")
    check(all(len(points) == sides for points in stored.rounds), "rounds")
    check(len(stored.head_start) in (0, sides), "head_start")
    check(len(stored.hauls) in (0, sides), "hauls")
    check(len(stored.aids) == len(seats) and all(aid in AIDS for _, aid in aids), "aids")
    hauls = tuple(Haul(*haul) for haul in stored.hauls)
    plain = {name: getattr(stored, name) for name in _STORED_AS_IS}
    result = Result(rules=rules, seats=seats, aids=aids, hauls=hauls, **plain)
    return FinishedGame(result, stored.game, stored.place, stored.counts, stored.by_name)


def _game_1_to_2(stored: Fields) -> Fields:
    """Pads each seat, and gives the one list of aids to every person at the table."""
    seats = seats_1_to_2(stored.get("seats"))
    aids = [stored.get("aids") if kind == PERSON else () for kind, *_ in seats]
    from_position = "\nstart:" in convert(stored.get("game"), str, "game")
    added = {"head_start": [], "open_hands": False, "from_position": from_position, "hauls": []}
    return stored | added | {"seats": seats, "aids": aids}


def _game_3_to_4(stored: Fields) -> Fields:
    """Orders the game by its date."""
    place = round(convert(stored.get("finished"), Timestamp, "finished").timestamp() * 1000)
    return stored | {"place": place, "counts": True, "by_name": True}


def encode_result(result: Result) -> bytes:
    """A result as the index holds it."""
    return msgspec.json.encode(vars(result) | {"rules": None, "spelled_out": result.rules.spelled_out()})


def decode_result(data: bytes) -> Result:
    fields = msgspec.json.decode(data)
    rules = _parse_rules(fields.pop("spelled_out"))
    return replace(msgspec.convert(fields | {"rules": {}}, Result, str_keys=True), rules=rules)


class _CostRow(Struct):
    round: Count
    seat: Count
    cost: Annotated[float, Meta(gt=-1e9, lt=1e9)]
    moves: Count
    marks: Annotated[float, Meta(ge=0)] | None = None
    luck: Annotated[float, Meta(gt=-1e9, lt=1e9)] | None = None
    luck_variance: Annotated[float, Meta(ge=0, lt=1e9)] | None = None


class _CostsFile(Struct):
    id: str
    costs: list[_CostRow]


def _dump_costs(game: GameCosts) -> _CostsFile:
    rows = [
        _CostRow(index, seat, *figures)
        for index, seats in sorted(game.costs.items())
        for seat, figures in sorted(seats.items())
    ]
    return _CostsFile(game.id, rows)


def _load_costs(stored: _CostsFile) -> GameCosts:
    costs: Costs = {}
    for row in stored.costs:
        check((row.marks or 0) <= row.moves, "marks")
        figures = Figures(row.cost, row.moves, row.marks, row.luck, row.luck_variance)
        costs.setdefault(row.round, {})[row.seat] = figures
    return GameCosts(stored.id, costs)


# Formats 3 and 5 of a game only added house rules, and format 2 of its costs only fields that may be null.
GAMES = json_format(_GameFile, _load_game, _dump_game, [_game_1_to_2, as_is, _game_3_to_4, as_is], _MAX_BYTES)
COSTS = json_format(_CostsFile, _load_costs, _dump_costs, [as_is], _MAX_BYTES)
