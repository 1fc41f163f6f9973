"""The table goes by who sits at it: their hand, their help and their head start."""

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.pages.cover import Cover
from casino_desktop.household.person import Person, PersonalSettings
from tests.features.together.pages.tables import written
from tests.host.tables import some_move
from tests.support.driver import settle
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text


@pytest.fixture
def people(player):
    ola = Person("ola", "Ola", settings=PersonalSettings(lights="off", large_text=True))
    aase = Person("aase", "Åse", settings=PersonalSettings(lights="full", tutor=True))
    player.set(people=(ola, aase), playing=ola.id)
    return ola, aase


@pytest.mark.parametrize(("away", "back"), [("home", "resume"), ("settings", "Back")])
def test_a_hand_is_covered_again_when_the_page_has_been_left(player, away, back):
    player.start("person", "person")
    player.press("Show my cards")
    player.client.play(some_move(player.client.snapshot.view))
    player.press("Show my cards")
    player.command(away)
    player.press(back)
    assert isinstance(player.page.overlay, Cover)
    assert player.faces() == list(player.game.position.table.cards)


def test_a_game_keeps_its_players_help_when_another_person_is_chosen(player, people):
    ola, aase = people
    player.play(Game.new(seed=1, seats=[ola.seat, Seat.of("casual")]))
    player.set(playing=aase.id)
    settings = player.window.services.preferences
    assert (settings.now.lights, settings.now.tutor) == ("off", False)
    player.command("home")
    assert (settings.now.lights, settings.now.tutor) == ("full", True)


def test_text_is_large_on_every_turn_if_anyone_here_wants_it(player, people):
    ola, aase = people
    player.set(playing=aase.id)
    player.play(Game.new(seed=1, seats=[aase.seat, ola.seat]))
    assert player.window.services.preferences.now.large_text


@pytest.mark.parametrize("sizes", [SIZES[:1], pytest.param(SIZES, marks=pytest.mark.slow)])
def test_the_first_count_names_a_head_start(player, sizes):
    seats = [Seat.of("person", LONG_NAMES[2]), Seat.of("casual", "Ola")]
    game = Game.new(seed=1, seats=seats, head_start=(0, 8))
    while not game.finished_rounds:
        game.play(some_move(game.position.view(game.position.turn)))
    use_large_text(player)
    player.play(game)
    settle()
    assert "Head start: Ola 8." in written(player.page.overlay)
    assert "Head start: Ola 8. This round:" in player.page.overlay.accessibleName()
    assert faults_at_every_size(player.window, lambda: player.page.overlay, sizes) == []
