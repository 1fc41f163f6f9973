"""What holds for every file of the app's own, shown on a set of words."""

import errno
import subprocess
import sys

import pytest
from msgspec import Struct

from casino_desktop.engine.files import Damage, Fault
from casino_desktop.storage import store as store_module
from casino_desktop.storage.formats import json_format
from casino_desktop.storage.store import Busy, File, FileKind, Store, TroubleOutcome, lock


class Words(Struct):
    solved: list[str]


FORMAT = json_format(Words, lambda stored: set(stored.solved), lambda ids: Words(sorted(ids)))


@pytest.fixture
def file(home):
    home.mkdir()
    return File(home / "puzzles.json", FORMAT, FileKind.PUZZLES)


def adding(item):
    return lambda stored: (stored or set()) | {item}


@pytest.mark.parametrize(
    ("content", "fault", "damage"),
    [
        (b"", Fault.EMPTY, None),
        (b"\x89PNG\r\n", Fault.DAMAGED, Damage(line=1)),
        (b'{"format": 1, "solved": ["a', Fault.CUT_OFF, None),
        (b'{"format": 1, "solved": [[]]}', Fault.DAMAGED, Damage("solved")),
        ('{"format": 1, "solved": ["å'.encode()[:-1], Fault.CUT_OFF, None),
        ('{"format": 1,\n"solved": ["å"]}'.encode("cp1252"), Fault.DAMAGED, Damage(line=2)),
        (b'{"format": 1}', Fault.DAMAGED, Damage("solved")),
        (b'{"format": 0, "solved": []}', Fault.DAMAGED, Damage("format")),
        (b"[]", Fault.DAMAGED, Damage("format")),
        (b"[" * 150_000, Fault.DAMAGED, None),
        (b"9" * 9000, Fault.DAMAGED, None),
        (b" " * 300_000, Fault.TOO_LARGE, None),
    ],
    ids=lambda value: len(value) if isinstance(value, bytes) else "",
)
def test_a_damaged_file_is_set_aside_whole_and_told_of(store, troubles, file, content, fault, damage):
    file.path.write_bytes(content)
    assert store.load(file) is None
    store.change(file, adding("a"))
    (trouble,) = troubles
    assert (trouble.outcome, trouble.error.fault, trouble.error.damage) == (
        TroubleOutcome.SET_ASIDE,
        fault,
        damage,
    )
    assert trouble.path.read_bytes() == content
    assert file.read() == {"a"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_crlf_change_nothing(file, encoding):
    file.path.write_bytes(FORMAT.write({"Åse"}).replace("\n", "\r\n").encode(encoding))
    assert file.read() == {"Åse"}


def test_a_newer_file_is_left_alone_and_told_of_once(store, troubles, file, clock):
    file.path.write_text('{"format": 2}')
    assert store.load(file) is None
    assert not store.change(file, adding("a"))
    assert [(told.outcome, told.error.fault) for told in troubles] == [
        (TroubleOutcome.LEFT_ALONE, Fault.NEWER)
    ]
    assert [path.read_text() for path in file.path.parent.glob("*.json")] == ['{"format": 2}']
    assert not clock.alarms


def test_migrations_run_in_order_from_the_files_own_number():
    steps = [lambda fields, to=to: fields | {"seen": [*fields["seen"], to]} for to in (2, 3)]
    format = json_format(dict, lambda fields: fields["seen"], lambda seen: {"seen": seen}, steps)
    assert [format.parse(f'{{"format": {number}, "seen": []}}') for number in (1, 2, 3)] == [[2, 3], [3], []]
    assert '"format": 3' in format.write([])


@pytest.mark.parametrize("unreadable", [{7}, {"a" * 300_000}], ids=["wrong value", "too large"])
def test_what_could_not_be_read_back_is_never_written(store, troubles, file, unreadable):
    file.write({"a"})
    store.change(file, lambda _: unreadable)
    assert file.read() == {"a"}
    assert [told.outcome for told in troubles] == [TroubleOutcome.NOT_SAVED]


def test_failed_writes_are_told_once_and_made_by_themselves_when_there_is_room(
    store, troubles, file, disk, clock
):
    disk.full = True
    for item in "ab":
        store.change(file, adding(item))
        clock.advance(10)
    assert ([told.error.errno for told in troubles], store.unsaved) == ([errno.ENOSPC], {FileKind.PUZZLES})
    disk.full = False
    clock.advance(10)
    assert (file.read(), store.unsaved, clock.alarms) == ({"a", "b"}, set(), [])


@pytest.mark.parametrize(("seconds_held", "told"), [(1, 0), (10, 1)])
def test_a_file_that_is_held_is_written_later_and_told_of_only_if_that_lasts(
    store, troubles, file, clock, monkeypatch, seconds_held, told
):
    monkeypatch.setattr(store_module, "_LOCK_WAIT_SECONDS", 0)
    with lock(file.path.with_name("folder")):
        store.change(file, adding("a"))
        clock.advance(seconds_held)
        assert file.read() is None
    clock.advance(10)
    assert (file.read(), len(troubles)) == ({"a"}, told)


def test_troubles_from_before_anyone_listened_are_told(file, clock):
    file.path.write_text("")
    store, told = Store(clock), []
    store.load(file)
    store.report_to(told.append)
    assert [trouble.error.fault for trouble in told] == [Fault.EMPTY]


HOLDER = """
import pathlib, sys
from casino_desktop.storage.store import lock
with lock(pathlib.Path(sys.argv[1])):
    print(flush=True)
    input()
"""


def test_a_lock_dies_with_its_process(file, request):
    command, pipes = (
        [sys.executable, "-c", HOLDER, file.path],
        dict.fromkeys(["stdin", "stdout"], subprocess.PIPE),
    )
    with subprocess.Popen(command, cwd=request.config.rootpath, **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(Busy):
            lock(file.path)
        holder.kill()
    lock(file.path, 5).close()
