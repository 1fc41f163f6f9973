"""The settings of the house and of whoever is playing, and their file."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Any

from msgspec import Meta, Struct, field, to_builtins

from casino_desktop.engine.rule_changes import OF_PLAY, RuleChange
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.engine.series import Series
from casino_desktop.household.person import (
    FIRST,
    PERSONAL,
    Person,
    SeatRow,
    folded,
    seat_rows,
    seats_1_to_2,
    seats_from,
)
from casino_desktop.storage.folders import settings_folder
from casino_desktop.storage.formats import Count, Fields, as_is, check, convert, json_format, parsed
from casino_desktop.storage.store import File, FileKind
from casino_desktop.text.rules import HouseRules

MOST_RECENT = 10
HERE, GUEST = "here", "guest"  # with the levels, the kinds of seat at a hosted table
CHOICES = {
    "language": ("system", "en", "nb"),
    "colour_scheme": ("system", "light", "dark"),
    "cloth": ("green", "blue", "wine", "slate"),
    "back": ("ruby", "navy", "forest", "plum"),
    "lights": ("full", "hover", "off"),
    "speed": ("slow", "normal", "fast", "off"),
}
_TEMPO = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "off": 0.0}
# These must suit each other, so they are merged as one.
_TABLE = ("rules", "pending_rules", "seats", "head_start", "open_hands")
_People = tuple[Person, ...]


@dataclass(frozen=True)
class Settings:
    """Every setting. The fields that `PersonalSettings` has too are those of the person playing."""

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
    volume: Annotated[int, Meta(ge=0, le=100)] = 60  # per cent
    muted: bool = False
    hushed: bool = False  # the characters make only the calls that the game needs
    hints: bool = True
    tutor: bool = False
    card_memory: bool = False
    lessons_offered: bool = False
    rules: str = "classic"  # of the last new game, as are the seats
    pending_rules: tuple[RuleChange, ...] = ()  # accepted at the table, for the next game
    seats: tuple[Seat, ...] = (Seat(), Seat.of("casual"))
    best_of: Count = 0
    head_start: tuple[Count, ...] = ()
    open_hands: bool = False
    # Of the last table with guests.
    hosted_seats: Annotated[tuple[str, ...], Meta(min_length=2, max_length=4)] = (HERE, GUEST)
    people: tuple[Person, ...] = (Person(),)
    removed: tuple[Person, ...] = ()  # remembered, so that they can come back to their results
    playing: str = FIRST  # a person's id
    names_to_gather: bool = False  # from games whose seats have no ids
    house_rules: HouseRules = ()
    recent: tuple[str, ...] = ()  # the paths of files that the player has opened or saved
    geometry: str = ""

    @property
    def person(self) -> Person:
        """Who is playing."""
        return next((person for person in self.people if person.id == self.playing), self.people[0])

    @property
    def everyone(self) -> tuple[Person, ...]:
        return self.people + self.removed

    def person_by_id(self, person_id: str | None) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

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


def for_current_person(settings: Settings) -> Settings:
    """Copies the personal settings of whoever is playing into the fields of the same names."""
    return replace(settings, playing=settings.person.id, **vars(settings.person.settings))


def merged(stored: Settings, before: Settings, after: Settings) -> Settings:
    """Makes this copy's changes in what is stored, which another copy may have changed too."""
    changes = _differences(before, after)
    if "recent" in changes:
        theirs = [path for path in stored.recent if path not in before.recent]
        paths = [*after.recent[:1], *theirs, *after.recent[1:]]
        changes["recent"] = tuple(dict.fromkeys(paths))[:MOST_RECENT]
    if "house_rules" in changes:
        changes["house_rules"] = _merged_rules(stored.house_rules, before.house_rules, after.house_rules)
    if any(name in changes for name in _TABLE):
        changes |= {name: getattr(after, name) for name in _TABLE}
    changes["people"], changes["removed"] = _merged_people(stored, before, after)
    return for_current_person(replace(stored, **changes))


def _differences(before: object, after: object) -> dict[str, Any]:
    return {name: value for name, value in vars(after).items() if value != getattr(before, name)}


def _merged_people(stored: Settings, before: Settings, after: Settings) -> tuple[_People, _People]:
    """Merges the lists of people, and returns the present ones and the removed ones."""
    everyone, earlier = ({person.id: person for person in each.everyone} for each in (stored, before))
    for gone in earlier.keys() - {person.id for person in after.everyone}:
        everyone.pop(gone, None)
    for person in after.everyone:
        was, result = earlier.get(person.id), everyone.setdefault(person.id, person)
        if was:
            own_settings = replace(result.settings, **_differences(was.settings, person.settings))
            everyone[person.id] = replace(replace(result, **_differences(was, person)), settings=own_settings)
    theirs, old, new = ({person.id for person in each.people} for each in (stored, before, after))
    known = {person.id for person in stored.everyone}
    here = ((theirs - (old - new)) | (new - (old & known))) & everyone.keys() or new
    return (
        tuple(person for person in everyone.values() if person.id in here),
        tuple(person for person in everyone.values() if person.id not in here),
    )


