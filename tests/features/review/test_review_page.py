from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from casino_desktop.coach.words.advice import reason_sentence, warning_sentence
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.side_games import another_try
from casino_desktop.features.review.pages.review_words import labels, signed
from casino_desktop.players.analysis import solve
from tests.features.review.reviews import SEATS, finish, opened, played
from tests.support.driver import flush
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text
from tests.support.sweeps import slow

Key = Qt.Key
TRAIL = Move.parse("TD")


def trial(review):
    return another_try(review.transcript, review.round_index, review.index, review.seat).game


def options(page):
    return [button for button in page.column.note.options if button.isVisible()]


def own_option(page):
    (button,) = [button for button in options(page) if ", played" in button.accessibleName()]
    return button


def test_the_moves_open_on_the_biggest_mistake_with_its_alternatives_and_their_costs(player, blundered):
    note, position = (page := opened(player, blundered)).column.note, blundered.timeline[0][2]
    verdict, margins = page.review.mistakes[2], solve(position)
    assert note.heading.text() == "Move 3 was a mistake"
    assert f"It cost about {round(verdict.cost)} point" in note.words.text()
    assert (page.table.frame.view, page.table.shown) == (position.view(0), verdict.best)
    assert note.reason.text() == reason_sentence(position.view(0), verdict.comparison, ["You", "Otter"])
    assert options(page)[0].accessibleName().endswith(", best")
    behind = signed(margins[TRAIL] - margins[verdict.best], 1)[1:]
    assert own_option(page).accessibleName().endswith(f", played, {behind} points behind the best")


def test_each_alternative_is_shown_on_the_table_with_its_own_reason(player, blundered):
    page, view = opened(player, blundered), blundered.timeline[0][2].view(0)
    verdict = page.review.verdict
    assert len(verdict.options) >= 3
    for button, option in list(zip(options(page), verdict.options, strict=True))[1:]:
        player.press(button.objectName())
        finish(player)
        assert (page.table.shown, page.review.comparison.better, page.review.comparison.worse) == (
            option.move,
            verdict.best,
            option.move,
        )
        assert (
            page.column.note.reason.text()
            == f"{button.label}. {warning_sentence(view, page.review.comparison, ['You', 'Otter'])}"
        )
        assert [each.isChecked() for each in options(page)] == [each is button for each in options(page)]


def test_an_opponents_move_has_alternatives_too_and_picking_one_turns_that_hand_up(player, blundered):
    page = opened(player, blundered)
    page.review.go_to(1)
    finish(player)
    assert page.column.note.reason.text().startswith("Put yourself in Otter's place.")
    assert not page.table.frame.face_up[1]
    player.press("option-1")
    assert page.table.frame.face_up[1] == blundered.timeline[0][1].hands[1]


def test_alternatives_never_read_alike(qapp):
    position = Position.parse("hands=9H/KD; table=4C 4S 5D")
    moves = [Move.parse(text) for text in ("9Hx4C,5D", "9Hx4S,5D", "9H")]
    assert len(set(labels(position, moves))) == 3


def test_show_me_plays_the_chosen_move_on_by_itself_and_esc_brings_the_real_cards_back(player, blundered):
    page, start = opened(player, blundered), blundered.timeline[0][2]
    real, best = page.table.frame, page.review.verdict.best
    player.press("Show me")
    finish(player)
    assert page.veil.isVisible() and page.column.note.heading.text() == "Imagined"
    player.clock.advance(1.2)
    assert page.table.frame.view == start.play(best).view(0)
    assert player.prompt.startswith("Imagined: You ")
    player.press(own_option(page).objectName())
    finish(player)
    for _ in range(4):
        player.clock.advance(1.2)
    assert page.table.frame.view.history[2] == TRAIL and page.table.frame.view.is_over
    player.key(Key.Key_Left)
    assert (page.review.index, len(page.table.frame.view.history)) == (2, 5)
    player.key(Key.Key_Escape)
    assert (player.page, page.table.frame, page.veil.isVisible()) == (page, real, False)


