"""A seeded monkey at the window. After each gesture the table must match the engine."""

import random
from collections import Counter

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QMenu

from casino_desktop.engine import Game
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.pages.together_page import TogetherPage
from casino_desktop.household.settings import CHOICES
from tests.support.driver import LEFT, Key, flush

KEYS = [
    getattr(Key, f"Key_{name}")
    for name in ["Left", "Right", "Up", "Down", "Tab", "Backtab", "Return", "Space", "Escape", "T", "1", "2"]
]
SWITCHES = (
    "high_contrast large_index large_text four_colour ask_before_trail play_forced_moves tutor card_memory"
)
WEIGHTS = {
    "drag": 200,
    "begin_drag": 30,
    "click": 150,
    "key": 300,
    "button": 90,
    "wait": 60,
    "undo": 20,
    "command": 15,
    "resize": 6,
    "deactivate": 8,
    "setting": 6,
    "new_game": 5,
    "reopen": 2,
}


class Monkey:
    def __init__(self, player, seed, folder):
        self.player, self.window, self.folder = player, player.window, folder
        self.chance = random.Random(seed)
        self.done = Counter()
        self.moves_seen = 0

    def run(self, gestures):
        self.new_game()
        for _ in range(gestures):
            before = self.player.game.move_count if self.player.client else 0
            name = "in_dialog" if self.dialog() else self.chance.choices(list(WEIGHTS), WEIGHTS.values())[0]
            getattr(self, name)()
            flush()
            if isinstance(self.player.page, TogetherPage):  # beyond it, random keys could dial a stranger
                self.player.press("home")
            self.done[name] += 1
            if self.player.client:
                self.player.check_table()
                self.moves_seen += self.player.game.move_count > before

    def dialog(self):
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown[-1] if shown else None

    def in_dialog(self):
        dialog = self.dialog()
        if isinstance(dialog, QFileDialog) or self.chance.random() < 0.2:
            dialog.reject()
        else:
            self.button(dialog)
            # Sound is the one thing that would reach outside the window.
            self.player.set(muted=True)

    def somewhere(self, cards):
        felt = self.player.felt
        if cards and self.chance.random() < 0.8:
            return self.player.point(self.chance.choice(cards))
        return QPoint(
            self.chance.randrange(-20, felt.width() + 20), self.chance.randrange(-20, felt.height())
        )

    def begin_drag(self):
        felt = self.player.felt
        if felt:
            scene = self.player.scene
            held = self.somewhere(scene.hand if self.chance.random() < 0.9 else scene.table_cards)
            self.player.hold(held, self.somewhere(scene.table_cards))
        return felt

    def drag(self):
        if self.begin_drag() and self.player.felt:
            self.player.let_go()

    def click(self):
        if self.player.felt:
            self.player.click(
                self.somewhere(self.player.scene.hand + self.player.scene.table_cards),
                self.chance.choice([1, 1, 1, 2, 3]),
            )

    def key(self):
        shift = (
            Qt.KeyboardModifier.ShiftModifier
            if self.chance.random() < 0.1
            else Qt.KeyboardModifier.NoModifier
        )
        QTest.keyClick(self.window.focusWidget() or self.window, self.chance.choice(KEYS), shift)

    def button(self, within=None):
        buttons = (within or self.player.page).findChildren(QAbstractButton)
        usable = [b for b in buttons if b.isVisible() and b.isEnabled() and (within or hasattr(b, "primary"))]
        if usable:
            QTest.mouseClick(self.chance.choice(usable), LEFT)

    def wait(self):
        self.player.clock.advance(self.chance.choice([0.3, 1, 3]))

    def undo(self):
        key = self.chance.choice([Key.Key_Z, Key.Key_Y])
        QTest.keyClick(self.window.focusWidget() or self.window, key, Qt.KeyboardModifier.ControlModifier)

    def command(self):
        for menu in self.window.findChildren(QMenu):
            menu.aboutToShow.emit()
        actions = [
            action
            for action in self.window.findChildren(QAction)
            if action.objectName().startswith("action-")
        ]
        self.chance.choice(
            [a for a in actions if a.objectName() not in ("action-quit", "action-muted")]
        ).trigger()

    def resize(self):
        self.window.resize(self.chance.randrange(600, 1100), self.chance.randrange(450, 800))

    def deactivate(self):
        QApplication.sendEvent(self.window, QEvent(QEvent.Type.WindowDeactivate))

    def setting(self):
        choices = {**CHOICES, **dict.fromkeys(SWITCHES.split(), (False, True))}
        choices |= {"speed": ("off", "off", "off", "fast"), "wait_for_click": (False, False, True)}
        for name in "speed", self.chance.choice(list(choices)):
            self.player.set(**{name: self.chance.choice(choices[name])})

    def new_game(self):
        kinds = [
            "person",
            *self.chance.choices(["person", "beginner", "casual", "casual"], k=self.chance.randint(1, 3)),
        ]
        self.chance.shuffle(kinds)
        rules = self.chance.choice(
            [name for name in PRESETS if len(kinds) in Rules.parse(name).player_counts]
        )
        is_african = Rules.parse(rules).family.one_round
        rules += "" if is_african else f" target:{self.chance.randint(3, 12)}"
        if len(kinds) == 4 and self.chance.random() < 0.5:
            rules += " teams:on" if is_african else " teams:on partner-builds:on"
        table = {"open_hands": self.chance.random() < 0.3, "best_of": self.chance.choice([0, 3])}
        game = Game.new(rules, seed=self.chance.getrandbits(30), seats=list(map(Seat.of, kinds)), **table)
        self.player.play(game, deal=True)

    def reopen(self):
        path = self.folder / "monkey.casino"
        if path.exists() and self.chance.random() < 0.5:
            self.window.files.open(path)
        else:
            self.window.files.save_to(path)
