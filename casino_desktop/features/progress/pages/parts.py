"""The words and the pieces that the tabs of My progress share."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QBoxLayout, QWidget

from casino_desktop.features.progress.career import Player
from casino_desktop.features.progress.controllers.progress import Progress
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import MUTED, Look, Type, system_font_scale
from casino_desktop.players.characters import characters_at
from casino_desktop.text.words import seat_names

GAP = 10  # between plates, in the look's units


class Tab(QObject):
    """Makes one tab's widgets, for one size of the page."""

    def __init__(self, progress: Progress, look: Look, is_wide: bool) -> None:
        super().__init__()
        self.progress, self.look, self.is_wide, self.gap = progress, look, is_wide, look.px(GAP)

    def side_by_side(self, *parts: QWidget, shares: Iterable[int] = (1, 1)) -> QBoxLayout:
        """Lays parts out side by side if there is room, and otherwise one above the other."""
        if not self.is_wide:
            return stack(*parts, gap=self.gap)
        return row(*map(Grow, parts, shares), gap=self.gap)

    def columns(self, parts: Sequence[QWidget], width: float) -> Flow:
        """Lays parts out in as many equal columns as fit.

        `width` is the least, in the look's units at the usual text size.
        """
        least = self.look.px(width * min(system_font_scale(), 1.6))
        return Flow(parts, self.gap, max(least, *(part.minimumSizeHint().width() for part in parts)))

    def heading(self, words: str) -> Text:
        return Text(words, self.look, Type.HEADING, bold=True)

    def note(self, words: str) -> Text:
        return Text(words, self.look, Type.SMALL, MUTED)


def name_and_face(player: Player) -> tuple[str, str]:
    return seat_names(player.seats)[player.seat], characters_at(player.seats)[player.seat]
