"""Squirrel is a busy chatterer who collects things."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.voices.occasions import Occasion


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            translate("Squirrel", "Hi! Cards? Nuts? Both?"),
            translate("Squirrel", "Busy, busy! But time for cards."),
            translate("Squirrel", "Hi! Is this branch taken?"),
        ],
        Occasion.STOLE: [
            translate("Squirrel", "Yoink! Into my hoard."),
            translate("Squirrel", "Ready packed! How handy."),
        ],
        Occasion.ROBBED: [
            translate("Squirrel", "Hey! That was for winter!"),
            translate("Squirrel", "Nuts! I should have buried it."),
        ],
        Occasion.SWEPT: [
            translate("Squirrel", "Sweep! Mine, mine and mine!"),
            translate("Squirrel", "The lot! My cheeks are full!"),
        ],
        Occasion.SAW_SWEEP: [
            translate("Squirrel", "Not one nut left on the tree!"),
            translate("Squirrel", "Now that's what I call hoarding!"),
        ],
        Occasion.TOOK_BIG_CASINO: [
            translate("Squirrel", "Big casino! The golden acorn!"),
            translate("Squirrel", "Big casino! Where to hide it?"),
        ],
        Occasion.SAW_BIG_CASINO: [
            translate("Squirrel", "Big casino! Swap it for a nut?"),
            translate("Squirrel", "Ooh, shiny! And not mine!"),
        ],
        Occasion.PARTNER_DID_WELL: [translate("Squirrel", "More for our hoard, partner!")],
        Occasion.BURDENED: [
            translate("Squirrel", "Ugh, a rotten nut!"),
            translate("Squirrel", "Why must I collect everything?"),
        ],
        Occasion.CLOSE: [
            translate("Squirrel", "Close, close, close! Count again!"),
            translate("Squirrel", "Hardly a nut in it!"),
        ],
        Occasion.WON: [
            translate("Squirrel", "A win! I'll bury it somewhere safe. Thanks!"),
            translate("Squirrel", "What a game! Hazelnuts for everyone!"),
        ],
        Occasion.WON_NARROWLY: [translate("Squirrel", "Won by a nutshell! Phew, phew, phew!")],
        Occasion.LOST: [
            translate("Squirrel", "Too tough a nut for me! Well played!"),
            translate("Squirrel", "Well done! Have an acorn. No, have two!"),
        ],
        Occasion.LOST_NARROWLY: [translate("Squirrel", "One branch short! What a race!")],
        Occasion.THANKS: [translate("Squirrel", "Done already? Quick, I like quick!")],
    }
