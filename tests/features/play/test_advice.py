import pytest

from casino_desktop import players
from casino_desktop.coach.advice import hint
from casino_desktop.coach.words.advice import advice_sentence, warning_sentence
from casino_desktop.engine import Move
from casino_desktop.engine.cards import Card
from casino_desktop.kit.page import Page
from casino_desktop.text import words
from tests.coach.positions import LEAVE_TWO_CARDS
from tests.support.driver import Key, flush

SWEEP_AT_STAKE = "rules=classic sweeps:on; hands=5H KH/9C 9D; table=4C; piles=2C 3C 6C 7C 8C/"
BLUNDER = "hands=TD 3H/TC 4H; table=TH KS"


@pytest.fixture
def seated(player):
    def sit(position, **settings):
        player.set(ask_before_trail=False, **settings)
        player.sit(position)
        advice = player.page.advice
        flush()
        return advice

    return sit


def think(player):
    for _ in range(3):
        flush()
    assert not player.coach.is_busy


def test_a_hint_shows_the_best_move_with_its_reason_and_marks_the_game(player, seated):
    seated(BLUNDER)
    player.client.adviser.hint()
    assert (player.page.table.shown, player.game.record.aids) == (None, set())
    think(player)
    assert player.page.table.shown == Move.parse("TDxTH")
    view = player.client.snapshot.view
    assert player.prompt == advice_sentence(view, hint(view), ["You", "Otter"])
    assert player.game.record.aids == {(0, "hint")}


def test_no_label_covers_the_reason_for_laying_a_card_down(player, seated):
    seated("hands=3H/TC; table=KS")
    player.command("hint")
    think(player)
    assert player.prompt == "Lay down 3♥. It is your only move."
    assert not player.feedback.label.isVisible()


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.client.undo(),
        lambda player: player.sit(SWEEP_AT_STAKE),
        lambda player: player.window.pages.push(Page),
        lambda player: player.page.table.pick_up(Move.parse("3H").card),
    ],
    ids=["undo", "load", "leave", "pick up"],
)
def test_a_stale_hint_is_never_shown(player, seated, interrupt):
    seated("hands=TD 3H 2C/TC 4H 6D; table=TH KS")
    table = player.page.table
    player.client.play(Move.parse("2C"))
    player.play_for_the_computer("6D")
    game = player.game
    player.client.adviser.hint()
    assert player.coach.is_busy
    interrupt(player)
    think(player)
    assert table.shown is None
    assert (0, "hint") not in game.record.aids


def test_there_is_no_hint_on_another_players_turn(player, seated):
    seated(BLUNDER)
    assert player.page.can_hint
    player.drag("3H", None)
    assert not player.page.can_hint


def test_without_the_tutor_a_blunder_is_played(player, seated):
    seated(BLUNDER)
    player.drag("TD", None)
    assert player.moves == ["TD"]


def test_a_good_move_is_not_held_up(player, seated):
    seated(BLUNDER, tutor=True)
    think(player)
    player.page.table.play_at_once(Move.parse("TD").card)
    assert player.moves == ["TDxTH"]


@pytest.mark.parametrize(
    ("answer", "moves", "shown", "aids"),
    [
        ("Play it anyway", ["TD"], None, {(0, "hint")}),
        ("Choose again", [], None, {(0, "hint")}),
        ("Show me better", [], Move.parse("TDxTH"), {(0, "hint")}),
    ],
)
def test_a_costly_move_gets_a_second_thought(player, seated, answer, moves, shown, aids):
    advice = seated(BLUNDER, tutor=True)
    player.drag("TD", None)
    think(player)
    warning = warning_sentence(player.client.snapshot.view, player.client.adviser.doubt, ["You", "Otter"])
    assert words.spoken(warning) in advice.sheet.accessibleName()
    assert not player.moves
    player.press(answer)
    assert (player.moves, player.page.table.shown, player.game.record.aids) == (moves, shown, aids)
    assert advice.sheet is None


def test_leaving_a_sweep_gets_a_second_thought_and_escape_takes_it_back(player, seated):
    advice = seated(SWEEP_AT_STAKE, tutor=True)
    player.drag("5H", None)
    think(player)
    assert "sweep" in advice.sheet.accessibleName()
    player.key(Key.Key_Escape)
    assert (advice.sheet, player.moves) == (None, [])
    assert player.window.focusWidget().objectName().startswith("card-")


def test_another_game_ends_a_second_thought(player, seated):
    advice = seated(BLUNDER, tutor=True)
    player.drag("TD", None)
    think(player)
    assert advice.sheet
    player.sit(SWEEP_AT_STAKE)
    assert (player.page.advice.sheet, player.moves) == (None, [])


def test_a_move_is_played_when_the_coach_does_not_answer(player, seated, qtbot, monkeypatch):
    monkeypatch.setattr(player.coach, "ask", lambda *job, **replies: None)
    seated(BLUNDER, tutor=True)
    player.drag("TD", None)
    assert not player.moves
    player.clock.advance(1 if players.is_compiled() else 3.1)
    assert player.moves == ["TD"]


def test_a_hint_that_fails_says_so(player, seated, monkeypatch):
    monkeypatch.setattr(player.coach, "ask", lambda *job, failed, **replies: failed())
    seated(BLUNDER)
    player.command("hint")
    assert "could not" in player.prompt


@pytest.mark.parametrize(
    "follow",
    [lambda player: player.drag("5S", "2D"), lambda player: player.page.table.play_at_once(Card.parse("5S"))],
    ids=["drag", "at once"],
)
def test_following_a_hint_plays_the_hinted_move_though_the_card_could_take_more(player, seated, follow):
    seated(LEAVE_TWO_CARDS)
    player.page.felt.point_out(Move.parse("5Sx2D,3H"))
    follow(player)
    assert player.moves[0] == "5Sx2D,3H"


def test_the_hinted_cards_alone_stay_lit_while_its_card_is_held(player, seated):
    seated(LEAVE_TWO_CARDS)
    table = player.page.table
    player.page.felt.point_out(Move.parse("5Sx2D,3H"))
    table.pick_up(Card.parse("5S"))
    assert {str(card) for card, light in table.lights().items() if light.style == "set"} == {"2D", "3H"}
    assert table.lights()[Card.parse("2H")].highlight == "capture"


def test_escape_lets_go_of_a_hint(player, seated):
    seated(LEAVE_TWO_CARDS)
    player.page.felt.point_out(Move.parse("5Sx2D,3H"))
    player.key(Key.Key_Escape)
    player.drag("5S", "2D")
    assert player.moves[0] == "5Sx2D,2H,3D,3H"


def test_a_hint_to_lay_a_card_down_is_followed_without_a_question(player, seated):
    seated(BLUNDER)
    player.set(ask_before_trail=True)
    player.page.felt.point_out(Move.parse("TD"))
    player.drag("TD", None)
    assert player.moves == ["TD"]
