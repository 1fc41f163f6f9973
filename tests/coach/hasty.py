"""A coach that answers at once, for tests of whole rounds where the test chooses the verdicts."""

from itertools import islice
from types import SimpleNamespace

from casino_desktop.coach import luck, reasons, review
from casino_desktop.coach.luck_figures import DealLuck
from casino_desktop.features.review import imagined
from casino_desktop.players.analysis import Estimate


def judge_hastily(monkeypatch):
    """Set `cost` and `luck`, which is the first side's in every round. `judged` lists the moves."""
    coach = SimpleNamespace(cost=lambda view, move: 0, luck=0.0, judged=[])

    def judge(view, move):
        coach.judged.append(move)
        cost, others = (
            coach.cost(view, move),
            [each for each in islice(view.legal_moves(), 3) if each != move],
        )
        options = [*(Estimate(other, 1, 0) for other in others if cost), Estimate(move, 1 - cost, 0)]
        chances = review.Chances(0.88, 0.44 if cost else 0.88)
        return review.Verdict(
            view.seat, move, options[0].move, 1, cost, 0, False, tuple(options), None, chances
        )

    def measure_luck(positions):
        others = len(positions[0].piles) - 1
        return (DealLuck(0, (coach.luck, *[-coach.luck / others] * others), (16.0,) * (others + 1)),)

    monkeypatch.setattr(review, "judge", judge)
    monkeypatch.setattr(luck, "measure_luck", measure_luck)
    monkeypatch.setattr(reasons, "compare", lambda view, better, worse: reasons.MoveComparison(better, worse))
    monkeypatch.setattr(imagined, "_DEALS", 1)
    return coach
