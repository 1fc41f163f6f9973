"""What the coach has found out about a round."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from casino_desktop.coach.luck_figures import Luck
from casino_desktop.coach.review import Chances, Verdict
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import SHIYA
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.players.analysis import chance_between_rounds


@dataclass(eq=False)
class JudgedRound:
    """A round with its verdicts and luck, filled in as they come. `hidden` cards lie in made-up places."""

    game_id: str
    round_index: int
    seats: tuple[Seat, ...]
    positions: Sequence[Position]
    verdicts: dict[int, Verdict] = field(default_factory=dict)  # by the index of the position before the move
    luck: tuple[Luck, ...] | None = None  # by side; measured only once the round is over
    hidden: Cards = NO_CARDS
    hinted: frozenset[int] = frozenset()  # the moves that had help, by index

    @property
    def is_over(self) -> bool:
        return self.positions[-1].is_over

    @property
    def is_complete(self) -> bool:
        """Whether it has all that the statistics keep: the luck, and a verdict on each move by a person."""
        return self.luck is not None and not self.unjudged(people_among(self.seats))

    def may_show(self, index: int, seat: int) -> bool:
        """Whether a seat's hand at a position may be shown: not if it holds a card that is still hidden."""
        return not self.positions[index].hands[seat] & self.hidden

    def to_judge(self, seats: Collection[int]) -> list[int]:
        """The moves of these seats that may be judged, seat by seat. A pass that was forced is no move."""
        turns = [position.turn for position in self.positions[:-1]]
        shown = [index for index, turn in enumerate(turns) if self.may_show(index, turn)]
        shown = [index for index in shown if not _has_to_pass(self.positions[index])]
        return [index for seat in dict.fromkeys(seats) for index in shown if turns[index] == seat]

    def unjudged(self, seats: Collection[int]) -> list[int]:
        return [index for index in self.to_judge(seats) if index not in self.verdicts]

    def verdicts_on(self, seat: int) -> dict[int, Verdict]:
        """The verdicts on a seat's moves, in the order played."""
        return {index: verdict for index, verdict in sorted(self.verdicts.items()) if verdict.seat == seat}

    def unaided(self, seat: int) -> dict[int, Verdict]:
        """The verdicts on the moves that a seat chose by itself: it had an alternative, and no help."""
        verdicts = self.verdicts_on(seat).items()
        return {index: each for index, each in verdicts if not each.forced and index not in self.hinted}

    def hinted_count(self, seat: int) -> int:
        return sum(index in self.hinted and not each.forced for index, each in self.verdicts_on(seat).items())

    def marked(self, seat: int) -> list[Verdict]:
        """The verdicts that make a seat's accuracy: its unaided ones, or none if most had help."""
        unaided = list(self.unaided(seat).values())
        return unaided if len(unaided) >= self.hinted_count(seat) else []

    def expected_margins(self, seat: int) -> dict[int, float]:
        """The seat's expected margin by position: before and after each of its moves, and at the end."""
        margins = {}
        for index, verdict in self.verdicts_on(seat).items():
            margins[index], margins[index + 1] = verdict.expected, verdict.expected - verdict.cost
        if self.is_over and not self.unjudged([seat]):
            margins[len(self.positions) - 1] = self.positions[-1].margin(seat)
        return margins

    def chances_at(self, index: int, seat: int) -> Chances | None:
        """The seat's chances of winning the game, as of its latest move by then, or else its first."""
        if self.positions[index].is_over:
            chance = chance_between_rounds(self.positions[index], seat)
            return Chances(chance, chance)
        turns = self.to_judge([seat])
        turn = max((turn for turn in turns if turn <= index), default=min(turns, default=index))
        chances = self.verdicts[turn].chances if turn in turns and turn in self.verdicts else None
        if chances is None or turn == index:
            return chances
        chance = chances.played if turn < index else chances.best
        return Chances(chance, chance)

    def luck_of(self, seat: int) -> Luck:
        return Luck() if self.luck is None else self.luck[self.positions[0].side(seat)]


def _has_to_pass(position: Position) -> bool:
    return position.call is not None and not position.is_legal(SHIYA)
