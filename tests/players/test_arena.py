import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OWN_BOT = """
class First:
    def __init__(self, seed): pass
    def choose(self, view): return next(iter(view.legal_moves()))
"""


@pytest.fixture
def arena(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("PYTHONUTF8", "1")
    (tmp_path / "mine.py").write_text(OWN_BOT)
    command = [sys.executable, ROOT / "benchmarks" / "arena.py"]
    return lambda words: subprocess.run(
        [*command, *words.split()], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )


def test_a_bot_ties_with_itself_because_each_deal_is_played_from_both_seats(arena):
    assert "+0.00 ± 0.00 points a round over 6 rounds" in arena("greedy greedy 3").stdout


def test_a_bot_from_a_file_plays_whole_games(arena):
    assert "wins 100.0% ± 0.0 of 4 games" in arena("greedy mine:First 2 --games").stdout


def test_a_bad_name_is_refused_with_its_cause(arena):
    done = arena("master casual 2")
    assert done.returncode == 2
    assert "'master' is not a level" in done.stderr
