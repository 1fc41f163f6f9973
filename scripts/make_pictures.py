"""Draws the manual's pictures from the real window: `python -m scripts.make_pictures`. Needs Pillow."""

import os
from itertools import count
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtTest import QTest

from benchmarks.app_window import opened
from casino_desktop import players
from casino_desktop.engine import Game, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.household.person import FIRST
from tests.support.driver import Driver

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
POSITION = (
    "hands=3C 9H TD KH/2C 8S JC QD; table=2H 4C 5D 7S QS [8@1 3S 5S]; stock=AD AH 4D 4H 6C 6D JD JH; "
    "piles=AC 2S 3D 6S 7C 7D 9C 9S TS/AS 2D 3H 5C 6H 8C 8D KC; score=12/14"
)
FOUR_SEATS = (
    "rules=classic teams:on; hands=3C 9H TD/2C 8S JC/QD KH 4H/AD 6C JH; table=2H 4C 5D 7S QS [8@1 3S 5S]; "
    "stock=4D 6D JD 9D TC TH KD KS 2D 3D 3H 5H 7H 8H QC QH; "
    "piles=AC 2S 6S 7C 7D 9C 9S TS JS/AS AH 4S 5C 6H 8C 8D KC; score=12/14"
)
KHASINO = (
    "rules=khasino; hands=2C 3S 4D 6H 8C 9D TH/AC 3D 5S 6C 8S 9S 9H; table=7C 5D [8@1 5C 3H]; "
    "piles=6D 4S TS AH 7H 7D/4C 2D 6S 2H TD"
)
FRAME_MS = 40


def frame(player: Driver) -> Image.Image:
    return Image.fromqpixmap(player.felt.grab()).convert("RGB")


def keep(player: Driver, name: str) -> None:
    QTest.qWait(300)
    Image.fromqpixmap(player.page.grab()).convert("RGB").save(FOLDER / f"{name}.jpg", quality=86)


def drag_film(player: Driver) -> list[Image.Image]:
    player.set(speed="slow")  # grabbing a frame takes time, so the film runs faster than the table
    player.sit(POSITION)
    start, end = player.point("9H"), player.point("4C") + QPoint(16, 22)
    film = [frame(player)] * 12
    player.send(QEvent.Type.MouseButtonPress, start)
    for step in range(1, 25):
        share = step / 24
        player.carry(start + (end - start) * (share * share * (3 - 2 * share)))
        film += [frame(player)] * (14 if step == 7 else 1)
    film += film[-1:] * 28
    player.let_go()
    while player.felt.showing_ms():
        film.append(frame(player))
        QTest.qWait(FRAME_MS)
    QTest.qWait(200)
    return film + [frame(player)] * 30


def seat_the_house(player: Driver) -> None:
    people = player.window.services.people
    people.rename(FIRST, "Grandma")
    people.set_portrait(FIRST, "grandmother-bun")
    people.add("Dad", "man-beard")
    people.add("Little one", "girl-plaits")
    player.set(lessons_offered=True)


def won_game(own: Seat) -> Game:
    """A close game that the first seat wins."""
    for seed in count():
        game = Game.new(seed=seed, seats=[own, Seat.of("casual"), Seat.of("strong")])
        while game.winner is None:
            game.play(players.create("casual", seed).choose(game.position.view(game.position.turn)))
        if game.winner == 0 and sorted(game.scores)[1] >= 18:
            return game
    raise AssertionError


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with opened(1366, 790) as (player, _):
        seat_the_house(player)
        keep(player, "home")
        own = player.window.services.preferences.now.person.seat
        player.play(
            Game.from_position(
                Position.parse(FOUR_SEATS), [own, *map(Seat.of, ("beginner", "strong", "expert"))]
            )
        )
        player.hold("9H", player.point("5D") + QPoint(48, 40))
        keep(player, "table")
        player.play(Game.from_position(Position.parse(KHASINO), [own, Seat.of("strong")]))
        player.hold("3S", player.point("7C") + QPoint(30, 40))
        keep(player, "khasino")
        player.play(won_game(own))
        keep(player, "finale")
    with opened(800, 500) as (player, _):
        film = drag_film(player)
    colours = Image.new("RGB", (film[0].width, film[0].height * 2))
    colours.paste(film[0])
    colours.paste(film[55], (0, film[0].height))
    palette = colours.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in film)
    first.save(FOLDER / "drag.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
