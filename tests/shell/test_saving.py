import os
import sys

import pytest
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit

from casino_desktop import __version__
from casino_desktop.engine import Game, Position
from casino_desktop.engine.savefile import FORMAT
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.household.person import FIRST, Person
from casino_desktop.shell.command_line import game_from
from casino_desktop.shell.crashes import CrashHandler
from tests.engine.generate import play_on
from tests.support.continuing import game_to_continue
from tests.support.driver import flush

PAIR = (Seat(), Seat.of("casual"))


def messages(player):
    flush()
    dialogs = [dialog for dialog in player.window.findChildren(QDialog) if dialog.isVisible()]
    texts = [dialog.accessibleDescription() for dialog in dialogs]
    for dialog in dialogs:
        dialog.accept()
    return " ".join(texts)


def play_a_card(player):
    player.play_by_pointer(next(iter(player.game.position.legal_moves())))


def test_every_move_is_saved_and_resumed(launch, home):
    first = launch()
    first.sit("hands=9H KC/3C 3D; table=4C 5D")
    first.drag("9H", "4C")
    assert Game.load(home / "autosave.casino").position == first.game.position
    first.window.close()
    second = launch()
    second.press("resume")
    assert second.moves[0] == "9Hx4C,5D"
    second.check_table()


def test_save_as_then_save_then_open(player, tmp_path):
    player.start("person", "person")
    player.press("Show my cards")
    player.command("save")
    name = "Åse & &lt;b" if sys.platform == "win32" else "Åse & <b>"  # Windows allows no < in a name
    path = tmp_path / f"{name}.casino"
    dialog = player.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.close()
    play_a_card(player)
    player.command("save")
    saved = player.game.position
    player.start("person", "casual", seed=9)
    player.command("open")
    flush()
    dialog = player.window.findChild(QFileDialog)
    assert dialog.directory().absolutePath() == tmp_path.as_posix()
    dialog.fileSelected.emit(str(path))
    assert player.game.position == saved
    assert player.window.windowTitle().startswith(name)


def test_a_replaced_game_is_kept_in_my_games(launch):
    first = launch()
    first.sit("hands=9H KC/3C 3D; table=4C 5D")
    first.drag("9H", "4C")
    first.window.close()
    second = launch()
    second.start("person", "casual")
    second.command("my-games")
    second.press("Continue")
    assert second.moves[0] == "9Hx4C,5D"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut off"),
        (lambda data: data.replace(b"format: %d" % FORMAT, b"format: 99"), "newer version"),
        (lambda data: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a saved Casino game"),
        (lambda data: data.replace(b"\nend", b"\nmove: KSxAC\nend"), "damaged"),
    ],
)
def test_a_bad_file_costs_neither_itself_nor_the_game(player, tmp_path, home, spoil, cause):
    player.start("person", "casual")
    path, game, autosave = tmp_path / "bad.casino", player.game, (home / "autosave.casino").read_bytes()
    path.write_bytes(spoil(autosave))
    player.window.files.open(path)
    assert cause in messages(player)
    assert path.read_bytes() == spoil(autosave)
    assert player.game is game and (home / "autosave.casino").read_bytes() == autosave


def test_a_full_disk_is_told_once_and_leaves_the_last_good_save(player, home, disk):
    player.sit("hands=9H KC 2S/; table=4C 5D")
    good = (home / "autosave.casino").read_bytes()
    disk.full = True
    player.drag("KC", None)
    assert "The disk is full." in messages(player)
    player.drag("2S", None)
    assert not messages(player)
    assert player.moves == ["KC", "2S"]
    assert (home / "autosave.casino").read_bytes() == good
    assert not player.window.close()
    assert "Save As" in messages(player)
    assert player.window.close()


def test_a_folder_that_cannot_be_written_is_told_and_play_goes_on(launch, home):
    home.write_text("a file where the folder should be")
    player = launch()
    player.sit("hands=9H KC/3C; table=4C 5D")
    assert "could not be saved" in messages(player)
    player.drag("9H", "4C")
    assert player.moves == ["9Hx4C,5D"]


