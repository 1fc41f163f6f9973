"""The review's own colours. None of them says anything that words or a shape do not also say."""

from PySide6.QtGui import QColor

from casino_desktop.kit.look import GOLD

GOOD, SLIP, MISTAKE = QColor("#9BF0C0"), GOLD, QColor("#FF8A75")
AHEAD, BEHIND = GOLD, QColor("#5CC8FF")
GREEN_INK = QColor("#17603A")
IMAGINED, IMAGINED_PAPER = QColor("#CBB2FF"), QColor("#ECE4FF")


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)
