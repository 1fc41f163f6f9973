"""Defines the messages of `docs/protocol.md`, their encoding and their limits. The state is in `states.py`.

A message travels as a plain dict. Nothing that arrives is trusted until `parse` has given it its type.
"""

import hmac
import json
import re
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

Message = dict[str, Any]
_Parsed = TypeVar("_Parsed", bound=Struct)

PROTOCOL = 1
MAX_GUEST_BYTES = 4096
MAX_HOST_BYTES = 1_000_000
MAX_DEPTH = 8
MAX_AWAITED = 16
PLAYED_HERE = "played-here"  # a refusal: the host has gone on with the game at their own screen
GameId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[][{}]', re.DOTALL)


class BadMessage(ValueError):
    pass


class JoinMessage(Struct, tag="join"):
    """Asks for a seat. The fields that take any value fall back on their defaults, and spoil no join."""

    protocol: int
    key: str = ""
    token: str = ""
    id: object = ""
    name: str = ""
    portrait: object = ""
    language: object = ""
    client: object = ""
    run: object = ""
    format: object = 0
    calls: object = False  # a bot that wants to be shown its turns to call
    returning: object = False  # asks the host for the seat that has this name, even if another is free
    awaited: Annotated[list[tuple[GameId, str]], Meta(max_length=MAX_AWAITED)] = []  # each with its `proof`


class LookMessage(Struct, tag="look"):
    """Asks what a join would meet, so that a page promises only what is true."""

    key: str = ""
    id: object = ""
    language: object = ""


class HeldSeat(Struct):
    """A guest's seat that its owner may ask for from another browser."""

    name: str
    face: str
    is_away: bool


class TableMessage(Struct, tag="table"):
    """Answers a look. Only someone with the key is told the portraits and the names."""

    has_seat: bool
    has_host: bool  # someone who can answer a knock
    faces: list[str] = []
    held: list[HeldSeat] = []


class CommandMessage(Struct):
    """Any of the commands that hold only a revision."""

    type: str
    revision: int


class MoveMessage(Struct, tag="move"):
    revision: int
    move: str


class UndoAnswerMessage(Struct, tag="undo-answer"):
    revision: int
    yes: bool


class MeaningMessage(Struct, tag="meaning", kw_only=True):
    """Asks what dropping a card would do. With no target, the drop is on the cloth."""

    revision: int
    card: str
    target: str = ""
    selection: Annotated[list[str], Meta(max_length=52)]


class SayMessage(Struct, tag="say"):
    phrase: str


class TempoMessage(Struct, tag="tempo"):
    """Gives the pace at a guest's screen, as what the length of an animation is multiplied by."""

    tempo: Annotated[float, Meta(ge=0, le=2)]


class LeaveMessage(Struct, tag="leave"):
    """Gives up the seat."""


class HelpMessage(Struct, tag="help"):
    """Asks for How to play under the table's rules."""


class SeenMessage(Struct, tag="seen"):
    """Says that a phone has shown how the last game ended."""


class WelcomeMessage(Struct, tag="welcome"):
    seat: int
    token: str


class RefusedMessage(Struct, tag="refused"):
    reason: str
    text: str = ""


class SaidMessage(Struct, tag="said"):
    seat: int
    phrase: str
    text: str = ""


class UndoneMessage(Struct, tag="undone"):
    """Tells a phone that a seat's move has been taken back."""

    seat: int
    text: str


class RecordMessage(Struct, tag="record"):
    game: str


class OutcomeMessage(Struct, tag="outcome"):
    """What became of a game that a guest has left: its record, or with none that the host plays it alone."""

    id: GameId
    game: str = ""


def proof(token: str, game_id: str) -> str:
    """Shows that a guest had a seat in a game, without giving the token to a host that never knew it."""
    return hmac.new(token.encode(errors="replace"), game_id.encode(), "sha256").hexdigest()[:32]


def encode(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))


def decode(text: str | bytes, max_bytes: int) -> Message:
    """Reads a JSON object with a type from a text of at most `max_bytes` bytes. Raises `BadMessage`."""
    if not isinstance(text, str):
        raise BadMessage("a message is text, not bytes")
    if len(text.encode(errors="replace")) > max_bytes:
        raise BadMessage(f"a message is at most {max_bytes} bytes long")
    depth = 0
    for sign in _STRING_OR_BRACKET.findall(text):
        depth += (sign in "[{") - (sign in "]}")
        if depth > MAX_DEPTH:
            raise BadMessage(f"a message is nested at most {MAX_DEPTH} deep")
    try:
        message = json.loads(text)
    except ValueError as error:
        raise BadMessage(f"a message is JSON: {error}") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise BadMessage("a message is an object with a type")
    return message


def parse(message: Message, kind: type[_Parsed]) -> _Parsed:
    """Checks a message against its type. A null counts as left out. Raises `BadMessage`."""
    # msgspec fails on a lone surrogate in a key, even of a field that it would ignore.
    given = {name: value for name, value in message.items() if value is not None and name.isascii()}
    try:
        return msgspec.convert(given, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadMessage(str(error)) from None


def as_dict(message: Struct) -> Message:
    plain: Message = msgspec.to_builtins(message)
    return plain


def within(number: int, count: int, name: str) -> int:
    """Returns a number that is an index among `count` things. Raises `BadMessage` for any other."""
    if number not in range(count):
        raise BadMessage(f"{name} must be from 0 to {count - 1}")
    return number


def clean_portrait(name: object) -> str:
    """Returns a portrait's name as another computer gave it, or nothing if it cannot be one."""
    return name if isinstance(name, str) and re.fullmatch(r"[a-z-]{0,40}", name) else ""
