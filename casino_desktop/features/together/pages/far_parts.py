"""What the pages for far away share."""

from collections.abc import Callable

from PySide6.QtGui import (
    QFont,
)

from casino_desktop.features.together.pages import parts
from casino_desktop.features.together.pages.pictures import far_away
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, CENTRE, CREAM, Look, Type
from casino_desktop.kit.tile import TileArea


def button(text: str, look: Look, key: str, act: Callable[[], object], primary: bool = False) -> FeltButton:
    made = parts.button(text, look, key, act, primary)
    if primary:
        made.setMinimumWidth(max(look.px(150), made.sizeHint().width()))
    return made


def digit_font(look: Look, size: float) -> QFont:
    """Not the titles' face, whose figures hang below the line and are misread."""
    font = look.font(Type.BODY, bold=True)
    font.setPixelSize(look.px(size))
    return font


class StatusLine(Text):
    """How things stand, for a screen reader too. It keeps its room, so that nothing jumps."""

    def __init__(self, look: Look) -> None:
        super().__init__("", look, bold=True, align=CENTRE)
        self.setObjectName("news")
        self._least = round(2 * look.line_height()) + 2

    def heightForWidth(self, width: int) -> int:
        return max(self._least, super().heightForWidth(width))

    def tell(self, text: str, is_trouble: bool, spoken_first: str = "") -> None:
        self.set_colour(ALERT if is_trouble else CREAM)
        if text != self.text():
            self.setText(text)
            if text and self.isVisible():
                parts.announce(self, f"{spoken_first}. {text}" if spoken_first else text)


def two_homes(look: Look, height: float) -> TileArea:
    stage = TileArea(far_away, look)
    stage.setFixedHeight(look.px(height))
    return stage
