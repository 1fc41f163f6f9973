import json
import shutil
import subprocess
import sys
from datetime import date, timedelta

import pytest

from casino_desktop import assets
from casino_desktop.engine import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.daily import deal as daily
from casino_desktop.features.daily.controllers.daily_puzzle import of_the_day
from casino_desktop.features.daily.days import date_seed
from casino_desktop.features.daily.diary import CHOSEN_FROM, Diary
from casino_desktop.features.daily.opponent import choice
from casino_desktop.features.daily.opponent.choice import reply
from casino_desktop.players import levels
from casino_desktop.players.bot import choose
from casino_desktop.players.search import weights
from tests.support.paths import SAMPLES

DAY = date(2030, 5, 17)
# Written by release 1.0: a date, its puzzle, and for some a whole round. In a third of those the player
# plays at random, and in a third lays cards down, which crowds the table.
RELEASED = [
    (date.fromisoformat(day), puzzle, [Move.parse(move) for move in moves])
    for day, puzzle, *moves in map(str.split, (SAMPLES / "days-1.0.txt").read_text().splitlines())
]


def changed_replies(opponent, days=RELEASED):
    changed = []
    for day, _, moves in days:
        game = daily.deal(date_seed(day), Seat())
        for move in moves:
            if (
                game.position.turn != daily.PLAYER
                and opponent(game.position.view(game.position.turn)) != move
            ):
                changed.append((day, move))
            game.play(move)
    return changed


@pytest.fixture
def resources(tmp_path, monkeypatch):
    """A copy to tamper with."""
    for folder in ("opponents", "puzzles", "daily"):
        shutil.copytree(assets.asset(folder), tmp_path / folder)
    monkeypatch.setattr(assets, "_root", lambda: tmp_path)
    weights.fitted.cache_clear()
    yield tmp_path
    weights.fitted.cache_clear()


def test_a_day_deals_the_same_cards_to_everyone():
    seed = daily.seed_of(DAY, Diary(unchosen=frozenset([DAY])))
    position = daily.deal(seed, Seat()).position
    assert str(position).startswith("hands=2H 5D QD QH/3S 8D 9C KD; table=AS 5H JH QS")
    assert daily.deal(seed, Seat.of(daily.MASTER)).position == position


def test_every_date_keeps_its_seed():
    days = [CHOSEN_FROM + timedelta(number) for number in (-1, 0, 1, 2, 42, 365, 3650)]
    assert [daily.seed_of(day, Diary()) for day in days] == [
        20270131,
        820270201,
        120270202,
        720270203,
        920270315,
        120280201,
        520370129,
    ]


def test_a_date_whose_own_cards_were_hopeless_gets_a_deal_that_good_play_scores_in():
    def points(seed):
        return daily.deal(seed, Seat(), list(daily.play_on(seed, "strong", []))).rounds[0][0]

    day = date(2027, 3, 15)
    assert points(date_seed(day)) == 0 < points(daily.seed_of(day, Diary()))


def test_the_opponent_replies_as_the_first_release_did():
    assert sum(len(moves) for _, _, moves in RELEASED) == 36 * 48
    assert not changed_replies(reply)


def test_tuning_the_levels_changes_no_reply(resources, monkeypatch):
    shutil.copy(resources / "opponents" / "misere.json", resources / "opponents" / "duel.json")
    monkeypatch.setattr(levels, "_CASUAL_WHIM", 3.0)
    choice._rows.cache_clear()
    assert changed_replies(lambda view: choose("casual", view), RELEASED[:3])
    assert not changed_replies(reply, RELEASED[:3])


def test_the_opponent_uses_none_of_the_levels_code(request):
    code = "import sys, casino_desktop.features.daily.opponent.choice; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=request.config.rootpath, text=True)
    assert "casino_desktop.players" not in loaded


@pytest.mark.parametrize(
    "edit",
    [lambda same: same, lambda old: old[::-1], lambda old: old[::2], lambda old: old + old[:1]],
    ids=["as it is", "reordered", "thinned", "added to"],
)
def test_every_date_keeps_the_first_releases_puzzle_whatever_the_collection(resources, edit):
    collection = resources / "puzzles" / "puzzles.json"
    collection.write_text(json.dumps(edit(json.loads(collection.read_text()))))
    assert [of_the_day(day).id for day, _, _ in RELEASED] == [puzzle for _, puzzle, _ in RELEASED]
    assert len({puzzle for _, puzzle, _ in RELEASED}) == 72


def test_the_master_meets_that_opponent_and_goes_on_alike_when_cut_short():
    day, _, moves = RELEASED[2]
    assert next(daily.play_on(date_seed(day), "beginner", moves[:5])) == moves[5]
    whole = list(daily.play_on(date_seed(DAY), "casual", []))
    assert len(whole) == 48
    assert list(daily.play_on(date_seed(DAY), "casual", whole[:17])) == whole[17:]
