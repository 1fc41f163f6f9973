"""My Games, in the window."""

import random

import pytest
from PySide6.QtWidgets import QAbstractButton, QFileDialog

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.my_games.controllers.game_list import ON_A_PAGE
from casino_desktop.features.my_games.pages.entry_words import about
from casino_desktop.household import library as library_module
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.person import Person
from tests.engine.generate import play_on, random_move
from tests.features.play.test_finale import texts
from tests.shell.test_saving import messages
from tests.support.driver import Key, flush, settle
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text

YOU, OTTER = Person().seat, Seat.of("casual")


def store(player, seed=1, moves=4, seats=(YOU, OTTER), rules="classic target:3"):
    """Stores a game after so many moves, or with None at its end."""
    game, services = Game.new(rules, seed=seed, seats=seats), player.window.services
    services.saver.save(game)
    play_on(game) if moves is None else play_on(game, moves)
    services.saver.save(game)
    if game.winner is not None:
        services.saver.finish(game, player.clock.now())
    return game


def buttons(player, key):
    found = player.page.findChildren(QAbstractButton)
    return [each for each in found if each.objectName().endswith(f"-{key}") and each.isVisible()]


def offers(player, key):
    return sorted(each.accessibleName() for each in buttons(player, key))


def said_of(player, key):
    return buttons(player, key)[0].accessibleDescription()


def rows(player):
    """The keys of the games that show, from the top."""
    settle()
    found = [each for each in player.page.findChildren(QAbstractButton) if "delete-" in each.objectName()]
    found.sort(key=lambda each: each.mapTo(player.page, each.rect().topLeft()).y())
    return [each.objectName().removeprefix("delete-") for each in found]


def ids(*games):
    return [game.record.id for game in games]


def open_copy(player, path):
    """Opens a saved game, with the computers held still."""
    player.window.files.open(path)
    player.client.set_paused(True)


def play(player, moves=None):
    """Plays on for everyone at the table in the window, to the end if no number is given."""
    chance = random.Random(1)
    end = None if moves is None else player.game.move_count + moves
    while player.game.winner is None and player.game.move_count != end:
        player.client.host._play(random_move(chance, player.game.position))


def play_another_move(player, than):
    player.client.host._play(next(move for move in player.game.position.legal_moves() if move != than))


def test_an_empty_list_says_so_and_has_no_tile(player):
    assert not player.page.findChild(QAbstractButton, "my-games")
    player.command("my-games")
    assert texts(player.page) == ["My games", "No games yet. Every game that you play is kept here."]


def test_unfinished_games_come_first_and_one_click_goes_on_or_reviews(player):
    begun, ended = store(player, 1), store(player, 2, None)
    player.window.navigator.home()
    player.press("my-games")
    assert rows(player) == ids(begun, ended)
    assert said_of(player, begun.record.id).endswith("17 May 2030: You 0, Otter 0.")
    assert offers(player, begun.record.id) == ["Continue", "Delete", "Save a copy…"]
    player.press(f"review-{ended.record.id}")
    assert type(player.page).__name__ == "ReviewPage"
    player.page.closed.emit()
    player.key(Key.Key_Tab)
    player.tab_to([f"go-on-{begun.record.id}"])
    player.key(Key.Key_Return)
    assert player.game.record.moves == begun.record.moves


@pytest.mark.parametrize(
    ("rules", "round_number", "words"),
    [("length:round", 1, "One round · C"), ("length:round", 2, "Tie-break · C"), ("", 1, "Round 1 · C")],
)
def test_a_game_of_one_round_has_no_round_number(player, rules, round_number, words):
    table = f"classic {rules}".strip(), (YOU, OTTER), (0, 0), round_number
    entry = GameEntry("a" * 32, GameState.UNFINISHED, player.clock.now(), *table)
    assert about(entry, ["You", "Otter"], (), False).replace("\N{FIRST STRONG ISOLATE}", "").startswith(words)


