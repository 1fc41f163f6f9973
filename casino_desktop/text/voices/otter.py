"""Otter is easy-going, and thinks of the river."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.voices.occasions import Occasion


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            translate("Otter", "Hello there. No hurry, eh?"),
            translate("Otter", "Come on in, the water's fine."),
            translate("Otter", "Ah, cards and good company."),
        ],
        Occasion.STOLE: [
            translate("Otter", "Don't mind if I do."),
            translate("Otter", "Look what floated my way."),
        ],
        Occasion.ROBBED: [
            translate("Otter", "There it goes, downstream."),
            translate("Otter", "Ah well. Easy come, easy go."),
        ],
        Occasion.SWEPT: [
            translate("Otter", "A sweep! The whole shoal."),
            translate("Otter", "Washed the table clean."),
        ],
        Occasion.SAW_SWEEP: [
            translate("Otter", "Well, there goes the tide."),
            translate("Otter", "Smooth sweep, my friend."),
        ],
        Occasion.TOOK_BIG_CASINO: [
            translate("Otter", "Big casino. Catch of the day!"),
            translate("Otter", "Now that's a big fish."),
        ],
        Occasion.SAW_BIG_CASINO: [
            translate("Otter", "The big one got away."),
            translate("Otter", "Big casino! Nicely fished."),
        ],
        Occasion.PARTNER_DID_WELL: [translate("Otter", "Lovely catch, partner.")],
        Occasion.BURDENED: [
            translate("Otter", "I'd throw that one back."),
            translate("Otter", "Oof. Points in my net."),
        ],
        Occasion.CLOSE: [
            translate("Otter", "A close one. Even I'm awake."),
            translate("Otter", "Hardly a ripple in it."),
        ],
        Occasion.WON: [
            translate("Otter", "The current was kind. Thanks for the game."),
            translate("Otter", "That went swimmingly. Another, if you like?"),
        ],
        Occasion.WON_NARROWLY: [translate("Otter", "Only a splash in it. Good game, that.")],
        Occasion.LOST: [
            translate("Otter", "Well played. I enjoyed the swim all the same."),
            translate("Otter", "Win or lose, it's the company I come for."),
        ],
        Occasion.LOST_NARROWLY: [translate("Otter", "Slipped right through my paws. Nicely done.")],
        Occasion.THANKS: [translate("Otter", "A pleasant little dip. Thanks.")],
    }
