import json

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.players import create
from casino_desktop.storage.results import Results
from casino_desktop.storage.settings import Settings
from casino_desktop.ui.kit.charts import Bars, Chart, Trend
from casino_desktop.ui.statistics.progress_page import ProgressPage
from casino_desktop.ui.statistics.statistics_dialog import StatisticsDialog

NAME = "<b>Åse</b> & 李"
LONE = (Seat(), Seat.of("strong"))


@pytest.fixture
def results(qapp, store):
    return Results(store)


@pytest.fixture
def keep(results, clock):
    def play_and_keep(seats=LONE, rules="classic target:5", seed=1, aids=()):
        game, bot = Game.new(rules, seed=seed, seats=seats), create("beginner")
        while game.winner is None:
            game.play(bot.choose(game.position.view(game.position.turn)))
        game.record.aids.update((0, aid) for aid in aids)
        clock.advance(60)
        results.add(game, clock.now())
        return game

    return play_and_keep


@pytest.fixture
def show(results, window, opened):
    return lambda: opened(StatisticsDialog(results, Settings(), window))


def row(dialog, number=0):
    model = dialog.games.model()
    return [model.index(number, column).data() for column in range(model.columnCount())]


def spoken(dialog, kind):
    return " ".join(chart.accessibleName() for chart in dialog.findChildren(kind))


def test_with_no_games_it_says_what_will_come(show, text_of):
    dialog = show()
    assert "No finished games yet" in text_of(dialog)
    assert dialog.alert.isHidden()


def test_the_charts_can_be_read_aloud(show, keep, results):
    games = [keep(seed=seed, aids=["hint"]) for seed in range(4)]
    results.note_costs(games[0].record.id, 0, {0: (6.0, 24)})
    dialog = show()
    won = sum(game.winner == 0 for game in games)
    points = [game.scores[0] / len(game.rounds) for game in games]
    assert f"Fox (Strong): won {won} of 4, {won} with hints or undo." in spoken(dialog, Bars)
    assert "Owl (Expert): not played yet." in spoken(dialog, Bars)
    assert f"The lowest is {min(points):.1f} and the highest {max(points):.1f}." in spoken(dialog, Trend)
    assert "The lowest is 0.25" in spoken(dialog, Trend)
    assert all(chart.accessibleName() for chart in dialog.findChildren(Chart))


def test_each_player_sees_the_game_from_their_seat_and_names_stay_plain(show, keep):
    game = keep((Seat(name=NAME), Seat()), aids=["hint", "undo"])
    dialog = show()
    outcomes = ["Won", "Lost"] if game.winner == 0 else ["Lost", "Won"]
    assert dialog.player.text() == "Player: <b>Åse</b> && 李"
    assert row(dialog)[1:4] == [outcomes[0], "{}–{}".format(*game.scores), "Player 2"]
    assert row(dialog)[-1] == "Hints, undo"
    dialog.player.menu().actions()[1].trigger()
    assert row(dialog)[1:4] == [outcomes[1], "{1}–{0}".format(*game.scores), NAME]
    tip = dialog.games.model().index(0, 3).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == NAME


def test_misere_is_never_charted_with_other_games(show, keep, text_of):
    keep()
    keep(rules="classic target:5 goal:fewest trail:must-capture")
    dialog = show()
    assert "More is better." in text_of(dialog)
    chips = dialog.findChild(ProgressPage).rules.chips
    chips["Classic with house rules (fewest points win)"].click()
    assert "Fewer is better in these rules." in text_of(dialog)


def test_a_game_opens_in_the_review_by_keyboard(show, keep, qtbot):
    first = keep(seed=1)
    keep(seed=2)
    dialog = show()
    wanted = []
    dialog.review_wanted.connect(lambda game: wanted.append((game.record, dialog.isVisible())))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Tab, Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert wanted == [(first.record, False)]


def test_tab_follows_the_page_after_a_change_of_player(show, keep, qtbot):
    keep((Seat(name=NAME), Seat()))
    dialog = show()
    dialog.player.menu().actions()[1].trigger()
    rules = "Classic with house rules"
    for page, stops in enumerate([["Wins"], ["Progress", rules], ["Finished games", "Review this game"]]):
        dialog.tabs.setCurrentIndex(page)
        dialog.tabs.setFocus()
        for stop in [*stops, "Player: Player 2", "Close", "Statistics"]:
            qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
            focus = QApplication.focusWidget()
            assert (focus.accessibleName() or focus.text()) == stop


@pytest.mark.parametrize(
    ("change", "words"), [({"winner": 9}, "1 damaged file"), ({"format": 3}, "newer version")]
)
def test_a_file_that_is_left_out_is_told_of(show, keep, results, change, words):
    keep()
    (path,) = results.folder.glob("games/*.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    alert = show().alert
    assert alert.isVisible()
    assert words in alert.text()
    assert str(results.folder) in alert.text()


def test_a_game_that_will_not_open_leaves_the_dialog_open_with_the_cause(show, keep, results, qtbot):
    keep()
    (path,) = results.folder.glob("games/*.json")
    path.write_bytes(path.read_bytes().replace(b"move: ", b"mxve: ", 1))
    dialog = show()
    with qtbot.assertNotEmitted(dialog.review_wanted):
        dialog.review.click()
        assert "damaged" in dialog.alert.text()
        path.unlink()
        dialog.review.click()
        assert "no such file" in dialog.alert.text()
    assert dialog.isVisible()


class Longer(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        return text + "ø" * (len(text) // 4)


def test_it_fits_a_small_screen_in_a_wordier_language(qapp, show, keep):
    keep(
        (Seat(name="W" * 40), Seat(name="M" * 40)),
        rules="classic target:5 goal:fewest trail:must-capture",
        aids=["hint", "undo"],
    )
    longer = Longer()
    qapp.installTranslator(longer)
    try:
        dialog = show()
        dialog.resize(780, 550)
        for page in range(dialog.tabs.count()):
            dialog.tabs.setCurrentIndex(page)
            qapp.processEvents()
            assert dialog.tabs.currentWidget().horizontalScrollBar().maximum() == 0
        assert dialog.games.horizontalScrollBar().maximum() == 0
        assert (dialog.width(), dialog.height()) == (780, 550)
    finally:
        qapp.removeTranslator(longer)
