import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from casino_desktop.kit.keys import latin_key


def pressed(sign, code):
    return QKeyEvent(
        QEvent.Type.KeyPress, ord(sign), Qt.KeyboardModifier.NoModifier, code, code, 0, sign.lower()
    )


@pytest.mark.parametrize(
    ("platform", "sign", "code", "meant"),
    [
        ("linux", "Е", 28, "T"),
        ("win32", "Е", 20, "T"),
        ("darwin", "Е", 17, "T"),
        ("darwin", "Ь", 46, "M"),
        ("linux", "&", 10, "1"),
        ("win32", "É", 3, "2"),
        ("darwin", "(", 23, "5"),
        ("linux", "Y", 28, "Y"),  # Dvorak
        ("linux", ",", 58, ","),
    ],
)
def test_a_key_means_the_same_in_any_layout(qapp, platform, sign, code, meant):
    assert latin_key(pressed(sign, code), platform) == ord(meant)
