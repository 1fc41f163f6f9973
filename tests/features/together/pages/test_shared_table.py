"""Playing at a table with other screens: whose cards show, whose turn it is, and moves that travel."""

import pytest
from PySide6.QtWidgets import QApplication

from casino_desktop.engine import Move
from casino_desktop.engine.cards import Card
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.play.pages.cover import Cover
from casino_desktop.features.play.pages.finale import Finale
from casino_desktop.host.commands import Play
from casino_desktop.host.snapshot import Phase
from casino_desktop.text import words
from tests.features.together.pages.tables import (
    LAST_CARD,
    OLA,
    buttons,
    check_table,
    deliver,
    moves,
    notice,
    plate,
    room_of,
    sit,
    spoken,
    written,
)
from tests.features.together.server.linked import Room
from tests.host.tables import some_move
from tests.support.driver import Key, flush

KARI = Seat.of("person", "Kari")
TWO_EACH = "hands=9H 3S/5D KC; table=9C 2D 5S"


@pytest.mark.parametrize(
    "start",
    [
        pytest.param({"position": f"{TWO_EACH}; stock=2C 3C 4C 6C 7C 8C JC QC; score=20/20"}, id="two deals"),
        pytest.param({"rules": "classic target:11"}, id="whole game", marks=pytest.mark.slow),
    ],
)
def test_a_game_between_two_windows_shows_each_only_its_own_cards(launch, start):
    room = room_of(OLA, "guest", **start)
    table = room.app("Åse")
    players = [sit(launch(), room), sit(launch(), room, table)]
    while (snapshot := room.game_server.snapshot(0)).phase is not Phase.OVER:
        if snapshot.phase is Phase.SCORE:
            for player in players:
                assert "Review" not in buttons(player.page)
                player.press("Next round")
        else:
            player = players[snapshot.view.turn]
            player.set(ask_before_trail=False)
            player.play_by_pointer(some_move(player.client.snapshot.view))
        deliver(room)
        for seat, player in enumerate(players):
            hidden = check_table(player, room, own=[seat])
            said = " ".join(spoken(player.window))
            assert not [card for card in hidden if words.card_name(card) in said]
    winner = snapshot.winner
    assert "You won the game!" in written(players[winner].page.overlay)
    assert f"{['Ola', 'Åse'][winner]} won the game" in written(players[1 - winner].page.overlay)
    assert "win" in players[winner].heard and "farewell" in players[1 - winner].heard
    for seat, player in enumerate(players):
        player.press("Review")
        assert player.page.review.story.seat == seat
        player.press("back")
        player.press("Show the count")
        assert "Replay from the other seat" in buttons(player.page)


def test_one_person_here_is_never_covered_and_waits_by_name(player):
    room = room_of("guest", OLA)
    guest = room.guest("Åse")
    sit(player, room)
    check_table(player, room, own=[1])
    assert player.prompt == "Waiting for Åse…" and not player.page.table.can_move
    guest.move()
    check_table(player, room, own=[1])
    assert player.page.overlay is None and player.prompt.startswith("Your turn.")


def test_two_here_are_covered_from_each_other_and_while_a_guest_moves(player):
    room = room_of(OLA, "guest", KARI)
    guest = room.guest("Åse")
    sit(player, room)
    for seat in 0, 2:
        assert isinstance(player.page.overlay, Cover)
        check_table(player, room, own=[])
        player.press("Show my cards")
        guest.command("say", phrase="hello")  # which does not cover them again
        check_table(player, room, own=[seat])
        player.client.play(some_move(player.client.snapshot.view))
        check_table(player, room, own=[])
        if seat == 0:
            assert player.page.overlay is None
            guest.move()


def test_a_screen_with_nobody_shows_no_hand_and_headlines_the_turn(player):
    room = room_of("guest", "guest", "guest", "guest", rules="classic teams:on", open_hands=True)
    guests = [room.guest(name) for name in ("Åse", "Ola", "Kari", "Per")]
    player.set(card_memory=True, tutor=True)
    sit(player, room)
    for guest, name in zip(guests, ("Åse", "Ola", "Kari", "Per"), strict=True):
        assert f"{name}'s turn" in written(player.page.bar)
        check_table(player, room, own=[])
        assert not player.page.table.can_move and player.client.adviser.view is None
        assert not player.page.memory.isVisible() and player.page.memory.unseen is None
        assert not {"Hint", "Undo", "Say…"} & set(buttons(player.page))
        assert "you" not in " ".join(spoken(player.page) + written(player.page)).casefold()
        guest.move()
        view = player.client.snapshot.view
        names = words.seat_names(player.client.snapshot.seats)
        assert words.move_sentence(view.steps[-1], names, view.rules) in written(player.page.bar)
    assert player.scene.panels.partner.isHidden()


