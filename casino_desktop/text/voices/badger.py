"""Badger is gruff, with a soft heart and a kettle on."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.voices.occasions import Occasion


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            translate("Badger", "Hmph. Kettle's on. Let's play."),
            translate("Badger", "Wipe your feet and sit down."),
            translate("Badger", "There you are. About time."),
        ],
        Occasion.STOLE: [
            translate("Badger", "Finders keepers."),
            translate("Badger", "That build's coming with me."),
        ],
        Occasion.ROBBED: [
            translate("Badger", "Oi! I dug that myself."),
            translate("Badger", "Hmph. Good build, that was."),
        ],
        Occasion.SWEPT: [
            translate("Badger", "Swept. Someone has to tidy up."),
            translate("Badger", "There. A clean table."),
        ],
        Occasion.SAW_SWEEP: [
            translate("Badger", "Take the tablecloth too, do."),
            translate("Badger", "A sweep. Not bad, I suppose."),
        ],
        Occasion.TOOK_BIG_CASINO: [
            translate("Badger", "Big casino. That'll do."),
            translate("Badger", "Down the burrow, big casino."),
        ],
        Occasion.SAW_BIG_CASINO: [
            translate("Badger", "Big casino. Don't go bragging."),
            translate("Badger", "Hmph. I like that card."),
        ],
        Occasion.PARTNER_DID_WELL: [translate("Badger", "Solid work, partner.")],
        Occasion.BURDENED: [
            translate("Badger", "Bah. Points."),
            translate("Badger", "Dug myself a hole there."),
        ],
        Occasion.CLOSE: [
            translate("Badger", "Close game. Time to dig in."),
            translate("Badger", "So close my tea's gone cold."),
        ],
        Occasion.WON: [
            translate("Badger", "That'll do. Stay for a cup of tea, won't you?"),
            translate("Badger", "Hmph. I'm not smiling. It's just my stripes."),
        ],
        Occasion.WON_NARROWLY: [translate("Badger", "Had to dig deep for that one. Good game.")],
        Occasion.LOST: [
            translate("Badger", "Beaten fair and square. Have a biscuit."),
            translate("Badger", "Hmph. Well played. There, I said it."),
        ],
        Occasion.LOST_NARROWLY: [translate("Badger", "A spadeful short. Good game, mind you.")],
        Occasion.THANKS: [translate("Badger", "Hmph. I rather enjoyed that.")],
    }
