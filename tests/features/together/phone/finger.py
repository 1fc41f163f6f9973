"""A player's finger on a wired phone, and what that player sees. Each step waits for the host's answer."""

from dataclasses import dataclass
from pathlib import Path

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine import Move
from casino_desktop.engine.cards import NO_CARDS, Cards
from tests.features.together.phone.phones import held, lying
from tests.table.gesture_scripts import SLIDE, Outcome

_SEEN = Path(__file__).with_name("seen.js").read_text("utf-8").strip().removesuffix(";")
_BARE_CLOTH = """(() => {
    window.touchTime += 1000;
    const spot = document.getElementById("spot"), {hidden} = spot;
    spot.hidden = false;
    const {x, y, width, height} = spot.getBoundingClientRect();
    spot.hidden = hidden;
    return {x: x + width / 2, y: y + height / 2};
})()"""


@dataclass
class Seen:
    """See seen.js."""

    prompt: str
    tone: str
    raised: str
    hand: list
    units: list
    choices: list
    has_spot: bool

    def lit(self, *styles):
        found = NO_CARDS
        for unit in self.units:
            found |= Cards.parse(unit["cards"]) if unit["light"] in styles else NO_CARDS
        return found


class Finger:
    def __init__(self, wiring):
        self._wiring, self.phone = wiring, wiring.phone

    @property
    def view(self):
        return self._wiring.room.game_server.snapshot(0).view

    def look(self):
        return Seen(**self.phone.page.evaluate(_SEEN))

    def point(self, target):
        """The middle of a card, of bare cloth or of what a selector finds."""
        if target == "cloth":
            return self.phone.page.evaluate(_BARE_CLOTH)
        return self.phone.point(f"{held(target)}, {lying(target)}" if len(target) == 2 else target)

    def touch(self, at, slide=(0, 0), ms=60):
        self.phone.touch("Start", at)
        if any(slide):
            self.phone.touch("Move", {"x": at["x"] + slide[0], "y": at["y"] + slide[1]})
        self.phone.pause(ms)
        self.lift()

    def lift(self):
        self.phone.touch("End")
        self.phone.until("!document.getElementById('prompt-text').textContent.includes('on its way')")

    def tap(self, target):
        self.touch(self.point(target))

    def slow(self, target):
        self.touch(self.point(target), ms=1000)

    def slide(self, target):
        self.touch(self.point(target), (0, -SLIDE))

    def double(self, target):
        self.touch(at := self.point(target))
        self.phone.pause(150)
        self.touch({"x": at["x"] + 5, "y": at["y"] + 5})

    def carry(self, card, target):
        start, end = self.point(card), self.point(card if target == "hand" else target)
        self.phone.touch("Start", start)
        self.phone.touch("Move", {"x": start["x"], "y": start["y"] - 30})
        self.phone.touch("Move", end)
        self.phone.settle()

    def drag(self, card, target):
        self.carry(card, target)
        self.lift()

    def hint(self, move):
        """Asks for a hint, which the coach gives as told."""
        room, asked = self._wiring.room, len(self._wiring.of_type("hint"))
        room.game_server.allow_hints(True)
        room.settle()
        self.tap("#hint")
        self._wiring.until(lambda: len(self._wiring.of_type("hint")) > asked)
        if room.coach.asked:
            room.coach.asked.pop()[-1](MoveComparison(Move.parse(move)))
            room.settle()
        self.phone.sees('#prompt[data-tone="advice"]')

    def choose(self, move):
        self.tap(f'[data-move="{move}"]')

    def cancel(self):
        self.phone.page.keyboard.press("Escape")

    def outcome(self):
        seen = self.look()
        played, card = " ".join(map(str, self.view.history)), "" if seen.choices else seen.raised
        return Outcome(played, " ".join(seen.choices), card, str(seen.lit("selected")), seen.tone == "alert")
