"""Single keys that work in any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# Where each key lies on a PC keyboard, by its scan code. X11 and Wayland add 8.
_PC = {
    first + step: sign
    for first, signs in ((2, "1234567890"), (16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for step, sign in enumerate(signs)
}
_MAC = {
    code: sign for code, sign in enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM") if sign != " "
}


def latin_key(event: QKeyEvent, platform: str = sys.platform) -> int:
    """The key that was pressed, as a US keyboard would name it. A Latin letter or a digit is itself."""
    key = event.key()
    if key >= Qt.Key.Key_Escape or (key < 128 and chr(key).isalnum()):
        return key
    if platform == "darwin":
        sign = _MAC.get(event.nativeVirtualKey(), "")
    else:
        sign = _PC.get(event.nativeScanCode() - (0 if platform == "win32" else 8), "")
    # A French comma lies where the M does, and that layout has an M of its own.
    is_latin_layout = key < 0x250
    return ord(sign) if sign and (sign.isdigit() or not is_latin_layout) else key
