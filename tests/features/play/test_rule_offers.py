"""A refusal that one house rule would lift offers that rule for the next game."""

import pytest
from PySide6.QtCore import QPoint, QRect

from casino_desktop.engine import Move
from casino_desktop.engine.rule_changes import OF_PLAY, RuleChange
from casino_desktop.engine.rules import Rules
from casino_desktop.text.rule_changes import rule_sentence
from tests.features.together.pages.tables import OLA, buttons, deliver, room_of, sit, written
from tests.support.driver import Key, flush, settle
from tests.support.legibility import SIZES, faults_at_every_size, use_large_text

OWNER = "hands=3H 9H 2C/5C 6C 7C; table=QS [9@0 4C 5D]"
RULE = "A build’s owner may lay a card down."
# The five of spades is refused, and laying it down wins the game.
LAST_CARD = "hands=5S/; table=KC; piles=AC AD 3S/TD; last=0; score=20/0"
CLEARS = "The five of spades clears the table."
ANSWERS = ["Use it next game (R)", "Don’t offer it again"]


def said(player):
    return " ".join(written(player.felt.inline_notice)) if player.felt.inline_notice else ""


def settings(player):
    return player.window.services.preferences.now


def refuse(player):
    player.sit(OWNER)
    player.drag("3H", None)


def finish(player):
    player.client.play(Move.parse("5S"))
    player.page._score_timer.start(0)
    settle()


def first_turn(player):
    """The computer leads in a rematch."""
    for _ in range(5):
        settle()
    assert player.page.table.can_move
    return player.prompt


def test_every_rule_that_can_be_offered_has_words():
    changes = [RuleChange(option, value) for option, values in OF_PLAY.items() for value in values]
    assert len(set(map(rule_sentence, changes))) == len(changes)


def test_one_click_gives_the_rule_to_the_next_game_and_not_to_this_one(player):
    refuse(player)
    assert "You own a build" in said(player) and f"A house rule would allow it: “{RULE}”" in said(player)
    player.press("use-rule")
    assert said(player) == f"New in the next game: {RULE} This game has only just begun."
    player.drag("3H", None)
    assert "will allow it in the next game" in said(player) and buttons(player.felt.inline_notice) == []
    assert (player.game.record.rules, player.moves) == (Rules(), [])
    player.window.navigator.setup.new_game()
    flush()
    assert f"New in this game: {RULE}" in written(player.page)
    player.press("deal")
    assert player.game.record.rules == Rules.parse("owner-trail:on")
    assert player.prompt == f"Your turn. New in this game: {RULE}"
    player.client.play(next(player.client.snapshot.view.legal_moves()))
    assert (first_turn(player), settings(player).pending_rules) == (
        "Your turn. Drag a card from your hand to the table.",
        (),
    )
    assert Rules.parse(settings(player).rules) == Rules.parse("owner-trail:on")


@pytest.mark.parametrize("choice", ["Rematch", "stronger opponent"])
def test_the_game_after_the_finale_has_it_and_says_so(player, choice):
    player.sit(LAST_CARD)
    player.drag("5S", "KC")
    player.key(Key.Key_R)
    player.client.set_paused(False)
    finish(player)
    assert f"New in the next game: {CLEARS}" in written(player.page.overlay)
    player.press(choice) if choice == "Rematch" else player.page.opponent_wanted.emit("casual")
    assert first_turn(player) == f"Your turn. New in this game: {CLEARS}"
    assert player.game.record.rules == Rules.parse("spade-five:clears")


def test_the_keys_stay_with_the_cards_and_reach_the_offer(player):
    player.sit(OWNER)
    heard = []
    player.felt.announced.connect(heard.append)
    player.tab_to(["card-3H"])
    player.key(Key.Key_T)
    assert player.window.focusWidget() is player.card("3H")
    assert RULE in heard[-1] and "Press R" in heard[-1]
    player.tab_to(["decline-rule"])
    player.tab_to(["card-3H"])
    player.tab_to(["use-rule"])
    player.key(Key.Key_Return)
    assert settings(player).pending_rules == (("owner-trail", "on"),)
    player.tab_to(["take-back-rule"])
    player.key(Key.Key_Return)
    assert (settings(player).pending_rules, settings(player).rules) == ((), "classic")
    assert player.window.focusWidget().objectName().startswith("card-")


def test_it_needs_no_answer_and_once_gone_its_key_does_nothing(player):
    refuse(player)
    player.key(Key.Key_Escape, Key.Key_R)
    assert (said(player), settings(player).pending_rules) == ("", ())
    assert player.scene.panels.prompt.isVisible() and player.prompt.startswith("Your turn")
    player.drag("3H", None)
    player.drag("9H", "4C")
    assert (said(player), player.moves) == ("", ["9Hx4C,5D"])
    player.check_at_rest()


