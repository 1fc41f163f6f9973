from dataclasses import replace

import pytest

from casino_desktop.coach import advice
from casino_desktop.coach.ideas.idea import Explanation, Idea, Reply
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.seats import Seat
from casino_desktop.kit.page import Page
from tests.support.driver import Key, flush, settle
from tests.support.legibility import LONG_NAMES, faults_at_every_size, use_large_text

AT_STAKE = "hands=TD KC 5S/3H 3D 9C; table=4C 6H QS; stock=TS TH TC 2C 2D 3C 3S QH"
TAKE, TRAIL = Move.parse("TDx4C,6H"), Move.parse("TD")
FEAR = Explanation(Idea.TAKE_POINTS, Cards.parse("QS 4C"), Reply(1, Move.parse("TSxTD,4C,6H")))
SIZES = [(640, 480), (1366, 768), (1920, 1080)]


@pytest.fixture
def hinted(player, monkeypatch):
    """Gives a hint that is the same however much the search can think."""

    def show(position=AT_STAKE, is_explained=True, **settings):
        hint = MoveComparison(TAKE, TRAIL, 2.0, explanation=FEAR, is_explained=is_explained)
        monkeypatch.setattr(advice, "hint", lambda *_: hint)
        player.set(ask_before_trail=False, **settings)
        player.sit(position)
        player.command("hint")
        settle()
        return player.client.adviser.why

    return show


def ask(player):
    player.press("Why?")
    settle()
    return player.page.advice.why_table


def marks(player):
    widgets = player.scene.cards.widgets
    return {str(card): widget.glow.mark for card, widget in widgets.items() if widget.glow.mark}


def real_table(player):
    poses = {key: (widget.rest, widget.glow) for key, widget in player.scene.cards.widgets.items()}
    return poses, player.prompt, player.page.table.shown, player.feedback.ghost.isVisible(), player.moves


def test_a_hint_points_at_its_cards_and_ghosts_the_reply_on_bare_cloth(player, hinted):
    hinted()
    ghost = player.feedback.ghost
    assert marks(player) == {"QS": "pointed", "TD": "feared", "4C": "feared", "6H": "feared"}
    assert player.card("QS").glow.light != "dim"
    assert ghost.accessibleName().startswith("Otter could take 4 of clubs, 6 of hearts and 10 of diamonds")
    for size in SIZES:
        player.window.resize(*size)
        flush()
        taken = [*(pose.rect for pose in player.scene.plan.cards.values()), *player.scene.panels.occupied()]
        assert ghost.isVisible()
        assert not any(rect.intersects(ghost.geometry().toRectF()) for rect in taken)


def test_a_click_on_the_ghost_plays_nothing_and_picking_a_card_up_ends_the_pointing(player, hinted):
    hinted()
    player.click(player.feedback.ghost.geometry().center(), times=2)
    assert (player.moves, player.feedback.ghost.isVisible()) == ([], False)
    player.command("hint")
    player.hold("TD", "4C")
    assert (marks(player), player.feedback.ghost.isVisible()) == ({}, False)
    assert not player.scene.panels.offer.isVisible()
    player.let_go()
    assert player.moves == [str(TAKE)]


@pytest.mark.parametrize("is_explained", [True, False])
def test_a_clear_hint_without_an_idea_leads_to_why(player, hinted, is_explained):
    hinted(is_explained=is_explained)
    assert player.scene.panels.offer.primary != is_explained
    assert player.prompt.endswith("“Why?” shows what it gains.") != is_explained


def test_w_asks_why_only_while_the_hint_is_shown(player, hinted):
    why = hinted()
    player.key(Key.Key_W)
    assert why.is_open
    player.key(Key.Key_Escape, Key.Key_Escape, Key.Key_W)
    assert (why.is_open, player.page.table.shown) == (False, None)


def test_why_plays_both_lines_by_itself_with_the_imagined_cards_marked(player, hinted):
    why = hinted()
    shown, firsts = ask(player), []
    for _ in range(60):
        if why.playback.step == 1 and why.playback.position.steps[-1].move not in firsts:
            firsts.append(why.playback.position.steps[-1].move)
        cards = [card for card in shown.felt._scene.cards.widgets.values() if card.card is not None]
        seen = Position.parse(AT_STAKE).hands[0] | Position.parse(AT_STAKE).table.cards
        assert all(card.is_imagined == (card.card not in seen) for card in cards)
        assert all(card.is_imagined == ("imagined" in card.accessibleDescription()) for card in cards)
        player.clock.advance(1)
    assert (firsts, why.has_next, player.moves) == ([TAKE, TRAIL], False, [])
    assert shown.sheet.caption == "This time: Otter gets 10♦."
    assert shown.sheet.lines[0].verdict == "Better. You get 10♦."


