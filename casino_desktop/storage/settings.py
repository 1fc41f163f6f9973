"""The player's settings, and their file."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from itertools import count
from typing import Any

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.storage.folders import settings_folder
from casino_desktop.storage.formats import Fields, items, json_format, parsed, require, rows
from casino_desktop.storage.people import FIRST, Person
from casino_desktop.storage.store import File, Subject
from casino_desktop.text.rules import HouseRules

MOST_RECENT = 10
CHOICES = {
    "language": ("system", "en", "nb"),
    "colour_scheme": ("system", "light", "dark"),
    "cloth": ("green", "blue", "wine", "slate"),
    "back": ("ruby", "navy", "forest", "plum"),
    "lights": ("full", "hover", "off"),
    "speed": ("slow", "normal", "fast", "off"),
}
_TEMPO = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "off": 0.0}


@dataclass(frozen=True)
class Settings:
    language: str = "system"
    colour_scheme: str = "system"
    high_contrast: bool = False
    large_index: bool = False
    large_text: bool = False
    four_colour: bool = False
    cloth: str = "green"
    back: str = "ruby"
    lights: str = "full"
    speed: str = "normal"
    ask_before_trail: bool = True
    wait_for_click: bool = False
    play_forced_moves: bool = False
    volume: int = 60  # per cent
    muted: bool = False
    hushed: bool = False  # the characters make only the calls that the game needs
    hints: bool = True
    tutor: bool = False
    card_memory: bool = False
    lessons_offered: bool = False
    rules: str = "classic"  # of the last new game, as are the seats
    seats: tuple[Seat, ...] = (Seat(), Seat.of("casual"))
    best_of: int = 0
    head_start: tuple[int, ...] = ()
    open_hands: bool = False
    people: tuple[Person, ...] = (Person(),)
    playing: str = FIRST  # a person's id
    house_rules: HouseRules = ()
    recent: tuple[str, ...] = ()  # the paths of files that the player has opened or saved
    geometry: str = ""

    @property
    def person(self) -> Person:
        """Who is playing."""
        return next((person for person in self.people if person.id == self.playing), self.people[0])

    @property
    def table_cloth(self) -> str:
        return "contrast" if self.high_contrast else self.cloth

    @property
    def is_easier_to_see(self) -> bool:
        return self.large_index and self.large_text

    @property
    def tempo(self) -> float:
        """What the length of every animation is multiplied by."""
        return _TEMPO[self.speed]


def merged(stored: Settings, before: Settings, changes: Mapping[str, Any]) -> Settings:
    """Makes this copy's changes to `before` in what is stored, which another copy may have changed too."""
    changes = dict(changes)
    if "recent" in changes:
        theirs = [path for path in stored.recent if path not in before.recent]
        paths = [*changes["recent"][:1], *theirs, *changes["recent"][1:]]
        changes["recent"] = tuple(dict.fromkeys(paths))[:MOST_RECENT]
    if "house_rules" in changes:
        changes["house_rules"] = _merged_rules(stored.house_rules, before.house_rules, changes["house_rules"])
    return replace(stored, **changes)


def _merged_rules(stored: HouseRules, before: HouseRules, after: HouseRules) -> HouseRules:
    kept = dict(own for own in stored if own in after or own not in before)
    for name, text in (own for own in after if own not in before):
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        kept[next(free for free in names if kept.get(free, text) == text)] = text
    return tuple(kept.items())


def _from_fields(stored: Fields) -> Settings:
    """A setting that the file leaves out has its default."""
    names = [field.name for field in fields(Settings) if field.name in stored]
    settings = Settings(**{name: _checked(name, stored[name]) for name in names})
    parsed(parsed(Rules.parse, "rules", settings.rules).sides, "seats", len(settings.seats))
    for _, text in settings.house_rules:
        parsed(Rules.parse, "house_rules", text)
    return settings


def _checked(name: str, value: Any) -> Any:
    if name == "seats":
        return tuple(parsed(Seat.of, name, *seat) for seat in rows(value, str, name, 4))
    if name == "people":
        return tuple(Person(*person) for person in rows(value, str, name, 3))
    if name == "head_start":
        return items(value, int, name)
    if name == "house_rules":
        return rows(value, str, name, 2)
    if name == "recent":
        return items(value, str, name)
    allowed = range(101) if name == "volume" else CHOICES.get(name, (value,))
    require(type(value) is type(getattr(Settings, name)) and value in allowed, name)
    return value


def _to_fields(settings: Settings) -> Fields:
    return asdict(settings) | {
        "seats": [[seat.kind, seat.name, seat.portrait, seat.person] for seat in settings.seats],
        "people": [[person.id, person.name, person.portrait] for person in settings.people],
    }


def _1_to_2(stored: Fields) -> Fields:
    """Format 1 knew a seat by its kind and its name alone."""
    if "seats" not in stored:
        return stored
    return stored | {"seats": [[*seat, "", ""] for seat in rows(stored["seats"], str, "seats", 2)]}


FORMAT = json_format(_from_fields, _to_fields, [_1_to_2])


def settings_file() -> File[Settings]:
    return File(settings_folder() / "settings.json", FORMAT, Subject.SETTINGS)
