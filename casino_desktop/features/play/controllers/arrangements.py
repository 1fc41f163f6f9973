"""Lets the cards' places outlast a resume."""

from casino_desktop.features.play.arrangements import Arrangement, Arrangements
from casino_desktop.host.table_host import TableHost
from casino_desktop.table.controller import TableController
from casino_desktop.table.places import Places


def save_arrangement(table: TableController, host: TableHost, arrangements: Arrangements) -> None:
    """Call it before the table has its first frame."""
    kept = arrangements.of(host.game_id)
    if kept:
        table.places = Places.wished(kept.grid, kept.cells)
        table.hand_orders = {seat: list(hand) for seat, hand in kept.hands.items()}

    def save() -> None:
        nonlocal kept
        hands = {seat: list(hand) for seat, hand in table.hand_orders.items() if hand != sorted(hand)}
        if (now := Arrangement(table.places.level, dict(table.places.cells), hands)) != kept:
            kept = now
            arrangements.save(host.game_id, now)

    table.rearranged.connect(save)
