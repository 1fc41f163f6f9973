"""Decides which character speaks, and when, from the public history alone, so that it survives a resume."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from zlib import crc32

from casino_desktop.engine.bits import BIG_CASINO
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.families import AFRICAN
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import scoring_cards, totals
from casino_desktop.engine.view import Step, View
from casino_desktop.host.snapshot import Phase, Snapshot
from casino_desktop.players.characters import characters_at
from casino_desktop.table.frame import Frame
from casino_desktop.text import words
from casino_desktop.text.voices import Occasion, lines_of

QUIET_MOVES = 8  # between two remarks on the play
MOST_IN_A_ROUND = 3  # greetings aside
ROUNDS_RECALLED = 10  # on a resume; earlier remarks are forgotten, so that a long game opens quickly
_NARROW = 2  # points
_LATE = 2 / 3  # of the target

_Cue = tuple[int, Occasion]  # who has cause to speak, and why


@dataclass(frozen=True)
class Remark:
    seat: int
    animal: str
    occasion: Occasion
    line: int
    moves: int  # how many of the round's moves came before it

    @property
    def text(self) -> str:
        return lines_of(self.animal, self.occasion)[self.line]


class Banter:
    """Chooses the remarks at one table. It remembers finished rounds, so a long game is no slower."""

    def __init__(self) -> None:
        self._rounds: list[tuple[Position, list[Remark]]] = []  # each with all that was said by its end
        self._heard: set[tuple[int, str, Occasion, int]] = set()

    def remark(self, frame: Frame) -> Remark | None:
        """Returns what is said as this frame arrives. A move that is undone and made again gets nothing."""
        if frame.earlier is None:
            return None
        latest = self._round(frame, frame.view, self._said_before(frame, frame.earlier))[-1:]
        if not latest or latest[0].moves != len(frame.view.steps):
            return None
        remark = latest[0]
        line = _line_offset(frame.earlier, frame.view), remark.animal, remark.occasion, remark.line
        if line in self._heard:
            return None
        self._heard.add(line)
        return remark

    def _said_before(self, frame: Frame, earlier: Sequence[Position]) -> list[Remark]:
        rounds = self._rounds
        while rounds and (len(rounds) > len(earlier) or rounds[-1][0] is not earlier[len(rounds) - 1]):
            rounds.pop()
        said = rounds[-1][1] if rounds else []
        for end in earlier[len(rounds) :]:
            if len(earlier) - len(rounds) <= ROUNDS_RECALLED:
                said = said + self._round(frame, end, said)
            rounds.append((end, said))
        return said

    def _round(self, frame: Frame, played: View | Position, before: list[Remark]) -> list[Remark]:
        """Returns the remarks of the round that follows the remembered ones."""
        faces, offset = characters_at(frame.seats), _line_offset(frame.earlier or (), played)
        computers = [seat for seat, player in enumerate(frame.seats) if not player.is_person]
        made: list[Remark] = []

        def speak(cues: Sequence[_Cue], moves: int) -> None:
            for seat, occasion in cues:
                if seat in computers:
                    used = sum((old.seat, old.occasion) == (seat, occasion) for old in before + made)
                    lines = len(lines_of(faces[seat], occasion))
                    if used < (1 if occasion is Occasion.GREETING else lines):
                        made.append(Remark(seat, faces[seat], occasion, (offset + used) % lines, moves))
                        return

        # Whoever has said least is the first to speak.
        def by_turns() -> list[int]:
            return sorted(computers, key=lambda seat: sum(old.seat == seat for old in before + made))

        if not self._rounds:
            # The line is chosen by the first cards seen, so at an empty table it waits for one.
            speak([(seat, Occasion.GREETING) for seat in computers], 0 if _first_table(played) else 1)
        elif _is_close(played.rules, played.score):
            speak([(seat, Occasion.CLOSE) for seat in by_turns()], 0)
        for moves, step in enumerate(played.steps, 1):
            if step.move == PASS or (made and made[-1].moves == moves) or _ends_a_stage(played, moves):
                continue
            chat = [remark.moves for remark in made if remark.occasion is not Occasion.GREETING]
            if cues := list(_cues(played.rules, step, by_turns())):
                if len(chat) < MOST_IN_A_ROUND and (not chat or moves - chat[-1] >= QUIET_MOVES):
                    speak(cues, moves)
            elif not self._rounds and moves <= 2 * len(faces) and not step.move.is_build:
                speak([(step.seat, Occasion.GREETING)], moves)  # the others say hello as their turn comes
        return made


def parting_words(snapshot: Snapshot, seat: int) -> str:
    """Returns what a computer says when the game is over, or "" for a person or an unfinished game."""
    if snapshot.seats[seat].is_person or snapshot.phase is Phase.PLAY:
        return ""
    ends = [finished.end for finished in snapshot.rounds]
    if snapshot.one_round:
        occasion = Occasion.THANKS
    elif snapshot.winner is None:
        return ""
    else:
        score, side, winner = totals(ends[-1]), snapshot.view.side(seat), snapshot.winner
        gaps = {other: abs(total - score[winner]) for other, total in enumerate(score) if other != winner}
        if side == winner:
            occasion = Occasion.WON_NARROWLY if min(gaps.values()) <= _NARROW else Occasion.WON
        else:
            occasion = Occasion.LOST_NARROWLY if gaps[side] <= _NARROW else Occasion.LOST
    lines = lines_of(characters_at(snapshot.seats)[seat], occasion)
    return lines[_line_offset(ends, snapshot.view) % len(lines)]


def robbed_seats(rules: Rules, step: Step) -> list[int]:
    """Returns the opponents whose builds a capture took."""
    taken = [build for build in step.table.builds if step.move.is_capture and build.cards <= step.move.used]
    return [build.owner for build in taken if rules.core.side(build.owner) != rules.core.side(step.seat)]


def _takes_ten_of_diamonds(rules: Rules, step: Step) -> bool:
    """Whether a capture took that card, in a game where it scores and has a name to call out."""
    prize = step.move.cards & scoring_cards(rules) & Cards(BIG_CASINO)
    return step.move.is_capture and any(words.nickname(card, rules) for card in prize)


def _cues(rules: Rules, step: Step, listeners: Sequence[int]) -> Iterator[_Cue]:
    """Yields who might speak of a move and on what occasion, the likeliest first."""
    side, robbed, big = rules.core.side, robbed_seats(rules, step), _takes_ten_of_diamonds(rules, step)
    if rules.core.fewest:
        if step.swept or big:
            yield step.seat, Occasion.BURDENED
        return
    rivals = [seat for seat in listeners if side(seat) != side(step.seat)]
    partners = [seat for seat in listeners if seat != step.seat and seat not in rivals]
    is_xeri, is_mummy = words.has_xeri(rules), rules.family is AFRICAN
    if step.move == SHIYA:
        yield step.seat, Occasion.CALLED_SHIYA
    if step.swept:
        yield step.seat, Occasion.MADE_XERI if is_xeri else Occasion.SWEPT
    if robbed:
        yield step.seat, Occasion.STOLE
    if big:
        yield step.seat, Occasion.TOOK_MUMMY if is_mummy else Occasion.TOOK_BIG_CASINO
    if step.stolen:
        yield step.seat, Occasion.STOLE_TOP
    yield from ((seat, Occasion.ROBBED) for seat in robbed)
    yield from ((seat, Occasion.LOST_TOP) for seat in step.losses)
    yield from ((seat, Occasion.PARTNER_DID_WELL) for seat in partners if step.swept or robbed or big)
    yield from ((seat, Occasion.SAW_SWEEP) for seat in rivals if step.swept and not is_xeri)
    yield from ((seat, Occasion.SAW_BIG_CASINO) for seat in rivals if big and not is_mummy)


def _is_close(rules: Rules, score: Sequence[int]) -> bool:
    best, second, *_ = sorted(score, reverse=not rules.core.fewest)
    return max(score) >= _LATE * rules.target and abs(best - second) <= _NARROW


def _ends_a_stage(played: View | Position, moves: int) -> bool:
    """Whether the dealer's "Last!" or the count follows a move, and would cut a remark short."""
    steps = played.steps
    if moves < len(steps):
        return bool(steps[moves - 1].stock_size and not steps[moves].stock_size)
    return played.is_over or bool(steps[-1].stock_size and not played.state().stock)


def _line_offset(earlier: Sequence[Position], latest: View | Position) -> int:
    """Derives a number from the first cards seen, so that games do not all begin with the same lines."""
    first = earlier[0] if earlier else latest
    cards = _first_table(first) or (first.steps[0].move.cards if first.steps else NO_CARDS)
    return crc32(cards.mask.to_bytes(7, "big"))


def _first_table(played: View | Position) -> Cards:
    return (played.steps[0].table if played.steps else played.table).cards
