import re
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

import pytest

from casino_desktop.coach.odds import steal_chance
from casino_desktop.engine import Move
from casino_desktop.engine.cards import DECK, Card, Cards
from casino_desktop.engine.rules import Rules
from casino_desktop.features.practice.lessons import Topic, strategy_lessons
from casino_desktop.players.analysis import estimate, solve
from casino_desktop.text.words import card_sign
from tests.support.sweeps import slow

LESSONS = {lesson.name: lesson for lesson in strategy_lessons()}
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
FIRST, *LATER = LESSONS.values()
each_proof = pytest.mark.parametrize("lesson", [FIRST, *map(slow, LATER)], ids=LESSONS)


class Facts:
    """What a lesson's words may claim, asked of the engine."""

    def __init__(self, name):
        self.lesson = LESSONS[name]
        self.position = position = self.lesson.position
        self.own, self.fox = position.turn, 1 - position.turn
        self.view = position.view(self.own)

    def unseen(self, rank):
        return sum(str(card)[0] == rank for card in self.view.unseen)

    def captures(self):
        return {str(move) for move in self.position.legal_moves() if move.is_capture}

    def after(self, move):
        return self.position.play(Move.parse(move))

    def end(self, move):
        position = self.position
        for each in self.lesson.outcomes[Move.parse(move)].line:
            position = position.play(each)
        return position

    def has(self, seat, cards, *moves):
        def won(end):
            return end.piles[seat] | end.table.cards if end.is_over and end.last == seat else end.piles[seat]

        return all(Cards.parse(cards) <= won(self.end(move)) for move in moves)

    def threats(self, move, card):
        """Fox's moves that would use a card, with any two of the unseen cards in hand."""
        after, unseen = self.after(move), list(self.view.unseen)
        hands = (Cards.of([one, other]) for one in unseen for other in unseen if one < other)
        views = (replace(after.view(self.fox), hand=hand) for hand in hands)
        return {each for view in views for each in view.legal_moves() if Card.parse(card) in each.used}

    def takers(self, move, card):
        return {str(each.card)[0] for each in self.threats(move, card) if each.is_capture}


def test_the_course_has_two_or_three_lessons_on_each_topic():
    runs = [(topic, len(list(run))) for topic, run in groupby(each.topic for each in LESSONS.values())]
    assert [topic for topic, _ in runs] == list(Topic)
    assert {length for _, length in runs} <= {2, 3}


@each_lesson
def test_it_is_a_whole_classic_position_in_which_every_move_has_an_outcome(lesson):
    position = lesson.position
    view = position.view(position.turn)
    assert position.rules == Rules()
    assert view.hand | view.unseen | view.table.cards | view.piles[0] | view.piles[1] == Cards.of(DECK)
    assert len(position.stock) % 8 == 0
    assert len(position.hands[1]) - len(position.hands[0]) == position.turn
    assert set(lesson.outcomes) == set(position.legal_moves())
    assert lesson.outcomes[lesson.answer].is_right


@each_proof
def test_the_right_moves_are_the_best_beyond_doubt(lesson):
    view = lesson.position.view(lesson.position.turn)
    found = estimate(view, seed=1, include=lesson.outcomes)
    assert lesson.outcomes[found[0].move].is_right
    for each in found:
        cost = found[0].value - each.value
        assert cost < 0.1 if lesson.outcomes[each.move].is_right else cost > max(0.2, 2 * each.error), each


@each_proof
def test_no_line_flatters_a_move_by_bad_play(lesson):
    """A last deal is played perfectly to its end. Before that, Fox passes up no card that scores."""
    points = lesson.position.rules.core.card_points
    for outcome in lesson.outcomes.values():
        position = lesson.position.play(outcome.line[0])
        for move in outcome.line[1:]:
            if margins := solve(position):
                assert margins[move] == max(margins.values())
            elif position.turn != lesson.position.turn:
                prizes = [points(each.used.mask) for each in position.legal_moves() if each.is_capture]
                assert points(move.used.mask) >= max(prizes, default=0)
            position = position.play(move)
        assert position.is_over == (not lesson.position.stock)


@each_lesson
def test_both_languages_name_the_same_cards_and_numbers(lesson):
    position = lesson.position
    in_play = {card_sign(card) for card in position.hands[0] | position.hands[1] | position.table.cards}
    for text in (lesson.title, lesson.task, *(outcome.words for outcome in lesson.outcomes.values())):
        english, norwegian = (re.findall(r"\w+[♣♦♥♠]", text[language]) for language in ("en", "nb"))
        assert english == norwegian and set(english) <= in_play
        assert set(re.findall(r"\d+", text["nb"])) <= set(re.findall(r"\d+", text["en"]))
        assert text["en"] != text["nb"]


