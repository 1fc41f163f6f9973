"""Reads the coach's English, and checks each fact in it. A sentence that it cannot read counts as false.

It shares no code with the coach: it sees the words, the position and the two moves.
"""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations
from typing import Any

from benchmarks.table_facts import (
    AFRICAN_NAMES,
    ALL,
    CASINOS,
    NAMED,
    RANKS,
    SIGN,
    SPADES,
    Scene,
    is_counted,
    listed,
    meant,
    number,
)
from casino_desktop.engine.cards import DECK, NO_CARDS, Card, Cards
from casino_desktop.engine.moves import PASS, SHIYA, Move
from casino_desktop.engine.options import point_cards
from casino_desktop.engine.scoring import only_item, scoring_cards
from casino_desktop.engine.table import Build, Table
from casino_desktop.engine.view import View
from casino_desktop.text.words import has_xeri

_Check = Callable[..., Any]
_CHECKS: list[tuple[re.Pattern[str], _Check]] = []
_IF_YOU = re.compile(r"If you (.+?), ((?:you|[A-Z]\w+ (?:can|could)) .+)")
_PLURALS = "ones twos threes fours fives sixes sevens eights nines tens elevens twelves thirteens fourteens "
_VALUES = (_PLURALS + "fifteens sixteens").split()


def falsehoods(scene: Scene, text: str, *, is_warning: bool = False) -> list[str]:
    """The sentences of a reason or a warning that are false, unreadable, or tell what they should not."""
    subject = scene.worse if is_warning else scene.better
    sentences = re.split(r"(?<=\.) ", text)
    return [each for each in sentences if not _holds(scene, subject, each) or _leaks(scene, each, is_warning)]


def with_a_lie(text: str, chance: random.Random) -> str | None:
    """Changes one card, rank or count in a text, if it has any. By luck, the result may still be true."""
    found = list(re.finditer(rf"{SIGN}|\b(?:{'|'.join([*NAMED, *RANKS])})\b", text))
    if not found:
        return None
    spot = chance.choice(found)
    if spot[0] in RANKS:
        others = RANKS[1:9]
    elif spot[0] in NAMED:
        others = list(CASINOS if spot[0] in CASINOS else AFRICAN_NAMES)
    else:
        others = [f"{rank}{spot[0][-1]}" for rank in "3456789"]
    lie = chance.choice([other for other in others if other != spot[0]])
    return text[: spot.start()] + lie + text[spot.end() :]


def _holds(scene: Scene, subject: Move, sentence: str) -> bool:
    if _has_a_foreign_name(scene, sentence):
        return False
    sentence = sentence.replace("xeri", "sweep")
    try:
        if found := _IF_YOU.fullmatch(sentence):
            if not _is_worse_move(scene, found[1]):
                return False
            subject, sentence = scene.worse, f"Then {found[2]}"
        elif sentence.startswith("Then "):
            subject = scene.worse
        matches = ((pattern.fullmatch(sentence), check) for pattern, check in _CHECKS)
        return next(
            (bool(check(scene, subject, *found.groups())) for found, check in matches if found), False
        )
    except ValueError:  # no such card, number or opponent
        return False


def _has_a_foreign_name(scene: Scene, sentence: str) -> bool:
    """Whether a sentence calls a card or a sweep what another game calls it."""
    if scene.view.open_piles:
        foreign = [*CASINOS, "xeri"]
    else:
        foreign = [
            *AFRICAN_NAMES,
            *([*CASINOS, "a sweep", "no sweep"] if has_xeri(scene.view.rules) else ["xeri"]),
        ]
    return any(name in sentence.lower() for name in foreign)


def _leaks(scene: Scene, sentence: str, is_warning: bool) -> bool:
    """Whether a sentence names a card that the player cannot know, or a warning another card of the hand."""
    view = scene.view
    named = Cards.of(card for sign in re.findall(SIGN, sentence) for card in meant(sign))
    known = Cards.of(card for seat in scene.others for card in scene.must_hold(seat))
    famous = Cards(view.rules.core.clearer) | scoring_cards(view.rules) - meant("an ace")
    famous |= Cards.of(point_cards(view.rules["point-cards"]))
    laid_open = Cards.of(chain(view.table, view.call.cards if view.call else (), *view.open_piles))
    if named - view.hand - laid_open - known - famous:
        return True
    named |= Cards.of(card for name, card in NAMED.items() if name in sentence.lower())
    has_own = re.search(rf"\b[Yy]our ({'|'.join(RANKS)})\b", sentence)
    return is_warning and bool(has_own or named & scene.kept(scene.worse))


def _is_worse_move(scene: Scene, phrase: str) -> bool:
    better, worse = scene.better, scene.worse
    if worse.is_call:
        return phrase == ("pass" if worse == PASS else "call shiya")
    found = re.fullmatch(r"(lay down|build on|build|use|also take|take only|take) (.+)", phrase)
    if not found:
        return False
    verb, thing = found.groups()
    if verb in ("lay down", "use"):
        return meant(thing) == Cards.of([worse.card]) and worse.is_trail == (verb == "lay down")
    if verb == "build":
        return worse.value == int(thing)
    cards = worse.used - better.used if verb == "also take" else worse.used
    return worse.is_build == (verb == "build on") and scene.naming(thing, scene.view.table)(cards)


def reads(*patterns: str) -> Callable[[_Check], _Check]:
    """Registers the check of some sentences, in which each _ stands for a phrase that it is given."""

    def register(check: _Check) -> _Check:
        _CHECKS.extend((re.compile(re.escape(each).replace("_", "(.+?)")), check) for each in patterns)
        return check

    return register


def _taken(move: Move) -> Cards:
    return move.cards if move.is_capture else NO_CARDS


def _parts(cards: Cards) -> Iterator[Cards]:
    return (Cards.of(part) for size in range(len(cards)) for part in combinations(cards, size + 1))


def _spades_count(scene: Scene) -> bool:
    return scene.scores("each-spade") or any(
        scene.is_contested(race, SPADES) for race in ("most-spades", "five-spades")
    )


def _plays_on(scene: Scene, move: Move) -> bool:
    return bool(scene.view.stock_size or scene.kept(move))


def _next_captures(scene: Scene, move: Move, taker: str) -> Iterator[Move]:
    return (each for each in scene.next_moves(move) if each.is_capture and each.card in meant(taker))


def _replies(scene: Scene, move: Move, name: str, takers: Cards) -> Iterator[Move]:
    return scene.replies(move, [scene.rival(name)], takers)


def _are_rivals(scene: Scene, names: str) -> bool:
    return sorted(map(scene.rival, listed(names))) == scene.rivals


