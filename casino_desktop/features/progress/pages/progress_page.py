"""My progress: whose it is, its tabs, and what could not be counted."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine import Game
from casino_desktop.engine.files import BadFile
from casino_desktop.features.practice.mistake_positions import MistakePosition
from casino_desktop.features.progress.controllers.progress import Progress
from casino_desktop.features.progress.pages.games import GamesTab, WinsTab
from casino_desktop.features.progress.pages.habits import HabitsTab
from casino_desktop.features.progress.pages.overview import Overview
from casino_desktop.features.progress.pages.parts import GAP, name_and_face
from casino_desktop.features.progress.pages.trends import TrendsTab
from casino_desktop.household.library import LeftOut
from casino_desktop.household.person import Person
from casino_desktop.household.statistics import PlayedGame
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.choice import Choice, Tabs
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Text
from casino_desktop.kit.locale_text import breakable
from casino_desktop.kit.look import ALERT, Type
from casino_desktop.kit.table_choices import PortraitChip
from casino_desktop.text.causes import cause_of


class ProgressPage(ClothPage):
    review_wanted = Signal(Game)
    play_wanted = Signal(Game)
    example_wanted = Signal(MistakePosition)
    practice_wanted = Signal()

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress.preferences, self.tr("My progress"))
        self.progress = progress
        self._error = ""  # why a game would not open
        progress.study.learned.connect(self.rebuild_soon)

    def set_active(self, active: bool) -> None:
        if active:
            self._error = ""
            self.progress.read()
            self.progress.study_if_shown()
        else:
            self.progress.study.stop()
        super().set_active(active)

    def body(self) -> QLayout:
        made_with = self.progress, self.look, self.is_wide, self.rebuild_soon
        match self._tab:
            case "wins":
                content = WinsTab(*made_with).layout()
            case "trends":
                content = TrendsTab(*made_with).layout()
            case "habits":
                content = HabitsTab(*made_with).layout(self.example_wanted.emit)
            case "games":
                content = GamesTab(*made_with).layout(self._review)
            case _:
                content = Overview(*made_with).layout(self._challenge)
        return stack(*self._choices(), *self._file_warnings(), Grow(content), gap=self.look.px(GAP / 2))

    def footer(self) -> QLayout | None:
        if self._tab == "habits":
            habits = HabitsTab(self.progress, self.look, self.is_wide, self.rebuild_soon)
            return habits.puzzles_button(self.practice_wanted.emit)
        if self._tab != "games":
            return None
        pager = GamesTab(self.progress, self.look, self.is_wide, self._from_the_top).pager()
        refusal = [Text(self._error, self.look, colour=ALERT)] if self._error else []
        return stack(*refusal, *([pager] if pager else []), gap=self.look.px(4))

    @property
    def _tab(self) -> str:
        return self.progress.tab if self.progress.tab in self._titles() else "overview"

    def _titles(self) -> dict[str, str]:
        """The titles of the tabs that have something to show. Only the people of the house have habits."""
        career = self.progress.career
        has_habits = career.person and (career.rounds or self.progress.tab == "habits")
        tabs = (
            ("overview", self.tr("Overview"), True),
            ("habits", self.tr("Habits"), has_habits),
            ("wins", self.tr("Wins"), career.games),
            ("trends", self.tr("Trends"), career.games),
            ("games", self.tr("Games"), career.games),
        )
        return {tab: title for tab, title, is_shown in tabs if is_shown}

    def _choices(self) -> list[QWidget | QLayout]:
        progress, look = self.progress, self.look
        choices: list[QWidget] = []
        if len(progress.careers) > 1:
            chips = {key: PortraitChip(*name_and_face(each), look) for key, each in progress.careers.items()}
            title = self.tr("Whose progress")
            choices.append(Choice(title, chips, look, progress.whose, self._show, "whose"))
        if len(titles := self._titles()) > 1:
            choices.append(Tabs(self.title, titles, look, self._tab, self._turn_to))
        if choices[1:] and sum(choice.sizeHint().width() for choice in choices) < self._room:
            return [row(choices[0], None, choices[1])]
        return [*choices]

    @property
    def _room(self) -> int:
        return min(self.width(), self.look.px(self.widest)) - self.look.px(60)

    def _from_the_top(self) -> None:
        self.scroll_to_top()
        self.rebuild_soon()

    def _show(self, whose: str) -> None:
        self.progress.show(whose)
        self._turn_to(self.progress.tab)

    def _turn_to(self, tab: str) -> None:
        if self.progress.study.done:
            self.progress.read()  # the rounds that were looked through have an accuracy now
        self.progress.tab, self._error = tab, ""
        self.progress.study_if_shown()
        self.rebuild_soon()

    def _challenge(self, person: Person, level: str) -> None:
        self.play_wanted.emit(self.progress.challenge(person, level))

    def _review(self, played: PlayedGame) -> None:
        try:
            game = self.progress.finished_game(played)
        except (OSError, BadFile) as error:
            self._error = self.tr("This game cannot be reviewed. {cause}").format(cause=cause_of(error))
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self._error))
            self.rebuild_soon()
        else:
            self.review_wanted.emit(game)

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
