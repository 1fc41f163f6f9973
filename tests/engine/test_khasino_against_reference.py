"""The engine agrees with a brute-force reading of Khasino, over random positions, options and rounds."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from casino_desktop.engine import Game, IllegalMove, Position
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.cards import DECK, NO_CARDS, Cards
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import RefusalCode
from casino_desktop.engine.scoring import winner
from casino_desktop.engine.state import PASS_CARD, SHIYA_CARD
from tests.engine import reference_khasino as khasino
from tests.engine.generate import cases, engine_move, khasino_options, khasino_round, partners_round
from tests.engine.reference import in_order, move_text, pips
from tests.engine.reference_khasino import PACK, PASS, SHIYA
from tests.support.tiers import sizes

MOST_CHOICES = 200  # sets of cards to try, above which a position's moves are only sampled


def plain_move(move):
    return (str(move), frozenset(), 0) if move.is_call else (str(move.card), names(move.used), move.value)


def names(cards):
    return frozenset(map(str, cards))


@cache
def played_round(seed):
    """A round under random options, played with a taste for big moves. Each step is as in `cases`.

    The moves are None where there is too much to try.
    """
    chance = random.Random(seed)
    seats = (2, 4, 3, 4)[seed % 4]
    options, dealer = khasino_options(chance, seats), chance.randrange(seats)
    rules = Position.parse(str(khasino.first_deal(options, seats, dealer, PACK))).rules
    game = Game.new(str(rules), seats, seed, dealer=dealer)
    plain = khasino.first_deal(options, seats, dealer, list(map(str, game.record.decks[0])))
    position, steps = game.position, []
    while not plain.is_over:
        assert position == Position.parse(str(plain))
        is_small = len(list(islice(plain.choices(), MOST_CHOICES))) < MOST_CHOICES
        moves = plain.moves() if is_small else None
        steps.append((plain, position, moves))
        offered = moves or list(map(plain_move, islice(position.legal_moves(), 300)))
        (move,) = chance.choices(offered, [(1 + len(used)) ** 2 for _, used, _ in offered])
        assert plain.is_legal(move), (position, move)
        plain, position = plain.after(move), position.play(engine_move(move))
    return steps, plain, position


def positions(count):
    """Made-up positions, and those of a few whole rounds, with all their moves."""
    played = [step for seed in range(count // 40) for step in played_round(seed)[0] if step[2]]
    return cases(count, make_round=khasino_round) + cases(count // 3, make_round=partners_round) + played


@sizes("count", 160, 480)
def test_the_legal_moves_are_those_of_the_rules_each_once(count):
    for _, position, moves in positions(count):
        expected = sorted(map(move_text, moves))
        assert expected, position
        assert sorted(map(str, position.legal_moves())) == expected, position
        assert sorted(map(str, position.view(position.turn).legal_moves())) == expected, position


@sizes("count", 160, 480)
def test_a_move_leads_to_the_position_that_the_rules_give(count):
    chance = random.Random(1)
    for plain, position, moves in positions(count):
        for move in chance.sample(moves, min(5, len(moves))):
            after = position.play(engine_move(move))
            assert after == Position.parse(str(plain.after(move))), (position, move)


@sizes("count", 4, 12)
def test_a_whole_round_is_dealt_played_and_scored_as_the_rules_say(count):
    for seed in range(count):
        steps, plain, position = played_round(seed)
        assert sum(not step[0].call for step in steps) == (39 if len(plain.hands) == 3 else 40)
        assert position.is_over and position == Position.parse(str(plain))
        assert (position.points(), winner(position)) == (plain.points(), plain.winner()), position


@sizes("count", 400, 3000)
def test_any_way_to_share_the_pack_scores_and_wins_as_the_rules_say(count):
    chance = random.Random(2)
    for _ in range(count):
        seats = chance.choice([2, 2, 3, 4, 4])
        dealt = khasino.first_deal(khasino_options(chance, seats), seats, 0, [])
        # Lopsided shares of the point cards leave a side blank, and even ones of the rest make ties.
        greed = [chance.choice([1, 1, 30]) for _ in range(seats)]
        cards = chance.sample(PACK, len(PACK))
        left, piles = cards[: chance.randrange(3)], [[] for _ in range(seats)]
        for card in cards[len(left) :]:
            chance.choices(piles, greed if dealt.card_points([card]) else None)[0].append(card)
        end = replace(dealt, loose=frozenset(left), piles=tuple(piles), last=chance.randrange(seats))
        position = Position.parse(str(end))
        assert (position.points(), winner(position)) == (end.points(), end.winner()), position


def attempts(chance, plain, moves):
    """Legal moves, near misses and wild guesses."""
    hand = in_order(plain.hand)
    units = [frozenset([card]) for card in in_order(plain.loose)] + [build.cards for build in plain.builds]
    units += [frozenset(pile[-depth:]) for pile in plain.piles for depth in (1, 2) if pile]
    units += [frozenset(pile[-2:-1]) for pile in plain.piles if pile[1:]]
    tried = [PASS, SHIYA, *((card, frozenset(), 0) for card in [*hand, chance.choice(PACK)])]
    tried += [(card, build.cards, 0) for card in hand for build in plain.builds if build.value == pips(card)]
    real = [move for move in moves if move not in (PASS, SHIYA)]
    for card, used, value in chance.sample(real, min(4, len(real))):
        stray = chance.choice([*units, {chance.choice(in_order(plain.table) or PACK)}, {chance.choice(PACK)}])
        tried += [(card, used, value), (card, used ^ stray, value), (chance.choice(hand), used, value)]
    # Whatever adds up comes nearest to being legal.
    for _ in range(12 * bool(units)):
        used = frozenset().union(*chance.sample(units, min(len(units), chance.randint(1, 4))))
        total = sum(map(pips, used))
        tried += [(card, used, 0) for card in hand[:4] if total % pips(card) == 0]
        card = chance.choice(hand)
        tried += [(card, used, value) for value in range(2, 13) if (total + pips(card)) % value == 0]
    return [(card, used, value) for card, used, value in tried if card not in used and (used or not value)]


def is_true(reason, plain, move, moves):
    """Whether what a refusal says holds in this position."""
    card, used, value = move
    named, cards = str(reason.card), names(reason.cards)
    if plain.call or move in (PASS, SHIYA):
        called = plain.call.value if plain.call and move == SHIYA else None
        checks = {
            RefusalCode.CALL_AWAITED: lambda: plain.call and move not in (PASS, SHIYA),
            RefusalCode.NO_CALL: lambda: not plain.call,
            RefusalCode.SHIYA_NO_CARD: lambda: reason.value == called and not plain.holds(plain.turn, called),
            RefusalCode.SHIYA_BUILDS: lambda: called and len(plain.owned(plain.turn)) > 1,
            RefusalCode.SHIYA_BUILD_LEFT: lambda: reason.value == called and plain.build_of(called),
        }
        return bool(checks[reason.why]())

    total, standing = value or pips(card), plain.build_of(value)
    builds = [build for build in plain.builds if build.cards & used]
    raised = [build for build in builds if build.value != value]
    in_piles = frozenset().union(*plain.piles)
    stolen = used & frozenset().union(*plain.stealable)
    skipped = {
        above
        for pile in plain.stealable
        for at, above in enumerate(pile)
        if above not in used and used.intersection(pile[at:])
    }
    loose, played = used & plain.loose, [card] * bool(value and not raised)
    tops = [[other for other in pile if other in used] for pile in plain.stealable]

    def add_up(some):
        return plain.make_groups(total, [], some, [], [])

    def owned():
        return [build.value for build in plain.builds_after(move) if build.owner == plain.turn]

    checks = {
        RefusalCode.NOT_IN_HAND: lambda: named == card and card not in plain.hand,
        RefusalCode.NOT_ON_TABLE: lambda: cards and cards == used - plain.table - in_piles,
        RefusalCode.SPLITS_BUILD: lambda: any(build.cards == cards for build in builds) and not cards <= used,
        RefusalCode.CLOSED_PILE: lambda: cards and cards == used & in_piles - stolen,
        RefusalCode.STEAL_SKIPS: lambda: cards and cards <= skipped,
        RefusalCode.STEAL_NEEDS_BASE: lambda: (
            cards == stolen and not builds and not plain.make_groups(total, played, loose, [], tops)
        ),
        RefusalCode.STEAL_ORDER: lambda: (
            cards and cards <= stolen and not plain.make_groups(total, played, loose, builds, tops)
        ),
        RefusalCode.STEAL_SUM: lambda: (
            not value
            and plain.options["steal-sums"] == "own"
            and all(plain.is_opponent(build.owner) for build in builds)
            and reason.value == total
            and cards == {other for other in stolen if pips(other) != total} != set()
        ),
        RefusalCode.OPPONENT_BUILD: lambda: reason.value == value and plain.is_opponent(standing.owner),
        RefusalCode.JOINS_BUILD: lambda: (
            reason.value == value and not plain.is_opponent(standing.owner) and standing not in builds
        ),
        RefusalCode.RAISES_PARTNER: lambda: value and plain.partner in [build.owner for build in raised],
        RefusalCode.TAKES_PARTNER: lambda: not value and not plain.may_take(plain.build_of(reason.value)),
        RefusalCode.TWO_BUILDS: lambda: len(plain.owned(plain.turn)) > 1 and not plain.keeps_limit(move),
        RefusalCode.OWNER_TRAILS: lambda: not used and owned() and not plain.owner_may_trail,
        RefusalCode.OWNER_TRAILS_EARLY: lambda: (
            not used and owned() and plain.stock and not plain.owner_may_trail
        ),
        RefusalCode.TRAILS_BESIDE_MATCH: lambda: not used and named == card and plain.has_match(card),
        RefusalCode.LEAVES_GROUP: lambda: (
            (named, reason.value, value) == (card, total, 0) and plain.leaves_any(total, loose, builds)
        ),
        RefusalCode.MUST_CAPTURE: lambda: (
            named == card and any(c == card and u and not v for c, u, v in moves)
        ),
        RefusalCode.BUILD_VALUE: lambda: (
            (cards, reason.value) in [(build.cards, build.value) for build in builds]
            and reason.value != total
        ),
        RefusalCode.NO_SUM: lambda: (
            cards and cards <= used | {card} and reason.value == total and not add_up(cards)
        ),
        RefusalCode.TOO_HIGH: lambda: value > reason.value == 10,
        RefusalCode.RAISES_MULTIPLE: lambda: any(b.value == reason.value and not b.is_single for b in raised),
        RefusalCode.RAISES_OWN: lambda: not plain.on("raise-own") and plain.turn in [b.owner for b in raised],
        RefusalCode.RAISES_SEVERAL: lambda: value and len(raised) > 1,
        RefusalCode.RAISE_SUM: lambda: raised[0].value + pips(card) == reason.value != value,
        RefusalCode.NO_CARD_FOR_BUILD: lambda: (
            reason.value == value in owned() and not plain.holds(plain.turn, value, but=card)
        ),
        RefusalCode.ABANDONS_BUILD: lambda: reason.value == pips(card) and not plain.keeps_duty(move),
        RefusalCode.SECOND_BUILD: lambda: reason.value in owned() and not plain.keeps_limit(move),
    }
    return bool(checks[reason.why]())


KHASINO_CODES = {
    *(RefusalCode.SHIYA_BUILDS, RefusalCode.SHIYA_BUILD_LEFT),
    *(RefusalCode.RAISES_PARTNER, RefusalCode.TAKES_PARTNER),
    *(RefusalCode.CALL_AWAITED, RefusalCode.NO_CALL, RefusalCode.SHIYA_NO_CARD, RefusalCode.TWO_BUILDS),
    *(RefusalCode.CLOSED_PILE, RefusalCode.STEAL_SKIPS, RefusalCode.STEAL_NEEDS_BASE),
    *(RefusalCode.STEAL_ORDER, RefusalCode.STEAL_SUM, RefusalCode.OPPONENT_BUILD, RefusalCode.JOINS_BUILD),
    *(RefusalCode.OWNER_TRAILS_EARLY, RefusalCode.TRAILS_BESIDE_MATCH, RefusalCode.LEAVES_GROUP),
}


@sizes("count", 160, 480)
def test_any_move_is_judged_as_the_rules_say_and_refused_for_a_true_reason(count):
    chance, met = random.Random(3), set()
    for plain, position, moves in positions(count):
        for attempt in attempts(chance, plain, moves):
            move = engine_move(attempt)
            assert position.is_legal(move) == (attempt in moves), (position, move)
            if attempt not in moves:
                with pytest.raises(IllegalMove) as refusal:
                    position.play(move)
                reason = refusal.value.reason
                assert is_true(reason, plain, attempt, moves), (position, move, reason)
                assert "None" not in str(refusal.value)
                met.add(reason.why)
    assert KHASINO_CODES - met == set()


def held_cards(count):
    """Each card in the mover's hand, with its reach and its moves that use the table."""
    for plain, position, moves in positions(count):
        for card in () if plain.call else position.hands[position.turn]:
            own = [engine_move(move) for move in moves if move[0] == str(card) and move[1]]
            yield plain, position, Reach(position.view(position.turn), card), own


