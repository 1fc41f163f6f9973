"""The words that the phone's page fetches once, and the sentences that it shares with the window."""

from collections.abc import Iterable

from casino_desktop.engine.cards import Card
from casino_desktop.engine.rules import Rules
from casino_desktop.features.together.phone.gesture_words import gesture_words
from casino_desktop.features.together.phone.joining_words import joining_words
from casino_desktop.features.together.words import PHRASES, phrase_text
from casino_desktop.players.characters import CHARACTERS, PEOPLE
from casino_desktop.text import prompts, words
from casino_desktop.text.catalogue import translate

_LANGUAGE_NAMES = {"en": "English", "nb": "Norsk"}  # each in its own language


def page_words() -> dict[str, object]:
    return {
        "text": joining_words() | gesture_words() | _playing(),
        "cards": {
            str(card): {"text": words.card_sign(card), "spoken": words.card_name(card)}
            for card in map(Card, range(52))
        },
        "portraits": {face: words.portrait_name(face) for face in CHARACTERS},  # in the sheet's order
        "offered": PEOPLE,
        "phrases": {phrase: phrase_text(phrase) for phrase in PHRASES},
        "languages": _LANGUAGE_NAMES,
    }


def _playing() -> dict[str, str]:
    return {
        "says": prompts.says_template(),
        "players": translate("Phone", "Players"),
        "thinking": prompts.thinking(),
        "undo": translate("Phone", "Undo"),
        "allow": translate("Phone", "Allow it"),
        "decline": translate("Phone", "Let it stand"),
        "hint": translate("Phone", "Hint"),
        "say": translate("Phone", "Say"),
        "saySomething": translate("Phone", "Say something"),
        "moves": translate("Phone", "Moves"),
        "noMoves": translate("Phone", "Nobody has played yet in this round."),
        "menu": translate("Phone", "Menu"),
        "score": translate("Phone", "Score"),
        "close": translate("Phone", "Close"),
        "askBeforeTrail": translate("Phone", "Ask before I lay down a card that can capture"),
        "largeText": translate("Phone", "Large text"),
        "howTo": translate("Phone", "Drag a card to the table, or tap it and then tap where it goes."),
        "howToSelect": translate("Phone", "To use only certain table cards, tap those first."),
        "howToPlay": translate("Phone", "How to play"),
        "rulesComing": translate("Phone", "Asking the table for its rules…"),
        "playACard": translate("Phone", "Play a card"),
        "skip": translate("Phone", "Skip"),
        "next": translate("Phone", "Next"),
        "gotIt": translate("Phone", "Got it"),
        "step": translate("Phone", "{number} of {count}"),
        "moreInMenu": translate("Phone", "All the rules are in the Menu, under How to play."),
        "partner": translate("Phone", "Partner"),
        "yourPartner": translate("Phone", "Your partner. You share one score."),
        "oneCard": translate("Phone", "On your turn you play one card."),
        "you": translate("Phone", "You"),
        "we": translate("Phone", "We"),
        "they": translate("Phone", "They"),
        "sounds": translate("Phone", "Sounds, and a chime on my turn"),
        "whileAway": translate("Phone", "While you were away"),
        "dealer": translate("Phone", "D"),
    }


def away_sentence(name: str) -> str:
    return translate("Phone", "Waiting for {name}, who is away.").format(name=words.isolated(name))


def waiting_sentence(names: Iterable[str]) -> str:
    return translate("Phone", "Waiting for {names}…").format(names=words.isolated(words.joined(names)))


def undo_sentence(asker: str | None) -> str:
    """Says who asks to take a move back. With no name, it is the reader."""
    if asker is None:
        return translate("Phone", "You have asked to take your move back.")
    return translate("Phone", "{name} asks to take a move back.").format(name=words.isolated(asker))


def said(text: str, rules: Rules | None = None) -> dict[str, str]:
    """Returns a text as it is shown, and as a screen reader says it. The rules give cards their nicknames."""
    return {"text": text, "spoken": words.spoken(text, rules)}
