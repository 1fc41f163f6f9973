"""Real life at a table with guests: absences, knocks, undo, phrases and the host's sheet."""

import pytest
from PySide6.QtCore import QRectF

from casino_desktop.engine import Move
from casino_desktop.engine.cards import Card
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.controllers.guests import LONG_AWAY
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.commands import Play
from casino_desktop.host.snapshot import Presence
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
    written,
)
from tests.features.together.server.linked import reasons
from tests.support.driver import Key, flush
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text

TWO_EACH = "hands=9H 3S/5D KC; table=9C 2D 5S"
A_WHILE = LONG_AWAY.total_seconds()
HOSTILE = "<b>{name}</b> {0} %n &x"


@pytest.fixture
def hosting(player):
    """Åse is to move, from another screen."""
    room = room_of("guest", OLA, position=TWO_EACH)
    guest = room.guest("Åse")
    sit(player, room)
    return room, guest


def middle_of(widget, page):
    return widget.mapTo(page, widget.rect().center())


def tab_to(player, name):
    for _ in range(30):
        if player.window.focusWidget().accessibleName() == name:
            return
        player.key(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name}")


def test_a_guest_sees_and_hears_who_is_missing(player):
    room = room_of(OLA, "guest", "guest")
    other = room.guest("Per")
    sit(player, room, room.app("Åse"))
    for act, on_plate, said in [
        (other.leave, "away", "Per is away."),
        (lambda: room.game_server.hand_over(1), "played by a computer", "A computer plays for Per."),
        (
            lambda: (room.game_server.hand_over(1, ""), room.game_server.remove(1)),
            "a free seat",
            "Per's seat is free.",
        ),
    ]:
        before = player.scene.panels.plates[1].grab().toImage()
        act()
        deliver(room)
        assert plate(player, 1).startswith(f"Per, {on_plate}") and notice(player) == said == player.heard[-1]
        assert player.scene.panels.plates[1].grab().toImage() != before


def test_a_computer_is_offered_only_after_a_while_and_the_guest_takes_the_seat_back(player, hosting):
    room, guest = hosting
    guest.leave()
    deliver(room, A_WHILE - 1)
    assert player.prompt == "Waiting for Åse, who is away." and "Let a computer play" not in buttons(
        player.page
    )
    deliver(room, 1)
    assert notice(player) == "Åse has been away for a while." and notice(player) in player.heard
    player.press("Let a computer play")
    assert player.prompt == "A computer is playing for Åse…" and room.computers.asked
    room.guest("Åse", token=guest.token)
    assert player.prompt == "Waiting for Åse…" and notice(player) == "Åse is back."


def test_the_host_can_wait_and_is_asked_again_only_at_the_next_absence(player, hosting):
    room, guest = hosting
    guest.leave()
    deliver(room, A_WHILE)
    player.press("Wait")
    deliver(room, 10 * A_WHILE)
    assert "Wait" not in buttons(player.page)
    room.guest("Åse", token=guest.token).leave()
    deliver(room, A_WHILE)
    assert "Wait" in buttons(player.page)


def test_an_absence_that_holds_up_the_count_is_offered_too_and_reached_by_tab(player):
    room = room_of(OLA, "guest", position=LAST_CARD.format("3/4"))
    guest = room.guest("Åse")
    sit(player, room)
    guest.leave()
    deliver(room, A_WHILE)
    assert "Wait" not in buttons(player.page)  # it is not her turn
    player.drag("9H", "9C")
    deliver(room)
    player.press("Next round")
    tab_to(player, "Let a computer play")
    player.key(Key.Key_Return)
    assert player.page.overlay is None and player.felt.isAncestorOf(player.window.focusWidget())


def test_the_sheet_hands_a_seat_over_and_back_and_sets_the_hints_by_keys(player, hosting):
    room, _ = hosting
    player.key(Key.Key_G)
    assert player.heard[-1] == "Guests. Åse: Connected. Ola: At this screen."
    tab_to(player, "Let a computer play")
    for presence in Presence.STAND_IN, Presence.CONNECTED:
        player.key(Key.Key_Return)
        assert room.game_server.lobby_state.presence[0] is presence
    tab_to(player, "Allow hints")
    for allowed in False, True:
        player.key(Key.Key_Space)
        assert room.game_server.saved_table.hints is allowed
    player.key(Key.Key_Escape)
    assert player.page.guests_sheet is None and player.window.focusWidget().objectName().startswith("card-")


def test_the_game_goes_on_beneath_the_sheet(player, hosting):
    _, guest = hosting
    player.press("Guests")
    guest.move()
    assert player.page.guests_sheet.isAncestorOf(player.window.focusWidget())
    assert notice(player) == "It is your turn."
    player.press("Show the invitation")
    player.press("Stop for tonight")
    assert player.left == ["invitation", "stop"]


