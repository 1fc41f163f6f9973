from casino_desktop.household.results import Results

from casino_desktop.engine import Game
from casino_desktop.engine.record import UNDO
from casino_desktop.engine.seats import Seat
from casino_desktop.household.person import FIRST, Person
from casino_desktop.household.rating import rating_of


def test_taking_back_the_last_move_does_not_take_back_the_rated_result(store, clock):
    game, results = (
        Game.new("classic target:11", seed=1, seats=[Person().seat, Seat.of("strong")]),
        Results(store),
    )
    while game.winner is None:
        game.play(max(game.position.legal_moves(), key=lambda move: move.is_capture))
    results.add(game, clock.now())
    before = rating_of(results.read().results, FIRST, [Person()])
    game.record.aids.add((0, UNDO))
    for _ in range(2):
        results.add(game, clock.now())
        assert rating_of(results.read().results, FIRST, [Person()]) == before
    assert before.games == 1
