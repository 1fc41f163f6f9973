"""Luck in a player's words."""

from casino_desktop.coach.luck_figures import Luck
from casino_desktop.text.catalogue import translate

_ORDINARY = 0.25  # luck that comes more often than this is not worth a number
_RAREST_COUNTED = 100


def rarity_sentence(luck: Luck) -> str:
    """Says how often a fair shuffle gives cards this good, or this bad."""
    is_good = luck.points > 0
    if luck.chance > _ORDINARY:
        return translate("Luck", "Luck like this is quite ordinary.")
    is_rare = luck.chance < 1 / _RAREST_COUNTED
    if is_rare and is_good:
        text = translate("Luck", "Cards this good come less than one time in {number}.")
    elif is_rare:
        text = translate("Luck", "Cards this bad come less than one time in {number}.")
    elif is_good:
        text = translate("Luck", "Cards this good come about one time in {number}.")
    else:
        text = translate("Luck", "Cards this bad come about one time in {number}.")
    return text.format(number=round(1 / max(luck.chance, 1 / _RAREST_COUNTED)))


def lifetime_sentence(luck: Luck) -> str:
    """Sums up someone's luck over all their judged rounds, of which there must be at least one."""
    rounds, points = translate("Luck", "%n round(s)", None, luck.rounds), abs(round(luck.points))
    if not points:
        text = translate("Luck", "Over {rounds}, the luck of the cards has come out even.")
        return text.format(rounds=rounds)
    if luck.points > 0:
        text = translate("Luck", "Over {rounds}, the luck of the cards has given %n point(s).", None, points)
    else:
        text = translate("Luck", "Over {rounds}, the luck of the cards has cost %n point(s).", None, points)
    return f"{text.format(rounds=rounds)} {rarity_sentence(luck)}"


def deal_sentence(gain: float, name: str) -> str:
    """Says how lucky someone was in one deal. Empty if it made little difference."""
    points = abs(round(gain))
    if gain > 0:
        text = translate("Luck", "{name} had luck in this deal: about %n point(s).", None, points)
    else:
        text = translate("Luck", "{name} had bad luck in this deal: about %n point(s).", None, points)
    return text.format(name=name) if points else ""
