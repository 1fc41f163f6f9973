"""The host's view of the table while guests arrive, and whenever one needs the link again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.pages.side_parts import short_name
from casino_desktop.features.setup.pages.faces import OPEN_SEAT
from casino_desktop.features.setup.pages.new_game import count_choice
from casino_desktop.features.together.controllers.hosting import Hosting
from casino_desktop.features.together.pages.invitation import Invitation
from casino_desktop.features.together.pages.parts import (
    SeatLine,
    announce,
    button,
    deal_text,
    plain_text,
    presence_text,
    seat_request_text,
)
from casino_desktop.features.together.phone import page_files
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.host.snapshot import Presence
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import Switch
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, Look, Type
from casino_desktop.kit.messages import tell
from casino_desktop.kit.sections import columns, heading
from casino_desktop.players.characters import character_of, characters_at
from casino_desktop.text.rules import players_sentence, rules_title, with_partners
from casino_desktop.text.words import isolated, joined, seat_names

_FACES = {2: 92, 3: 70, 4: 54}  # by the number of seats, in the look's units
_SMALLEST_FACE = 42


class LobbyPage(ClothPage):
    table_wanted = Signal()
    stop_wanted = Signal()
    change_wanted = Signal()
    listening_wanted = Signal()
    far_guest_wanted = Signal()
    join_wanted = Signal(str)  # a pairing

    widest = 1100

    def __init__(self, preferences: Preferences, hosting: Hosting) -> None:
        super().__init__(preferences, self.tr("Your table"))
        self._hosting = hosting
        self._heard = self._announcements()
        hosting.changed.connect(self._on_changed)

    def set_active(self, active: bool) -> None:
        if active:
            self._hosting.server.find_addresses()
        super().set_active(active)

    def header(self) -> QLayout:
        # Leaving is up here, so that the QR code gets all the height below.
        look, title = self.look, Text(self.title, self.look, Type.TITLE)
        if self._hosting.has_begun:
            leave = button(self.tr("To the cards"), look, "to-table", self.table_wanted.emit, primary=True)
        else:
            leave = button(self.tr("Close the table"), look, "close-table", self.stop_wanted.emit)
        return row(home_button(look, None, self.home_wanted.emit), Grow(title), leave, gap=look.px(10))

    def body(self) -> QLayout:
        look = self.look
        invitation = Invitation(self._hosting, look, self.listening_wanted.emit)
        is_roomy = self.is_wide and not self._hosting.game_server.admission.knocks
        seats = SeatList(self._hosting, look, is_roomy, self.far_guest_wanted.emit)
        table = stack(Grow(seats), self._rules_plate(), gap=look.px(8))
        return columns(invitation, table, look, self.is_wide, (46, 54))

    def footer(self) -> QLayout | None:
        """Shows a knock, or the button that swaps roles with someone far away, whatever the scrolling."""
        knocks = self._hosting.game_server.admission.knocks
        for pairing in self._hosting.saved_table.invited:
            if label := self._hosting.meetings.swap_label(pairing):
                join = partial(self.join_wanted.emit, pairing)
                return row(None, button(label, self.look, "swap-roles", join, primary=True), None)
        return stack(self._knock(knocks[0])) if knocks else None

    def _on_changed(self) -> None:
        heard, self._heard = self._heard, self._announcements()
        if fresh := [each for each in self._heard if each not in heard]:
            announce(self, " ".join(fresh))
            self.sounded.emit("place")
        self.rebuild_soon()

    def _announcements(self) -> list[str]:
        game_server, names = self._hosting.game_server, seat_names(self._hosting.seats)
        came, knocking = self.tr("{name} has joined."), self.tr("{name} is knocking.")
        arrivals = [came.format(name=isolated(names[seat])) for seat in game_server.seated]
        warnings = [plain_text(isolated(names[seat])) for seat in game_server.plain_seats]
        knocks = game_server.admission.knocks
        return (
            arrivals
            + warnings
            + [self._request(one) or knocking.format(name=self._name_of(one)) for one in knocks]
        )

    def _request(self, connection: GuestConnection) -> str:
        """Words a knock for a seat that is taken. Any other gets no words."""
        if (seat := connection.wanted_seat) is None:
            return ""
        name = short_name(seat_names(self._hosting.seats)[seat], self.look)
        return seat_request_text(name, seat in self._hosting.game_server.seated)

    def _name_of(self, connection: GuestConnection) -> str:
        return isolated(connection.name) or self.tr("Someone")

    def _knock(self, connection: GuestConnection) -> QWidget:
        look, answer = self.look, partial(self._hosting.game_server.admission.answer, connection)
        buttons = [
            button(self.tr("Not now"), look, "decline", lambda: answer(False)),
            button(self.tr("Let in"), look, "admit", lambda: answer(True), primary=True),
        ]
        face, name = character_of(Seat(portrait=connection.portrait)), self._name_of(connection)
        state = self._request(connection) or self.tr("Is knocking, and asks for a seat")
        line = SeatLine(face, name, state, look, buttons)
        return Plate(stack(line), look, 8, lit=True)

    def _rules_plate(self) -> QWidget:
        look, game_server = self.look, self._hosting.game_server
        snapshot = game_server.snapshot(0)
        rules, games = snapshot.view.rules, snapshot.series.best_of
        facts = {
            rules_title(with_partners(rules, False), look.settings.house_rules): True,
            self.tr("Partners"): rules.core.teams,
            self.tr("Best of {games}").format(games=games): games,
            self.tr("Head start"): any(snapshot.head_start),
            self.tr("Open hands"): snapshot.plays_open,
        }
        summary = Text(" · ".join(fact for fact, holds in facts.items() if holds), look, bold=True)
        allowed = game_server.saved_table.hints
        hints = Switch(self.tr("Allow hints"), look, allowed, game_server.allow_hints, "hints")
        controls = row(hints, None, gap=look.px(8))  # nothing lies where a knock's buttons appear
        if not self._hosting.has_begun:
            change = button(self.tr("Change seats and rules…"), look, "change", self.change_wanted.emit)
            controls.insertWidget(0, change)
        return Plate(stack(summary, controls, gap=look.px(2)), look, 12)


class SeatList(QWidget):
    """The seats, and what the host can do about each."""

    def __init__(self, hosting: Hosting, look: Look, is_roomy: bool, invite: Callable[[], object]) -> None:
        super().__init__()
        self._hosting, self._look = hosting, look
        presence = hosting.game_server.lobby_state.presence
        self._side = _FACES[len(presence)] if is_roomy else _SMALLEST_FACE
        parts: list[Part] = [heading(self.tr("Who is at the table"), look)]
        if not hosting.has_begun:
            parts += [Text(deal_text(hosting.seats, presence, look), look), self._counts()]
        elif Presence.AWAY in presence:
            text = self.tr("A guest gets their own seat back. From another phone, they ask you for it.")
            parts.append(Text(text, look))
        parts += [None, *(self._seat(number, each) for number, each in enumerate(presence)), None]
        if plain := [
            short_name(seat_names(hosting.seats)[seat], look) for seat in hosting.game_server.plain_seats
        ]:
            parts.append(Text(plain_text(joined(plain)), look, Type.SMALL, ALERT))
        if presence.count(Presence.FREE) > len(hosting.awaited) and not hosting.game_server.admission.knocks:
            parts.append(row(button(self.tr("Invite someone far away…"), look, "invite-far", invite), None))
        self.setLayout(stack(Plate(stack(*parts, gap=look.px(4)), look, 12)))

    def _counts(self) -> Choice:
        hosting, table = self._hosting, self._hosting.table
        choice = count_choice(len(table.seats), self._look, lambda count: hosting.resize(int(count)))
        for count, chip in choice.chips.items():
            chip.setEnabled(table.resized(int(count)) is not None)
            if uneven := players_sentence(Rules.parse(table.rules), int(count)):
                chip.setToolTip(uneven)
                chip.setAccessibleDescription(uneven)
        return choice

    def _seat(self, number: int, presence: Presence) -> SeatLine:
        hosting, seats, meetings = self._hosting, self._hosting.seats, self._hosting.meetings
        face, name = characters_at(seats)[number], seat_names(seats)[number]
        is_here = presence is Presence.HERE
        state = self.tr("At this screen") if is_here else presence_text(seats[number], presence)
        if presence is Presence.FREE:
            face, name = OPEN_SEAT, self.tr("Free seat")
        if pairing := hosting.expected_at(number):
            state = (hosting.saved_table.listens and meetings.sentence(pairing)) or state
            if presence is Presence.FREE and (known := meetings.pairing(pairing)):
                face, name = character_of(Seat(portrait=known.portrait)), known.name or name
        core = hosting.game_server.snapshot(0).view.rules.core
        if core.teams:
            team = self.tr("Team {number}").format(number=core.side(number) + 1)
            state = f"{team} · {state}"
        actions = self._actions(number, presence, name)
        is_trouble = meetings.is_trouble(pairing) or (presence is Presence.AWAY and not hosting.has_begun)
        return SeatLine(face, name, state, self._look, actions, is_trouble, self._side)

    def _actions(self, number: int, presence: Presence, name: str) -> list[FeltButton]:
        hosting, look, guest_seats = self._hosting, self._look, self._hosting.saved_table.guest_seats
        if token := next((guest_seat.token for guest_seat in guest_seats if guest_seat.seat == number), ""):
            text = self.tr("Free the seat") if hosting.has_begun else self.tr("Remove")
            return [button(text, look, f"remove-{number}", lambda: self._ask_to_remove(token, name))]
        if pairing := hosting.awaited.get(number):
            return [button(self.tr("Cancel"), look, f"withdraw-{number}", lambda: hosting.withdraw(pairing))]
        if presence is Presence.FREE and (hosting.has_begun or len(guest_seats) > 1):
            give = partial(hosting.give_to_computer, number)
            return [button(self.tr("Seat a computer"), look, f"computer-{number}", give)]
        takes_phones = hosting.saved_table.listens and page_files.has_libraries()
        if presence is Presence.HERE and not hosting.has_begun and takes_phones:
            give = partial(hosting.give_to_phone, number)
            return [button(self.tr("Use a phone"), look, f"phone-{number}", give)]
        return []

    def _ask_to_remove(self, token: str, name: str) -> None:
        text = self.tr("{name} loses the seat, and the table gets a new code. The other guests stay.")
        title, remove = self.tr("Free the seat"), partial(self._hosting.remove_guest, token)
        tell(self.window(), title, text.format(name=isolated(name)), title).accepted.connect(remove)
