from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.household.person import FIRST
from casino_desktop.players.bot import choose
from tests.shell.test_home_page import caption


def test_a_game_with_no_names_leaves_the_person_playing(player):
    services = player.window.services
    player.start("person", "beginner")
    player.command("home")
    services.people.choose(liv := services.people.add("Liv").id)
    player.press("resume")
    assert services.preferences.now.playing == liv


def test_a_new_name_and_portrait_reach_the_game_in_progress(player):
    player.press("play")
    player.command("people")
    player.window.services.people.rename(FIRST, "Kari")
    player.window.services.people.set_portrait(FIRST, "woman-bob")
    player.press("back")
    assert player.page.table.frame.seats[0] == Seat(name="Kari", portrait="woman-bob", person=FIRST)


def test_a_new_name_reaches_a_game_from_another_day(launch):
    player = launch()
    player.press("play")
    player.window.close()
    player = launch()
    player.window.services.people.rename(FIRST, "Kari")
    player.window.navigator.home()
    assert "Kari" in caption(player, "resume")
    player.press("resume")
    assert player.page.table.frame.seats[0].name == "Kari"


def test_continue_between_two_games_of_a_series_deals_the_next(player):
    game = Game.new(seed=3, seats=[Seat(), Seat()], best_of=3)
    while game.winner is None:
        game.play(choose("casual", game.position.view(game.position.turn)))
    winner, last = game.winner, game.undo()
    player.play(game)
    player.client.proceed()
    player.client.play(last)
    player.command("home")
    assert caption(player, "resume").startswith("Round 1")
    player.press("resume")
    assert (player.client.snapshot.winner, player.client.snapshot.series.winners) == (None, (winner,))
