"""Gestures and their right outcomes. The window and the phone's page must both follow them.

A step is a verb and what it is done to: a card, `cloth` or `hand`, or for `hint` and `choose` a move.
`double` is a tap that comes twice, `slide` one that moves 18 pixels, and `slow` one that lasts a second.
A double click on a hand card is left out: the window plays the card, and the page counts one tap.
"""

from dataclasses import dataclass

import pytest

SLIDE = 18


@dataclass(frozen=True)
class Outcome:
    played: str = ""
    asked: str = ""  # the moves on offer, in order
    held: str = ""
    selected: str = ""  # in the pack's order
    refused: bool = False


NOTHING = Outcome()
BUSY = "hands=3C 6H 9H KH/2C 8D 4D JD; table=7S 2H 4C 5D 3D QS"
FOURS = "hands=4H 4S 8D/3C 3D 3H; table=4C KD"
TWOS = "hands=2D 5C TH JH/6H JC QC KC; table=6S 7S 8C TS"
TWELVE = "hands=3C 5H 8S 9H/JC QC KC KH; table=AS 2H 3D 4C 5C 5D 6D 7S 8H 9D TC JD"
BUILT = "hands=2C 9H/3C 3D; table=[9@0 4C 5D] 7S"
LAISTO = "rules=laisto; hands=5H JH/3C 3D; table=2H 4D 9C JC"
STEALS = "rules=khasino; hands=2C 8H 9H/3C 3D 3H; table=4C 5D 7S; piles=6H TS/2D 9C 9S"
FEEDS = "rules=khasino; hands=2C 9H TH/3C 3D 3H; table=[9@0 5D 4C] 6S; piles=6H TS/2D 7C"
PARTNERS = "rules=khasino teams:on; hands=2C 9H/3C 3D/3H 3S/4D 4H; table=4C 5D; piles=/6C 9C/6D 9D/6H 9S"
ALL_NINES, NINE_CARDS = "9Hx2H,4C,5D,7S", "9HxAS,2H,3D,4C,5C,6D,7S,8H,9D"
WHICH_FOUR = Outcome(asked="4Hx4C 4H+4C=4 4H+4C=8")

