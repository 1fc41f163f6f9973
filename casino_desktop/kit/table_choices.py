"""Who is playing and by which rules. One click changes either."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QRectF, QSize
from PySide6.QtGui import QPainter, QPen

from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.household.people import name_of
from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.choice import RING, Chip, Choice, outline_colour
from casino_desktop.kit.look import CREAM, INK, NIGHT, Look, draw_name
from casino_desktop.players.characters import character_of
from casino_desktop.text.rules import rules_title, with_partners

translate = QCoreApplication.translate

_FACE = 38
_WIDEST_NAME = 130
_WIDEST_RULES = 380


def people_choice(settings: Settings, look: Look, on_chosen: Callable[[str], object]) -> Choice:
    chips = {one.id: PortraitChip(name_of(one), character_of(one.seat), look) for one in settings.people}
    return Choice(translate("Home", "Who is playing"), chips, look, settings.playing, on_chosen, "person")


def rules_in_use(settings: Settings) -> Rules:
    """The chosen rules without partners or a length, which outlast a change of rules."""
    return with_length(with_partners(Rules.parse(settings.rules), False), Length.FULL)


def rules_choice(
    offered: list[Rules], settings: Settings, look: Look, on_chosen: Callable[[str], object]
) -> Choice:
    """Leaves out any rules that the chosen players cannot play, since a click has no room to say why."""
    chips = {}
    for rules in (each for each in offered if len(settings.seats) in each.player_counts):
        title = rules_title(rules, settings.house_rules)
        chips[str(rules)] = _RulesChip(title, look, is_name=title in dict(settings.house_rules))
    return Choice(translate("Home", "Rules"), chips, look, str(rules_in_use(settings)), on_chosen, "rules")


class _RulesChip(Chip):
    def sizeHint(self) -> QSize:
        words, px = super().sizeHint(), self.look.px
        return QSize(min(words.width(), px(_WIDEST_RULES)), max(words.height(), px(_FACE + 2 * RING)))


class PortraitChip(Chip):
    """A name beside a portrait."""

    def __init__(self, name: str, face: str, look: Look) -> None:
        super().__init__(name, look)
        self._face = face

    def sizeHint(self) -> QSize:
        words, px = super().sizeHint(), self.look.px
        width = min(words.width(), px(_WIDEST_NAME)) + px(_FACE)
        return QSize(width, max(words.height(), px(_FACE + 2 * RING)))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, chosen, radius = self.look, self.isChecked(), rect.height() / 2
        fill = CREAM if chosen else NIGHT.lighter(220 if self.underMouse() else 130)
        edge = QPen(CREAM if chosen else outline_colour(look), look.unit)
        self.paint_body(painter, rect, radius, fill, edge)
        paint_portrait(painter, QRectF(rect.x(), rect.y(), rect.height(), rect.height()), self._face)
        beside = rect.adjusted(rect.height() + look.px(3), 0, -look.px(9), 0)
        draw_name(painter, beside, self.words, look.font(bold=chosen), INK if chosen else CREAM)
