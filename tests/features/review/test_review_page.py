from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.coach.words.advice import advice_sentence
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.side_games import another_try
from casino_desktop.table.pointing import NO_POINTING, Pointing
from tests.features.review.reviews import SEATS, costing, finish, opened, played
from tests.support.driver import flush
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text
from tests.support.sweeps import slow

Key = Qt.Key
TRAIL = Move.parse("TD")


def trial(review):
    return another_try(review.transcript, review.round_index, review.index, review.seat).game


def on_move(player, game, index):
    page = opened(player, game)
    page.review.go_to(index)
    finish(player)
    return page


def test_a_mistake_shows_the_better_move_with_its_reason(player, blundered):
    note, view = (page := on_move(player, blundered, 2)).column.note, blundered.timeline[0][2].view(0)
    verdict = page.review.mistakes[2]
    assert note.heading.text() == "Move 3 was a mistake"
    assert (page.table.frame.view, page.table.shown) == (view, verdict.best)
    assert note.reason.text() == f"Better: {advice_sentence(view, verdict.comparison, ['You', 'Otter'])}"
    assert player.feedback.pointing == Pointing.for_advice(verdict.comparison) != NO_POINTING


def test_the_moves_open_on_the_storys_first_moment(player, hasty):
    hasty.cost = costing({7: 1, 11: 5})
    assert opened(player, played("classic", SEATS, 48)).review.index == 6


def test_a_round_under_way_opens_on_the_players_latest_move_and_back_leaves(player, hasty):
    page = opened(player, played("classic", SEATS, 10))
    assert (page.review.index, page.column.isVisible()) == (8, True)
    player.press("back")
    assert player.page is not page


def test_an_opponents_mistake_names_the_better_move_and_leaves_the_reason_to_why(player, blundered):
    page = on_move(player, blundered, 1)
    assert page.column.note.reason.text() == "Better: Take 4+6 with 10♠."
    assert page.review.may_ask_why and player.feedback.pointing == NO_POINTING


def test_why_plays_the_move_and_the_better_one_and_has_the_keys_to_itself(player, blundered):
    page = on_move(player, blundered, 2)
    why, real = page.review.why, page.table.frame
    player.press("Why?")
    finish(player)
    player.key(Key.Key_Right)
    assert (page.review.index, why.table.frame.view.history[2]) == (2, TRAIL)
    assert why.played.moves[0] == page.review.verdict.best
    player.key(Key.Key_Escape)
    assert (why.is_open, page.column.isVisible(), page.table.frame) == (False, True, real)
    player.key(Key.Key_Right)
    assert page.review.index == 3


@pytest.mark.parametrize("button", ["Next move", "accuracy-1", "hands", "try"])
def test_going_elsewhere_closes_why(player, blundered, button):
    page = on_move(player, blundered, 2)
    player.press("Why?")
    finish(player)
    player.press(button)
    assert not page.review.why.is_open


def test_why_waits_for_the_rounds_end_where_the_imagined_hand_would_be_the_real_one(player, hasty):
    hasty.cost = lambda view, move: 1
    page = opened(player, played("classic", SEATS, 43))
    for index, may in ((38, True), (40, False)):
        page.review.go_to(index)
        finish(player)
        assert page.review.comparison and page.findChild(QAbstractButton, "why").isEnabled() == may


def test_why_counts_as_a_hint_only_with_cards_that_are_still_held(player, hasty):
    hasty.cost = lambda view, move: 1
    player.play(game := played("classic", SEATS, 10))
    player.command("review")
    for index, aids in ((6, set()), (8, {(0, "hint")})):
        player.page.review.go_to(index)
        finish(player)
        player.press("Why?")
        assert player.page.review.why.is_open and game.record.aids == aids


def test_keys_buttons_and_the_graph_step_through(player, blundered):
    page = opened(player, blundered)
    player.key(Key.Key_Home)
    for key, index in ((Key.Key_Right, 1), (Key.Key_End, 6), (Key.Key_PageUp, 2), (Key.Key_Home, 0)):
        player.key(key)
        assert page.review.index == page.column.graph.value() == index
    player.press("Next move")
    assert page.review.index == 1
    QTest.mouseClick(
        page.column.graph, Qt.MouseButton.LeftButton, pos=QPoint(round(page.column.graph.x_of(5)), 50)
    )
    assert page.review.index == 5
    assert page.column.graph.points[6] == blundered.timeline[0][-1].margin(0)
    player.key(Key.Key_Escape, Key.Key_Escape)
    assert player.page is not page


def test_tab_reaches_every_button(player, blundered):
    page = opened(player, blundered)
    page.review.go_to(2)
    reached = set()
    for _ in range(40):
        player.key(Key.Key_Tab)
        reached.add(player.window.focusWidget())
    buttons = page.column.findChildren(QAbstractButton)
    assert {button for button in buttons if button.isVisible() and button.isEnabled()} <= reached
    assert all(widget.accessibleName() for widget in reached)


def test_each_players_accuracy_shows_and_leads_to_their_seat(player, hasty):
    hasty.cost = costing({1: 3, 3: 0.25, 2: 1, 5: 0.05})
    page = opened(player, played("classic", SEATS, 48))
    player.press("Otter: accuracy 96%")
    assert (page.table.frame.view.seat, list(page.column.graph.marks)) == (1, [1])
    player.press("You: accuracy 94%")
    assert (page.table.frame.view.seat, list(page.column.graph.marks)) == (0, [0])


