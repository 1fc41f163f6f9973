"""Chances in a player's words."""

from fractions import Fraction

from casino_desktop.text.catalogue import translate


def percent(chance: Fraction | float) -> str:
    """Writes a chance as a percentage. Only what is certain reads 0% or 100%."""
    number = round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
    return translate("Reasons", "{number}%").format(number=number)


def how_often_each(first: float, second: float) -> tuple[str, str]:
    """Words two chances on one scale: out of ten, or as percentages where that is too coarse.

    They come from a sample, so neither reads as never or always.
    """
    one, other = round(10 * first), round(10 * second)
    if one != other and not {one, other} & {0, 10}:
        return _out_of_ten(one), _out_of_ten(other)
    return _of_the_time(first), _of_the_time(second)


def _out_of_ten(times: int) -> str:
    return translate("Reasons", "%n time(s) in 10", None, times)


def _of_the_time(chance: float) -> str:
    return translate("Reasons", "{percent} of the time").format(percent=percent(min(max(chance, 0.01), 0.99)))