def _is_stolen(scene: Scene, move: Move, name: str) -> Cards:
    builds = (each for each in scene.view.table.builds if each.owner == scene.rival(name))
    return Cards.of(card for each in builds if each.value != move.value for card in each.cards & move.used)


def _only_another(scene: Scene, move: Move, test: Callable[[Move], Any]) -> bool:
    return not test(move) and any(map(test, scene.view.legal_moves()))


def _wins(scene: Scene, move: Move, race: str) -> bool:
    among = SPADES if race == "spades" else ALL
    lead, left = scene.lead(among, _taken(move))
    is_ours = scene.scores(f"most-{race}", scene.view.side(scene.view.seat))
    return lead > left and scene.is_contested(f"most-{race}", among) and is_ours and not scene.view.open_piles


# What a capture brings


@reads("That takes every card on the table: a sweep.")
def _sweeps(scene: Scene, move: Move) -> bool:
    return move.used == scene.view.table.cards and scene.view.is_sweep(move)


@reads("That takes every card on the table: a sweep, worth _ points.")
def _sweeps_for(scene: Scene, move: Move, points: str) -> bool:
    return _sweeps(scene, move) and points == scene.view.rules["sweep-points"]


@reads("That gives you _, which is all that you need to win.")
def _wins_game(scene: Scene, move: Move, thing: str) -> bool:
    view = scene.view
    needed = [only_item(view, side) for side in range(len(view.piles))]
    if needed.pop(view.side(view.seat)) != thing.replace(" ", "-") or any(needed):
        return False
    return _wins(scene, move, thing.split()[1]) if thing.startswith("most") else _secures(scene, move, thing)


@reads("That is _, and _ in all.", "That is _, and _.")
def _haul(scene: Scene, move: Move, points: str, count: str) -> bool:
    return scene.has_points(points, _taken(move)) and is_counted(count, _taken(move))


@reads("That takes _, before _ can get there.")
def _in_time(scene: Scene, move: Move, points: str, name: str) -> bool:
    replies = _replies(scene, scene.worse, name, ALL)
    return scene.has_points(points, _taken(move)) and any(
        scene.has_points(points, each.used) for each in replies
    )


@reads("That makes sure of _, before _ can get there.")
def _secures_in_time(scene: Scene, move: Move, points: str, name: str) -> bool:
    return bool(_secures(scene, move, points) and _in_time(scene, move, points, name))


@reads("That takes _, and may be the last capture.")
def _takes_last(scene: Scene, move: Move, points: str) -> bool:
    return bool(scene.has_points(points, _taken(move)) and _may_be_last(scene, move))


@reads("That makes sure of _, and may be the last capture.")
def _secures_last(scene: Scene, move: Move, points: str) -> bool:
    return bool(_secures(scene, move, points) and _may_be_last(scene, move))


@reads("That is _ for you, before _ can get there.")
def _first_there(scene: Scene, move: Move, count: str, name: str) -> bool:
    is_open = any(each.used & move.used for each in _replies(scene, scene.worse, name, ALL))
    return is_open and is_counted(count, _taken(move))


@reads("That is the safer card.")
def _safer(scene: Scene, move: Move) -> bool:
    table = scene.table(scene.worse)
    return move.is_trail and scene.worse.is_trail and scene.can_touch(scene.rivals, scene.worse, table.cards)


@reads("That makes sure of _.")
def _secures(scene: Scene, move: Move, points: str) -> bool:
    return scene.has_points(points, _taken(move)) and not scene.view.open_piles


@reads("That brings _ safely home.")
def _banks(scene: Scene, move: Move, card: str) -> bool:
    is_banked = move.is_capture and move.card in meant(card) and scene.worth(Cards.of([move.card])) > 0
    return is_banked and not scene.view.open_piles


@reads("That puts _ in your pile, and every spade counts.")
def _spades(scene: Scene, move: Move, count: str) -> bool:
    can_matter = _plays_on(scene, move) or scene.scores("each-spade")
    return is_counted(count, _taken(move)) and _spades_count(scene) and can_matter


@reads("That puts _ in your pile, and every card counts.")
def _cards(scene: Scene, move: Move, count: str) -> bool:
    return (
        is_counted(count, _taken(move)) and scene.is_contested("most-cards", ALL) and _plays_on(scene, move)
    )


@reads("That is the last capture, so you also get what is left.")
def _is_last(scene: Scene, move: Move) -> bool:
    return move.is_capture and not (scene.kept(move) or scene.view.unseen)


@reads("That is about as good.", "Another move does better by the end of the round.")
def _is_judged(scene: Scene, move: Move) -> bool:
    return move != scene.better  # the longer search is the check of these


@reads("That is _ for you.", "That is _.", "Then you get only _.")
@reads("That takes _, and leaves less to be stuck with later.")
def _count(scene: Scene, move: Move, count: str) -> bool:
    return is_counted(count, _taken(move))


@reads("That gives you _, enough for most _.")
def _race(scene: Scene, move: Move, count: str, race: str) -> bool:
    pile = scene.view.piles[scene.view.side(scene.view.seat)]
    return is_counted(count, pile | _taken(move)) and count.endswith(race) and _wins(scene, move, race)


@reads("That steals _'s build, with _ in it.")
def _steals_points(scene: Scene, move: Move, name: str, points: str) -> bool:
    return move.is_capture and scene.has_points(points, _is_stolen(scene, move, name))


@reads("That steals the build before _ can take it.")
def _steals(scene: Scene, move: Move, name: str) -> bool:
    return move.is_capture and bool(_is_stolen(scene, move, name))


@reads("It is safer to take it now.")
def _takes(scene: Scene, move: Move) -> bool:
    return move.is_capture


@reads("That may be the last capture, which takes what is left.")
def _may_be_last(scene: Scene, move: Move) -> bool:
    return move.is_capture and not (scene.view.stock_size or scene.gone(move))


# What an opponent could do


@reads("_ is still out, and could take it.")
def _still_out(scene: Scene, move: Move, card: str) -> bool:
    replies = scene.replies(scene.worse, scene.rivals, meant(card))
    return any(move.used <= each.used for each in replies)


@reads("Then _ could take _ with _.")
def _could_take(scene: Scene, move: Move, name: str, cards: str, taker: str) -> bool:
    is_named = scene.naming(cards, scene.table(move), move.card)
    return any(is_named(each.used) for each in _replies(scene, move, name, meant(taker)))


@reads("Then _ can take _ with _.")
def _can_take_with(scene: Scene, move: Move, name: str, cards: str, taker: str) -> bool:
    return bool(_holds_card(scene, move, name, taker) and _could_take(scene, move, name, cards, taker))


