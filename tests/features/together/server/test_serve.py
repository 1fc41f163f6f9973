import os
import re
import subprocess
import sys

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable
from casino_desktop.features.together.server.serve import saved_table_for
from casino_desktop.shell.command_line import main
from tests.features.together.server.serving import PATIENCE, ROOT


def test_two_bots_play_a_whole_game_with_the_least_of_the_protocol(serve, bot, home):
    server = serve("--rules", "classic target:1 most-cards:0 most-spades:0 last-capture:1", "--seed", 7)
    bots = bot(server.link), bot(server.link)
    assert bots[0].join()["seat"] == 0
    assert (bots[0].state["phase"], bots[0].state["hand"]) == ("lobby", [])
    assert bots[1].join("Ola")["seat"] == 1
    state, game = bots[0].until("state", phase="play"), Game.load(home / "autosave.casino")
    assert state["hand"] == list(map(str, Game.new(seed=7).position.hands[0]))
    while state["phase"] != "over":
        if state["phase"] == "score":
            for each in bots:
                each.send("ready", revision=state["revision"])
        else:
            move = max(game.position.legal_moves(), key=lambda move: move.is_capture)
            game.play(move)
            bots[state["turn"]].send("move", revision=state["revision"], move=str(move))
        state = bots[0].until("state", revision=state["revision"] + 1)
        assert Game.load(home / "autosave.casino").move_count == game.move_count
    assert state["scores"] == list(game.scores)
    server.kill()
    assert serve("--rules", game.record.rules).link.key != server.link.key, (
        "a game that has ended is not served again"
    )


def begin_a_game(server, bot):
    first, second = bot(server.link), bot(server.link)
    first.join()
    second.join("Ola")
    first.until("state", phase="play")
    first.trail()
    first.until("state", turn=1)
    return first


def test_a_killed_server_goes_on_from_the_later_state_with_the_same_link_and_tokens(serve, bot, tmp_path):
    file = tmp_path / "game.casino"
    Game.new(seed=1).save(file)
    saved, server = file.read_bytes(), serve(file)
    first = begin_a_game(server, bot)
    before = first.state
    server.kill()
    again = serve(file, "--listen", "127.0.0.1")
    assert again.link == server.link
    back = bot(again.link)
    assert back.join(key="", token=first.token)["seat"] == 0
    assert (back.state["table"], back.state["phase"]) == (before["table"], "play")
    assert back.state["revision"] > before["revision"]
    assert file.read_bytes() == saved


def test_the_same_command_goes_on_with_its_game_and_says_so_though_others_were_served_since(serve, bot):
    server = serve("--seats", "guest,guest")
    first = begin_a_game(server, bot)
    other = serve("--rules", "royal")
    begin_a_game(other, bot)
    server.kill()
    other.kill()
    again = serve("--seats", "guest,guest")
    assert again.link == server.link
    assert "goes on" in again.process.stdout.readline()
    back = bot(again.link)
    assert back.join(key="", token=first.token)["seat"] == 0
    assert (back.state["table"], back.state["hand"]) == (first.state["table"], first.state["hand"])
    assert back.state["revision"] > first.state["revision"]


def test_a_link_that_nobody_has_used_yet_outlasts_a_restart(serve):
    server = serve()
    server.kill()
    assert serve().link == server.link


@pytest.mark.parametrize("arguments", [["--new"], ["--seed", 1], ["--seats", "guest,guest,guest"], None])
def test_other_arguments_or_a_game_that_is_still_being_served_start_afresh(serve, bot, home, arguments):
    server = serve()
    begin_a_game(server, bot)
    if arguments:
        server.kill()
    again = serve(*arguments or [])
    guest = bot(again.link)
    guest.join()
    assert again.link.key != server.link.key and guest.state["phase"] == "lobby"
    assert 1 in [Game.load(each).move_count for each in (home / "games").glob("*.casino")]


def test_serving_the_autosave_itself_keeps_the_moves_where_a_window_resumes_from(serve, bot, home):
    home.mkdir(exist_ok=True)
    Game.new(seed=1).save(autosave := home / "autosave.casino")
    begin_a_game(serve(autosave), bot)
    assert Game.load(autosave).move_count == 1


