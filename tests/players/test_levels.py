import pickle
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from casino_desktop import players
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.seats import Seat
from casino_desktop.players import levels
from casino_desktop.players.search.thought import Thought
from tests.engine.generate import cases, play_on
from tests.players.tables import NEWER_TABLES, bot, choice, played, random_table
from tests.support.tiers import sizes, tiered

every_level = pytest.mark.parametrize("level", players.LEVELS)
STOCK = "stock=2C 2D 3S 4H 6H 7C 7D 8H 8S JC JD QH QS KH KS 6D"


@pytest.mark.parametrize("seed", tiered(range(len(PRESETS) + 9), [6, 7, 8, 9, 13, 20]))
def test_the_levels_play_legally_under_every_preset_and_random_rules(seed):
    presets = list(PRESETS)
    position = Game.new(presets[seed], 2, seed).position if seed < len(presets) else random_table(seed)
    chance = random.Random(seed)
    while not position.is_over:
        move = choice(chance.choices(players.LEVELS, [3, 3, 1, 1])[0], position)
        assert position.is_legal(move), (position, move)
        position = position.play(move)


@pytest.mark.parametrize(("rules", "seats"), tiered(NEWER_TABLES, NEWER_TABLES[1:3]))
def test_the_levels_play_legally_with_other_hands_and_piles(rules, seats):
    position, chance = Game.new(rules, seats, seed=2).position, random.Random(seats)
    while not position.is_over:
        move = choice(chance.choices(players.LEVELS, [4, 4, 1, 1])[0], position)
        assert position.is_legal(move), (position, move)
        position = position.play(move)


@every_level
@pytest.mark.parametrize(("partner", "moves"), [("9C 2D", {PASS}), ("8C 2D", {PASS, SHIYA})])
def test_a_level_calls_shiya_only_with_the_card(level, partner, moves):
    position = Position.parse(f"rules=khasino teams:on; hands=8H 4C/3D 6C/{partner}/7D 7C; table=5S 3C")
    position = position.play(Move.parse("8Hx3C,5S"))
    assert {choice(level, position, seed) for seed in range(4)} <= moves


@every_level
@sizes("count", 10, 40)
def test_a_level_plays_legally_from_written_positions(level, count):
    for _, position, _ in cases(count):
        assert position.is_legal(choice(level, position)), position


def with_unseen_cards_shuffled(position, chance):
    """Only the cards that a seat is known to hold stay where they are."""
    rules, hands = position.rules.core, list(position.hands)
    for build in position.table.builds:
        if build.owner != position.turn:
            hands[build.owner] -= Cards(rules.holders(build.value))
    for seat, values in enumerate(position.known):
        hands[seat] -= Cards(sum(map(rules.holders, values)))
    hands[position.turn] = Cards()
    cards = [*position.stock, *(card for hand in hands for card in hand)]
    chance.shuffle(cards)
    dealt = [
        hand - free | Cards.of(cards.pop() for _ in free)
        for hand, free in zip(position.hands, hands, strict=True)
    ]
    return replace(position, hands=tuple(dealt), stock=tuple(cards))


@every_level
@pytest.mark.parametrize("seed", tiered(range(3), [0]))
def test_shuffling_the_unseen_cards_never_changes_a_choice(level, seed):
    chance, player, moved = random.Random(seed), bot(level), 0
    for position in list(played(random_table(seed)))[::7]:
        other = with_unseen_cards_shuffled(position, chance)
        moved += other.hands != position.hands
        assert player.choose(other.view(other.turn)) == player.choose(position.view(position.turn))
    assert moved >= 4


@every_level
@pytest.mark.parametrize(("rules", "seats"), tiered(NEWER_TABLES[:4], [NEWER_TABLES[2]]))
def test_nor_does_it_where_the_value_net_sees_imagined_hands(level, rules, seats):
    chance, player = random.Random(1), bot(level)
    for position in list(played(Game.new(rules, seats, seed=3).position, "beginner"))[3:19:5]:
        other = with_unseen_cards_shuffled(position, chance)
        assert other.hands != position.hands
        assert player.choose(other.view(other.turn)) == player.choose(position.view(position.turn))


def test_a_seed_deals_the_same_cards_at_every_level(monkeypatch):
    monkeypatch.setattr(levels, "STRONG_WORK", 500)

    def deals(level):
        game = Game.new("classic target:99", seed=5, seats=[Seat.of(level)] * 2)
        for _ in range(16):
            game.play(choice(level, game.position))
        play_on(game, 32)
        return (
            [position.hands for position in game.timeline[0][::8]],
            game.position.hands,
            game.position.stock,
        )

    first, *others = map(deals, players.LEVELS)
    assert others == [first] * 3


