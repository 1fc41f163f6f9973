"""The model and controller of one table: what is shown, what is held, and what a gesture does."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import SHIYA, Move
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.view import View
from casino_desktop.host.snapshot import Arrival
from casino_desktop.household.preferences import Preferences
from casino_desktop.table import lights, piles
from casino_desktop.table.frame import Frame
from casino_desktop.table.lights import CardLight
from casino_desktop.table.meanings import all_meanings, meanings
from casino_desktop.table.places import Places

_ORDINARY_TABLE = 12  # cards

RoundKey = tuple[str, int]  # a game's id and a round's index


@dataclass(frozen=True)
class Question:
    """Several moves that one gesture could mean, for the player to choose between."""

    card: Card
    moves: tuple[Move, ...]
    before_trail: bool = False


@dataclass(frozen=True)
class RefusedDrop:
    reason: Reason
    card: Card
    target: Card | None  # None is the cloth
    selection: Cards


class _CardOptions:
    """Works out what one hand card can do in one frame, and remembers each answer."""

    def __init__(self, view: View, card: Card) -> None:
        self.reach = reach = Reach(view, card)
        self.lights = lit = lights.reach_lights(view, reach)
        self.meanings = cache(partial(meanings, view, reach))  # by target and selection
        self.move_lights = cache(partial(lights.move_lights, view, under=lit))


class TableController(QObject):
    """Turns gestures into legal moves. It runs no game: its owner answers each move with a new frame."""

    framed = Signal(Frame, Arrival)
    relabelled = Signal(Frame)  # the same cards, with other people or names
    changed = Signal()  # the held card, the selection, the aim, the question or the shown move
    refused = Signal(Reason)
    drop_refused = Signal(RefusedDrop)  # the same refusal, with the gesture
    move_made = Signal(Move)
    rearranged = Signal()  # the places or a hand's order may have changed

    def __init__(self, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.frame: Frame | None = None
        self.places = Places()
        self.hand_orders: dict[int, list[Card]] = {}  # by seat, as each player has arranged them
        self.round_key: RoundKey | None = None
        self.other_rounds: dict[RoundKey, tuple[Places, dict[int, list[Card]]]] = {}
        self.selection = NO_CARDS
        self.question: Question | None = None
        self.shown: Move | None = None  # a move that is pointed out, such as a hint
        self.sent: Move | None = None  # the viewer's own, on its way to another machine
        self.aim: Card | None = None
        self.explains_refusals = True  # a lesson answers `drop_refused` in words of its own
        self._advised: Move | None = None  # a move pointed out, until the player does anything but follow it
        self._advice_selected_by = NO_CARDS  # the unit whose click selected all that move's cards
        self._reach: Reach | None = None  # of the held card
        self._options: dict[Card, _CardOptions] = {}
        self._reach_lights: dict[Card, CardLight] = {}

    @property
    def held(self) -> Card | None:
        return None if self._reach is None else self._reach.card

    @property
    def can_move(self) -> bool:
        return self.frame is not None and self.frame.can_move and self.sent is None

    @property
    def offers_call(self) -> bool:
        return self.frame is not None and self.frame.offers_call and self.sent is None

    def present(self, frame: Frame, arrival: Arrival, round_key: RoundKey | None = None) -> None:
        """Shows a frame. With a `round_key`, cards lie where they did when that round was last shown."""
        self._clear()
        self.selection = NO_CARDS
        self._turn_to(round_key, arrival)
        self.frame, self._options, self.sent = frame, {}, None
        self.framed.emit(frame, arrival)
        self.changed.emit()
        self.rearranged.emit()

    def arrange_like(self, other: "TableController") -> None:
        """Lays the cards of each round out as another table has. Call it before the first frame."""
        self.round_key, self.places = other.round_key, other.places
        self.hand_orders, self.other_rounds = dict(other.hand_orders), dict(other.other_rounds)

    def relabel(self, frame: Frame) -> None:
        """Shows the same cards with other players or names. What is held or selected stays so."""
        self.frame = frame
        self.relabelled.emit(frame)

    def set_sent(self, move: Move | None) -> None:
        """Marks a move as sent, so that its card waits on the table. None brings it back to the hand."""
        self.sent = move
        self.put_back()

    def pick_up(self, card: Card) -> None:
        if self.frame and self.can_move and card in self.frame.hand:
            advised = self._advised if self._advised and self._advised.card == card else None
            self._clear()
            options, self._advised = self._options_of(card), advised
            self._reach, lit = options.reach, options.lights
            self._reach_lights = lit if self.preferences.now.lights == "full" else lights.unlit(lit)
            self.changed.emit()

    def previews(self, card: Card) -> Iterator[tuple[list[Move], dict[Card, CardLight]]]:
        """Yields the aimed moves and the lights that a drag of a hand card can show.

        A crowded table has too many targets, so there it yields only the lights of the pick-up.
        """
        options = self._options_of(card)
        yield [], options.lights
        assert self.frame is not None
        view = self.frame.view
        for target in view.table.cards | piles.tops(view) if len(view.table) <= _ORDINARY_TABLE else ():
            if isinstance(meant := options.meanings(target, NO_CARDS), list):
                yield meant, options.move_lights(meant[0])

    def reaches(self, card: Card) -> bool:
        """Whether the held card can take a table or pile card, or build on it."""
        reach = self._reach
        return reach is not None and any(card in cards for cards in (reach.captures, *reach.builds.values()))

    def aim_at(self, target: Card | None) -> None:
        if self._reach and target != self.aim:
            self.aim = target
            self.changed.emit()

    def put_back(self) -> None:
        self._clear()
        self.changed.emit()

    def cancel(self) -> None:
        """Backs out one step: first the held card or the question, then the selection."""
        if not (self._reach or self.question):
            self.selection = NO_CARDS
        self.put_back()

    def toggle(self, card: Card) -> None:
        """Selects a table or pile card, or unselects it. One card of an advised move selects them all."""
        if not (self.frame and self.can_move):
            return
        view = self.frame.view
        if closed := piles.closed_refusal(view, card):
            self.selection = NO_CARDS
            self.put_back()
            self.refused.emit(closed)
            return
        if card not in view.table.cards | piles.stealable(view):
            return
        unit, advised = view.table.unit(card), self._advised
        self._clear()
        if not advised or card not in advised.used:
            self.selection = piles.toggled(view, self.selection, card)
        elif self.selection != advised.used:
            self.selection, self._advised, self._advice_selected_by = advised.used, advised, unit
        elif unit == self._advice_selected_by:
            self.selection = NO_CARDS
        else:
            self._advised = advised
        self.changed.emit()

    def drop(self, target: Card | None) -> None:
        """Lets go of the held card, on a table card, a pile card or the cloth."""
        if not self._reach:
            return
        card, meant = self._reach.card, self.meant(target)
        unadvised_trail = meant == [Move(card)] and meant != [self._followed]
        if unadvised_trail and self.preferences.now.ask_before_trail and self._reach.captures:
            capture = self._reach.best_capture()
            self.ask(Question(card, (*filter(None, [capture]), Move(card)), before_trail=True))
        else:
            self._settle(card, meant, target)

    def play_at_once(self, card: Card) -> None:
        """Plays a card's one sensible move, or asks which."""
        self.pick_up(card)
        if followed := self._followed:
            self._make(followed)
        elif self.frame and self._reach and self.held == card:
            self._settle(
                card, self.meant(None) if self.selection else all_meanings(self.frame.view, self._reach)
            )

    def call_shiya(self) -> None:
        if self.offers_call:
            self._make(SHIYA)

    def ask(self, question: Question) -> None:
        self._clear()
        self.question = question
        self.changed.emit()

    def choose(self, move: Move) -> None:
        if self.question and move in self.question.moves:
            self._make(move)

    def show_move(self, move: Move | None, binds: bool = True) -> None:
        """Points out a legal move until the next gesture. If it `binds`, a drop on its lights plays it."""
        if self._reach:
            self._clear()
        if not self.question:
            self._advised = move if binds else None
        self.shown = move
        self.changed.emit()

    def meant(self, target: Card | None) -> list[Move] | Reason:
        """Returns the moves that dropping the held card on a target could mean, or the refusal."""
        if not self._reach:
            return []
        if (followed := self._followed) and (
            self.selection or (target is not None and target in followed.used)
        ):
            return [followed]
        return self._options_of(self._reach.card).meanings(target, self.selection)

    def aimed_moves(self) -> list[Move]:
        """Returns the moves that a drop would offer now, which the lights and the label show."""
        if self._reach is None or self.preferences.now.lights == "off":
            return []
        meant = self.meant(self.aim) if self.aim is not None or self.selection else []
        return meant if isinstance(meant, list) else []

    def best_target(self) -> Card | None:
        """Returns the table card that the keyboard goes to first with the held card."""
        if self.frame is None:
            return None
        on_table = self.frame.view.table.cards  # a steal always has its base there
        if followed := self._followed:
            return next(iter(followed.used & on_table), None)
        for style in ("set", "build"):
            for card, light in self._reach_lights.items():
                if light.style == style and card in on_table:
                    return card
        return None

    def uncovered(self) -> Cards:
        """Returns the pile cards to bring into sight: those picked, the next one, and those of a lit move."""
        if self.frame is None or not self.frame.view.open_piles:
            return NO_CARDS
        view = self.frame.view
        cards = self.selection | piles.under_picked(view, self.selection)
        for move in filter(None, [self.shown, self.sent, self._followed, *self.aimed_moves()[:1]]):
            cards |= move.used
        if not self.selection:
            # They stay out wherever the card is aimed, or they would slip away from a drag towards them.
            cards |= Cards.of(card for card, light in self._reach_lights.items() if light.style == "set")
        return (cards | Cards.of([] if self.aim is None else [self.aim])) & piles.in_piles(view)

    def lights(self) -> dict[Card, CardLight]:
        if self.frame is None:
            return {}
        if self.shown:
            return lights.move_lights(self.frame.view, self.shown, {})
        if self.selection:
            return lights.selection_lights(self.selection, self._reach_lights)
        if moves := self.aimed_moves():
            return self._options_of(moves[0].card).move_lights(moves[0])
        if (followed := self._followed) and followed.used:
            return self._options_of(followed.card).move_lights(followed)
        return self._reach_lights

    @property
    def _followed(self) -> Move | None:
        """The advised move while its card is held, unless the player has chosen table cards of their own."""
        advised = self._advised
        return (
            advised
            if advised and advised.card == self.held and self.selection in (NO_CARDS, advised.used)
            else None
        )

    def _turn_to(self, round_key: RoundKey | None, arrival: Arrival) -> None:
        """Puts one round's arrangement away and takes out another's. One that was restored stays."""
        before, self.round_key = self.round_key, round_key
        if before and round_key and before != round_key:
            self.other_rounds[before] = self.places, self.hand_orders
            self.places, orders = self.other_rounds.pop(round_key, (Places(), {}))
            self.hand_orders = dict(orders)
        if self.frame and (arrival is Arrival.DEAL or (arrival is Arrival.CUT and not round_key)):
            self.places, self.hand_orders = Places(), {}

    def _options_of(self, card: Card) -> _CardOptions:
        assert self.frame is not None
        if card not in self._options:
            self._options[card] = _CardOptions(self.frame.view, card)
        return self._options[card]

    def _settle(self, card: Card, meant: list[Move] | Reason, target: Card | None = None) -> None:
        match meant:
            case Reason():
                # The refusal takes the place of the prompt that told of the selection.
                drop, self.selection = RefusedDrop(meant, card, target, self.selection), NO_CARDS
                self.put_back()
                if self.explains_refusals:
                    self.refused.emit(meant)
                self.drop_refused.emit(drop)
            case [move]:
                self._make(move)
            case _:
                self.ask(Question(card, tuple(meant)))

    def _make(self, move: Move) -> None:
        self._clear()
        self.selection = NO_CARDS
        self.move_made.emit(move)
        self.changed.emit()

    def _clear(self) -> None:
        self._reach = self.question = self.shown = self.aim = self._advised = None
        self._reach_lights = {}
