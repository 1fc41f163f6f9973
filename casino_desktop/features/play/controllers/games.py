"""Starts games: makes the host and the client of each, and owns the processes that think for them."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace

from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.judging import Judging
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play import side_games
from casino_desktop.features.play.arrangements import Arrangement, Arrangements
from casino_desktop.features.play.controllers.game_client import GameClient
from casino_desktop.features.play.played_rounds import figures_of, judge_as_played
from casino_desktop.host.computers import Computers, ThinkingComputers
from casino_desktop.host.host import Extent, GameStore, Host
from casino_desktop.host.table_host import TableHost
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.game_files import SideGameFiles
from casino_desktop.household.revisions import fresh_revision
from casino_desktop.household.services import Services
from casino_desktop.table.places import Places


class Games:
    def __init__(self, services: Services, fell_back: Callable[[], object]) -> None:
        """`fell_back` is called when a computer has had to make a simpler move."""
        self._services = services
        self.opponents = Thinker(services.clock)
        self.coach = Thinker(services.clock)  # its own process, so that advice never delays a move
        self.judging = Judging(Thinker(services.clock))  # and a third, which no hint interrupts
        self.judging.judged.connect(self._save_figures)
        self._side_files = SideGameFiles(services.store)
        self.computers = ThinkingComputers(self.opponents, fell_back)

    def main_game(self, game: Game, resumed: bool) -> GameClient:
        services = self._services
        revision = fresh_revision(services.store, services.clock) if resumed else 0
        client = self.client(game, services.saver, revision=revision)
        # The figures of a game with branches may be those of another branch.
        has_branches = len(services.library.branches(game.record.id)) > 1
        self.judge_rounds(client.host, () if has_branches else services.library.costs(game.record.id))
        return client

    def reseat(self, client: GameClient, seats: Sequence[Seat]) -> None:
        """Puts other people in a game's seats, if the game runs at this screen alone."""
        if isinstance(client.host, Host):
            for number, seat in enumerate(seats):
                client.host.reseat(number, seat)
            if client.table.frame:
                client.begin()

    def another_try(
        self, transcript: Transcript, round_index: int, index: int | None, seat: int
    ) -> GameClient:
        """Starts a side game, or goes on with one that was left. With no `index` it is the whole round."""
        if index is None:
            name, game = side_games.from_next_seat(transcript, round_index)
        else:
            name, game = side_games.another_try(_without_guests(transcript, seat), round_index, index, seat)
        file = self._side_files.for_retry(name)
        game = file.latest if file.latest and not file.latest.rounds else game
        return self.client(game, file, extent=Extent.ROUND)

    def remember_places(self, client: GameClient) -> None:
        """Restores where a game's cards lay, and saves each rearrangement. Call it before the first frame."""
        table, host, arrangements = client.table, client.host, Arrangements(self._services.store)
        saved = arrangements.of(host.game_id)
        if saved:
            table.places = Places.restored(saved.grid, saved.cells)
            table.hand_orders = {seat: list(hand) for seat, hand in saved.hands.items()}

        def save() -> None:
            nonlocal saved
            hands = {seat: list(hand) for seat, hand in table.hand_orders.items() if hand != sorted(hand)}
            if (now := Arrangement(table.places.level, dict(table.places.remembered), hands)) != saved:
                saved = now
                arrangements.save(host.game_id, now)

        table.rearranged.connect(save)

    def judge_rounds(self, host: TableHost, judged: Container[int] = ()) -> None:
        judge_as_played(host, self.judging, judged)

    def close(self) -> None:
        self.opponents.close()
        self.coach.close()
        self.judging.close()

    def _save_figures(self, judged: JudgedRound) -> None:
        """Saves a round's figures, unless they are of another branch than the one that counts."""
        library, index = self._services.library, judged.round_index
        result = library.result(judged.game_id)
        if result is None or result.rounds[index : index + 1] == (judged.positions[-1].points(),):
            library.note_costs(judged.game_id, index, figures_of(judged))

    def client(
        self,
        game: Game,
        store: GameStore,
        revision: int = 0,
        extent: Extent = Extent.GAME,
        computers: Computers | None = None,
    ) -> GameClient:
        clock = self._services.clock
        host = Host(
            game,
            clock=clock,
            computers=computers or self.computers,
            store=store,
            revision=revision,
            extent=extent,
            rematch_rules=self._services.preferences.rematch_rules,
        )
        client = GameClient(host, self._services.preferences, self.coach, clock)
        self.remember_places(client)
        return client


def _without_guests(transcript: Transcript, seat: int) -> Transcript:
    """Seats computers for the guests whom the person in `seat` played with, since they may be far away."""
    if not transcript.seats[seat].is_person:
        return transcript
    seats = (
        Seat.of("strong") if each.is_person and not each.person and number != seat else each
        for number, each in enumerate(transcript.seats)
    )
    return replace(transcript, seats=tuple(seats))
