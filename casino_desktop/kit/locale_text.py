"""Dates, numbers and long words, made ready for a label."""

import re
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale


def day_of(day: date) -> str:
    """Writes a short date. A `datetime` keeps its own offset, so a game is dated where it was played."""
    form = QCoreApplication.translate("Statistics", "d MMM yyyy")
    return QLocale().toString(QDate(day.year, day.month, day.day), form)


def decimal(number: float, places: int = 0) -> str:
    return QLocale().toString(float(number), "f", places)


def breakable(text: str) -> str:
    """Lets a line break within a path, or within a very long word that someone has typed."""
    return re.sub(r"\S{24,}", lambda word: "\N{ZERO WIDTH SPACE}".join(word[0]), text)