@reads("Then _ can take _.")
def _can_take(scene: Scene, move: Move, name: str, cards: str) -> bool:
    seat, is_named = scene.rival(name), scene.naming(cards, scene.table(move), move.card)
    takers = Cards.of(each.card for each in _replies(scene, move, name, ALL) if is_named(each.used))
    return scene.is_sure_to_hold(seat, takers)


@reads("Then _ could raise _.")
def _could_raise(scene: Scene, move: Move, name: str, cards: str) -> bool:
    table = scene.table(move)
    named = (each for each in table.builds if scene.naming(cards, table)(each.cards))
    return any(scene.can_raise(scene.rival(name), move, build) for build in named)


@reads("Then _ could sweep the table with _.", "Then _ could make a sweep with _.")
def _could_sweep(scene: Scene, move: Move, name: str, taker: str) -> bool:
    is_swept = any(each.used == scene.table(move).cards for each in _replies(scene, move, name, meant(taker)))
    return is_swept and scene.after(move).state().sweep_counts()


@reads("That leaves no sweep.")
def _no_sweep(scene: Scene, move: Move) -> bool:
    replies = (each for seat in scene.rivals for each in _replies(scene, move, scene.names[seat], ALL))
    return all(each.used != scene.table(move).cards for each in replies)


@reads("That makes a sweep harder.")
def _fewer_sweeps(scene: Scene, move: Move) -> bool:
    def sweepers(played: Move) -> int:
        replies = (each for seat in scene.rivals for each in _replies(scene, played, scene.names[seat], ALL))
        return len({each.card for each in replies if each.used == scene.table(played).cards})

    return sweepers(move) < sweepers(scene.worse)


@reads("On the table, _ could take it with _.")
def _exposed(scene: Scene, move: Move, name: str, taker: str) -> bool:
    return any(scene.worse.card in each.used for each in _replies(scene, scene.worse, name, meant(taker)))


@reads("_ would make _ with _, and _ could take them.")
def _makes_sum(scene: Scene, move: Move, card: str, value: str, cards: str, name: str) -> bool:
    worse = scene.worse
    is_named = scene.naming(cards, scene.view.table)
    hauls = (each.used for each in _replies(scene, worse, name, ALL) if worse.card in each.used)
    parts = (part for used in hauls for part in _parts(used - worse.cards) if is_named(part))
    adds_up = any(sum(each.rank + 1 for each in part | worse.cards) == int(value) for part in parts)
    return worse.is_trail and meant(card) == worse.cards and adds_up


@reads("That leaves more cards on the table for _ to use.")
def _leaves_more(scene: Scene, move: Move, name: str) -> bool:
    numerals = Cards(scene.view.rules.core.numerals)
    few, many = (len(scene.table(each).loose & numerals) for each in (scene.better, move))
    return few < many and bool(scene.may_hold(scene.rival(name)))


@reads("_'s build shows _.")
def _shows(scene: Scene, move: Move, name: str, card: str) -> bool:
    return any(owed <= meant(card) for owed in scene.owed(scene.rival(name)).values())


@reads("_ holds nothing that takes it.")
def _holds_nothing(scene: Scene, move: Move, name: str) -> bool:
    return bool(scene.must_hold(scene.rival(name))) and _cannot_take(scene, move, name)


@reads("_ holds _.")
def _holds_card(scene: Scene, move: Move, name: str, card: str) -> bool:
    return scene.is_sure_to_hold(scene.rival(name), meant(card))


@reads("_ cannot take it yet.")
def _cannot_take(scene: Scene, move: Move, names: str) -> bool:
    is_open = scene.can_touch(scene.rivals, move, move.cards)
    return move.is_trail and _are_rivals(scene, names) and not is_open


@reads("Nobody else has _ to take it with.")
def _all_seen(scene: Scene, move: Move, rank: str) -> bool:
    is_out = move.card not in meant(rank) or meant(rank) & scene.view.unseen
    return move.is_trail and not is_out and not scene.can_touch(scene.others, move, move.cards)


@reads("It makes no sum for _ to take.")
def _no_sum(scene: Scene, move: Move, names: str) -> bool:
    other_ranks = Cards.of(card for card in DECK if card.rank != move.card.rank)
    replies = (each for name in listed(names) for each in _replies(scene, move, name, other_ranks))
    return move.is_trail and _are_rivals(scene, names) and all(move.card not in each.used for each in replies)


@reads("There is no hurry with _, which _ cannot take.")
def _can_wait(scene: Scene, move: Move, cards: str, names: str) -> bool:
    table = scene.table(scene.better)
    is_named = scene.naming(cards, table)
    hauls = (each.used for each in scene.next_moves(scene.better) if each.is_capture)
    waiting = (part for used in hauls for part in _parts(used) if is_named(part))
    return _are_rivals(scene, names) and any(scene.can_wait(scene.better, used) for used in waiting)


# Shiya


def _called(scene: Scene) -> Cards:
    if scene.view.call is None:
        raise ValueError("there is no call")
    return Cards.of(scene.view.call.cards)


@reads("The cards go to _'s pile.")
def _passes(scene: Scene, move: Move, name: str) -> bool:
    return move == PASS and _called(scene) <= Cards.of(scene.after(move).open_piles[scene.names.index(name)])


@reads("If they stayed as your build, _ could take them with _.")
def _call_is_exposed(scene: Scene, move: Move, name: str, taker: str) -> bool:
    is_next = scene.rival(name) == (scene.view.seat - 1) % len(scene.view.hand_sizes)
    return is_next and any(_called(scene) <= each.used for each in _replies(scene, SHIYA, name, meant(taker)))


@reads("It is a risk, since an opponent has a card that can take the build.")
def _call_is_lost(scene: Scene, move: Move) -> bool:
    return move == SHIYA and _called(scene) <= scene.gone(move)


@reads("With luck, _ can then take the build: _ for your pile.")
def _may_take_call(scene: Scene, move: Move, taker: str, count: str) -> bool:
    captures = (each for each in _next_captures(scene, move, taker) if _called(scene) <= each.used)
    return move == SHIYA and any(is_counted(count, each.cards) for each in captures)


@reads("_ can then take the build: _ for your pile.")
def _takes_call(scene: Scene, move: Move, taker: str, count: str) -> bool:
    return bool(_may_take_call(scene, move, taker, count)) and scene.is_likely_left(move, _called(scene))


@reads("That misses a chance to keep the cards as your build.")
def _misses_call(scene: Scene, move: Move) -> bool:
    return move == PASS and scene.view.is_legal(SHIYA)


