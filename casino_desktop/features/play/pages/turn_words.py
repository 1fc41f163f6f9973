"""The line above the hand: whose turn it is, and what is expected."""

from PySide6.QtCore import QCoreApplication

from casino_desktop.features.play.controllers.game_client import Awaiting, GameClient
from casino_desktop.features.play.pages.side_parts import short_name
from casino_desktop.kit.look import Look
from casino_desktop.text import prompts, words

translate = QCoreApplication.translate


def status(client: GameClient, look: Look) -> str:
    snapshot, awaiting, view = client.snapshot, client.awaiting, client.snapshot.view
    name = _name(client, view.turn, look)
    if awaiting is Awaiting.COMPUTER:
        return prompts.playing_sentence(name)
    if awaiting is Awaiting.CLICK:
        return translate("GamePage", "Click the table, or press Enter, to let {name} play.").format(name=name)
    if awaiting is Awaiting.READY and view.table.cards and view.takes_leftovers is not None:
        taker = _name(client, view.takes_leftovers, look)
        return prompts.leftovers_sentence(taker)
    if awaiting is not Awaiting.MOVE:
        return ""
    if not snapshot.rounds and len(view.steps) < 2 * len(snapshot.seats):
        return " ".join(
            [whose_turn(client, look), translate("GamePage", "Drag a card from your hand to the table.")]
        )
    return whose_turn(client, look)


def whose_turn(client: GameClient, look: Look) -> str:
    if client.snapshot.plays_open and len(client.here) > 1:
        return translate("GamePage", "Your turn, {name}.").format(
            name=_name(client, client.snapshot.view.turn, look)
        )
    return translate("GamePage", "Your turn.")


def _name(client: GameClient, seat: int, look: Look) -> str:
    return short_name(words.seat_names(client.snapshot.seats)[seat], look)
