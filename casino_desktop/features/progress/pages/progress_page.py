"""My progress: whose it is, its tabs, and what could not be counted."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from casino_desktop.engine import Game
from casino_desktop.features.progress.controllers.progress import Progress, ProgressTab
from casino_desktop.features.progress.pages.habits import HabitsTab
from casino_desktop.features.progress.pages.parts import GAP, name_and_face
from casino_desktop.features.progress.pages.results import ResultsTab
from casino_desktop.household.library import LeftOut
from casino_desktop.household.person import Person
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.choice import Choice, Tabs
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Text
from casino_desktop.kit.locale_text import breakable
from casino_desktop.kit.look import ALERT, Type
from casino_desktop.kit.table_choices import PortraitChip


class ProgressPage(ClothPage):
    album_wanted = Signal(Person)
    play_wanted = Signal(Game)
    lesson_wanted = Signal(object, object)  # a habit's idea, and its puzzles
    puzzles_wanted = Signal(object)
    practice_wanted = Signal()

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress.preferences, self.tr("My progress"))
        self.progress = progress
        progress.study.learned.connect(self.rebuild_soon)
        progress.games_read.connect(self._on_games_read)

    def set_active(self, active: bool) -> None:
        if active:
            self.progress.read()
        else:
            self.progress.study.stop()
        super().set_active(active)

    def header(self) -> QLayout | None:
        layout, person = super().header(), self.progress.player.person
        if isinstance(layout, QBoxLayout) and person:
            album = self.page_button(self.tr("Album"), lambda: self.album_wanted.emit(person), "album")
            layout.insertWidget(2, album)
        return layout

    def body(self) -> QLayout:
        made_with = self.progress, self.look, self.is_wide
        if self.progress.tab is ProgressTab.HABITS:
            content = HabitsTab(*made_with).layout(self.lesson_wanted.emit, self.puzzles_wanted.emit)
        else:
            content = ResultsTab(*made_with).layout(self._challenge)
        return stack(*self._choices(), *self._file_warnings(), Grow(content), gap=self.look.px(GAP / 2))

    def footer(self) -> QLayout | None:
        if self.progress.tab is not ProgressTab.HABITS:
            return None
        return HabitsTab(self.progress, self.look, self.is_wide).puzzles_button(self.practice_wanted.emit)

    def _choices(self) -> list[QWidget | QLayout]:
        progress, look = self.progress, self.look
        choices: list[QWidget] = []
        if len(progress.players) > 1:
            chips = {key: PortraitChip(*name_and_face(each), look) for key, each in progress.players.items()}
            title = self.tr("Whose progress")
            choices.append(Choice(title, chips, look, progress.whose, self._turn_to_player, "whose"))
        if progress.player.person:
            titles = {
                ProgressTab.RESULTS.value: self.tr("Results"),
                ProgressTab.HABITS.value: self.tr("Habits"),
            }
            choices.append(Tabs(self.title, titles, look, progress.tab, self._turn_to_tab))
        if choices[1:] and sum(choice.sizeHint().width() for choice in choices) < self._room:
            return [row(choices[0], None, choices[1])]
        return [*choices]

    @property
    def _room(self) -> int:
        return min(self.width(), self.look.px(self.widest)) - self.look.px(60)

    def _turn_to_player(self, whose: str) -> None:
        self.progress.show(whose, self.progress.tab)
        self.rebuild_soon()

    def _turn_to_tab(self, tab: str) -> None:
        self.progress.show(self.progress.whose, ProgressTab(tab))
        self.rebuild_soon()

    def _challenge(self, person: Person, level: str) -> None:
        self.play_wanted.emit(self.progress.challenge(person, level))

    def _on_games_read(self) -> None:
        if self.isVisible():
            self.set_active(True)

    def _file_warnings(self) -> list[Plate]:
        count, sentences = self.progress.library.left_out().count, []
        # Files that were set aside before are told of only where their games are missed.
        if damaged := count(LeftOut.DAMAGED):
            sentences.append(self.tr("%n damaged file(s) set aside, and not counted.", None, damaged))
        if newer := count(LeftOut.NEWER):
            sentences.append(self.tr("%n file(s) from a newer version of Casino left out.", None, newer))
        if unreadable := count(LeftOut.UNREADABLE):
            sentences.append(self.tr("%n file(s) could not be read.", None, unreadable))
        if self.progress.library.folders.is_behind:
            sentences.append(self.tr("The latest results could not be saved, and are not counted yet."))
        if not sentences:
            return []
        folder = breakable(str(self.progress.folder))
        sentences.append(self.tr("The files are kept in {folder}.").format(folder=folder))
        return [Plate(stack(Text(" ".join(sentences), self.look, Type.SMALL, ALERT)), self.look, 8)]
