"""The engine agrees with a brute-force reading of the rules, over random positions and options."""

import random
from dataclasses import replace
from itertools import product

import pytest

from casino_desktop.engine import Game, IllegalMove, Position
from casino_desktop.engine.refusals import RefusalCode
from casino_desktop.engine.scoring import winner
from tests.engine.generate import cases, engine_move, random_move, world_options, world_round
from tests.engine.reference import HIGHEST, PACK, Round, in_order, move_text, pips
from tests.engine.test_khasino_against_reference import KHASINO_CODES
from tests.support.tiers import sizes


def both_kinds(count):
    """Positions with the usual deal and score, and half as many with others."""
    return cases(count) + cases(count // 2, make_round=world_round)


@sizes("count", 150, 500)
def test_the_legal_moves_are_those_of_the_rules_each_once(count):
    for _, position, moves in both_kinds(count):
        expected = sorted(map(move_text, moves))
        assert expected, position
        assert sorted(map(str, position.legal_moves())) == expected, position
        assert sorted(map(str, position.view(position.turn).legal_moves())) == expected, position


@sizes("count", 150, 500)
def test_a_move_leads_to_the_position_that_the_rules_give(count):
    chance = random.Random(1)
    for plain, position, moves in both_kinds(count):
        for move in chance.sample(moves, min(5, len(moves))):
            assert position.play(engine_move(move)) == Position.parse(str(plain.after(move))), (
                position,
                move,
            )


@sizes("count", 30, 120)
def test_a_round_played_out_scores_and_ends_the_game_as_the_rules_say(count):
    chance = random.Random(2)
    for plain, position, _ in both_kinds(count):
        while not plain.is_over:
            assert not position.is_over
            move = chance.choice(plain.moves()) if len(plain.loose) < 6 else _last_move(position)
            plain, position = plain.after(move), position.play(engine_move(move))
        assert position.is_over
        assert position.points() == plain.points(), position
        for length, _ in product(("full", "eleven", "round"), range(8)):
            score = tuple(chance.randrange(12) for _ in plain.score)
            end = replace(plain, score=score, options=plain.options | {"length": length})
            ended = Position.parse(str(end))
            assert (ended.points(), winner(ended)) == (end.points(), end.winner()), ended


def dealt(options, position):
    """The reference's reading of a round that the engine has just dealt."""
    hands = tuple(frozenset(map(str, hand)) for hand in position.hands)
    loose, stock = frozenset(map(str, position.table.loose)), tuple(map(str, position.stock))
    nothing, piles = (0,) * len(position.score), (frozenset(),) * len(position.score)
    return Round(options, hands, loose, (), position.turn, stock, piles, None, nothing, nothing, (0, 0))


@sizes("count", 12, 80)
def test_a_whole_round_with_any_hand_size_is_dealt_and_scored_as_the_rules_say(count):
    chance = random.Random(4)
    for seed in range(count):
        seats = chance.choice([2, 3, 4])
        options = world_options(chance, seats)
        position = Game.new(
            " ".join(f"{name}:{value}" for name, value in options.items()), seats, seed
        ).position
        plain = dealt(options, position)
        assert {len(hand) for hand in plain.hands} == {options["hand"]} and len(plain.loose) == 4
        assert plain.loose.union(plain.stock, *plain.hands) == set(PACK)
        while not plain.is_over:
            move = random_move(chance, position)
            plain = plain.after((str(move.card), frozenset(map(str, move.used)), move.value))
            position = position.play(move)
            assert position == Position.parse(str(plain))
        assert (position.points(), winner(position)) == (plain.points(), plain.winner()), position


@pytest.mark.parametrize(("first_sweep", "plays", "sweeps"), [("on", 0, 1), ("off", 0, 0), ("off", 1, 1)])
def test_only_a_rounds_very_first_play_can_lose_its_sweep(first_sweep, plays, sweeps):
    options = world_options(random.Random(0), 2) | {"values": "plain", "sweeps": "on", "sweep-limit": 0}
    options |= {"first-sweep": first_sweep, "hand": 6}
    loose, hand = frozenset(["AC", "2C", "3C", "4C"]), frozenset(["TH"])
    stock = tuple(card for card in PACK if card not in loose | hand)[plays:]
    plain = Round(options, (hand, frozenset()), loose, (), 0, stock, (frozenset(),) * 2, None, *[(0, 0)] * 3)
    after = Position.parse(str(plain)).play(engine_move(("TH", loose, 0)))
    assert after.sweeps == plain.after(("TH", loose, 0)).sweeps == (sweeps, 0)


def _last_move(position):
    """The engine's pick, where the table has grown too large to try everything quickly."""
    *_, move = position.legal_moves()
    return str(move.card), frozenset(map(str, move.used)), move.value


def attempts(chance, plain, moves):
    """Legal moves, near misses and wild guesses."""
    units = [frozenset([card]) for card in in_order(plain.loose)] + [build.cards for build in plain.builds]
    hand = in_order(plain.hand)
    tried = [(card, frozenset(), 0) for card in [*hand, chance.choice(PACK)]]
    tried += [(card, frozenset(other for other in plain.loose if other[0] == card[0]), 0) for card in hand]
    for card, used, value in chance.sample(moves, min(4, len(moves))):
        stray = chance.choice([*units, {chance.choice(in_order(plain.table) or PACK)}, {chance.choice(PACK)}])
        tried += [(card, used, value), (card, used ^ stray, value), (chance.choice(hand), used, value)]
    for _ in range(16):
        card = chance.choice(hand)
        used = frozenset().union(*chance.sample(units, min(len(units), chance.randint(1, 3))))
        tried.append(
            (card, used, chance.choice([0, 0, sum(map(pips, used | {card})), chance.randint(1, 17)]))
        )
    return [
        (card, used, value)
        for card, used, value in tried
        if card not in used and value < 100 and (used or not value)
    ]


def is_true(reason, plain, move, moves):
    """Whether what a refusal says holds in this position."""
    card, used, value = move
    named, cards = str(reason.card), frozenset(map(str, reason.cards))
    builds = [build for build in plain.builds if build.cards & used]
    raised = [build for build in builds if build.value != value]
    owned = [build.value for build in plain.builds_after(move) if build.owner == plain.turn]
    is_picture = not plain.hand_values(card)
    matches = {other for other in plain.loose if other[0] == card[0]}

    def no_sum():
        summed = [build.value for build in builds if build.cards <= cards]
        totals = [value] if value else plain.hand_values(card)
        return (
            cards
            and cards <= used | {card}
            and reason.value in totals
            and not plain.make_groups(cards & (plain.loose | {card}), reason.value, summed)
        )

    checks = {
        RefusalCode.NOT_IN_HAND: lambda: named == card and card not in plain.hand,
        RefusalCode.NOT_ON_TABLE: lambda: cards and cards == used - plain.table,
        RefusalCode.SPLITS_BUILD: lambda: any(build.cards == cards for build in builds) and not cards <= used,
        RefusalCode.OWNER_TRAILS: lambda: not used and owned,
        RefusalCode.MUST_CAPTURE: lambda: (
            named == card and any(c == card and u and not v for c, u, v in moves)
        ),
        RefusalCode.LAST_RESORT: lambda: not used and any(c == named and u for c, u, _ in moves),
        RefusalCode.TRAILS_BESIDE_EQUAL: lambda: (
            not used and named == card and cards == plain.owed(card) != set()
        ),
        RefusalCode.LEAVES_EQUALS: lambda: used and not value and cards == plain.owed(card) - used != set(),
        RefusalCode.PICTURE_RANK: lambda: is_picture and not used <= matches,
        RefusalCode.PICTURE_COUNT: lambda: is_picture and used <= matches and reason.value == len(used),
        RefusalCode.PICTURE_VALUE: lambda: named in used | {card} and not plain.table_values(named),
        RefusalCode.BUILD_VALUE: lambda: (
            (cards, reason.value) in [(build.cards, build.value) for build in builds]
            and (reason.value not in plain.hand_values(card) or len({build.value for build in builds}) > 1)
        ),
        RefusalCode.NO_SUM: no_sum,
        RefusalCode.NO_SUM_EITHER: lambda: (
            cards == used
            and [reason.low_value, reason.value] == plain.hand_values(card)
            and not plain.is_capture(card, used & plain.loose, builds)
        ),
        RefusalCode.CLEARS_ALL: lambda: plain.clears(card) and not value and used != plain.table,
        RefusalCode.NO_BUILDS: lambda: value and not plain.on("builds"),
        RefusalCode.TOO_HIGH: lambda: value > reason.value == HIGHEST[plain.options["values"]],
        RefusalCode.RAISES_MULTIPLE: lambda: any(b.value == reason.value and not b.is_single for b in raised),
        RefusalCode.RAISES_OWN: lambda: not plain.on("raise-own") and plain.turn in [b.owner for b in raised],
        RefusalCode.RAISES_SEVERAL: lambda: value and len(raised) > 1,
        RefusalCode.RAISE_SUM: lambda: raised[0].value + pips(card) == reason.value != value,
        RefusalCode.NO_CARD_FOR_BUILD: lambda: reason.value == value and not plain.keeps_duty(move),
        RefusalCode.ABANDONS_BUILD: lambda: (
            reason.value in set(owned) & set(plain.hand_values(card)) and not plain.keeps_duty(move)
        ),
        RefusalCode.SECOND_BUILD: lambda: reason.value in owned and not plain.keeps_limit(move),
    }
    return bool(checks[reason.why]())


@pytest.mark.parametrize(
    ("count", "unmet"), [(150, {RefusalCode.SECOND_BUILD}), pytest.param(500, set(), marks=pytest.mark.slow)]
)
def test_any_move_is_judged_as_the_rules_say_and_refused_for_a_true_reason(count, unmet):
    chance = random.Random(3)
    met = set()
    for plain, position, moves in both_kinds(count):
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
    assert met == set(RefusalCode) - {RefusalCode.GAME_OVER, RefusalCode.ROUND_OVER} - KHASINO_CODES - unmet
