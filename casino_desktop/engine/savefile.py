"""The text of a saved game. `docs/file-format.md` describes it."""

import re
from enum import Enum
from pathlib import Path

from casino_desktop.engine.cards import DECK, Card, excerpt, parse_cards, whole_number
from casino_desktop.engine.files import decode
from casino_desktop.engine.moves import Move
from casino_desktop.engine.notation import MAX_LENGTH
from casino_desktop.engine.position import Position
from casino_desktop.engine.record import AIDS, Record, Seat
from casino_desktop.engine.rules import Rules

TITLE = "Casino Desktop saved game"
FORMAT = 1
MAX_BYTES = 8_000_000
MAX_ROUNDS = 2500
_TOO_MANY_ROUNDS = f"a saved game has at most {MAX_ROUNDS} rounds"


class Fault(Enum):
    EMPTY = "the file is empty"
    FOREIGN = "the file is not a saved Casino game"
    TOO_LARGE = "the file is too large to be a saved game"
    NEWER = "the file comes from a newer version of Casino Desktop"
    CUT_OFF = "the file is cut off before its end"
    DAMAGED = "the saved game is damaged"


class BadSave(ValueError):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(fault, detail)
        self.fault = fault
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.fault.value}: {self.detail}" if self.detail else self.fault.value


def write(record: Record) -> str:
    rounds = max(len(record.moves), max(record.decks, default=0) + 1)
    if rounds > MAX_ROUNDS:  # such a file would not open, and would have cost the one that does
        raise BadSave(Fault.TOO_LARGE, _TOO_MANY_ROUNDS)
    lines = [TITLE, f"format: {FORMAT}", f"id: {record.id}", f"seed: {record.seed}"]
    # One option a line, because e-mail folds long lines.
    lines += [f"rule: {option}:{value}" for option, value in record.rules.settings]
    lines += [f"seat: {seat.kind} {seat.name}".rstrip() for seat in record.seats]
    lines += [f"aid: {aid}" for aid in sorted(record.aids)]
    if record.start is not None:
        fields = [field for field in str(record.start).split("; ") if not field.startswith("rules=")]
        lines += [f"start: {field}" for field in fields]
    for index in range(rounds):
        lines += ["", f"round: {index + 1}"]
        deck = record.decks.get(index, ())
        lines += ["deck: " + " ".join(map(str, deck[at : at + 13])) for at in range(0, len(deck), 13)]
        lines += [f"move: {move}" for moves in record.moves[index : index + 1] for move in moves]
    return "\n".join([*lines, "", "end", ""])


def read(path: Path) -> Record:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadSave(Fault.TOO_LARGE, f"the limit is {MAX_BYTES // 1_000_000} MB")
    return parse(decode(data))


def parse(text: str) -> Record:
    reader = _Reader()
    for number, line in _body(text):
        key, _, value = line.partition(":")
        try:
            if len(line) > MAX_LENGTH:
                raise ValueError(f"it is longer than {MAX_LENGTH} characters")
            reader.take(key.strip().lower(), value.strip())
        except ValueError as error:
            raise BadSave(Fault.DAMAGED, f"line {number}: {error}") from None
    try:
        return reader.record()
    except ValueError as error:
        raise BadSave(Fault.DAMAGED, str(error)) from None


def _body(text: str) -> list[tuple[int, str]]:
    """The numbered lines between the format's number and the end mark."""
    numbered = enumerate(re.split(r"\r\n?|\n", text.rstrip("\x1a\0\ufffd")), 1)
    lines = [(number, line.strip()) for number, line in numbered if line.strip()]
    if not lines:
        raise BadSave(Fault.FOREIGN if text.strip() else Fault.EMPTY)
    if lines[0][1].lower().split() != TITLE.lower().split():
        raise BadSave(Fault.CUT_OFF if len(lines) == 1 and TITLE.startswith(lines[0][1]) else Fault.FOREIGN)
    version = re.fullmatch(r"format\s*:\s*([0-9]{1,9})", lines[1][1].lower()) if len(lines) > 1 else None
    if version and int(version[1]) > FORMAT:
        raise BadSave(Fault.NEWER, f"it has format {version[1]}, and this version reads up to {FORMAT}")
    ends = [at for at, (_, line) in enumerate(lines) if line.lower() == "end"]
    if not ends:
        raise BadSave(Fault.CUT_OFF)
    if ends[0] != len(lines) - 1:
        raise BadSave(Fault.DAMAGED, f"line {lines[ends[0] + 1][0]}: there is text after the end")
    if not version or int(version[1]) < 1:
        raise BadSave(Fault.DAMAGED, "the second line must give the format's number")
    return lines[2:-1]


class _Reader:
    def __init__(self) -> None:
        self.head: dict[str, list[str]] = {key: [] for key in ("id", "seed", "rule", "seat", "aid", "start")}
        self.decks: list[list[Card]] = []
        self.moves: list[list[Move]] = []

    def take(self, key: str, value: str) -> None:
        if key in self.head and not self.moves:
            self.head[key].append(value)
        elif key == "round":
            if whole_number(value, "a round") != len(self.moves) + 1:
                raise ValueError(f"round {len(self.moves) + 1} should come next, not round {value}")
            if len(self.moves) == MAX_ROUNDS:
                raise ValueError(_TOO_MANY_ROUNDS)
            self.decks.append([])
            self.moves.append([])
        elif key == "deck" and self.moves:
            for card in parse_cards(value):
                if card in self.decks[-1]:
                    raise ValueError(f"{card} is named twice")
                self.decks[-1].append(card)
        elif key == "move" and self.moves:
            self.moves[-1].append(Move.parse(value))
        else:
            raise ValueError(f"{excerpt(key)} does not belong here")

    def record(self) -> Record:
        rules = Rules.parse(" ".join(["classic", *self.head["rule"]]))
        seats = tuple(map(_seat, self.head["seat"]))
        seed = self._only("seed")
        if not re.fullmatch(r"-?[0-9]+", seed):
            raise ValueError(f"the seed must be a whole number, not {excerpt(seed)}")
        start = None
        if self.head["start"]:
            start = Position.parse(";".join([f"rules={rules.spelled_out()}", *self.head["start"]]))
        record = Record(rules, seats, int(seed), start, id=self._only("id").lower())
        if not re.fullmatch(r"[0-9a-f]{32}", record.id):
            raise ValueError(f"the id must be 32 hexadecimal digits, not {excerpt(record.id)}")
        record.aids = {aid.lower() for aid in self.head["aid"]}
        if unknown := record.aids - set(AIDS):
            raise ValueError(f"{excerpt(min(unknown))} is not an aid")
        if not self.moves:
            raise ValueError("it has no round")
        for index, deck in enumerate(self.decks):
            if len(deck) == len(DECK):
                record.decks[index] = tuple(deck)
            elif deck or index or record.start is None:
                raise ValueError(f"the deck of round {index + 1} has {len(deck)} cards, not {len(DECK)}")
        while len(self.moves) > 1 and not self.moves[-1]:
            self.moves.pop()  # a round that was dealt and then undone keeps only its deck
        record.moves = self.moves
        return record

    def _only(self, key: str) -> str:
        if len(self.head[key]) != 1:
            raise ValueError(f"it needs exactly one {key}")
        return self.head[key][0]


def _seat(text: str) -> Seat:
    kind, *name = text.split(maxsplit=1) or [""]
    return Seat(kind.lower(), "".join(name))
