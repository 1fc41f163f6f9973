import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.text.voices import Occasion, lines_of

STEAL = "hands=9S KH 4D/9C KD 2H; table=7H [9@0 5C 4C]; turn=1"


def play_against_otter(player):
    player.play(Game.from_position(Position.parse(STEAL), [Seat(), Seat.of("casual")]))
    player.client.set_paused(True)


@pytest.fixture
def bubbles(player, monkeypatch):
    shown = []
    monkeypatch.setattr("casino_desktop.table.felt.scene.Scene.speak", lambda _, *said: shown.append(said))
    return shown


def test_a_computer_greets_when_a_game_is_dealt(player, bubbles, qtbot):
    player.start("person", "strong")
    qtbot.waitUntil(lambda: bool(bubbles))
    ((seat, text),) = bubbles
    assert seat == 1 and text in lines_of("fox", Occasion.GREETING)


def test_a_remark_is_shown_and_read_out_and_cards_are_read_by_name(player, bubbles):
    play_against_otter(player)
    heard = []
    player.felt.announced.connect(heard.append)
    player.play_for_the_computer("9Cx5C,4C")
    player.felt.say("Try 4♦.")
    ((seat, text),) = bubbles
    assert seat == 1 and text in lines_of("otter", Occasion.STOLE)
    assert f"Otter says: {text}" in heard
    assert heard[-1] == "Try 4 of diamonds."


@pytest.mark.parametrize(("move", "calls"), [("9Cx5C,4C", []), ("2H+7H=9", [(1, "Building 9")])])
def test_hushed_characters_make_only_the_games_own_calls(player, bubbles, move, calls):
    player.set(hushed=True)
    play_against_otter(player)
    player.play_for_the_computer(move)
    assert bubbles == calls
