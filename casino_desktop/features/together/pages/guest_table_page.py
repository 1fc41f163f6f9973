"""Changes the seats and the rules of a table that waits for its guests."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.guest_seats import has_arrived, is_a_guests, is_open, open_seat
from casino_desktop.features.setup.pages.draft import TableDraft
from casino_desktop.features.setup.pages.new_game import NewGamePage
from casino_desktop.features.together.controllers.hosting import Hosting
from casino_desktop.features.together.guest_table import GuestTable
from casino_desktop.features.together.pages.parts import button
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.sections import Alert
from casino_desktop.text.words import isolated, joined


class GuestDraft(TableDraft):
    """The hosted table's seats and rules while they are edited. Guests may come and go meanwhile."""

    def __init__(self, preferences: Preferences, hosting: Hosting) -> None:
        super().__init__(preferences)
        self.hosting, table = hosting, hosting.table
        self._seats, self._count = list(table.seats), len(table.seats)
        self._head_start = dict(enumerate(table.head_start))
        self.rules = self.other_rules = Rules.parse(table.rules)
        self.best_of, self.open_hands, self.selected = table.best_of, table.open_hands, 0

    @property
    def seats(self) -> tuple[Seat, ...]:
        table = GuestTable("", tuple(self._seats[: self._count]))
        return (table.with_guests(self._arrived) or table).seats

    @property
    def guests(self) -> dict[str, Seat]:
        here = self.seats[self.selected]
        free = here if is_open(here) else open_seat([*self.seats, *self._seats])
        return {"open": free} | {guest.person: guest for guest in self._arrived}

    @property
    def unseated(self) -> list[Seat]:
        seated = {seat.person for seat in self.seats}
        left = [guest for guest in self._arrived if guest.person not in seated]
        return left[sum(map(is_open, self.seats)) :]

    def set_count(self, count: int) -> None:
        """Sets the number of seats. An added seat is for a guest."""
        self._seats = [*self.seats]
        while len(self._seats) < count:
            self._seats.append(open_seat(self._seats))
        self._count = len(self._seats)
        super().set_count(count)

    def save(self) -> None:
        """Changes the hosted table, and remembers the rules and the length for the next one."""
        rules = self.rules.spelled_out() if self.rules.differences(self.rules.preset) else str(self.rules)
        open_hands = self.open_hands and self.has_several_people
        self.hosting.change_table(GuestTable(rules, self.seats, self.best_of, self.head_start, open_hands))
        self._preferences.update(rules=rules, best_of=self.best_of)

    @property
    def _arrived(self) -> list[Seat]:
        return [seat for seat in self.hosting.table.seats if has_arrived(seat)]


class GuestTablePage(NewGamePage):
    draft: GuestDraft

    def __init__(self, preferences: Preferences, draft: GuestDraft) -> None:
        super().__init__(preferences, draft, self.tr("Seats and rules"))
        draft.hosting.changed.connect(self.rebuild_soon)

    def footer(self) -> QLayout:
        alert, fault = Alert(self.look), self._fault()
        done = button(self.tr("Done"), self.look, "deal", self._finish, primary=True)
        done.setMinimumWidth(self.look.px(240))
        done.setEnabled(not fault)
        QTimer.singleShot(0, alert, lambda: alert.warn(fault))  # once it has a place on the page
        return stack(alert, row(None, done, None))

    def _fault(self) -> str:
        if self.draft.fault:
            return self.draft.fault
        if unseated := self.draft.unseated:
            names = joined(isolated(seat.name) for seat in unseated)
            text = self.tr("No seat is left for {names}. Add one, or go back and remove a guest.")
            return text.format(names=names)
        has_guests = any(map(is_a_guests, self.draft.seats))
        return "" if has_guests else self.tr("Keep at least one seat for a guest.")

    def _finish(self) -> None:
        if self._fault():
            self.rebuild_soon()
        else:
            self.draft.save()
            self.closed.emit()
