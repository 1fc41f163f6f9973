"""The switch between the collections of puzzles."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from casino_desktop.features.practice.controllers.puzzles import Puzzles
from casino_desktop.features.practice.puzzles import FILES
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.look import Look
from casino_desktop.text.rules import preset_name


def collection_choice(puzzles: Puzzles, look: Look, on_chosen: Callable[[str], object]) -> Choice:
    name = QCoreApplication.translate("CollectionChoice", "The puzzles' rules")
    presets = {preset: preset_name(preset) for preset in FILES}
    return Choice(name, presets, look, puzzles.preset, on_chosen, "collection")
