"""The games that people here have begun at other tables: lists them, and stores them when they end."""

from dataclasses import dataclass, fields, replace
from itertools import islice

from casino_desktop.engine import scoring
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.game import Game
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import OpenFacts, View, without_passes
from casino_desktop.features.together.client.rejoin_info import RejoinInfo
from casino_desktop.host.snapshot import Phase, Snapshot
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.services import Services
from casino_desktop.storage.folders import make_together_folder, together_folder
from casino_desktop.storage.formats import Count, as_is, json_format
from casino_desktop.storage.store import File, FileKind


@dataclass
class JoinedGame:
    """A seat in a game whose end this copy has not seen."""

    rejoin_info: RejoinInfo
    seat: Count
    person: str
    is_played_there: bool = False  # at the host's screen alone, so that there is no going back to it


@dataclass
class _JoinedFile:
    games: dict[str, JoinedGame]  # by id, the latest last


ELSEWHERE = GameState.AWAY, GameState.WAITING
_FORMAT = json_format(_JoinedFile, as_is, as_is, max_bytes=5_000_000)


class JoinedGames:
    def __init__(self, services: Services) -> None:
        self._services, self._library = services, services.library
        self._file = File(together_folder() / "joined.json", _FORMAT, FileKind.GAME)
        self._noted: object = None

    def get(self, game_id: str) -> JoinedGame | None:
        return self._read().get(game_id)

    def open_with(self, pairing: str) -> dict[str, JoinedGame]:
        """The games that may go on with a pairing, or with none on the local network. The latest is first."""
        games = reversed(self._read().items())
        return {
            key: each
            for key, each in games
            if each.rejoin_info.pairing == pairing and not each.is_played_there
        }

    def note(self, game_id: str, info: RejoinInfo, snapshot: Snapshot, sent: Move | None = None) -> None:
        """Lists a game once the guest has moved in it. `sent` is a move that the host has yet to answer."""
        if sent and (entry := self._library.entry(game_id)) and entry.is_deleted:
            self._library.set_deleted(game_id, False)  # as a move does in any other game
        view = snapshot.view
        movers = {step.seat for step in without_passes(view.steps)}
        has_moved = sent or snapshot.rounds or view.seat in movers
        state = GameState.WAITING if _is_ending(view, sent) else GameState.AWAY
        scores = view.score if snapshot.phase is Phase.PLAY else scoring.totals(snapshot.rounds[-1].end)
        summary = game_id, info.token, state, scores, snapshot.round_index
        if not has_moved or summary == self._noted:
            return
        self._noted, known = summary, self.get(game_id)
        if any(each.state not in ELSEWHERE for each in self._library.branches(game_id)):
            return  # this house has the cards
        person = known.person if known else snapshot.seats[view.seat].person
        if (joined := JoinedGame(replace(info), view.seat, person)) != known:
            self._change(game_id, joined)
        table = view.rules.spelled_out(), _seats_of(snapshot.seats, joined), tuple(scores)
        now = self._services.clock.now()
        self._library.note_away(GameEntry(game_id, state, now, *table, snapshot.round_index + 1))

    def finish(self, game: Game) -> None:
        """Stores a won game for the person who began it here, whoever is playing now."""
        record = game.record
        if joined := self.get(record.id):
            record.seats = _seats_of(record.seats, joined)
        self._services.saver.finish_joined(game, self._services.clock.now())
        if joined:
            self._change(record.id, None)

    def note_outcome(self, game_id: str, game: Game | None) -> None:
        """Takes in how a game ended, or with no game that its host plays it alone."""
        if (joined := self.get(game_id)) and game:
            self.finish(game)
        elif joined:
            self._change(game_id, replace(joined, is_played_there=True))

    def _read(self) -> dict[str, JoinedGame]:
        stored = self._services.store.load(self._file)
        return stored.games if stored else {}

    def _change(self, game_id: str, joined: JoinedGame | None) -> None:
        def edit(stored: _JoinedFile | None) -> _JoinedFile:
            others = {key: each for key, each in (stored.games if stored else {}).items() if key != game_id}
            return _JoinedFile(others | ({game_id: joined} if joined else {}))

        make_together_folder()
        self._services.store.change(self._file, edit)


def _seats_of(seats: tuple[Seat, ...], joined: JoinedGame) -> tuple[Seat, ...]:
    """Gives the guest's seat their id, and no other seat any, since two houses may have the same ids."""
    return tuple(
        replace(seat, person=joined.person if number == joined.seat and seat.is_person else "")
        for number, seat in enumerate(seats)
    )


def _is_ending(view: View, sent: Move | None) -> bool:
    """Whether the guest has played their last card, and the game looks set to end with this round."""
    if view.is_over or view.stock_size or len(view.hand) > bool(sent) or max(view.hand_sizes) > 1:
        return False
    unseen = iter(view.unseen)
    hands = tuple(
        view.hand if seat == view.seat else Cards.of(islice(unseen, size))
        for seat, size in enumerate(view.hand_sizes)
    )
    position = Position(
        **{each.name: getattr(view, each.name) for each in fields(OpenFacts)}, hands=hands, stock=()
    )
    if sent:
        position = position.play(sent)
    while not position.is_over and (move := next(position.legal_moves(), None)):
        position = position.play(move)
    return position.is_over and scoring.winner(position) is not None
