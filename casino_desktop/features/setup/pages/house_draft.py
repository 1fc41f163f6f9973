"""The house rules while they are being changed. They may clash until `result` is asked for."""

from dataclasses import dataclass, field

from casino_desktop.engine.cards import Card
from casino_desktop.engine.options import MOST_POINT_CARDS, OPTIONS, OWN_OPTION, point_cards, point_cards_text
from casino_desktop.engine.rule_changes import RuleChange, with_changes
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import clean_name
from casino_desktop.features.setup.pages.tabbed_page import Bookmark


@dataclass
class HouseDraft(Bookmark):
    """Changes to `rules`, which the house keeps as `saved_as` if that is not empty."""

    rules: Rules = field(default_factory=Rules)
    saved_as: str = ""
    name: str = ""  # as typed. A new name keeps a new set.
    players: int = 2
    changes: dict[str, str] = field(default_factory=dict)
    trail_follows_goal: bool = False  # the page has set it for misère, and the player has not touched it

    @property
    def preset(self) -> str:
        """The preset that changes are marked against. It stays the same while the page is open."""
        return self.rules.preset

    @property
    def is_changed(self) -> bool:
        shown = filter(self.applies, self.changes)
        is_named_anew = clean_name(self.name) not in ("", self.saved_as)
        return is_named_anew or any(self.changes[option] != self.rules[option] for option in shown)

    @property
    def point_cards(self) -> dict[Card, int]:
        return point_cards(self.value("point-cards"))

    @property
    def has_room_for_a_card(self) -> bool:
        return len(self.point_cards) < MOST_POINT_CARDS

    def value(self, option: str) -> str:
        return self.changes.get(option, self.rules[option])

    def is_of_the_game(self, option: str) -> bool:
        """Whether any change of the other options could give this one a meaning."""
        return OPTIONS[option].family in (None, self.rules.family)

    def applies(self, option: str) -> bool:
        """Whether an option has a meaning at this table, with the others as they are set now."""
        if option == "hand":
            return len({*self._hand_sizes(), self.rules.hand_size(self.players)}) > 1
        return OPTIONS[option].applies(self.value)

    def offered(self, option: str) -> set[str]:
        """The values of a choice that suit the game and the table, and in any case the one that it has."""
        values = self._hand_sizes() if option == "hand" else OPTIONS[option].offered(self.value)
        return {*map(str, values or ()), self.value(option)}

    def usual(self, option: str) -> str:
        """The value that the preset has at this table, such as Khasino's 13 cards for three."""
        preset = Rules.parse(self.preset)
        return str(preset.hand_size(self.players)) if option == "hand" else preset[option]

    def is_marked(self, option: str) -> bool:
        return self.applies(option) and self.value(option) != self.usual(option)

    def point_cards_with(self, card: Card, worth: int) -> str:
        """The value of `point-cards` if a card is worth this much. With 0 it is no point card."""
        return point_cards_text(self.point_cards | {card: worth})

    def add_point_card(self, card: Card) -> None:
        """Gives a card a point if it has none of its own, and has the page turn to its worth."""
        own = next((option for option, cards in OWN_OPTION.items() if card in cards), None)
        if own:
            self.changes[own] = str(int(self.value(own)) or 1)
        else:
            self.changes["point-cards"] = self.point_cards_with(card, self.point_cards.get(card, 1))
        self.focus = own or str(card)

    def result(self) -> Rules:
        """Returns the rules as set now, with the preset's value where none applies. Raises `RulesClash`."""
        idle = [option for option in OPTIONS if option != "family" and self._is_idle(option)]
        # Classic's values clash with nothing, and the preset's may.
        rules = self.rules.changed(self.changes | {option: OPTIONS[option].default for option in idle})
        preset = Rules.parse(self.preset)
        if self.changes.get("hand") == self.usual("hand"):
            idle.append("hand")
        return with_changes(rules, (RuleChange(option, preset[option]) for option in idle))

    def _is_idle(self, option: str) -> bool:
        """Whether it means nothing at any table. A rule for partners waits for a table that has them."""
        values = dict(self.rules.settings) | self.changes
        tables = (values | {"teams": teams} for teams in ("on", "off"))
        return not any(OPTIONS[option].applies(table.__getitem__) for table in tables)

    def _hand_sizes(self) -> tuple[int, ...]:
        return self.rules.changed({"draw": self.value("draw")}).hand_sizes(self.players)
