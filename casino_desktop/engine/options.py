"""Every option, declared once: its values, its family, when it applies and what it clashes with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum

from casino_desktop.engine.bits import BIG_CASINO, LITTLE_CASINO, SPADE_JACK
from casino_desktop.engine.cards import Card, Cards, excerpt, whole_number
from casino_desktop.engine.families import AFRICAN, CLASSIC, FAMILIES, Family

ValueOf = Callable[[str], str]  # from an option's name to its value
Condition = Callable[[ValueOf], bool]

WORTHS = range(21)
HAND_SIZES = range(1, 25)
MOST_POINT_CARDS = 6
# Single cards whose worth is not set by `point-cards`.
OWN_OPTION = {
    "big-casino": Cards(BIG_CASINO),
    "little-casino": Cards(LITTLE_CASINO),
    "spade-jack": Cards(SPADE_JACK),
}


class Clash(Enum):
    """Why options cannot go together."""

    PICTURES = "picture-take needs values:plain, because otherwise there are no pictures"
    EQUALS = "equal-cards:must cannot go with values:either, because it could leave no legal move"
    PARTNERS = "partner-builds:on needs teams:on"
    MISERE = "goal:fewest needs finish:highest"
    EXACT = "finish:exact needs Classic's point values"
    NO_POINTS = "nothing scores a point, so the game could never end"
    FAMILY = "{} makes no sense in this game"
    TEAM_SIZE = "teams:on needs four players"
    UNEVEN = "hands of {} cards do not deal out evenly to {} players"


class RulesClash(ValueError):
    def __init__(self, clash: Clash, *details: object) -> None:
        super().__init__(clash, *details)
        self.clash = clash

    def __str__(self) -> str:
        return self.clash.value.format(*self.args[1:])


@dataclass(frozen=True)
class Option:
    name: str
    default: str  # Classic's value
    values: tuple[str, ...] | range | None  # None for a list of point cards
    family: Family | None = None  # in any other family it keeps its default
    only: Mapping[str, Family] = field(default_factory=dict)  # the values that one family alone has
    when: Condition | None = None  # when it has any effect; at other times its value is ignored
    clashes: Mapping[Clash, Condition] = field(default_factory=dict)
    is_points: bool = False

    def offered(self, value_of: ValueOf) -> tuple[str, ...] | range | None:
        """The values that the game's family takes."""
        if isinstance(self.values, tuple):
            return tuple(value for value in self.values if self.suits(value, FAMILIES[value_of("family")]))
        return self.values

    def applies(self, value_of: ValueOf) -> bool:
        """Whether it has any meaning, given the values of the others."""
        in_family = self.family in (None, FAMILIES[value_of("family")])
        return in_family and (self.when is None or self.when(value_of))

    def suits(self, value: str, family: Family) -> bool:
        """Whether a game of this family can have this value."""
        if self.values is None:
            return Cards.of(point_cards(value)) <= family.pack
        return value == self.default or self.only.get(value, self.family) in (None, family)

    def checked(self, value: str) -> str:
        """Returns a value as it is stored. Raises `ValueError` for one that no game takes."""
        if self.values is None:
            return point_cards_text(point_cards(value))
        if isinstance(self.values, range):
            return str(_in_range(value, self.name, self.values))
        if value not in self.values:
            raise ValueError(f"{self.name} is one of {', '.join(self.values)}, not {excerpt(value)}")
        return value


def point_cards(text: str) -> dict[Card, int]:
    """Parses the value of `point-cards`, such as `2C=1,KH=2`, into each card's worth."""
    worths: dict[Card, int] = {}
    for entry in [] if text == "none" else text.split(","):
        name, equals, worth = entry.partition("=")
        if not equals:
            raise ValueError(f"point-cards is none, or a list such as 2C=1,KH=2, not {excerpt(text)}")
        if (card := Card.parse(name)) in worths:
            raise ValueError(f"{card} is named twice")
        for option, cards in OWN_OPTION.items():
            if card in cards:
                raise ValueError(f"the worth of {card} is set by {option}")
        worths[card] = _in_range(worth, "a point card's worth", WORTHS)
    if len(worths) > MOST_POINT_CARDS:
        raise ValueError(f"point-cards names at most {MOST_POINT_CARDS} cards")
    return {card: worths[card] for card in sorted(worths) if worths[card]}


def point_cards_text(worths: Mapping[Card, int]) -> str:
    return ",".join(f"{card}={worths[card]}" for card in sorted(worths) if worths[card]) or "none"


def _in_range(text: str, what: str, allowed: range) -> int:
    if (number := whole_number(text, what)) not in allowed:
        raise ValueError(f"{what} runs from {allowed[0]} to {allowed[-1]}, not {number}")
    return number


def _all(*tests: str) -> Condition:
    """Makes a condition from tests such as `builds=on` and `sweeps!=off`."""
    parts = [
        (option.rstrip("!"), value, option[-1] != "!") for option, value in (t.split("=") for t in tests)
    ]
    return lambda value_of: all((value_of(option) == value) == equal for option, value, equal in parts)


