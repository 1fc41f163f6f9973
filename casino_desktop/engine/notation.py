"""Writes, reads and checks the one-line text of a position, such as `hands=5D 9H/3C 3D; table=4C`."""

import re
from collections import Counter
from itertools import chain
from typing import TypedDict

from casino_desktop.engine.arguments import require
from casino_desktop.engine.cards import Card, Cards, excerpt, parse_cards, text_of, whole_number
from casino_desktop.engine.legality import splits
from casino_desktop.engine.open_piles import OpenPiles, mask_of
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.state import State
from casino_desktop.engine.table import Build, Call, Table
from casino_desktop.engine.view import Known, OpenFacts, OrderedPiles
from casino_desktop.engine.ways import stacks_of

MAX_LENGTH = 4000
_MAX_SWEEPS = 52
_MAX_SCORE = 1_000_000
_NAMES = (
    "rules",
    "hands",
    "table",
    "turn",
    "stock",
    "piles",
    "last",
    "sweeps",
    "score",
    "carry",
    "known",
    "call",
)
_BUILD = re.compile(r"\[([^][]*)\]")


class Fields(TypedDict):
    rules: Rules
    table: Table
    turn: int
    piles: tuple[Cards, ...]
    last: int | None
    sweeps: tuple[int, ...]
    score: tuple[int, ...]
    carry: tuple[int, int]
    open_piles: OrderedPiles
    known: Known
    call: Call | None
    hands: tuple[Cards, ...]
    stock: tuple[Card, ...]


def write(facts: OpenFacts, hands: tuple[Cards, ...], stock: tuple[Card, ...]) -> str:
    def parted(parts: tuple[object, ...]) -> str:
        return "/".join(map(str, parts)) if any(parts) else ""

    texts = {
        "rules": "" if facts.rules == Rules() else str(facts.rules),
        "hands": "/".join(map(str, hands)),
        "table": str(facts.table),
        "turn": str(facts.turn),
        "stock": text_of(stock),
        "piles": parted(tuple(map(text_of, facts.open_piles)) or facts.piles),
        "last": "" if facts.last is None else str(facts.last),
        "sweeps": parted(facts.sweeps),
        "score": parted(facts.score),
        "carry": parted(facts.carry),
        "known": parted(tuple(" ".join(map(str, sorted(values))) for values in facts.known)),
        "call": str(facts.call or ""),
    }
    return "; ".join(f"{name}={text}" for name, text in texts.items() if text)


def read_fields(text: str) -> Fields:
    require(text, str, "the text of a position")
    texts = _split(text)
    if not texts["hands"]:
        raise ValueError("a position needs its hands, as in hands=5D 9H/3C 3D")
    rules = Rules.parse(texts["rules"])
    hands = tuple(map(Cards.parse, texts["hands"].split("/")))
    seats, sides = len(hands), rules.sides(len(hands))
    cards_carry, spades_carry = _numbers(texts["carry"], "carry", 2, _MAX_SCORE)
    is_open = rules.family.open_piles
    piles = [parse_cards(part) for part in _parts(texts["piles"], "piles", seats if is_open else sides)]
    call = read_call(texts["call"], rules) if texts["call"] else None
    fields = Fields(
        rules=rules,
        hands=hands,
        table=read_table(texts["table"], seats, ordered=is_open),
        turn=_seat(texts["turn"] or str(call.seat ^ 2 if call else 0), "turn", seats),
        stock=tuple(parse_cards(texts["stock"])),
        piles=tuple(Cards.of(chain(*piles[side::sides])) for side in range(sides)),
        open_piles=tuple(map(tuple, piles)) if is_open else (),
        known=_known(texts["known"], rules),
        call=call,
        last=_seat(texts["last"], "last", seats) if texts["last"] else None,
        sweeps=_numbers(texts["sweeps"], "sweeps", sides, _MAX_SWEEPS),
        score=_numbers(texts["score"], "score", sides, _MAX_SCORE),
        carry=(cards_carry, spades_carry),
    )
    builds = (build.cards for build in fields["table"].builds)
    named = Counter(chain(*hands, fields["table"].loose, *builds, fields["stock"], *piles))
    named.update(call.cards if call else ())
    for card, times in named.items():
        if times > 1:
            raise ValueError(f"{card} is named twice")
        if card not in rules.family.pack:
            raise ValueError(f"{card} is not in this game's pack")
    if call and fields["turn"] != call.seat ^ 2:
        raise ValueError(f"after a capture by seat {call.seat}, the call is seat {call.seat ^ 2}'s to make")
    return fields


