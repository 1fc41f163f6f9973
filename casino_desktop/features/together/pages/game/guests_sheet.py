"""Who is at the table and, for the host, all that can be done about it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QLayout, QWidget

from casino_desktop.features.play.pages.side_parts import Sides
from casino_desktop.features.together.controllers.guests import MISSING
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.pages.game.guest_notices import Answer, GuestNotices
from casino_desktop.features.together.pages.parts import LinkToSend
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.snapshot import Presence
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.fields import Switch
from casino_desktop.kit.full_sheet import FullSheet
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.look import CENTRE, GOLD, MUTED, Look, Type
from casino_desktop.kit.sides import SIDE_COLOURS
from casino_desktop.players.characters import CHARACTERS, EMBLEM
from casino_desktop.text import words


class GuestsSheet(FullSheet):
    """Lists the seats and those who ask to join. The game goes on beneath it."""

    invitation_wanted = Signal()
    stop_wanted = Signal()
    said = Signal(str)  # for a screen reader

    widest = 700
    keeps_focus = False

    def __init__(
        self,
        notices: GuestNotices,
        public_link: Callable[[], TableLink | None],
        close: Callable[[], None],
        look: Look,
        parent: QWidget,
    ) -> None:
        super().__init__(look, parent)
        self._public_link = public_link
        self._client, self._guests, self._notices = notices.client, notices.client.guests, notices
        self._controls: list[QAbstractButton] = []
        self._removing: int | None = None  # the seat that the host is being asked about
        self._shown: object = None
        if self._guests.game_server:
            self.add_button(self.tr("Stop for tonight"), self.stop_wanted.emit)
            self.add_button(self.tr("Show the invitation"), self.invitation_wanted.emit)
        else:
            self.add_button(self.tr("Leave the table"), self.stop_wanted.emit)
        self.add_button(self.tr("Back to the game"), close, primary=True)
        self.dismiss = lambda: close() if self._removing is None else self._ask_about(None)
        self.setObjectName("guests")
        self.follow()

    @property
    def stops(self) -> list[QAbstractButton]:
        return [*self._controls, *(button for button in self.tab_stops() if not button.isHidden())]

    def follow(self) -> None:
        guests, seats = self._guests, self._client.snapshot.seats
        if self._removing not in guests.invited:
            self._removing = None
        facts = seats, guests.lobby_state.presence, guests.lobby_state.hints, guests.knocks, guests.invited
        if self._shown == (shown := (*facts, guests.plain_seats, self._public_link(), self._removing)):
            return
        self._shown = shown
        for button in self.buttons:
            button.setVisible(self._removing is None)
        self.rebuild_soon()
        seated = [f"{name}: {self._state(seat)}." for seat, name in enumerate(words.seat_names(seats))]
        seated += map(self._notices.knock, guests.knocks)
        title = self.tr("Guests")
        said = [f"{title}.", *seated] if self._removing is None else self._question(self._removing)
        self.setAccessibleName(words.spoken(" ".join(said)))
        for connection in guests.knocks:
            self.said.emit(self._notices.knock(connection))

    def arrange(self) -> None:
        # The rows are made anew, so the focus goes to the new control of the same name.
        focus = self.window().focusWidget()
        name = focus.objectName() if focus in self._controls and focus else None
        if name:
            self.home.setFocus()
        self.setFocusProxy(self.home)  # the one that it has may be about to go
        super().arrange()
        self.setFocusProxy(self.buttons[-1] if self._removing is None else self._controls[-1])
        for control in self._controls:
            control.installEventFilter(self)
        if name:
            self._focus_on(name)

    def header(self) -> QLayout:
        return row(Text(self.tr("Guests"), self.look, Type.TITLE, align=CENTRE))

    def body(self) -> QLayout:
        look, guests, self._controls = self.look, self._guests, []
        if self._removing is not None:
            return self._removal(self._removing)
        rows = [*map(self._knock, guests.knocks), *map(self._seat, range(len(guests.lobby_state.presence)))]
        if link := self._public_link():
            rows.append(to_send := LinkToSend(link, look))
            self._controls.append(to_send.copy)
        hints: QWidget
        allowed = guests.lobby_state.hints
        if server := guests.game_server:
            about = self.tr("For everyone at the table, the tutor included.")
            hints = Switch(self.tr("Allow hints"), look, allowed, server.allow_hints, "hints", about)
            self._controls.append(hints)
        else:
            about = self.tr("Hints are allowed at this table.") if allowed else denial_text("no-hints")
            hints = Text(about, look, align=CENTRE)
        return stack(None, *rows, Plate(row(hints), look, margin=8), None, gap=look.px(5))

    def _knock(self, connection: GuestConnection) -> QWidget:
        text = self._notices.knock(connection)
        buttons = self._buttons(self._notices.knock_answers(connection), f"knock-{id(connection)}", text)
        face = connection.portrait if connection.portrait in CHARACTERS else EMBLEM
        return self._row(face, stack(Text(text, self.look, colour=GOLD, bold=True)), buttons, lit=True)

    def _seat(self, seat: int) -> QWidget:
        look, snapshot, presence = self.look, self._client.snapshot, self._guests.lobby_state.presence[seat]
        sides, game_server = Sides(snapshot), self._guests.game_server
        answers: list[Answer] = []
        if game_server and presence is Presence.STAND_IN:
            answers.append((self.tr("Give the seat back"), partial(game_server.hand_over, seat, "")))
        elif game_server and presence not in (Presence.HERE, Presence.COMPUTER):
            answers.append((self.tr("Let a computer play"), partial(game_server.hand_over, seat)))
        if seat in self._guests.invited:
            answers.append((self.tr("Remove…"), partial(self._ask_about, seat)))
        name = Name(sides.seat_names[seat], look, Type.HEADING, SIDE_COLOURS[snapshot.view.side(seat)])
        state = Text(self._state(seat), look, colour=GOLD if presence in MISSING else MUTED)
        buttons = self._buttons(answers, f"seat-{seat}", sides.seat_names[seat])
        return self._row(sides.faces[seat], stack(None, name, state, None), buttons)

    def _row(self, face: str, said: QLayout, buttons: Sequence[FeltButton], lit: bool = False) -> QWidget:
        look = self.look
        layout = row(Portrait(face, look.px(48)), Grow(said), row(*buttons), gap=look.px(10))
        return Plate(layout, look, margin=8, lit=lit)

    def _buttons(self, answers: Sequence[Answer], key: str, about: str) -> list[FeltButton]:
        buttons = [FeltButton(label, self.look, None, answer) for label, answer in answers]
        for number, button in enumerate(buttons):
            button.setObjectName(f"{key}-{number}")
            button.setAccessibleDescription(words.spoken(about))
        self._controls += buttons
        return buttons

    def _state(self, seat: int) -> str:
        presence, level = self._guests.lobby_state.presence[seat], self._client.snapshot.seats[seat].level
        if presence is Presence.COMPUTER and level:
            return self.tr("Computer ({level})").format(level=words.level_name(level))
        if seat in self._client.here and presence is not Presence.STAND_IN:
            return self.tr("At this screen")
        if presence is Presence.CONNECTED and seat in self._guests.plain_seats:
            return self.tr("Connected, not encrypted")
        return {
            Presence.HERE: self.tr("At the host’s screen"),
            Presence.AWAY: self.tr("Away"),
            Presence.FREE: self.tr("The seat is free"),
            Presence.STAND_IN: self.tr("A computer is playing this seat"),
        }.get(presence, self.tr("Connected"))

    def _question(self, seat: int) -> list[str]:
        about = self.tr(
            "The seat becomes free, and the old invitation stops working. The others keep their seats."
        )
        return [self.tr("Remove {name} from the table?").format(name=self._notices.name(seat)), about]

    def _removal(self, seat: int) -> QLayout:
        look, (question, about) = self.look, self._question(seat)
        assert self._guests.game_server is not None
        yes = self.tr("Remove"), partial(self._guests.game_server.remove, seat)
        no = self.tr("Cancel"), partial(self._ask_about, None)
        remove, cancel = self._buttons([yes, no], "removal", question)
        cancel.primary = True
        inside = stack(
            row(None, Portrait(Sides(self._client.snapshot).faces[seat], look.px(96)), None),
            Text(question, look, Type.HEADING, GOLD, bold=True, align=CENTRE),
            Text(about, look, align=CENTRE),
            row(None, remove, cancel, None),
            gap=look.px(10),
        )
        return stack(None, Plate(inside, look, margin=20, lit=True), None, None)

    def _ask_about(self, seat: int | None) -> None:
        asked, self._removing = self._removing, seat
        self.follow()
        self._focus_on(f"seat-{asked}-1" if seat is None else "removal-1")
        self.said.emit(self.accessibleName())

    def _focus_on(self, name: str) -> None:
        next((control for control in self._controls if control.objectName() == name), self).setFocus()