# Builds


@reads("_ can then take _, and bring _ home.")
def _gathers_points(scene: Scene, move: Move, taker: str, all_of_them: str, points: str) -> bool:
    captures = (each for each in _next_captures(scene, move, taker) if move.cards <= each.used)
    fitting = (
        each for each in captures if all_of_them == ("that build" if len(each.used) == 2 else "them all")
    )
    return move.is_build and any(scene.has_points(points, each.cards) for each in fitting)


@reads("_ can then take _: _ for your pile.")
def _gathers(scene: Scene, move: Move, taker: str, all_of_them: str, count: str) -> bool:
    captures = (each for each in _next_captures(scene, move, taker) if move.cards <= each.used)
    fitting = (
        each for each in captures if all_of_them == ("that build" if len(each.used) == 2 else "them all")
    )
    return move.is_build and any(is_counted(count, each.cards) for each in fitting)


@reads("_ then gets you _, instead of _ now.")
def _gathers_more(scene: Scene, move: Move, taker: str, count: str, fewer: str) -> bool:
    later = (each for each in _next_captures(scene, move, taker) if move.cards <= each.used)
    now = (each for each in scene.view.legal_moves() if each.is_capture and each.card in meant(taker))
    is_more = number(count.split(maxsplit=1)[0]) > number(fewer.split(maxsplit=1)[0])
    is_ready = move.is_build and any(is_counted(count, each.cards) for each in later)
    return is_more and is_ready and any(is_counted(fewer, each.cards) for each in now)


@reads("That gives _ something to take, and a way home.")
def _way_home(scene: Scene, move: Move, taker: str) -> bool:
    captures = (each for each in _next_captures(scene, move, taker) if move.cards <= each.used)
    return any(scene.worth(Cards.of([each.card])) for each in captures)


@reads("That takes the build from _, and _ can take it next.")
def _raises(scene: Scene, move: Move, name: str, taker: str) -> bool:
    is_taken = any(move.cards <= each.used for each in _next_captures(scene, move, taker))
    return move.is_build and is_taken and bool(_is_stolen(scene, move, name))


@reads("That takes the build from _.")
def _takes_over(scene: Scene, move: Move, name: str) -> bool:
    return move.is_build and bool(_is_stolen(scene, move, name))


@reads("A build is harder to take.")
def _builds(scene: Scene, move: Move) -> bool:
    return move.is_build


@reads("A double build cannot be raised.")
def _is_double(scene: Scene, move: Move) -> bool:
    return move.is_build and sum(card.rank + 1 for card in move.cards) != move.value


@reads("Only _ can take it, so your build is safe.", "Nobody else has _, so your build is safe.")
def _only_taker(scene: Scene, move: Move, card: str) -> bool:
    takes_it = meant(card) & Cards(scene.view.rules.core.holders(move.value))
    return bool(takes_it) and not meant(card) & scene.view.unseen and scene.is_safe(move)


@reads("_ cannot take it or raise it, so your build is safe.")
def _safe(scene: Scene, move: Move, names: str) -> bool:
    return _are_rivals(scene, names) and scene.is_safe(move)


@reads("_'s last card has to take the build of _, so yours is safe.")
@reads("_'s last card has to take the _, so your build is safe.")
def _forced(scene: Scene, move: Move, name: str, value: str) -> bool:
    seat, owed = scene.rival(name), int(value) if value.isdigit() else _VALUES.index(value) + 1
    is_owed = any(each.owner == seat and each.value == owed for each in scene.table(move).builds)
    return is_owed and scene.view.hand_sizes[seat] == 1 and scene.is_safe(move)


@reads("_ has the card for it, and can take them all.")
def _for_partner(scene: Scene, move: Move, name: str) -> bool:
    seat = scene.names.index(name)
    return seat not in scene.rivals and move.value in scene.owed(seat)


# The cards that are kept, and the next turn


@reads("_ has only one card left, so now is the time to let it go.")
def _one_left(scene: Scene, move: Move, name: str) -> bool:
    return move.is_trail and scene.view.hand_sizes[scene.rival(name)] == 1


@reads("_ has _, and can take it for you.")
def _partner_takes(scene: Scene, move: Move, name: str, card: str) -> bool:
    seat = scene.names.index(name)
    is_taken = any(move.card in each.used for each in scene.replies(move, [seat], meant(card)))
    return seat not in scene.rivals and scene.is_sure_to_hold(seat, meant(card)) and is_taken


@reads("That keeps _ back, since every spade counts.")
def _keeps_spade(scene: Scene, move: Move, card: str) -> bool:
    return meant(card) <= scene.kept(move) & SPADES and _spades_count(scene)


@reads("That keeps _ back.", "That keeps _ safe in your hand for now.")
def _keeps_point(scene: Scene, move: Move, card: str) -> bool:
    return scene.worth(meant(card) & scene.kept(move)) > 0


@reads("That keeps _ and _ together, so that one can take the other.")
def _keeps_pair(scene: Scene, move: Move, one: str, other: str) -> bool:
    pair = meant(one) | meant(other)
    return len(pair) == 2 and pair <= scene.kept(move) and len({card.rank for card in pair}) == 1


@reads("That keeps _ and _ in your hand, and they add up to _.")
def _keeps_addend(scene: Scene, move: Move, one: str, other: str, taker: str) -> bool:
    both = meant(one) | meant(other)
    holders = Cards(scene.view.rules.core.holders(sum(card.rank + 1 for card in both)))
    return (
        len(both) == 2 and both <= scene.kept(move) and bool(holders & meant(taker) & scene.kept(move) - both)
    )


@reads("That keeps _, to build _ on this one next turn.")
def _keeps_to_build(scene: Scene, move: Move, card: str, value: str) -> bool:
    builds = (
        each for each in scene.next_moves(move) if each.value == int(value) and each.card in meant(card)
    )
    return move.is_trail and any(move.card in each.used for each in builds)


@reads("That keeps _ for the bigger sums.")
@reads("That keeps _, since a high card has more sums to take.")
def _keeps_high(scene: Scene, move: Move, card: str) -> bool:
    value = scene.view.rules.core.hand_value
    return any(value(each) > max(value(move.card), 6) for each in meant(card) & scene.kept(move))


@reads("That saves _ for the last capture, which takes what is left.", "That saves _ for the last capture.")
def _saves(scene: Scene, move: Move, card: str) -> bool:
    is_lost = move.is_build and move.card in scene.gone(move)
    return bool(meant(card) & scene.kept(move)) and not (scene.view.stock_size or is_lost)


