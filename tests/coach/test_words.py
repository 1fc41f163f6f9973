import re
from dataclasses import replace

import pytest

from casino_desktop.coach.differences import (
    Difference,
    DifferenceFinder,
    DifferenceKind,
    OutcomeChances,
    Role,
)
from casino_desktop.coach.reasons import MoveComparison, compare
from casino_desktop.coach.score_items import ScoreItem
from casino_desktop.coach.words.advice import advice_sentence, cards_name, item_phrase, warning_sentence
from casino_desktop.coach.words.chances import how_often, how_often_each
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.players.analysis import contrast
from casino_desktop.text import words
from casino_desktop.text.catalogue import speaking
from tests.coach.positions import compared_pairs
from tests.support.tiers import sizes

NAMES = ["You", "Otter", "Fox", "Owl"]
VIEW, BIG_CASINO = Position.parse("hands=6D TD/2C 3C; table=KH").view(0), Cards.parse("TD")
KEEP_IT = MoveComparison(
    Move.parse("6D"),
    Move.parse("TD"),
    2.9,
    score_items=(ScoreItem.BIG_CASINO,),
    difference=Difference(
        DifferenceKind.CARDS,
        OutcomeChances(0.25, 0.75, BIG_CASINO, Role.LAID),
        OutcomeChances(0.98, 0.02, BIG_CASINO, Role.KEPT),
    ),
)


def test_a_reason_gives_the_outcome_of_the_score_item_after_each_move():
    assert advice_sentence(VIEW, KEEP_IT, NAMES) == (
        "Lay down 6♦. If you lay down big casino, your opponent gets it three times in four. "
        "Keep it, and you get it nearly every time."
    )
    with speaking("nb"):
        assert advice_sentence(VIEW, KEEP_IT, NAMES) == (
            "Legg ut 6♦. Hvis du legger ut storekasino, får motspilleren den tre av fire ganger. "
            "Behold den, så får du den nesten hver gang."
        )


def test_a_warning_does_not_give_the_better_move_away():
    assert warning_sentence(VIEW, KEEP_IT, NAMES) == (
        "Then your opponent gets big casino three times in four. Keep it, and you get it nearly every time."
    )


@pytest.mark.parametrize(
    ("position", "better", "worse", "said"),
    [
        (
            "hands=8C 3D/JS; table=8D KH QH JH 9C; rules=most-spades:0",
            "3D",
            "8Cx8D",
            "Lay down 3♦. If you take 8♦ with 8♣, your opponent gets the last capture, and what is left "
            "with it. This way you get it. That changes who gets most cards: you end with 6, not 2.",
        ),
        (
            "rules=goal:fewest; hands=/AS; table=AC 9D; turn=1; last=1",
            "AS",
            "ASxAC",
            "Lay down A♠. If you take A♣ with A♠, you do just as well.",
        ),
    ],
)
def test_what_is_certain_has_no_odds(position, better, worse, said):
    position = Position.parse(position)
    view = position.view(position.turn)
    assert advice_sentence(view, compare(view, Move.parse(better), Move.parse(worse)), NAMES) == said


@pytest.mark.parametrize(
    ("position", "better", "worse", "said"),
    [
        ("rules=danish; hands=5D 5S/KC QC; table=AC 4D", "5DxAC,4D", "5SxAC,4D", "no other sweep follows."),
        ("rules=sweeps:on; hands=9D/KC; table=4C 5D", "9Dx4C,5D", "9D", "you pass up a sweep."),
        (
            "rules=goal:fewest sweeps:on most-cards:0; hands=9D/KC; table=4C 5D",
            "9D",
            "9Dx4C,5D",
            "you make a sweep, which counts against you.",
        ),
    ],
)
def test_a_moves_own_sweep_is_told_apart_from_later_ones(position, better, worse, said):
    view = Position.parse(position).view(0)
    comparison = compare(view, Move.parse(better), Move.parse(worse))
    difference = DifferenceFinder(
        view, comparison.better, comparison.worse, contrast(view, comparison.better, comparison.worse, seed=0)
    ).of(ScoreItem.SWEEPS)
    assert said in advice_sentence(
        view, replace(comparison, score_items=(ScoreItem.SWEEPS,), difference=difference), NAMES
    )


@pytest.mark.parametrize("language", ["en", "nb"])
@sizes("step", 5, 1)
def test_every_reason_is_whole_sentences(language, step):
    with speaking(language):
        for view, comparison in compared_pairs(step):
            for said in advice_sentence(view, comparison, NAMES), warning_sentence(view, comparison, NAMES):
                assert said.endswith(".")
                assert not re.search(r"[{}]|  | [.,]|\. [a-zæøå]", said), said
                assert language == "en" or not re.search(r"\b(you|the|That)\b", said), said


