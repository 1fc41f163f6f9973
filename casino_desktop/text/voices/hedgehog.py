"""Hedgehog is shy, gentle and very polite."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.voices.occasions import Occasion


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            translate("Hedgehog", "Oh, hello. May I join in?"),
            translate("Hedgehog", "Hello. Mind the prickles."),
            translate("Hedgehog", "How cosy it is here."),
        ],
        Occasion.STOLE: [
            translate("Hedgehog", "So sorry. May I have this?"),
            translate("Hedgehog", "It just stuck to my prickles."),
        ],
        Occasion.ROBBED: [
            translate("Hedgehog", "Oh. That's quite all right."),
            translate("Hedgehog", "My little build. Never mind."),
        ],
        Occasion.SWEPT: [
            translate("Hedgehog", "A sweep? Me? Oh my."),
            translate("Hedgehog", "Sorry, I seem to have them all."),
        ],
        Occasion.SAW_SWEEP: [
            translate("Hedgehog", "Goodness, how tidy."),
            translate("Hedgehog", "All gone! I nearly curled up."),
        ],
        Occasion.TOOK_BIG_CASINO: [
            translate("Hedgehog", "Big casino. I'm blushing."),
            translate("Hedgehog", "Such a big card for me."),
        ],
        Occasion.SAW_BIG_CASINO: [
            translate("Hedgehog", "Big casino! How nice for you."),
            translate("Hedgehog", "That's such a pretty card."),
        ],
        Occasion.PARTNER_DID_WELL: [translate("Hedgehog", "I'm glad you're my partner.")],
        Occasion.BURDENED: [
            translate("Hedgehog", "Oh dear. Prickly points."),
            translate("Hedgehog", "I'd like to curl up now."),
        ],
        Occasion.CLOSE: [
            translate("Hedgehog", "It's so close. I can't look."),
            translate("Hedgehog", "So close, my prickles tingle."),
        ],
        Occasion.WON: [
            translate("Hedgehog", "Oh my, a win. I do hope nobody minds."),
            translate("Hedgehog", "Thank you. I'll dream of this all winter."),
        ],
        Occasion.WON_NARROWLY: [translate("Hedgehog", "Only just! May I open my eyes now?")],
        Occasion.LOST: [
            translate("Hedgehog", "Well done. I'd hug the winner, but… prickles."),
            translate("Hedgehog", "It was lovely just to be asked."),
        ],
        Occasion.LOST_NARROWLY: [translate("Hedgehog", "So near! That's the bravest I've felt all day.")],
        Occasion.THANKS: [translate("Hedgehog", "Thank you. That was cosy.")],
    }