@reads("With luck, you can build _ on _ with _.")
def _may_build_next(scene: Scene, move: Move, value: str, cards: str, card: str) -> list[Cards]:
    is_named = scene.naming(cards, scene.table(move), move.card)
    builds = (each for each in scene.next_moves(move) if each.card in meant(card))
    return [each.used for each in builds if each.value == int(value) and is_named(each.used)]


@reads("Next turn, you can build _ on _ with _.")
def _builds_next(scene: Scene, move: Move, value: str, cards: str, card: str) -> bool:
    return any(scene.is_likely_left(move, used) for used in _may_build_next(scene, move, value, cards, card))


@reads("With luck, _ can take _ next turn.")
def _may_take_next(scene: Scene, move: Move, taker: str, cards: str) -> list[Cards]:
    is_named = scene.naming(cards, scene.table(move), move.card)
    return [each.used for each in _next_captures(scene, move, taker) if is_named(each.used)]


@reads("Next turn, _ can take _.")
def _takes_next(scene: Scene, move: Move, taker: str, cards: str) -> bool:
    return any(scene.is_likely_left(move, used) for used in _may_take_next(scene, move, taker, cards))


@reads("You can take it back next turn with _.")
def _takes_back(scene: Scene, move: Move, taker: str) -> bool:
    return move.is_trail and _takes_next(scene, move, taker, "it")


@reads("That leaves _ for _ to take next.")
def _leaves_next(scene: Scene, move: Move, cards: str, taker: str) -> bool:
    return bool(_takes_next(scene, move, taker, cards))


@reads("A picture makes no sum.")
def _picture_among_cards(scene: Scene, move: Move) -> bool:
    return bool(scene.view.table.cards) and _picture(scene, move)


def _picture(scene: Scene, move: Move) -> bool:
    return move.is_trail and move.card.rank >= RANKS.index("jack") and scene.view.rules["values"] == "plain"


@reads("You have nothing to take, so a card has to go.")
def _no_capture(scene: Scene, move: Move) -> bool:
    return move.is_trail and not any(each.is_capture for each in scene.view.legal_moves())


@reads("You have nothing to take, so let your lowest card go.")
def _lowest(scene: Scene, move: Move) -> bool:
    kept = scene.kept(move)
    return bool(kept and _no_capture(scene, move)) and all(card.rank > move.card.rank for card in kept)


@reads("You have nothing to take, and only _ can take this one for now.")
def _only_its_rank(scene: Scene, move: Move, card: str) -> bool:
    replies = (each for seat in scene.rivals for each in _replies(scene, move, scene.names[seat], ALL))
    takers = Cards.of(each.card for each in replies if move.card in each.used)
    return _no_capture(scene, move) and bool(takers) and takers <= meant(card)


@reads("This card takes nothing, so it goes first.")
def _idle(scene: Scene, move: Move) -> bool:
    return move.is_trail and not any(scene.captures(scene.view.table, move.cards))


@reads("That leaves _ on the table.")
def _passed_up(scene: Scene, move: Move, cards: str) -> list[Move]:
    is_named = scene.naming(cards, scene.view.table)
    captures = (each for each in scene.view.legal_moves() if each.is_capture and is_named(each.used))
    return list(captures) if move.is_trail else []


@reads("Taking _ would give _ the chance of a sweep.")
def _would_leave_sweep(scene: Scene, move: Move, cards: str, name: str) -> bool:
    return bool(scene.after(move).state().sweep_counts()) and any(
        reply.used == scene.table(each).cards
        for each in _passed_up(scene, move, cards)
        for reply in _replies(scene, each, name, ALL)
    )


@reads("That passes up _, to keep _ for later.")
def _keeps_for_later(scene: Scene, move: Move, cards: str, taker: str) -> bool:
    return any(each.card in meant(taker) & scene.kept(move) for each in _passed_up(scene, move, cards))


@reads("That passes up _ and risks a point, hoping for more later.")
def _passes_with_point(scene: Scene, move: Move, cards: str) -> bool:
    return bool(_passes_up(scene, move, cards) and _lays_point(scene, move))


@reads("That passes up _, hoping for a bigger capture later.")
def _passes_up(scene: Scene, move: Move, cards: str) -> bool:
    return bool(_passed_up(scene, move, cards)) and _plays_on(scene, move)


def _is_among(scene: Scene, things: str, cards: Cards) -> bool:
    return is_counted(things, cards) if things.endswith(" cards") else scene.has_points(things, cards)


@reads("You get _.")
def _gets(scene: Scene, move: Move, things: str) -> bool:
    return _is_among(scene, things, _taken(move))


@reads("You can then get _.")
def _gets_next(scene: Scene, move: Move, things: str) -> bool:
    captures = (each for each in scene.next_moves(move) if each.is_capture and move.cards <= each.used)
    return move.is_build and any(_is_among(scene, things, each.cards) for each in captures)


@reads("That takes nothing.")
def _takes_nothing(scene: Scene, move: Move) -> bool:
    return not move.is_capture


# Why this card, and not another


def _takers(scene: Scene, card: Card) -> int:
    """How many of the cards that an opponent may hold could take a card, if it were laid down."""
    return len({each.card for each in scene.replies(Move(card), scene.rivals) if card in each.used})


def _matches(scene: Scene, card: Card) -> int:
    same = (Cards.of([each]) for each in scene.view.unseen if each.rank == card.rank)
    return sum(any(scene.captures(Table(each), Cards.of([card]))) for each in same)


def _each_kept(scene: Scene, move: Move, cards: str, test: Callable[[Card], Any]) -> bool:
    return all(any(map(test, meant(part) & scene.kept(move))) for part in listed(cards))


@reads("No opponent can take it.")
def _untakeable(scene: Scene, move: Move) -> bool:
    return move.is_trail and not _takers(scene, move.card)


@reads("Only _ card that is still out can take it.", "Only _ cards that are still out can take it.")
def _few_takers(scene: Scene, move: Move, count: str) -> bool:
    return move.is_trail and _takers(scene, move.card) == (1 if count == "one" else number(count))


@reads("It is the safest card, since _ would be easier to take.", "It is the safest card.")
def _safest(scene: Scene, move: Move, cards: str = "") -> bool:
    others = (card for card in scene.kept(move) if card.rank != move.card.rank)
    is_safest = all(_takers(scene, card) > _takers(scene, move.card) for card in others)
    return move.is_trail and is_safest and (not cards or _easier(scene, move, cards))


@reads("There is no hurry to take _, and no opponent can take this card yet.")
def _no_hurry(scene: Scene, move: Move, cards: str) -> bool:
    waits = any(scene.can_wait(move, each.used) for each in _passed_up(scene, move, cards))
    return waits and not scene.can_touch(scene.rivals, move, move.cards)


