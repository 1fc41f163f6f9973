"""Writes a seat's snapshot as messages, and reads it back at a guest's copy of the app.

The messages hold nothing that the snapshot does not. The readers trust no host: they raise `ValueError`
for a state whose cards, seats or rounds do not add up.
"""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import lru_cache
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from casino_desktop.engine import notation
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.grouping import is_clearing
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.record import AIDS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import totals
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.series import Series
from casino_desktop.engine.state import State
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import OpenFacts, Step, View
from casino_desktop.features.together.protocol.messages import BadMessage, GameId, within
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.host.snapshot import Arrival, FinishedRound, Phase, Presence, Snapshot

_PerSeat, _PerCard = Meta(max_length=4), Meta(max_length=len(DECK))
_CardCount = Annotated[int, Meta(ge=0, le=len(DECK))]
# The seat, its move, the table and the stock's size before the move, and whether it swept.
_Step = tuple[int, str, Annotated[str, Meta(max_length=notation.MAX_LENGTH)], _CardCount, bool]


class SeatFields(Struct):
    name: str
    kind: str
    portrait: str
    presence: Presence


class AppFields(Struct):
    """The part of a state that only another copy of the app is sent."""

    arrival: str
    position: str
    hand_sizes: Annotated[list[_CardCount], _PerSeat]
    stock_size: _CardCount
    unseen: str
    steps: Annotated[list[_Step], _PerCard]
    dealer: int
    plays_open: bool
    head_start: Annotated[list[int], _PerSeat]
    rounds: int
    best_of: int
    games_won_by: Annotated[list[int], Meta(max_length=10_000)]
    aids: Annotated[list[str], Meta(max_length=len(AIDS))]
    game: GameId | None = None  # a host from before format 4 sends none


class StateMessage(Struct, tag="state", kw_only=True):
    revision: Annotated[int, Meta(ge=0, lt=2**53)]
    phase: str
    rules: str
    seat: int
    turn: int
    hand: list[str]
    table: str
    scores: list[int]
    winner: int | None = None
    seats: Annotated[list[SeatFields], _PerSeat]
    ready: Annotated[list[int], _PerSeat]
    hints: bool
    can_undo: bool
    undo_asker: int | None = None
    undo_awaits: Annotated[list[int], _PerSeat]
    app: AppFields | UnsetType = UNSET


class RoundMessage(Struct, tag="round"):
    """A finished round. It is sent once, ahead of the first state that counts it."""

    index: int
    end: str
    steps: Annotated[list[_Step], _PerCard]
    deals: Annotated[list[str], _PerCard]


def state_message(snapshot: Snapshot, lobby_state: LobbyState) -> StateMessage:
    """Makes the state that every guest gets. In the lobby no card shows."""
    view, started = snapshot.view, lobby_state.started
    return StateMessage(
        revision=snapshot.revision,
        phase=snapshot.phase.name.lower() if started else "lobby",
        rules=str(view.rules),
        seat=view.seat,
        turn=view.turn,
        hand=list(map(str, view.hand)) if started else [],
        table=str(view.table) if started else "",
        scores=list(view.score if snapshot.phase is Phase.PLAY else totals(snapshot.rounds[-1].end)),
        winner=snapshot.winner,
        seats=[
            SeatFields(seat.name, seat.kind, seat.portrait, presence)
            for seat, presence in zip(snapshot.seats, lobby_state.presence, strict=True)
        ],
        ready=sorted(lobby_state.ready),
        hints=lobby_state.hints,
        can_undo=snapshot.can_undo,
        undo_asker=lobby_state.undo_asker,
        undo_awaits=sorted(lobby_state.undo_awaits),
    )


def app_fields(snapshot: Snapshot, game_id: str) -> AppFields:
    view = snapshot.view
    return AppFields(
        arrival=snapshot.arrival.name.lower(),
        position=notation.write(view, snapshot.open_hands, ()),
        hand_sizes=list(view.hand_sizes),
        stock_size=view.stock_size,
        unseen=str(view.unseen),
        steps=_write_steps(view.steps),
        dealer=snapshot.dealer,
        plays_open=snapshot.plays_open,
        head_start=list(snapshot.head_start),
        rounds=len(snapshot.rounds),
        best_of=snapshot.series.best_of,
        games_won_by=list(snapshot.series.winners),
        aids=sorted(snapshot.aids),
        game=game_id,
    )


def round_message(index: int, finished: FinishedRound) -> RoundMessage:
    deals = ["/".join(map(str, hands)) for hands in finished.deals]
    return RoundMessage(index, str(finished.end), _write_steps(finished.end.steps), deals)


def _write_steps(steps: Sequence[Step]) -> list[_Step]:
    return [(step.seat, str(step.move), str(step.table), step.stock_size, step.swept) for step in steps]


def read_round(message: RoundMessage) -> FinishedRound:
    end = Position.parse(message.end)
    deals = tuple(tuple(map(Cards.parse, hands.split("/"))) for hands in message.deals)
    _require(end.is_over and all(len(hands) == len(end.hands) for hands in deals), "a round must be whole")
    steps = tuple(_read_step(end.rules, len(end.hands), step) for step in message.steps)
    return FinishedRound(replace(end, steps=steps), deals)


