"""Plain shapes that several drawings share."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF


def polygon(middle: QPointF, size: float, corners: int, turn: float = 0, inner: float = 1) -> QPolygonF:
    """A regular polygon, or a star when every second corner is drawn in to `inner`."""
    angles = [(corner + turn) * math.tau / corners for corner in range(corners)]
    radii = [size * (inner if corner % 2 else 1) for corner in range(corners)]
    return QPolygonF(
        [middle + QPointF(math.sin(a), -math.cos(a)) * r for a, r in zip(angles, radii, strict=True)]
    )
