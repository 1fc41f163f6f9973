"""Seeded random rules, positions and games."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

from casino_desktop.engine import Game, Move, Position
from tests.engine import reference_khasino as khasino
from tests.engine.reference import HIGHEST, PACK, POINTS, Pile, Round, in_order, move_text, pips

USUAL_DEAL_AND_SCORE = {
    "hand": 4,
    "point-cards": "none",
    "table-pictures": "keep",
    "sweep-points": 1,
    "first-sweep": "on",
}
CLASSIC_POINTS = dict(zip(POINTS, (3, 1, 1, 2, 1, 0, 0, 0), strict=True))


def random_options(chance, seats):
    """Any rules of play, with the usual deal and the usual items of the score."""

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
        **USUAL_DEAL_AND_SCORE,
    }


def world_options(chance, seats):
    """Any rules for the whole pack: also other hands and point cards, and Diloti's and the Dominican ones."""
    options = random_options(chance, seats)
    options["hand"] = chance.choice([size for size in range(1, 25) if 48 % (size * seats) == 0])
    if options["sweeps"] != "off":
        options |= {"sweep-points": chance.choice([1, 2, 10]), "first-sweep": chance.choice(["on", "off"])}
    if options["values"] == "plain":
        options["equal-cards"] = chance.choice(["free", "must", "pictures", "pictures"])
        options["table-pictures"] = chance.choice(["keep", "redeal"])
    if chance.random() < 0.3:
        ending = {"finish": "exact", "goal": "most", "target": chance.randint(4, 14), "sweep-points": 1}
        return options | CLASSIC_POINTS | ending
    others = [card for card in PACK if card not in ("TD", "2S", "JS")]
    chosen = chance.sample(others[: chance.choice([15, 49])], chance.randint(0, 6))
    worths = ",".join(f"{card}={chance.randint(1, 4)}" for card in in_order(chosen))
    return options | {"point-cards": worths or "none"}


def random_round(chance, most_loose=6, make_options=random_options):
    """A short position whose cards come from a few ranks, so that they meet."""
    seats = chance.choice([2, 3, 4, 4])
    options = make_options(chance, seats)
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


def world_round(chance):
    return random_round(chance, make_options=world_options)


def khasino_options(chance, seats):
    """One of the two schools, or any mixture of the options."""

    def pick(values):
        return chance.choice(values.split())

    teams = pick("on on on off") if seats == 4 else "off"
    if chance.random() < 0.3:
        return chance.choice([khasino.KHASINO, khasino.SOUTH_AFRICAN]) | {"teams": teams}
    options = khasino.KHASINO | {
        "teams": teams,
        "raise-own": pick("off off on"),
        "build-limit": pick("one one one none"),
        "steal-sums": pick("own any"),
        "owner-trail": pick("late second-deal on off"),
        "pile-order": pick("played lowest"),
        "spades": pick("most five"),
        "majorities": pick("two-sides always"),
        "blank": pick("on off"),
        "trail": pick("free no-match must-capture"),
        "take": pick("free all"),
        "ties": pick("split split nobody"),
        **{option: chance.randint(1, 3) for option in POINTS[:5]},
    }
    if teams == "on":
        options |= {option: pick("on on off") for option in ("shiya", "take-partner", "proven-builds")}
    return options


def khasino_round(chance, counts=(2, 2, 3, 4, 4, 4)):
    """A short position of Khasino whose cards meet, with piles to steal from."""
    seats = chance.choice(counts)
    options = khasino_options(chance, seats)
    weight = {rank: chance.choice([1, 2, 6]) for rank in range(1, 11)}
    pack = sorted(khasino.PACK, key=lambda card: chance.expovariate(weight[pips(card)]))

    def take(count):
        return [pack.pop(chance.randrange(min(8, len(pack)))) for _ in range(min(count, len(pack)))]

    turn, has_partners = chance.randrange(seats), options["teams"] == "on"
    hands = tuple(frozenset(take(chance.randint(seat == turn, 4))) for seat in range(seats))
    known = [{pips(card) for card in in_order(hand) if chance.random() < 0.5} for hand in hands]
    plain = khasino.Round(
        options,
        hands,
        loose=frozenset(take(chance.randint(0, 4))),
        builds=(),
        turn=turn,
        stock=(),
        piles=(),
        last=chance.choice([None, *range(seats)]),
        known=tuple(frozenset(values if has_partners else ()) for values in known),
        score=(0,) * (2 if has_partners else seats),
    )
    for _ in range(chance.randrange(5)):
        plain = _with_khasino_build(chance, plain, pack)
    piles = tuple(tuple(take(chance.randint(0, 5 if seats == 2 else 3))) for _ in range(seats))
    return replace(plain, piles=piles, stock=tuple(take(chance.choice([0, 0, 5]) if seats == 2 else 0)))


def partners_round(chance):
    """A position of Khasino in which the partner owns a build, or is to call and holds the card for it."""
    is_call, builds = chance.random() < 0.5, chance.choice([1, 1, 2])
    while True:
        plain = khasino_round(chance, counts=[4])
        if not plain.on("teams") or len(plain.owned(plain.partner)) < builds:
            continue
        if not is_call:
            return replace(plain, options=plain.options | {"take-partner": chance.choice(["on", "off"])})
        shared = [card for card in in_order(plain.hand) if plain.holds(plain.partner, pips(card))]
        tried = [(card, used, 0) for card in shared for used in plain.choices() if used]
        if plain.on("shiya") and (captures := list(filter(plain.is_legal, tried))):
            return plain.after(chance.choice(captures))


def _with_khasino_build(chance, plain, pack):
    owner = chance.choice([plain.turn, *range(len(plain.hands))])
    values = [pips(card) for card in in_order(plain.hands[owner]) if not plain.build_of(pips(card))]
    may_own_two = plain.options["build-limit"] == "none" or (plain.on("teams") and plain.on("shiya"))
    if not values or len(plain.owned(owner)) > may_own_two:
        return plain
    value = chance.choice(values)
    fitting = [card for card in pack if pips(card) <= value]
    for _ in range(40):
        cards = chance.sample(fitting, min(len(fitting), chance.choice([2, 2, 3, 4])))
        if len(cards) > 1 and plain.make_groups(value, [], cards, [], []):
            pack[:] = [card for card in pack if card not in cards]
            return replace(plain, builds=(*plain.builds, khasino.Build(value, owner, tuple(cards))))
    return plain


def engine_move(move):
    return Move.parse(move_text(move))


@cache
def _case_source(seed, make_round):
    return random.Random(seed), []


def cases(count=150, seed=0, make_round=random_round):
    """Random positions, each as the reference's round, the engine's position and the reference's moves."""
    chance, made = _case_source(seed, make_round)
    while len(made) < count:
        plain = make_round(chance)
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
