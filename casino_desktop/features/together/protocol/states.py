"""A seat's snapshot as messages. They hold nothing that the snapshot does not."""

from collections.abc import Sequence

from casino_desktop.engine import notation
from casino_desktop.engine.scoring import totals
from casino_desktop.engine.view import Step
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.host.snapshot import FinishedRound, Phase, Snapshot


def state_message(snapshot: Snapshot, lobby_state: LobbyState) -> Message:
    """The fields that every guest gets. In the lobby no card shows."""
    view, started = snapshot.view, lobby_state.started
    return {
        "type": "state",
        "revision": snapshot.revision,
        "phase": snapshot.phase.name.lower() if started else "lobby",
        "rules": str(view.rules),
        "seat": view.seat,
        "turn": view.turn,
        "hand": list(map(str, view.hand)) if started else [],
        "table": str(view.table) if started else "",
        "scores": list(view.score if snapshot.phase is Phase.PLAY else totals(snapshot.rounds[-1].end)),
        "winner": snapshot.winner,
        "seats": [
            {"name": seat.name, "kind": seat.kind, "portrait": seat.portrait, "presence": presence.value}
            for seat, presence in zip(snapshot.seats, lobby_state.presence, strict=True)
        ],
        "ready": sorted(lobby_state.ready),
        "hints": lobby_state.hints,
        "can_undo": snapshot.can_undo,
        "undo_asker": lobby_state.undo_asker,
        "undo_awaits": sorted(lobby_state.undo_awaits),
    }


def app_fields(snapshot: Snapshot) -> Message:
    """What else another copy of the app needs. The finished rounds travel ahead, once."""
    view = snapshot.view
    return {
        "arrival": snapshot.arrival.name.lower(),
        "position": notation.write(view, snapshot.open_hands, ()),
        "hand_sizes": list(view.hand_sizes),
        "stock_size": view.stock_size,
        "unseen": str(view.unseen),
        "steps": _steps_out(view.steps),
        "dealer": snapshot.dealer,
        "plays_open": snapshot.plays_open,
        "head_start": list(snapshot.head_start),
        "rounds": len(snapshot.rounds),
        "best_of": snapshot.series.best_of,
        "games_won_by": list(snapshot.series.winners),
        "aids": sorted(snapshot.aids),
    }


def round_message(index: int, finished: FinishedRound) -> Message:
    deals = ["/".join(map(str, hands)) for hands in finished.deals]
    return {
        "type": "round",
        "index": index,
        "end": str(finished.end),
        "steps": _steps_out(finished.end.steps),
        "deals": deals,
    }


def _steps_out(steps: Sequence[Step]) -> list[list[object]]:
    return [[step.seat, str(step.move), str(step.table), step.stock_size, step.swept] for step in steps]
