"""The few words that go with Why?: each move's worth and odds, and how an imagined deal came out."""

from collections import Counter
from collections.abc import Sequence

from casino_desktop.coach.ideas.idea import Reply
from casino_desktop.coach.lines import ImaginedDeal, Line, PlayedOut, needs_why
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.score_items import Race
from casino_desktop.coach.stakes import Stake, final_piles
from casino_desktop.coach.words.advice import move_with_card
from casino_desktop.coach.words.cards import race_name
from casino_desktop.coach.words.chances import how_often_each
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate
from casino_desktop.text.short_names import short_name

_NEARLY_A_POINT = 0.75


def names_in_advice(seats: Sequence[Seat]) -> list[str]:
    """Names each seat, shortly enough for a sentence that may name three of them."""
    names = words.seat_names(seats)
    return [short_name(name, names) for name in names]


def why_label() -> str:
    return translate("Why", "Why?")


def with_invitation(advice: str, comparison: MoveComparison) -> str:
    """Leads the player to Why?, where a hint cannot say what makes its move better."""
    invitation = translate("Why", "“Why?” shows what it gains.")
    return f"{advice} {invitation}" if needs_why(comparison) else advice


def other_cards_label() -> str:
    return translate("Why", "Another guess")


def imagined_word() -> str:
    #: Read aloud after a card's name
    return translate("Why", "imagined")


def failure_sentence() -> str:
    return translate("Why", "The coach could not work that out. Please try again.")


def ghost_caption() -> str:
    """Goes on the ghost of a card, under the name of whoever could play it."""
    return translate("Why", "could play")


def reply_sentence(reply: Reply, name: str) -> str:
    """Says what the ghost shows, for someone who cannot see it."""
    if reply.move.is_capture:
        text = translate("Why", "{name} could take {cards} with {card}.")
    else:
        text = translate("Why", "{name} could build on {cards} with {card}.")
    return text.format(
        name=words.isolated(name), cards=_signs(reply.move.used), card=_signs(Cards.of([reply.move.card]))
    )


