"""The review's own colours. None of them says anything that words or a shape do not also say."""

from PySide6.QtGui import QColor

from casino_desktop.kit.look import GOLD

GOOD, MISTAKE = QColor("#9BF0C0"), QColor("#FF8A75")
AHEAD, BEHIND = GOLD, QColor("#5CC8FF")


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)