def used_by(moves):
    return Cards.of(card for move in moves for card in move.used)


def targets(plain):
    singles = [*in_order(plain.loose), *(card for pile in plain.stealable for card in pile[:3])]
    return [*map(Cards.parse, singles), *(Cards.parse(" ".join(build.order)) for build in plain.builds)]


def merit(plain, move):
    used = names(move.used)
    return plain.card_points(used), len(used), sum(card[1] == "S" for card in used)


@sizes("count", 160, 480)
def test_a_card_lights_exactly_what_its_moves_use(count):
    for _, position, reach, moves in held_cards(count):
        values = {move.value for move in moves}
        by_value = {value: used_by(move for move in moves if move.value == value) for value in values}
        assert reach.captures == by_value.pop(0, NO_CARDS), (position, reach.card)
        assert reach.builds == by_value, (position, reach.card)


@sizes("count", 160, 480)
def test_the_best_capture_has_most_points_then_cards_then_spades(count):
    chance = random.Random(4)
    for plain, position, reach, moves in held_cards(count):
        single = targets(plain)
        for including in [NO_CARDS, *single, *(unit | chance.choice(single) for unit in single)]:
            fitting = [move for move in moves if move.is_capture and including <= move.used]
            best, context = reach.best_capture(including), (position, reach.card, including)
            assert best in (fitting or [None]), context
            if best:
                assert merit(plain, best) == max(merit(plain, move) for move in fitting), context


