"""The options for taking, laying down and building, in a player's words."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.option_words import Option, yes_or_no


def taking_options() -> dict[str, Option]:
    trail = {
        "free": (
            translate("Options", "Any time"),
            translate("Options", "You may lay down a card even if it could take something."),
        ),
        "must-capture": (
            translate("Options", "If it cannot take"),
            translate("Options", "You may not lay down a card that could take something."),
        ),
        "last-resort": (
            translate("Options", "As a last resort"),
            translate("Options", "You may lay down a card only when your hand has no other move."),
        ),
    }
    picture_take = {
        "one": (
            translate("Options", "One"),
            translate("Options", "A jack, queen or king takes just one card like itself."),
        ),
        "any": (
            translate("Options", "Any number"),
            translate("Options", "A jack, queen or king takes as many cards like itself as you wish."),
        ),
        "one-or-three": (
            translate("Options", "One or three"),
            translate(
                "Options", "A jack, queen or king takes one card like itself, or three, but never two."
            ),
        ),
    }
    equal_cards = {
        "free": (
            translate("Options", "You may leave it"),
            translate("Options", "Your 7 may leave a 7 lying on the table."),
        ),
        "must": (
            translate("Options", "You must take it"),
            translate(
                "Options",
                "You may not lay a card down beside its match, and a 7 that takes must take every loose 7. "
                "You may still build with it.",
            ),
        ),
    }
    spade_five = {
        "plain": (
            translate("Options", "An ordinary 5"),
            translate("Options", "The five of spades takes like any other 5."),
        ),
        "clears": (
            translate("Options", "It clears the table"),
            translate("Options", "The five of spades may take everything on the table, builds too."),
        ),
    }
    return {
        "trail": Option(translate("Options", "Laying down a card"), trail),
        "picture-take": Option(translate("Options", "How many a picture card takes"), picture_take),
        "equal-cards": Option(translate("Options", "A matching card"), equal_cards),
        "spade-five": Option(translate("Options", "The five of spades"), spade_five),
    }


def build_options() -> dict[str, Option]:
    build_sums = {
        "off": (
            translate("Options", "No"),
            translate("Options", "A build never counts in a sum: only a 6 takes a build of 6."),
        ),
        "on": (
            translate("Options", "When you take"),
            translate("Options", "A single build counts like one card: a 9 takes a build of 6 and a 3."),
        ),
        "all": (
            translate("Options", "When you take or build"),
            translate(
                "Options",
                "A single build counts like one card, so loose cards can help to raise it: "
                "your 2, a loose 3 and a build of 5 make 10.",
            ),
        ),
    }
    build_limit = {
        "none": (
            translate("Options", "Any number"),
            translate("Options", "You may have several builds on the table at once."),
        ),
        "one": (
            translate("Options", "One at a time"),
            translate("Options", "You may have only one build on the table at a time."),
        ),
    }
    return {
        "builds": yes_or_no(
            translate("Options", "Building"),
            translate("Options", "Put a 5 on a 4 and say “nine”. You must keep a 9 to take it with later."),
            translate("Options", "There is no building. You take, or you lay down a card."),
        ),
        "raise-own": yes_or_no(
            translate("Options", "Raising your own build"),
            translate("Options", "You may raise your own build too."),
            translate("Options", "You may not raise your own build."),
        ),
        "build-sums": Option(translate("Options", "A build counts in a sum"), build_sums),
        "owner-trail": yes_or_no(
            translate("Options", "Laying down while you have a build"),
            translate(
                "Options",
                "You may lay a card down while a build of yours is on the table, "
                "but you must keep a card to take it with.",
            ),
            translate("Options", "While a build of yours is on the table, you must take or build."),
        ),
        "build-limit": Option(translate("Options", "How many builds you may have"), build_limit),
        "partner-builds": yes_or_no(
            translate("Options", "Building for your partner"),
            translate("Options", "You may add a 9 to your partner’s build of 9 without keeping another 9."),
            translate("Options", "To add to your partner’s build of 9, you must keep a 9 yourself."),
        ),
    }
