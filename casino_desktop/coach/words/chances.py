"""Chances in a player's words."""

from fractions import Fraction

from casino_desktop.text.catalogue import translate


def percent(chance: Fraction | float) -> str:
    """Writes a chance as a percentage. Only what is certain reads 0% or 100%."""
    number = round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
    return translate("Reasons", "{number}%").format(number=number)


def how_often(chance: float) -> str:
    """Words a chance as the nearest plain odds. It comes from a sample, so never "always" or "never"."""
    odds = {
        0.0: translate("Reasons", "only rarely"),
        1 / 20: translate("Reasons", "one time in twenty"),
        1 / 10: translate("Reasons", "one time in ten"),
        1 / 6: translate("Reasons", "one time in six"),
        1 / 4: translate("Reasons", "one time in four"),
        1 / 3: translate("Reasons", "one time in three"),
        2 / 5: translate("Reasons", "two times in five"),
        1 / 2: translate("Reasons", "half the time"),
        3 / 5: translate("Reasons", "three times in five"),
        2 / 3: translate("Reasons", "two times in three"),
        3 / 4: translate("Reasons", "three times in four"),
        5 / 6: translate("Reasons", "five times in six"),
        9 / 10: translate("Reasons", "nine times in ten"),
        1.0: translate("Reasons", "nearly every time"),
    }
    return odds[min(odds, key=lambda each: abs(each - chance))]


def how_often_each(first: float, second: float) -> tuple[str, str]:
    """Words two chances so that they differ: as plain odds, or as percentages if those sound alike."""
    if how_often(first) != how_often(second):
        return how_often(first), how_often(second)
    text = translate("Reasons", "{percent} of the time")
    return text.format(percent=percent(first)), text.format(percent=percent(second))