def _merged_rules(stored: HouseRules, before: HouseRules, after: HouseRules) -> HouseRules:
    result = dict(own for own in stored if own in after or own not in before)
    for name, text in (own for own in after if own not in before):
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        result[next(free for free in names if result.get(free, text) == text)] = text
    return tuple(result.items())


class _Reshaped(Struct):
    """The settings that the file holds in another shape than `Settings` does, or under another key."""

    seats: tuple[SeatRow, ...] = seat_rows(Settings.seats)
    pending_rules: tuple[RuleChange, ...] = field(default=(), name="wishes")
    people: Annotated[tuple[Fields, ...], Meta(min_length=1)] = ({"id": FIRST},)
    removed: tuple[Fields, ...] = ()


def _load(stored: Fields) -> Settings:
    """Reads and checks the settings. One that the file leaves out has its default."""
    reshaped = convert(stored, _Reshaped)
    plain = {key: value for key, value in stored.items() if key not in _Reshaped.__struct_encode_fields__}
    settings = replace(
        convert(plain, Settings),
        seats=seats_from(reshaped.seats),
        pending_rules=reshaped.pending_rules,
        people=tuple(_load_person(person, "people") for person in reshaped.people),
        removed=tuple(_load_person(person, "removed") for person in reshaped.removed),
    )
    _check(settings)
    return for_current_person(settings)


def _load_person(stored: Fields, key: str) -> Person:
    # In the file, a person's own settings lie beside their name.
    person: Person = convert(stored | {"settings": stored}, Person)
    check(stored.get("id"), key)
    check(person.settings.lights in CHOICES["lights"], "lights")
    return replace(person, name=parsed(lambda: person.seat, key).name)


def _check(settings: Settings) -> None:
    for name, choices in CHOICES.items():
        check(getattr(settings, name) in choices, name)
    parsed(parsed(Rules.parse, "rules", settings.rules).sides, "seats", len(settings.seats))
    parsed(Series, "best_of", settings.best_of)
    for _, text in settings.house_rules:
        parsed(Rules.parse, "house_rules", text)
    check(all(value in OF_PLAY.get(option, ()) for option, value in settings.pending_rules), "wishes")
    kinds = set(settings.hosted_seats)
    check(GUEST in kinds and kinds <= {HERE, GUEST, *LEVELS}, "hosted_seats")
    check(len({person.id for person in settings.everyone}) == len(settings.everyone), "people")


def _dump(settings: Settings) -> Fields:
    people, removed = (tuple(map(_dump_person, group)) for group in (settings.people, settings.removed))
    reshaped: Fields = to_builtins(
        _Reshaped(seat_rows(settings.seats), settings.pending_rules, people, removed)
    )
    left_out = (*PERSONAL, *_Reshaped.__struct_fields__)
    return {name: value for name, value in vars(settings).items() if name not in left_out} | reshaped


def _dump_person(person: Person) -> Fields:
    return {name: value for name, value in vars(person).items() if name != "settings"} | vars(person.settings)


def _1_to_2(stored: Fields) -> Fields:
    """Gives the one set of personal settings to a first person, and pads each seat."""
    first = {"id": FIRST} | {name: stored[name] for name in PERSONAL if name in stored}
    migrated = stored | {"people": [first], "names_to_gather": True}
    if "seats" in stored:
        migrated["seats"] = seats_1_to_2(stored["seats"])
    return migrated


def _3_to_4(stored: Fields) -> Fields:
    """Fixes the names that each person is known by in older games, where a seat could go by name alone."""

    def migrated(person: Fields) -> Fields:
        names = (
            convert(person.get("known_as", ""), str, "known_as"),
            convert(person.get("name", ""), str, "name"),
        )
        return person | {"known_as": list(dict.fromkeys(filter(None, map(folded, names))))}

    groups = {key: convert(stored[key], list[Fields], key) for key in ("people", "removed") if key in stored}
    return stored | {key: list(map(migrated, people)) for key, people in groups.items()}


# Format 3 only added house rules, and the pending ones.
FORMAT = json_format(Fields, _load, _dump, [_1_to_2, as_is, _3_to_4])


def settings_file() -> File[Settings]:
    return File(settings_folder() / "settings.json", FORMAT, FileKind.SETTINGS)
