"""Points a move out on a table, for a hint, a second thought or a lesson."""

from casino_desktop.engine.moves import Move
from casino_desktop.ui.table.felt import Felt


def let_go(felt: Felt) -> None:
    """Puts back whatever the player holds or has selected."""
    felt.pointer.cancel()
    felt.table.put_back()
    felt.table.cancel()


def point_out(felt: Felt, move: Move, text: str = "") -> None:
    """Lights the move until the next gesture, and gives its card the focus, so that Enter picks it up."""
    let_go(felt)
    felt.table.show_move(move)
    felt.commentary.say(text, "advice" if text else "")
    felt.cards.widgets[move.card].setFocus()
