"""Plays the real window as a person would: by pointer or by keys, looking only at widgets."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.seats import Seat
from casino_desktop.host.transcript import Transcript
from casino_desktop.shell.command_line import game_from
from casino_desktop.table.piles import shown_piles

Key = Qt.Key
LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def flush():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def settle():
    """Lets a few computers have their turns, if they may."""
    for _ in range(12):
        flush()


def names(button):
    return button.accessibleName(), button.objectName(), button.text()


class Driver:
    def __init__(self, window):
        self.window = window
        self._grabbed = None

    @property
    def page(self):
        return self.window.pages.top

    @property
    def felt(self):
        return self.page.findChild(QWidget, "felt")

    @property
    def scene(self):
        return self.felt._scene

    @property
    def feedback(self):
        return self.felt._feedback

    @property
    def client(self):
        return self.window.navigator.game.client

    @property
    def coach(self):
        return self.window.navigator.game.games.coach

    @property
    def clock(self):
        return self.window.services.clock

    @property
    def game(self):
        """The tests may look behind the host, as the window may not."""
        return self.client.host._game

    @property
    def moves(self):
        return [str(move) for moves in self.game.record.moves for move in moves]

    @property
    def prompt(self):
        return self.scene.panels.prompt.text_shown

    @property
    def choices(self):
        chooser = self.feedback.chooser
        return [str(move) for move in chooser.question.moves] if chooser else []

    def set(self, **settings):
        self.window.services.preferences.update(**settings)

    def play(self, game, deal=False):
        self.window.navigator.game.play(game, deal)

    def play_for_the_computer(self, move):
        self.client.host._play(Move.parse(move))

    def review(self, game, round_index=0, counts=False):
        """The review has not yet been given time to judge."""
        self.window.navigator.review.show(Transcript.of(game), round_index, counts)
        return self.page

    def sit(self, position):
        """Starts from a position, with the computers held still."""
        self.play(game_from(Position.parse(position) if isinstance(position, str) else position))
        self.client.set_paused(True)
        flush()

    def start(self, *kinds, rules="classic", seed=1):
        self.play(Game.new(rules, seed=seed, seats=[Seat.of(kind) for kind in kinds]), deal=True)
        flush()

    def card(self, card):
        return self.felt.findChild(QWidget, f"card-{card}")

    def faces(self):
        names = [widget.objectName() for widget in self.felt.findChildren(QWidget)]
        return sorted(Card.parse(name[5:]) for name in names if name.startswith("card-"))

    def highlights(self):
        found = {str(card): self.card(card).property("highlight") for card in self.faces()}
        return {card: highlight for card, highlight in found.items() if highlight}

    def point(self, target):
        """A point of the felt: on the part of a card that shows, or on open cloth for None."""
        if isinstance(target, QPoint):
            return target
        if target is None:
            plan = self.scene.plan
            return plan.cell_pose(plan.free_cell_near(plan.table.center())).rect.center().toPoint()
        widget = self.card(target)
        cards, rect = list(self.scene.plan.cards.items()), widget.rest.rect
        above = [pose.rect for _, pose in cards[[key for key, _ in cards].index(widget.card) + 1 :]]
        shares = (0.5, 0.5), (0.2, 0.5), (0.2, 0.25), (0.5, 0.1), (0.05, 0.05)
        points = [rect.topLeft() + QPointF(x * rect.width(), y * rect.height()) for x, y in shares]
        shown = next((at for at in points if not any(other.contains(at) for other in above)), points[0])
        return widget.geometry().center() if shown is points[0] else shown.toPoint()

    def send(self, kind, at, buttons=LEFT):
        """Delivers a mouse event as Qt would: to what is under the pointer, or to what has grabbed it."""
        if kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick) or not self._grabbed:
            self._grabbed = None
        felt = self.felt
        under = self._grabbed or self.page.childAt(felt.mapTo(self.page, at)) or felt
        self._grabbed = under if buttons == LEFT else None
        screen = QPointF(felt.mapToGlobal(at))
        button = NO_BUTTON if kind == QEvent.Type.MouseMove else LEFT
        event = QMouseEvent(
            kind, under.mapFromGlobal(screen), screen, button, buttons, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(under, event)

    def hold(self, card, over):
        start = self.point(card)
        self.send(QEvent.Type.MouseButtonPress, start)
        self.send(QEvent.Type.MouseMove, start - QPoint(0, 30))
        self.carry(over)

    def carry(self, over):
        self._at = self.point(over)
        self.send(QEvent.Type.MouseMove, self._at)

    def let_go(self):
        self.send(QEvent.Type.MouseButtonRelease, self._at, NO_BUTTON)
        flush()

    def drag(self, card, onto):
        self.hold(card, onto)
        self.let_go()

    def click(self, target, times=1):
        at = self.point(target)
        for number in range(times):
            self.send(QEvent.Type.MouseButtonDblClick if number % 2 else QEvent.Type.MouseButtonPress, at)
            self.send(QEvent.Type.MouseButtonRelease, at, NO_BUTTON)
        flush()

    def press(self, text):
        """Clicks the visible button with this accessible name, or this object name."""
        buttons = [button for button in self.page.findChildren(QAbstractButton) if button.isVisible()]
        (button,) = [button for button in buttons if text in names(button)]
        QTest.mouseClick(button, LEFT, pos=QPoint(9, button.height() // 2))
        flush()

    def key(self, *keys):
        for key in keys:
            QTest.keyClick(self.window.focusWidget() or self.window, key)
            flush()

    def command(self, name):
        action = self.window.findChild(QAction, f"action-{name}")
        assert action.isEnabled()
        action.trigger()
        flush()

    def play_by_pointer(self, move):
        """Selects exactly the cards that a move uses, and drags the card to the table."""
        if move.is_call:
            self.press("shiya")
            return
        for unit in self._units(move):
            self.click(next(iter(unit)))
        self.drag(move.card, next(iter(move.used), None))
        if self.choices:
            self.press(f"choice-{move}")

    def play_by_keys(self, move):
        if move.is_call:
            self.key(Key.Key_S)
            return
        for unit in self._units(move):
            self.tab_to([f"card-{card}" for card in unit])
            self.key(Key.Key_Space)
        self.tab_to([f"card-{move.card}"])
        self.key(Key.Key_T if move.is_trail else Key.Key_Return)
        if self.choices:
            self.tab_to([f"choice-{move}"])
            self.key(Key.Key_Return)

    def _units(self, move):
        """What to pick for a move: the table's cards and builds, and then each pile from its top down."""
        view = self.page.table.frame.view
        stolen = [card for pile in view.open_piles for card in reversed(pile) if card in move.used]
        return dict.fromkeys(map(view.table.unit, [*move.used & view.table.cards, *stolen]))

    def tab_to(self, names):
        for _ in range(70):
            if self.window.focusWidget().objectName() in names:
                return
            self.key(Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {names}")

    def check_table(self):
        """The table shows exactly the engine's position, and no card that is hidden."""
        client, frame = self.client, self.page.table.frame
        position = self.game.timeline[client.snapshot.round_index][-1]
        assert frame.view == position.view(client.viewer)
        shown = Cards() if position.is_over else position.table.cards
        uncovered = self.page.table.uncovered()
        for pile in shown_piles(frame.view):
            shown |= Cards.of(pile[next((at for at, card in enumerate(pile) if card in uncovered), -1) :])
        shown |= Cards.of(position.call.cards if position.call else ())
        for seat, hand in enumerate(position.hands):
            assert frame.face_up[seat] in (hand, Cards())
            is_open = not client.people or (client.snapshot.plays_open and seat in client.people)
            assert not frame.face_up[seat] or seat == client.viewer or is_open
            shown |= frame.face_up[seat]
        assert self.faces() == list(shown)
        assert len(self.scene.cards.widgets) == len(shown) + sum(map(len, position.hands)) - sum(
            map(len, frame.face_up)
        )
        if self.page.table.held is None:
            assert not self.highlights()

    def check_at_rest(self):
        self.check_table()
        for key, widget in self.scene.cards.widgets.items():
            assert widget.pose == self.scene.plan.cards[key]
