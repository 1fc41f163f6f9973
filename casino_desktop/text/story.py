"""What is said of the score: how a game was won, and why a side's cards count for less than they seem to."""

from collections.abc import Sequence
from operator import sub

from casino_desktop.engine.cards import Card
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.scoring import only_item, score_lines, totals
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate

_COMEBACK = 3  # points behind
_CLOSE = 2


def story(ends: Sequence[Position], winner: int, name: str) -> list[str]:
    """Tells how a game went and ended. `ends` has each round's last position, and `name` is the winner's."""
    course, finish = _course(ends, winner), _finish(ends[-1], winner)
    facts = {"name": name, "target": ends[-1].rules.target, "number": _round_of_the_lead(ends, winner)}
    return [sentence.format(**facts) for sentence in (course, finish) if sentence]


def only_item_sentence(name: str, item: str, rules: Rules, is_over: bool = False) -> str:
    """Tells of a side that is so near the target that only one item scores for it."""
    text = translate("Story", "{name} can win with {item}, and can score nothing else.")
    if is_over:
        text = translate("Story", "{name} could score only {item}.")
    return text.format(name=words.isolated(name), item=words.item_name(item, rules).lower())


def blank_sentence(name: str, points: int) -> str:
    """Tells of a side that scores nothing, and so gives the other all of the round's `points`."""
    text = translate("Story", "{name} ended with no point card, and so lost the round {points}–0.")
    return text.format(name=words.isolated(name), points=points)


def _lead(end: Position, score: Sequence[int], side: int) -> int:
    """A side's lead over the best of the others. It is negative for a side that is behind."""
    sign = -1 if end.rules.core.fewest else 1
    return sign * score[side] - max(sign * points for other, points in enumerate(score) if other != side)


def _course(ends: Sequence[Position], winner: int) -> str:
    opening, *leads = (_lead(ends[0], score, winner) for score in (ends[0].score, *map(totals, ends)))
    earlier = [opening, *leads[:-1]]
    if (behind := -min(earlier)) >= _COMEBACK:
        return translate("Story", "{name} came back from %n point(s) behind.", None, behind)
    if not ends[0].rules.target:
        return translate("Story", "{name} won after a tie.") if len(ends) > 1 else ""
    if len(ends) == 1 and not any(ends[0].score):
        return translate("Story", "{name} needed only one round.")
    if min(leads) > 0 and opening > 0:
        return translate("Story", "{name} started ahead, and stayed there.")
    if min(leads) > 0 and not any(ends[0].score):
        return translate("Story", "{name} led all the way.")
    if leads[-1] <= 0:
        return translate("Story", "It all came down to the last count.")
    if earlier[-1] <= 0:
        return translate("Story", "{name} pulled ahead in the last round.")
    return translate("Story", "{name} took the lead in round {number}, and kept it.")


def _round_of_the_lead(ends: Sequence[Position], winner: int) -> int:
    """The number, from 1, of the last round that the winner began without leading."""
    behind = (number for number, end in enumerate(ends, 1) if _lead(end, end.score, winner) <= 0)
    return max(behind, default=1)


def _finish(end: Position, winner: int) -> str:
    score = totals(end)
    margin, lines = _lead(end, score, winner), score_lines(end)
    if (item := only_item(end, winner)) and end.points()[winner]:
        text = translate("Story", "{name} needed {item} to reach {target}, and got it.")
        if sum(bool(only_item(end, side) and points) for side, points in enumerate(end.points())) > 1:
            text = translate("Story", "{name} reached {target} with {item}, which is counted first.")
        return text.replace("{item}", words.item_name(item, end.rules).lower())
    if any(line.kind is ItemKind.BLANK for line in lines):
        return translate("Story", "{name} took every point card, and so all the points.")
    if margin <= 0 and end.rules.family.tie_card:
        return translate("Story", "The points were level, so the mummy decided it.")
    if margin <= 0 and end.rules.core.count_out:
        return translate("Story", "{name} reached {target} first, as the points were counted.")
    if margin <= 0:
        return translate("Story", "The points were level, so the spades decided it.")
    if not end.rules.core.count_out:
        points = {line.item: line.points for line in lines}
        for item, sentence in _deciding(end.rules).items():
            # An item decided the game if the winner would not have come out ahead without it.
            if item in points and _lead(end, list(map(sub, score, points[item])), winner) <= 0:
                return sentence
    if margin <= _CLOSE:
        return translate("Story", "Only %n point(s) in it at the end.", None, margin)
    return translate("Story", "The margin was %n point(s).", None, margin)


def _deciding(rules: Rules) -> dict[str, str]:
    """The sentence for each score item that can decide a game, the most striking first."""

    def by_card(card: Card) -> str:
        sentence = translate("Story", "{card} made the difference.").format(
            card=words.card_in_sentence(card, rules)
        )
        return sentence[0].upper() + sentence[1:]

    items = rules.items(rules.player_counts[0])
    single = [item for item in items if item.kind is ItemKind.EACH and len(item.cards) == 1]
    xeri, sweeps = (
        translate("Story", "The xeri made the difference."),
        translate("Story", "The sweeps made the difference."),
    )
    return {item.name: by_card(*item.cards) for item in single} | {
        "last-capture": translate("Story", "The last capture made the difference."),
        "sweeps": xeri if words.has_xeri(rules) else sweeps,
        "most-cards": translate("Story", "The race for most cards made the difference."),
        "most-spades": translate("Story", "The race for most spades made the difference."),
        "five-spades": translate("Story", "The race for five spades made the difference."),
        "ace": translate("Story", "The aces made the difference."),
    }
