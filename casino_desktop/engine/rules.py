"""The options, the presets, and the text that names a set of rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import lru_cache

from casino_desktop.engine.arguments import require
from casino_desktop.engine.bits import ALL
from casino_desktop.engine.cards import excerpt, whole_number
from casino_desktop.engine.ruleset import Ruleset

# Classic's value comes first.
CHOICES: dict[str, tuple[str, ...]] = {
    "values": ("plain", "royal", "nordic", "either"),
    "draw": ("off", "on"),
    "table-points": ("keep", "replace"),
    "teams": ("off", "on"),
    "trail": ("free", "must-capture", "last-resort"),
    "picture-take": ("one", "any", "one-or-three"),
    "builds": ("on", "off"),
    "raise-own": ("on", "off"),
    "build-sums": ("off", "on", "all"),
    "owner-trail": ("off", "on"),
    "build-limit": ("none", "one"),
    "equal-cards": ("free", "must"),
    "spade-five": ("plain", "clears"),
    "partner-builds": ("off", "on"),
    "sweeps": ("off", "on", "cancel"),
    "late-sweeps": ("on", "off"),
    "ties": ("nobody", "carry", "split"),
    "finish": ("highest", "spades", "count-out"),
    "goal": ("most", "fewest"),
}
POINTS = {
    "most-cards": 3,
    "most-spades": 1,
    "ace": 1,
    "big-casino": 2,
    "little-casino": 1,
    "last-capture": 0,
    "each-spade": 0,
    "spade-jack": 0,
}
RANGES = {"sweep-limit": range(10**9), "target": range(1, 501)} | dict.fromkeys(POINTS, range(21))

_CLASSIC = (
    {option: values[0] for option, values in CHOICES.items()}
    | {"sweep-limit": "0", "target": "21"}
    | {option: str(points) for option, points in POINTS.items()}
)
_ONLY_DANISH = frozenset([("values", "either"), ("spade-five", "clears")])
_FINNISH = (
    "values:nordic builds:off sweeps:cancel late-sweeps:off sweep-limit:10 ties:carry target:16 "
    "most-cards:1 most-spades:2"
)
PRESETS = {
    "classic": "",
    "royal": "values:royal",
    "draw": "draw:on",
    "spade": "target:61 most-spades:0 each-spade:1 spade-jack:1",
    "norwegian": "values:nordic sweeps:cancel table-points:replace target:16 "
    "most-cards:1 most-spades:2 last-capture:1",
    "swedish": "values:royal builds:off sweeps:on target:16 finish:spades "
    "most-cards:1 most-spades:2 last-capture:1",
    "danish": "values:either spade-five:clears sweeps:on most-cards:1 last-capture:1",
    "finnish": _FINNISH,
    "laisto": _FINNISH + " goal:fewest trail:must-capture",
}


class Length(StrEnum):
    """How long a game lasts: the option `length`. It is no house rule, so it changes no rules' name."""

    ROUND = "round"  # the best score wins, and a tie plays another
    ELEVEN = "eleven"
    FULL = "full"  # to the rules' own target


# How each length ends the game. Every score has reached a target of 0, so then any round can decide.
_ENDINGS = {
    Length.ROUND: {"target": "0", "finish": "highest"},
    Length.ELEVEN: {"target": "11"},
    Length.FULL: {},
}


class Clash(Enum):
    """Why options cannot go together."""

    PICTURES = "picture-take needs values:plain, because otherwise there are no pictures"
    EQUALS = "equal-cards:must cannot go with values:either, because it could leave no legal move"
    PARTNERS = "partner-builds:on needs teams:on"
    MISERE = "goal:fewest needs finish:highest"
    NO_POINTS = "nothing scores a point, so the game could never end"
    TEAM_SIZE = "teams:on needs four players"


class RulesClash(ValueError):
    def __init__(self, clash: Clash) -> None:
        super().__init__(clash)
        self.clash = clash

    def __str__(self) -> str:
        return self.clash.value


