"""Seeded random rules, positions and games."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

from casino_desktop.engine import Game, Move, Position
from tests.engine.reference import HIGHEST, PACK, POINTS, Pile, Round, in_order, move_text, pips


def random_options(chance, seats):
    def pick(values):
        return chance.choice(values.split())

    values = pick("plain royal nordic either")
    teams = pick("on on off") if seats == 4 else "off"
    finish = pick("highest spades count-out")
    return {
        "values": values,
        "draw": pick("off off on"),
        "table-points": pick("keep replace"),
        "teams": teams,
        "trail": pick("free must-capture last-resort"),
        "picture-take": pick("one any one-or-three") if values == "plain" else "one",
        "builds": pick("on on on on on off"),
        "raise-own": pick("on off"),
        "build-sums": pick("off on all"),
        "owner-trail": pick("off on"),
        "build-limit": pick("none none one"),
        "equal-cards": "free" if values == "either" else pick("free must"),
        "spade-five": pick("plain clears"),
        "partner-builds": pick("on on off") if teams == "on" else "off",
        "sweeps": pick("off on cancel"),
        "late-sweeps": pick("on off"),
        "sweep-limit": chance.choice([0, 0, 10]),
        "ties": pick("nobody carry split"),
        "target": chance.randint(1, 25),
        "finish": finish,
        "goal": pick("most fewest") if finish == "highest" else "most",
        **{option: chance.randint(option == "ace", 3) for option in POINTS},
    }


def random_round(chance, most_loose=6):
    """A short position whose cards come from a few ranks, so that they meet."""
    seats = chance.choice([2, 3, 4, 4])
    options = random_options(chance, seats)
    sides = 2 if options["teams"] == "on" else seats
    weight = {rank: chance.choice([1, 1, 6]) * (3 if rank < 5 else 1) for rank in range(1, 14)}
    weight[chance.choice([11, 12, 13])] = chance.choice([1, 1, 60])
    special = chance.choice(["5S", "2S", "TD"])
    pack = sorted(PACK, key=lambda card: chance.expovariate(30 if card == special else weight[pips(card)]))

    def take(count):
        return [pack.pop(chance.randrange(8)) for _ in range(count)]

    turn = chance.randrange(seats)
    hands = tuple(
        frozenset(take(chance.randint(seat == turn, chance.choice([1, 4, 4])))) for seat in range(seats)
    )
    loose = frozenset(take(chance.randint(0, most_loose)))
    sweeps = [0] * sides
    if options["sweeps"] != "off":
        sweeps[1:] = [chance.randrange(3) for _ in range(1, sides)]
    plain = Round(
        options,
        hands,
        loose,
        builds=(),
        turn=turn,
        stock=(),
        piles=(),
        last=chance.choice([None, *range(seats)]),
        sweeps=tuple(sweeps),
        score=tuple(chance.randrange(13) for _ in range(sides)),
        carry=(chance.randrange(4), chance.randrange(3)) if options["ties"] == "carry" else (0, 0),
    )
    for _ in range(chance.randrange(4) if plain.on("builds") else 0):
        plain = _with_build(chance, plain, pack)
    chance.shuffle(pack)
    stock = tuple(pack[: chance.choice([0, 0, 3, 9])])
    return replace(
        plain, stock=stock, piles=tuple(frozenset(pack[9 + side : 16 : sides]) for side in range(sides))
    )


def _with_build(chance, plain, pack):
    owner = chance.choice([plain.turn, *range(len(plain.hands))])
    hand = plain.hands[owner]
    values = [value for card in in_order(hand) for value in plain.hand_values(card)]
    owned = [build.value for build in plain.builds if build.owner == owner]
    if not values or (owned and plain.options["build-limit"] == "one"):
        return plain
    value = chance.choice(values)
    if plain.can_cover(hand, [value, *owned]):
        fitting = [card for card in pack if pips(card) <= min(value, HIGHEST[plain.options["values"]])]
        for _ in range(40):
            cards = chance.sample(fitting, min(len(fitting), chance.randint(2, 4)))
            if len(cards) > 1 and plain.make_groups(cards, value):
                pack[:] = [card for card in pack if card not in cards]
                return replace(plain, builds=(*plain.builds, Pile(value, owner, frozenset(cards))))
    return plain


def engine_move(move):
    return Move.parse(move_text(move))


@cache
def _case_source(seed):
    return random.Random(seed), []


def cases(count=150, seed=0):
    """Random positions, each as the reference's round, the engine's position and the reference's moves."""
    chance, made = _case_source(seed)
    while len(made) < count:
        plain = random_round(chance)
        made.append((plain, Position.parse(str(plain)), plain.moves()))
    return made[:count]


def random_move(chance, position):
    moves = list(islice(position.legal_moves(), 40))
    return chance.choice(chance.choice([moves, [move for move in moves if not move.is_trail] or moves]))


def play_on(game, moves=None, seed=0):
    """Plays random moves, so many or to the end of the game."""
    chance = random.Random(seed)
    stop = None if moves is None else game.move_count + moves
    while game.winner is None and game.move_count != stop:
        game.play(random_move(chance, game.position))
    return game


def random_game(chance):
    seats = chance.randint(2, 4)
    rules = " ".join(f"{option}:{value}" for option, value in random_options(chance, seats).items())
    return Game.new(f"classic {rules}", seats, chance.getrandbits(32))
