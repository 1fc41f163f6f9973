"""Guides the one lesson that a habit leads to, and then leads on to the player's own puzzles."""

from casino_desktop.features.practice.pages.column import ColumnAction, ColumnText
from casino_desktop.features.practice.pages.strategy_guide import StrategyGuide
from casino_desktop.kit.look import Look


class HabitLessonGuide(StrategyGuide):
    has_page_keys = False

    def name(self) -> str:
        return self.tr("A short lesson")

    def has_sparkles(self) -> bool:
        return False  # those are for a whole course

    def text(self, look: Look) -> ColumnText:
        text = super().text(look)
        return text._replace(title=self.name(), subtitle="", progress="", share=text.is_pleased)

    def actions(self) -> list[ColumnAction]:
        onward = self.tr("On to my puzzles")
        return [each._replace(label=onward) if each.name == "next" else each for each in super().actions()]
