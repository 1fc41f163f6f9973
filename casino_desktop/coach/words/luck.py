"""Luck in a player's words: one sentence, and no figure."""

from casino_desktop.text.catalogue import translate


def luck_sentence(lean: int, name: str | None = None) -> str:
    """Says which way the luck of a round or a game went, for the reader or for the player with `name`."""
    if not lean:
        return translate("Luck", "The luck was about even.")
    if name is None and lean > 0:
        return translate("Luck", "Luck was on your side.")
    if name is None:
        return translate("Luck", "Luck was against you.")
    if lean > 0:
        return translate("Luck", "Luck was with {name}.").format(name=name)
    return translate("Luck", "Luck was against {name}.").format(name=name)


def lifetime_sentence(lean: int) -> str:
    """Sums up someone's luck over all their games."""
    if not lean:
        return translate("Luck", "So far, the luck of the cards has been about even.")
    if lean > 0:
        return translate("Luck", "So far, the cards have been better than usual.")
    return translate("Luck", "So far, the cards have been worse than usual.")
