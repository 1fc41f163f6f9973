"""Khasino, Diloti and the Dominican game in the real window, from the deal to the review."""

import random

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.moves import PASS
from casino_desktop.engine.rule_changes import RuleChange
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.play.pages.finale import Finale
from casino_desktop.features.play.pages.home_tiles import play_tile
from casino_desktop.features.play.side_games import from_next_seat
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.person import Person
from casino_desktop.table.felt.race_board import TallyRow, Trophies
from tests.coach.hasty import judge_hastily
from tests.engine.generate import random_move
from tests.features.play.test_finale import texts
from tests.features.review.reviews import finish
from tests.support.driver import flush, settle
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text


def play_to_the_finale(player):
    chance, client = random.Random(1), player.client
    for _ in range(100_000):
        flush()
        if isinstance(player.page.overlay, Finale):
            return
        if client.awaiting is Awaiting.MOVE:
            client.table.move_made.emit(random_move(chance, client.snapshot.view))
        elif client.offers_call:
            player.press("shiya")
        elif client.awaiting is Awaiting.CALL:
            player.clock.advance(client.snapshot.call_seconds / 2)
        elif player.page.overlay:
            player.press("Next round")
    raise AssertionError(f"The game stands still at {player.game.position}")


@pytest.mark.parametrize(
    ("rules", "players", "head_start"),
    [
        ("khasino", 2, ()),
        ("khasino", 3, ()),
        ("khasino", 4, ()),
        ("khasino teams:on", 4, ()),
        ("south-african", 3, ()),
        ("diloti", 2, (57, 57)),
        ("dominican", 2, (18, 17)),
    ],
)
def test_a_game_is_played_to_its_finale_and_reviewed(player, monkeypatch, rules, players, head_start):
    judge_hastily(monkeypatch).cost = lambda view, move: 3 * (len(view.steps) % 3 == 0)
    seats = [Person().seat, *[Seat.of("beginner")] * (players - 1)]
    player.set(card_memory=True)
    player.play(Game.new(rules, seed=5, seats=seats, head_start=head_start), deal=True)
    player.command("moves")
    play_to_the_finale(player)
    game, library = player.game, player.window.services.library
    assert library.result(game.record.id).winner == game.winner is not None
    assert library.rating(Person().id).games == ((rules, players) == ("khasino", 2))
    player.press("Review")
    finish(player)
    review = player.page.review
    assert review.moments
    player.press("moves")
    review.go_to(0)
    stops = [review.index]
    while review.index < len(review.moves):
        player.press("step-Right")
        stops.append(review.index)
    no_choice = [at for at, now in enumerate(review.positions) if list(now.legal_moves())[:2] == [PASS]]
    assert stops == [at for at in range(len(review.positions)) if at not in no_choice]
    assert bool(no_choice) == game.record.rules.has_calls


CHOSEN = "point-cards:2C=1,KH=2,QH=3,JH=4,7D=5,8D=12"
ENDINGS = {
    "blank": "rules=khasino; hands=9H/; table=9C; piles=AC AD AH AS 2S TD/3C 4C 5C 6C 7C 8C 7S 8S 9S",
    "mummy": "rules=khasino; hands=9H//; table=9C; piles=TD/AC AD/AH",
    "five": "rules=south-african; hands=9H///; table=9C; piles=AS 2S 3S 4S 5S/6S 7S 8S TD/AC 9S/AD AH",
    "xeri": "rules=diloti; hands=9H/; table=9C; piles=2C TD/AC 2S; score=50/40",
    "exact": "rules=dominican; hands=9H///; table=9C 3D; piles=TD/AC AD AH/AS 3S/2S; score=19/18/20/19",
    "chosen": f"rules=classic {CHOSEN}; hands=9H///; table=9C; piles=2C KH QH JH 7D 8D AC TD 2S/AD/3S/4C",
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_race_board_the_count_and_the_finale_can_be_read(launch, ending):
    player, start = launch("nb"), Position.parse(ENDINGS[ending])
    use_large_text(player)
    seats = [Seat.of("casual" if seat else "person", LONG_NAMES[seat]) for seat in range(len(start.hands))]
    player.play(Game.from_position(start, seats))
    assert not faults_at_every_size(player.window, lambda: player.page, SIZES[:1])
    player.client.play(Move.parse("9Hx9C"))
    settle()
    assert isinstance(player.page.overlay, Finale)
    for _ in "finale", "count":
        assert not faults_at_every_size(player.window, lambda: player.page.overlay, SIZES[:1])
        player.page.overlay.buttons[0].click()


def test_a_side_that_can_score_one_item_is_told_before_the_round_and_at_the_count(player):
    player.sit("rules=dominican; hands=9H/; table=9C 3D; piles=AC 3S 4S/TD; score=19/3")
    race = player.scene.panels.sidebar.race
    sentence = "can win with big casino, and can score nothing else."
    assert sentence in player.prompt and sentence in race.accessibleName()
    assert "Needs big casino" in texts(race)
    assert [list(map(str, won.cards)) for won in race.findChildren(Trophies)] == [["TD"]]
    player.client.play(Move.parse("9Hx9C"))
    settle()
    assert "You could score only big casino." in texts(player.page.overlay)


def test_khasinos_race_board_shows_what_is_held_and_calls_none_of_it_won(player):
    player.sit("rules=south-african; hands=9H/8C; piles=AC TD 5S/3S")
    race = player.scene.panels.sidebar.race
    assert [list(map(str, won.cards)) for won in race.findChildren(Trophies)] == [["AC", "TD"]]
    tallies = [(tally.item, tally.count) for tally in race.findChildren(TallyRow)]
    assert tallies == [("most-cards", 3), ("five-spades", 1), ("most-cards", 1), ("five-spades", 1)]
    assert not [text for text in texts(race) if text.startswith("+")]


@pytest.mark.parametrize(("score", "kept"), [((19, 3), (19, 3)), ((17, 3), (0, 0))])
def test_a_dominican_replay_scores_the_items_that_the_round_did(score, kept):
    game = Game.new("dominican", seed=1, head_start=score)
    assert from_next_seat(Transcript.of(game), 0).game.position.score == kept


def test_a_rule_pending_for_classic_is_still_offered_in_khasino(player):
    player.set(rules="owner-trail:on", pending_rules=(RuleChange("owner-trail", "on"),))
    player.sit("rules=khasino; hands=2H 9H/9S 3C; table=[9@0 5D 4C]; stock=AC AD")
    player.drag("2H", None)
    player.press("use-rule")
    assert player.window.services.preferences.rematch_rules(player.game.record.rules)["owner-trail"] == "on"


def test_the_home_promises_the_series_that_play_deals(player):
    player.set(rules="khasino", best_of=7)
    assert "Best of 5" in play_tile(player.window.services.preferences.now).caption