def read_seats(state: StateMessage, person: str) -> tuple[Seat, ...]:
    """Reads who sits where, and marks the guest's own seat as that of `person`."""
    seats = [Seat.of(seat.kind, seat.name, seat.portrait) for seat in state.seats]
    Rules.parse(state.rules).sides(len(seats))
    _require(seats[within(state.seat, len(seats), "seat")].is_person, "a guest is a person")
    seats[state.seat] = replace(seats[state.seat], person=person)
    return tuple(seats)


def read_lobby_state(state: StateMessage) -> LobbyState:
    ready, asker, awaited = frozenset(state.ready), state.undo_asker, frozenset(state.undo_awaits)
    _require(ready | awaited | {asker or 0} <= set(range(len(state.seats))), "only a seat can vote")
    presence = tuple(seat.presence for seat in state.seats)
    return LobbyState(state.phase != "lobby", presence, ready, state.hints, asker, awaited)


def read_snapshot(state: StateMessage, seats: tuple[Seat, ...], rounds: Sequence[FinishedRound]) -> Snapshot:
    """Reads the state of a game that has started. `rounds` are those that the host has sent so far."""
    app, phase, winner = state.app, Phase.__members__.get(state.phase.upper()), state.winner
    if app is UNSET or phase is None:
        raise BadMessage("a game needs a known phase, and the app's fields")
    view, open_hands = _read_view(app, state.seat, len(seats))
    sides, rounds = len(view.piles), rounds[: within(app.rounds, len(rounds) + 1, "rounds")]
    _require({winner or 0, *app.games_won_by} <= set(range(sides)), "only a side can win")
    _require(
        all(len(each.end.hands) == len(seats) and each.end.rules == view.rules for each in rounds),
        "the rounds must be of this game",
    )
    in_play, is_won = phase is Phase.PLAY, phase is Phase.OVER
    _require(in_play != view.is_over and is_won == (winner is not None), "phase must fit the cards")
    _require(in_play or (rounds and rounds[-1].end.view(view.seat) == view), "a score needs its round")
    _require(len(app.head_start) in (0, sides), "a head start is for every side")
    return Snapshot(
        revision=state.revision,
        arrival=Arrival.__members__.get(app.arrival.upper(), Arrival.JUMP),
        phase=phase,
        view=view,
        open_hands=open_hands,
        seats=seats,
        dealer=within(app.dealer, len(seats), "dealer"),
        plays_open=app.plays_open,
        head_start=tuple(
            within(points, len(view.rules.head_starts), "head_start") for points in app.head_start
        ),
        rounds=tuple(rounds),
        one_round=False,
        winner=winner,
        series=Series(app.best_of, tuple(app.games_won_by)),
        aids=frozenset(app.aids) & frozenset(AIDS),
        can_undo=state.can_undo,
        can_redo=False,
    )


def _read_view(app: AppFields, seat: int, seats: int) -> tuple[View, tuple[Cards, ...]]:
    """Returns the seat's view, and the hands that lie open to it."""
    shown = Position(**notation.read_fields(app.position))
    sizes, stock, unseen = tuple(app.hand_sizes), app.stock_size, Cards.parse(app.unseen)
    _require(len(sizes) == len(shown.hands) == seats, "every seat needs a hand")
    hand = shown.hands[seat]
    _require(not any(unseen & seen for seen in (*shown.piles, shown.table.cards, hand)), "a card is seen")
    _require(len(unseen) == sum(sizes) - len(hand) + stock, "the cards must add up")
    _require(len(hand) == sizes[seat], "a hand must have its size")
    for cards, size in zip(shown.hands, sizes, strict=True):
        _require(len(cards) in (0, size) and cards <= unseen | hand, "an open hand must be whole")
    _require(sizes[shown.turn] or not (hand or unseen), "the seat to move needs a card")
    _check_builds(shown.table, shown.rules, seats)
    facts = {fact.name: getattr(shown, fact.name) for fact in fields(OpenFacts)}
    steps = tuple(_read_step(shown.rules, seats, step) for step in app.steps)
    view = View(**facts, seat=seat, hand=hand, hand_sizes=sizes, stock_size=stock, unseen=unseen, steps=steps)
    return view, shown.hands


@lru_cache(maxsize=2 * len(DECK))  # each state repeats all the steps of its round
def _read_step(rules: Rules, seats: int, step: _Step) -> Step:
    seat, played, before, stock_size, swept = step
    move, table = Move.parse(played), notation.read_table(before, seats)
    named = len(table.loose) + sum(len(build.cards) for build in table.builds)
    _require(len(table) == named, "a card is named twice")
    _check_builds(table, rules, seats)
    fits = move.used <= table.cards and move.card not in table.cards and move.value <= rules.core.highest
    _require(fits and seat in range(seats), "a move must fit its table")
    return Step(seat, move, table, stock_size, swept, is_clearing(rules.core, table, move))


def _check_builds(table: Table, rules: Rules, seats: int) -> None:
    for build in table.builds:
        notation.check_build(State(rules.core, seats, b""), build)


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise BadMessage(rule)
