"""Under random shaky, doubled and slow taps, any move that is played is the one that the screen had named."""

import math
import random
from collections import Counter
from itertools import islice

import pytest

from casino_desktop.engine import Game, Move
from casino_desktop.engine.cards import Cards
from casino_desktop.text import words
from tests.features.together.phone.finger import Finger
from tests.features.together.server.linked import all_but_first_slow

GESTURES = 120


class UnsteadyPlayer:
    """Looks, and then makes one gesture. What the screen shows in the middle of a doubled tap is not seen."""

    def __init__(self, finger, seed):
        self._finger, self._chance = finger, random.Random(seed)
        self.log, self.tally = [], Counter()

    def act(self):
        finger, chance, view = self._finger, self._chance, self._finger.view
        seen, luck = finger.look(), chance.random()
        if luck < 0.08 and seen.tone in ("turn", "alert"):
            self.log.append("hint")
            finger.hint(str(chance.choice(list(islice(view.legal_moves(), 40)))))
            assert finger.view == view
            return
        if luck > 0.88 and not seen.choices:
            card, target = chance.choice(seen.hand), chance.choice([*self._units(seen), "cloth", "hand"])
            self.log.append(f"drag {card} {target}")
            finger.carry(card, target)
            seen, how = finger.look(), "drag"
            finger.lift()
        else:
            target, how = self._target(seen), "tap"
            self._tap(target)
        after, played = finger.look(), finger.view.history[len(view.history) :]
        story = f"{self.log[-6:]} after seeing {seen}"
        self.tally.update(moves=len(played), refusals=after.tone == "alert", questions=bool(after.choices))
        for move in played:
            is_named = is_labelled(view, move, seen) if how == "drag" else is_shown(move, target, seen)
            assert is_named, f"{move} was played by {story}"
        if how == "tap" and target in seen.hand and not (seen.raised or seen.lit("selected")):
            assert after.raised == target, f"the tap was lost: {story}"

    def _units(self, seen, *styles):
        return [unit["cards"][:2] for unit in seen.units if not styles or unit["light"] in styles]

    def _target(self, seen):
        """Mostly what the screen invites, so that the game gets on."""
        anything = [*seen.hand, *self._units(seen), "cloth"]
        invited = [f'[data-move="{move}"]' for move in seen.choices]
        invited = invited or self._units(seen, "set", "capture", "build")
        return self._chance.choice(invited if invited and self._chance.random() < 0.6 else anything)

    def _tap(self, target):
        finger, chance = self._finger, self._chance
        middle = finger.point(target)
        for number in range(chance.choice([1, 1, 2, 2, 3])):
            at = {axis: middle[axis] + chance.uniform(-3, 3) for axis in "xy"}
            far, angle = 0 if number else chance.choice([0, 0, 6, 12, 19]), chance.uniform(0, math.tau)
            ms = chance.choice([40, 150, 900])
            self.log.append(f"{'again' if number else 'tap'} {target}, sliding {far}, for {ms} ms")
            finger.touch(at, (far * math.cos(angle), far * math.sin(angle)), ms)
            finger.phone.pause(chance.randrange(40, 400))


def is_labelled(view, move, seen):
    """Whether the prompt named this move while its card was in the air."""
    return seen.raised == str(move.card) and seen.prompt == words.move_label(view.rules, view.table, move)


def is_shown(move, target, seen):
    """Whether the screen showed that a tap on this target would play this move."""
    if seen.choices:
        return target.startswith("[") and Move.parse(target.split('"')[1]) == move
    if target in seen.hand:
        is_told = "selected" in seen.prompt
        return is_told and str(move.card) == target and move.used == seen.lit("selected")
    if seen.raised != str(move.card):
        return False
    if target == "cloth":
        return move.is_trail and seen.has_spot
    unit = next(unit for unit in seen.units if target in unit["cards"])
    if not Cards.parse(unit["cards"]) <= move.used <= seen.lit("set", "capture", "build"):
        return False
    if move.is_build:
        return unit["builds"].lstrip("→ ") == str(move.value)
    return move.used == seen.lit("set") if unit["light"] == "set" else unit["light"] == "capture"


def crowded_deal(rules, seed):
    """A first deal, with eight more cards on the table."""
    position = Game.new(rules, seed=seed).position
    head, stock = str(position).split("; stock=")
    extra, rest = " ".join(stock.split()[:8]), " ".join(stock.split()[8:])
    return f"{head.replace('table=', f'table={extra} ')}; stock={rest}"


CASES = [("danish", 4), ("classic", 1), ("classic", 2), ("royal", 3), ("norwegian", 5)]


@pytest.mark.parametrize(("rules", "seed"), all_but_first_slow(CASES))
def test_only_a_move_that_the_screen_named_is_played(wired, rules, seed):
    wiring = wired(crowded_deal(rules, seed))
    phone, finger = wiring.seat_all(), Finger(wiring)
    player = UnsteadyPlayer(finger, seed)
    while len(player.log) < GESTURES or min(player.tally.values()) < 2:
        if finger.view.turn != 0:
            wiring.others[0].move()
        if len(finger.view.hand) == 1 and not finger.view.stock_size:
            break
        phone.sees(".my-turn")
        player.act()
    assert min(player.tally.values()) >= 1 and "hint" in player.log, player.tally