@pytest.mark.parametrize(
    ("name", "told"), [("autosave.casino", "cannot be resumed"), ("settings.json", "settings")]
)
def test_a_damaged_file_of_the_apps_own_is_set_aside(launch, home, name, told):
    home.mkdir()
    (home / name).write_text("{ rubbish")
    player = launch()
    assert told in messages(player)
    player.press("Play")
    assert [path.read_text() for path in home.glob("*damaged*")] == ["{ rubbish"]


def test_two_copies_keep_their_own_games_and_neither_is_lost(launch, home):
    one, two = launch(), launch()
    for seed, player in (1, one), (2, two):
        player.start("person", "casual", seed=seed)
        play_a_card(player)
    assert sorted(Game.load(path).record.seed for path in home.glob("autosave*.casino")) == [1, 2]
    one.window.close()
    two.window.close()
    later = launch()
    library = later.window.services.library
    assert [library.load(entry.key).record.seed for entry in library.entries()] == [2, 1]


def test_undo_past_a_deal_after_resuming_brings_the_same_cards(player, tmp_path, qtbot):
    game = play_on(Game.new(seed=4, seats=PAIR), 8)
    game.save(tmp_path / "game.casino")
    player.window.files.open(tmp_path / "game.casino")
    player.command("undo")
    play_a_card(player)
    qtbot.waitUntil(lambda: len(player.moves) == 8)
    assert player.game.position.hands == game.position.hands


def test_a_finished_game_can_be_undone_and_played_on(player, tmp_path):
    play_on(Game.new("classic target:3", seed=4, seats=PAIR)).save(tmp_path / "game.casino")
    player.window.files.open(tmp_path / "game.casino")
    player.command("undo")
    assert player.client.awaiting is Awaiting.MOVE and player.page.overlay is None
    player.check_at_rest()


def test_an_uncaught_error_is_logged_and_the_game_is_kept(player, home, monkeypatch):
    player.sit("hands=9H KC/; table=4C 5D")
    player.drag("KC", None)
    monkeypatch.setattr(sys, "excepthook", guard := CrashHandler())
    guard.report_to(player.window.recover)
    sys.excepthook(KeyError, KeyError("planted"), None)
    log = home / "casino-desktop.log"
    assert str(log) in messages(player)
    assert __version__ in log.read_text() and "planted" in log.read_text()
    player.drag("9H", "4C")
    assert player.moves == ["KC", "9Hx4C,5D"]


def test_untouched_deals_are_not_listed_beside_a_played_game(player):
    player.sit("hands=9H KC/3C 3D; table=4C 5D")
    player.drag("9H", "4C")
    for seed in range(12):
        player.start("person", "casual", seed=seed)
    assert [entry.moves for entry in player.window.services.library.entries()] == [1]


def test_a_lock_left_empty_by_a_power_cut_hides_no_game(launch, home):
    home.mkdir()
    Game.new(seed=3).save(home / "autosave.casino")
    (home / "autosave.lock").touch()
    os.utime(home / "autosave.lock", (0, 0))
    assert game_to_continue(launch().window.services).record.seed == 3


def test_a_game_left_between_rounds_resumes_on_its_score_pad(player, tmp_path, qtbot):
    play_on(Game.new(seed=4, seats=PAIR), 48).save(tmp_path / "game.casino")
    player.window.files.open(tmp_path / "game.casino")
    qtbot.waitUntil(lambda: player.page.overlay is not None)
    assert player.page.overlay.accessibleName().startswith("Round 1")


def test_a_game_finished_with_a_full_disk_counts_once_there_is_room(player, launch, disk):
    player.sit("hands=9H/; table=9C 2D; score=20/0")
    disk.full = True
    player.drag("9H", "9C")
    assert "results could not be saved" in messages(player)
    disk.full = False
    assert player.window.close()
    assert [result.winner for result in launch().window.services.library.latest_results(9)] == [0]


