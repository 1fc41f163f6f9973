"""The words that the phone's page fetches once, and the sentences that it shares with the window."""

from collections.abc import Iterable

from casino_desktop.engine.cards import Card
from casino_desktop.features.together.words import PHRASES, denial_text, phrase_text
from casino_desktop.players.characters import CHARACTERS, PEOPLE
from casino_desktop.text import prompts, words
from casino_desktop.text.catalogue import translate

_LANGUAGE_NAMES = {"en": "English", "nb": "Norsk"}  # each in its own language


def page_words() -> dict[str, object]:
    return {
        "text": _joining() | _playing(),
        "cards": {
            str(card): {"text": words.card_sign(card), "spoken": words.card_name(card)}
            for card in map(Card, range(52))
        },
        "portraits": {face: words.portrait_name(face) for face in CHARACTERS},  # in the sheet's order
        "offered": PEOPLE,
        "phrases": {phrase: phrase_text(phrase) for phrase in PHRASES},
        "languages": _LANGUAGE_NAMES,
    }


def _joining() -> dict[str, str]:
    return {
        "casino": translate("Phone", "Casino"),
        "welcome": translate("Phone", "There is a seat for you at the table."),
        "knockFirst": translate("Phone", "Knock, and someone at the computer can let you in."),
        "name": translate("Phone", "Your name"),
        "portrait": translate("Phone", "Your portrait"),
        "language": translate("Phone", "Language"),
        "join": translate("Phone", "Join the game"),
        "knock": translate("Phone", "Knock"),
        "connecting": translate("Phone", "Looking for the table…"),
        "connectingHelp": translate("Phone", "This phone must be on the same Wi-Fi as the computer."),
        "knocking": translate("Phone", "You have knocked"),
        "knockingHelp": translate("Phone", "Ask someone at the computer to let you in."),
        "refused": translate("Phone", "You are not at the table"),
        "scanAgain": translate("Phone", "Scan the code on the computer's screen, or open the whole link."),
        "again": translate("Phone", "Try again"),
        "playHere": translate("Phone", "Play here instead"),
        "lobby": translate("Phone", "You have a seat"),
        "lobbyHelp": translate("Phone", "The cards are dealt when every seat is taken."),
        "lost": translate("Phone", "No contact with the table. Trying again…"),
        "closed": translate("Phone", "The table is closed. Your seat is kept until it opens again."),
        "standIn": translate("Phone", "A computer is playing for you. Make a move to take over."),
        "back": translate("Phone", "You are back at the table."),
    }


def _playing() -> dict[str, str]:
    return {
        "yourTurn": translate("Phone", "Your turn!"),
        "notYourTurn": denial_text("not-your-turn"),
        "selected": prompts.selection_template(has_total=False),
        "selectedTotal": prompts.selection_template(has_total=True),
        "says": prompts.says_template(),
        "players": translate("Phone", "Players"),
        "table": translate("Phone", "The table"),
        "hand": translate("Phone", "Your hand"),
        "layDown": translate("Phone", "Lay down"),
        "sending": translate("Phone", "Your move is on its way…"),
        "thinking": prompts.thinking(),
        "sweep": translate("Phone", "Sweep!"),
        "cancel": translate("Phone", "Cancel"),
        "stopAsking": translate("Phone", "Stop asking"),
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