@every_level
def test_a_level_takes_big_casino(level):
    position = Position.parse(f"hands=TH KC/3C 5D; table=TD QC; {STOCK}")
    assert choice(level, position) == Move.parse("THxTD")


@every_level
def test_in_misere_a_level_leaves_points_alone(level):
    # Two tens are unseen, so the other player may yet have to take big casino.
    position = Position.parse(f"rules=laisto; hands=TH 9C 4D 4C/TC TS 3C 5D; table=TD QC; {STOCK}")
    assert not choice(level, position).is_capture


@every_level
def test_a_level_clears_a_rich_table_with_the_five_of_spades(level):
    position = Position.parse(f"rules=danish; hands=5S 9C/TH AD; table=AC TD QC; {STOCK} TS TC AH QD")
    assert choice(level, position) == Move.parse("5SxAC,TD,QC")


@every_level
@pytest.mark.parametrize(("table", "move"), [("TC", "TDxTC"), ("KD 3D", "TDx3D,KD")])
def test_a_level_uses_either_value_of_big_casino(level, table, move):
    position = Position.parse(f"rules=danish; hands=TD/; table={table}; {STOCK}")
    assert choice(level, position, seed=2) == Move.parse(move)


@pytest.mark.parametrize("level", players.LEVELS[1:])
def test_a_partner_adds_an_ace_to_a_safe_build(level):
    position = Position.parse(
        "rules=teams:on partner-builds:on; hands=AS KC/3C 5H/9H QD/3D JH; table=8C [9@2 4C 5D];"
        f"piles=9C 9D/9S; {STOCK}"
    )
    assert choice(level, position) == Move.parse("AS+4C,5D,8C=9")


def test_the_beginner_overlooks_long_sums_but_never_a_pair():
    position = Position.parse(f"hands=9H KC/3C 5D; table=2H 3H 4C 9C; {STOCK}")
    moves = {str(choice("beginner", position, seed)) for seed in range(40)}
    assert moves == {"9Hx9C", "9Hx2H,3H,4C,9C"}


def test_the_beginner_does_not_trail_points_when_a_plain_card_will_do():
    position = Position.parse(f"hands=AS 2S TD 9C/3C 5D 4D 6C; table=QC; {STOCK}")
    assert {str(choice("beginner", position, seed)) for seed in range(20)} == {"9C"}


def test_casual_outscores_the_beginner():
    margin = 0
    for seed in range(12):
        for seat in 0, 1:
            position = Game.new(seed=seed).position
            while not position.is_over:
                position = position.play(choice("casual" if position.turn == seat else "beginner", position))
            margin += position.points()[seat] - position.points()[1 - seat]
    assert margin > 24


@pytest.mark.parametrize(
    ("rules", "stock"), [("classic", ""), ("royal build-sums:on", "5C 5D 6H 7S 8C JD QH KS")]
)
def test_the_work_is_bounded_with_the_whole_pack_trailed(rules, stock):
    table = Cards.of(DECK) - Cards.parse(f"AS 3H 9C TD 2S 8D KH 7C {stock}")
    position = Position.parse(f"rules={rules}; hands=AS 3H 9C TD/2S 8D KH 7C; table={table}; stock={stock}")
    for level in players.LEVELS:
        assert position.is_legal(choice(level, position))
    thought = Thought(position.view(0), seed=1)
    thought.best(thought.moves(), work=1000)
    assert thought.policy.work < levels.PLAIN_EXPERT_WORK


def test_the_expert_lowers_its_effort_in_plain_python(monkeypatch):
    monkeypatch.setattr(levels, "is_compiled", lambda: True)
    full = players.create("expert").work
    monkeypatch.setattr(levels, "is_compiled", lambda: False)
    assert players.create("expert").work < full


@every_level
def test_a_bot_survives_pickling(level):
    player = players.create(level, seed=3)
    assert pickle.loads(pickle.dumps(player)) == player


@every_level
def test_a_bot_refuses_to_move_out_of_turn(level):
    with pytest.raises(ValueError, match="not seat 1's turn"):
        bot(level).choose(Game.new(seed=1).position.view(1))


def test_an_unknown_level_is_refused_with_the_list():
    with pytest.raises(ValueError, match="beginner, casual, strong, expert"):
        players.create("master")


def test_importing_the_package_loads_no_search():
    code = "import sys, casino_desktop.players; sys.exit('casino_desktop.players.search' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