@dataclass(frozen=True)
class Rules:
    """The value of every option. Read one as text with `rules["sweeps"]`."""

    settings: tuple[tuple[str, str], ...] = tuple(_CLASSIC.items())  # every option but the length
    length: Length = Length.FULL

    @staticmethod
    def parse(text: str) -> Rules:
        """Parses a preset and changes to it, such as `royal sweeps:on`. Raises `ValueError`."""
        require(text, str, "the text of the rules")
        words = ":".join(map(str.strip, text.lower().split(":"))).split()
        preset = words.pop(0) if words and ":" not in words[0] else "classic"
        if preset not in PRESETS:
            raise ValueError(f"{excerpt(preset)} is not a preset; the presets are {', '.join(PRESETS)}")
        changes = {}
        for word in PRESETS[preset].split() + words:
            option, colon, value = word.partition(":")
            if not colon:
                raise ValueError(f"{excerpt(word)} is not written as option:value")
            changes[option] = _checked(option, value)
        return Rules().changed(changes)

    def changed(self, changes: Mapping[str, str]) -> Rules:
        options = dict(self.settings) | {option: _checked(option, text) for option, text in changes.items()}
        length = Length(options.pop("length", self.length))
        if clash := _clash(options):
            raise RulesClash(clash)
        return Rules(tuple(options.items()), length)

    def __getitem__(self, option: str) -> str:
        return self.length.value if option == "length" else dict(self.settings)[option]

    @property
    def core(self) -> Ruleset:
        return _core(self.settings, self.length)

    @property
    def target(self) -> int:
        """The score that ends the game, or 0 for one round. `rules["target"]` is that of a full game."""
        return self.core.target

    @property
    def round_points(self) -> int:
        """The points that a round gives out, sweeps aside, provided that anyone captures at all."""
        core = self.core
        return core.card_points(ALL) + core.most_cards + core.most_spades + core.last_capture

    @property
    def head_starts(self) -> range:
        """The head starts that leave the game to be played for."""
        return range(self.target or max(self.round_points, 1))

    def sides(self, players: int) -> int:
        """Counts the piles and scores at a table. Refuses a number of players that cannot play."""
        if players not in (2, 3, 4):
            raise ValueError(f"Casino is for 2, 3 or 4 players, not {players}")
        if self.core.teams and players != 4:
            raise RulesClash(Clash.TEAM_SIZE)
        return 2 if self.core.teams else players

    def differences(self, preset: str) -> dict[str, str]:
        """The house rules that these have beside a preset's. The length is not one of them."""
        base = _preset(preset).settings
        return dict(setting for setting in self.settings if setting not in base)

    @property
    def preset(self) -> str:
        """The nearest preset. Rules are called Danish only if they have something that no other has."""
        return _nearest_preset(self)

    def words(self) -> list[str]:
        """Lists every option as `option:value`, but for a full length."""
        return [*(f"{option}:{value}" for option, value in self.settings), *self._length_words()]

    def spelled_out(self) -> str:
        """Returns a text that names every option, so that it means the same if a preset is changed."""
        return " ".join(["classic", *self.words()])

    def __str__(self) -> str:
        preset = self.preset
        changes = (f"{option}:{value}" for option, value in self.differences(preset).items())
        return " ".join([preset, *changes, *self._length_words()])

    def _length_words(self) -> list[str]:
        # A full game's text stays one that earlier versions can read.
        return [] if self.length is Length.FULL else [f"length:{self.length}"]


def with_length(rules: Rules, length: Length) -> Rules:
    return Rules(rules.settings, length)


@lru_cache(maxsize=256)
def _core(settings: tuple[tuple[str, str], ...], length: Length) -> Ruleset:
    return Ruleset(dict(settings) | _ENDINGS[length])


@lru_cache
def _preset(name: str) -> Rules:
    return Rules.parse(name)


def _checked(option: str, value: str) -> str:
    if values := tuple(Length) if option == "length" else CHOICES.get(option):
        if value not in values:
            raise ValueError(f"{option} is one of {', '.join(values)}, not {excerpt(value)}")
        return value
    if option not in RANGES:
        raise ValueError(f"{excerpt(option)} is not an option")
    number, allowed = whole_number(value, option), RANGES[option]
    if number not in allowed:
        raise ValueError(f"{option} runs from {allowed[0]} to {allowed[-1]}, not {number}")
    return str(number)


def _clash(options: dict[str, str]) -> Clash | None:
    if options["picture-take"] != "one" and options["values"] != "plain":
        return Clash.PICTURES
    if options["equal-cards"] == "must" and options["values"] == "either":
        return Clash.EQUALS
    if options["partner-builds"] == "on" and options["teams"] == "off":
        return Clash.PARTNERS
    if options["goal"] == "fewest" and options["finish"] != "highest":
        return Clash.MISERE
    if options["sweeps"] == "off" and all(options[option] == "0" for option in POINTS):
        return Clash.NO_POINTS
    return None


@lru_cache(maxsize=256)
def _nearest_preset(rules: Rules) -> str:
    names = (name for name in PRESETS if name != "danish" or _ONLY_DANISH.intersection(rules.settings))
    return min(names, key=lambda name: len(rules.differences(name)))
