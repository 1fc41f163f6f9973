"""Side games, which start from a position of another game and leave that game alone."""

import random
import zlib
from dataclasses import replace
from typing import NamedTuple

from casino_desktop.engine.game import Game
from casino_desktop.engine.redealing import redealt
from casino_desktop.engine.scoring import only_item
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.host.transcript import Transcript


class SideGame(NamedTuple):
    name: str  # the same each time that it is asked for, so that one left half-way can go on
    game: Game


def from_next_seat(transcript: Transcript, round_index: int) -> SideGame:
    """Returns the same deal with every player moved one seat on, so each gets a neighbour's cards."""
    start, seats = transcript.rounds[round_index][0], transcript.seats
    sides = range(len(start.score))
    # Near the Dominican game's end, the score decides which items count.
    if not any(only_item(start, side) for side in sides):
        start = replace(start, score=(0,) * len(sides))
    game = Game.from_position(start, seats[-1:] + seats[:-1])
    return SideGame(f"{transcript.game_id}-{round_index}", game)


def another_try(transcript: Transcript, round_index: int, index: int, seat: int) -> SideGame:
    """Returns a round from one of its positions on, with a person in `seat`.

    A computer in that seat changes places with them. The hidden cards are dealt anew, so that trying a
    round that is still being played tells nothing of it.
    """
    seats, people = list(transcript.seats), people_among(transcript.seats)
    if not people:
        seats[seat] = Seat()
    elif seat not in people:
        seats[seat], seats[people[0]] = seats[people[0]], seats[seat]
    position, hidden = transcript.rounds[round_index][index], transcript.hidden_in(round_index)
    checksum = zlib.crc32(f"{seat} {position.view(seat).history} {hidden}".encode())
    game = Game.from_position(redealt(position, hidden, random.Random()), seats)
    return SideGame(f"{transcript.game_id}-{round_index}-{checksum:08x}", game)
