"""Fox is a charming rogue with perfect manners."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.voices.occasions import Occasion


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            translate("Fox", "Charmed. Shall we?"),
            translate("Fox", "Do sit down. I don't bite."),
            translate("Fox", "Ah, worthy company at last."),
        ],
        Occasion.STOLE: [
            translate("Fox", "For me? How kind."),
            translate("Fox", "Was that yours? Do forgive me."),
        ],
        Occasion.ROBBED: [
            translate("Fox", "Robbed! And I a fox."),
            translate("Fox", "My build! I admire the nerve."),
        ],
        Occasion.SWEPT: [
            translate("Fox", "A sweep. With a flick of my tail."),
            translate("Fox", "Allow me to clear the table."),
        ],
        Occasion.SAW_SWEEP: [
            translate("Fox", "A sweep. How very stylish."),
            translate("Fox", "Not a crumb left for me?"),
        ],
        Occasion.TOOK_BIG_CASINO: [
            translate("Fox", "Big casino suits me, I think."),
            translate("Fox", "I do have a taste for diamonds."),
        ],
        Occasion.SAW_BIG_CASINO: [
            translate("Fox", "Big casino? Sour, I expect."),
            translate("Fox", "You have expensive taste."),
        ],
        Occasion.PARTNER_DID_WELL: [translate("Fox", "Partner, you are a natural.")],
        Occasion.BURDENED: [
            translate("Fox", "Let us never speak of this."),
            translate("Fox", "Points. How embarrassing."),
        ],
        Occasion.CLOSE: [
            translate("Fox", "A close finish. How delicious."),
            translate("Fox", "Nose to nose. I adore suspense."),
        ],
        Occasion.WON: [
            translate("Fox", "A pleasure. Do allow me to offer a rematch."),
            translate("Fox", "I shall try to be modest. Thank you for the game."),
        ],
        Occasion.WON_NARROWLY: [translate("Fox", "By the tip of my tail. Splendidly fought.")],
        Occasion.LOST: [
            translate("Fox", "Outfoxed! I bow to the winner."),
            translate("Fox", "Beautifully played. I shall borrow those tricks."),
        ],
        Occasion.LOST_NARROWLY: [translate("Fox", "So near the henhouse! My compliments.")],
        Occasion.THANKS: [translate("Fox", "Brief, but delightful.")],
    }