_SCRIPTS = [
    # Taps and drags
    (BUSY, "tap 9H", Outcome(held="9H")),
    (BUSY, "tap 9H; tap 9H", NOTHING),
    (BUSY, "tap 9H; tap 6H", Outcome(held="6H")),
    (BUSY, "tap 9H; cancel", NOTHING),
    (BUSY, "tap 9H; tap 7S", Outcome(ALL_NINES)),
    (BUSY, "tap KH; tap cloth", Outcome("KH")),
    (BUSY, "drag 9H 7S", Outcome(ALL_NINES)),
    (BUSY, "drag KH cloth", Outcome("KH")),
    (BUSY, "drag 9H hand", NOTHING),
    (BUSY, "tap 6H; drag 9H 7S", Outcome(ALL_NINES)),
    # Selections
    (BUSY, "tap 4C; tap 5D", Outcome(selected="4C 5D")),
    (BUSY, "tap 4C; tap 5D; tap 4C", Outcome(selected="5D")),
    (BUSY, "tap 4C; tap cloth", NOTHING),
    (BUSY, "tap 4C; tap 5D; tap 9H", Outcome("9Hx4C,5D")),
    (BUSY, "tap 4C; tap 5D; drag 9H cloth", Outcome("9Hx4C,5D")),
    (BUSY, "tap 4C; drag 9H 5D", Outcome("9Hx4C,5D")),
    (BUSY, "tap 4C; drag 9H hand", Outcome(selected="4C")),
    (BUILT, "tap 4C", Outcome(selected="4C 5D")),
    # Questions
    (FOURS, "drag 4H 4C", WHICH_FOUR),
    (FOURS, "tap 4C; tap 4H; choose 4H+4C=8", Outcome("4H+4C=8")),
    (FOURS, "drag 4H 4C; cancel", NOTHING),
    (FOURS, "drag 4H 4C; tap KD", NOTHING),
    (FOURS, "tap 4C; tap 4H; tap 4S", Outcome(selected="4C")),
    (BUSY, "drag 9H cloth", Outcome(asked=f"{ALL_NINES} 9H")),
    (BUSY, "tap 9H; tap cloth; choose 9H", Outcome("9H")),
    # Where fewest wins, no set goes unasked
    (LAISTO, "drag JH JC", Outcome(asked="JHxJC JHx2H,9C,JC")),
    (LAISTO, "tap JH; tap 9C; choose JHx2H,9C", Outcome("JHx2H,9C")),
    (LAISTO, "tap JC; tap JH", Outcome("JHxJC")),
    (LAISTO.replace(" JC", ""), "drag JH 2H", Outcome("JHx2H,9C")),
    # Refusals
    (BUSY, "drag KH QS", Outcome(refused=True)),
    (BUILT, "tap 2C; tap cloth", Outcome(refused=True)),
    (BUSY, "tap 4C; tap 5D; tap KH", Outcome(refused=True)),
    (BUSY, "tap 4C; tap 5D; tap KH; tap 9H", Outcome(held="9H")),
    (BUSY, "tap 4C; tap 5D; double KH", Outcome(refused=True)),
    # Hints
    (TWELVE, f"hint {NINE_CARDS}; tap 9D; tap 9H", Outcome(NINE_CARDS)),
    (BUSY, "hint 9Hx4C,5D; tap 9H; tap 5D", Outcome("9Hx4C,5D")),
    (BUSY, "hint 9Hx4C,5D; drag 9H 4C", Outcome("9Hx4C,5D")),
    (BUSY, "hint 9Hx4C,5D; tap 4C", Outcome(selected="4C 5D")),
    (BUSY, "hint 9Hx4C,5D; tap 4C; tap 5D; tap 9H", Outcome("9Hx4C,5D")),
    (BUSY, "hint 9Hx4C,5D; tap 4C; tap 4C", NOTHING),
    (BUSY, "hint 9Hx4C,5D; tap 2H; tap 7S; tap 9H", Outcome("9Hx2H,7S")),
    (BUSY, "hint 9Hx4C,5D; tap 6H; drag 9H 4C", Outcome(asked=f"{ALL_NINES} 9Hx2H,3D,4C")),
    (BUSY, "hint 9H; drag 9H cloth", Outcome("9H")),
    (BUSY, "hint 9H; tap cloth", NOTHING),
    (FOURS, "hint 4H+4C=8; tap 4C; tap 4H", Outcome("4H+4C=8")),
    (FOURS, "hint 4Hx4C; tap 4H; tap 4H; tap 4H; tap 4C", WHICH_FOUR),
    (FOURS, "hint 4Hx4C; drag 4H hand; drag 4H 4C", WHICH_FOUR),
    (FOURS, "hint 4Hx4C; tap 4H; cancel; drag 4H 4C", WHICH_FOUR),
    # Steals
    (STEALS, "tap 9S", Outcome(selected="9S")),
    (STEALS, "tap 9S; tap 9C", Outcome(selected="9C 9S")),
    (STEALS, "tap 9S; tap 9C; tap 9C", Outcome(selected="9S")),
    (STEALS, "tap 4C; tap 9S; tap 9C; tap 9S", Outcome(selected="4C")),
    (STEALS, "double 9S", Outcome(selected="9S")),
    (STEALS, "tap 4C; tap 5D; tap 9H", Outcome("9Hx4C,5D")),
    (STEALS, "tap 4C; tap 5D; tap 9S; tap 9H", Outcome("9Hx4C,5D,9S")),
    (STEALS, "tap 9S; tap 9C; tap 4C; tap 5D; tap 9H", Outcome("9Hx4C,5D,9C,9S")),
    (STEALS, "tap 4C; tap 5D; drag 9H 9S", Outcome("9Hx4C,5D,9S")),
    (STEALS, "drag 9H 4C", Outcome("9Hx4C,5D,9C,9S")),
    (STEALS, "drag 9H 9S", Outcome("9Hx4C,5D,9C,9S")),
    (STEALS, "tap 9H; tap 9S", Outcome("9Hx4C,5D,9C,9S")),
    (STEALS, "hint 9Hx4C,5D,9S; drag 9H 9S", Outcome("9Hx4C,5D,9S")),
    (STEALS, "hint 9Hx4C,5D,9C,9S; tap 9S", Outcome(selected="4C 5D 9C 9S")),
    (FEEDS, "drag 2C 7C", Outcome("2C+4C,5D,7C=9")),
    (FEEDS, "tap 7C; drag 2C 4C", Outcome("2C+4C,5D,7C=9")),
    (PARTNERS, "tap 4C; tap 5D; tap 9S; tap 9H", Outcome("9Hx4C,5D,9S")),
    (STEALS, "tap 9S; tap 9H", Outcome(refused=True)),
    (STEALS, "drag 8H 9S", Outcome(refused=True)),
    (STEALS, "tap 7S; drag 2C 9S", Outcome("2C+7S,9S=9")),
    (STEALS, "tap 4C; tap TS", Outcome(refused=True)),
    (PARTNERS, "drag 9H 9D", Outcome(refused=True)),
    (PARTNERS, "tap 4C; tap 5D; drag 9H 9D", Outcome(refused=True)),
    # Unsteady hands
    (TWOS, "tap 2D; double 8C", Outcome(asked="2D+8C,TS=10 2D+8C=10")),
    (FOURS, "tap 4H; double 4C", WHICH_FOUR),
    (FOURS, "tap 4C; double 4H", Outcome(asked=WHICH_FOUR.asked, selected="4C")),
    (BUSY, "double 4C", Outcome(selected="4C")),
    (BUSY, "slide 9H", Outcome(held="9H")),
    (BUSY, "tap 9H; slide 9H", NOTHING),
    (BUSY, "slide 4C; slide 5D; slide 9H", Outcome("9Hx4C,5D")),
    (BUSY, "hint 9Hx4C,5D; slide 9H; slide 4C", Outcome("9Hx4C,5D")),
    (BUSY, "slow 4C; slow 5D; slow 9H", Outcome("9Hx4C,5D")),
]
SCRIPTS = [pytest.param(*script, id=script[1]) for script in _SCRIPTS]


def follow(script, player):
    """Calls the player's method for each step."""
    for step in script.split("; "):
        verb, *objects = step.split()
        getattr(player, verb)(*objects)
