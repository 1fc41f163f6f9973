import pytest

from casino_desktop.coach.reasons import Flaw, Merit, reason_against, reason_for
from casino_desktop.control import adviser
from casino_desktop.engine import Move, Position
from casino_desktop.text.advice import advice_sentence, warning_sentence
from casino_desktop.ui.kit.page import Page
from tests.coach.positions import played_positions, short_positions
from tests.ui.driver import Key, flush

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
    assert player.prompt.startswith("Take 10♥ with 10♦: you win 2 point")
    assert player.game.record.aids == {(0, "hint")}


def test_no_label_covers_the_reason_for_laying_a_card_down(player, seated):
    seated("hands=3H/TC; table=KS")
    player.command("hint")
    think(player)
    assert player.prompt == "Lay down 3♥: it is your only move."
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
    assert "10 of diamonds (big casino) is worth points" in advice.sheet.accessibleName()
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


def test_a_move_that_the_first_estimate_left_out_is_judged_too(player, seated, monkeypatch):
    def study_best_only(view):
        return adviser.advice.glance(view)[:1]

    monkeypatch.setattr(adviser.advice, "study", study_best_only)
    seated(BLUNDER, tutor=True)
    player.drag("TD", None)
    think(player)
    assert player.client.adviser.doubt.better == Move.parse("TDxTH")


def test_a_move_is_played_when_the_coach_does_not_answer(player, seated, qtbot, monkeypatch):
    monkeypatch.setattr(player.coach, "ask", lambda *job, **replies: None)
    seated(BLUNDER, tutor=True)
    player.drag("TD", None)
    assert not player.moves
    player.clock.advance(1)
    assert player.moves == ["TD"]


def test_a_hint_that_fails_says_so(player, seated, monkeypatch):
    monkeypatch.setattr(player.coach, "ask", lambda *job, failed, **replies: failed())
    seated(BLUNDER)
    player.command("hint")
    assert "could not" in player.prompt


def test_a_safe_build_in_a_players_words(qapp):
    view = Position.parse("hands=5D 9H/3C 3D; table=4C; piles=9C 9D/9S").view(0)
    expected = "Build 9 with 5♦: the other three nines are gone, so only you can take it."
    assert advice_sentence(view, Move.parse("5D+4C=9")) == expected


@pytest.mark.parametrize(("rules", "prize"), [("classic", "1 point"), ("classic most-spades:4", "4 points")])
def test_a_hint_says_what_most_spades_is_worth(player, rules, prize):
    view = Position.parse(
        f"rules={rules}; hands=5D 9H/3C 3D; table=5S KC; stock=4S 6S 7S 8S 9S 4C 6C 7C"
    ).view(0)
    expected = f"Take 5♠ with 5♦: you get 1 spade. Whoever ends up with most spades gets {prize}."
    assert advice_sentence(view, Move.parse("5Dx5S")) == expected


def test_every_kind_of_reason_has_words(qapp):
    examples = {}
    majorities = [Position.parse(f"hands=3S 9H/4C; table=3D; piles={piles}") for piles in ("5C/", "/5C")]
    for position in [*majorities, *short_positions()[:300], *played_positions()[23::24]]:
        view = position.view(position.turn)
        for move in list(position.legal_moves())[:3]:
            examples[reason_for(view, move).kind] = advice_sentence(view, move)
            examples[reason_against(view, move).kind] = warning_sentence(view, move)
    assert set(examples) == {*Merit, *Flaw}
    assert all(sentence.endswith(".") and "{" not in sentence for sentence in examples.values())
