"""The words and the pieces that the tabs of My progress share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtWidgets import QBoxLayout, QWidget

from casino_desktop.coach.words.chances import percent
from casino_desktop.engine.rules import Rules
from casino_desktop.features.progress.controllers.progress import Career, Progress
from casino_desktop.features.progress.pages.charts import Key, Symbol
from casino_desktop.household.statistics import PlayedGame
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.choice import Chip, Choice
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import GOLD, MUTED, Look, Type, system_font_scale
from casino_desktop.players.characters import characters_at
from casino_desktop.text.rules import rules_title
from casino_desktop.text.words import seat_names

translate = QCoreApplication.translate

GAP = 10  # between plates, in the look's units


class Tab(QObject):
    """Makes one tab's widgets, for one size of the page."""

    def __init__(
        self, progress: Progress, look: Look, is_wide: bool, rebuild_soon: Callable[[], None]
    ) -> None:
        super().__init__()
        self.progress, self.career, self.look, self.is_wide = progress, progress.career, look, is_wide
        self.rebuild_soon, self.gap = rebuild_soon, look.px(GAP)
        self.rules_name = cache(self._rules_name)

    def side_by_side(self, *parts: QWidget, shares: Iterable[int] = (1, 1)) -> QBoxLayout:
        """Lays parts out side by side if there is room, and otherwise one above the other."""
        if not self.is_wide:
            return stack(*parts, gap=self.gap)
        return row(*map(Grow, parts, shares), gap=self.gap)

    def columns(self, parts: Sequence[QWidget], width: float) -> Flow:
        """Lays parts out in as many equal columns as fit.

        `width` is the least, in the look's units at the usual text size.
        """
        least = self.look.px(width * min(system_font_scale(), 1.6))
        return Flow(parts, self.gap, max(least, *(part.minimumSizeHint().width() for part in parts)))

    def heading(self, words: str) -> Text:
        return Text(words, self.look, Type.HEADING, bold=True)

    def note(self, words: str) -> Text:
        return Text(words, self.look, Type.SMALL, MUTED)

    def figure(self, figure: str, words: str, picture: QWidget | None = None, out_of: str = "") -> Plate:
        number = Text(figure, self.look, Type.TITLE, GOLD, wrap=False)
        number.setAccessibleName(f"{words}: {figure} {out_of}".strip())
        after = Text(out_of, self.look, Type.SMALL, MUTED, wrap=False)
        line = row(number, after, None, gap=self.look.px(5))
        content = row(Grow(stack(None, line, self.note(words), None)), gap=self.look.px(8))
        if picture:
            content.addWidget(picture)
        return Plate(content, self.look, 10)

    def legend(self, entries: Mapping[Symbol, str]) -> Flow:
        return Flow([Key(symbol, words, self.look) for symbol, words in entries.items()])

    def rules_label(self, name: str) -> Text:
        return Name(name, self.look) if self._is_typed(name) else Text(name, self.look, bold=True)

    def rules_choice(self, played: Iterable[Rules]) -> tuple[str, QWidget]:
        """The name of the rules to show, and a way to choose where several have been played."""
        names = list(dict.fromkeys(map(self.rules_name, reversed(list(played)))))
        chosen = self.progress.rules if self.progress.rules in names else names[0]
        if len(names) == 1:
            return chosen, self.rules_label(chosen)
        chips = {name: Chip(name, self.look, is_name=self._is_typed(name)) for name in names}
        title = self.tr("Rules")
        return chosen, Choice(title, chips, self.look, chosen, self._choose_rules, "rules")

    def _choose_rules(self, name: str) -> None:
        self.progress.rules = name
        self.rebuild_soon()

    def _is_typed(self, name: str) -> bool:
        return any(name.startswith(own) for own, _ in self.look.settings.house_rules)

    def _rules_name(self, rules: Rules) -> str:
        """The name that games with these rules are counted under. It never covers both goals."""
        title = rules_title(rules, self.look.settings.house_rules)
        if "goal" not in rules.differences(rules.preset):
            return title
        if rules.core.fewest:
            return self.tr("{rules} (fewest points win)").format(rules=title)
        return self.tr("{rules} (most points win)").format(rules=title)


def name_and_face(career: Career) -> tuple[str, str]:
    return seat_names(career.seats)[career.seat], characters_at(career.seats)[career.seat]


def outcome(game: PlayedGame) -> str:
    return translate("Statistics", "Won") if game.won else translate("Statistics", "Lost")


def accuracy_figure(accuracy: float) -> str:
    return percent(round(accuracy) / 100)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")