@reads("It is a risk, since an opponent has a card that can take it.")
def _exposed_build(scene: Scene, move: Move) -> bool:
    return move.is_build and move.card in scene.gone(move)


@reads("An opponent can take it.")
def _takeable_build(scene: Scene, move: Move) -> bool:
    return bool(_exposed_build(scene, move))


@reads("If it stays, _ gets you _.")
def _if_it_stays(scene: Scene, move: Move, taker: str, count: str) -> bool:
    captures = (
        each for each in scene.after(move).legal_moves() if each.is_capture and each.card in meant(taker)
    )
    return move.is_build and any(
        move.cards <= each.used and is_counted(count, each.cards) for each in captures
    )


@reads("An opponent has a card that can take it, but it is a try for _.")
def _tries_for(scene: Scene, move: Move, points: str) -> bool:
    return _exposed_build(scene, move) and scene.has_points(points, move.cards)


@reads("Fewer cards can take this one.")
def _fewer_takers(scene: Scene, move: Move) -> bool:
    return move.is_trail and _takers(scene, move.card) < _takers(scene, scene.worse.card)


@reads("That risks _, but keeps _ for a capture.", "That risks _, but saves _ for later.")
def _risks_to_keep(scene: Scene, move: Move, points: str, cards: str) -> bool:
    return _risks(scene, move, points) and all(meant(part) & scene.kept(move) for part in listed(cards))


@reads("That risks _.", "But it risks _.")
def _risks(scene: Scene, move: Move, points: str) -> bool:
    return move.is_trail and scene.has_points(points, move.cards) and _takers(scene, move.card) > 0


@reads("It is a risk, but _ has nothing to take, and may have to go anyway.")
def _has_to_go(scene: Scene, move: Move, card: str) -> bool:
    return bool(move.card in meant(card) and _lays_point(scene, move) and _idle(scene, move))


@reads("It is a real risk, since _ has a card that can take it.")
def _real_risk(scene: Scene, move: Move, name: str) -> bool:
    return move.card in scene.sure_to_take(scene.rival(name), move)


@reads("With luck, you can take _ later.", "Or try for _ later.")
def _may_wait(scene: Scene, move: Move, cards: str) -> list[Cards]:
    uncapitalised = cards[0].lower() + cards[1:] if cards[1].islower() else cards
    is_named = scene.naming(uncapitalised, scene.table(scene.better))
    hauls = (each.used for each in scene.next_moves(scene.better) if each.is_capture)
    return [part for used in hauls for part in _parts(used) if is_named(part)]


@reads("You can probably still take _ next turn.", "_ can wait.")
def _will_wait(scene: Scene, move: Move, cards: str) -> bool:
    return any(scene.is_likely_left(scene.better, part) for part in _may_wait(scene, move, cards))


@reads("That way you keep _ safe.")
def _hold_points(scene: Scene, move: Move, cards: str) -> bool:
    return _each_kept(scene, move, cards, lambda card: scene.worth(Cards.of([card])))


@reads("Save _, since spades count.")
def _hold_spades(scene: Scene, move: Move, cards: str) -> bool:
    return _spades_count(scene) and _each_kept(scene, move, cards, SPADES.__contains__)


@reads("_ would be easier to take.")
def _easier(scene: Scene, move: Move, cards: str) -> bool:
    return _each_kept(scene, move, cards, lambda card: _takers(scene, card) > _takers(scene, move.card))


@reads("_ could end up in a sum later.")
def _numerals(scene: Scene, move: Move, cards: str) -> bool:
    return _picture(scene, move) and _each_kept(
        scene, move, cards, lambda card: not _picture(scene, Move(card))
    )


@reads("Keep _ for a capture.")
def _better_takers(scene: Scene, move: Move, cards: str) -> bool:
    value = scene.view.rules.core.hand_value

    def takes_more(card: Card) -> bool:
        return value(card) > value(move.card) or _matches(scene, card) > _matches(scene, move.card)

    return _each_kept(scene, move, cards, takes_more)


@reads("_ would do as well.")
def _as_good(scene: Scene, move: Move, cards: str) -> bool:
    def traits(card: Card) -> tuple[bool, int, int, bool]:
        return (
            _picture(scene, Move(card)),
            _takers(scene, card),
            scene.worth(Cards.of([card])),
            card in SPADES,
        )

    return _picture(scene, move) and _each_kept(
        scene, move, cards, lambda card: traits(card) == traits(move.card)
    )


@reads("_ can go down later.")
def _safe_later(scene: Scene, move: Move, cards: str) -> bool:
    return _each_kept(
        scene, move, cards, lambda card: _picture(scene, Move(card)) or not _takers(scene, card)
    )


@reads("_ would make sums more easily.")
def _lower(scene: Scene, move: Move, cards: str) -> bool:
    return _each_kept(scene, move, cards, lambda card: card.rank < move.card.rank)


@reads("That misses a chance to lay a trap for a point.")
def _misses_trap(scene: Scene, move: Move) -> bool:
    out = (card for card in scene.view.unseen if scene.worth(Cards.of([card])))
    pairs = (scene.better.cards | Cards.of([card]) for card in out)
    kept = scene.kept(scene.better)
    return move != scene.better and any(
        each.used == both for both in pairs for each in scene.captures(Table(both), kept)
    )


@reads("That uses up a card that could still take its match.")
def _has_match(scene: Scene, move: Move) -> bool:
    return _matches(scene, move.card) > 0


# Where the fewest points win


@reads("It is your only card that takes nothing.")
def _only_way_out(scene: Scene, move: Move) -> bool:
    takers = Cards.of(each.card for each in scene.view.legal_moves() if each.is_capture)
    return _wants_nothing(scene, move) and takers == scene.kept(move)


@reads("It is your highest card that takes nothing.")
def _sheds_highest(scene: Scene, move: Move) -> bool:
    value = scene.view.rules.core.hand_value
    higher = Cards.of(card for card in scene.kept(move) if value(card) >= value(move.card))
    takers = Cards.of(each.card for each in scene.captures(scene.view.table, higher))
    return _wants_nothing(scene, move) and takers == higher


@reads("It takes nothing, and keeps _, which has fewer sums to take.")
def _keeps_lower(scene: Scene, move: Move, card: str) -> bool:
    value = scene.view.rules.core.hand_value
    is_lower = _each_kept(scene, move, card, lambda each: value(each) < value(move.card))
    return _wants_nothing(scene, move) and is_lower