def test_the_list_is_the_players_or_the_houses_and_going_on_changes_who_plays(player):
    services = player.window.services
    ola = services.people.add("Ola")
    own, olas = store(player, 1), store(player, 2, seats=(ola.seat, OTTER))
    player.command("my-games")
    assert rows(player) == ids(own)
    player.press("The whole house")
    assert rows(player) == ids(olas, own)
    player.press(f"go-on-{olas.record.id}")
    assert (services.preferences.now.playing, player.game.record.id) == (ola.id, olas.record.id)


def test_a_copy_is_saved_and_the_game_in_progress_keeps_its_own_file(player, tmp_path):
    game = store(player, moves=None)
    player.command("my-games")
    player.press(f"copy-{game.record.id}")
    dialog = player.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "Sunday"))
    dialog.close()
    settle()
    assert Game.load(tmp_path / "Sunday.casino").record.moves == game.record.moves
    assert "Saved as “Sunday.casino”." in texts(player.page) and player.window.navigator.game.path is None


def test_delete_is_undone_at_once_or_later_and_a_deleted_result_still_counts(player):
    (key,), library = ids(store(player, moves=None)), player.window.services.library
    player.command("my-games")
    player.tab_to([f"delete-{key}"])
    player.key(Key.Key_Return)
    settle()
    assert "Deleted. Its result still counts." in texts(player.page) and not library.count()
    player.key(Key.Key_Return)
    settle()
    assert library.count() == 1
    player.press("Delete")
    player.command("home")
    player.press("my-games")
    assert not rows(player) and len(library.played(YOU.person, 9)) == 1
    player.press("Deleted games")
    assert rows(player) == [key]
    player.press("Bring back")
    settle()
    player.press("All games")
    assert rows(player) == [key] and "Review" in offers(player, key)


def test_a_deleted_game_is_not_continued(player):
    store(player)
    player.command("my-games")
    player.press("Delete")
    player.command("home")
    assert not player.page.findChild(QAbstractButton, "resume")


def test_every_game_is_on_one_page_even_if_some_are_deleted_on_the_way(player):
    keys = ids(*(store(player, seed, 2) for seed in range(3 * ON_A_PAGE + 3)))[::-1]
    player.command("my-games")
    player.press("Oldest")
    assert rows(player) == keys[-3:] and "19–21 of 21" in texts(player.page)
    assert player.window.focusWidget().objectName() == "newer"
    player.press("Newest")
    seen = rows(player)
    while player.page.findChild(QAbstractButton, "older").isEnabled():
        player.page.findChild(QAbstractButton, f"delete-{seen[-1]}").click()
        settle()
        player.press("Older")
        seen += rows(player)
    assert seen == keys


@pytest.mark.parametrize("housemates", [[], ["Ola"]])
def test_going_back_to_a_save_lists_both_games_side_by_side(player, tmp_path, housemates):
    for name in housemates:
        player.window.services.people.add(name)
    play_on(game := Game.new("classic target:50", seed=1, seats=(YOU, OTTER)), 16).save(
        tmp_path / "16.casino"
    )
    open_copy(player, tmp_path / "16.casino")
    play(player, 94)
    key, seventeenth = game.record.id, player.game.record.moves[0][16]
    between = ids(*(store(player, seed, 2) for seed in range(ON_A_PAGE)))[::-1]
    open_copy(player, tmp_path / "16.casino")
    play_another_move(player, seventeenth)
    player.window.navigator.game.new_game()
    player.command("my-games")
    assert rows(player) == [f"{key}-2", key, *between[:-1]]
    assert said_of(player, f"{key}-2").endswith("Played with undo. It counts if it ends first.")
    player.press("Older")
    assert rows(player) == between[-1:]
    player.press("Newer")
    settle()
    player.page.findChild(QAbstractButton, f"go-on-{key}").click()
    assert player.game.move_count == 110


def test_a_finished_game_is_not_replaced_by_another_ending(player, tmp_path):
    game, library = Game.new("classic target:3", seed=1, seats=(YOU, OTTER)), player.window.services.library
    play_on(game, 16).save(tmp_path / "16.casino")
    open_copy(player, tmp_path / "16.casino")
    play(player)
    key, seventeenth = game.record.id, player.game.record.moves[0][16]
    first = library.result(key)
    open_copy(player, tmp_path / "16.casino")
    play_another_move(player, seventeenth)
    play(player)
    player.command("my-games")
    assert rows(player) == [f"{key}-2", key] and library.result(key) == first
    assert said_of(player, key).endswith("This one counts.")
    assert said_of(player, f"{key}-2").endswith("undo. It does not count: the game had already ended.")


