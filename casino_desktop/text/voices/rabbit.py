"""Rabbit is eager, quick and easily amazed."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.voices.occasions import Occasion


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            translate("Rabbit", "Hello, hello! Can we start?"),
            translate("Rabbit", "Ooh, cards! I love cards!"),
            translate("Rabbit", "Hello! I hopped all the way here!"),
        ],
        Occasion.STOLE: [
            translate("Rabbit", "Ooh, I can take that!"),
            translate("Rabbit", "I took a build! A whole build!"),
        ],
        Occasion.ROBBED: [
            translate("Rabbit", "Oh! Where did my build go?"),
            translate("Rabbit", "Eek! I was saving that!"),
        ],
        Occasion.SWEPT: [
            translate("Rabbit", "A sweep! Did you see? Did you?"),
            translate("Rabbit", "All of them! Hop, hop, hooray!"),
        ],
        Occasion.SAW_SWEEP: [
            translate("Rabbit", "Wow! Every single card!"),
            translate("Rabbit", "A sweep! Can you teach me that?"),
        ],
        Occasion.TOOK_BIG_CASINO: [
            translate("Rabbit", "Big casino! For little me!"),
            translate("Rabbit", "The big one! I got the big one!"),
        ],
        Occasion.SAW_BIG_CASINO: [
            translate("Rabbit", "Ooh, that was big casino!"),
            translate("Rabbit", "Bye-bye, big casino!"),
        ],
        Occasion.PARTNER_DID_WELL: [translate("Rabbit", "Hooray for my partner!")],
        Occasion.BURDENED: [
            translate("Rabbit", "Oops! I don't want points!"),
            translate("Rabbit", "Oh no, my silly paws!"),
        ],
        Occasion.CLOSE: [
            translate("Rabbit", "So close! My ears are shaking!"),
            translate("Rabbit", "It's so close I can't sit still!"),
        ],
        Occasion.WON: [
            translate("Rabbit", "A win? Really? Wait till I tell the burrow!"),
            translate("Rabbit", "Hooray! Thank you for playing with me!"),
        ],
        Occasion.WON_NARROWLY: [translate("Rabbit", "Won by a whisker! My heart is thumping!")],
        Occasion.LOST: [
            translate("Rabbit", "That was so much fun! Again, again!"),
            translate("Rabbit", "Well played! I'll hop off and practise."),
        ],
        Occasion.LOST_NARROWLY: [translate("Rabbit", "Nearly, nearly! What an exciting game!")],
        Occasion.THANKS: [translate("Rabbit", "Over already? That was fun!")],
    }
