import shutil
import subprocess
import sys

import pytest

from benchmarks import earlier
from casino_desktop import players
from casino_desktop.engine import Game
from tests.support.paths import ROOT
from tests.support.tiers import tiered

OWN_BOT = """
class First:
    def __init__(self, seed): pass
    def choose(self, view): return next(iter(view.legal_moves()))
"""


@pytest.fixture
def arena(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    (tmp_path / "mine.py").write_text(OWN_BOT)
    command = [sys.executable, ROOT / "benchmarks" / "arena.py"]
    return lambda words: subprocess.run(
        [*command, *words.split()], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )


def test_a_bot_ties_with_itself_because_each_deal_is_played_from_both_seats(arena):
    assert "+0.00 ± 0.00 points a round over 6 rounds" in arena("greedy greedy 3").stdout


def test_a_bot_from_a_file_plays_whole_games(arena):
    assert "wins 100.0% ± 0.0 of 4 games" in arena("greedy mine:First 2 --games").stdout


def test_two_that_think_alike_tie_in_every_round_of_whole_games(arena):
    told = arena("casual casual 2 --games").stdout
    assert "wins 50.0% ± 0.0 of 4 games" in told
    assert "+0.00 ± 0.00 points a round" in told


@pytest.mark.parametrize("level", tiered(["beginner", "strong"], ["beginner"]))
def test_a_player_in_another_process_chooses_as_it_would_here(level):
    game, bot = Game.new("norwegian", 2, 5), players.create(level, 7)
    while game.move_count < 56:  # into the second round, where the score and the dealer have changed
        move, _ = earlier.move_of(ROOT, level, 7, game.timeline[-1][0], game.record.moves[-1])
        assert move == bot.choose(game.position.view(game.position.turn))
        game.play(move)


def test_what_another_commit_refuses_is_told():
    with pytest.raises(ValueError, match="the earlier commit says: 'master' is not a level"):
        earlier.move_of(ROOT, "master", 7, Game.new("classic", 2, 5).position, [])


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_commit_that_the_clone_lacks_is_named(arena):
    done = arena("casual expert@nowhere 2")
    assert done.returncode == 2
    assert "this clone has no commit 'nowhere'" in done.stderr


def test_a_bad_name_is_refused_with_its_cause(arena):
    done = arena("master casual 2")
    assert done.returncode == 2
    assert "'master' is not a level" in done.stderr
