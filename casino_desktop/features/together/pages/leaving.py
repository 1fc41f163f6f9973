"""The questions before a table with guests closes, and before a guest leaves a game."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QDialog, QWidget

from casino_desktop.kit.boxes import stack
from casino_desktop.kit.labels import Text
from casino_desktop.kit.messages import ClothDialog, tell
from casino_desktop.text.words import isolated, joined

translate = QCoreApplication.translate


def ask_to_close(parent: QWidget, guests: Sequence[str], is_kept: bool) -> QDialog:
    text = translate("Leaving", "This closes the table for {names}.").format(
        names=joined(map(isolated, guests))
    )
    if is_kept:
        text += " " + translate("Leaving", "The game and the seats are kept for another time.")
    return tell(
        parent, translate("Leaving", "You have guests"), text, translate("Leaving", "Close the table")
    )


def ask_to_leave(parent: QWidget, give_up: Callable[[], object]) -> QDialog:
    """Asks a guest what becomes of their seat. It is accepted to keep it."""
    dialog = ClothDialog(translate("Leaving", "Leave the table"), parent, width=480)
    text = translate(
        "Leaving", "Keep your seat to come back to it. Give it up, and someone else can take it."
    )
    dialog.setAccessibleDescription(text)
    dialog.add_answer(translate("Leaving", "Give it up"), give_up, "give-up")
    body = stack(Text(text, dialog.look), None)
    dialog.build(body, translate("Leaving", "Keep my seat"), translate("Dialog", "Cancel"))
    dialog.open()
    return dialog
