"""Why one move is better than another: a search of both, and the idea that it agrees with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.choosing import what_to_say
from casino_desktop.coach.ideas.dilemma import Dilemma
from casino_desktop.coach.ideas.evidence import Evidence
from casino_desktop.coach.ideas.finding import separating_idea
from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.ideas.idea import Explanation, Idea
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast, contrast

CLOSE = 0.1  # points
CLEAR = 0.17  # points
_TOSS_UP = 0.04  # points
_SEED = 7  # the game's own seed would give the deck away
_EFFORT = 0.7
_ONLY_MOVE = Explanation(Idea.ONLY_MOVE)


@dataclass(frozen=True, slots=True)
class MoveComparison:
    """By how many points of lead (the `gap`) one move beats another, and why."""

    better: Move
    worse: Move | None = None  # None if there is no other move
    gap: float = 0.0
    error: float = 0.0
    exact: bool = False  # solved, so that the gap is certain
    explanation: Explanation = _ONLY_MOVE  # what speaks for the better move, or else just what it does
    is_explained: bool = False  # the idea separates the two moves, and accounts for most of the gap
    open_hands: tuple[Cards, ...] = ()  # by seat: what the search was shown of the other hands
    said: Explanation | None = None  # chosen for a hint to say, which may be plainer than the idea

    @property
    def reason(self) -> Explanation:
        """What is said for the better move. A warning against the worse one keeps to the `explanation`."""
        return self.said or self.explanation

    @property
    def is_clear(self) -> bool:
        """Whether the better move is clearly better. If not, the two are level and nothing is compared."""
        return self.gap > CLEAR

    def warned_cards(self, view: View) -> Cards:
        """The cards that a warning may point at, which do not give the better move away."""
        if self.worse is None or not self.is_explained:
            return NO_CARDS
        reply = self.explanation.reply
        return reply.move.used if reply else self.explanation.cards & self.worse.cards

    @property
    def is_close(self) -> bool:
        """Whether the moves are too close for one to be a slip. The worse one may even be ahead."""
        return self.gap + min(self.error, _TOSS_UP) <= CLOSE


def compare(
    view: View, better: Move, worse: Move, open_hands: Sequence[Cards] = (), *, effort: float = 1.0
) -> MoveComparison:
    """Searches two moves, and finds what speaks for the one that is thought to be the better."""
    found = contrast(view, better, worse, seed=_SEED, effort=_EFFORT * effort, open_hands=open_hands)
    return _comparison(view, better, worse, found, open_hands)


def weigh(view: View, favourite: Move, other: Move, open_hands: Sequence[Cards] = ()) -> MoveComparison:
    """Compares two moves as `compare` does, but swaps them if the other proves better."""
    found = contrast(view, favourite, other, seed=_SEED, effort=_EFFORT, open_hands=open_hands)
    if found.gap < -min(found.error, _TOSS_UP):
        return _comparison(view, other, favourite, found.reversed(), open_hands)
    return _comparison(view, favourite, other, found, open_hands)


def _comparison(
    view: View, better: Move, worse: Move, found: Contrast, open_hands: Sequence[Cards]
) -> MoveComparison:
    bare = MoveComparison(better, worse, found.gap, found.error, found.exact, open_hands=tuple(open_hands))
    case = Dilemma(view, better, worse, OtherHands(view, open_hands), Evidence(view, better, worse, found))
    idea = separating_idea(case) if bare.is_clear else None
    said = what_to_say(Aftermath(view, better, case.hands), worse, idea, is_clear=bare.is_clear)
    return replace(bare, explanation=idea or said, is_explained=idea is not None, said=said)
