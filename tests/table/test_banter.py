"""The characters' promises, over seeded games under every preset and under random rules."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from casino_desktop import players
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.host.host import Extent, Host
from casino_desktop.table.banter import Banter, parting_words
from casino_desktop.table.frame import Frame
from casino_desktop.text.catalogue import speaking
from casino_desktop.text.voices import Occasion, lines_of
from tests.engine.generate import play_on, random_move, random_options

ABROAD = [("khasino teams:on", 4), ("khasino", 2), ("diloti", 2)] * 3  # played at random
TABLES = [
    *((preset, 2 if preset == "diloti" else 2 + number % 3) for number, preset in enumerate(PRESETS)),
    *[("classic", 2), ("classic teams:on sweeps:on", 4), ("classic big-casino:0 sweeps:on", 2)] * 3,
    ("classic goal:fewest sweeps:on", 2),
    *[(None, 2), (None, 3), (None, 4)] * 2,
    *ABROAD,
]
SEEDS = range(len(TABLES))


def frames_of(game, viewer=0):
    for index, positions in enumerate(game.timeline):
        earlier = tuple(game.finished_rounds[:index])
        for position in positions:
            yield replace(Frame.of(position, game.record.seats, viewer, 0), earlier=earlier)


def talk(frames):
    company = Banter()
    return [(frame, remark) for frame in frames if (remark := company.remark(frame))]


@cache
def played(seed):
    """A person and some computers, for six rounds at most. Gives the game and what was said."""
    chance, (rules, count) = random.Random(seed), TABLES[seed]
    rules = rules or " ".join(f"{option}:{value}" for option, value in random_options(chance, count).items())
    game = Game.new(
        rules, seed=seed, seats=[Seat(), *(Seat.of(chance.choice(LEVELS)) for _ in range(count - 1))]
    )
    player = players.create("beginner", seed)
    while game.winner is None and len(game.timeline) < 7:
        now = game.position
        game.play(
            random_move(chance, now)
            if seed >= len(TABLES) - len(ABROAD) or now.open_piles
            else player.choose(now.view(now.turn))
        )
    return game, talk(frames_of(game))


def is_true(frame, remark):
    """Read from the rules' text and the piles, without the code under test."""
    view, seat, rules = frame.view, remark.seat, frame.view.rules
    if remark.occasion is Occasion.GREETING:
        return not frame.earlier and len(view.steps) <= 8
    if remark.occasion is Occasion.CLOSE:
        ranked = sorted(view.score) if rules["goal"] == "fewest" else sorted(view.score)[::-1]
        return not view.steps and abs(ranked[0] - ranked[1]) <= 2 and max(ranked) > rules.target / 2
    step = view.steps[-1]
    own, rival, pile = (
        step.seat == seat,
        view.side(step.seat) != view.side(seat),
        view.piles[view.side(step.seat)],
    )
    pile |= Cards.of(view.call.cards if view.call else ())
    lost = [at for at, cards in enumerate(step.open_piles) if set(cards) - set(view.open_piles[at])]
    owners = {build.owner for build in step.table.builds if build.cards <= pile}
    stole = any(view.side(owner) != view.side(step.seat) for owner in owners)
    swept = rules["sweeps"] != "off" and step.move.is_capture and step.table.cards <= pile
    big = rules["big-casino"] != "0" and Card.parse("TD") in pile & step.move.cards
    is_african, is_greek = rules["family"] == "african", rules.preset == "diloti"
    if rules["goal"] == "fewest":
        return remark.occasion is Occasion.BURDENED and own and (swept or big)
    return {
        Occasion.STOLE: own and stole,
        Occasion.ROBBED: rival and seat in owners,
        Occasion.SWEPT: own and swept and not is_greek,
        Occasion.MADE_XERI: own and swept and is_greek,
        Occasion.SAW_SWEEP: rival and swept,
        Occasion.TOOK_BIG_CASINO: own and big and not (is_african or is_greek),
        Occasion.TOOK_MUMMY: own and big and is_african,
        Occasion.STOLE_TOP: own and lost,
        Occasion.LOST_TOP: seat in lost,
        Occasion.CALLED_SHIYA: own and str(step.move) == "shiya",
        Occasion.SAW_BIG_CASINO: rival and big and not (is_african or is_greek),
        Occasion.PARTNER_DID_WELL: not own and not rival and (stole or swept or big),
    }[remark.occasion]


