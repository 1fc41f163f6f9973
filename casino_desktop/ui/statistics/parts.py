"""The words and the tiles that the pages of the statistics share."""

from collections.abc import Callable, Mapping
from functools import cache

from PySide6.QtCore import QCoreApplication, QDate, QLocale
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLayout, QWidget

from casino_desktop.control.statistics import Played
from casino_desktop.engine.rules import Rules
from casino_desktop.storage.settings import Settings
from casino_desktop.text.rules import rules_title
from casino_desktop.ui.kit.charts import Key, Symbol
from casino_desktop.ui.kit.dialog import GAP
from casino_desktop.ui.kit.flow import Flow

translate = QCoreApplication.translate

RulesOf = Callable[[Played], str]


def rules_namer(settings: Settings) -> RulesOf:
    """Games are counted together under this name, so it never covers both goals."""

    @cache
    def name(rules: Rules) -> str:
        title = rules_title(rules, settings.house_rules)
        if "goal" not in rules.differences(rules.preset):
            return title
        if rules.core.fewest:
            return translate("Statistics", "{rules} (fewest points win)").format(rules=title)
        return translate("Statistics", "{rules} (most points win)").format(rules=title)

    return lambda game: name(game.result.rules)


def date_of(game: Played) -> str:
    day = game.result.finished  # as the clock stood where it was played
    return QLocale().toString(QDate(day.year, day.month, day.day), translate("Statistics", "d MMM yyyy"))


def outcome(game: Played) -> str:
    return translate("Statistics", "Won") if game.won else translate("Statistics", "Lost")


def decimal(number: float, places: int) -> str:
    return QLocale().toString(float(number), "f", places)


def tile(content: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("kind", "tile")
    content.setContentsMargins(14, 9, 14, 9)
    frame.setLayout(content)
    return frame


def equal_row(*parts: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(GAP)
    for part in parts:
        row.addWidget(part, 1)
    return row


def legend(entries: Mapping[Symbol, str]) -> Flow:
    return Flow([Key(symbol, words) for symbol, words in entries.items()])