def test_a_double_click_leaves_the_answer_up_and_a_third_click_takes_nothing_back(player):
    player.window.resize(1366, 768)
    refuse(player)
    button = player.felt.inline_notice.buttons[0]
    at = button.mapTo(player.felt, button.rect().center())
    player.click(at, times=2)
    assert said(player).startswith("New in the next game")
    player.click(at)
    assert settings(player).pending_rules


def test_a_rule_that_was_declined_is_not_mentioned_again(player):
    refuse(player)
    player.press("decline-rule")
    refuse(player)
    assert said(player) == "" and player.prompt.startswith("You own a build")
    assert player.scene.panels.prompt.isVisible()


def test_a_refusal_that_no_rule_would_lift_stands_alone(player):
    player.sit(OWNER)
    player.drag("2C", "QS")
    assert said(player) == "" and "picture" in player.prompt


def test_a_rule_that_could_make_the_game_endless_comes_with_the_warning(player):
    player.sit("rules=laisto; hands=7H/KD; table=7C")
    player.drag("7H", None)
    assert (
        "could take.” But then nobody has to take a card" in said(player)
        and buttons(player.felt.inline_notice) == ANSWERS
    )


def test_a_side_game_names_the_rule_and_offers_nothing(player):
    player.sit(OWNER)
    player.client.host._one_round = True
    player.client.begin()
    player.drag("3H", None)
    player.key(Key.Key_R)
    assert said(player).endswith(f"“{RULE}” This deal’s rules are fixed.")
    assert (buttons(player.felt.inline_notice), settings(player).pending_rules) == ([], ())


def test_only_the_host_can_choose_it_and_the_guest_is_told_when_it_comes(launch):
    host, guest = launch(), launch()
    rematch_rules = host.window.services.preferences.rematch_rules
    room = room_of(
        OLA,
        "guest",
        position="hands=5S/7H; table=KC 3D; piles=AC AD/TD; last=0; score=20/0",
        rematch_rules=rematch_rules,
    )
    sit(guest, room, room.app("Åse")), sit(host, room)
    host.drag("5S", "KC")
    host.press("use-rule")
    host.client.play(Move.parse("5S"))
    deliver(room, 5)
    guest.client.play(Move.parse("7H"))
    deliver(room, 5)
    host.client.rematch()
    deliver(room, 5)
    assert guest.client.snapshot.view.rules == Rules.parse("spade-five:clears")
    assert guest.prompt == f"Your turn. New in this game: {CLEARS}"
    assert settings(guest).rules == "classic"


def test_a_guest_is_told_whose_choice_it_is(player):
    room = room_of("guest", OLA, position=OWNER)
    sit(player, room, room.app())
    player.drag("3H", None)
    player.key(Key.Key_R)
    assert said(player).endswith(f"“{RULE}” The host chooses the rules.")
    assert (buttons(player.felt.inline_notice), settings(player).pending_rules) == ([], ())


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("sizes", [SIZES[:1], pytest.param(SIZES[3::2], marks=pytest.mark.slow)])
def test_the_longest_offer_can_be_read_and_covers_no_card(launch, language, sizes):
    player = launch(language)
    if language == "nb":
        use_large_text(player)
    player.sit("hands=TD 3H/5C/6C/7C; table=9C 7D QS KS JS QD 8H 8C")
    player.drag("TD", "9C")
    for size in sizes:
        assert faults_at_every_size(player.window, lambda: player.page, [size]) == []
        sheet = QRect(
            player.felt.inline_notice.mapTo(player.felt, QPoint()), player.felt.inline_notice.size()
        )
        assert not any(sheet.intersects(player.card(card).rest.rect.toRect()) for card in player.faces())


def test_a_rule_accepted_on_the_first_move_can_be_dealt_again_with(player):
    refuse(player)
    old = player.game.record
    player.press("use-rule")
    player.press("Deal again with it")
    new = player.game.record
    assert (new.rules, new.seats) == (Rules.parse("owner-trail:on"), old.seats) and new.id != old.id
    assert first_turn(player) == f"Your turn. New in this game: {RULE}"


def test_later_on_the_game_keeps_its_rules(player):
    player.sit("hands=3H 9H 2C QD/5C 6C 7C KC; table=QS [9@0 4C 5D]")
    player.drag("QD", "QS")
    player.play_for_the_computer("KC")
    player.drag("3H", None)
    player.press("use-rule")
    assert said(player).endswith("This game keeps its rules.")
    assert buttons(player.felt.inline_notice) == ["OK", "Leave it out after all"]


def test_a_guest_is_told_what_the_card_can_do_and_not_of_another_game(player):
    room = room_of("guest", OLA, position="rules=laisto; hands=5H 9S/3C 3D; table=4D 9C")
    sit(player, room, room.app())
    player.drag("5H", "4D")
    assert (said(player), player.prompt.endswith("Put 5♥ on the cloth to lay it down.")) == ("", True)
