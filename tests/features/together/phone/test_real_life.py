"""Getting in, and staying in whatever happens to the phone, the network or the host."""

import pytest

from tests.features.together.phone.phones import held, lying

TABLE = "hands=9H KH 2S/3C JD QD; table=4C 5D 7S"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied'); }})"


def moves(wiring):
    return [str(move) for move in wiring.room.game_server.snapshot(0).view.history]


@pytest.mark.slow
def test_a_move_made_while_the_host_is_dead_is_played_when_it_is_back(serve, saved, phone, bot):
    path = saved(TABLE)
    server = serve(path)
    own = phone()
    own.page.add_init_script(NO_STORAGE)
    own.join(server.link).sees("#lobby")
    other = bot(server.link)
    other.join("Ola")
    own.sees(".my-turn")
    own.page.reload()
    own.sees(".my-turn")
    assert own.page.evaluate("isSecureContext") is False
    server.kill()
    own.sees("#contact", "No contact")
    own.tap(lying("4C"))
    own.tap(lying("5D"))
    own.tap(held("9H"))
    own.sees("#prompt", "on its way")
    serve(path, port=server.link.port)
    own.sees("#prompt", "Waiting for Ola, who is away.")
    assert (own.cards("#table"), own.text("#contact")) == ({"7S"}, "")


def test_a_socket_that_dies_in_silence_is_replaced_and_loses_no_move(wired):
    wiring = wired(TABLE, clock=True, gives_up=True)
    phone = wiring.seat_all()
    wiring.up = wiring.down = 0
    phone.drag("9H", lying("4C"))
    phone.sees("#prompt", "on its way")
    phone.page.clock.run_for(6500)
    phone.sees("#contact", "No contact")
    wiring.up = wiring.down = 1
    phone.page.clock.run_for(6500)
    phone.sees("#prompt", "Ola is playing")
    assert moves(wiring) == ["9Hx4C,5D"] and len(wiring.sockets) > 1


@pytest.mark.parametrize("lost", ["up", pytest.param("down", marks=pytest.mark.slow)])
def test_an_unanswered_move_is_sent_again(wired, lost):
    wiring = wired(TABLE, clock=True)
    phone = wiring.seat_all()
    setattr(wiring, lost, 0)
    phone.drag("9H", lying("4C"))
    wiring.until(lambda: wiring.of_type("move"))
    setattr(wiring, lost, 1)
    phone.page.clock.run_for(2000)
    phone.sees("#prompt", "Ola is playing")
    assert moves(wiring) == ["9Hx4C,5D"]


def test_a_reload_keeps_a_move_that_was_on_its_way(wired):
    wiring = wired(TABLE)
    phone = wiring.seat_all()
    wiring.up = 0
    phone.drag("9H", lying("4C"))
    wiring.until(lambda: wiring.of_type("move"))
    phone.page.reload()
    wiring.up = 1
    phone.sees("#prompt", "Ola is playing")
    assert moves(wiring) == ["9Hx4C,5D"]


def test_doubled_and_late_messages_change_nothing(wired):
    wiring = wired(TABLE)
    wiring.up = wiring.down = 2
    phone = wiring.seat_all()
    first = [message for message in wiring.heard if message["type"] == "state"][-1]
    phone.play("9Hx4C,5D")
    wiring.others[0].command("move", move="JD")
    phone.tap(".my-turn " + held("KH"))
    wiring.deliver(first)
    wiring.others[0].leave()
    phone.sees("#others", "away")
    assert phone.cards("#hand") == {"KH", "2S"} and phone.cards('[aria-pressed="true"]') == {"KH"}
    assert moves(wiring) == ["9Hx4C,5D", "JD"]


def test_a_move_that_the_host_could_not_save_is_told_and_kept(wired):
    wiring = wired(TABLE, clock=True)
    phone = wiring.seat_all()
    wiring.up = 0
    phone.drag("9H", lying("4C"))
    wiring.deliver({"type": "refused", "reason": "not-saved", "text": "The disk is full."})
    phone.sees("#contact", "The disk is full.")
    wiring.up = 1
    phone.page.clock.run_for(2000)
    phone.sees("#prompt", "Ola is playing")
    assert (moves(wiring), phone.text("#contact")) == (["9Hx4C,5D"], "")


def test_a_guest_is_told_of_a_stand_in_and_takes_over_by_moving(wired):
    wiring = wired(TABLE)
    phone = wiring.seat_all()
    wiring.room.game_server.hand_over(0)
    wiring.room.settle()
    phone.sees("#contact", "A computer is playing for you.")
    phone.play("9Hx4C,5D")
    phone.sees("#announcer", "You are back at the table.")


def test_a_phone_is_told_that_the_host_plays_on_at_their_own_screen(wired):
    wiring = wired(TABLE)
    own = wiring.seat_all()
    game_server = wiring.room.game_server
    game_server.seated.pop(0).tell_played_here(game_server.host.game_id)
    wiring.room.settle()
    own.sees("#notice-text", "The host has gone on with your game at their own screen")