def _choice(
    name: str,
    values: str,
    family: Family | None = None,
    *,
    only: Mapping[str, Family] | None = None,
    when: Condition | None = None,
    clashes: Mapping[Clash, Condition] | None = None,
) -> Option:
    """Declares an option whose values are words, Classic's first."""
    return Option(name, values.split()[0], tuple(values.split()), family, only or {}, when, clashes or {})


def _points(name: str, default: int, family: Family | None = None, when: Condition | None = None) -> Option:
    return Option(name, str(default), WORTHS, family, when=when, is_points=True)


def _has_majority(value_of: ValueOf) -> bool:
    return value_of("most-cards") != "0" or _all("spades=most", "most-spades!=0")(value_of)


def _is_exact_with_other_points(value_of: ValueOf) -> bool:
    worths = (option for option in OPTIONS.values() if option.is_points or option.values is None)
    return value_of("finish") == "exact" and any(value_of(option.name) != option.default for option in worths)


_BUILDS, _SWEEPS, _PARTNERS = _all("builds=on"), _all("sweeps!=off"), _all("teams=on")
# A rules' text names the options in this order, so a new one goes last.
_DECLARED = (
    _choice("values", "plain royal nordic either", CLASSIC),
    _choice("draw", "off on", CLASSIC),
    _choice("table-points", "keep replace", CLASSIC),
    _choice("teams", "off on"),
    _choice(
        "trail", "free must-capture last-resort no-match", only={"last-resort": CLASSIC, "no-match": AFRICAN}
    ),
    _choice(
        "picture-take",
        "one any one-or-three",
        CLASSIC,
        when=_all("values=plain"),
        clashes={Clash.PICTURES: _all("picture-take!=one", "values!=plain")},
    ),
    _choice("builds", "on off", CLASSIC),
    _choice("raise-own", "on off", when=_BUILDS),
    _choice("build-sums", "off on all", CLASSIC, when=_BUILDS),
    _choice(
        "owner-trail", "off on late second-deal", only={"late": AFRICAN, "second-deal": AFRICAN}, when=_BUILDS
    ),
    _choice("build-limit", "none one", when=_BUILDS),
    _choice(
        "equal-cards",
        "free must pictures",
        CLASSIC,
        when=_all("values!=either"),
        clashes={Clash.EQUALS: _all("equal-cards=must", "values=either")},
    ),
    _choice("spade-five", "plain clears", CLASSIC),
    _choice(
        "partner-builds",
        "off on",
        CLASSIC,
        when=_all("builds=on", "teams=on"),
        clashes={Clash.PARTNERS: _all("partner-builds=on", "teams=off")},
    ),
    _choice("sweeps", "off on cancel", CLASSIC),
    _choice("late-sweeps", "on off", CLASSIC, when=_SWEEPS),
    _choice("ties", "nobody carry split", only={"carry": CLASSIC}, when=_has_majority),
    _choice(
        "finish",
        "highest spades count-out exact",
        CLASSIC,
        when=_all("goal=most"),
        clashes={Clash.EXACT: _is_exact_with_other_points},
    ),
    _choice("goal", "most fewest", CLASSIC, clashes={Clash.MISERE: _all("goal=fewest", "finish!=highest")}),
    Option("sweep-limit", "0", range(10**9), CLASSIC, when=_SWEEPS),
    Option("target", "21", range(1, 501), CLASSIC),
    _points("most-cards", 3),
    _points("most-spades", 1, when=_all("spades=most")),
    _points("ace", 1),
    _points("big-casino", 2),
    _points("little-casino", 1),
    _points("last-capture", 0),
    _points("each-spade", 0),
    _points("spade-jack", 0, CLASSIC),
    _choice("family", " ".join(FAMILIES), when=lambda _: False),  # a preset's own, and no house rule
    Option("hand", "4", HAND_SIZES),
    Option("point-cards", "none", None),
    _choice("table-pictures", "keep redeal", CLASSIC, when=_all("values=plain")),
    Option("sweep-points", "1", WORTHS[1:], CLASSIC, when=_SWEEPS),
    _choice("first-sweep", "on off", CLASSIC, when=_SWEEPS),
    _choice("steal-sums", "own any", AFRICAN),
    _choice("pile-order", "played lowest", AFRICAN),
    _choice("take", "free all", AFRICAN),
    _choice("shiya", "off on", AFRICAN, when=_PARTNERS),
    _choice("take-partner", "on off", AFRICAN, when=_PARTNERS),
    _choice("proven-builds", "off on", AFRICAN, when=_PARTNERS),
    _choice("spades", "most five", AFRICAN),
    _choice("majorities", "always two-sides", AFRICAN, when=_all("teams=off")),
    _choice("blank", "off on", AFRICAN),
)
OPTIONS = {option.name: option for option in _DECLARED}
