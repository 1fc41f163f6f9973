"""The player's settings, and their file."""

import json
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.files import write_atomically
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import LEVELS, PERSON, Seat
from casino_desktop.storage.folders import set_aside, settings_folder
from casino_desktop.storage.formats import stored_fields

FORMAT = 1
MAX_BYTES = 200_000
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
    tutor: bool = False
    card_memory: bool = False
    lessons_offered: bool = False
    rules: str = "classic"  # of the last new game, as are the seats
    seats: tuple[Seat, ...] = (Seat(), Seat.of("casual"))
    house_rules: tuple[tuple[str, str], ...] = ()  # each a name and a rules text
    recent: tuple[str, ...] = ()
    geometry: str = ""

    @property
    def table_cloth(self) -> str:
        return "contrast" if self.high_contrast else self.cloth

    @property
    def tempo(self) -> float:
        """What the length of every animation is multiplied by."""
        return _TEMPO[self.speed]


def parse(data: bytes) -> Settings:
    """Raises `ValueError`, naming the cause. A setting that the file leaves out has its default."""
    stored = stored_fields(data, FORMAT, MAX_BYTES)
    names = [field.name for field in fields(Settings) if field.name in stored]
    settings = Settings(**{name: _checked(name, stored[name]) for name in names})
    Rules.parse(settings.rules).sides(len(settings.seats))
    for _, text in settings.house_rules:
        Rules.parse(text)
    return settings


def _checked(name: str, value: Any) -> Any:
    def texts(items: Any) -> bool:
        return isinstance(items, list) and all(isinstance(item, str) for item in items)

    def pairs(items: Any) -> bool:
        return isinstance(items, list) and all(texts(item) and len(item) == 2 for item in items)

    if name == "seats" and pairs(value) and all(kind in (PERSON, *LEVELS) for kind, _ in value):
        return tuple(Seat.of(kind, seat_name) for kind, seat_name in value)
    if name == "house_rules" and pairs(value):
        return tuple(map(tuple, value))
    if name == "recent" and texts(value):
        return tuple(value)
    allowed = range(101) if name == "volume" else CHOICES.get(name, (value,))
    if type(value) is type(getattr(Settings, name)) and value in allowed:
        return value
    raise ValueError(f"the value of {name} is not allowed")


class Preferences(QObject):
    """Holds the settings in force, and writes each change at once."""

    changed = Signal(Settings, Settings)  # before, after
    save_failed = Signal(OSError)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = settings_folder() / "settings.json"
        self.damaged: tuple[Path, str] | None = None  # where unreadable settings went, and why
        self.now = self._read() or Settings()

    def update(self, **changes: Any) -> None:
        before, self.now = self.now, replace(self.now, **changes)
        if self.now == before:
            return
        try:
            # Another running copy may have changed other settings since we read them.
            self._write(replace(self._read() or before, **changes))
        except OSError as error:
            self.save_failed.emit(error)
        self.changed.emit(before, self.now)

    def _read(self) -> Settings | None:
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            try:
                return parse(data)
            except ValueError as error:
                self.damaged = set_aside(self._path), str(error)
        except OSError:
            pass
        return None

    def _write(self, settings: Settings) -> None:
        stored = {"format": FORMAT, **asdict(settings)}
        stored["seats"] = [[seat.kind, seat.name] for seat in settings.seats]
        self._path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(stored, indent=1, ensure_ascii=False)
        # A path that is not valid Unicode survives as a JSON escape.
        write_atomically(self._path, text.encode(errors="backslashreplace").decode() + "\n")
