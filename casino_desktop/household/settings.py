"""The settings of the house and of whoever is playing, and their two files."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Any

from msgspec import Meta, Struct, field, to_builtins

from casino_desktop.engine.families import CLASSIC, FAMILIES
from casino_desktop.engine.rule_changes import OF_PLAY, RuleChange
from casino_desktop.engine.rules import Length, Rules
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.engine.series import Series
from casino_desktop.household.person import (
    FIRST,
    NEXT_TABLE,
    PERSONAL,
    Person,
    PersonalSettings,
    SeatRow,
    folded,
    seat_rows,
    seated,
    seats_1_to_2,
    seats_from,
    with_distinct_names,
)
from casino_desktop.storage.folders import data_folder, settings_folder
from casino_desktop.storage.formats import Count, Fields, as_is, check, convert, json_format, parsed
from casino_desktop.storage.store import File, FileKind, Store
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
TEMPO = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "off": 0.0}
OF_THE_PEOPLE = ("people", "removed", "playing", "names_to_gather")
_PERSONAL_FROM_4 = (
    *("language", "high_contrast", "speed", "wait_for_click", "play_forced_moves"),
    *("rules", "wishes", "seats", "best_of", "head_start", "open_hands"),
)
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
    rules: str = "classic"
    kept_length: Length = Length.FULL
    pending_rules: tuple[RuleChange, ...] = ()
    pending_family: str = CLASSIC.name
    seats: tuple[Seat, ...] = (Seat(), Seat.of("casual"))
    best_of: Count = 0
    head_start: tuple[Count, ...] = ()
    open_hands: bool = False
    # Of the last table with guests.
    hosted_seats: Annotated[tuple[str, ...], Meta(min_length=2, max_length=4)] = (HERE, GUEST)
    public_url: str = ""  # an HTTPS address that leads to a table hosted here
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

    def pending_for(self, rules: Rules) -> tuple[RuleChange, ...]:
        """The pending rules, unless they were accepted in a game of another family than these rules'."""
        return self.pending_rules if rules.family.name == self.pending_family else ()

    @property
    def length(self) -> Length:
        """The length last chosen. It outlasts a change to a game that is always one round."""
        rules = Rules.parse(self.rules)
        return self.kept_length if rules.family.one_round else rules.length

    @property
    def table_cloth(self) -> str:
        return "contrast" if self.high_contrast else self.cloth

    @property
    def is_easier_to_see(self) -> bool:
        return self.large_index and self.large_text

    @property
    def tempo(self) -> float:
        """What the length of every animation is multiplied by."""
        return TEMPO[self.speed]


def for_current_person(settings: Settings) -> Settings:
    """Copies the personal settings of whoever is playing into the fields of the same names."""
    return replace(settings, playing=settings.person.id, **vars(settings.person.settings))


def _with_people_of(source: Settings, settings: Settings) -> Settings:
    """Returns `settings` with the people of `source`, and anyone whom that lacks."""
    known = {person.id for person in source.everyone}
    people, removed = (
        tuple(person for person in group if person.id not in known)
        for group in (settings.people, settings.removed)
    )
    changes = {name: getattr(source, name) for name in OF_THE_PEOPLE}
    changes |= {"people": with_distinct_names(source.people + people), "removed": source.removed + removed}
    return for_current_person(replace(settings, **changes))


def merged(stored: Settings, before: Settings, after: Settings) -> Settings:
    """Makes this copy's changes in what is stored, which another copy may have changed too."""
    changes = _differences(before, after)
    if "recent" in changes:
        theirs = [path for path in stored.recent if path not in before.recent]
        paths = [*after.recent[:1], *theirs, *after.recent[1:]]
        changes["recent"] = tuple(dict.fromkeys(paths))[:MOST_RECENT]
    if "house_rules" in changes:
        changes["house_rules"] = _merged_rules(stored.house_rules, before.house_rules, after.house_rules)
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
            changes = _differences(was.settings, person.settings)
            if changes.keys() & NEXT_TABLE:
                changes |= {name: getattr(person.settings, name) for name in NEXT_TABLE}
            own_settings = replace(result.settings, **changes)
            everyone[person.id] = replace(replace(result, **_differences(was, person)), settings=own_settings)
    theirs, old, new = ({person.id for person in each.people} for each in (stored, before, after))
    known = {person.id for person in stored.everyone}
    here = ((theirs - (old - new)) | (new - (old & known))) & everyone.keys() or new
    return (
        with_distinct_names([person for person in everyone.values() if person.id in here]),
        tuple(person for person in everyone.values() if person.id not in here),
    )


def _merged_rules(stored: HouseRules, before: HouseRules, after: HouseRules) -> HouseRules:
    result = dict(own for own in stored if own in after or own not in before)
    for name, text in (own for own in after if own not in before):
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        result[next(free for free in names if result.get(free, text) == text)] = text
    return tuple(result.items())


class _StoredTable(Struct):
    """The personal settings that a file holds in another shape, or under another key."""

    seats: tuple[SeatRow, ...] = seat_rows(Settings.seats)
    pending_rules: tuple[RuleChange, ...] = field(default=(), name="wishes")


class _StoredPeople(Struct):
    people: Annotated[tuple[Fields, ...], Meta(min_length=1)] = ({"id": FIRST},)
    removed: tuple[Fields, ...] = ()


