"""Describes How to play, and a newcomer's first cards, to a phone's page. See `resources/phone/help.d.ts`.

The rules are part of the game, so this travels over the socket, and only when the page asks for it.
"""

from collections.abc import Sequence

from casino_desktop.engine.rules import Rules
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.text import words
from casino_desktop.text.catalogue import language
from casino_desktop.text.how_to_play import RuleSteps, Section
from casino_desktop.text.spreads import Spread, spoken_picture


def topics(rules: Rules) -> list[list[str]]:
    """Lists what each card of the introduction teaches. The page shows those that are news to its guest."""
    core = rules.core
    aim = ["fewest" if core.fewest else "most", *(["partners"] if core.teams else [])]
    if words.has_xeri(rules):
        aim.append("xeri")
    cards = [aim, ["taking"], ["building" if core.builds else "laying-down"]]
    # A game with steals also scores in its own way.
    return [[*aim, "stealing"], *cards[1:], ["stealing"]] if rules.family.open_piles else cards


def help_message(snapshot: Snapshot) -> Message:
    rules, players = snapshot.view.rules, len(snapshot.seats)
    guide = RuleSteps(rules, players)
    return {
        "type": "help",
        "rules": str(rules),
        "players": players,
        "language": language(),
        "points_are_bad": rules.core.fewest,
        "introduction": list(map(_section, guide.introduction())),
        "sections": list(map(_section, guide.sections())),
    }


def _section(section: Section) -> Message:
    return {
        "title": section.title,
        "sentences": list(section.sentences),
        "pictures": list(map(_picture, section.pictures)),
        "points": [
            {"title": tile.title, "worth": tile.worth, "cards": list(map(str, tile.cards))}
            for tile in section.points
        ],
        "warning": section.warning,
    }


def _picture(spreads: Sequence[Spread]) -> Message:
    """The fans go as one text, such as "4C 5D,9C": lists would be nested deeper than a message may be."""
    return {
        "spoken": spoken_picture(spreads),
        "spreads": [
            {
                "fans": ",".join(" ".join(str(card) for card in fan) for fan in spread.fans),
                "caption": spread.caption,
                "sign": spread.sign.strip(),
            }
            for spread in spreads
        ],
    }