@sizes("count", 160, 480)
def test_a_drop_offers_every_value_that_can_be_built_on_its_target(count):
    for plain, position, reach, moves in held_cards(count):
        for target in targets(plain):
            fitting = [move for move in moves if move.is_build and target <= move.used]
            meanings, context = reach.builds_on(target), (position, reach.card, target)
            assert {found.fullest.value for found in meanings} == {move.value for move in fitting}, context
            assert all(found.fullest in fitting and found.barest in fitting for found in meanings), context


@sizes("count", 160, 480)
def test_the_groups_of_a_move_can_be_played_in_the_order_given(count):
    for plain, position, _, moves in held_cards(count):
        for move in moves[-4:]:
            groups = groups_of(position.rules.core, position.table, move, position.open_piles)
            gone = frozenset()
            for group in groups:
                cards = names(card for part in group for card in part)
                is_build = any(build.cards == cards for build in plain.builds)
                assert is_build or sum(map(pips, cards)) == (move.value or pips(str(move.card)))
                for pile in plain.stealable:
                    covered = [card for card in pile if card not in gone][1:]
                    assert cards.isdisjoint(covered), (position, move, groups)
                assert cards.isdisjoint(gone)
                gone |= cards
            assert gone == names(move.cards if move.value else move.used)


def listed(position, work=None):
    state = position.state()
    found = Candidates(state)
    if work is None:
        found.fill_sensible(state)
    else:
        found.fill_every(state, work)
    calls = {PASS_CARD: PASS, SHIYA_CARD: SHIYA}
    moves = [
        calls.get(each.card) or plain_move(Move(DECK[each.card], Cards(each.used), each.value))
        for each in found.moves[: found.size]
    ]
    return moves, found.complete


