"""A coach that answers at once, for tests of whole rounds where the test chooses the verdicts."""

from itertools import islice
from types import SimpleNamespace

from casino_desktop.coach import lines, luck, reasons, review
from casino_desktop.coach.luck_figures import Luck


def judge_hastily(monkeypatch):
    """Set `cost`, negative for a gain, and `luck`, the first side's each round. `judged` lists moves."""
    coach = SimpleNamespace(cost=lambda view, move: 0, luck=0.0, judged=[])

    def judge(view, move):
        coach.judged.append(move)
        cost = coach.cost(view, move)
        other = next((each for each in islice(view.legal_moves(), 2) if each != move), move)
        chances = review.Chances(0.88, 0.44 if cost > 0 else 0.88)
        if cost < 0:
            return review.Verdict(view.seat, move, move, 1, 0, 0, False, other, -cost, None, chances)
        return review.Verdict(view.seat, move, other if cost else move, 1, cost, 0, chances=chances)

    def measure_luck(positions):
        others = len(positions[0].piles) - 1
        return (Luck(coach.luck, 16.0), *[Luck(-coach.luck / others, 16.0)] * others)

    monkeypatch.setattr(review, "judge", judge)
    monkeypatch.setattr(luck, "measure_luck", measure_luck)
    monkeypatch.setattr(reasons, "compare", lambda view, better, worse: reasons.MoveComparison(better, worse))
    monkeypatch.setattr(lines, "_DEALS", 1)
    return coach
