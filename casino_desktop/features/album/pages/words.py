"""What each feat is called, and how it is earned."""

from PySide6.QtCore import QCoreApplication

from casino_desktop.engine.seats import LEVELS
from casino_desktop.features.album.feats import ARMFUL, FAR_BEHIND, MANY_SPADES, Feat
from casino_desktop.text.words import level_name, opponent_name

translate = QCoreApplication.translate


def feat_name(feat: Feat) -> str:
    if feat in LEVELS:
        return translate("Album", "Beat {name}").format(name=opponent_name(feat))
    return {
        Feat.BUILD: translate("Album", "Builder"),
        Feat.STEAL: translate("Album", "First steal"),
        Feat.SWEEP: translate("Album", "A sweep"),
        Feat.THREE_ALIKE: translate("Album", "Three of a kind"),
        Feat.ARMFUL: translate("Album", "An armful"),
        Feat.BOTH_CASINOS: translate("Album", "Both casinos"),
        Feat.FOUR_ACES: translate("Album", "All four aces"),
        Feat.SPADES: translate("Album", "Heaps of spades"),
        Feat.COMEBACK: translate("Album", "Comeback"),
        Feat.COMPANY: translate("Album", "Good company"),
        Feat.FULL_TABLE: translate("Album", "A full table"),
    }[feat]


def how_to_earn(feat: Feat) -> str:
    if feat in LEVELS:
        return translate("Album", "Win a game at the level {level}.").format(level=level_name(feat))
    return {
        Feat.BUILD: translate("Album", "Make a build, and take it."),
        Feat.STEAL: translate("Album", "Take an opponent’s build."),
        Feat.SWEEP: translate("Album", "Take every card on the table."),
        Feat.THREE_ALIKE: translate("Album", "Take two cards that match yours."),
        Feat.ARMFUL: translate("Album", "Take {cards} cards with one."),
        Feat.BOTH_CASINOS: translate("Album", "Get 10♦ and 2♠ in one round."),
        Feat.FOUR_ACES: translate("Album", "Get every ace in one round."),
        Feat.SPADES: translate("Album", "Get {spades} spades in one round."),
        Feat.COMEBACK: translate("Album", "Win from {points} points behind."),
        Feat.COMPANY: translate("Album", "Finish a game with another person."),
        Feat.FULL_TABLE: translate("Album", "Win a game for four."),
    }[feat].format(cards=ARMFUL, spades=MANY_SPADES, points=FAR_BEHIND)
