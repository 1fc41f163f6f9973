import gc

from PySide6.QtWidgets import QLabel

from casino_desktop.kit.messages import tell

TEXT = "<b>Åse</b> & 李"


def test_a_message_is_open_and_can_be_selected_as_typed(window):
    dialog = tell(window, "Title", TEXT)
    (message,) = [label for label in dialog.findChildren(QLabel) if label.text() != "Title"]
    message.setSelection(0, len(TEXT))
    assert dialog.isVisible()
    assert message.selectedText() == TEXT


def test_a_message_with_no_parent_stays_open(qapp):
    tell(None, "Alone", TEXT)
    gc.collect()
    (dialog,) = [widget for widget in qapp.topLevelWidgets() if widget.windowTitle() == "Alone"]
    assert dialog.isVisible()
    dialog.close()
