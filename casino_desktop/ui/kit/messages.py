"""A message for the player."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QWidget

from casino_desktop.ui.kit.dialog import Dialog, label

translate = QCoreApplication.translate

# With no parent to own it, a message would vanish as soon as its caller let go of it.
_orphans: set[QDialog] = set()


def tell(parent: QWidget | None, title: str, text: str, yes: str = "") -> QDialog:
    """Shows plain text that can be selected and copied, and returns at once. With `yes` it is a question."""
    dialog = Dialog(title, parent, width=500)
    dialog.setAccessibleDescription(text)
    message = label(text)
    message.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    message.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    message.setContentsMargins(0, 8, 0, 8)
    page = dialog.add_page()
    page.addWidget(message)
    page.addStretch()
    if yes:
        dialog.add_cancel_button()
    dialog.add_main_button(yes or translate("Dialog", "OK")).setFocus()
    if parent is None:
        _orphans.add(dialog)
        dialog.destroyed.connect(lambda: _orphans.discard(dialog))
    dialog.open()
    return dialog
