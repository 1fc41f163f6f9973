"""Card memory: a band that shows the cards still unseen, and the chance that each build is stolen."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from casino_desktop.coach.odds import steal_chance
from casino_desktop.coach.words.chances import percent
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.seats import MAX_NAME_LENGTH
from casino_desktop.engine.table import Build
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.look import CREAM, GOLD, LEFT, MUTED, NIGHT, Look, Type, draw_text
from casino_desktop.kit.panel import Panel
from casino_desktop.kit.unseen_cards import HEIGHT, paint_unseen, unseen_width
from casino_desktop.players.characters import characters_at
from casino_desktop.table.controller import TableController
from casino_desktop.table.frame import Frame
from casino_desktop.text import words

_BUILDS_WIDTH = 265
_LONGEST_NAME, _MOST_BUILDS = 14, 6


class MemoryPanel(Panel):
    """The card memory band. It keeps its height from turn to turn, so the table does not jump."""

    def __init__(
        self,
        table: TableController,
        look: Look,
        parent: QWidget,
        has_player: bool = True,
        sharing: Callable[[], list[str]] = list,
    ) -> None:
        """`sharing` gives the ids of the people at this screen, if there are several."""
        super().__init__(look, parent)
        self.unseen: Cards | None = None  # None while there is nothing to show
        self.chances: dict[Build, Fraction] = {}
        self._table, self._has_player, self._sharing = table, has_player, sharing
        self.setObjectName("card-memory")
        table.framed.connect(self._follow)
        table.preferences.changed.connect(self._follow)
        self._follow()

    def wanted_height(self, look: Look) -> int:
        return round(HEIGHT * look.unit) if self._is_wanted else 0

    @property
    def _is_wanted(self) -> bool:
        settings, sharing = self._table.preferences.now, self._sharing()
        for_some = any(one.settings.card_memory for one in settings.people if one.id in sharing)
        return self._has_player and (settings.card_memory or for_some)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit = self.look, self.look.unit
        painter.fillRect(rect, NIGHT)
        painter.fillRect(rect.adjusted(0, rect.height() - unit, 0, 0), GOLD)
        if self.unseen is None or self._table.frame is None:
            draw_text(painter, rect, self.accessibleName(), look.font(Type.BODY), MUTED)
            return
        pack = self._table.frame.view.rules.family.pack
        width = unseen_width(pack)
        left = rect.center().x() - (width + _BUILDS_WIDTH) * unit / 2
        paint_unseen(painter, QPointF(left, 0), self.unseen, pack, look)
        builds = QRectF(left + (width + 8) * unit, 5 * unit, (_BUILDS_WIDTH - 8) * unit, 55 * unit)
        self._paint_builds(painter, builds)

    def _follow(self) -> None:
        frame, is_on = self._table.frame, self._table.preferences.now.card_memory and self._is_wanted
        self.setVisible(self._is_wanted)
        # With a hand covered, the unseen cards would tell everyone what that hand is.
        if is_on and frame and frame.hand == frame.view.hand:
            self.unseen = frame.view.unseen
            self.chances = {build: steal_chance(frame.view, build) for build in frame.view.table.builds}
            self.refresh(self._spoken(frame))
        else:
            self.unseen, self.chances = None, {}
            covered = self.tr("Card memory is hidden while the hands are covered.")
            self.refresh(covered if is_on else self.tr("Card memory is off for this player."))

    def _spoken(self, frame: Frame) -> str:
        unseen = frame.view.unseen
        count = self.tr("Card memory: %n card(s) unseen.", None, len(unseen))
        cards = words.joined(words.card_name(card, frame.view.rules) for card in unseen)
        return " ".join([count, *self._about_builds(frame), cards])

    def _about_builds(self, frame: Frame, letters: int = MAX_NAME_LENGTH) -> list[str]:
        sentences = [self._about(frame, build, chance, letters) for build, chance in self.chances.items()]
        return sentences or [self.tr("When someone builds, you see here how safe the build is.")]

    def _about(self, frame: Frame, build: Build, chance: Fraction, letters: int) -> str:
        seat, side = frame.view.seat, frame.view.side
        whole = words.seat_names(frame.seats)
        names = [
            words.isolated(name if len(name) <= letters else name[: letters - 1] + "…") for name in whole
        ]
        rivals = [other for other in range(len(names)) if side(other) != side(build.owner)]
        if rivals == [seat] and chance:
            text = self.tr("{owner}'s build of {value}: you have a card that takes it.")
        elif rivals == [seat]:
            text = self.tr("{owner}'s build of {value}: you have no card that takes it.")
        elif build.owner != seat:
            text = self.tr("{owner}'s build of {value}: {chance} chance that someone can steal it.")
        elif len(rivals) == 1:
            text = self.tr("Your build of {value}: {chance} chance that {rival} can steal it.")
        else:
            text = self.tr("Your build of {value}: {chance} chance that someone can steal it.")
        return text.format(
            owner=names[build.owner], rival=names[rivals[0]], value=build.value, chance=percent(chance)
        )

    def _paint_builds(self, painter: QPainter, rect: QRectF) -> None:
        """Paints a sentence for one build, or for several each owner's face, the value and the chance."""
        frame, look = self._table.frame, self.look
        assert frame is not None
        if len(self.chances) < 2:
            (sentence,) = self._about_builds(frame, _LONGEST_NAME)
            colour = CREAM if self.chances else MUTED
            draw_text(painter, rect, sentence, look.font(Type.BODY), colour, LEFT, wrap=True)
            return
        title = QRectF(rect.x(), rect.y(), rect.width(), rect.height() * 0.36)
        draw_text(painter, title, self.tr("The chance of a steal"), look.font(Type.SMALL), MUTED, LEFT)
        likeliest = sorted(self.chances.items(), key=lambda item: -item[1])[:_MOST_BUILDS]
        width, side = rect.width() / len(likeliest), rect.height() * 0.32
        for index, (build, chance) in enumerate(likeliest):
            face = QRectF(rect.x() + index * width, title.bottom(), side, side)
            paint_portrait(painter, face, characters_at(frame.seats)[build.owner])
            value = QRectF(face.right() + 3 * look.unit, face.y(), width - side - 3 * look.unit, side)
            draw_text(painter, value, str(build.value), look.font(Type.BODY, bold=True), CREAM, LEFT)
            figure = QRectF(face.x(), face.bottom(), width, side)
            draw_text(painter, figure, percent(chance), look.font(Type.BODY), GOLD, LEFT)
