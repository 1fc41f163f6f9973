"""The host's view of the table while guests arrive, and whenever one needs the link again."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.controllers.hosting import Hosting
from casino_desktop.features.together.pages.invitation import Invitation
from casino_desktop.features.together.pages.parts import SeatLine, announce, button
from casino_desktop.features.together.pages.seat_list import SeatList
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import Switch
from casino_desktop.kit.icon_button import home_button
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import Type
from casino_desktop.kit.sections import columns
from casino_desktop.players.characters import character_of
from casino_desktop.text.rules import rules_title, with_partners
from casino_desktop.text.words import isolated, seat_names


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
        joined, knocking = self.tr("{name} has joined."), self.tr("{name} is knocking.")
        arrivals = [joined.format(name=isolated(names[seat])) for seat in game_server.seated]
        return arrivals + [knocking.format(name=self._name_of(one)) for one in game_server.admission.knocks]

    def _name_of(self, connection: GuestConnection) -> str:
        return isolated(connection.name) or self.tr("Someone")

    def _knock(self, connection: GuestConnection) -> QWidget:
        look, answer = self.look, partial(self._hosting.game_server.admission.answer, connection)
        buttons = [
            button(self.tr("Not now"), look, "decline", lambda: answer(False)),
            button(self.tr("Let in"), look, "admit", lambda: answer(True), primary=True),
        ]
        face, name = character_of(Seat(portrait=connection.portrait)), self._name_of(connection)
        line = SeatLine(face, name, self.tr("Is knocking, and asks for a seat"), look, buttons)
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
        hints = Switch(
            self.tr("Allow hints"), look, game_server.saved_table.hints, game_server.allow_hints, "hints"
        )
        controls = row(hints, None, gap=look.px(8))  # nothing lies where a knock's buttons appear
        if not self._hosting.has_begun:
            change = button(self.tr("Change seats and rules…"), look, "change", self.change_wanted.emit)
            controls.insertWidget(0, change)
        return Plate(stack(summary, controls, gap=look.px(2)), look, 12)
