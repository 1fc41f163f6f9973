import subprocess
import sys

import pytest

from tests.support.paths import ROOT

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


def test_a_run_goes_on_from_its_log(arena, tmp_path):
    log = tmp_path / "log"
    arena("greedy mine:First 2 --log log")
    begun = log.read_text()
    resumed, whole = arena("greedy mine:First 3 --log log"), arena("greedy mine:First 3")
    assert resumed.stdout.splitlines()[:2] == whole.stdout.splitlines()[:2]
    assert "over 6 rounds" in resumed.stdout
    assert log.read_text().startswith(begun)
    assert log.read_text().count("\n") == begun.count("\n") + 1


def test_the_log_of_another_match_is_refused(arena, tmp_path):
    (tmp_path / "log").write_text("greedy v greedy, royal for 2\n")
    done = arena("greedy greedy 2 --log log")
    assert done.returncode == 2
    assert "log is not a log of greedy v greedy, classic for 2" in done.stderr


def test_a_bad_name_is_refused_with_its_cause(arena):
    done = arena("master casual 2")
    assert done.returncode == 2
    assert "'master' is not a level" in done.stderr