def test_a_screen_with_nobody_calls_a_nameless_seat_a_guest(player):
    room = room_of("guest", "casual")
    room.game_server.hand_over(0)
    sit(player, room)
    assert "Guest 1's turn" in written(player.page.bar) and plate(player, 0).startswith("Guest 1")


@pytest.mark.parametrize(
    ("score", "title"), [("18/10", "Åse won the game!"), ("10/19", "Otter won the game!")]
)
def test_a_screen_with_nobody_celebrates_whoever_won(player, score, title):
    player.play(room_of(Seat(), "casual", position=LAST_CARD.format("18/10")).game)
    player.client.play(Move.parse("9Hx9C"))  # so that "You" have won a game this evening
    room = room_of("guest", "casual", position=LAST_CARD.format(score))
    guest = room.guest("Åse")
    sit(player, room)
    guest.command("move", move="9Hx9C")
    deliver(room)
    assert title in written(player.page.overlay) and "win" in player.heard
    assert "You" not in written(player.page.overlay)


def test_a_new_name_and_an_absence_show_without_taking_the_card_from_the_fingers(player):
    room = room_of(OLA, "guest", position=TWO_EACH)
    guest = room.guest("Åse")
    sit(player, room)
    player.hold("9H", "9C")
    place = player.card("9H").pose
    guest.leave()
    assert plate(player, 1).startswith("Åse, away")
    room.guest("Kari", token=guest.token, portrait="woman-bob")
    flush()
    assert plate(player, 1).startswith("Kari, ") and "away" not in plate(player, 1)
    assert player.page.table.frame.seats[1].portrait == "woman-bob"
    assert player.page.table.held == Card.parse("9H") and player.card("9H").pose == place
    player.let_go()
    assert moves(room) == ["9Hx9C"]


def test_moves_from_elsewhere_are_shown_one_after_another(player):
    room = room_of("guest", "guest", OLA)
    guests = [room.guest(name) for name in ("Åse", "Per")]
    sit(player, room).set(speed="normal")
    card = next(iter(player.page.table.frame.hand))
    player.hold(card, None)
    for guest in guests:
        guest.move()
    assert len(player.page.table.frame.view.steps) == 1 and player.felt.showing_ms()
    room.wait(5)
    assert len(player.page.table.frame.view.steps) == 2
    assert player.page.table.held == card and player.client.awaiting is Awaiting.MOVE


def test_a_slow_table_never_falls_far_behind(player):
    room = room_of("guest", "guest")
    guests = [room.guest(name) for name in ("Åse", "Per")]
    sit(player, room).set(speed="slow")
    for number in range(20):
        guests[number % 2].move()
        assert len(player.page.table.frame.view.steps) >= number - 1
    deliver(room, 60)
    player.window.resize(900, 700)  # which ends every flight
    flush()
    check_table(player, room, own=[])


@pytest.mark.parametrize(("card", "target"), [("9H", "9C"), ("3S", None)])
def test_a_guests_card_waits_on_the_table_while_the_move_travels(player, card, target):
    room = room_of("guest", OLA, position=TWO_EACH)
    sit(player, room, room.app())
    player.drag(card, target)
    waits_at = player.card(card).rest
    assert not player.scene.plan.is_in_hand(waits_at.rect.center())
    assert not player.page.table.can_move and not player.page.can_hint
    deliver(room)
    check_table(player, room, own=[0])
    assert target or player.card(card).rest[:2] == waits_at[:2]


def test_a_refused_move_comes_back_to_the_hand(player):
    room = room_of("guest", OLA, position=TWO_EACH)
    sit(player, room, table := room.app())
    player.drag("9H", "9C")
    table.line.to_host.clear()
    room.game_server.seated[0].refuse("not-your-turn")
    deliver(room)
    assert player.card("9H").rest == player.scene.plan.cards[Card.parse("9H")]
    assert player.page.table.can_move and notice(player) == "It is not your turn."


def test_a_move_made_while_the_link_is_lost_is_played_when_it_returns(player):
    room = room_of("guest", OLA, position=TWO_EACH)
    sit(player, room, table := room.app())
    table.line.cut()
    assert notice(player).startswith("The connection is lost.") and notice(player) in player.heard
    assert "Say…" not in buttons(player.page)
    player.drag("9H", "9C")
    assert player.prompt == "Your move is sent as soon as the connection is back."
    room.reconnect(table)
    flush()
    assert moves(room) == ["9Hx9C"] and notice(player) == "You are back at the table."
    check_table(player, room, own=[0])


def test_nothing_at_this_screen_holds_the_others_up(player):
    room = room_of("guest", "casual", "guest", OLA)
    guests = [room.guest(name) for name in ("Åse", "Per")]
    sit(player, room).set(wait_for_click=True)
    client = player.client
    guests[0].move()
    assert client.awaiting is Awaiting.COMPUTER
    player.command("home")
    room.computers.answer()
    deliver(room, 1)
    guests[1].move()
    assert client.awaiting is Awaiting.MOVE
    player.come_back()
    flush()
    check_table(player, room, own=[3])


