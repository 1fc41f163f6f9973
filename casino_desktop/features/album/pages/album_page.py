"""One person's album: a sticker for each feat, and how to earn it."""

from PySide6.QtWidgets import QLayout

from casino_desktop.features.album.controllers.collector import Collector
from casino_desktop.features.album.feats import Feat
from casino_desktop.features.album.pages.pictures import Sticker
from casino_desktop.features.album.pages.words import feat_name, how_to_earn
from casino_desktop.household.person import Person
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, RIGHT, Type, system_font_scale
from casino_desktop.players.characters import character_of
from casino_desktop.text.words import seat_names


class AlbumPage(ClothPage):
    def __init__(self, preferences: Preferences, collector: Collector, person: Person) -> None:
        super().__init__(preferences, self.tr("Album"))
        self._collector, self._person = collector, person
        collector.changed.connect(self._follow)

    def set_active(self, active: bool) -> None:
        if active:
            self._person = self.preferences.now.person_by_id(self._person.id) or self._person
            self._collector.look_through_games()
        super().set_active(active)

    def body(self) -> QLayout:
        look, earned = self.look, self._collector.album.of(self._person.id)
        face = character_of(self._person.seat)
        count = self.tr("{earned} of {all} pictures").format(earned=len(earned), all=len(Feat))
        if self._collector.is_looking:
            count = self.tr("Looking through your games…")
        owner = row(
            Portrait(face, look.px(30)),
            Name(seat_names([self._person.seat])[0], look, Type.HEADING),
            Grow(Text(count, look, colour=MUTED, align=RIGHT)),
            gap=look.px(8),
        )
        places = [self._place_for(feat, face, feat in earned) for feat in Feat]
        least = look.px(164 * min(system_font_scale(), 1.6))
        return stack(owner, Flow(places, look.px(6), least), None, gap=look.px(6))

    def _place_for(self, feat: Feat, face: str, is_earned: bool) -> Plate:
        look, name = self.look, feat_name(feat)
        title = Text(name, look, colour=GOLD if is_earned else CREAM, bold=True, align=CENTRE)
        said = self.tr("{feat}: earned") if is_earned else self.tr("{feat}: not yet earned")
        title.setAccessibleName(said.format(feat=name))
        how = Text(how_to_earn(feat), look, Type.SMALL, MUTED, align=CENTRE)
        sticker = Sticker(feat, face, is_earned, look, 92)
        return Plate(stack(sticker, title, how, None, gap=look.px(2)), look, 7)

    def _follow(self) -> None:
        if self.isVisible():
            self.rebuild_soon()
