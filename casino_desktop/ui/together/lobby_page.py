"""The host's view of the table while guests arrive, and whenever one needs the link again."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.control.hosting import Hosting
from casino_desktop.control.preferences import Preferences
from casino_desktop.engine.seats import Seat
from casino_desktop.net.gathering import Presence
from casino_desktop.net.visitor import Visitor
from casino_desktop.players.characters import character_of, characters_at
from casino_desktop.text.rules import rules_title, with_partners
from casino_desktop.text.words import isolated, seat_names
from casino_desktop.ui.kit.boxes import Part, Plate, row, stack
from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.choice import Choice
from casino_desktop.ui.kit.cloth_page import ClothPage
from casino_desktop.ui.kit.fields import Switch
from casino_desktop.ui.kit.flow import Flow
from casino_desktop.ui.kit.icon_button import home_button
from casino_desktop.ui.kit.labels import Text
from casino_desktop.ui.kit.look import Type
from casino_desktop.ui.kit.messages import tell
from casino_desktop.ui.kit.sections import columns, heading, note
from casino_desktop.ui.setup.draft import SEAT_COUNTS
from casino_desktop.ui.setup.faces import OPEN_SEAT
from casino_desktop.ui.together.invitation import Invitation
from casino_desktop.ui.together.parts import SeatLine, announce, button, presence_text


class LobbyPage(ClothPage):
    table_wanted = Signal()
    stop_wanted = Signal()
    change_wanted = Signal()
    listening_wanted = Signal()
    far_guest_wanted = Signal()

    widest = 1100

    def __init__(self, preferences: Preferences, hosting: Hosting) -> None:
        super().__init__(preferences, self.tr("Your table"))
        self._hosting = hosting
        self._heard = self._news()
        hosting.changed.connect(self._on_changed)

    def header(self) -> QLayout:
        """The way out is up here, which leaves the code all the height that there is."""
        look, title = self.look, Text(self.title, self.look, Type.TITLE)
        if self._hosting.has_begun:
            way_out = button(self.tr("To the cards"), look, "to-table", self.table_wanted.emit, primary=True)
        else:
            way_out = button(self.tr("Close the table"), look, "close-table", self.stop_wanted.emit)
        layout = row(home_button(look, None, self.home_wanted.emit), title, way_out, gap=look.px(10))
        layout.setStretchFactor(title, 1)
        return layout

    def body(self) -> QLayout:
        look = self.look
        invitation = Invitation(self._hosting, look, self.listening_wanted.emit)
        table = stack(self._seats(), self._game(), gap=look.px(8))
        table.setStretch(0, 1)
        return columns(invitation, table, look, self.is_wide, (46, 54))

    def footer(self) -> QLayout | None:
        """A knock stays in sight, however the page is scrolled."""
        knocks = self._hosting.party.door.knocks
        return stack(self._knock(knocks[0])) if knocks else None

    def _on_changed(self) -> None:
        heard, self._heard = self._heard, self._news()
        if fresh := [each for each in self._heard if each not in heard]:
            announce(self, " ".join(fresh))
            self.sounded.emit("place")
        self.refurnish()

    def _news(self) -> list[str]:
        party, names = self._hosting.party, seat_names(self._hosting.seats)
        news = [self.tr("{name} has joined.").format(name=isolated(names[seat])) for seat in party.seated]
        news += [self.tr("{name} is knocking.").format(name=self._name_of(one)) for one in party.door.knocks]
        return news

    def _name_of(self, visitor: Visitor) -> str:
        return isolated(visitor.name) or self.tr("Someone")

    def _knock(self, visitor: Visitor) -> QWidget:
        look, answer = self.look, partial(self._hosting.party.door.answer, visitor)
        buttons = [
            button(self.tr("Not now"), look, "decline", lambda: answer(False)),
            button(self.tr("Let in"), look, "admit", lambda: answer(True), primary=True),
        ]
        face, state = (
            character_of(Seat(portrait=visitor.portrait)),
            self.tr("Is knocking, and asks for a seat"),
        )
        return Plate(stack(SeatLine(face, self._name_of(visitor), state, look, buttons)), look, 8, lit=True)

    def _seats(self) -> QWidget:
        look, hosting = self.look, self._hosting
        presence = hosting.party.gathering.presence
        parts: list[Part] = [heading(self.tr("Who is at the table"), look)]
        if not hosting.has_begun:
            parts.append(self._counts())
        parts += [None, *(self._seat(number, each) for number, each in enumerate(presence)), None]
        if presence.count(Presence.FREE) > len(hosting.awaited):
            far = button(self.tr("Invite someone far away…"), look, "invite-far", self.far_guest_wanted.emit)
            parts.append(row(far, None))
        if not hosting.has_begun:
            parts.append(note(self.tr("The cards are dealt when every seat is taken."), look))
        elif Presence.AWAY in presence:
            text = self.tr("A guest gets their own seat back. For one with another phone, free it first.")
            parts.append(note(text, look))
        return Plate(stack(*parts, gap=look.px(4)), look, 12)

    def _counts(self) -> Choice:
        table = self._hosting.table
        counts = {str(count): self.tr("%n player(s)", None, count) for count in SEAT_COUNTS}
        value = str(len(table.seats))
        choice = Choice(self.tr("Number of players"), counts, self.look, value, self._resize, "count")
        for count, chip in choice.chips.items():
            chip.setEnabled(table.resized(int(count)) is not None)
        return choice

    def _resize(self, count: str) -> None:
        if table := self._hosting.table.resized(int(count)):
            self._hosting.lay(table)

    def _seat(self, number: int, presence: Presence) -> SeatLine:
        hosting, look, seats = self._hosting, self.look, self._hosting.seats
        face, name = characters_at(seats)[number], seat_names(seats)[number]
        state = (
            self.tr("At this screen") if presence is Presence.HERE else presence_text(seats[number], presence)
        )
        if presence is Presence.FREE:
            face, name = OPEN_SEAT, self.tr("Free seat")
        pairing, is_trouble = hosting.expected_at(number), False
        if pairing and (known := hosting.meetings.pairing(pairing)):
            face, name = character_of(Seat(portrait=known.portrait)), known.name or name
            state, is_trouble = (
                hosting.meetings.sentence(pairing) or state,
                hosting.meetings.is_trouble(pairing),
            )
        if hosting.party.snapshot(0).view.rules.core.teams:
            state = f"{self.tr('Team {number}').format(number=number % 2 + 1)} · {state}"
        line = SeatLine(face, name, state, look, self._actions(number, presence, name), is_trouble)
        line.setObjectName(f"seat-{number}")
        return line

    def _actions(self, number: int, presence: Presence, name: str) -> list[FeltButton]:
        hosting, look = self._hosting, self.look
        chair = next((chair for chair in hosting.party.sitting.chairs if chair.seat == number), None)
        if chair and chair.token:
            text = self.tr("Free the seat") if hosting.has_begun else self.tr("Remove")
            return [button(text, look, f"remove-{number}", lambda: self._ask_to_remove(number, name))]
        if pairing := hosting.awaited.get(number):
            return [button(self.tr("Cancel"), look, f"withdraw-{number}", lambda: hosting.withdraw(pairing))]
        if presence is Presence.FREE and (hosting.has_begun or len(hosting.party.sitting.chairs) > 1):
            give = partial(hosting.give_to_computer, number)
            return [button(self.tr("Seat a computer"), look, f"computer-{number}", give)]
        return []

    def _ask_to_remove(self, number: int, name: str) -> None:
        party = self._hosting.party
        token = next(chair.token for chair in party.sitting.chairs if chair.seat == number)

        def remove() -> None:
            for seat in [chair.seat for chair in party.sitting.chairs if chair.token == token]:
                party.remove(seat)

        text = self.tr("{name} loses the seat, and the table gets a new code. The other guests stay.")
        title = self.tr("Free the seat")
        tell(self.window(), title, text.format(name=isolated(name)), title).accepted.connect(remove)

    def _game(self) -> QWidget:
        look, party = self.look, self._hosting.party
        snapshot = party.snapshot(0)
        rules = snapshot.view.rules
        facts = [rules_title(with_partners(rules, False), look.settings.house_rules)]
        facts += [self.tr("Partners")] * rules.core.teams
        facts += [
            self.tr("Best of {games}").format(games=games) for games in [snapshot.series.best_of] if games
        ]
        facts += [self.tr("Head start")] * any(snapshot.head_start) + [
            self.tr("Open hands")
        ] * snapshot.plays_open
        controls: list[QWidget] = [
            Switch(self.tr("Allow hints"), look, party.sitting.hints, party.allow_hints, "hints")
        ]
        if not self._hosting.has_begun:
            controls.insert(
                0, button(self.tr("Change seats and rules…"), look, "change", self.change_wanted.emit)
            )
        summary = Text(" · ".join(facts), look, bold=True)
        summary.setObjectName("summary")
        return Plate(stack(summary, Flow(controls, look.px(6)), gap=look.px(2)), look, 12)
