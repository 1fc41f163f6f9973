import re
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

import pytest

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.odds import steal_chance
from casino_desktop.engine import Move
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.rules import Rules
from casino_desktop.features.practice.habit_words import habit_name
from casino_desktop.features.practice.lessons import Topic, habit_lessons, strategy_lessons
from casino_desktop.players.analysis import estimate, solve
from casino_desktop.text.words import card_sign
from tests.support.sweeps import slow

COURSE = strategy_lessons()
LESSONS = {lesson.name: lesson for lesson in [*COURSE, *habit_lessons().values()]}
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

    def count(self, seat, suit=""):
        return sum(suit in str(card)[1] for card in self.position.piles[seat])

    def swept(self, move):
        return [step.seat for step in self.end(move).steps if step.swept]

    def wrong(self):
        return [str(move) for move, outcome in self.lesson.outcomes.items() if not outcome.is_right]

    def threats(self, move, card):
        """Fox's moves that would use a card, with any two of the unseen cards in hand."""
        after, unseen = self.after(move), list(self.view.unseen)
        hands = (Cards.of([one, other]) for one in unseen for other in unseen if one < other)
        views = (replace(after.view(self.fox), hand=hand) for hand in hands)
        return {each for view in views for each in view.legal_moves() if Card.parse(card) in each.used}

    def takers(self, move, card):
        return {str(each.card)[0] for each in self.threats(move, card) if each.is_capture}


def test_the_course_has_two_or_three_lessons_on_each_topic():
    runs = [(topic, len(list(run))) for topic, run in groupby(each.topic for each in COURSE)]
    assert [topic for topic, _ in runs] == list(Topic)
    assert {length for _, length in runs} <= {2, 3}


def test_every_idea_that_can_be_a_habit_has_a_name_and_one_lesson(qapp):
    habits = set(Idea) - {Idea.SPARE_CARD, Idea.ONLY_MOVE}  # these never separate two moves
    habits.remove(Idea.SHIYA)  # a mistake at a call is not noted
    assert sorted(idea for lesson in LESSONS.values() for idea in lesson.ideas) == sorted(habits)
    assert len(set(map(habit_name, habits))) == len(habits)


@each_lesson
def test_it_is_a_whole_position_in_which_every_move_has_an_outcome(lesson):
    position = lesson.position
    view = position.view(position.turn)
    assert position.rules == Rules() or lesson not in COURSE
    assert (
        view.hand | view.unseen | view.table.cards | view.piles[0] | view.piles[1]
        == position.rules.family.pack
    )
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


def test_the_claims_of_sweep():
    it = Facts("sweep")
    assert it.swept("9Hx3C,6D,9S") == [it.own] and {"6Hx6D", "9Hx9S"} <= it.captures()
    assert all(it.own not in it.swept(move) and it.end(move).steps[1].move.is_capture for move in it.wrong())


def test_the_claims_of_no_sweep():
    it = Facts("no_sweep")
    assert (it.unseen("8"), it.unseen("Q")) == (4, 0) and it.has(it.own, "QC", "9C")
    assert [it.swept(move) for move in ("9C", "QH", "QHxQC")] == [[], [], [it.fox]]


def test_the_claims_of_more():
    it = Facts("more")
    assert it.has(it.own, "2H 3S 6S 7S", "9Hx2H,3S,6S,7S") and "6Dx6S" in it.captures()
    assert all(it.has(it.fox, "9C", move) for move in it.wrong())


def test_the_claims_of_steal():
    it = Facts("steal")
    assert it.captures() == {"8CxAS,7H", "KHxKC"} and it.has(it.fox, "AS", *it.wrong())


def test_the_claims_of_race():
    it = Facts("race")
    assert (it.count(it.own, "S"), it.count(it.fox, "S")) == (6, 6) and it.count(it.fox) > 26
    assert it.has(it.own, "7S", "7Dx7S") and it.has(it.fox, "7S", *it.wrong())


def test_the_claims_of_gather():
    it = Facts("gather")
    assert not it.unseen("T") and it.has(it.own, "3S 7S TH", "3S+7S=10", "3S+7S,TH=10", "3S")
    assert it.takers("3S", "3S") == {"3"} and it.takers("3S", "7S") == {"7"}


def test_the_claims_of_spade():
    it = Facts("spade")
    assert (it.count(it.own, "S"), it.count(it.fox, "S")) == (6, 6) and not it.captures()
    assert it.has(it.own, "9S 9D", "4H") and it.has(it.fox, "9S", "9S")


