"""Reads a host's messages back into a snapshot. A guest checks all that it is sent."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import lru_cache

from casino_desktop.engine import notation
from casino_desktop.engine.cards import DECK, NO_CARDS, Cards
from casino_desktop.engine.grouping import is_clearing
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.record import AIDS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.series import Series
from casino_desktop.engine.state import State
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import OpenFacts, Step, View
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import BadMessage, Message, field, listed, within
from casino_desktop.host.snapshot import Arrival, FinishedRound, Phase, Presence, Snapshot

_MOST_SEATS = 4
_MOST_GAMES = 10_000
_MOST_REVISIONS = 2**53


def read_round(message: Message) -> FinishedRound:
    """Raises `ValueError`, as the other readers do."""
    end = Position.parse(field(message, "end", str))
    deals = tuple(
        tuple(map(Cards.parse, hands.split("/"))) for hands in listed(message, "deals", str, len(DECK))
    )
    _require(end.is_over and all(len(hands) == len(end.hands) for hands in deals), "a round must be whole")
    return FinishedRound(replace(end, steps=_steps_in(message, end.rules, len(end.hands))), deals)


def read_seats(state: Message) -> tuple[Seat, ...]:
    seats = tuple(
        Seat.of(field(seat, "kind", str), field(seat, "name", str), field(seat, "portrait", str))
        for seat in listed(state, "seats", dict, _MOST_SEATS)
    )
    Rules.parse(field(state, "rules", str)).sides(len(seats))
    _require(seats[within(field(state, "seat", int), len(seats), "seat")].is_person, "a guest is a person")
    return seats


def read_lobby_state(state: Message) -> LobbyState:
    presence = tuple(
        Presence(field(seat, "presence", str)) for seat in listed(state, "seats", dict, _MOST_SEATS)
    )

    def seats(name: str) -> frozenset[int]:
        return frozenset(within(seat, len(presence), name) for seat in listed(state, name, int, _MOST_SEATS))

    asker = _number_or_none(state, "undo_asker", len(presence))
    started = field(state, "phase", str) != "lobby"
    return LobbyState(
        started, presence, seats("ready"), field(state, "hints", bool), asker, seats("undo_awaits")
    )


def read_snapshot(state: Message, rounds: Sequence[FinishedRound]) -> Snapshot:
    app, seats = field(state, "app", dict), read_seats(state)
    view, open_hands = _view(app, field(state, "seat", int), len(seats))
    sides, phase = len(view.piles), Phase.__members__.get(field(state, "phase", str).upper())
    rounds = rounds[: within(field(app, "rounds", int), len(rounds) + 1, "rounds")]
    winner, head_start = _number_or_none(state, "winner", sides), listed(app, "head_start", int, sides)
    if phase is None:
        raise BadMessage("phase is not known")
    _require(
        all(len(each.end.hands) == len(seats) and each.end.rules == view.rules for each in rounds),
        "the rounds must be of this game",
    )
    _require(
        (phase is Phase.PLAY) != view.is_over and (phase is Phase.OVER) == (winner is not None),
        "phase must fit the cards",
    )
    _require(
        phase is Phase.PLAY or (rounds and rounds[-1].end.view(view.seat) == view), "a score needs its round"
    )
    _require(
        len(head_start) in (0, sides) and all(0 <= points < view.rules.target for points in head_start),
        "head_start must fit the game",
    )
    winners = tuple(
        within(side, sides, "games_won_by") for side in listed(app, "games_won_by", int, _MOST_GAMES)
    )
    return Snapshot(
        revision=within(field(state, "revision", int), _MOST_REVISIONS, "revision"),
        arrival=Arrival.__members__.get(field(app, "arrival", str).upper(), Arrival.JUMP),
        phase=phase,
        view=view,
        open_hands=open_hands,
        seats=seats,
        dealer=within(field(app, "dealer", int), len(seats), "dealer"),
        plays_open=field(app, "plays_open", bool),
        head_start=tuple(head_start),
        rounds=tuple(rounds),
        one_round=False,
        winner=winner,
        series=Series(field(app, "best_of", int), winners),
        aids=frozenset(listed(app, "aids", str, len(AIDS))) & frozenset(AIDS),
        can_undo=field(state, "can_undo", bool),
        can_redo=False,
    )


def follows(before: Snapshot, after: Snapshot) -> bool:
    """Whether one move leads from the one to the other, so that a table can show it being made."""
    old, new = before.view, after.view
    if (
        not new.steps
        or new.steps[:-1] != old.steps
        or (old.seat, old.rules, len(before.seats)) != (new.seat, new.rules, len(after.seats))
    ):
        return False
    step = new.steps[-1]
    source = before.open_hands[step.seat] or old.unseen
    return step.seat == old.turn and step.table == old.table and step.move.card in source and not old.is_over


def _view(app: Message, seat: int, seats: int) -> tuple[View, tuple[Cards, ...]]:
    read = notation.read_fields(field(app, "position", str))
    shown = Position(**read)
    sizes = tuple(within(size, len(DECK) + 1, "hand_sizes") for size in listed(app, "hand_sizes", int, seats))
    _require(len(sizes) == len(shown.hands) == seats, "every seat needs a hand")
    stock_size, unseen = (
        within(field(app, "stock_size", int), len(DECK) + 1, "stock_size"),
        Cards.parse(field(app, "unseen", str)),
    )
    hand, others = shown.hands[seat], NO_CARDS
    for cards in (*shown.piles, shown.table.cards, hand):
        others |= cards
    _require(
        not unseen & others and len(unseen) == sum(sizes) - len(hand) + stock_size, "the cards must add up"
    )
    _require(
        len(hand) == sizes[seat]
        and all(
            len(cards) in (0, size) and cards <= unseen | hand
            for cards, size in zip(shown.hands, sizes, strict=True)
        ),
        "a hand must have its size",
    )
    _require(sizes[shown.turn] or not (hand or unseen), "the seat to move needs a card")
    _check_builds(shown.table, shown.rules, seats)
    facts = {fact.name: getattr(shown, fact.name) for fact in fields(OpenFacts)}
    steps = _steps_in(app, shown.rules, seats)
    return View(
        **facts, seat=seat, hand=hand, hand_sizes=sizes, stock_size=stock_size, unseen=unseen, steps=steps
    ), shown.hands


def _steps_in(message: Message, rules: Rules, seats: int) -> tuple[Step, ...]:
    steps = listed(message, "steps", list, len(DECK))
    _require(
        all(list(map(type, step)) == [int, str, str, int, bool] for step in steps), "a step has five parts"
    )
    return tuple(_step(rules, seats, *step) for step in steps)


@lru_cache(maxsize=2 * len(DECK))
def _step(
    rules: Rules, seats: int, seat: int, played: str, before: str, stock_size: int, swept: bool
) -> Step:
    _require(len(before) <= notation.MAX_LENGTH, "a table is too long")
    move, table = Move.parse(played), notation.read_table(before, seats)
    _require(
        len(table) == len(table.loose) + sum(len(build.cards) for build in table.builds),
        "a card is named twice",
    )
    _check_builds(table, rules, seats)
    _require(
        move.used <= table.cards and move.card not in table.cards and move.value <= rules.core.highest,
        "a move must fit its table",
    )
    return Step(
        within(seat, seats, "a step's seat"),
        move,
        table,
        within(stock_size, len(DECK) + 1, "a step's stock"),
        swept,
        is_clearing(rules.core, table, move),
    )


def _check_builds(table: Table, rules: Rules, seats: int) -> None:
    for build in table.builds:
        notation.check_build(State(rules.core, seats, b""), build)


def _number_or_none(message: Message, name: str, count: int) -> int | None:
    return None if message.get(name) is None else within(field(message, name, int), count, name)


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise BadMessage(rule)
