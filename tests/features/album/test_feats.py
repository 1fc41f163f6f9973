from dataclasses import replace

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.album.feats import Feat, feats_in_game
from casino_desktop.features.play.count import final_piles
from tests.features.progress.test_statistics import played

ENDINGS = {Feat.COMEBACK, Feat.COMPANY, Feat.FULL_TABLE, Feat.BEGINNER, Feat.CASUAL, Feat.STRONG, Feat.EXPERT}


def after(position, move, seat=0):
    """The feats of a seat after one move, as if the position had come from a deal."""
    game = Game.from_position(Position.parse(position))
    game.play(Move.parse(move))
    assert feats_in_game(game, seat) == set()
    game.record.start = None
    return feats_in_game(game, seat)


@pytest.mark.parametrize(
    ("position", "move", "feats"),
    [
        ("hands=9H KC/QC QD; table=8D [9@0 4C 5D]", "9Hx4C,5D", {Feat.BUILD}),
        ("hands=9H KC/9C QD; table=8D [9@1 4C 5D]", "9Hx4C,5D", {Feat.STEAL}),
        ("hands=9H KC/QC QD; table=8D 4C 5D", "9Hx4C,5D", set()),
        ("hands=9H KC/QC QD; table=4C 5D", "9Hx4C,5D", {Feat.SWEEP}),
        ("hands=9H 5D/QC QD; table=4C", "5D+4C=9", set()),
        ("hands=9H KC/QC QD; table=", "9H", set()),
        ("hands=9H KC/QC QD; table=8D 9C 9D", "9Hx9C,9D", {Feat.THREE_ALIKE}),
        ("hands=9H KC/QC QD; table=8D 9C 4C 5D 3C 6C", "9Hx9C,4C,5D,3C,6C", {Feat.ARMFUL}),
        ("hands=9H KC/QC QD; table=8D 4C 5D 3C 6C", "9Hx4C,5D,3C,6C", set()),
        ("hands=TD KC/QC QD; table=8D 2S 7C", "TDx8D,2S", {Feat.BOTH_CASINOS}),
        ("hands=AS KC/QC QD; table=8D AC AD AH", "ASxAC,AD,AH", {Feat.FOUR_ACES, Feat.THREE_ALIKE}),
        ("rules=laisto; hands=9H KC/QC QD; table=9C 9D", "9Hx9C,9D", set()),
        ("rules=khasino; hands=9H 2C/3C 3D; table=8D 4C 5D; piles=/9C", "9Hx4C,5D,9C", {Feat.STEAL}),
    ],
)
def test_a_move_earns_just_its_own_feats_and_only_for_its_player(position, move, feats):
    assert after(position, move) == feats
    assert after(position, move, seat=1) == set()


@pytest.mark.parametrize(("owner", "feats"), [(2, set()), (1, {Feat.STEAL})])
def test_taking_a_partners_build_is_no_steal(owner, feats):
    table = f"rules=classic teams:on; hands=9H KC/9C QD/9D JD/QH QS; table=8D [9@{owner} 4C 5D]"
    assert after(table, "9Hx4C,5D") == feats


def test_partners_share_their_pile_but_not_their_moves():
    table = "rules=classic teams:on; hands=TD KC/QC QD/JC JD/QH QS; table=8D 2S"
    assert after(table, "TDx8D,2S", seat=2) == {Feat.BOTH_CASINOS}


@pytest.mark.parametrize("preset", PRESETS)
def test_under_every_preset_the_piles_feats_agree_with_the_piles_and_only_a_winner_beats_anyone(preset):
    for seed in range(3):
        players = Rules.parse(preset).player_counts[seed % 2]
        game = played(
            (Seat(), Seat.of("casual"), Seat.of("strong"), Seat.of("strong"))[:players], preset, seed
        )
        feats, fewest = feats_in_game(game, 0), game.record.rules.core.fewest
        piles = [final_piles(end)[0] for end in game.finished_rounds]
        aces, both = (any(Cards.parse(cards) <= pile for pile in piles) for cards in ("AC AD AH AS", "TD 2S"))
        assert (Feat.FOUR_ACES in feats) == (aces and not fewest)
        assert (Feat.BOTH_CASINOS in feats) == (both and not fewest)
        spades = max(str(pile).count("S") for pile in piles)
        assert (Feat.SPADES in feats) == (spades >= 10 and not fewest)
        assert (Feat.CASUAL in feats) == (game.winner == 0)
        assert not fewest or feats <= ENDINGS


def test_a_partner_is_not_beaten_and_company_needs_no_win():
    game = played([Seat()] * 4, "classic teams:on length:round")
    won = game.winner
    kinds = ["person", "casual", "expert", "person"]
    game.record.seats = tuple(Seat.of(kinds[(seat - won) % 4]) for seat in range(4))
    assert feats_in_game(game, won) & ENDINGS == {Feat.CASUAL, Feat.FULL_TABLE, Feat.COMPANY}
    assert feats_in_game(game, (won + 3) % 4) & ENDINGS == {Feat.COMPANY}
    game.undo()
    assert not feats_in_game(game, won) & ENDINGS


@pytest.mark.parametrize(("rules", "sign"), [("classic", 1), ("laisto", -1)])
@pytest.mark.parametrize("behind", [-5, 4, 5])
def test_a_comeback_is_from_behind_whichever_way_the_points_go(rules, sign, behind, monkeypatch):
    game = played(rules=rules)
    score = (10, 10 + sign * behind)[:: -1 if game.winner else 1]
    ends = [replace(end, score=score) for end in game.finished_rounds]
    monkeypatch.setattr(Game, "finished_rounds", ends)
    assert (Feat.COMEBACK in feats_in_game(game, game.winner)) == (behind == 5)
    assert Feat.COMEBACK not in feats_in_game(game, 1 - game.winner)


def test_in_khasino_a_stolen_card_spoils_no_sweep_and_a_pile_counts_only_at_the_end():
    start = "rules=khasino; hands=9H{}; table=9C; piles=TD 2S/9D"
    assert after(start.format(" 3C/4C"), "9Hx9C,9D") == {Feat.SWEEP, Feat.THREE_ALIKE, Feat.STEAL}
    assert Feat.BOTH_CASINOS in after(start.format("/"), "9Hx9C,9D")


def test_a_capture_earns_nothing_while_the_partner_may_call_it():
    assert after("rules=khasino teams:on; hands=9H 2C/3C/9S/4C; table=9C", "9Hx9C") == set()
