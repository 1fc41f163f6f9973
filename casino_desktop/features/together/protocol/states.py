"""Writes a seat's snapshot as messages, and reads it back at a guest's copy of the app.

The messages hold nothing that the snapshot does not. The readers trust no host: they raise `ValueError`
for a state whose cards, seats or rounds do not add up.
"""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import lru_cache
from itertools import chain
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from casino_desktop.engine import notation
from casino_desktop.engine.cards import DECK, Cards, text_of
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
_PerStep = Meta(max_length=2 * len(DECK))  # a call may follow a card
_Text = Annotated[str, Meta(max_length=notation.MAX_LENGTH)]
_CardCount = Annotated[int, Meta(ge=0, le=len(DECK))]
# The seat, its move, the table and the stock's size before the move, and whether it swept.
_Step = tuple[int, str, _Text, _CardCount, bool]
_OpenTexts = tuple[_Text, _Text, _Text]  # `piles`, `known` and `call`, as in a position
_OpenSteps = Annotated[list[_OpenTexts], _PerStep] | UnsetType  # before each step, where piles lie open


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
    steps: Annotated[list[_Step], _PerStep]
    dealer: int
    plays_open: bool
    head_start: Annotated[list[int], _PerSeat]
    rounds: int
    best_of: int
    games_won_by: Annotated[list[int], Meta(max_length=10_000)]
    aids: Annotated[list[str], Meta(max_length=len(AIDS))]
    game: GameId | None = None  # a host from before format 4 sends none
    open_steps: _OpenSteps = UNSET


class StateMessage(Struct, tag="state", kw_only=True):
    revision: Annotated[int, Meta(ge=0, lt=2**53)]
    phase: str
    rules: str
    seat: int
    turn: int
    hand: list[str]
    table: str
    piles: str | UnsetType = UNSET
    known: str | UnsetType = UNSET
    call: str | UnsetType = UNSET
    call_seconds: Annotated[float, Meta(ge=0, le=60)] | UnsetType = UNSET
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
    steps: Annotated[list[_Step], _PerStep]
    deals: Annotated[list[str], _PerCard]
    open_steps: _OpenSteps = UNSET


def state_message(snapshot: Snapshot, lobby_state: LobbyState) -> StateMessage:
    """Makes the state that every guest gets. In the lobby no card shows."""
    view, started = snapshot.view, lobby_state.started
    piles, known, call = _open_texts(view) if started else ("", "", "")
    return StateMessage(
        revision=snapshot.revision,
        phase=snapshot.phase.name.lower() if started else "lobby",
        rules=str(view.rules),
        seat=view.seat,
        turn=view.turn,
        hand=list(map(str, view.hand)) if started else [],
        table=str(view.table) if started else "",
        piles=piles if view.open_piles else UNSET,
        known=known if view.known else UNSET,
        call=call or UNSET,
        call_seconds=snapshot.call_seconds if call else UNSET,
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
        open_steps=_write_open_steps(view),
    )


def round_message(index: int, finished: FinishedRound) -> RoundMessage:
    deals = ["/".join(map(str, hands)) for hands in finished.deals]
    end = finished.end
    return RoundMessage(index, str(end), _write_steps(end.steps), deals, _write_open_steps(end))


def _write_steps(steps: Sequence[Step]) -> list[_Step]:
    return [(step.seat, str(step.move), str(step.table), step.stock_size, step.swept) for step in steps]


def _write_open_steps(facts: View | Position) -> _OpenSteps:
    return list(map(_open_texts, facts.steps)) if facts.open_piles else UNSET


def _open_texts(facts: OpenFacts | Step) -> _OpenTexts:
    known = (" ".join(map(str, sorted(values))) for values in facts.known)
    return "/".join(map(text_of, facts.open_piles)), "/".join(known), str(facts.call or "")


def read_round(message: RoundMessage) -> FinishedRound:
    end = Position.parse(message.end)
    deals = tuple(tuple(map(Cards.parse, hands.split("/"))) for hands in message.deals)
    _require(end.is_over and all(len(hands) == len(end.hands) for hands in deals), "a round must be whole")
    steps = _read_steps(end.rules, len(end.hands), message)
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
        call_seconds=state.call_seconds or 0.0,
    )


def _read_view(app: AppFields, seat: int, seats: int) -> tuple[View, tuple[Cards, ...]]:
    """Returns the seat's view, and the hands that lie open to it."""
    shown = Position(**notation.read_fields(app.position))
    sizes, stock, unseen = tuple(app.hand_sizes), app.stock_size, Cards.parse(app.unseen)
    _require(len(sizes) == len(shown.hands) == seats, "every seat needs a hand")
    hand = shown.hands[seat]
    called = Cards.of(shown.call.cards if shown.call else ())
    seen = *shown.piles, shown.table.cards, called, hand
    _require(not any(unseen & cards for cards in seen), "a card is seen")
    _require(len(unseen) == sum(sizes) - len(hand) + stock, "the cards must add up")
    _require(len(hand) == sizes[seat], "a hand must have its size")
    for cards, size in zip(shown.hands, sizes, strict=True):
        _require(len(cards) in (0, size) and cards <= unseen | hand, "an open hand must be whole")
    _require(sizes[shown.turn] or not (hand or unseen), "the seat to move needs a card")
    _check_builds(shown.table, shown.rules, seats)
    facts = {fact.name: getattr(shown, fact.name) for fact in fields(OpenFacts)}
    steps = _read_steps(shown.rules, seats, app)
    view = View(**facts, seat=seat, hand=hand, hand_sizes=sizes, stock_size=stock, unseen=unseen, steps=steps)
    return view, shown.hands


def _read_steps(rules: Rules, seats: int, message: AppFields | RoundMessage) -> tuple[Step, ...]:
    steps, open_steps = message.steps, message.open_steps
    _require(rules.family.open_piles == (open_steps is not UNSET), "only open piles have open steps")
    if open_steps is UNSET:
        return tuple(_read_step(rules, seats, step, None) for step in steps)
    return tuple(_read_step(rules, seats, *both) for both in zip(steps, open_steps, strict=True))


@lru_cache(maxsize=4 * len(DECK))  # each state repeats all the steps of its round
def _read_step(rules: Rules, seats: int, sent: _Step, texts: _OpenTexts | None) -> Step:
    seat, played, before, stock_size, swept = sent
    move, table = Move.parse(played), notation.read_table(before, seats, ordered=rules.family.open_piles)
    named = len(table.loose) + sum(len(build.cards) for build in table.builds)
    _require(len(table) == named, "a card is named twice")
    _check_builds(table, rules, seats)
    _require(seat in range(seats) and move.value <= rules.core.highest, "a move must fit its table")
    step = Step(seat, move, table, stock_size, swept, is_clearing(rules.core, table, move))
    usable = table.cards
    if texts:
        position = "rules={}; hands={}; turn={}; table={}; piles={}; known={}; call={}"
        facts = Position(
            **notation.read_fields(position.format(rules, "/" * (seats - 1), seat, table, *texts))
        )
        step = replace(step, open_piles=facts.open_piles, known=facts.known, call=facts.call)
        usable |= Cards.of(chain(*facts.stealable(seat)))
    _require(move.is_call == (step.call is not None), "only a capture that waits is answered by a call")
    _require(move.cards & usable == move.used, "a move must fit its table")
    return step


def _check_builds(table: Table, rules: Rules, seats: int) -> None:
    for build in table.builds:
        notation.check_build(State(rules.core, seats, b""), build)


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise BadMessage(rule)