@pytest.mark.parametrize(
    "leave", [lambda player: player.press("Back"), lambda player: player.key(Key.Key_Escape)]
)
def test_leaving_why_shows_the_real_table_as_it_was(player, hinted, leave):
    why = hinted()
    before, shown = real_table(player), ask(player)
    player.press("line-worse")
    player.key(Key.Key_Right, Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert (why.move, why.playback.step) == (1, 2)
    player.press("Another guess")
    leave(player)
    assert (shown.felt, real_table(player)) == (None, before)
    player.check_table()
    player.play_by_keys(TAKE)
    assert player.moves == [str(TAKE)]


@pytest.mark.parametrize("is_answered", [True, False])
@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.client.play(Move.parse("KC")),
        lambda player: player.command("hint"),
        lambda player: player.window.pages.push(Page),
        lambda player: player.sit(AT_STAKE),
    ],
    ids=["move", "hint", "leave", "load"],
)
def test_anything_real_ends_why(player, hinted, interrupt, is_answered):
    why, felt = hinted(), player.felt
    player.client.adviser.explain()
    if is_answered:
        settle()
    assert (why.is_open, felt.isEnabled(), why.played is not None) == (True, False, is_answered)
    interrupt(player)
    settle()
    player.clock.advance(5)
    assert not why.is_open
    assert not player.window.findChildren(type(felt), "why-felt")


def test_no_gesture_plays_a_move_while_why_is_open(player, hinted):
    why = hinted()
    ask(player)
    player.drag("TD", "4C")
    player.click("KC", times=2)
    assert (why.is_open, player.moves) == (True, [])
    player.key(Key.Key_T, Key.Key_Escape)
    assert (why.is_open, player.moves) == (False, [])


def test_the_tutors_why_keeps_the_better_move_until_asked_and_a_double_click_on_back_plays_nothing(player):
    player.set(tutor=True, ask_before_trail=False)
    player.sit("hands=TD 3H/TC 4H; table=TH KS")
    player.drag("TD", None)
    settle()
    why, shown = player.client.adviser.why, ask(player)
    player.clock.advance(60)
    assert (why.move, [line.label for line in shown.sheet.lines.values()]) == (
        1,
        ["Lay down 10♦", "Show me better"],
    )
    player.press("line-better")
    assert (why.move, shown.sheet.lines[0].label) == (0, "Take 10♥ with 10♦")
    back, anyway = shown.sheet.buttons[-1], player.page.advice.sheet.buttons[-1]
    at = back.mapTo(shown.felt, back.rect().center())
    assert anyway.rect().contains(anyway.mapFrom(player.felt, at))
    player.click(at, times=2)
    assert (why.is_open, player.moves) == (False, [])
    assert player.page.advice.sheet.isVisible()


def test_a_player_who_waits_for_clicks_steps_through_both_lines(player, hinted):
    why = hinted(wait_for_click=True)
    ask(player)
    player.clock.advance(60)
    assert (why.move, why.playback.step) == (0, 1)
    player.key(*[Key.Key_Return] * 30)
    assert (why.move, why.has_next) == (1, False)


def test_why_says_so_when_the_coach_fails(player, hinted, monkeypatch):
    hinted()
    monkeypatch.setattr(player.coach, "ask", lambda *_, done, failed: player.clock.call_later(0, failed))
    assert ask(player).sheet.caption == "The coach could not work that out. Please try again."
    player.press("Back")
    assert player.felt.isEnabled()


def test_with_open_hands_the_tutor_uses_the_card_that_the_other_shows(player):
    position = Position.parse("hands=AH 9D QS KC/6D 8S 9C JH; table=5C; stock=2C 2D 2H 3C 3D 3H 7C 7D")
    game = Game.from_position(position, seats=[Seat(name="Kari"), Seat(name="Ola")], seed=1)
    player.set(tutor=True, ask_before_trail=False)
    player.play(Game(replace(game.record, open_hands=True)))
    player.drag("AH", None)
    settle()
    assert player.client.adviser.doubt.open_hands[1] == position.hands[1]
    assert "Ola" in player.page.advice.sheet.accessibleName()
    assert marks(player)["6D"] == "feared"
    assert not player.feedback.ghost.isVisible()


def test_a_long_name_is_shortened_in_a_hint(player):
    position = Position.parse("hands=AH 9D QS KC/6D 8S 9C JH; table=5C; stock=2C 6H 6S 3C 3D 3H 7C 7D")
    player.set(tutor=True, ask_before_trail=False)
    player.play(
        Game.from_position(position, [Seat(), replace(Seat.of("casual"), name=LONG_NAMES[2])], seed=1)
    )
    player.drag("AH", None)
    settle()
    said = player.page.advice.sheet.accessibleName()
    assert "Magdalena" in said and "WW" not in said


@pytest.mark.parametrize("seats", [2, pytest.param(4, marks=pytest.mark.slow)])
def test_the_hint_and_why_are_legible_in_norwegian_with_large_text(launch, monkeypatch, seats):
    player = launch("nb")
    use_large_text(player)
    hands = "/".join(["TD KC", "3H 3D", "9C 9D", "8C 8D"][:seats])
    position = Position.parse(f"hands={hands}; table=4C 6H QS; stock=TS TH TC 2C 2D 3C 3S QH")
    reply = replace(FEAR.reply, seat=seats - 1)
    hint = MoveComparison(TAKE, TRAIL, 2.0, explanation=replace(FEAR, reply=reply), is_explained=True)
    monkeypatch.setattr(advice, "hint", lambda *_: hint)
    others = [replace(Seat.of("casual"), name=name) for name in LONG_NAMES[1:seats]]
    player.play(Game.from_position(position, seats=[Seat(name=LONG_NAMES[0]), *others], seed=1))
    player.command("hint")
    settle()
    found = faults_at_every_size(player.window, lambda: player.felt, SIZES)
    player.press("Hvorfor?")
    settle()
    player.clock.advance(60)
    assert found + faults_at_every_size(player.window, lambda: player.page.advice.why_table.felt, SIZES) == []