def test_serving_loads_no_qt():
    code = "import sys, casino_desktop.shell.command_line, casino_desktop.features.together.server.serve;"
    code += "sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seats guest,expert", "only with --serve"),
        ("--serve --seats guest,wizard", "wizard"),
        ("--serve --seats guest", "players"),
        ("--serve --seats casual,casual", "guest"),
        ("--serve --rules nonsense", "nonsense"),
        ("--serve --listen 127.0.0.1:99999", "--listen"),
        ("--serve --listen a..b:0", "cannot listen"),
        ("--serve --check-servers a b", "--check-servers"),
        ("--serve missing.casino", "missing.casino"),
        ("--serve a.casino --rules royal", "its own"),
        ("--serve a.casino --new", "--new"),
        ("--new", "only with --serve"),
        ("--public-url https://table.test", "only with --serve"),
        ("--serve --public-url http://table.test", "https://"),
    ],
)
def test_a_bad_argument_is_one_line_and_exit_2(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_port_that_is_taken_is_named(serve, capsys):
    address = serve().link.address
    with pytest.raises(SystemExit, match="2"):
        main(["--serve", "--listen", address])
    assert f"cannot listen on {address}" in capsys.readouterr().err


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_a_server_that_is_stopped_leaves_no_process_and_no_secret_in_a_saved_game(serve, bot, home, stop):
    server = serve("--seats", "beginner,guest")
    guest = bot(server.link)
    guest.join()
    guest.until("state", turn=1)
    getattr(server.process, stop)()
    server.process.communicate(timeout=PATIENCE)  # its children hold the pipe for as long as they live
    if stop == "terminate" and sys.platform != "win32":
        assert guest.until("closing") and server.process.returncode == 0
    saved = (home / "autosave.casino").read_text(encoding="utf-8")
    assert "move:" in saved and server.link.key not in saved and guest.token not in saved


@pytest.mark.parametrize(
    ("rules", "others", "least"),
    [
        ("classic", "beginner", 21),
        ("khasino", "beginner", 6),
        pytest.param("south-african", "beginner,casual", 3, marks=pytest.mark.slow),
        pytest.param("khasino teams:on", "beginner,casual,beginner", 6, marks=pytest.mark.slow),
        pytest.param("diloti", "beginner", 61, marks=pytest.mark.slow),
    ],
)
def test_the_manuals_bot_plays_a_whole_game(serve, tmp_path, rules, others, least):
    page = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    script = tmp_path / "bot.py"
    script.write_text(re.search(r"```py\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    link = serve("--seats", f"guest,{others}", "--rules", rules, "--seed", 7).link
    command, options = [sys.executable, script, str(link)], {"env": os.environ | {"PYTHONPATH": str(ROOT)}}
    done = subprocess.run(command, capture_output=True, text=True, timeout=3 * PATIENCE, **options)
    assert done.returncode == 0, done.stderr
    assert max(map(int, re.findall(r"\d+", done.stdout))) >= least


def test_a_served_table_passes_for_a_plain_bot_and_goes_on_after_a_kill(serve, bot, tmp_path):
    file = tmp_path / "game.casino"
    start = Position.parse("rules=khasino teams:on; hands=8H/9C/8D/9D; table=8S AC")
    Game.from_position(start).save(file)
    server = serve(file)
    bots = [bot(server.link) for _ in range(4)]
    tokens = [each.join()["token"] for each in bots]
    bots[0].send("move", revision=bots[0].until("state", phase="play")["revision"], move="8Hx8S")
    bots[1].until("state", turn=2, call="0 8S 8H")
    server.kill()
    link = serve(file).link
    bots = [bot(link) for _ in tokens]
    for each, token in zip(bots, tokens, strict=True):
        each.send("join", protocol=1, token=token)
    assert bots[2].until("state")["piles"] == "8S 8H///"
    for seat in 1, 2, 3:
        assert "call" not in bots[seat].until("state", turn=seat)
        bots[seat].trail()
    assert bots[0].until("state", phase="over")["scores"] == [11, 0]


def test_rules_that_do_not_deal_out_to_the_seats_are_refused_in_one_line(capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["--serve", "--rules", "diloti", "--seats", "guest,guest,casual"])
    (line,) = capsys.readouterr().err.splitlines()
    assert stopped.value.code == 2 and "3 players" in line


def test_a_seat_that_was_played_through_the_relay_is_free_when_served():
    saved = SavedTable([GuestSeat(0, "near"), GuestSeat(1, "far", "pairing:1")])
    assert [guest_seat.token for guest_seat in saved_table_for(Game.new(), saved).guest_seats] == ["near", ""]


@pytest.mark.parametrize("name", ["autosave.casino", "games/{}.casino"])
def test_a_file_of_the_data_folder_is_served_again_as_one_game(serve, bot, home, name):
    server, tokens, file = serve(), ["", ""], None
    for turn in 0, 1, 0:
        bots = bot(server.link), bot(server.link)
        tokens = [each.join(token=token)["token"] for each, token in zip(bots, tokens, strict=True)]
        if bots[turn].state["phase"] != "play":
            bots[turn].until("state", phase="play")
        bots[turn].trail()
        bots[turn].until("state", turn=1 - turn)
        server.kill()
        file = file or home / name.format(Game.load(home / "autosave.casino").record.id)
        server = serve(file)
    assert [Game.load(each).move_count for each in (home / "games").glob("*.casino")] == [3]
    assert Game.load(home / "autosave.casino").move_count == 3