def test_trying_again_leaves_the_game_alone(player, blundered):
    before = replace(blundered.record, moves=[list(moves) for moves in blundered.record.moves])
    page = opened(player, blundered)
    page.review.go_to(2)
    player.press("Try again from here")
    assert player.game.position == blundered.timeline[0][2]
    player.play_by_pointer(Move.parse("TDx4C,6H"))
    assert player.moves[0] == "TDx4C,6H"
    player.press("Back")
    assert player.page is page
    assert blundered.record == before


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("classic", SEATS),
        slow("draw", SEATS),
        ("laisto", (Seat(), Seat(), Seat.of("casual"))),
        slow("norwegian teams:on", (Seat.of("casual"), Seat(), Seat.of("casual"), Seat.of("casual"))),
    ],
)
def test_a_round_under_way_gives_no_hidden_card_away(player, hasty, rules, seats):
    game = played(rules, seats, 48 + 19)
    now, people = game.position, [number for number, seat in enumerate(seats) if seat.is_person]
    hidden = now.view(people[0]).unseen | (now.hands[people[0]] if people[1:] else Cards())
    page = opened(player, game, 1)
    player.press("All hands")
    for _ in seats:
        finish(player)
        for index in range(1, 20, 3):
            page.review.go_to(index)
            assert not Cards.of(player.faces()) & hidden
        assert not any(
            game.timeline[1][at].hands[page.review.seat] & hidden
            for at in page.review.round.verdicts_on(page.review.seat)
        )
        trials = [trial(page.review).position for _ in range(3)]
        assert len({now.stock, *(trial.stock for trial in trials)}) == 4
        assert all((trial.table, trial.piles) == (now.table, now.piles) for trial in trials)
        page.review.look_at((page.review.seat + 1) % len(seats))
    player.press("Previous round")
    assert player.faces() == sorted(set(DECK) - set(game.timeline[0][0].stock))


def test_taking_a_computers_place_seats_the_person_there_and_home_leads_home(player, blundered):
    home, page = player.page, opened(player, blundered)
    player.press("accuracy-1")
    assert trial(page.review).record.seats == SEATS[::-1]
    player.press("home")
    assert player.page is home


def test_a_game_without_moves_opens(player):
    page = opened(player, Game.new(seed=1, seats=SEATS), 5)
    assert page.column.note.heading.text() == "The game stands here"


def test_a_verdict_that_comes_while_cards_move_is_still_shown(player, blundered, qtbot):
    player.set(speed="fast")
    page = player.review(blundered, 0)
    page.review.leave()
    page.review.go_to(2)
    qtbot.waitUntil(lambda: page.table.shown == Move.parse("TD"), timeout=5000)
    page.table.show_move(None)
    page.table.show_move(Move.parse("TD"))  # the card is rising
    page.review.enter()
    qtbot.waitUntil(lambda: 2 in page.review.mistakes and page.table.shown == page.review.mistakes[2].best)


@pytest.mark.parametrize(
    ("language", "large", "seats", "sizes"),
    [("nb", True, 4, SIZES[:1]), slow("en", False, 2, SIZES[:4:3]), slow("nb", True, 4, SIZES)],
)
def test_it_can_be_read_at_every_size_and_keeps_the_focus(launch, hasty, language, large, seats, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    hasty.cost = lambda view, move: 10 + len(move.used)
    page = opened(player, played("classic", [Seat(name=name) for name in LONG_NAMES[:seats]], 48))
    page.findChild(QAbstractButton, "try").setFocus()
    assert faults_at_every_size(player.window, lambda: page, sizes) == []
    assert player.window.focusWidget().objectName() == "try"
    player.window.resize(640, 480)
    flush()
    assert (player.window.size().toTuple(), page.felt.width() >= 390) == ((640, 480), True)
    player.press("why")
    finish(player)
    assert (
        page.review.why.is_open
        and faults_at_every_size(player.window, lambda: page.why_table.felt, SIZES[:1]) == []
    )


def test_the_chance_of_the_game_follows_the_moves_and_shows_what_a_mistake_gave_away(player):
    start = Position.parse("hands=TD JC KC/TS JH QH; table=4C 6H JS; score=18/18")
    game = Game.from_position(start, SEATS, seed=1)
    for move in ("JCxJS", "JH", "TD", "TSx4C,6H,TD", "KC", "QH"):
        game.play(Move.parse(move))
    page = on_move(player, game, 2)
    bar, figures = page.column.chance, []
    assert bar.isVisible()
    assert bar.text() == "Chance to win: from 100% to 0%"
    for index in (1, 2, 3, 6):
        page.review.go_to(index)
        figures.append(bar.text().removeprefix("Chance to win: "))
    # The player misses 4C and 6H twice, and between the two the opponent hands the game back.
    assert figures == ["0%", "from 100% to 0%", "0%", "0%"]
    page.review.look_at(1)
    assert bar.text() == "Chance to win: 100%"


def test_a_round_that_is_played_for_itself_shows_no_chance_of_a_game(player, blundered):
    player.review(blundered, counts=False)
    finish(player)
    player.press("moves")
    assert player.page.column.graph.isVisible() and not player.page.column.chance.isVisible()


def test_opening_a_review_makes_only_the_round_that_it_shows(player, monkeypatch):
    judging, made = player.window.navigator.game.games.judging, []
    round_of = judging.round_of
    monkeypatch.setattr(judging, "round_of", lambda game, index: made.append(index) or round_of(game, index))
    player.review(played("classic target:100", SEATS, 100), round_index=1)
    assert made == [1]