def _load(stored: Fields) -> Settings:
    """Reads and checks the settings. One that the file leaves out has its default."""
    groups = convert(stored, _StoredPeople)
    plain = {key: value for key, value in stored.items() if key not in (*PERSONAL, "people", "removed")}
    settings = replace(
        convert(plain, Settings),
        people=with_distinct_names([_load_person(person, "people") for person in groups.people]),
        removed=tuple(_load_person(person, "removed") for person in groups.removed),
    )
    _check_choices(settings)
    for _, text in settings.house_rules:
        parsed(Rules.parse, "house_rules", text)
    kinds = set(settings.hosted_seats)
    check(GUEST in kinds and kinds <= {HERE, GUEST, *LEVELS}, "hosted_seats")
    check(len({person.id for person in settings.everyone}) == len(settings.everyone), "people")
    return for_current_person(settings)


def _load_person(stored: Fields, key: str) -> Person:
    # In the file, a person's own settings lie beside their name.
    person: Person = convert(stored | {"settings": {}}, Person)
    check(stored.get("id"), key)
    return replace(person, name=parsed(lambda: person.seat, key).name, settings=_load_personal(stored))


def _load_personal(stored: Fields) -> PersonalSettings:
    table = convert(stored, _StoredTable)
    plain = {key: value for key, value in stored.items() if key not in _StoredTable.__struct_fields__}
    own: PersonalSettings = replace(
        convert(plain, PersonalSettings), seats=seats_from(table.seats), pending_rules=table.pending_rules
    )
    _check_choices(own)
    parsed(parsed(Rules.parse, "rules", own.rules).sides, "seats", len(own.seats))
    parsed(Series, "best_of", own.best_of)
    check(all(value in OF_PLAY.get(option, ()) for option, value in own.pending_rules), "wishes")
    check(own.pending_family in FAMILIES, "pending_family")
    return own


def _check_choices(settings: Settings | PersonalSettings) -> None:
    for name, value in vars(settings).items():
        check(name not in CHOICES or value in CHOICES[name], name)


def _dump(settings: Settings) -> Fields:
    house = {name: value for name, value in vars(settings).items() if name not in PERSONAL}
    return house | {key: list(map(_dump_person, house[key])) for key in ("people", "removed")}


def _dump_people(settings: Settings) -> Fields:
    return {key: value for key, value in _dump(settings).items() if key in OF_THE_PEOPLE}


def _dump_person(person: Person) -> Fields:
    own, reshaped = person.settings, ("settings", *_StoredTable.__struct_fields__)
    table: Fields = to_builtins(_StoredTable(seat_rows(own.seats), own.pending_rules))
    return {name: value for name, value in (vars(person) | vars(own)).items() if name not in reshaped} | table


def _1_to_2(stored: Fields) -> Fields:
    """Gives the one set of personal settings to a first person, and pads each seat."""
    first = {"id": FIRST} | {
        name: stored[name] for name in PERSONAL if name in stored and name not in _PERSONAL_FROM_4
    }
    migrated = stored | {"people": [first], "names_to_gather": True}
    if "seats" in stored:
        migrated["seats"] = seats_1_to_2(stored["seats"])
    return migrated


def _3_to_4(stored: Fields) -> Fields:
    """Gives everyone the house's table, language, pace and contrast, and the names of their older games."""
    groups = convert(stored, _StoredPeople)
    house = {key: stored[key] for key in _PERSONAL_FROM_4 if key in stored}
    ids = [person.get("id") for person in groups.people]
    playing = convert(stored["playing"] if stored.get("playing", "") in ids else ids[0] or "", str, "playing")
    earlier_names = [person.get("known_as") for person in (*groups.people, *groups.removed)]

    def migrated(old: Fields, key: str) -> Fields:
        person = _load_person(old | house | {"known_as": ()}, key)
        earlier, name = convert(old.get("known_as", ""), str, "known_as"), folded(person.name)
        names = earlier, "" if name in earlier_names else name  # games stay with who had the name first
        person = replace(person, known_as=tuple(filter(None, names)))
        return _dump_person(person if person.id == playing else seated(person, playing))

    return stored | {
        "people": [migrated(person, "people") for person in groups.people],
        "removed": [migrated(person, "removed") for person in groups.removed],
    }


# Format 3 only added house rules, and the pending ones. Format 5, and 2 of the people, added more of both.
FORMAT = json_format(Fields, _load, _dump, [_1_to_2, as_is, _3_to_4, as_is])
PEOPLE_FORMAT = json_format(Fields, _load, _dump_people, [as_is])


def settings_file() -> File[Settings]:
    """The house's settings, and a spare copy of the people."""
    return File(settings_folder() / "settings.json", FORMAT, FileKind.SETTINGS)


def people_file() -> File[Settings]:
    """The people and their own settings. They lie with their games, and outlast the house's settings."""
    return File(data_folder() / "people.json", PEOPLE_FORMAT, FileKind.SETTINGS)


def combined(house: Settings | None, people: Settings | None) -> Settings | None:
    """Makes the settings from what the two files hold. Either will do for the people."""
    return _with_people_of(people, house or people) if people else house


def load_settings(store: Store) -> Settings:
    """Loads the settings, for a program that will not change them."""
    return combined(store.load(settings_file()), store.load(people_file())) or Settings()