@pytest.mark.parametrize("button", ["Real cards", "Your moves", "Summary", "home"])
def test_leaving_an_imagined_line_stops_it(player, blundered, button):
    page = opened(player, blundered)
    review, frames = page.review, []
    player.press("Show me")
    finish(player)
    review.table.framed.connect(lambda frame, _: frames.append(frame.view.history))
    player.press(button)
    player.clock.advance(10)
    assert set(frames) == {tuple(blundered.record.moves[0][:2])}


def test_show_me_waits_for_the_rounds_end_where_the_imagined_hand_would_be_the_real_one(player, hasty):
    page = opened(player, played("classic", SEATS, 43))
    for index, may in ((38, True), (40, False)):
        page.review.go_to(index)
        assert page.review.verdict and page.findChild(QAbstractButton, "show").isEnabled() == may


def test_show_me_counts_as_a_hint_only_with_cards_that_are_still_held(player, hasty):
    player.play(game := played("classic", SEATS, 10))
    player.command("review")
    finish(player)
    for index, aids in ((6, set()), (8, {(0, "hint")})):
        player.page.review.go_to(index)
        player.press("Show me")
        assert game.record.aids == aids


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
    player.key(Key.Key_Escape)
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


def test_judging_can_be_cancelled_and_resumed(player, blundered):
    page = player.review(blundered, 0)
    player.press("Cancel")
    finish(player)
    assert page.review.summary.progress == (1, 6)  # the one that was under way
    player.press("Go on")
    finish(player)
    assert page.review.summary.split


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
            if page.review.verdict:
                page.review.pick(page.review.verdict.played)  # which turns the mover's hand up
            assert not Cards.of(player.faces()) & hidden
        assert not any(
            game.timeline[1][at].hands[page.review.seat] & hidden
            for at in page.review.round.verdicts_on(page.review.seat)
        )
        trials = [trial(page.review).position for _ in range(3)]
        assert len({now.stock, *(trial.stock for trial in trials)}) == 4
        assert all((trial.table, trial.piles) == (now.table, now.piles) for trial in trials)
        page.review.next_seat()
    player.press("Previous round")
    assert player.faces() == sorted(set(DECK) - set(game.timeline[0][0].stock))


def test_taking_a_computers_place_seats_the_person_there_and_home_leads_home(player, blundered):
    home, page = player.page, opened(player, blundered)
    player.press("Your moves")
    assert trial(page.review).record.seats == SEATS[::-1]
    player.press("home")
    assert player.page is home


def test_a_game_without_moves_opens(player):
    page = opened(player, Game.new(seed=1, seats=SEATS), 5)
    assert page.column.progress.words.text() == "There are no moves to check yet."


def test_a_verdict_that_comes_while_cards_move_is_still_shown(player, blundered, qtbot):
    player.set(speed="fast")
    page = player.review(blundered, 0)
    page.review.cancel_judging()
    page.review.go_to(2)
    qtbot.waitUntil(lambda: page.table.shown == Move.parse("TD"), timeout=5000)
    page.table.show_move(None)
    page.table.show_move(Move.parse("TD"))  # the card is rising
    page.review.start_judging()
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
    options(page)[1].setFocus()
    assert faults_at_every_size(player.window, lambda: page, sizes) == []
    assert player.window.focusWidget() is options(page)[1]
    player.window.resize(640, 480)
    flush()
    assert (player.window.size().toTuple(), page.felt.width() >= 390) == ((640, 480), True)
    player.press("show")
    assert faults_at_every_size(player.window, lambda: page, SIZES[:1]) == []


def test_the_chance_of_the_game_follows_the_moves_and_shows_what_a_mistake_gave_away(player):
    start = Position.parse("hands=TD JC KC/TS JH QH; table=4C 6H JS; score=18/18")
    game = Game.from_position(start, SEATS, seed=1)
    for move in ("JCxJS", "JH", "TD", "TSx4C,6H,TD", "KC", "QH"):
        game.play(Move.parse(move))
    page = opened(player, game)
    bar, figures = page.column.chance, []
    assert bar.isVisible()
    assert bar.accessibleName().endswith("100% with the best move, and 0% with the one played")
    for index in (1, 2, 3, 6):
        page.review.go_to(index)
        figures.append(bar.figure)
    # The player misses 4C and 6H twice, and between the two the opponent hands the game back.
    assert figures == ["0%", "100% → 0%", "0%", "0%"]
    page.review.next_seat()
    assert bar.figure == "100%"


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
