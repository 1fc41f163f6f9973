"""Guides the first lessons and Khasino's: a strip above the table, and the two sheets that are only read."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.cards import Card, parse_cards
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind, ScoreItem
from casino_desktop.features.practice.controllers.exercises import LessonRunner
from casino_desktop.features.practice.lessons import WrongTry
from casino_desktop.features.practice.pages.exercise_page import Guide
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.backdrop import Backdrop
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, NIGHT, Look, Type
from casino_desktop.kit.page import Page
from casino_desktop.kit.sheet import Sheet
from casino_desktop.kit.sparkle import Sparkle
from casino_desktop.kit.strip import Strip
from casino_desktop.players.characters import COACH
from casino_desktop.table.controller import RefusedDrop
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import words
from casino_desktop.text.catalogue import in_language
from casino_desktop.text.examples import item_cards
from casino_desktop.text.rules import preset_sentence, rules_title, with_partners

# The sheet has room for more of these items' cards than How to play has.
_FULLER = {
    "most-cards": "3H 5C 7D 9C QH",
    "most-spades": "4S 6S 9S KS",
    "ace": "AC AD AH AS",
    "each-spade": "3S 7S 8S",
    "last-capture": "8C 8D",
}
_MOST_IN_ONE_ROW = 3
_LARGEST = 1.2  # times the table's scale
_PROGRESS = 5
_LOW_WINDOW_UNIT = 1.0


class LessonGuide(Guide[LessonRunner]):
    """Shows the teacher's strip, and for the last two steps a sheet to read in the table's place."""

    has_page_keys, has_fanfare = True, False

    def __init__(self, runner: LessonRunner, felt: Felt, page: Page) -> None:
        super().__init__(runner, felt, page)
        preferences, press = runner.table.preferences, self.pressed.emit
        self.scoring = ScoringSheet(runner.rules, preferences, page)
        ready = KhasinoSheet if runner.rules.family.open_piles else ReadySheet
        self.ready: TileSheet = ready(runner.rules, preferences, page, press)
        self.strip = strip = LessonStrip(felt.look, page, lambda: press("home"))
        self._show = strip.add_button(self.tr("Show me"), self._demonstrate)
        self._back = strip.add_button(self.tr("Back"), lambda: press("previous"))
        self._next = strip.add_button(self.tr("Skip"), lambda: press("next"))
        self._close = strip.add_button(self.tr("Close"), lambda: press("back"))
        runner.missed.connect(self._nudge)
        runner.table.drop_refused.connect(self._redirect)
        runner.course_ended.connect(self._celebrate)

    def has_sparkles(self) -> bool:
        return False  # they are kept for the end of the course

    def refresh(self) -> str:
        runner, is_last = self.runner, self.runner.next_index() is None
        is_solved = not (runner.is_reading or runner.is_asking)
        self._felt.setVisible(not runner.is_reading)
        self.scoring.setVisible(runner.is_reading and not is_last)
        self.ready.setVisible(is_last)
        self.strip.other_words = None if runner.is_reading else self._words(not is_solved)
        self.strip.set_words(*self._words(is_solved))
        passed = [runner.is_passed(index) for index in range(len(runner.exercises))]
        self.strip.show_progress(runner.index, passed, is_solved or is_last)
        self._show.setVisible(not runner.is_reading)
        self._show.setEnabled(runner.is_asking)
        self._back.setEnabled(runner.index > 0)
        self._close.setVisible(self._page.has_page_below)
        self._next.setEnabled(not is_last)
        self._next.set_label(self.tr("Skip") if runner.is_asking else self.tr("Next"))
        self._next.primary = not (runner.is_asking or is_last)
        return self.strip.accessibleName()

    def arrange(self, room: QRect) -> QRect:
        settings = self.runner.table.preferences.now
        self.strip.place(room.width(), Look.for_size(settings, room.width(), room.height()))
        room = room.adjusted(0, self.strip.height(), 0, 0)
        self.scoring.setGeometry(room)
        self.ready.setGeometry(room)
        return room

    def status(self) -> str:
        if not self.runner.is_asking:
            return self.tr("Press Next when you are ready.")
        return self.tr(
            "Drag a card, or click it and then click where it goes. The arrow keys and Enter work too."
        )

    def focus(self) -> None:
        (self._felt.focus_hand if self.runner.is_asking else self.focus_onward)()

    def focus_onward(self) -> None:
        (self._next if self._next.isEnabled() else self.ready).setFocus()

    def _words(self, is_solved: bool) -> tuple[str, str]:
        if not self.runner.is_reading:
            lesson = self.runner.exercise
            if is_solved:
                return self.tr("Well done!"), in_language(lesson.praise)
            return in_language(lesson.title), in_language(lesson.task)
        if self.runner.next_index() is None:
            return self.tr("You are ready!"), self.tr(
                "Now you know enough to play. If you get stuck in a game, press the Hint button."
            )
        if self.runner.rules.core.fewest:
            return self.tr("What scores"), self.tr(
                "When all the cards are played, these things in your pile give points. Try to avoid them!"
            )
        return self.tr("What scores"), self.tr(
            "When all the cards are played, the round is over. These things in your pile score."
        )

    def _demonstrate(self) -> None:
        lesson = self.runner.exercise
        self._felt.demonstrate(
            lesson.answer, in_language(lesson.nudge), lesson.selects, binds=not lesson.asks
        )

    def _celebrate(self) -> None:
        self._page.sounded.emit("win")
        if self.strip.look.settings.tempo:
            Sparkle(QRectF(self.ready.geometry()), "", self.strip.look, self._page)

    def _redirect(self, drop: RefusedDrop) -> None:
        lesson = self.runner.exercise
        if lesson.answer.is_call:
            remark = self.tr("It is not your turn to play a card.")
        elif drop.card == lesson.answer.card:
            remark = self.tr("That is the right card, but not the right place.")
        else:
            remark = self.tr("Try the {card}.").format(card=words.card_sign(lesson.answer.card))
        self._felt.say(f"{remark} {in_language(lesson.nudge)}")

    def _nudge(self, wrong: WrongTry) -> None:
        remark = {
            WrongTry.LAID_DOWN: self.tr("Nearly! That only lays the card down."),
            WrongTry.TOOK_LESS: self.tr("Good, but you can take even more!"),
            WrongTry.TOOK_OTHER: self.tr("That is a capture, but there is a better one."),
            WrongTry.TOOK_INSTEAD: self.tr("That is a fine capture, but let us try something new."),
            WrongTry.BUILT_INSTEAD: self.tr("Clever, but that only stacks the cards and takes nothing."),
            WrongTry.BUILT_OTHER: self.tr("Nearly! That makes a different build."),
        }[wrong]
        self._felt.say(f"{remark} {in_language(self.runner.exercise.nudge)}")
        self._felt.focus_hand()


class LessonStrip(Strip):
    """Shows the Home button, the teacher, what to do, and how far the learner has come.

    The buttons share the title's row, which leaves the whole width to the words.
    """

    def __init__(self, look: Look, parent: QWidget, go_home: Callable[[], object]) -> None:
        super().__init__(look, parent)
        self.home = home_button(look, self, go_home)
        self.other_words: tuple[str, str] | None = None  # given room too, so that the table stays still
        self._mood = "calm"
        self._step = self._least_height = 0
        self._passed: list[bool] = []

    def show_progress(self, step: int, passed: list[bool], pleased: bool) -> None:
        """Shows which lessons are passed. A step beyond them is only read, and has no number."""
        self._step, self._passed = step, passed
        self._mood = "pleased" if pleased else "calm"
        count = self.tr("{step} of {length}").format(step=step + 1, length=len(passed))
        self.setAccessibleDescription(count if step < len(passed) else "")

    def tab_stops(self) -> list[FeltButton]:
        return [*self.buttons, self.home]

    def place(self, width: int, look: Look) -> None:
        self._least_height, shown = 0, (self.title, self.words)
        if self.other_words:
            self.title, self.words = self.other_words
            super().place(width, look)
            self._least_height, (self.title, self.words) = self.height(), shown
        super().place(width, look)

    def contents(self) -> QLayout:
        look, gap = self.look, self.look.px(8)
        is_small = look.unit < _LOW_WINDOW_UNIT
        size = Type.BODY if is_small else Type.HEADING
        title, words = Text(self.title, look, size, GOLD, bold=True), Text(self.words, look, size)
        count = Text(self.accessibleDescription(), look, Type.SMALL, MUTED, wrap=False)
        face = Portrait(COACH, look.px(44 if is_small else 68), self._mood)
        if is_small:
            top = row(self.home, face, Grow(stack(None, count, title, None)), self.button_row(), gap=gap)
            layout = row(stack(top, words, None, gap=look.px(2)))
        else:
            top = row(Grow(title), count, self.button_row(), gap=gap)
            layout = row(self.home, face, Grow(stack(top, words, None)), gap=gap)
        above, below = look.px(2), look.px(_PROGRESS + 4)
        layout.setContentsMargins(gap, above, gap, below)
        layout.addStrut(max(0, self._least_height - above - below))
        return layout

    def paintEvent(self, event: QPaintEvent) -> None:
        gap, height = 3 * self.look.unit, _PROGRESS * self.look.unit
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), NIGHT)
            for number, passed in enumerate(self._passed):
                pitch = (self.width() + gap) / len(self._passed)
                waiting = CREAM if number == self._step else QColor(255, 255, 255, 50)
                bar = QRectF(number * pitch, self.height() - height, pitch - gap, height)
                painter.fillRect(bar, GOLD if passed else waiting)


class LessonTile(NamedTuple):
    cards: list[Card]
    title: str
    words: str


class TileSheet(Backdrop):
    """Shows tiles of cards and words, a note and any buttons, at the largest scale at which all fit."""

    tile_width = 230  # the most, in the look's units

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(preferences, parent)
        self.tiles: list[LessonTile] = []
        self.note = ""
        self.sheet = Sheet(self.look, self)
        self.sheet.keeps_focus = False

    def set_tiles(self, tiles: list[LessonTile], note: str) -> None:
        self.tiles, self.note = tiles, note
        self.setAccessibleName("\n".join([*(f"{tile.title}: {tile.words}" for tile in tiles), note]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        if not self.isVisible():
            return
        look = replace(self.refresh_look(), unit=self.look.unit * _LARGEST)
        self.sheet.setGeometry(self.rect())
        self.sheet.fit_contents(self._contents, look, self.width(), self.height())

    def _contents(self) -> QLayout:
        look, gap = self.sheet.look, self.sheet.look.px(10)
        columns = len(self.tiles) if len(self.tiles) <= _MOST_IN_ONE_ROW else -(-len(self.tiles) // 2)
        width = min(look.px(self.tile_width), (self.width() - gap) // columns - gap)
        layout = stack(None, gap=gap)
        for first in range(0, len(self.tiles), columns):
            plates = [_plate(tile, width, look) for tile in self.tiles[first : first + columns]]
            layout.addLayout(row(None, *plates, None, gap=gap))
        layout.addWidget(Text(self.note, look, align=CENTRE))
        layout.addLayout(row(None, *self.sheet.buttons, None))
        layout.addStretch(1)
        layout.setContentsMargins(gap, gap, gap, gap)
        return layout


def _plate(tile: LessonTile, width: int, look: Look) -> Plate:
    title = Text(tile.title, look, Type.HEADING, GOLD, bold=True, align=CENTRE)
    at_top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
    text = Text(tile.words, look, Type.HEADING, align=at_top)
    layout = stack(title, CardFan([tile.cards], look, 130, least=80), text, gap=look.px(8))
    layout.addStretch(0)
    plate = Plate(layout, look, margin=10)
    plate.setFixedWidth(max(width, layout.minimumSize().width()))
    return plate


class ScoringSheet(TileSheet):
    """Shows with cards what scores under the rules in force."""

    def __init__(self, rules: Rules, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(preferences, parent)
        note = self.tr(
            "While you play, the board on the right of the table counts these things. "
            "Gold marks who would get the points if the round ended now."
        )
        if rules["blank"] == "on":
            note = self.tr(
                "With no ace, no spy two and no mummy, you score nothing at all. "
                "When three or four play alone, cards and spades do not score."
            )
        self.set_tiles([self._tile(item, rules) for item in rules.items(2)], note)

    def _tile(self, item: ScoreItem, rules: Rules) -> LessonTile:
        if item.kind is ItemKind.SWEEP or (item.kind is ItemKind.EACH and len(item.cards) > 1):
            worth = self.tr("%n point(s) each", None, item.worth)
        else:
            worth = self.tr("%n point(s)", None, item.worth)
        cards = parse_cards(_FULLER[item.name]) if item.name in _FULLER else item_cards(item.name)
        in_pack = [card for card in cards if card in rules.family.pack]
        return LessonTile(in_pack, words.item_name(item.name, rules), worth)


class ReadySheet(TileSheet):
    """Tells how a game goes and how the player's rules differ from Classic, and offers what to do next."""

    tile_width = 290

    def __init__(
        self, rules: Rules, preferences: Preferences, parent: QWidget, press: Callable[[str], object]
    ) -> None:
        super().__init__(preferences, parent)
        self.button = self.sheet.add_button(self.tr("Play a game"), lambda: press("play"), primary=True)
        plays_khasino = Rules.parse(preferences.now.rules).family.open_piles
        onward = self.tr("Next course: Khasino") if plays_khasino else self.tr("Next course: Play better")
        self.sheet.add_button(onward, lambda: press("finished"))
        self.setFocusProxy(self.button)
        players = rules.player_counts[0]
        hand = rules.hand_size(players)
        if not rules.has_stock(players):
            turns = self.tr("You get %n card(s), and play one each turn.", None, hand)
        elif rules.core.draw:
            turns = self.tr(
                "You start with %n card(s). Each turn you play one, and draw a new one.", None, hand
            )
        else:
            turns = self.tr(
                "You get %n card(s), and play one each turn. When all are played, you get %n more.",
                None,
                hand,
            )
        target = rules.target
        if rules.core.fewest:
            goal = self.tr("Rounds go on until someone has %n point(s). The fewest points win.", None, target)
        else:
            goal = self.tr("Rounds go on until someone has %n point(s). The most points win.", None, target)
        if rules["finish"] == "exact":
            goal = self.tr(
                "The first to %n point(s) wins. When you are nearly there, only one thing scores for you.",
                None,
                target,
            )
        leftovers = self.tr("When the cards run out, whoever captured last takes what is left on the table.")
        tiles = [
            LessonTile(parse_cards("3D 7H 9S QC"), self.tr("Take turns"), turns),
            LessonTile(parse_cards("5C JD"), self.tr("The round ends"), leftovers),
            LessonTile(
                parse_cards("AH 2C TD" if words.has_xeri(rules) else "AH 2S TD"),
                self.tr("The game ends"),
                goal,
            ),
        ]
        before_khasino = self.tr(
            "These are the Classic rules. The next course shows what Khasino adds to them."
        )
        self.set_tiles(tiles, before_khasino if plays_khasino else self._note(rules))

    def _note(self, rules: Rules) -> str:
        if with_partners(rules, False) == Rules():
            return self.tr("These are the Classic rules. How to Play, in the Help menu, has them all.")
        name = rules_title(rules, self.preferences.now.house_rules)
        sentences = [
            self.tr("Your rules are {name}, which differ from Classic.").format(name=name),
            "" if with_partners(rules, False).differences(rules.preset) else preset_sentence(rules.preset),
            self.tr("How to Play, in the Help menu, has them all."),
        ]
        return " ".join(filter(None, sentences))


