import pytest
from PySide6.QtCore import QLocale

from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.pages import choose_game
from casino_desktop.features.setup.pages.game_tile import GameTile
from casino_desktop.features.setup.pages.new_game import NewGamePage
from casino_desktop.household.settings import settings_file
from casino_desktop.text.rules import preset_sentence
from tests.features.setup.test_new_game import THREE, dealt, new_game, part, settings
from tests.features.setup.test_rules import choose_rules
from tests.support.driver import Key, flush
from tests.support.legibility import faults_at_every_size, use_large_text

SUGGESTION = "Played where you live"


@pytest.fixture(autouse=True)
def live_in(monkeypatch):
    def move_to(locale):
        monkeypatch.setattr(choose_game.QLocale, "system", lambda: QLocale(locale))

    move_to("C")
    return move_to


def tiles(player):
    found = player.page.findChildren(GameTile)
    places = {tile: tile.mapTo(player.page, tile.rect().topLeft()) for tile in found}
    return sorted(found, key=lambda tile: (places[tile].y(), places[tile].x()))


def focus(player):
    return player.window.focusWidget().objectName().removeprefix("rules-")


def test_one_click_picks_a_game_and_goes_back(player):
    home = player.page
    for preset in PRESETS:
        choose_rules(player)
        assert preset_sentence(preset) in part(player, f"rules-{preset}").accessibleDescription()
        player.press(f"rules-{preset}")
        assert (player.page, settings_file().read().rules) == (home, preset)
    choose_rules(player)
    assert focus(player) == preset
    assert player.window.focusWidget().accessibleDescription().startswith("Chosen.")


def test_games_go_by_country_with_classic_first(player):
    choose_rules(player)
    assert [tile.label for tile in tiles(player)] == [
        *("Classic", "Danish", "Dominican", "Finnish", "Laisto", "Diloti", "Norwegian"),
        *("Khasino", "South African", "Swedish", "Royal", "Draw", "Spade"),
    ]
    assert part(player, "rules-diloti").accessibleDescription().startswith("Greece. Six cards")


@pytest.mark.parametrize(
    ("locale", "suggested"),
    [("en_ZA", ["Khasino"]), ("el_GR", ["Diloti"]), ("es_DO", ["Dominican"]), ("en_US", []), ("C", [])],
)
def test_the_region_suggests_a_game_and_chooses_nothing(player, live_in, locale, suggested):
    live_in(locale)
    choose_rules(player)
    shown = tiles(player)
    assert [tile.label for tile in shown if SUGGESTION in tile.accessibleDescription()] == suggested
    assert [tile.label for tile in shown[: 1 + len(suggested)]] == ["Classic", *suggested]
    assert (len(shown), focus(player)) == (len(PRESETS), "classic")
    player.key(Key.Key_Escape)
    new_game(player)
    assert list(part(player, "rules").chips) == ["classic"]
    assert dealt(player).rules == Rules()


def test_the_arrows_go_by_the_rows_and_keep_the_game_in_sight(player):
    player.window.resize(640, 480)
    choose_rules(player)
    player.key(Key.Key_Up, Key.Key_Down, Key.Key_Right, Key.Key_Down)
    assert focus(player) == "laisto"
    player.key(*[Key.Key_Down] * 6)
    last = player.window.focusWidget()
    assert focus(player) == "spade" and last.visibleRegion().boundingRect() == last.rect()
    player.key(Key.Key_Return)
    choose_rules(player)
    flush()
    assert focus(player) == "spade" and not player.window.focusWidget().visibleRegion().isEmpty()


def test_a_game_that_the_players_cannot_play_leads_to_new_game_and_the_reason(player):
    player.set(seats=THREE)
    choose_rules(player, "rules-diloti")
    assert isinstance(player.page, NewGamePage) and "2 or 4" in part(player, "alert").text()
    assert (settings(player).rules, len(settings(player).seats)) == ("classic", 3)
    player.press("count-2")
    assert dealt(player).rules == Rules.parse("diloti")


def test_the_home_offers_no_earlier_game_that_the_players_cannot_play(player):
    choose_rules(player, "rules-diloti")
    player.press("rules-classic")
    assert part(player, "rules-diloti")
    player.set(seats=(Seat(), Seat.of("casual"), Seat.of("casual")))
    flush()
    assert part(player, "rules-diloti") is None


@pytest.mark.parametrize("locale", ["es_DO", "en_ZA"])
def test_a_suggestion_can_be_read(launch, live_in, locale):
    player = launch("nb")
    live_in(locale)
    use_large_text(player)
    choose_rules(player)
    assert faults_at_every_size(player.window, lambda: player.page, [(640, 480), (1366, 768)]) == []