class LineWords:
    """Words a playing out for whoever looks on from the seat `viewer`. Move 0 is the better one."""

    def __init__(self, played: PlayedOut, seats: Sequence[Seat], viewer: int) -> None:
        view, people = played.view, people_among(seats)
        self._played, self._view = played, view
        self.names = names_in_advice(seats)
        self._sides = [
            words.joined(name for seat, name in enumerate(self.names) if view.side(seat) == side)
            for side in range(len(view.piles))
        ]
        reader = people[0] if len(people) == 1 else viewer if viewer in people else None
        self._reader = None if reader is None else view.side(reader)

    def title(self, move: int) -> str:
        return move_with_card(self._view.rules, self._view.table, self._played.moves[move])

    def verdict(self, move: int) -> str:
        """How a move compares with the other, and the odds of what is at stake."""
        stake = self._played.stake
        return " ".join(filter(None, [self._worth(move), self._odds(stake, move) if stake else ""]))

    def caption(self, deal: ImaginedDeal, move: int, step: int) -> str:
        """Says how real the cards are, and at the end of a line how it came out."""
        if step == len(deal.lines[move]) - 1:
            return self._outcome(deal.lines[move])
        if deal.imagined:
            return translate("Why", "One way it could go. The blue cards are only guesses.")
        return translate("Why", "These cards can all be seen or counted out.")

    def _worth(self, move: int) -> str:
        comparison = self._played.comparison
        if comparison.worse is None:
            return translate("Why", "The only move.")
        if not comparison.is_clear:
            return translate("Why", "About as good.") if move else translate("Why", "A close call.")
        if not move:
            return translate("Why", "Better.")
        if comparison.exact:
            return translate("Why", "%n point(s) worse.", None, round(comparison.gap))
        if comparison.gap < _NEARLY_A_POINT:
            return translate("Why", "A little worse.")
        return translate("Why", "About %n point(s) worse.", None, round(comparison.gap))

    def _odds(self, stake: Stake, move: int) -> str:
        view, own, thing = self._view, self._view.side(self._view.seat), _thing(stake, self._view.rules)
        rival = 1 - own if len(view.piles) == 2 else None
        played, chances = self._played.moves[move], stake.chances[move]
        is_taken = bool(stake.cards) and played.is_capture and stake.cards <= played.cards
        is_taken &= not view.open_piles  # where it can be stolen back
        if is_taken or (stake.item.kind is ItemKind.SWEEP and chances.won == 1 and view.is_sweep(played)):
            return self._gets(own, thing)
        if stake.is_certain and bool(chances.won) != bool(chances.lost):
            return self._gets(own if chances.won else rival, thing)
        if stake.is_certain:
            text = translate("Why", "{thing}: shared.") if chances.won else ""
            name = words.item_name(stake.item.name, view.rules)
            return text.format(thing=name) or translate("Why", "Nobody gets {thing}.").format(thing=thing)
        often = how_often_each(*(each.lost if stake.is_told_as_lost else each.won for each in stake.chances))
        return self._gets(rival if stake.is_told_as_lost else own, f"{thing} {often[move]}")

    def _gets(self, side: int | None, what: str) -> str:
        """Says that a side gets the stake, or keeps what is in its pile. None is any side but the mover's."""
        stake = self._played.stake
        keeps = side is not None and stake and stake.cards & self._view.piles[side]
        is_pair = len(self._sides) < len(self._view.hand_sizes)
        if side is None:
            gets = translate("Why", "Another player gets {what}.")
            stuck = translate("Why", "Another player is stuck with {what}.")
        elif side == self._reader:
            gets = translate("Why", "You keep {what}.") if keeps else translate("Why", "You get {what}.")
            stuck = translate("Why", "You are stuck with {what}.")
        elif is_pair:
            gets = (
                translate("Why", "{names} keep {what}.") if keeps else translate("Why", "{names} get {what}.")
            )
            stuck = translate("Why", "{names} are stuck with {what}.")
        else:
            gets = (
                translate("Why", "{names} keeps {what}.")
                if keeps
                else translate("Why", "{names} gets {what}.")
            )
            stuck = translate("Why", "{names} is stuck with {what}.")
        names = "" if side is None else words.isolated(self._sides[side])
        return (stuck if self._view.rules.core.fewest else gets).format(names=names, what=what)

    def _outcome(self, line: Line) -> str:
        """Tells who got the stake in a line, or else the round's points, or else the cards taken."""
        end, stake = line[-1], self._played.stake
        taken = [now - before for before, now in zip(line[0].piles, final_piles(end), strict=True)]
        got = _shares(stake, line, taken) if stake else []
        sentences = " ".join(self._gets(side, what) for side, what in enumerate(got) if what)
        if stake and len(stake.cards) == 1 and not sentences and not end.is_over:
            sentences = translate("Why", "{card} has not been taken yet.").format(card=_signs(stake.cards))
        if sentences:
            return translate("Why", "This time: {sentences}").format(sentences=sentences)
        if end.is_over:
            return self._figures(translate("Why", "The round's points this time"), end.points())
        if stake and stake.item.is_race and Race.of(stake.item) is Race.SPADES:
            spades = [len(cards & stake.item.cards) for cards in taken]
            return self._figures(translate("Why", "Spades taken this time"), spades)
        return self._figures(translate("Why", "Cards taken this time"), list(map(len, taken)))

    def _figures(self, title: str, numbers: Sequence[int]) -> str:
        sides = sorted(range(len(numbers)), key=lambda side: side != self._view.side(self._view.seat))
        return words.figures(title, [self._sides[side] for side in sides], [numbers[side] for side in sides])


def _shares(stake: Stake, line: Line, taken: list[Cards]) -> list[str]:
    """Names what each side has got of a stake in a line. A race is told by its figures instead."""
    end, sides = line[-1], range(len(taken))
    if stake.item.kind is ItemKind.SWEEP:
        swept = Counter(end.side(step.seat) for step in end.steps[len(line[0].steps) :] if step.swept)
        return [_sweeps(swept[side], end.rules) if swept[side] else "" for side in sides]
    if stake.item.kind is ItemKind.LAST_CAPTURE and end.is_over and end.last is not None:
        return [_thing(stake, end.rules) if side == end.side(end.last) else "" for side in sides]
    # A card that could have been stolen is also a gain if it stays in its pile.
    return [_signs(cards & stake.cards) for cards in (final_piles(end) if end.open_piles else taken)]


def _sweeps(count: int, rules: Rules) -> str:
    if words.has_xeri(rules):
        return translate("Why", "%n xeri(s)", None, count)
    return translate("Why", "%n sweep(s)", None, count)


def _signs(cards: Cards) -> str:
    return words.joined(map(words.card_sign, cards))


def _thing(stake: Stake, rules: Rules) -> str:
    if len(stake.cards) > 1:
        return translate("Why", "each hidden ace")
    if stake.cards:
        return _signs(stake.cards)
    if stake.item.is_race:
        return race_name(stake.item)
    if stake.item.kind is ItemKind.SWEEP:
        return translate("Why", "an extra {sweep}").format(sweep=words.sweep_name(rules))
    return translate("Why", "the last capture")