def essence(plain, move):
    """A move with the suits of its played and loose cards forgotten, but for what they score."""

    def kind(card):
        return card[0], card[1] == "S", plain.card_points([card])

    card, used, value = move
    return kind(card), tuple(sorted(map(kind, used & plain.loose))), used - plain.loose, value


@sizes("count", 160, 480)
def test_the_moves_for_the_search_are_legal_and_can_be_all_that_differ(count):
    for plain, position, moves in positions(count):
        for work in None, 2:
            some, _ = listed(position, work)
            assert some and set(some) <= set(moves), position
        every, is_complete = listed(position, 10**6)
        assert is_complete and len(set(every)) == len(every) and set(every) <= set(moves), position
        assert {essence(plain, move) for move in every} == {essence(plain, move) for move in moves}, position


@sizes("count", 4, 12)
def test_where_there_is_too_much_to_try_the_moves_that_are_offered_are_legal(count):
    chance = random.Random(5)
    large = [step for seed in range(count) for step in played_round(seed)[0] if step[2] is None]
    assert large
    for plain, position, _ in large:
        offered = [*map(plain_move, islice(position.legal_moves(), 30)), *listed(position)[0]]
        assert [move for move in offered if not plain.is_legal(move)] == [], position
        for attempt in attempts(chance, plain, offered):
            assert position.is_legal(engine_move(attempt)) == plain.is_legal(attempt), (position, attempt)
