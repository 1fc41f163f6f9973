"""Keeps one widget for each card of a layout, and flies them from one layout to the next."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import PASS, Move
from casino_desktop.engine.view import Step
from casino_desktop.kit.look import Look
from casino_desktop.table.felt.card_widget import CardWidget, Leg
from casino_desktop.table.felt.fans import STRIP
from casino_desktop.table.felt.glow import NO_GLOW
from casino_desktop.table.felt.layout import Key, Layout, Pose
from casino_desktop.table.frame import Frame
from casino_desktop.table.piles import shown_piles

# Milliseconds at the normal speed.
GLIDE = 240
_REACH_OUT = 430
_LOOK_AT_CAPTURE = 750
_LOOK_AT_BUILD = 300
_OWN_LANDING = 130
_COLLECT = 460
_STEAL, _STEAL_GAP, _LOOK_AT_STEAL = 480, 110, 260
_DEAL = 340
_DEAL_GAP = 55


@dataclass(frozen=True)
class Timing:
    """When, in milliseconds from now, the played card lands, the cards settle, and any deal begins."""

    landing: float = 0
    settled: float = 0
    dealing: float | None = None


class CardLayer:
    def __init__(self, parent: QWidget, look: Look, adopt: Callable[[CardWidget], None]) -> None:
        self.widgets: dict[Key, CardWidget] = {}
        self.look = look
        self._parent = parent
        self._adopt = adopt
        self._sinking: set[CardWidget] = set()  # pile cards that leave by being covered
        self._new_top: Key | None = None  # of the pile that the last move added to

    @property
    def remaining_ms(self) -> int:
        return max((widget.remaining_ms for widget in self._all()), default=0)

    def cut(self, layout: Layout, sharp: bool = True) -> Timing:
        self._drop_leaving()
        for key in [key for key in self.widgets if key not in layout.cards]:
            self.widgets.pop(key).leave()
        for key, pose in layout.cards.items():
            widget = self.widgets.get(key) or self._add(key, pose)
            widget.look = self.look
            widget.jump(pose, sharp)
            widget.update()
        self.restack(layout)
        return Timing()

    def deal(self, frame: Frame, layout: Layout) -> Timing:
        self._drop_leaving()
        while self.widgets:
            self.widgets.popitem()[1].leave()
        self._deal(layout, _as_dealt(list(layout.cards), frame), 0)
        self.restack(layout)
        return Timing(dealing=0)

    def jump(self, before: Frame, old: Layout, frame: Frame, layout: Layout) -> Timing:
        """Sends cards straight to where they now belong, for any change that is not one move."""
        self._drop_leaving()
        length = self._ms(GLIDE * 1.4)
        for key in [key for key in self.widgets if key not in layout.cards]:
            widget = self.widgets.pop(key)
            if pile := _pile_holding(key, frame, layout):
                widget.leave(Leg(0, length, pile))
                if pile.turned:
                    self._sinking.add(widget)
            elif isinstance(key, Card) and key in before.view.table.cards:
                widget.leave(Leg(0, length, widget.pose._replace(opacity=0)))
            else:
                widget.leave()  # a hand that is covered must not linger
        for key, pose in layout.cards.items():
            widget = self.widgets.get(key) or self._add(
                key, _pile_holding(key, before, old) or pose._replace(turned=0)
            )
            widget.fly(Leg(0, length, pose))
        self.restack(layout)
        return Timing()

    def move(self, before: Frame, old: Layout, frame: Frame, layout: Layout, step: Step) -> Timing:
        """Animates a move: the card lands on what it uses, any stolen cards join it, and all move on."""
        move, own = step.move, before.can_move
        first_legs, timing = ({}, Timing()) if move.is_call else self._gather(before, old, layout, step)
        moving = Cards.of(before.waiting) if move.is_call else move.cards
        taker = before.view.active_seat if move.is_call else step.seat
        is_collected = move == PASS or (move.is_capture and not frame.waiting)
        pause = 0 if own or not move.used else _LOOK_AT_CAPTURE if is_collected else _LOOK_AT_BUILD
        moving_on = timing.settled + self._ms(pause + (90 if move.is_capture else 0))
        length = self._ms(0 if move.is_trail else _COLLECT if is_collected else GLIDE)
        settled = moving_on + length
        leftovers = frame.view.table.cards if frame.view.is_over else NO_CARDS
        clearing = settled + self._ms(_LOOK_AT_CAPTURE)
        end = clearing + self._ms(_COLLECT) if leftovers else settled

        def legs_to(card: Card, pose: Pose) -> list[Leg]:
            last = (
                Leg(clearing, self._ms(_COLLECT), pose) if card in leftovers else Leg(moving_on, length, pose)
            )
            return [*first_legs.get(card, []), last]

        for key in [key for key in self.widgets if key not in layout.cards]:
            widget = self.widgets.pop(key)
            if isinstance(key, Card) and key in moving | leftovers:
                receiver = frame.view.takes_leftovers if key in leftovers else taker
                faded = widget.rest._replace(opacity=0)
                to = faded if receiver is None else layout.pile_pose(frame.pile_of(receiver))
                widget.leave(*legs_to(key, to))
            elif pile := _pile_holding(key, frame, layout):
                self._sinking.add(widget)
                widget.leave(Leg(0, self._ms(GLIDE), pile), Leg(end, 0, pile))
            else:
                widget.leave()

        dealt = []
        self._new_top = next((card for card in layout.pile_cards if card in moving), None)
        for key, pose in layout.cards.items():
            if key not in self.widgets:
                if key not in layout.pile_cards and _was_dealt(key, before, frame, step):
                    dealt.append(key)
                else:
                    self._add(key, pose)
            elif key == move.card and move.is_trail and move.card not in leftovers:
                self.widgets[key].fly(Leg(0, max(timing.landing, self._ms(GLIDE)), pose))
            elif isinstance(key, Card) and key in moving | leftovers:
                self.widgets[key].fly(*legs_to(key, pose))
            elif self.widgets[key].rest != pose:
                on_table = isinstance(key, Card) and key in step.table.cards
                self.widgets[key].fly(Leg(moving_on if on_table else 0, self._ms(GLIDE), pose))
        self._deal(layout, _as_dealt(dealt, frame), settled)
        self.restack(layout)
        if move.is_trail and move.card in self.widgets:
            self.widgets[move.card].raise_()
        return replace(timing, settled=end, dealing=end if dealt else None)

    def _gather(
        self, before: Frame, old: Layout, layout: Layout, step: Step
    ) -> tuple[dict[Card, list[Leg]], Timing]:
        """Plans how the played card comes down, and the stolen ones beside it. They are `settled` there."""
        move, own = step.move, before.can_move
        played = self._played(before, step, old)
        landing = self._ms(_OWN_LANDING if own else _REACH_OUT)
        trailed = None if move.card in layout.pile_cards else layout.cards.get(move.card)
        down = landing_pose(played, move, old, trailed, own)
        legs = {move.card: [Leg(0, landing, down)]}
        stolen = [
            (seat, card)
            for seat, pile in enumerate(before.view.open_piles)
            for card in reversed(pile)
            if card in move.used
        ]
        for number, (seat, card) in enumerate(stolen):
            if card not in self.widgets:
                self._add(card, old.pile_pose(seat))
            beside = down._replace(x=down.x + down.width * (0.9 + min(STRIP, 1 / len(stolen)) * number))
            legs[card] = [Leg(landing + self._ms(_STEAL_GAP) * number, self._ms(_STEAL), beside)]
        for card in legs:
            self.widgets[card].raise_()
        if not stolen:
            return legs, Timing(landing, landing)
        gathered = legs[stolen[-1][1]][0].end + self._ms(_LOOK_AT_STEAL if own else 0)
        return legs, Timing(landing, gathered)

    def uncover(self, frame: Frame, old: Layout, layout: Layout) -> None:
        """Slides the piles' buried cards out, or back in, as a new layout of the same frame has them."""
        for card in old.pile_cards.keys() - layout.pile_cards.keys():
            self._sinking.add(widget := self.widgets.pop(card))
            widget.leave(Leg(0, self._ms(GLIDE / 2), _pile_holding(card, frame, layout) or widget.pose))
        for above, card in pairwise(layout.pile_cards):
            if card not in self.widgets:
                self._add(card, self.widgets[above].pose).stackUnder(self.widgets[above])
        self.glide(layout, layout.pile_cards)

    def glide(self, layout: Layout, cards: Iterable[Card]) -> None:
        for card in cards:
            if self.widgets[card].rest != layout.cards[card]:
                self.widgets[card].fly(Leg(0, self._ms(GLIDE), layout.cards[card]))

    def unlight(self) -> None:
        for widget in self.widgets.values():
            widget.set_glow(NO_GLOW)

    def restack(self, layout: Layout) -> None:
        for key in layout.cards:
            self.widgets[key].raise_()
        self.raise_leaving()

    def raise_leaving(self) -> None:
        """Raises the cards on their way to a pile. If it is open, its new top card stays on top."""
        leaving = self._leaving()
        self._sinking.intersection_update(leaving)
        for widget in leaving:
            if widget not in self._sinking:
                widget.raise_()
        if self._new_top is not None and self._new_top in self.widgets:
            self.widgets[self._new_top].raise_()

    def _played(self, before: Frame, step: Step, old: Layout) -> CardWidget:
        """Returns the played card's widget. From a hidden hand, the last back turns into it."""
        if step.move.card in self.widgets:
            return self.widgets[step.move.card]
        back = (step.seat, before.view.hand_sizes[step.seat] - 1)
        self.widgets.pop(back).leave()
        return self._add(step.move.card, old.cards[back])

    def _deal(self, layout: Layout, keys: list[Key], start: float) -> None:
        gap = self._ms(min(_DEAL_GAP, 900 / max(1, len(keys))))
        for index, key in enumerate(keys):
            widget = self._add(key, layout.stock_pose._replace(opacity=0))
            leaves = start + gap * index
            widget.fly(Leg(leaves, 0, layout.stock_pose), Leg(leaves, self._ms(_DEAL), layout.cards[key]))

    def _add(self, key: Key, pose: Pose) -> CardWidget:
        widget = CardWidget(key if isinstance(key, Card) else None, pose, self.look, self._parent)
        self.widgets[key] = widget
        self._adopt(widget)
        widget.show()
        return widget

    def _all(self) -> list[CardWidget]:
        return [child for child in self._parent.children() if isinstance(child, CardWidget)]

    def _leaving(self) -> list[CardWidget]:
        staying = set(self.widgets.values())
        return [widget for widget in self._all() if widget not in staying and not widget.isHidden()]

    def _drop_leaving(self) -> None:
        self._new_top = None
        for widget in self._leaving():
            widget.leave()

    def _ms(self, length: float) -> float:
        return length * self.look.settings.tempo