class KhasinoSheet(TileSheet):
    """Tells how a game of Khasino goes, and offers one, or its puzzles."""

    tile_width = ReadySheet.tile_width

    def __init__(
        self, rules: Rules, preferences: Preferences, parent: QWidget, press: Callable[[str], object]
    ) -> None:
        super().__init__(preferences, parent)
        self.setFocusProxy(
            self.sheet.add_button(self.tr("Play Khasino"), lambda: press("play"), primary=True)
        )
        self.sheet.add_button(self.tr("Khasino puzzles"), lambda: press("finished"))
        deal = self.tr(
            "The pack stops at 10. You get %n card(s), and the table begins empty.", None, rules.hand_size(2)
        )
        duty = self.tr(
            "When two play, there are two deals. In the second, a build's owner may lay a card down."
        )
        ending = self.tr(
            "A game is one round, which gives out %n point(s). The most points win.",
            None,
            rules.round_points(2),
        )
        tiles = [
            LessonTile(parse_cards("AD 4C 7H TS"), self.tr("The deal"), deal),
            LessonTile(parse_cards("6C 3D"), self.tr("The second deal"), duty),
            LessonTile(parse_cards("AH 2S TD"), self.tr("The game ends"), ending),
        ]
        self.set_tiles(tiles, self.tr("During a game, How to Play in the Help menu has all its rules."))
