"""A save that fails leaves the last good file."""

import errno
import os
import runpy
import subprocess
import sys
import textwrap
from pathlib import Path
from types import SimpleNamespace

import pytest

import casino_desktop
from casino_desktop.engine import Game, files
from casino_desktop.engine.files import write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "games" / "game.casino"
    path.parent.mkdir()
    write_atomically(path, "good")
    return path


def assert_fails_and_keeps(saved, code):
    with pytest.raises(OSError) as error:
        write_atomically(saved, "new")
    assert (error.value.errno, error.value.filename) == (code, str(saved))
    assert saved.read_text() == "good"
    assert list(saved.parent.iterdir()) == [saved]


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_save_replaces_the_file_and_leaves_nothing_else(saved):
    write_atomically(saved, "new\n")
    assert saved.read_bytes() == b"new\n"
    assert list(saved.parent.iterdir()) == [saved]


def test_a_full_disk(saved, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    assert_fails_and_keeps(saved, errno.ENOSPC)


def test_a_file_that_another_program_holds_open(saved, monkeypatch):
    monkeypatch.setattr(Path, "replace", failing(errno.EACCES))
    assert_fails_and_keeps(saved, errno.EACCES)


@pytest.mark.parametrize("is_supported", [True, False])
def test_on_macos_the_drive_empties_its_cache_before_the_file_is_replaced(saved, monkeypatch, is_supported):
    asked = []

    def fcntl(descriptor, command):
        asked.append((command, os.fstat(descriptor).st_size, saved.read_text()))
        if not is_supported:
            raise OSError(errno.ENOTSUP, "a network folder")

    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        runpy.run_path(files.__file__)["write_atomically"](saved, "new")
    assert (asked, saved.read_text()) == ([("full", 3, "good")], "new")


def in_a_child(code, *arguments):
    """Runs code that has `os`, `sys`, `Path` and `write_atomically`, and returns what it prints."""
    imports = (
        "import os, sys; from pathlib import Path; from casino_desktop.engine.files import write_atomically\n"
    )
    command = [sys.executable, "-c", imports + textwrap.dedent(code), *map(str, arguments)]
    root = Path(casino_desktop.__file__).parents[1]
    return subprocess.run(
        command, cwd=root, stdout=subprocess.PIPE, text=True, check=False, timeout=60
    ).stdout


@posix_only
@pytest.mark.parametrize("protected", ["file", "folder"])
def test_a_read_only_file_or_folder(protected):
    code = """
        import tempfile
        if os.getuid() == 0:
            os.setuid(65534)  # permissions do not stop root
        with tempfile.TemporaryDirectory(dir="/tmp") as folder:
            path = Path(folder, "game.casino")
            write_atomically(path, "good")
            (path if sys.argv[1] == "file" else path.parent).chmod(0o555)
            try:
                write_atomically(path, "new")
            except PermissionError:
                print("refused", path.read_text(), *os.listdir(folder))
            path.parent.chmod(0o700)
    """
    assert in_a_child(code, protected) == "refused good game.casino\n"


@pytest.mark.parametrize("step", ["os.fsync", "Path.replace"])
def test_a_kill_in_the_middle_of_a_save(saved, step):
    code = f"""
        def die(*_):
            print("killed", flush=True)
            os._exit(9)
        {step} = die
        write_atomically(Path(sys.argv[1]), "new")
    """
    assert in_a_child(code, saved) == "killed\n"
    assert saved.read_text() == "good"
    assert list(saved.parent.glob("*.casino")) == [saved]


def test_a_missing_folder_is_reported_by_the_files_own_name(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.casino'$"):
        write_atomically(tmp_path / "gone" / "game.casino", "new")


def test_a_folder_is_never_replaced(saved):
    with pytest.raises(IsADirectoryError):
        write_atomically(saved.parent, "new")
    assert saved.read_text() == "good"


@posix_only
def test_a_pipe_is_never_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "pipe", "new")
    assert (tmp_path / "pipe").is_fifo()


@posix_only
def test_a_link_and_the_permissions_survive_a_save(saved):
    link = saved.with_name("link.casino")
    link.symlink_to(saved)
    saved.chmod(0o600)
    write_atomically(link, "new")
    assert (link.is_symlink(), saved.read_text(), saved.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_a_name_near_the_systems_limit_can_be_saved(tmp_path):
    path = tmp_path / ("李" * 82 + ".casino")
    write_atomically(path, "new")
    assert path.read_text() == "new"


@pytest.mark.parametrize(("method", "action"), [("replace", Game.new().save), ("open", Game.load)])
def test_a_file_that_another_program_holds_for_a_moment_is_tried_again(method, action, tmp_path, monkeypatch):
    path, real, refusals = tmp_path / "game.casino", getattr(Path, method), [PermissionError(13, "held")] * 2
    Game.new().save(path)

    def held(*arguments, **options):
        if refusals:
            raise refusals.pop()
        return real(*arguments, **options)

    monkeypatch.setattr("casino_desktop.engine.files._RETRY_SECONDS", (0, 0))
    monkeypatch.setattr(Path, method, held)
    action(path)
    assert not refusals
