"""A message for the player."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QWidget

from casino_desktop.kit.boxes import stack
from casino_desktop.kit.cloth_dialog import ClothDialog
from casino_desktop.kit.labels import Text

translate = QCoreApplication.translate

# With no parent to own it, a message would vanish as soon as its caller let go of it.
_orphans: set[QDialog] = set()


def tell(parent: QWidget | None, title: str, text: str, yes: str = "") -> QDialog:
    """Shows plain text that can be selected and copied, and returns at once. With `yes` it is a question."""
    dialog = ClothDialog(title, parent, width=480)
    dialog.setAccessibleDescription(text)
    message = Text(text, dialog.look)
    message.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    message.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    no = translate("Dialog", "Cancel") if yes else ""
    dialog.build(stack(message, None), yes or translate("Dialog", "OK"), no)
    if parent is None:
        _orphans.add(dialog)
        dialog.destroyed.connect(lambda: _orphans.discard(dialog))
    dialog.open()
    return dialog