def test_a_guest_is_removed_only_after_a_question(player, hosting):
    room, guest = hosting
    player.press("Guests")
    player.press("Remove…")
    assert "Remove Åse from the table?" in written(player.page)
    player.key(Key.Key_S, Key.Key_Escape, Key.Key_Return)  # the phrases give the focus back to Cancel
    assert 0 in room.game_server.seated and player.window.focusWidget().accessibleName() == "Remove…"
    player.press("Remove…")
    player.press("Remove")
    deliver(room)
    assert reasons(guest.messages) == ["removed"] and "The seat is free" in written(player.page)
    assert player.page.guests_sheet.isAncestorOf(player.window.focusWidget())


@pytest.mark.parametrize(("answer", "presence"), [("Let in", Presence.CONNECTED), ("Not now", Presence.FREE)])
def test_a_knock_in_mid_game_is_answered_from_the_bar(player, hosting, answer, presence):
    room, _ = hosting
    room.game_server.remove(0)
    room.stranger().join("Per", key="")
    assert notice(player) == "Per asks to join." == player.heard[-1]
    player.press(answer)
    assert room.game_server.lobby_state.presence[0] is presence and not room.game_server.admission.knocks


def test_a_double_click_answers_one_knock(player, hosting):
    room, _ = hosting
    room.game_server.remove(0)
    for name in "Per", "Kari":
        room.stranger().join(name, key="")
    player.click(player.felt.mapFrom(player.page, middle_of(player.page.bar.stops[1], player.page)), times=2)
    assert [connection.name for connection in room.game_server.admission.knocks] == ["Kari"]


def test_a_knock_is_answered_from_the_sheet_while_that_is_open(player, hosting):
    room, _ = hosting
    room.game_server.remove(0)
    player.press("Guests")
    room.stranger().join(key="")
    assert player.heard[-1] == "Someone asks to join."
    player.press("Let in")
    assert 0 in room.game_server.seated


def test_a_closed_table_is_kept_in_sight(player):
    room = room_of("guest", OLA)
    sit(player, room, room.app())
    room.game_server.close()
    deliver(room)
    assert notice(player).startswith("The host has closed the table.")
    check_table(player, room, own=[0])
    player.press("Leave the table")
    assert player.left == ["stop"]


def test_a_final_refusal_says_why_and_leads_home(player):
    room = room_of("guest", OLA, position=TWO_EACH)
    sit(player, room, table := room.app())
    player.drag("9H", "9C")
    table.line.to_host.clear()
    room.game_server.remove(0)
    deliver(room)
    assert notice(player) == denial_text("removed") and notice(player) in player.heard
    assert (
        not player.page.table.can_move and player.card("9H").rest == player.scene.plan.cards[Card.parse("9H")]
    )
    player.press("Go home")
    assert player.left == ["stop"]


@pytest.mark.parametrize(
    ("key", "left", "said"),
    [
        (Key.Key_Return, [], "Agreed: Åse's move is taken back."),
        (Key.Key_Escape, ["9Hx9C"], denial_text("undo-declined")),
    ],
)
def test_undo_asks_the_other_window(launch, key, left, said):
    room = room_of("guest", OLA, position=TWO_EACH)
    table = room.app("Åse")
    guest, host = sit(launch(), room, table), sit(launch(), room)
    guest.drag("9H", "9C")
    deliver(room)
    guest.press("Undo")
    deliver(room)
    assert notice(guest) == "Waiting for Ola to let you take the move back…"
    assert "Åse asks to take a move back." in written(host.page.question)
    assert not QRectF(host.page.question.geometry()).intersects(host.scene.plan.hand)
    host.key(key)
    deliver(room)
    assert moves(room) == left and notice(guest) == notice(host) == said and host.page.question is None
    for seat, player in enumerate((guest, host)):
        check_table(player, room, own=[seat])
    mover, card, target = (host, "5D", "5S") if left else (guest, "9H", "9C")
    mover.drag(card, target)
    deliver(room)
    assert len(moves(room)) == len(left) + 1


def test_a_question_about_undo_waits_for_the_card_in_the_fingers(player, hosting):
    _, guest = hosting
    guest.command("move", move="9Hx9C")
    player.hold("5D", "5S")
    guest.command("undo")
    assert player.page.table.held == Card.parse("5D") and player.page.question is None
    assert notice(player) == "Åse asks to take a move back."
    player.key(Key.Key_Escape)
    assert player.page.question.isVisible() and buttons(player.page).count("Allow it") == 1


def test_undo_is_asked_in_the_bar_while_the_count_covers_the_table(player):
    room = room_of("guest", OLA, position=LAST_CARD.format("3/4"))
    guest = room.guest("Åse")
    sit(player, room)
    guest.command("move", move="9Hx9C")
    deliver(room)
    guest.command("undo")
    player.press("Allow it")
    assert moves(room) == [] and player.page.overlay is None


def test_tab_goes_round_the_cards_and_the_bar(player, hosting):
    tab_to(player, "Say…")
    tab_to(player, "Guests")
    player.tab_to(["card-5D"])


def test_tab_leads_from_the_cover_to_the_bar(player):
    room = room_of(OLA, "guest", Seat.of("person", "Kari"))
    room.guest("Åse")
    sit(player, room)
    tab_to(player, "Guests")
    tab_to(player, "Show my cards")