@pytest.mark.parametrize("name", ["Sunday 25.12", "Sunday.txt"])
def test_a_name_with_a_dot_gets_the_suffix_and_replaces_nothing_unasked(player, tmp_path, name):
    def save_as():
        player.command("save-as")
        dialog = player.window.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / name))
        dialog.accept()
        flush()

    path = tmp_path / f"{name}.casino"
    player.sit("hands=9H KC/; table=4C 5D")
    save_as()
    assert path.exists()
    player.drag("KC", None)
    save_as()
    assert Game.load(path).move_count == 0
    assert "already a file" in messages(player)
    assert Game.load(path).move_count == 1


@pytest.mark.parametrize("name", ["settings.json", "puzzles.json", "autosave.casino"])
def test_a_newer_file_is_told_of_and_outlives_an_evening(launch, home, name):
    newer = '{"format": 99}' if name.endswith("json") else "Casino Desktop saved game\nformat: 99\nend\n"
    home.mkdir()
    (home / name).write_text(newer)
    player = launch()
    player.press("Play")
    player.command("puzzles")
    player.page.runner.passed.add("a")
    assert "newer version" in messages(player)
    assert player.window.close()
    assert (home / name).read_text() == newer
    assert not list(home.glob("*damaged*"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("settings.json", "", "Filen er tom."),
        ("settings.json", '{"format": 1, "volume": 900}', "«volume» mangler"),
        ("settings.json", '{"format": 1,\n,}', "Linje 2 kan ikke leses."),
        (
            "autosave.casino",
            "Casino Desktop saved game\nformat: 1\nmood: fine\nend",
            "Linje 3 kan ikke leses",
        ),
    ],
)
def test_damage_is_told_in_the_players_own_words(launch, home, name, content, cause):
    home.mkdir()
    (home / name).write_text(content)
    told = messages(launch("nb")).replace(str(home), "")
    assert cause in told
    assert not {"the", "is", "not", "value", "line"} & set(told.lower().split())


def test_quitting_warns_again_when_the_disk_has_filled_again(player, disk):
    player.sit("hands=9H KC 2S/; table=4C 5D")
    for card in ("KC", "2S"):
        disk.full = True
        player.drag(card, None)
        messages(player)
        assert not player.window.close()
        messages(player)
        disk.full = False
        player.clock.advance(10)


@pytest.mark.parametrize("seat", [Seat(), Seat(name="Per", person="abroad")])
def test_a_lone_seat_from_outside_goes_to_the_person_playing(player, tmp_path, seat):
    people = player.window.services.people
    people.choose((liv := people.add("Liv")).id)
    Game.new(seed=1, seats=(seat, PAIR[1])).save(tmp_path / "game.casino")
    player.window.files.open(tmp_path / "game.casino")
    play_a_card(player)
    assert player.game.record.seats[0] == liv.seat
    assert player.window.services.library.count(liv.id) == 1


def test_a_position_is_played_by_the_person_playing(player):
    people = player.window.services.people
    people.choose((liv := people.add("Liv")).id)
    player.window.navigator.take_up(game_from(Position.parse("hands=9H/3C; table=4C")))
    assert player.game.record.seats[0] == liv.seat


@pytest.mark.parametrize(("version", "owners"), [(3, ["", "liv"]), (4, ["", ""])])
def test_only_a_file_from_before_ids_is_matched_by_name(player, tmp_path, version, owners):
    player.set(people=(Person(), Person("liv", "Liv", known_as=("liv",))))
    path = tmp_path / "game.casino"
    Game.new(seed=1, seats=(Seat(name="Per"), Seat(name="Liv"))).save(path)
    path.write_bytes(path.read_bytes().replace(b"format: %d" % FORMAT, b"format: %d" % version))
    player.window.files.open(path)
    assert [seat.person for seat in player.game.record.seats] == owners
    assert player.window.services.preferences.now.playing == (owners[1] or FIRST)
