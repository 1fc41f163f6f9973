import random

import pytest

from casino_desktop.coach.lessons import Slip, lessons_for, slip_of
from casino_desktop.engine import Move
from casino_desktop.engine.rules import Rules
from tests.engine.generate import random_game


def names(rules):
    return [lesson.name for lesson in lessons_for(Rules.parse(rules))]


def test_classic_has_a_lesson_for_each_kind_of_move():
    assert {"pair", "sum", "sets", "trail", "build", "steal", "multiple", "points"} <= set(names("classic"))


def test_lessons_follow_the_rules_in_force():
    assert not {"build", "collect", "steal", "raise", "multiple", "picture"} & set(names("finnish"))
    assert {"sweep", "picture-values"} <= set(names("finnish"))
    assert not {"sweep", "picture-values"} & set(names("classic"))
    assert not {"sweep", "points"} & set(names("laisto"))


def test_every_answer_is_legal_under_random_rules():
    chance = random.Random(5)
    for _ in range(60):
        for lesson in lessons_for(random_game(chance).record.rules):
            assert lesson.position.is_legal(lesson.answer), lesson.position


def test_every_lesson_is_in_both_languages():
    for lesson in lessons_for(Rules()) + lessons_for(Rules.parse("norwegian")):
        for text in (lesson.title, lesson.task, lesson.nudge, lesson.praise):
            assert set(text) == {"en", "nb"}
            assert text["en"] != text["nb"]


@pytest.mark.parametrize(
    ("move", "answer", "slip"),
    [
        ("9H", "9Hx9C", Slip.LAID_DOWN),
        ("9Hx9C", "9Hx4S,5H,9C", Slip.TOOK_LESS),
        ("6Hx6C", "TCxTD", Slip.TOOK_OTHER),
        ("8Sx3H,5D", "2D+3H,5D,6C=8", Slip.TOOK_INSTEAD),
        ("4C+5D=9", "9Hx9C", Slip.BUILT_INSTEAD),
        ("2D+6C=8", "2D+3H,5D,6C=8", Slip.BUILT_OTHER),
    ],
)
def test_a_wrong_move_is_told_apart_from_the_answer(move, answer, slip):
    assert slip_of(Move.parse(move), Move.parse(answer)) is slip
