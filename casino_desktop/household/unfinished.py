"""The games that were put aside for another. Each has one file, until it is taken up again."""

import contextlib
from pathlib import Path

from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile, read_bytes
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import Record
from casino_desktop.household.game_files import SUFFIX, game_file
from casino_desktop.storage.folders import data_folder, unused_path


class UnfinishedGames:
    def __init__(self) -> None:
        self.folder = data_folder() / "unfinished"
        self.waiting: list[Game] = []  # put aside, and not yet on the disk

    def paths(self) -> list[Path]:
        return list(self.folder.glob(f"*{SUFFIX}"))

    def write(self, game: Game) -> None:
        # Deals that nobody touched share one place, or they would crowd out the games that matter.
        own_place = unused_path(self.folder / f"{game.record.id}{SUFFIX}")
        matters = game.move_count or game.record.series.winners
        game_file(own_place if matters else self.folder / f"untouched{SUFFIX}").write(game)

    def write_waiting(self) -> None:
        while self.waiting:
            self.write(self.waiting[0])
            del self.waiting[0]

    def remove_earlier_states(self, record: Record) -> None:
        """Deletes the put-aside files that hold nothing beyond this record."""
        for path in self.paths():
            with contextlib.suppress(OSError, BadFile):
                if savefile.parse_utf8(read_bytes(path, savefile.MAX_BYTES)).leads_to(record):
                    path.unlink()
