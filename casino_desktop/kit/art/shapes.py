"""Plain shapes that several drawings share."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF


def polygon(middle: QPointF, size: float, corners: int, turn: float = 0, inner: float = 1) -> QPolygonF:
    """Returns a regular polygon. An `inner` below 1 pulls every second corner in, which makes a star."""
    angles = [(corner + turn) * math.tau / corners for corner in range(corners)]
    radii = [size * (inner if corner % 2 else 1) for corner in range(corners)]
    return QPolygonF(
        [middle + QPointF(math.sin(a), -math.cos(a)) * r for a, r in zip(angles, radii, strict=True)]
    )
