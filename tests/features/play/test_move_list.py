import pytest
from PySide6.QtCore import Qt

from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from tests.support.driver import flush, settle
from tests.support.legibility import LONG_NAMES, SIZES, use_large_text

DANA, NOAM = "דנה", "נועם"


def listed(player, names, moves):
    game, bot = Game.new(seed=4, seats=[Seat(name=name) for name in names]), players.create("beginner", 1)
    for _ in range(moves):
        game.play(bot.choose(game.position.view(game.position.turn)))
    player.play(game)
    player.command("moves")
    return player.window.navigator.game.move_list


def test_a_screen_reader_gets_the_cards_by_name(player):
    model = listed(player, ["Ann", "Bo"], 6).model
    heard = [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())]
    assert heard[0] == "Round 1"
    assert all(" of " in sentence and not set(sentence) & set("♣♦♥♠") for sentence in heard[1:])


def test_hebrew_names_keep_their_places_in_a_line(player):
    dock = listed(player, [DANA, NOAM], 49)
    player.window.resize(1920, 1080)
    flush()
    (text,) = [row for row in dock.model.stringList() if row.startswith("Points")]
    layout = dock.widget().rows.lines(text)
    line = layout.lineAt(0)
    first_score = next(at for at, letter in enumerate(text) if letter.isdigit())
    places = [line.cursorToX(at)[0] for at in (text.index(DANA) + 1, first_score, text.index(NOAM) + 1)]
    assert places == sorted(places)


def test_the_list_does_not_give_the_count_away(player):
    assert not any(row.startswith("Points") for row in listed(player, ["Ann", "Bo"], 48).model.stringList())


@pytest.mark.parametrize(
    ("language", "large"), [pytest.param("en", False, marks=pytest.mark.slow), ("nb", True)]
)
def test_every_row_is_whole_and_grows_with_the_window(launch, language, large):
    player = launch(language)
    if large:
        use_large_text(player)
    dock, letters = listed(player, LONG_NAMES, 6), []
    view = dock.widget()
    for size in SIZES:
        player.window.resize(*size)
        settle()
        assert dock.width() < size[0] / 3
        assert view.viewport().rect().contains(view.visualRect(dock.model.index(6)).center())
        letters.append(view.rows.font.pixelSize())
        for row, text in enumerate(dock.model.stringList()):
            layout, room = view.rows.lines(text), view.visualRect(dock.model.index(row))
            lines = [layout.lineAt(number).naturalTextRect() for number in range(layout.lineCount())]
            assert all(line.right() <= room.width() and line.bottom() <= room.height() for line in lines)
    assert letters == sorted(letters) and letters[-1] > 2 * letters[0] >= 24
