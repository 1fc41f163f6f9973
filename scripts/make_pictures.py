"""Draws the manual's pictures from the real window: `python -m scripts.make_pictures`. Needs Pillow."""

import os
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtTest import QTest

from benchmarks.app_window import opened
from tests.ui.driver import Driver

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
POSITION = (
    "hands=3C 9H TD KH/2C 8S JC QD; table=2H 4C 5D 7S QS [8@1 3S 5S]; stock=AD AH 4D 4H 6C 6D JD JH; "
    "piles=AC 2S 3D 6S 7C 7D 9C 9S TS/AS 2D 3H 5C 6H 8C 8D KC; score=12/14"
)
FRAME_MS = 40


def frame(player: Driver) -> Image.Image:
    return Image.fromqpixmap(player.felt.grab()).convert("RGB")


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


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with opened(1200, 800) as (player, _):
        player.sit(POSITION)
        player.hold("9H", player.point("5D") + QPoint(62, 6))
        frame(player).save(FOLDER / "table.jpg", quality=88)
    with opened(720, 530) as (player, _):
        film = drag_film(player)
    colours = Image.new("RGB", (film[0].width, film[0].height * 2))
    colours.paste(film[0])
    colours.paste(film[55], (0, film[0].height))
    palette = colours.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in film)
    first.save(FOLDER / "drag.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
