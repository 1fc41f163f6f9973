"""The files that the statistics are counted from. `docs/file-format.md` describes them."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from casino_desktop.engine import bits, savefile, tally
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import AIDS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import PERSON, Seat
from casino_desktop.storage.formats import Fields, items, json_format, only_adds, parsed, require, rows, typed

_MAX_BYTES = 2 * savefile.MAX_BYTES
_LARGEST_AMOUNT = 10**9
_SINCE_FORMAT_2 = "marks", "luck", "luck_variance"
_rules = lru_cache(Rules.parse)


class Figures(NamedTuple):
    """What the coach found of one seat's round. Format 1 kept only the first two."""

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
    def of(game: Game, side: int) -> Haul:
        ends = game.finished_rounds
        piles = [tally.final_pile(end.state(), side) for end in ends]
        prizes = bits.ACES, bits.BIG_CASINO, bits.LITTLE_CASINO
        aces, big, little = (sum(bits.count(pile & among) for pile in piles) for among in prizes)
        return Haul(len(ends), aces, big, little, sum(end.sweeps[side] for end in ends))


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
    aids: frozenset[tuple[int, str]]  # a seat, and the help that it used
    costs: Costs = field(default_factory=dict)
    head_start: tuple[int, ...] = ()  # by side, or empty for none
    open_hands: bool = False
    from_position: bool = False  # it began with cards that somebody chose
    hauls: tuple[Haul, ...] = ()  # by side; format 1 kept none
    first_winner: int | None = None  # of an ending that was reached without help, and then taken back

    @staticmethod
    def of(game: Game, finished: datetime) -> Result:
        if game.winner is None:
            raise ValueError("the game is not finished")
        record, rounds = game.record, tuple(game.rounds)
        outcome = game.winner, game.scores, rounds, frozenset(record.aids)
        terms = record.head_start, record.open_hands, record.start is not None
        hauls = tuple(Haul.of(game, side) for side in range(len(game.scores)))
        return Result(record.id, finished, record.rules, record.seats, *outcome, {}, *terms, hauls)


class KeptGame(NamedTuple):
    result: Result
    saved_game: str  # as text, since only a review needs it

    @property
    def id(self) -> str:
        return self.result.id


class KeptCosts(NamedTuple):
    id: str
    costs: Costs


def _game_to_fields(kept: KeptGame) -> Fields:
    result = kept.result
    return {
        "id": result.id,
        "finished": result.finished.isoformat(),
        "rules": result.rules.spelled_out(),
        "seats": [[seat.kind, seat.name, seat.portrait, seat.person] for seat in result.seats],
        "head_start": result.head_start,
        "open_hands": result.open_hands,
        "from_position": result.from_position,
        "winner": result.winner,
        "first_winner": result.first_winner,
        "scores": result.scores,
        "rounds": result.rounds,
        "hauls": result.hauls,
        "aids": [[aid for aid in AIDS if (seat, aid) in result.aids] for seat in range(len(result.seats))],
        "game": kept.saved_game,
    }


def _game_from_fields(stored: Fields) -> KeptGame:
    rules = parsed(_rules, "rules", typed(stored.get("rules"), str, "rules"))
    seats = tuple(parsed(Seat.of, "seats", *seat) for seat in rows(stored.get("seats"), str, "seats", 4))
    sides = parsed(rules.sides, "seats", len(seats))
    finished = parsed(datetime.fromisoformat, "finished", typed(stored.get("finished"), str, "finished"))
    require(finished.tzinfo, "finished")
    winner = typed(stored.get("winner"), int, "winner")
    require(winner in range(sides), "winner")
    scores = items(stored.get("scores"), int, "scores", sides)
    rounds = rows(stored.get("rounds"), int, "rounds", sides)
    require(rounds, "rounds")
    by_seat: tuple[list[Any], ...] = items(stored.get("aids"), list, "aids", len(seats))
    require(all(aid in AIDS for used in by_seat for aid in used), "aids")
    aids = frozenset((seat, aid) for seat, used in enumerate(by_seat) for aid in used)
    head_start = items(stored.get("head_start"), int, "head_start")
    require(len(head_start) in (0, sides), "head_start")
    open_hands, from_position = (typed(stored.get(key), bool, key) for key in ("open_hands", "from_position"))
    hauls = tuple(Haul(*haul) for haul in rows(stored.get("hauls"), int, "hauls", len(Haul._fields)))
    require(len(hauls) in (0, sides), "hauls")
    first = None if stored.get("first_winner") is None else typed(stored["first_winner"], int, "first_winner")
    require(first in (None, *range(sides)), "first_winner")
    game_id, terms = typed(stored.get("id"), str, "id"), (head_start, open_hands, from_position)
    result = Result(game_id, finished, rules, seats, winner, scores, rounds, aids, {}, *terms, hauls, first)
    return KeptGame(result, typed(stored.get("game"), str, "game"))


def _game_1_to_2(stored: Fields) -> Fields:
    """Format 1 knew a seat by its kind and name alone, and its aids marked every person at the table."""
    seats = rows(stored.get("seats"), str, "seats", 2)
    aids: list[Any] = [stored.get("aids") if kind == PERSON else [] for kind, _ in seats]
    from_position = "\nstart:" in typed(stored.get("game"), str, "game")
    added = {"head_start": [], "open_hands": False, "from_position": from_position, "hauls": []}
    return stored | added | {"seats": [[*seat, "", ""] for seat in seats], "aids": aids}


def _costs_to_fields(kept: KeptCosts) -> Fields:
    costs = [
        {"round": index, "seat": seat, **dict(zip(Figures._fields, figures, strict=False))}
        for index, seats in sorted(kept.costs.items())
        for seat, figures in sorted(seats.items())
    ]
    return {"id": kept.id, "costs": costs}


def _costs_from_fields(stored: Fields) -> KeptCosts:
    costs: Costs = {}
    for row in items(stored.get("costs"), dict, "costs"):
        index, seat, moves = (typed(row.get(name), int, name) for name in ("round", "seat", "moves"))
        marks, luck, variance = (
            None if row.get(key) is None else _amount(row, key) for key in _SINCE_FORMAT_2
        )
        require(marks is None or 0 <= marks <= moves, "marks")
        require(variance is None or variance >= 0, "luck_variance")
        costs.setdefault(index, {})[seat] = Figures(_amount(row, "cost"), moves, marks, luck, variance)
    return KeptCosts(typed(stored.get("id"), str, "id"), costs)


def _amount(row: Fields, key: str) -> float:
    amount: Any = row.get(key)
    require(type(amount) in (int, float) and abs(amount) < _LARGEST_AMOUNT, key)
    return float(amount)


def _costs_1_to_2(stored: Fields) -> Fields:
    """Format 1 knew neither accuracy nor luck."""
    unknown = dict.fromkeys(_SINCE_FORMAT_2)
    return stored | {"costs": [row | unknown for row in items(stored.get("costs"), dict, "costs")]}


def _game_format(kept: KeptGame) -> int:
    """Format 3 only adds house rules, so a game without them stays open to older releases."""
    return 3 if kept.result.rules.needs_later_format else 2


GAMES = json_format(_game_from_fields, _game_to_fields, [_game_1_to_2, only_adds], _MAX_BYTES, _game_format)
COSTS = json_format(_costs_from_fields, _costs_to_fields, [_costs_1_to_2], _MAX_BYTES)
