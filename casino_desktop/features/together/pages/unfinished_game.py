"""Offers an unfinished game with someone far away, before a new one is begun with them."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.rules import Rules
from casino_desktop.features.together.words import friend_name
from casino_desktop.household.game_index import GameEntry
from casino_desktop.kit.boxes import stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.messages import ClothDialog
from casino_desktop.text.words import isolated, seat_names


class UnfinishedGameDialog(ClothDialog):
    """It is accepted to go on with the game. Esc chooses neither that nor a new one."""

    new_game_wanted = Signal()

    def __init__(self, parent: QWidget, entry: GameEntry, name: str) -> None:
        super().__init__(
            QCoreApplication.translate("UnfinishedGameDialog", "Family far away"), parent, width=480
        )
        side, names = Rules.parse(entry.rules).core.side, seat_names(entry.seats)
        scores = (f"{isolated(each)} {entry.scores[side(seat)]}" for seat, each in enumerate(names))
        text = self.tr("You have an unfinished game with {name}.").format(name=friend_name(name))
        text += "\n" + "  ·  ".join(scores)
        self.setAccessibleDescription(text)
        self._buttons.addWidget(FeltButton(self.tr("New game"), self.look, None, self._choose_new_game))
        self.build(stack(Text(text, self.look), None), self.tr("Continue"))

    def _choose_new_game(self) -> None:
        self.reject()
        self.new_game_wanted.emit()