@pytest.mark.parametrize("seed", SEEDS)
def test_only_computers_speak_and_they_speak_the_truth_once(seed):
    _, said = played(seed)
    is_empty = not played(seed)[0].timeline[0][0].table.cards
    assert (said[0][1].occasion, said[0][1].moves) == (Occasion.GREETING, is_empty)
    assert all(remark.seat != 0 and is_true(frame, remark) for frame, remark in said)
    assert len({remark.text for _, remark in said}) == len(said)


@pytest.mark.parametrize("seed", SEEDS)
def test_they_speak_seldom(seed):
    said = [(len(f.earlier), r.moves) for f, r in played(seed)[1] if r.occasion is not Occasion.GREETING]
    assert max(Counter(index for index, _ in said).values(), default=0) <= 3
    assert all(one[0] != next_one[0] or next_one[1] - one[1] >= 8 for one, next_one in pairwise(said))


def test_those_games_meet_every_occasion_of_the_table():
    met = {remark.occasion for seed in SEEDS for _, remark in played(seed)[1]}
    assert {occasion.name for occasion in set(Occasion) - met - {Occasion.CALLED_SHIYA}} == {
        "WON", "WON_NARROWLY", "LOST", "LOST_NARROWLY", "THANKS"
    }  # fmt: skip


@pytest.mark.parametrize("seed", SEEDS[::4])
def test_a_resume_in_another_language_and_seen_from_another_hand_goes_on_with_the_same_talk(seed):
    game, said = played(seed)
    frames = list(frames_of(Game(game.record), viewer=1))
    with speaking("nb"):
        resumed = talk(frames[:70]) + talk(frames[70:])
    assert [remark for _, remark in resumed] == [remark for _, remark in said]


def test_moves_that_are_undone_and_made_again_pass_in_silence():
    game, said = played(0)
    assert len(talk([*frames_of(game), *frames_of(game)])) == len(said)


def test_games_do_not_all_open_with_the_same_line():
    seats = [Seat(), Seat.of("casual")]
    greetings = {talk(frames_of(Game.new(seed=seed, seats=seats)))[0][1].text for seed in range(12)}
    assert greetings == set(lines_of("otter", Occasion.GREETING))


def test_nor_do_games_that_begin_with_an_empty_table():
    games = (Game.new("khasino", seed=seed, seats=[Seat(), Seat.of("casual")]) for seed in range(20))
    said = (talk(frames_of(play_on(game, 4))) for game in games)
    assert {remark.text for each in said for _, remark in each} >= set(lines_of("otter", Occasion.GREETING))


def test_a_computer_has_a_line_for_its_shiya():
    start = Position.parse("rules=khasino teams:on; hands=8H 2C/4D/8S/7H; table=5S 3C 4C")
    game = Game.from_position(start, [Seat(), *[Seat.of("casual")] * 3])
    for move in "8Hx3C,5S", "shiya":
        game.play(Move.parse(move))
    _, remark = talk(frames_of(game))[-1]
    assert (remark.seat, remark.occasion) == (2, Occasion.CALLED_SHIYA)


def test_nobody_chats_in_a_lesson_or_a_puzzle():
    game, _ = played(0)
    assert not talk(replace(frame, earlier=None) for frame in frames_of(game))


class Forgetful:
    def save(self, game):
        pass


@pytest.mark.parametrize(
    ("start", "extent", "occasion"),
    [
        ("score=2/20", Extent.GAME, Occasion.WON),
        ("score=30/2", Extent.GAME, Occasion.LOST),
        ("score=24/20", Extent.GAME, Occasion.WON_NARROWLY),
        ("score=27/20", Extent.GAME, Occasion.LOST_NARROWLY),
        ("rules=goal:fewest; score=2/20", Extent.GAME, Occasion.LOST),
        ("score=2/20", Extent.ROUND, Occasion.THANKS),
        ("score=2/2", Extent.GAME, None),
    ],
)
def test_parting_words_fit_the_result(start, extent, occasion):
    position = Position.parse(f"{start}; hands=/AS; table=AC; piles=/; turn=1")
    game = Game.from_position(position, [Seat(), Seat.of("strong")])
    game.play(Move.parse("ASxAC"))
    snapshot = Host(game, clock=None, computers=None, store=Forgetful(), extent=extent).snapshot(0)
    assert parting_words(snapshot, 1) in (lines_of("fox", occasion) if occasion else [""])
    assert parting_words(snapshot, 0) == ""