def test_every_lesson_has_its_claims_checked_below():
    assert all(f"test_the_claims_of_{name}" in globals() for name in LESSONS)


def test_the_claims_of_keep():
    it = Facts("keep")
    assert not it.captures() and it.unseen("T") == 3 and len(it.position.hands[it.fox]) == 1
    assert it.has(it.own, "TD", "KH") and it.has(it.fox, "TD", "TD")


def test_the_claims_of_sums():
    it = Facts("sums")
    assert not it.captures() and it.unseen("5") == 4
    assert (it.takers("TC", "AS"), it.takers("4H", "AS")) == ({"A"}, {"A", "5"})
    assert it.has(it.fox, "AS", "4H")


def test_the_claims_of_pair():
    it = Facts("pair")
    assert not it.captures() and (it.unseen("8"), it.unseen("3")) == (1, 3)
    assert it.has(it.own, "8H 8S", "8H", "8S") and it.has(it.fox, "3C 3D", "3C")


def test_the_claims_of_safe():
    it = Facts("safe")
    assert [rank for rank in "7T" if not it.unseen(rank)] == ["T"] and it.unseen("7") == 3
    assert not it.threats("AS+9C=10", "AS") and it.takers("AS+6H=7", "AS") == {"7"}
    assert it.has(it.own, "AS", "AS+9C=10") and it.has(it.fox, "AS", "AS+6H=7", "AS")


def test_the_claims_of_now():
    it = Facts("now")
    assert (it.unseen("T"), len(it.view.unseen)) == (2, 10) and Card.parse("TH") in it.position.hands[it.fox]
    for move in ("4H+6C=10", "4H+6C,TD=10"):
        view = it.after(move).view(it.own)
        assert Fraction(1, 3) < steal_chance(view, *view.table.builds) < Fraction(1, 2)
        assert it.has(it.fox, "TD 4H 6C", move)
    assert it.has(it.fox, "TD", "4H", "TC")


def test_the_claims_of_double():
    it = Facts("double")
    assert not it.unseen("5") and not it.threats("2S+3D,5C=5", "2S")
    assert it.threats("2S+3D=5", "2S") and not it.takers("2S+3D=5", "2S")
    assert it.has(it.own, "2S", "2S+3D,5C=5") and it.has(it.fox, "2S 4C", "2S+3D=5", "2S")
    for move in ("5Hx5C", "5H"):
        played = it.lesson.outcomes[Move.parse(move)].line
        assert list(it.after(move).play(played[1]).legal_moves()) == [Move.parse("2S")]


def test_the_claims_of_wait():
    it = Facts("wait")
    assert it.captures() == {"2Hx2S", "TCxTD"} and (it.unseen("T"), it.unseen("2")) == (0, 2)
    assert not it.threats("2Hx2S", "TD")
    assert it.has(it.own, "2S TD", "2Hx2S") and it.has(it.fox, "2S", "TCxTD", "2H", "TC")


def test_the_claims_of_read():
    it = Facts("read")
    assert it.view.unseen == it.position.hands[it.fox] == Cards.parse("9C QH")
    assert not it.threats("2S+4C=6", "2S") and it.has(it.own, "2S 9C", "2S+4C=6")
    assert it.has(it.fox, "2S", "2S+7H=9", "2S", "6H") and it.has(it.fox, "9D", "9D")


def test_the_claims_of_picture():
    it = Facts("picture")
    assert not it.unseen("K") and it.captures() == {"KHxKS"}
    assert it.end("4C").steps[-1].seat == it.end("4C").last == it.own and it.has(it.own, "AH", "4C")
    assert it.end("KH").last == it.end("KHxKS").last == it.fox and it.has(it.fox, "AH", "KH", "KHxKS")


def test_the_claims_of_rescue():
    it = Facts("rescue")
    assert it.view.unseen == Cards.parse("9C KH")
    assert {it.end(str(move)).last for move in it.lesson.outcomes} == {it.fox}
    assert it.has(it.own, "AH", "AH+5D=6", "AH+5D,6H=6") and it.has(it.fox, "AH", "6Cx6H", "6C", "AH")