def test_the_pad_of_earlier_rounds_stays_while_guests_move(player):
    room = room_of("guest", "guest", position=LAST_CARD.format("3/4"))
    guests = [room.guest(name) for name in ("Åse", "Per")]
    sit(player, room)
    guests[0].command("move", move="9Hx9C")
    deliver(room)
    player.press("Next round")
    player.page.show_score_pad()
    guests[guests[0].state["turn"]].move()
    player.press("Back to the game")
    check_table(player, room, own=[])


def test_a_window_in_the_background_is_called_for_its_turn(launch, monkeypatch):
    alerted = []
    monkeypatch.setattr(QApplication, "alert", alerted.append)
    room = room_of("guest", OLA)
    guest, player = room.guest("Åse"), launch()
    sit(player, room)
    guest.move()
    assert not alerted and "turn" not in player.heard
    player.client.play(some_move(player.client.snapshot.view))
    launch()
    guest.move()
    assert alerted == [player.window] and player.heard.count("turn") == 1


def test_hints_and_the_tutor_are_the_tables_choice(player):
    room = room_of("guest", OLA)
    player.set(tutor=True)
    sit(player, room, room.app())
    assert player.page.can_hint
    room.game_server.allow_hints(False)
    deliver(room)
    assert "Hint" not in buttons(player.page) and player.client.adviser.view is None
    assert notice(player) == "This table plays without hints."
    room.game_server.allow_hints(True)
    deliver(room)
    assert "Hint" in buttons(player.page) and player.page.can_hint


def test_the_count_says_who_is_awaited(player):
    room = room_of(OLA, "guest", position=LAST_CARD.format("3/4"))
    guest = room.guest("Åse")
    sit(player, room).drag("9H", "9C")
    deliver(room)
    player.key(Key.Key_Return)
    assert "Waiting for Åse…" in written(player.page.overlay) and "Waiting for Åse…" in player.heard
    assert "Next round" not in buttons(player.page)
    guest.command("ready")
    assert player.page.overlay is None


def test_a_guests_rematch_is_a_vote_and_the_hosts_is_not(launch):
    room = room_of(OLA, "guest", position=LAST_CARD.format("18/10"))
    table = room.app("Åse")
    host, guest = sit(launch(), room), sit(launch(), room, table)
    host.drag("9H", "9C")
    deliver(room)
    guest.press("Rematch")
    deliver(room)
    assert isinstance(guest.page.overlay, Finale) and "Waiting for Ola…" in written(guest.page.overlay)
    assert "Ready for another game: Åse" in written(host.page.overlay)
    host.press("Rematch")
    deliver(room)
    for seat, player in enumerate((host, guest)):
        assert player.page.overlay is None
        check_table(player, room, own=[seat])


def test_a_guest_tallies_the_evening_too(player):
    services = player.window.services
    room = room_of(OLA, "guest", position=LAST_CARD.format("18/10"))
    table = room.app("Åse")
    table.on_finished = lambda game: services.saver.finish(game, services.clock.now())
    sit(player, room, table)
    room.game_server.submit(Play(0, room.game_server.snapshot(0).revision, Move.parse("9Hx9C")))
    deliver(room)
    assert player.page.overlay.accessibleName().endswith("Won this afternoon: Ola 1, Åse 0.")


@pytest.mark.parametrize(("stand_in", "call"), [("", "Big casino!"), ("casual", "")])
def test_a_computer_does_not_exclaim_in_a_guests_name(player, stand_in, call):
    room = room_of("guest", OLA, position="hands=TD 3S/5D KC; table=TC 2D")
    room.guest("Åse")
    sit(player, room)
    room.game_server.hand_over(0, stand_in)
    room.game_server.host._play(Move.parse("TDxTC"))
    assert player.scene.panels.calls[0].text_shown == call


def test_a_newcomers_name_reaches_the_count_and_the_move_list(player):
    room = room_of("guest", OLA, position=LAST_CARD.format("3/4"))
    guest = room.guest("Åse")
    sit(player, room).command("moves")
    guest.command("move", move="9Hx9C")
    deliver(room)
    room.game_server.remove(0)
    room.guest("Kari")
    assert "Kari" in written(player.page.overlay) and "Åse" not in written(player.page.overlay)
    room.game_server.go_on()
    room.game_server.remove(0)
    room.guest("Per")
    assert player.window.navigator.game.move_list.model.stringList()[1].startswith("Per took")


def test_a_move_outlasts_a_restart_of_the_host(player):
    room = room_of("guest", OLA, position=TWO_EACH)
    sit(player, room, table := room.app())
    player.drag("9H", "9C")
    table.line.cut()
    again = Room(room.game, saved_table=room.game_server.saved_table, clock=room.clock, revision=1000)
    again.reconnect(table)
    deliver(again)
    assert moves(again) == ["9Hx9C"] and notice(player) == "You are back at the table."
    check_table(player, again, own=[0])
