"""Has each round of a person's game judged when it ends, and picks what the statistics keep of it."""

from collections.abc import Container

from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.judging import Judging
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import people_among
from casino_desktop.host.table_host import TableHost
from casino_desktop.household.results_format import Figures, RoundCosts

MOST_AT_ONCE = 10  # rounds; a game with guests has all of its rounds judged at its end


def judge_as_played(host: TableHost, judging: Judging, judged: Container[int] = ()) -> None:
    """Has each round judged once it has ended and the host allows a look back at it.

    The rounds in `judged` are left out. Of a long backlog, the earlier ones wait until they are reviewed.
    """

    def ends() -> dict[int, Position]:
        return {index: round_.end for index, round_ in enumerate(host.snapshot(host.attended[0]).rounds)}

    def follow() -> None:
        now = ends()
        for index in [index for index, end in seen.items() if now.get(index) != end]:
            del seen[index]
            if (round_ := asked.pop(index, None)) and round_.game_id == host.game_id:
                judging.drop(round_)  # its last moves were taken back
        if (new := sorted(now.keys() - seen.keys())) and host.can_look_back:
            transcript = host.transcript()
            seen.update(now)
            latest = [index for index in new if index < len(transcript.rounds)][-MOST_AT_ONCE:]
            asked.update({index: judging.ask(transcript, index) for index in latest})

    seen = {index: end for index, end in ends().items() if index in judged}
    asked: dict[int, JudgedRound] = {}
    if host.played_here:
        host.subscribe(follow)


def figures_of(judged: JudgedRound) -> RoundCosts:
    figures = {}
    for seat in people_among(judged.seats):
        choices, fortune = judged.marked(seat), judged.luck_of(seat)
        cost, marks = sum(each.cost for each in choices), sum(each.mark for each in choices)
        marks, luck, variance = (round(figure, 3) for figure in (marks, fortune.points, fortune.variance))
        figures[seat] = Figures(round(cost, 3), len(choices), marks, luck, variance)
    return figures