@reads("It takes nothing, which is just what you want here.")
@reads("A build takes nothing yet, and someone else may be stuck with it.")
def _wants_nothing(scene: Scene, move: Move) -> bool:
    return not move.is_capture and scene.view.rules["goal"] == "fewest"


@reads("Then you are stuck with _.", "That costs you _ now, but leaves less to be stuck with later.")
def _stuck(scene: Scene, move: Move, cards: str) -> bool:
    is_count = cards.endswith(("cards", "spade", "spades"))
    is_taken = is_counted(cards, _taken(move)) if is_count else scene.has_points(cards, _taken(move))
    return is_taken and scene.view.rules["goal"] == "fewest"


@reads("That takes _, but none that is worth a point.")
def _no_points(scene: Scene, move: Move, count: str) -> bool:
    return is_counted(count, _taken(move)) and not scene.worth(move.cards)


@reads("Then you make a sweep, which counts against you.")
def _bad_sweep(scene: Scene, move: Move) -> bool:
    return _sweeps(scene, move) and scene.view.rules["goal"] == "fewest"


@reads("That gets rid of _ without taking anything.")
def _sheds(scene: Scene, move: Move, card: str) -> bool:
    return move.is_trail and move.card in meant(card)


@reads("That gets rid of _ before it has to take something.")
def _sheds_in_time(scene: Scene, move: Move, card: str) -> bool:
    return _sheds(scene, move, card) and scene.view.rules["trail"] != "free"


@reads("Then another of your cards may have to capture.")
def _may_be_forced(scene: Scene, move: Move) -> bool:
    return scene.view.rules["trail"] != "free" and any(each.is_capture for each in scene.next_moves(move))


@reads("Then you may have to take _ with _.")
def _may_have_to(scene: Scene, move: Move, cards: str, taker: str) -> bool:
    return scene.view.rules["trail"] != "free" and bool(_may_take_next(scene, move, taker, cards))


@reads("That keeps a card that may be hard to get rid of later.")
def _keeps_a_card(scene: Scene, move: Move) -> bool:
    return bool(scene.kept(move)) and scene.view.rules["goal"] == "fewest"


# What a warning says is missed


@reads("Then you may be stuck with the last capture and the leftovers.")
@reads("That puts the last capture at risk, and what is left with it.")
def _in_last_deal(scene: Scene, move: Move) -> bool:
    return not scene.view.stock_size


@reads("That passes up a sweep.")
def _misses_sweep(scene: Scene, move: Move) -> bool:
    return _only_another(scene, move, scene.view.is_sweep)


@reads("That does not make sure of _.")
def _misses_sure_points(scene: Scene, move: Move, points: str) -> bool:
    return bool(_misses_points(scene, move, points)) and not scene.view.open_piles


@reads("That misses a chance to take _.")
def _misses_points(scene: Scene, move: Move, points: str) -> bool:
    def takes_them(each: Move) -> bool:
        return scene.has_points(points, _taken(each) - _taken(move))

    return _only_another(scene, move, takes_them)


@reads("That misses a chance to bring a point home.")
def _misses_banking(scene: Scene, move: Move) -> bool:
    return _only_another(scene, move, lambda each: scene.worth(_taken(each) - _taken(move) & scene.view.hand))


@reads("You can get more _ than that.")
def _misses_cards(scene: Scene, move: Move, kind: str) -> bool:
    among = SPADES if kind == "spades" else ALL
    return _only_another(scene, move, lambda each: len(_taken(each) & among) > len(_taken(move) & among))


@reads("That misses a chance to spoil _'s plan.")
def _misses_steal(scene: Scene, move: Move, name: str) -> bool:
    return _only_another(
        scene, move, lambda each: _is_stolen(scene, each, name) - _is_stolen(scene, move, name)
    )


@reads("That misses a chance to make sure of most _.")
def _misses_race(scene: Scene, move: Move, race: str) -> bool:
    return _only_another(scene, move, lambda each: _wins(scene, each, race))


@reads("That misses a chance to help _.")
def _misses_partner(scene: Scene, move: Move, name: str) -> bool:
    return scene.names.index(name) in set(scene.others) - set(scene.rivals)


@reads("That puts a point on the table, where it may be lost.")
def _lays_point(scene: Scene, move: Move) -> bool:
    return move.is_trail and scene.worth(move.cards) > 0


@reads("That puts a spade on the table, and every spade counts.")
def _lays_spade(scene: Scene, move: Move) -> bool:
    return move.is_trail and move.card in SPADES and _spades_count(scene)


@reads("That card can become part of a sum.")
def _numeral(scene: Scene, move: Move) -> bool:
    return move.is_trail and not _picture(scene, move)


@reads("That breaks up a pair, where one card could take the other.")
def _breaks_pair(scene: Scene, move: Move) -> bool:
    return any(card.rank == move.card.rank for card in scene.kept(move))


@reads("That parts with a card that could help to bring a point home.")
def _parts_with_help(scene: Scene, move: Move) -> bool:
    return move.is_trail and scene.worth(scene.kept(move)) > 0


@reads("That gives up a high card, which has more sums to take.")
def _gives_up_high(scene: Scene, move: Move) -> bool:
    return bool(scene.view.rules.core.hand_value(move.card) > 6)


@reads("Then your last card may have to go down just before a new deal.")
def _before_deal(scene: Scene, move: Move) -> bool:
    return len(scene.kept(move)) == 1 and scene.view.deals_left > 0


@reads("That spoils a capture that you could make next turn.")
@reads("You can set up something better for your next turn.")
def _misses_plan(scene: Scene, move: Move) -> bool:
    return any(each.used for each in set(scene.next_moves(scene.better)) - set(scene.next_moves(move)))


# Where piles lie open. These come last, since some of them would read other sentences too.


def _is_top(scene: Scene, view: View, name: str, cards: Cards) -> bool:
    return any(card in cards for card in view.open_piles[scene.names.index(name)][-1:])


def _own_builds(scene: Scene, move: Move) -> list[Build]:
    return [build for build in scene.table(move).builds if build.owner == scene.view.seat]


def _point_cards(scene: Scene, move: Move, seat: int) -> Cards:
    """The point cards of a seat's side after a move."""
    return scene.after(move).piles[scene.view.side(seat)] & scoring_cards(scene.view.rules)


@reads("That puts _ in your pile.", "That takes _.")
def _takes_points(scene: Scene, move: Move, points: str) -> bool:
    return scene.has_points(points, _taken(move))


@reads("That steals _ from _, and then _ under it.")
def _digs(scene: Scene, move: Move, card: str, name: str, points: str) -> bool:
    stolen = scene.stolen(move, name)
    is_first = _is_top(scene, scene.view, name, meant(card) & stolen)
    return is_first and scene.has_points(points, stolen - meant(card))


