from dataclasses import replace

import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import Card, Cards, parse_cards
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.table import Table
from casino_desktop.features.practice.lessons import WrongTry, khasino_lessons, lessons_for, wrong_try
from tests.support.sweeps import slow
from tests.text.test_how_to_play import random_rules


def names(rules):
    return [lesson.name for lesson in lessons_for(Rules.parse(rules))]


def test_classic_has_a_lesson_for_each_kind_of_move():
    assert {"pair", "sum", "sets", "trail", "build", "steal", "multiple", "points"} <= set(names("classic"))


def test_lessons_follow_the_rules_in_force():
    assert not {"build", "collect", "steal", "raise", "multiple", "picture"} & set(names("finnish"))
    assert {"sweep", "picture-values"} <= set(names("finnish"))
    assert not {"sweep", "picture-values"} & set(names("classic"))
    assert not {"sweep", "points"} & set(names("laisto"))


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
    "xeri": lambda before, after: after.sweeps == (1, 0),
    "good-ten": lambda before, after: moves(before, "capture") == {"6Hx6C", "TCxTD"},
    "spade-five": lambda before, after: not after.table.cards,
    "points": lambda before, after: moves(before, "capture") == {"6Hx6C", "TCxTD"},
}


@pytest.mark.parametrize("count", [10, slow(60)])
def test_every_lesson_is_true_under_random_rules(count):
    met = set()
    for rules in [
        *map(Rules.parse, [*PRESETS, "hand:16", "hand:24", "owner-trail:on"]),
        *random_rules(count),
    ]:
        lessons = {lesson.name: lesson for lesson in lessons_for(rules)}
        met |= lessons.keys()
        assert ("picture" in lessons) != ("picture-values" in lessons)
        assert (
            len(lessons.keys() & {"collect", "collect-freely"}) == lessons["pair"].position.rules.core.builds
        )
        for name, lesson in lessons.items():
            assert CLAIMS[name](lesson.position, lesson.position.play(lesson.answer)), lesson.position
    assert met == CLAIMS.keys()


def test_every_lesson_is_in_both_languages():
    for lesson in [
        *khasino_lessons(),
        *(
            each
            for rules in ("classic", "danish owner-trail:on", "diloti")
            for each in lessons_for(Rules.parse(rules))
        ),
    ]:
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


def test_the_lessons_have_the_games_own_words_and_worths():
    lessons = {lesson.name: lesson for lesson in lessons_for(Rules.parse("diloti"))}
    assert (
        "xeri, and it scores 10 points" in lessons["xeri"].task["en"]
        and "10 poeng" in lessons["xeri"].task["nb"]
    )
    assert not [lesson for lesson in lessons.values() if "big casino" in lesson.task["en"]]


def test_someone_who_plays_khasino_is_first_taught_classic():
    assert lessons_for(Rules.parse("south-african teams:on")) == lessons_for(Rules())


def stolen(position):
    return position.steps[-1].stolen


def can_steal(position, card):
    return any(Card.parse(card) in move.used for move in position.legal_moves())


def without_table(position, kept=""):
    return replace(position, table=Table(Cards.parse(kept)))


KHASINO_CLAIMS = {
    "steal": lambda before, after: (
        stolen(after) == Cards.parse("7D") and not can_steal(without_table(before), "7D")
    ),
    "dig": lambda before, after: (
        stolen(after) == Cards.parse("8D 8S")
        and not before.is_legal(Move.parse("8Hx2D,3S,5D,6C,8D,8S"))
        and after.open_piles[1] == tuple(parse_cards("6C 2D"))
    ),
    "mummy": lambda before, after: (
        not moves(before, "capture") and Card.parse("TD") in after.table.builds[0].cards
    ),
    "sum": lambda before, after: (
        stolen(after) == Cards.parse("2S") and not can_steal(without_table(before, "3S 6H 7D"), "2S")
    ),
    "guard": lambda before, after: (
        [str(move) for move in before.legal_moves() if not can_steal(before.play(move), "TD")] == ["5Hx5C"]
    ),
    "partner": lambda before, after: (
        after.table.builds[0].owner == 2
        and stolen(after)
        and not moves(replace(before, known=(frozenset(),) * 4), "build")
    ),
    "shiya": lambda before, after: [(build.value, build.owner) for build in after.table.builds] == [(8, 0)],
}


def test_every_khasino_lesson_is_true_and_in_a_first_deal():
    lessons = {lesson.name.removeprefix("khasino-"): lesson for lesson in khasino_lessons()}
    assert lessons.keys() == KHASINO_CLAIMS.keys()
    for name, lesson in lessons.items():
        position = lesson.position
        assert KHASINO_CLAIMS[name](position, position.play(lesson.answer)), name
        assert Position.parse(str(position)) == position
        assert len(position.stock) == (20 if len(position.hands) == 2 else 0)
