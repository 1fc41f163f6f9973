"""Whatever is cut, repeated, held up or restarted, no move is lost or doubled, and play goes on by itself."""

import os
import tempfile
from unittest.mock import patch

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from casino_desktop.engine import Game, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_table import RESEND_SECONDS, ConnectionState, JoinedTable
from casino_desktop.features.together.client.rejoin_info import RejoinInfo
from casino_desktop.features.together.server.absences import LOBBY_AWAY_SECONDS
from casino_desktop.host.commands import Play, Ready
from casino_desktop.host.snapshot import Phase
from tests.features.together.server.linked import Room
from tests.host.tables import some_move
from tests.support.clocks import ManualClock

# Few cards, so that most runs cross a round's end.
START = Position.parse("rules=classic target:99; hands=AC 5D/9H 4S; table=4C")
either = st.integers(0, 1)


def place_of(snapshot):
    return snapshot.round_index, len(snapshot.view.steps)


class InItsOwnHome(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.patches = [patch.dict(os.environ, CASINO_DESKTOP_HOME=self.folder.name), patch("os.fsync")]
        for each in self.patches:
            each.start()

    def teardown(self):
        for each in self.patches:
            each.stop()
        self.folder.cleanup()


@seed(11)
class BadNetwork(InItsOwnHome):
    def __init__(self):
        super().__init__()
        self.room = Room(Game.from_position(START, seed=1), clock=ManualClock())
        self.tables = [self.room.app(name) for name in ("Åse", "Ola")]
        self.lines = [[table.line] for table in self.tables]  # the old ones may still have texts on them
        self.answered = [{}, {}]  # by place: a move, or None for being ready. Nobody says a thing twice.
        self.offered, self.delivered, self.restarts = {}, [], 0
        self.revisions = {}

    def teardown(self):
        try:
            self.heal()
        finally:
            super().teardown()

    @rule(seat=either, number=st.integers(0, 3))
    def answer(self, seat, number):
        table = self.tables[seat]
        if not table.has_begun or place_of(snapshot := table.snapshot(seat)) in self.answered[seat]:
            return
        if snapshot.can_move:
            move = self.answered[seat][place_of(snapshot)] = some_move(snapshot.view, number)
            self.offered.setdefault(place_of(snapshot), []).append(move)
            assert table.submit(Play(seat, snapshot.revision, move)) is None
        elif snapshot.phase is Phase.SCORE:
            self.answered[seat][place_of(snapshot)] = None
            table.submit(Ready(seat, snapshot.revision))

    @rule()
    def play_on(self):
        self.heal()
        for seat in 0, 1:
            self.answer(seat, 0)

    @rule(seat=either, to_host=st.booleans(), age=either)
    def deliver_one(self, seat, to_host, age):
        line = self.lines[seat][-1 - age % len(self.lines[seat])]
        if line.is_open and (queue := line.to_host if to_host else line.to_guest):
            self.delivered.append((queue, queue[0]))
            line.deliver(queue)

    @rule(age=st.integers(1, 5))
    def repeat(self, age):
        for queue, text in self.delivered[-age:][:1]:
            queue.append(text)

    @rule(seat=either)
    def cut(self, seat):
        self.tables[seat].line.cut()

    @rule(seat=either)
    def dial(self, seat):
        """The host may not have noticed that the old line is given up."""
        table = self.tables[seat]
        table.line = self.room.connect()
        self.lines[seat].append(table.line)
        table.attach(table.line.guest_end)

    @rule()
    def wait(self):
        self.room.clock.advance(RESEND_SECONDS)

    @rule()
    def restart_the_host(self):
        old, self.restarts = self.room, self.restarts + 1
        for line in old.lines:
            line.host_end.on_closed = lambda: None
            line.cut()
        game, saved_table = Game(old.store.kept[-1]), old.saved_tables.of(old.game.record.id)
        self.room = Room(game, saved_table=saved_table, clock=old.clock, revision=1000 * self.restarts)

    @rule(seat=either)
    def restart_a_guest(self, seat):
        for line in self.lines[seat]:
            line.cut()
        self.tables[seat].close()
        self.tables[seat] = JoinedTable(
            Seat(), RejoinInfo(token=self.tables[seat].rejoin_info.token), self.room.clock
        )
        self.answered[seat] = {}
        self.dial(seat)

    def heal(self):
        self.room.settle()
        for seat, table in enumerate(self.tables):
            if not table.line.is_open:
                self.dial(seat)
        self.room.settle()
        for seat, table in enumerate(self.tables):
            snapshot = self.room.game_server.snapshot(seat)
            assert table.connection_state is ConnectionState.SEATED
            assert (table.snapshot(seat).revision, table.snapshot(seat).view) == (
                snapshot.revision,
                snapshot.view,
            )
            for (index, number), move in self.answered[seat].items():
                if move:
                    assert self.room.game.record.moves[index][number] == move
                else:
                    assert snapshot.round_index > index or seat in self.room.game_server.lobby_state.ready

    @invariant()
    def every_kept_move_was_offered_for_its_place(self):
        for index, moves in enumerate(self.room.store.kept[-1].moves):
            assert all(move in self.offered[index, number] for number, move in enumerate(moves))

    @invariant()
    def what_was_shown_is_kept_and_a_revision_means_one_thing(self):
        for seat, table in enumerate(self.tables):
            if table.has_begun:
                shown = table.snapshot(seat)
                kept = self.room.store.kept[-1].moves[shown.round_index]
                assert list(shown.view.history) == kept[: len(shown.view.history)]
                assert self.revisions.setdefault((seat, shown.revision), shown.view) == shown.view


TestBadNetwork = BadNetwork.TestCase
TestBadNetwork.settings = settings(max_examples=20, stateful_step_count=40, deadline=None, database=None)


browsers = st.integers(0, 3)


@seed(12)
class ComingAndGoing(InItsOwnHome):
    """Four browsers with two names between them, at a table for two."""

    def __init__(self):
        super().__init__()
        self.room = Room(Game.from_position(START, seed=1), takes_knocks=True)
        self.server, self.tabs = self.room.game_server, [[], [], [], []]
        self.was_started = False

    @rule(
        browser=browsers,
        kind=st.sampled_from(["look", "join", "join"]),
        has_key=st.booleans(),
        back=st.booleans(),
    )
    def open_a_tab(self, browser, kind, has_key, back):
        others = {each.token for each in self.server.saved_table.taken} - self.tokens(browser)
        self.tabs[browser].append(tab := self.room.stranger(f"peer {browser}"))
        key, name = self.server.saved_table.key * has_key, ["Åse", "Ola"][browser % 2]
        tab.send(kind, protocol=1, key=key, id=browser, name=name, client="phone", returning=back)
        assert not others & self.tokens(browser)

    @rule(browser=browsers)
    def join_and_lock_the_phone(self, browser):
        self.open_a_tab(browser, "join", has_key=True, back=False)
        self.the_cards_are_dealt_just_when_all_are_there()
        self.go(browser, says_so=False)

    @rule(browser=browsers, says_so=st.booleans())
    def go(self, browser, says_so):
        for tab in self.tabs[browser][-1:]:
            if says_so:
                tab.send("leave")
            tab.leave()

    @rule(yes=st.booleans())
    def answer(self, yes):
        for knock in self.server.admission.knocks[:1]:
            self.server.admission.answer(knock, yes)
        self.room.settle()

    @rule(seconds=st.sampled_from([1, LOBBY_AWAY_SECONDS]))
    def wait(self, seconds):
        self.room.wait(seconds)

    def tokens(self, browser):
        return {tab.token for tab in self.tabs[browser] if tab.last("welcome")}

    @invariant()
    def a_browser_has_one_seat_at_most_and_a_seat_one_browser(self):
        live = {each.token for each in self.server.saved_table.taken}
        held = [self.tokens(browser) & live for browser in range(4)]
        assert max(map(len, held)) <= 1 and sum(map(len, held)) == len(live)

    @invariant()
    def the_cards_are_dealt_just_when_all_are_there(self):
        is_started = self.server.saved_table.started
        assert self.was_started or is_started == (len(self.server.seated) == 2)
        self.was_started = is_started

    @invariant()
    def a_request_is_for_a_seat_that_someone_has(self):
        taken = [each.seat for each in self.server.saved_table.taken]
        assert all(knock.wanted_seat in (None, *taken) for knock in self.server.admission.knocks)


TestComingAndGoing = ComingAndGoing.TestCase
TestComingAndGoing.settings = settings(max_examples=25, stateful_step_count=30, deadline=None, database=None)