def test_the_claims_of_bait():
    it = Facts("bait")
    assert it.view.unseen == Cards.parse("TD") and it.position.last == it.own
    assert it.has(it.own, "TD", "9C") and it.has(it.fox, "TD", "4H")


def test_the_claims_of_no_sum():
    it = Facts("no_sum")
    assert not it.captures() and it.has(it.own, "AS", "JD", "JH") and it.has(it.fox, "AS", "3C")


def test_the_claims_of_seen():
    it = Facts("seen")
    assert it.view.unseen == Cards.parse("9H") and not it.captures()
    assert it.has(it.own, "2S 3H", "8C") and it.has(it.fox, "9D 2S 3H", "9D")


def test_the_claims_of_shows():
    it = Facts("shows")
    assert not it.captures() and it.has(it.fox, "AS", "7H") and not it.has(it.fox, "AS", "TC")


def test_the_claims_of_partner():
    it = Facts("partner")
    assert it.unseen("9") == 1 and it.has(it.own, "AS 8H", "AS") and not it.has(it.own, "8H", "KD")


def test_the_claims_of_taker():
    it = Facts("taker")
    assert it.view.unseen == Cards.parse("AD") and it.has(it.own, "AD", "8C") and it.has(it.fox, "AD", "5H")


def test_the_claims_of_pair_last():
    it = Facts("pair_last")
    assert not it.captures() and it.has(it.own, "AS 6H 6S", "TC") and it.end("TC").last == it.own
    assert it.has(it.fox, "AS 7C 6H 6S", "6H", "6S")


def test_the_claims_of_high():
    it = Facts("high")
    assert not it.captures() and it.has(it.own, "2S 7D", "3C") and it.has(it.fox, "2S", "9H")


def test_the_claims_of_one_card():
    it = Facts("one_card")
    assert len(it.position.hands[it.fox]) == 1 and it.has(it.own, "AD", "AD+3D=4", "AD+3D,4C=4")
    assert it.has(it.fox, "AD", "AD")
    assert all(list(it.end(move).legal_moves()) == [Move.parse("AD")] for move in ("4D", "4Dx4C"))


def test_the_claims_of_no_points():
    it = Facts("no_points")
    assert it.captures() == set(map(str, it.lesson.outcomes))
    assert it.has(it.fox, "AD", "7Cx7D") and it.has(it.own, "AD", *it.wrong())


def test_the_claims_of_few():
    it = Facts("few")
    assert it.count(it.own) == 23
    assert len(it.end("6Hx6C").piles[it.fox]) > 26 and len(it.end("9Cx2D,7D").piles[it.own]) > 26


def test_the_claims_of_no_clearing():
    it = Facts("no_clearing")
    assert it.own not in it.swept("4Cx4D") and it.swept("9Hx4D,5H") == [it.own]


def test_the_claims_of_early():
    it = Facts("early")
    assert it.has(it.fox, "AS", "6Hx6C") and it.has(it.own, "AS", "TC")


def test_the_claims_of_shed():
    it = Facts("shed")
    assert it.view.unseen == Cards.parse("AD") and it.has(it.fox, "AD", "5H") and it.has(it.own, "AD", "8C")


def test_the_claims_of_way_out():
    it = Facts("way_out")
    assert it.has(it.fox, "2S", "6C") and it.has(it.own, "2S", "TC")


def test_the_claims_of_steal_top():
    it = Facts("steal_top")
    assert (
        it.captures() >= {"6Hx6C", "THxTC"}
        and it.has(it.own, "TD", "THxTC,TD")
        and it.has(it.fox, "TD", *it.wrong())
    )


def test_the_claims_of_guard_top():
    it = Facts("guard_top")
    assert it.captures() == {"5Hx5C"} and it.has(it.own, "TD", "5Hx5C") and it.has(it.fox, "3H 7S", "5Hx5C")
    assert it.has(it.fox, "TD", *it.wrong())


def test_the_claims_of_base():
    it = Facts("base")
    assert not it.captures() and not it.unseen("T") and it.has(it.own, "TD", "3S+7C,TD=10")
    assert it.has(it.fox, "6C TD", *it.wrong())


def test_the_claims_of_feed():
    it = Facts("feed")
    assert not it.unseen("9") and it.has(it.own, "AS", "8H+AS,3S,6H=9") and it.has(it.fox, "AS", *it.wrong())


def test_the_claims_of_blank():
    it = Facts("blank")
    assert it.count(it.own) >= 20 and it.count(it.own, "S") > 5
    assert it.end("6HxAS,5D").points() == (6, 5)
    assert {it.end(move).points() for move in it.wrong()} == {(0, 11)}