def check(state: State) -> None:
    """Raises `ValueError` for a position that play could not go on from."""
    rules = state.rules
    if not state.hand(state.turn) and not state.is_over():
        raise ValueError(f"seat {state.turn} is to move but holds no card")
    if state.sweep_bytes and not rules.sweeps:
        raise ValueError("the position has sweeps, but its rules have sweeps:off")
    for stack in stacks_of(state):
        build = Build.of(stack)
        check_build(state, build)
        if not state.hand(build.owner) & rules.holders(build.value):
            raise ValueError(f"the owner of the build {build} holds no card to take it")
    for seat in range(state.seats):
        if not rules.covers(state.hand(seat), state.owned_values(seat, 0)):
            raise ValueError(f"seat {seat} needs a different card for each value of build that it owns")
        if rules.one_build and sum(stack.owner == seat for stack in stacks_of(state)) > 1 + rules.shiya:
            raise ValueError(f"seat {seat} owns several builds, but the rules have build-limit:one")
    if state.open_piles is not None:
        _check_african(state, state.open_piles)


def _check_african(state: State, piles: OpenPiles) -> None:
    for value, builds in Counter(stack.value for stack in stacks_of(state)).items():
        if builds > 1:
            raise ValueError(f"the table has several builds of {value}, which this game never has")
    for seat in range(state.seats):
        if not state.rules.covers(state.hand(seat), piles.known(seat)):
            raise ValueError(f"seat {seat} is known to hold a value that it does not hold")
    if piles.call is not None:
        cards, value = Cards(mask_of(piles.call)), state.called_value()
        if len(cards) < 2 or not splits(state, cards, value):
            raise ValueError(f"the call's cards, {cards}, are no capture")
        if not state.hand(state.turn):
            raise ValueError(f"seat {state.turn} is to call but holds no card")


def check_build(state: State, build: Build) -> None:
    """Raises `ValueError` for a build that the rules forbid. It does not look at the owner's hand."""
    rules = state.rules
    if not rules.builds:
        raise ValueError(f"{build} is a build, but the rules have builds:off")
    if len(build.cards) < 2:
        raise ValueError(f"the build {build} needs at least two cards")
    if not 1 <= build.value <= rules.highest:
        raise ValueError(f"the build {build} needs a value from 1 to {rules.highest}")
    if build.cards.mask & ~rules.numerals or not splits(state, build.cards, build.value):
        raise ValueError(f"the build {build} does not add up to {build.value}")


def _split(text: str) -> dict[str, str]:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a position is at most {MAX_LENGTH} characters long")
    texts = {}
    for part in filter(str.strip, text.split(";")):
        name, equals, value = (piece.strip() for piece in part.partition("="))
        if not equals or name.lower() not in _NAMES:
            raise ValueError(f"{excerpt(part.strip())} is not a field; the fields are {', '.join(_NAMES)}")
        if name.lower() in texts:
            raise ValueError(f"the field {name} is given twice")
        texts[name.lower()] = value
    return dict.fromkeys(_NAMES, "") | texts


def read_table(text: str, seats: int, *, ordered: bool = False) -> Table:
    """Parses a table. If `ordered`, each build keeps its cards in the order written."""
    builds = []
    for inside in _BUILD.findall(text):
        found = re.fullmatch(r"\s*([0-9]{1,2})\s*@\s*([0-9]{1,2})[\s,](.*)", inside, re.DOTALL)
        if not found:
            raise ValueError(f"a build is written as [value@owner cards], not {excerpt(f'[{inside}]')}")
        cards, owner = parse_cards(found[3]), _seat(found[2], "a build's owner", seats)
        builds.append(Build(Cards.of(cards), int(found[1]), owner, tuple(cards) if ordered else ()))
    return Table(Cards.parse(_BUILD.sub(" ", text)), tuple(builds))


def read_call(text: str, rules: Rules) -> Call:
    if not rules.has_calls:
        raise ValueError("call needs Khasino with teams:on and shiya:on")
    seat, *cards = text.split()
    if not cards:
        raise ValueError("call is the seat that captured and its cards, as in call=0 5S 3C 8H")
    return Call(_seat(seat, "the seat that captured", 4), tuple(parse_cards(" ".join(cards))))


def _known(text: str, rules: Rules) -> Known:
    if not (rules.family.open_piles and rules.core.teams):
        if text.strip("/ "):
            raise ValueError("known needs Khasino with teams:on")
        return ()
    parts = (part.replace(",", " ").split() for part in _parts(text, "known", 4))
    known = tuple(frozenset(whole_number(word, "a known value") for word in words) for words in parts)
    if not all(1 <= value <= rules.core.highest for value in chain(*known)):
        raise ValueError(f"a known value is from 1 to {rules.core.highest}")
    return known


def _seat(text: str, what: str, seats: int) -> int:
    seat = whole_number(text, what)
    if seat >= seats:
        raise ValueError(f"{what} is seat {seat}, but the seats run from 0 to {seats - 1}")
    return seat


def _parts(text: str, what: str, count: int) -> list[str]:
    parts = text.split("/") if text else [""] * count
    if len(parts) != count:
        raise ValueError(f"{what} needs {count} parts with / between them, not {len(parts)}")
    return parts


def _numbers(text: str, what: str, count: int, most: int) -> tuple[int, ...]:
    numbers = tuple(whole_number(part.strip() or "0", what) for part in _parts(text, what, count))
    if max(numbers) > most:
        raise ValueError(f"{what} cannot be more than {most}")
    return numbers