@pytest.mark.slow
def test_a_warning_never_names_the_card_of_a_better_trail():
    trails = [
        (view, comparison)
        for view, comparison in compared_pairs(1)
        if comparison.better.is_trail and comparison.worse.is_trail
    ]
    told_apart = [
        (view, comparison)
        for view, comparison in trails
        if comparison.difference and comparison.difference.after_better.role is Role.LAID
    ]
    assert told_apart
    for view, comparison in told_apart:
        assert words.card_sign(comparison.better.card) not in warning_sentence(view, comparison, NAMES)


def lay_it_now(card, items, before, after, rules="classic", worse="6D", exact=False):
    """A view and a reason in which the card that matters is the very one that the better move lays down."""
    view, cards = Position.parse(f"rules={rules}; hands=6D {card}/2C 3C; table=6H").view(0), Cards.parse(card)
    difference = Difference(
        DifferenceKind.CARDS,
        OutcomeChances(*before, cards, Role.KEPT),
        OutcomeChances(*after, cards, Role.LAID),
    )
    return view, MoveComparison(
        Move.parse(card), Move.parse(worse), 2.0, exact=exact, score_items=items, difference=difference
    )


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("worse", ["6D", "6Dx6H"])
@pytest.mark.parametrize(
    ("card", "items"),
    [
        ("JS", (ScoreItem.MOST_SPADES, ScoreItem.SPADE_JACK)),
        ("TD", (ScoreItem.BIG_CASINO,)),
        ("2S", (ScoreItem.MOST_SPADES, ScoreItem.LITTLE_CASINO)),
    ],
)
def test_a_warning_hides_a_better_trail_whose_own_card_is_the_reason(language, worse, card, items):
    view, comparison = lay_it_now(card, items, (0.4, 0.6), (1, 0), worse=worse)
    with speaking(language):
        said = warning_sentence(view, comparison, NAMES)
        assert words.card_sign(comparison.better.card) not in said and item_phrase(items[-1]) not in said
        assert item_phrase(items[-1]) in advice_sentence(view, comparison, NAMES)


def test_a_solved_warning_does_not_count_the_card_that_it_hides():
    view, comparison = lay_it_now("TD", (ScoreItem.BIG_CASINO,), (0, 1), (1, 0), exact=True)
    comparison = replace(
        comparison,
        difference=Difference(DifferenceKind.LAST_CAPTURE, OutcomeChances(0, 1), OutcomeChances(1, 0)),
        counts=(0, 1),
    )
    assert "big casino" in advice_sentence(view, comparison, NAMES)
    assert "big casino" not in warning_sentence(view, comparison, NAMES)


@pytest.mark.parametrize(
    ("rules", "exact", "before", "after", "said"),
    [
        (
            "classic",
            False,
            (0.25, 0.75),
            (0.5, 0.5),
            "your opponent gets three times in four. With a better move that drops to half the time.",
        ),
        (
            "goal:fewest",
            False,
            (0.75, 0.25),
            (0.5, 0.5),
            "ends up in your pile three times in four. With a better move that drops to half the time.",
        ),
        ("classic", True, (0, 1), (1, 0), "your opponent gets."),
        ("classic", True, (0, 0), (1, 0), "nobody gets."),
        ("goal:fewest", True, (1, 0), (0, 1), "ends up in your pile."),
    ],
)
def test_a_warning_tells_the_outcome_of_a_card_that_it_may_not_name(rules, exact, before, after, said):
    view, comparison = lay_it_now("TD", (ScoreItem.BIG_CASINO,), before, after, rules, exact=exact)
    assert warning_sentence(view, comparison, NAMES) == f"Then you keep a card that {said}"


def test_odds_are_plain_unless_they_would_sound_alike():
    assert [how_often(chance) for chance in (0, 0.26, 0.52, 1)] == [
        "only rarely",
        "one time in four",
        "half the time",
        "nearly every time",
    ]
    assert how_often_each(0.47, 0.53) == ("47% of the time", "53% of the time")


def test_builds_of_one_value_are_named_once():
    view = Position.parse("hands=5D/2C; table=[5@0 AD 4S] [5@0 2S 3S]").view(0)
    assert cards_name(view, view.table.cards) == "the builds of 5"
    assert cards_name(view, Cards.parse("AD 4S")) == "the build of 5"
