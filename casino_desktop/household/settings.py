"""The settings of the house and of whoever is playing, and their file."""

from dataclasses import dataclass, fields, replace
from itertools import count
from typing import Any

from casino_desktop.engine.rule_changes import OF_PLAY, RuleChange
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import LEVELS, PERSON, Seat
from casino_desktop.engine.series import Series
from casino_desktop.household.person import FIRST, PERSONAL, Person, PersonalSettings
from casino_desktop.storage.folders import settings_folder
from casino_desktop.storage.formats import Fields, items, json_format, only_adds, parsed, require, rows, typed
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
_TABLE = (
    "rules",
    "wishes",
    "seats",
    "head_start",
    "open_hands",
)  # they must suit each other, so they are stored as one
_People = tuple[Person, ...]


@dataclass(frozen=True)
class Settings:
    """The fields that `PersonalSettings` has too are those of the person playing."""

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
    wishes: tuple[RuleChange, ...] = ()  # asked for at the table, and not yet played by
    seats: tuple[Seat, ...] = (Seat(), Seat.of("casual"))
    best_of: int = 0
    head_start: tuple[int, ...] = ()
    open_hands: bool = False
    hosted_seats: tuple[str, ...] = (HERE, GUEST)  # of the last table with guests
    people: tuple[Person, ...] = (Person(),)
    removed: tuple[Person, ...] = ()  # kept, so that they can come back to their results
    playing: str = FIRST  # a person's id
    names_to_gather: bool = False  # from the games of release 1.0, which knew no people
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


def for_who_is_playing(settings: Settings) -> Settings:
    return replace(settings, playing=settings.person.id, **vars(settings.person.help))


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
    return for_who_is_playing(replace(stored, **changes))


def _differences(before: object, after: object) -> dict[str, Any]:
    return {name: value for name, value in vars(after).items() if value != getattr(before, name)}


def _merged_people(stored: Settings, before: Settings, after: Settings) -> tuple[_People, _People]:
    """Those who live here, and those who are removed."""
    everyone, earlier = ({person.id: person for person in each.everyone} for each in (stored, before))
    for gone in earlier.keys() - {person.id for person in after.everyone}:
        everyone.pop(gone, None)
    for person in after.everyone:
        was, kept = earlier.get(person.id), everyone.setdefault(person.id, person)
        if was:
            own_help = replace(kept.help, **_differences(was.help, person.help))
            everyone[person.id] = replace(replace(kept, **_differences(was, person)), help=own_help)
    theirs, old, new = ({person.id for person in each.people} for each in (stored, before, after))
    known = {person.id for person in stored.everyone}
    here = ((theirs - (old - new)) | (new - (old & known))) & everyone.keys() or new
    return (
        tuple(person for person in everyone.values() if person.id in here),
        tuple(person for person in everyone.values() if person.id not in here),
    )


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
    parsed(Series, "best_of", settings.best_of)
    for _, text in settings.house_rules:
        parsed(Rules.parse, "house_rules", text)
    require(settings.people, "people")
    require(len({person.id for person in settings.everyone}) == len(settings.everyone), "people")
    return for_who_is_playing(settings)


def _checked(name: str, value: Any) -> Any:
    if name == "seats":
        return tuple(parsed(Seat.of, name, *seat) for seat in rows(value, str, name, 4))
    if name in ("people", "removed"):
        return tuple(_person(person, name) for person in items(value, dict, name))
    if name == "wishes":
        wishes = tuple(RuleChange(*wish) for wish in rows(value, str, name, 2))
        require(all(wish.value in OF_PLAY.get(wish.option, ()) for wish in wishes), name)
        return wishes
    if name == "head_start":
        return items(value, int, name)
    if name == "hosted_seats":
        kinds = items(value, str, name)
        require(2 <= len(kinds) <= 4 and GUEST in kinds and set(kinds) <= {HERE, GUEST, *LEVELS}, name)
        return kinds
    if name == "house_rules":
        return rows(value, str, name, 2)
    if name == "recent":
        return items(value, str, name)
    allowed = range(101) if name == "volume" else CHOICES.get(name, (value,))
    require(type(value) is type(getattr(Settings, name)) and value in allowed, name)
    return value


def _person(stored: Fields, key: str) -> Person:
    name, portrait, person_id, known_as = (
        typed(stored.get(part, ""), str, key) for part in ("name", "portrait", "id", "known_as")
    )
    require(person_id, key)
    seat = parsed(Seat.of, key, PERSON, name, portrait, person_id)
    own_help = PersonalSettings(
        **{setting: _checked(setting, stored[setting]) for setting in PERSONAL if setting in stored}
    )
    return Person(person_id, seat.name, portrait, own_help, known_as)


def _person_to_fields(person: Person) -> Fields:
    return {name: value for name, value in vars(person).items() if name != "help"} | vars(person.help)


def _to_fields(settings: Settings) -> Fields:
    left_out = PERSONAL if settings.wishes else (*PERSONAL, "wishes")
    return {name: value for name, value in vars(settings).items() if name not in left_out} | {
        "seats": [[seat.kind, seat.name, seat.portrait, seat.person] for seat in settings.seats],
        "people": [_person_to_fields(person) for person in settings.people],
        "removed": [_person_to_fields(person) for person in settings.removed],
    }


def _least_format(settings: Settings) -> int:
    """Earlier releases go on reading the file for as long as it holds nothing that is new to them."""
    texts = settings.rules, *(text for _, text in settings.house_rules)
    has_later_rules = any(parsed(Rules.parse, "rules", text).needs_later_format for text in texts)
    return 3 if has_later_rules or settings.wishes else 2


def _1_to_2(stored: Fields) -> Fields:
    """Format 1 had one set of help, and knew a seat by its kind and its name alone."""
    first = {"id": FIRST} | {name: stored[name] for name in PERSONAL if name in stored}
    migrated = stored | {"people": [first], "names_to_gather": True}
    if "seats" in stored:
        migrated["seats"] = [[*seat, "", ""] for seat in rows(stored["seats"], str, "seats", 2)]
    return migrated


FORMAT = json_format(_from_fields, _to_fields, [_1_to_2, only_adds], number_of=_least_format)


def settings_file() -> File[Settings]:
    return File(settings_folder() / "settings.json", FORMAT, FileKind.SETTINGS)
