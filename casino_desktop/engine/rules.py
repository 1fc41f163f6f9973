"""A set of rules: the value of every option, what follows from them, and the text that names them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from casino_desktop.engine.arguments import require
from casino_desktop.engine.cards import excerpt
from casino_desktop.engine.families import FAMILIES, Family
from casino_desktop.engine.options import HAND_SIZES, OPTIONS, Clash, Option, RulesClash
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.score_items import ScoreItem, score_items

_CLASSIC = {name: option.default for name, option in OPTIONS.items()}
_PLAYERS = (2, 3, 4)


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


_LENGTH = Option("length", Length.FULL, tuple(Length))


@dataclass(frozen=True)
class Rules:
    """The value of every option. Read one as text with `rules["sweeps"]`."""

    settings: tuple[tuple[str, str], ...] = tuple(_CLASSIC.items())  # every option but the length
    length: Length = Length.FULL

    @staticmethod
    def parse(text: str) -> Rules:
        """Parses a preset and changes to it, such as `royal sweeps:on`. Raises `ValueError`."""
        require(text, str, "the text of the rules")
        return _parse(text)

    def changed(self, changes: Mapping[str, str]) -> Rules:
        options = dict(self.settings) | {option: _checked(option, text) for option, text in changes.items()}
        length = Length(options.pop("length", self.length))
        _check_together(options, length)
        return with_length(Rules(tuple(options.items())), length)

    def __getitem__(self, option: str) -> str:
        return self.length.value if option == "length" else self._values[option]

    def __reduce__(self) -> tuple[type[Rules], tuple[object, ...]]:
        # Without the cached properties, since a compiled `Ruleset` cannot be unpickled.
        return Rules, (self.settings, self.length)

    @cached_property
    def _values(self) -> dict[str, str]:
        return dict(self.settings)

    @cached_property
    def core(self) -> Ruleset:
        return _core(self.settings, self.length)

    @property
    def target(self) -> int:
        """The score that ends the game, or 0 for one round. `rules["target"]` is that of a full game."""
        return self.core.target

    @property
    def family(self) -> Family:
        return FAMILIES[self["family"]]

    @property
    def has_calls(self) -> bool:
        """Whether play waits after a capture, for the partner to call shiya or pass."""
        return self.core.shiya

    def items(self, players: int) -> tuple[ScoreItem, ...]:
        """What scores at this table, in counting order."""
        races = self.core.has_races(2 if self.core.teams else players)
        return tuple(item for item in self.core.items if races or not item.is_race)

    def round_points(self, players: int) -> int:
        """The most points that a round gives out, sweeps aside."""
        return sum(item.most for item in self.items(players))

    @property
    def head_starts(self) -> range:
        """The head starts that leave the game to be played for."""
        return range(self.target or max(min(map(self.round_points, _PLAYERS)), 1))

    def hand_size(self, players: int) -> int:
        """How many cards a deal gives. The usual hand gives way to a pack that does not divide."""
        return self.core.hand_size(players) if self.core.hand == self.family.usual_hand else self.core.hand

    def hand_sizes(self, players: int) -> tuple[int, ...]:
        """The hand sizes that deal out evenly. A pack that does not divide is dealt out at once."""
        each, odd = divmod(self.core.dealt, players)
        if odd:
            return (each,)
        return tuple(size for size in HAND_SIZES if each % size == 0 or (self.core.draw and size < each))

    def table_size(self, players: int) -> int:
        """How many cards the table gets in a round's first deal."""
        return self.family.table_cards + self.core.dealt % players

    def has_stock(self, players: int) -> bool:
        """Whether any cards are left after a round's first deal."""
        return self.hand_size(players) < self.core.dealt // players

    @property
    def player_counts(self) -> tuple[int, ...]:
        return tuple(players for players in _PLAYERS if self._clash_with(players) is None)

    def sides(self, players: int) -> int:
        """Counts the scores at a table. Refuses a number of players that cannot play."""
        if players not in _PLAYERS:
            raise ValueError(f"Casino is for 2, 3 or 4 players, not {players}")
        if clash := self._clash_with(players):
            raise clash
        return 2 if self.core.teams else players

    def _clash_with(self, players: int) -> RulesClash | None:
        if self.core.teams and players != 4:
            return RulesClash(Clash.TEAM_SIZE)
        if self.hand_size(players) not in self.hand_sizes(players):
            return RulesClash(Clash.UNEVEN, self.hand_size(players), players)
        return None

    def differences(self, preset: str) -> dict[str, str]:
        """The house rules that these have beside a preset's. The length is not one of them."""
        base = _parse(preset)
        return {option: value for option, value in self.settings if value != base[option]}

    @cached_property
    def preset(self) -> str:
        """The nearest preset of their family, among those whose marks they have."""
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
        return [] if self.length is Length.FULL else [f"length:{self.length}"]


def with_length(rules: Rules, length: Length) -> Rules:
    """Sets the length, unless the game is always one round."""
    return Rules(rules.settings, Length.FULL if rules.family.one_round else length)


@lru_cache(maxsize=256)
def _core(settings: tuple[tuple[str, str], ...], length: Length) -> Ruleset:
    options = dict(settings)
    family = FAMILIES[options["family"]]
    return Ruleset(
        options | _ENDINGS[Length.ROUND if family.one_round else length], family, score_items(options)
    )


@lru_cache(maxsize=256)
def _parse(text: str) -> Rules:
    words = ":".join(map(str.strip, text.lower().split(":"))).split()
    preset = words.pop(0) if words and ":" not in words[0] else "classic"
    if preset not in PRESETS:
        raise ValueError(f"{excerpt(preset)} is not a preset; the presets are {', '.join(PRESETS)}")
    changes = {}
    for word in PRESETS[preset].options.split() + words:
        option, colon, value = word.partition(":")
        if not colon:
            raise ValueError(f"{excerpt(word)} is not written as option:value")
        changes[option] = _checked(option, value)
    return Rules().changed(changes)


def _checked(name: str, value: str) -> str:
    if (option := _LENGTH if name == "length" else OPTIONS.get(name)) is None:
        raise ValueError(f"{excerpt(name)} is not an option")
    return option.checked(value)


def _check_together(options: dict[str, str], length: Length) -> None:
    """Raises `RulesClash` for options that cannot go together."""
    family = FAMILIES[options["family"]]
    if family.one_round and length is Length.ELEVEN:
        raise RulesClash(Clash.FAMILY, f"length:{length}")
    for name, option in OPTIONS.items():
        if not option.suits(options[name], family):
            raise RulesClash(Clash.FAMILY, f"{name}:{options[name]}")
    for option in OPTIONS.values():
        for clash, holds in option.clashes.items():
            if holds(options.__getitem__):
                raise RulesClash(clash)
    if not score_items(options):
        raise RulesClash(Clash.NO_POINTS)


@lru_cache(maxsize=256)
def _nearest_preset(rules: Rules) -> str:
    def may_name(name: str) -> bool:
        marks = set(PRESETS[name].marks.split())
        return _parse(name).family is rules.family and not (marks and marks.isdisjoint(rules.words()))

    return min(filter(may_name, PRESETS), key=lambda name: len(rules.differences(name)))
