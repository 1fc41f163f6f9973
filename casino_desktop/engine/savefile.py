"""Writes and parses the text of a saved game. `docs/file-format.md` describes it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import compress, count, groupby
from pathlib import Path

from casino_desktop.engine.cards import Card, Cards, excerpt, parse_cards, whole_number
from casino_desktop.engine.files import BadFile, Damage, Fault, decode, read_bytes
from casino_desktop.engine.moves import Move
from casino_desktop.engine.notation import MAX_LENGTH
from casino_desktop.engine.position import Position
from casino_desktop.engine.record import AIDS, Record
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat, attended
from casino_desktop.engine.series import Series
from casino_desktop.engine.sliced import Sliced, at_once

TITLE = "Casino Desktop saved game"
FORMAT = 5
MAX_BYTES = 8_000_000
MAX_ROUNDS = 2500
_LINES_AT_A_TIME = 50  # about a round
_SEAT_KEYS = ("seat", "aid", "portrait", "person")
_TERM_KEYS = ("dealer", "best-of", "won", "head-start", "hands")
_HEAD_KEYS = ("id", "seed", "rule", *_SEAT_KEYS, "start", *_TERM_KEYS, "hinted")
_written: dict[int, tuple[tuple[Card, ...], list[Move], str]] = {}  # by round: the text last made for it
_TOO_MANY_ROUNDS = f"a saved game has at most {MAX_ROUNDS} rounds"


def write(record: Record) -> str:
    """Returns the text of a game, in the newest format."""
    return at_once(writing(record))


def writing(record: Record) -> Sliced[str]:
    """`write`, a round at a time."""
    rounds = max(len(record.moves), max(record.decks, default=0) + 1)
    if rounds > MAX_ROUNDS:  # such a file would not open, and would have cost the one that does
        raise BadFile(Fault.TOO_LARGE, _TOO_MANY_ROUNDS)
    lines = [TITLE, f"format: {FORMAT}", *_head_lines(record)]
    for index in range(rounds):
        moves = record.moves[index] if index < len(record.moves) else []
        lines.append(_round_text(index, record.decks.get(index, ()), moves))
        yield
    return "\n".join([*lines, "", "end", ""])


def _round_text(index: int, deck: tuple[Card, ...], moves: list[Move]) -> str:
    # Cached, because the game is saved after every move, and its earlier rounds stay as they are.
    if index not in _written or _written[index][:2] != (deck, moves):
        lines = ["", f"round: {index + 1}"]
        lines += ["deck: " + " ".join(map(str, deck[at : at + 13])) for at in range(0, len(deck), 13)]
        _written[index] = deck, list(moves), "\n".join(lines + [f"move: {move}" for move in moves])
    return _written[index][2]


def _head_lines(record: Record) -> list[str]:
    lines = [f"id: {record.id}", f"seed: {record.seed}"]
    # One option a line, because e-mail folds long lines.
    lines += [f"rule: {word}" for word in record.rules.words()]
    lines += [f"seat: {seat.kind} {seat.name}".rstrip() for seat in record.seats]
    lines += [f"aid: {aid} {seat}" for seat, aid in sorted(record.aids)]
    for index, turns in groupby(sorted(record.hinted), key=lambda turn: turn[0]):
        lines.append(f"hinted: {index + 1} " + " ".join(str(move + 1) for _, move in turns))
    lines += [f"portrait: {seat.portrait} {at}" for at, seat in enumerate(record.seats) if seat.portrait]
    lines += [f"person: {seat.person} {at}" for at, seat in enumerate(record.seats) if seat.person]
    if record.head_start:
        lines.append("head-start: " + " ".join(map(str, record.head_start)))
    if record.open_hands:
        lines.append("hands: open")
    if record.dealer is not None:
        lines.append(f"dealer: {record.dealer}")
    if record.series.best_of:
        lines.append(f"best-of: {record.series.best_of}")
    lines += [f"won: {side}" for side in record.series.winners]
    if record.start is not None:
        fields = [field for field in str(record.start).split("; ") if not field.startswith("rules=")]
        lines += [f"start: {field}" for field in fields]
    return lines


def read(path: Path) -> Record:
    """Reads a file that the player has chosen, in whatever encoding it was saved."""
    return parse(decode(read_bytes(path, MAX_BYTES)))


def parse_utf8(data: bytes) -> Record:
    """Parses a file that the app wrote for itself. One cut off inside a letter is reported as cut off."""
    return at_once(parsing_utf8(data))


def parsing_utf8(data: bytes) -> Sliced[Record]:
    return parsing(data.decode("utf-8-sig", "replace"))


def parse(text: str) -> Record:
    """Parses the text of a saved game, without playing its moves. Raises `BadFile`."""
    return at_once(parsing(text))


def parsing(text: str) -> Sliced[Record]:
    """`parse`, a few lines at a time."""
    reader = _Reader()
    for done, (number, line) in enumerate(_body(text), 1):
        if done % _LINES_AT_A_TIME == 0:
            yield
        key, _, value = line.partition(":")
        try:
            if len(line) > MAX_LENGTH:
                raise ValueError(f"it is longer than {MAX_LENGTH} characters")
            reader.add_line(key.strip().lower(), value.strip())
        except ValueError as error:
            raise BadFile(Fault.DAMAGED, f"line {number}: {error}", Damage(line, number)) from None
    return reader.record()


def _body(text: str) -> Iterator[tuple[int, str]]:
    """Checks the title, the format's number and the end mark, and returns the numbered lines between."""
    plain = text.rstrip("\x1a\0\ufffd").replace("\r\n", "\n").replace("\r", "\n")
    stripped = list(map(str.strip, plain.split("\n")))
    numbers, lines = list(compress(count(1), stripped)), list(filter(None, stripped))
    if not lines:
        raise BadFile(Fault.FOREIGN if text.strip() else Fault.EMPTY)
    if lines[0].lower().split() != TITLE.lower().split():
        raise BadFile(Fault.CUT_OFF if len(lines) == 1 and TITLE.startswith(lines[0]) else Fault.FOREIGN)
    version = re.fullmatch(r"format\s*:\s*([0-9]{1,9})", lines[1].lower()) if len(lines) > 1 else None
    if version and int(version[1]) > FORMAT:
        raise BadFile(Fault.NEWER, f"it has format {version[1]}, and this version reads up to {FORMAT}")
    end = next((at for at, line in enumerate(lines) if line.lower() == "end"), None)
    if end is None:
        raise BadFile(Fault.CUT_OFF)
    if end != len(lines) - 1:
        number, line = numbers[end + 1], lines[end + 1]
        raise BadFile(Fault.DAMAGED, f"line {number}: there is text after the end", Damage(line, number))
    if not version or int(version[1]) < 1:
        raise BadFile(Fault.DAMAGED, "the second line must give the format's number", Damage("format"))
    return zip(numbers[2:-1], lines[2:-1], strict=True)