def test_looking_ahead_and_opening_a_save_is_an_undo_and_is_not_rated(player, tmp_path):
    game, library = Game.new("classic target:11", seed=1, seats=(YOU, OTTER)), player.window.services.library
    play_on(game, 2).save(tmp_path / "2.casino")
    open_copy(player, tmp_path / "2.casino")
    play(player, 30)
    open_copy(player, tmp_path / "2.casino")
    play(player)
    player.command("my-games")
    assert said_of(player, f"{game.record.id}-2").endswith("Played with undo. This one counts.")
    assert library.rating(YOU.person).games == 0


@pytest.mark.parametrize(
    ("state", "words"), [(GameState.AWAY, "At another table"), (GameState.WAITING, "The result comes")]
)
def test_a_game_at_another_table_can_only_be_rejoined_or_deleted(player, state, words):
    entry = GameEntry("a" * 32, state, player.clock.now(), "classic", (Seat(name="Per"), YOU), (8, 3))
    player.window.services.library.note_away(entry)
    player.command("my-games")
    assert offers(player, entry.key) == ["Delete", "Rejoin"] and said_of(player, entry.key).startswith(words)


def test_an_unfinished_game_with_guests_gives_no_way_to_see_their_cards(player, monkeypatch):
    monkeypatch.setattr(player.window.navigator.together, "has_guests", lambda game_id: True)
    begun, ended = ids(store(player, 1), store(player, 2, None))
    player.command("my-games")
    assert offers(player, begun) == ["Continue", "Continue here", "Delete"]
    assert offers(player, ended) == ["Delete", "Review", "Save a copy…"]


@pytest.mark.parametrize("way", ["resume", "go-on", "copy"])
def test_a_file_that_will_not_load_is_told_of_and_kept(player, home, way):
    (key,) = ids(store(player))
    player.window.navigator.home()
    if way != "resume":
        player.press("my-games")
    path = home / "games" / f"{key}.casino"
    path.write_bytes(cut := path.read_bytes()[:-20])
    player.press(way if way == "resume" else f"{way}-{key}")
    told = messages(player)
    assert "cut off" in told and str(path.parent) in told
    assert [each.read_bytes() for each in path.parent.iterdir()] == [cut]
    player.command("my-games")
    assert not rows(player) and "1 damaged file had to be set aside." in texts(player.page)


def test_the_list_says_that_games_are_still_being_read_and_then_shows_them(launch, home, monkeypatch):
    first = launch()
    keys = ids(*(store(first, seed) for seed in range(3)))
    first.window.close()
    (home / "games.sqlite").unlink()
    monkeypatch.setattr(library_module, "_SLICE_SECONDS", -1)
    monkeypatch.setattr(library_module, "_FIRST_SLICE_FILES", 0)
    monkeypatch.setattr("tests.support.hurried._PAUSE_WITHOUT_ANIMATION", -1)
    player = launch()
    player.command("my-games")
    assert any("being fetched" in text for text in texts(player.page))
    player.clock.advance(1)
    assert sorted(rows(player)) == sorted(keys)
    assert not any("being fetched" in text for text in texts(player.page))


@pytest.mark.parametrize("sizes", [SIZES[:1] + SIZES[3:4], pytest.param(SIZES, marks=pytest.mark.slow)])
def test_all_of_the_list_reads(launch, sizes):
    player = launch("nb")
    house = [player.window.services.people.add(name).seat for name in LONG_NAMES]
    player.window.services.people.choose(house[2].person)
    player.set(house_rules=(("W" * 40, "finnish target:200"),))
    for seed in range(3 * ON_A_PAGE):
        store(player, seed, 2, (house[2], OTTER))
    store(player, 1, 4, house, "finnish target:200")
    (key,) = ids(store(player, 2, 4, house, "classic teams:on"))
    use_large_text(player)
    player.command("my-games")
    player.press(f"delete-{key}")
    flush()
    assert faults_at_every_size(player.window, lambda: player.page, sizes) == []
