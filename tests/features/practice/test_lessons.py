import contextlib
import random
from dataclasses import replace

import pytest

from casino_desktop.engine import Move
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.rules import CHOICES, PRESETS, Rules, RulesClash
from casino_desktop.features.practice.lessons import WrongTry, lessons_for, wrong_try
from tests.support.sweeps import slow


def names(rules):
    return [lesson.name for lesson in lessons_for(Rules.parse(rules))]


def test_classic_has_a_lesson_for_each_kind_of_move():
    assert {"pair", "sum", "sets", "trail", "build", "steal", "multiple", "points"} <= set(names("classic"))


def test_lessons_follow_the_rules_in_force():
    assert not {"build", "collect", "steal", "raise", "multiple", "picture"} & set(names("finnish"))
    assert {"sweep", "picture-values"} <= set(names("finnish"))
    assert not {"sweep", "picture-values"} & set(names("classic"))
    assert not {"sweep", "points"} & set(names("laisto"))


def random_rules(chance):
    while True:
        with contextlib.suppress(RulesClash):
            return Rules().changed({option: chance.choice(values) for option, values in CHOICES.items()})


def with_card(position, seat, card):
    """It is that seat's turn, and it holds this card too."""
    hands = [hand | Cards.parse(card) if each == seat else hand for each, hand in enumerate(position.hands)]
    return replace(position, hands=tuple(hands), turn=seat, stock=())


def moves(position, kind):
    return {str(move) for move in position.legal_moves() if getattr(move, f"is_{kind}")}


# What each lesson's words say of the rules, given the positions before and after its answer.
CLAIMS = {
    "pair": lambda before, after: moves(before, "capture") == {"7Hx7C"},
    "sum": lambda before, after: moves(before, "capture") == {"8Hx3S,5D"},
    "sets": lambda before, after: after.table.cards == Cards.parse("KS"),
    "select": lambda before, after: before.is_legal(Move.parse("9Hx2C,7D")),
    "picture": lambda before, after: moves(before, "capture") == {"QHxQC"},
    "picture-values": lambda before, after: moves(before, "capture") == {"QHx4D,8S"},
    "trail": lambda before, after: list(before.legal_moves()) == [Move.parse("4H")],
    "build": lambda before, after: (
        not moves(before, "capture") and not with_card(after, 0, "2C").is_legal(Move.parse("8S"))
    ),
    "collect": lambda before, after: (
        not moves(before, "trail") and replace(after, turn=0).is_legal(Move.parse("4C"))
    ),
    "collect-freely": lambda before, after: with_card(before, 1, "8C").is_legal(Move.parse("8Cx3H,5D")),
    "choose": lambda before, after: before.is_legal(Move.parse("4Hx4C")),
    "steal": lambda before, after: moves(before, "capture") == {"7Dx3D,4S"},
    "raise": lambda before, after: not moves(after, "capture") and after.table.builds[0].owner == 0,
    "multiple": lambda before, after: (
        not with_card(after, 1, "2C TC").is_legal(Move.parse("2C+2D,3H,5D,6C=10"))
        and replace(after, turn=0).is_legal(Move.parse("8Sx2D,3H,5D,6C"))
    ),
    "sweep": lambda before, after: after.sweeps == (1, 0),
    "spade-five": lambda before, after: not after.table.cards,
    "points": lambda before, after: moves(before, "capture") == {"6Hx6C", "TCxTD"},
}


@pytest.mark.parametrize("count", [10, slow(60)])
def test_every_lesson_is_true_under_random_rules(count):
    chance, met = random.Random(5), set()
    for rules in [*map(Rules.parse, PRESETS), *(random_rules(chance) for _ in range(count))]:
        lessons = {lesson.name: lesson for lesson in lessons_for(rules)}
        met |= lessons.keys()
        assert ("picture" in lessons) != ("picture-values" in lessons)
        assert len(lessons.keys() & {"collect", "collect-freely"}) == rules.core.builds
        for name, lesson in lessons.items():
            assert CLAIMS[name](lesson.position, lesson.position.play(lesson.answer)), lesson.position
    assert met == CLAIMS.keys()


def test_every_lesson_is_in_both_languages():
    for lesson in lessons_for(Rules()) + lessons_for(Rules.parse("danish owner-trail:on")):
        for text in (lesson.title, lesson.task, lesson.nudge, lesson.praise):
            assert set(text) == {"en", "nb"}
            assert text["en"] != text["nb"]


@pytest.mark.parametrize(
    ("move", "answer", "slip"),
    [
        ("9H", "9Hx9C", WrongTry.LAID_DOWN),
        ("9Hx9C", "9Hx4S,5H,9C", WrongTry.TOOK_LESS),
        ("6Hx6C", "TCxTD", WrongTry.TOOK_OTHER),
        ("8Sx3H,5D", "2D+3H,5D,6C=8", WrongTry.TOOK_INSTEAD),
        ("4C+5D=9", "9Hx9C", WrongTry.BUILT_INSTEAD),
        ("2D+6C=8", "2D+3H,5D,6C=8", WrongTry.BUILT_OTHER),
    ],
)
def test_a_wrong_move_is_told_apart_from_the_answer(move, answer, slip):
    assert wrong_try(Move.parse(move), Move.parse(answer)) is slip