class _Reader:
    def __init__(self) -> None:
        self.head: dict[str, list[str]] = {key: [] for key in _HEAD_KEYS}
        self.decks: list[list[Card]] = []
        self.moves: list[list[Move]] = []
        self._move = cache(Move.parse)  # most moves of a long game have been made before

    def add_line(self, key: str, value: str) -> None:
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
            self.moves[-1].append(self._move(value))
        else:
            raise ValueError(f"{excerpt(key)} does not belong here")

    def record(self) -> Record:
        with self._values("rule") as options:
            rules = Rules.parse(" ".join(["classic", *options]))
        with self._values("seed") as seeds:
            if not re.fullmatch(r"-?[0-9]+", seed := _only(seeds, "seed")):
                raise ValueError(f"the seed must be a whole number, not {excerpt(seed)}")
        with self._values("seat") as seats:
            record = Record(rules, tuple(map(_seat, seats)), int(seed))
        with self._values("id") as ids:
            record.id = _only(ids, "id").lower()
            if not re.fullmatch(r"[0-9a-f]{32}", record.id):
                raise ValueError(f"the id must be 32 hexadecimal digits, not {excerpt(record.id)}")
        with self._values("start") as fields:
            if fields:
                start = Position.parse(";".join([f"rules={rules.spelled_out()}", *fields]))
                record = replace(record, start=start)
        with self._values("hinted") as lines:
            record.hinted = {turn for line in lines for turn in _turns(line)}
        return self._with_rounds(self._with_terms(self._with_seat_lines(record)))

    def _with_seat_lines(self, record: Record) -> Record:
        """Adds the portraits, people and aids, which each name a seat. An aid with no seat is everyone's."""
        seats = list(record.seats)
        with self._values("portrait"):
            for at, portrait in self._by_seat("portrait", len(seats)).items():
                seats[at] = replace(seats[at], portrait=portrait)
        with self._values("person"):
            for at, person in self._by_seat("person", len(seats)).items():
                seats[at] = replace(seats[at], person=person)
        with self._values("aid") as aids:
            for aid, number in (_for_seat(text, len(seats)) for text in aids):
                if aid not in AIDS:
                    raise ValueError(f"{excerpt(aid)} is not an aid")
                record.aids |= {(seat, aid) for seat in (attended(seats) if number is None else [number])}
        return replace(record, seats=tuple(seats))

    def _by_seat(self, key: str, seats: int) -> dict[int, str]:
        found = {}
        for word, number in (_for_seat(text, seats) for text in self.head[key]):
            if number is None:
                raise ValueError(f"a {key} needs the number of its seat")
            found[number] = word
        return found

    def _with_terms(self, record: Record) -> Record:
        """Adds the handicaps, the first dealer and the series."""
        with self._values("hands") as hands:
            if hands and _only(hands, "hands").lower() != "open":
                raise ValueError(f"hands can only be open, not {excerpt(hands[0])}")
        with self._values("head-start") as lines:
            figures = _only(lines or [""], "head-start").split()
            head_start = tuple(whole_number(points, "a head start") for points in figures)
            record = replace(record, head_start=head_start, open_hands=bool(hands))
        with self._values("dealer") as dealers:
            if dealers:
                record = replace(record, dealer=whole_number(_only(dealers, "dealer"), "the dealer"))
        with self._values("best-of") as lengths:
            series = Series(whole_number(_only(lengths or ["0"], "best-of"), "best-of"))
        with self._values("won") as sides:
            winners = tuple(whole_number(side, "a winning side") for side in sides)
            return replace(record, series=replace(series, winners=winners))

    def _with_rounds(self, record: Record) -> Record:
        if not self.moves:
            raise BadFile(Fault.DAMAGED, "it has no round", Damage("round"))
        pack = record.rules.family.pack
        for index, deck in enumerate(self.decks):
            if foreign := Cards.of(deck) - pack:
                cause = f"the deck of round {index + 1} has {foreign}, which this game is played without"
                raise BadFile(Fault.DAMAGED, cause, Damage(round=index + 1))
            if len(deck) == len(pack):
                record.decks[index] = tuple(deck)
            elif deck or index or record.start is None:
                cause = f"the deck of round {index + 1} has {len(deck)} cards, not {len(pack)}"
                raise BadFile(Fault.DAMAGED, cause, Damage(round=index + 1))
        while len(self.moves) > 1 and not self.moves[-1]:
            self.moves.pop()  # a round that was dealt and then undone keeps only its deck
        record.moves = self.moves
        return record

    @contextmanager
    def _values(self, key: str) -> Iterator[list[str]]:
        """Yields the values of the lines with a key, and blames that key for any `ValueError`."""
        try:
            yield self.head[key]
        except ValueError as error:
            raise BadFile(Fault.DAMAGED, str(error), Damage(key)) from None


def _only(values: list[str], key: str) -> str:
    if len(values) != 1:
        raise ValueError(f"it needs exactly one {key}")
    return values[0]


def _turns(text: str) -> list[tuple[int, int]]:
    """Parses the number of a round and of some of its moves, which the file counts from 1."""
    numbers = [whole_number(word, "a hinted round or move") - 1 for word in text.split()]
    if len(numbers) < 2 or min(numbers) < 0:
        raise ValueError("hinted needs a round and at least one of its moves, counted from 1")
    return [(numbers[0], move) for move in numbers[1:]]


def _seat(text: str) -> Seat:
    kind, *name = text.split(maxsplit=1) or [""]
    return Seat.of(kind.lower(), "".join(name))


def _for_seat(text: str, seats: int) -> tuple[str, int | None]:
    word, *rest = text.lower().split(maxsplit=1) or [""]
    number = whole_number(rest[0], "a seat") if rest else None
    if number not in (None, *range(seats)):
        raise ValueError(f"there is no seat {number} among {seats} players")
    return word, number
