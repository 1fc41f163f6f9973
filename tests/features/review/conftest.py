import pytest

from casino_desktop.engine import Game, Move, Position
from tests.coach.hasty import judge_hastily
from tests.features.review.reviews import SEATS


@pytest.fixture
def blundered():
    """The third move gives big casino away."""
    game = Game.from_position(Position.parse("hands=TD JC KC/TS JH QH; table=4C 6H JS"), SEATS, seed=1)
    for move in ("JCxJS", "JH", "TD", "TSx4C,6H,TD", "KC", "QH"):
        game.play(Move.parse(move))
    return game


@pytest.fixture
def hasty(monkeypatch):
    return judge_hastily(monkeypatch)