def _pile_holding(key: Key, frame: Frame, layout: Layout) -> Pose | None:
    piles: Iterable[Iterable[Card]] = shown_piles(frame.view) or frame.view.piles
    return next((layout.pile_pose(number) for number, pile in enumerate(piles) if key in list(pile)), None)


def _as_dealt(keys: list[Key], frame: Frame) -> list[Key]:
    """Sorts cards as a dealer deals them: a parcel to each, and the table just before the dealer."""
    seats, received = len(frame.seats), Counter[float]()

    def when(key: Key) -> tuple[int, float]:
        holders = [seat for seat, hand in enumerate(frame.face_up) if key in list(hand)]
        seat = next(iter(holders), None) if isinstance(key, Card) else key[0]
        turn = seats - 1.5 if seat is None else (seat - frame.dealer - 1) % seats
        received[turn] += 1
        return (received[turn] - 1) // frame.view.rules.family.parcel, turn

    return sorted(keys, key=when)


def _was_dealt(key: Key, before: Frame, frame: Frame, step: Step) -> bool:
    if frame.view.stock_size == before.view.stock_size:
        return False
    if isinstance(key, Card):
        return key not in before.view.hand
    return key[1] >= before.view.hand_sizes[key[0]] - (key[0] == step.seat and not step.move.is_call)


def landing_pose(played: CardWidget, move: Move, old: Layout, trailed: Pose | None, own: bool) -> Pose:
    """Returns where the played card first rests: a little off what it uses, so that both can be read."""
    targets = [rect.center() for cards, rect in old.units.items() if cards & move.used]
    width = old.card_width
    if not targets:
        return trailed or old.cell_pose(old.free_cell_near(old.table.center()))
    here = played.pose.rect.center()
    target = min(targets, key=lambda point: (point - here).manhattanLength()) if own else targets[-1]
    return Pose(target.x() + width * 0.36, target.y() + width * 0.3, width, angle=6)