def test_a_phrase_is_said_by_keys_and_shows_as_the_seats_bubble(launch):
    room = room_of("guest", OLA)
    table = room.app("Åse")
    host, guest = sit(launch(), room), sit(launch(), room, table)
    guest.key(Key.Key_S, Key.Key_Down, Key.Key_Return)
    deliver(room)
    assert guest.page.phrases is None and guest.window.focusWidget().objectName().startswith("card-")
    for player in host, guest:
        bubble = player.scene.panels.calls[0]
        assert bubble.isVisible() and bubble.text_shown == "Well played!"
        assert player.heard[-1] == "Åse says: Well played!"


def test_the_phrases_close_at_escape_and_when_the_focus_leaves(player, hosting):
    for leave in lambda: player.key(Key.Key_Escape), lambda: player.press("Say…"), player.felt.focus_hand:
        player.press("Say…")
        assert player.page.phrases.isVisible()
        leave()
        assert player.page.phrases is None


def test_a_hostile_name_stays_text(player):
    room = room_of("guest", OLA, position=TWO_EACH)
    guest = room.guest("<i>{0}{name}")
    sit(player, room)
    assert player.prompt == "Waiting for <i>{0}{name}…"
    guest.command("say", phrase="hello")
    assert "<i>{0}{name} says: Hello!" in written(player.page.bar)
    player.press("Guests")
    player.press("Remove…")
    assert "Remove <i>{0}{name} from the table?" in written(player.page)


@pytest.mark.parametrize(
    ("language", "sizes"),
    [("nb", SIZES[:1]), ("en", SIZES[:1]), pytest.param("nb", SIZES, marks=pytest.mark.slow)],
)
@pytest.mark.parametrize("here", [Seat.of("person", LONG_NAMES[0]), "guest"], ids=["playing", "looking-on"])
def test_all_of_it_is_legible_with_long_names_and_large_text(launch, language, sizes, here):
    player, room = launch(language), room_of("guest", here, "guest", "guest")
    names = LONG_NAMES[1], LONG_NAMES[2], HOSTILE, "Åse"
    guests = [room.guest(name) for name in names[: len(room.game_server.saved_table.guest_seats)]]
    use_large_text(player)
    page, found = sit(player, room).page, []

    def read(looked_at):
        found.extend(faults_at_every_size(player.window, looked_at, sizes))

    guests[0].move()
    guests[0].command("undo")
    guests[1].leave()
    room.game_server.hand_over(guests[2].seat)
    read(lambda: page)
    room.wait(60)
    room.game_server.remove(guests[0].seat)
    room.stranger().join(LONG_NAMES[2], key="")
    read(lambda: page.bar)
    page.toggle_guests()
    read(lambda: page.guests_sheet)
    page.guests_sheet._ask_about(guests[1].seat)
    read(lambda: page.guests_sheet)
    page.toggle_guests()
    for knock in list(room.game_server.admission.knocks):
        room.game_server.admission.answer(knock, True)
    for name in names[1:3]:  # one who is away, and one who is not
        room.stranger().join(name, client="phone")
        assert room.game_server.admission.knocks[0].wanted_seat is not None
        read(lambda: page.bar)
        room.game_server.admission.answer(room.game_server.admission.knocks[0], False)
    page.toggle_phrases()
    for size in sizes if page.phrases else ():
        found += faults_at_every_size(player.window, lambda: page.phrases, [size])
        assert page.phrases.geometry().bottom() < page.felt.y() + player.scene.plan.hand.top()
    assert found == []


@pytest.mark.parametrize("score", ["3/4", "18/10"])
@pytest.mark.parametrize("sizes", [SIZES[:1], pytest.param(SIZES, marks=pytest.mark.slow)])
def test_a_guests_count_and_lost_table_are_legible(launch, score, sizes):
    player = launch("nb")
    room = room_of(Seat.of("person", LONG_NAMES[2]), "guest", position=LAST_CARD.format(score))
    use_large_text(player)
    page = sit(player, room, room.app(LONG_NAMES[1])).page
    room.game_server.submit(Play(0, room.game_server.snapshot(0).revision, Move.parse("9Hx9C")))
    deliver(room)
    player.key(Key.Key_Return)
    deliver(room)
    room.game_server.close()
    deliver(room)
    flush()
    assert page.overlay.readiness
    assert faults_at_every_size(player.window, lambda: page.overlay, sizes) == []
    assert faults_at_every_size(player.window, lambda: page.bar, sizes) == []


@pytest.mark.parametrize("reason", ["protocol", "unknown-token", "replaced"])
def test_a_refusal_is_legible(launch, reason):
    player, room = launch("nb"), room_of("guest", OLA)
    use_large_text(player)
    sit(player, room, room.app())
    room.game_server.seated[0].turn_away(reason)
    deliver(room)
    assert notice(player) == denial_text(reason)
    assert faults_at_every_size(player.window, lambda: player.page, SIZES[:2]) == []