@reads("That steals _, and every spade counts.")
def _steals_spades(scene: Scene, move: Move, count: str) -> bool:
    return is_counted(count, scene.stolen(move)) and _spades_count(scene)


@reads("That steals _ from _.", "That steals _.")
def _steals_top(scene: Scene, move: Move, points: str, name: str = "") -> bool:
    return scene.has_points(points, scene.stolen(move, name))


@reads("That uncovers _ in _'s pile, where it can be stolen too.")
def _uncovers(scene: Scene, move: Move, points: str, name: str) -> bool:
    top = Cards.of(scene.after(move).open_piles[scene.rival(name)][-1:])
    return bool(scene.stolen(move, name) and scene.kept(move)) and scene.has_points(points, top)


@reads("A stolen card counts twice: one more for you, and one less for _.")
def _counts_twice(scene: Scene, move: Move, name: str) -> bool:
    return bool(scene.stolen(move, name)) and scene.is_contested("most-cards", ALL)


@reads("That covers your top card.")
def _covers(scene: Scene, move: Move) -> bool:
    return move.is_capture and bool(scene.view.open_piles[scene.view.seat])


@reads("That covers _ on top of your pile, so it is harder to steal.")
def _covers_point(scene: Scene, move: Move, points: str) -> bool:
    top = Cards.of(scene.view.open_piles[scene.view.seat][-1:])
    return bool(move.is_capture and scene.rivals) and scene.has_points(points, top)


def _thefts(scene: Scene, move: Move, name: str, cards: str, victims: Sequence[int]) -> list[Move]:
    """An opponent's moves that steal the named cards from some seats' piles, with or without others."""
    after = scene.after(move)
    piled = Cards.of(card for seat in victims for card in after.open_piles[seat])
    is_named = scene.naming(cards, after.table)
    steals = (each for each in scene.turns(move, scene.rival(name)) if each.used & piled)
    return [each for each in steals if any(map(is_named, _parts(each.used & piled)))]


@reads("Then _ could steal _ from your pile with _.")
def _could_steal(scene: Scene, move: Move, name: str, cards: str, taker: str) -> bool:
    thefts = _thefts(scene, move, name, cards, [scene.view.seat])
    return any(each.is_capture and each.card in meant(taker) for each in thefts)


@reads("Then _ could steal _ from your pile, into a build.")
def _could_feed(scene: Scene, move: Move, name: str, cards: str) -> bool:
    return any(each.is_build for each in _thefts(scene, move, name, cards, [scene.view.seat]))


@reads("Then _ could steal _ from _.", "Then _ could steal _.")
def _could_steal_from(scene: Scene, move: Move, name: str, cards: str, victim: str = "") -> bool:
    seat = scene.view.seat
    victims = (
        [scene.names.index(victim)] if victim else {seat, seat ^ 2} & set(range(len(scene.view.hand_sizes)))
    )
    ours = [each for each in victims if scene.view.side(each) == scene.view.side(seat)]
    return bool(_thefts(scene, move, name, cards, ours))


@reads(
    "With luck, _ can take it next turn, and steal _ too.",
    "With luck, _ can take the build, and steal _ too.",
)
def _makes_base(scene: Scene, move: Move, taker: str, cards: str) -> bool:
    base, table = _called(scene) if move.is_call else move.cards, scene.table(move)
    captures = (each for each in _next_captures(scene, move, taker) if base <= each.used)
    return any(any(map(scene.naming(cards, table), _parts(each.used - table.cards))) for each in captures)


@reads("With luck, your build stays open, and you can feed it with stolen cards.")
def _may_feed(scene: Scene, move: Move) -> bool:
    is_open = any(not build.cards & scene.gone(move) for build in _own_builds(scene, move))
    return bool(scene.view.open_piles) and is_open and len(scene.kept(move)) > 1


@reads("No opponent can take your build, so keep it open for stolen cards.")
def _feeds(scene: Scene, move: Move) -> bool:
    is_safe = any(scene.can_wait(move, build.cards) for build in _own_builds(scene, move))
    return is_safe and bool(_may_feed(scene, move))


@reads("That closes your build, which you could still feed with stolen cards.")
def _closes(scene: Scene, move: Move) -> bool:
    is_closed = any(
        each.cards <= _taken(move) for each in scene.view.table.builds if each.owner == scene.view.seat
    )
    return is_closed and bool(_may_feed(scene, scene.better))


@reads("That builds for _, who is known to hold _.")
def _proven(scene: Scene, move: Move, name: str, card: str) -> bool:
    seat, build = scene.names.index(name), scene.table(move).build_with(move.card)
    is_known = move.value in scene.view.known[seat] and move.value == next(iter(meant(card))).rank + 1
    return build is not None and build.owner == seat != scene.view.seat and is_known


def _has_blank_rule(scene: Scene) -> bool:
    return scene.view.rules["blank"] == "on" and bool(scene.view.open_piles) and len(scene.view.piles) == 2


@reads("Without a point card, you would score nothing.")
def _escapes_blank(scene: Scene, move: Move) -> bool:
    seat = scene.view.seat
    had_none = not scene.view.piles[scene.view.side(seat)] & scoring_cards(scene.view.rules)
    return _has_blank_rule(scene) and had_none and bool(_point_cards(scene, move, seat))


@reads("With no point card left, _ would score nothing.")
def _blanks(scene: Scene, move: Move, name: str) -> bool:
    is_robbed = scene.worth(scene.stolen(move, name)) and not _point_cards(
        scene, move, scene.names.index(name)
    )
    return _has_blank_rule(scene) and bool(is_robbed)


@reads("You still have no point card, and without one you score nothing.")
def _stays_blank(scene: Scene, move: Move) -> bool:
    return _has_blank_rule(scene) and not _point_cards(scene, move, scene.view.seat)


@reads("That misses a chance to leave _ without a point card.")
def _misses_blank(scene: Scene, move: Move, name: str) -> bool:
    return _only_another(scene, move, lambda each: each.is_capture and _blanks(scene, each, name))


@reads("That misses a chance to steal from a pile.")
def _misses_top(scene: Scene, move: Move) -> bool:
    return _only_another(scene, move, lambda each: scene.stolen(each) - scene.stolen(move))


@reads("That misses a chance to set up a steal.")
def _misses_base(scene: Scene, move: Move) -> bool:
    better = scene.better
    later = (each for each in scene.next_moves(better) if better.cards <= each.used)
    return move != better and any(each.used - scene.table(better).cards for each in later)
