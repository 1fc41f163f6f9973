"""What the race board and the count show in a game of each length."""

import pytest
from PySide6.QtWidgets import QLabel

from casino_desktop.features.play.pages.score_pad import ScorePad
from casino_desktop.kit.progress_bar import ProgressBar
from casino_desktop.table.felt.race_board import RaceBoard
from tests.features.play.test_finale import buttons, finish, last_card
from tests.support.driver import flush
from tests.support.legibility import faults_at_every_size, use_large_text

TIED = "It is a tie, so you play another round."


def shown(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


@pytest.mark.parametrize(
    ("rules", "title"),
    [
        ("classic length:round", "Classic, One round."),
        ("spade length:eleven", "Spade, Play to 11."),
        ("laisto length:eleven", "Laisto, Avoid 11."),
    ],
)
def test_the_race_board_names_the_rules_and_the_length(player, rules, title):
    player.start("person", "casual", rules=rules)
    assert player.page.findChild(RaceBoard).accessibleName().startswith(title)


def test_one_round_is_counted_with_no_totals_and_no_bars(player):
    finish(player, last_card("0/0", rules="length:round"))
    assert player.game.winner == 0
    player.command("score-pad")
    pad = player.page.overlay
    assert isinstance(pad, ScorePad) and not pad.findChildren(ProgressBar)
    assert {"The round", "5", "3"} <= set(shown(pad)) and "Total" not in shown(pad)
    assert "All rounds" not in buttons(player)


@pytest.mark.parametrize(
    ("rules", "score", "is_tied"),
    [("length:round", "0/2", True), ("length:eleven", "7/9", True), ("classic", "7/9", False)],
)
def test_the_count_tells_when_a_tie_makes_the_game_go_on(player, rules, score, is_tied):
    finish(player, last_card(score, rules=rules))
    pad = player.page.overlay
    assert (TIED in shown(pad), TIED in pad.accessibleName()) == (is_tied, is_tied)


def test_the_round_after_a_tie_is_a_tie_break(player):
    finish(player, last_card("0/2", rules="length:round"))
    player.press("Next round")
    flush()
    assert player.page.findChild(RaceBoard).accessibleName().startswith("Classic, Tie-break.")


def test_a_tied_count_is_legible(launch):
    player = launch("nb")
    use_large_text(player)
    finish(player, last_card("0/2", rules="length:round"))
    assert faults_at_every_size(player.window, lambda: player.page.overlay, [(640, 480), (1366, 768)]) == []
