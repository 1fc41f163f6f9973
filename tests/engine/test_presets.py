"""Diloti, the Dominican game, and the house rules that came with them: hand sizes and point cards."""

from collections import Counter

import pytest

from casino_desktop.engine import Game, Position, scoring
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.cards import DECK, Cards, text_of
from casino_desktop.engine.dealing import shuffled
from casino_desktop.engine.presets import suggested_preset
from casino_desktop.engine.rules import Rules
from tests.engine.examples import after, ended, moves_in, points


@pytest.mark.parametrize(
    "text",
    [
        "royal raise-own:off equal-cards:must sweeps:cancel",
        "classic raise-own:off build-limit:one sweeps:on target:61 most-cards:4 most-spades:0",
        "classic raise-own:off build-limit:one ties:split most-cards:2 most-spades:2",
    ],
)
def test_house_rules_near_a_later_preset_keep_their_text(text):
    assert str(Rules.parse(text)) == text


def test_a_country_suggests_its_first_game():
    assert [suggested_preset(code) for code in ("ZA", "FI", "CY", "US")] == [
        "khasino",
        "finnish",
        "diloti",
        None,
    ]


@pytest.mark.parametrize(
    ("rules", "players", "sizes"),
    [
        ("classic", 2, (1, 2, 3, 4, 6, 8, 12, 24)),
        ("classic", 3, (1, 2, 4, 8, 16)),
        ("draw", 4, tuple(range(1, 13))),
        ("khasino", 2, (1, 2, 4, 5, 10, 20)),
        ("khasino", 3, (13,)),
    ],
)
def test_every_hand_size_on_offer_deals_out_evenly(rules, players, sizes):
    assert Rules.parse(rules).hand_sizes(players) == sizes
    for size in sizes:
        game = Game.new(f"{rules} hand:{size}", players, seed=1)
        assert set(map(len, game.position.hands)) == {size}
        while not game.rounds:
            game.play(next(game.position.legal_moves()))
        assert len(set(Counter(step.seat for step in game.finished_rounds[0].steps).values())) == 1


def test_diloti_is_for_two_or_four():
    assert Rules.parse("diloti").player_counts == (2, 4)
    with pytest.raises(ValueError, match="hands of 6 cards do not deal out evenly to 3 players"):
        Game.new("diloti", players=3)


def test_a_chosen_hand_is_not_silently_replaced_for_three_in_khasino():
    assert Rules.parse("khasino hand:5").player_counts == (2, 4)


def test_diloti_shuffles_again_only_for_three_equal_pictures():
    again = 0
    for seed in range(1500):
        kept = Game.new("diloti table-pictures:keep", seed=seed)
        alike = max(Counter(card.rank for card in kept.position.table if card.rank > 9).values(), default=0)
        assert (shuffled(Rules.parse("diloti"), 2, seed, 0) != kept.record.decks[0]) == (alike > 2)
        again += alike > 2
    assert again


def test_a_xeri_scores_ten_but_not_on_the_first_play():
    assert points("rules=diloti; hands=/; piles=2C 2S/TD AC 5H; sweeps=1/0") == (11, 7)
    stock = text_of(Cards.of(DECK) - Cards.parse("TC TD 4C AC 2C 3C"))
    opening = f"rules=diloti; hands=TC/TD; table=AC 2C 3C 4C; stock={stock}"
    assert after(opening, "TCxAC,2C,3C,4C").sweeps == (0, 0)
    assert after(opening.replace(" KS", ""), "TCxAC,2C,3C,4C").sweeps == (1, 0)


def test_in_diloti_only_a_picture_must_take_its_match():
    assert moves_in("rules=diloti; hands=QD 5D/3H; table=QS 5H") == {"QDxQS", "5D", "5Dx5H"}


@pytest.mark.parametrize(
    ("score", "piles", "won", "winner"),
    [
        ("18/5", "3C 4C 5C/AS TD", (3, 4), 0),
        ("19/17", "TD/AC AS 3S 2S", (2, 7), 0),  # though the other has more
        ("20/5", "AC TD 3C/4S", (0, 1), None),
        ("19/20", "TD 3C/4S", (2, 1), 1),  # spades are counted before big casino
        ("20/18", "4S/3C 5C", (1, 3), 1),
        ("17/5", "AC TD 3C/4S", (6, 1), 0),
    ],
)
def test_a_dominican_side_near_the_target_needs_one_thing(score, piles, won, winner):
    game = ended(f"rules=dominican; hands=/; piles={piles}; score={score}")
    lines = scoring.score_lines(game.finished_rounds[0])
    assert (game.rounds, game.winner) == ([won], winner)
    assert tuple(sum(line.points[side] for line in lines) for side in (0, 1)) == won


def test_its_sweeps_do_not_score():
    assert points("rules=dominican; hands=/; piles=3C/4C 4D; sweeps=2/0; score=19/0") == (0, 3)


def test_chosen_point_cards_add_up_with_the_others():
    rules = Rules.parse("classic point-cards:kh=2,10c=1,AS=3,5D=0")
    assert str(rules) == "classic point-cards:AS=3,TC=1,KH=2"
    assert points(f"rules={rules}; hands=/; piles=AS KH/TC 3C") == (7, 1)
    assert scoring.scoring_cards(rules) == Cards.parse("AC AD AH AS 2S TC TD KH")


def test_the_search_tells_a_point_card_from_its_twins():
    state = Position.parse("rules=diloti; hands=2C 2D 2H/9C").state()
    found = Candidates(state)
    found.fill_sensible(state)
    assert Cards.of(move.card for move in found.moves[: found.size]) == Cards.parse("2C 2D")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("point-cards:2C", "a list such as 2C=1,KH=2"),
        ("point-cards:2X=1", "'2X' is not a card"),
        ("point-cards:2C=1,2C=2", "2C is named twice"),
        ("point-cards:TD=3", "set by big-casino"),
        ("point-cards:2C=21", "runs from 0 to 20"),
        ("point-cards:2C=1,3C=1,4C=1,5C=1,6C=1,7C=1,8C=1", "at most 6"),
        ("hand:25", "runs from 1 to 24"),
        ("dominican ace:2", "needs Classic's point values"),
        ("dominican point-cards:2C=1", "needs Classic's point values"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Rules.parse(text)
