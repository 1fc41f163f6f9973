"""Owl is a kindly old teacher of few words."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.voices.occasions import Occasion


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            translate("Owl", "Welcome. Take your time."),
            translate("Owl", "Hoo. Let us see what we learn."),
            translate("Owl", "A fine hour for cards."),
        ],
        Occasion.STOLE: [
            translate("Owl", "A build is only a promise."),
            translate("Owl", "I shall look after that build."),
        ],
        Occasion.ROBBED: [
            translate("Owl", "My build. Well observed."),
            translate("Owl", "Hm. Even owls miscalculate."),
        ],
        Occasion.SWEPT: [
            translate("Owl", "A sweep, on silent wings."),
            translate("Owl", "A clear table, a clear mind."),
        ],
        Occasion.SAW_SWEEP: [
            translate("Owl", "A textbook sweep."),
            translate("Owl", "The whole table. Full marks."),
        ],
        Occasion.TOOK_BIG_CASINO: [
            translate("Owl", "Big casino. Patience pays."),
            translate("Owl", "The ten of diamonds. Hoo!"),
        ],
        Occasion.SAW_BIG_CASINO: [
            translate("Owl", "Big casino. Duly noted."),
            translate("Owl", "A valuable card. Keep it well."),
        ],
        Occasion.PARTNER_DID_WELL: [translate("Owl", "Wisely done, colleague.")],
        Occasion.BURDENED: [
            translate("Owl", "Points. A lesson in humility."),
            translate("Owl", "Hm. That will cost me."),
        ],
        Occasion.CLOSE: [
            translate("Owl", "Finely balanced. Think well."),
            translate("Owl", "A feather could tip this game."),
        ],
        Occasion.WON: [
            translate("Owl", "Thank you. Every game teaches me something."),
            translate("Owl", "I have had many long nights to practise."),
        ],
        Occasion.WON_NARROWLY: [translate("Owl", "By a feather. That ruffled me, I admit.")],
        Occasion.LOST: [
            translate("Owl", "Well earned. This time I am the pupil."),
            translate("Owl", "Hoo! I shall think about that game for a while."),
        ],
        Occasion.LOST_NARROWLY: [translate("Owl", "A narrow margin, and a worthy winner.")],
        Occasion.THANKS: [translate("Owl", "An instructive round. Thank you.")],
    }
