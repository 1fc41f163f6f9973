import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QLabel, QWidget

from casino_desktop.control.preferences import Preferences
from casino_desktop.storage.settings import Settings
from casino_desktop.ui.kit.theme import apply_theme


@pytest.fixture
def preferences(qapp, store):
    return Preferences(store)


@pytest.fixture
def window(qapp):
    """The dialogs' parent, under the theme."""
    apply_theme(qapp, Settings())
    widget = QWidget()
    yield widget
    widget.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def opened(qtbot):
    def open_dialog(dialog):
        with qtbot.waitActive(dialog):
            dialog.open()
        return dialog

    return open_dialog


@pytest.fixture
def text_of():
    return lambda dialog: "\n".join(
        each.text() for each in dialog.findChildren(QLabel) if not each.isHidden()
    )
