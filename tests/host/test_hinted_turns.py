import pytest

from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile
from casino_desktop.host.commands import NoteHint, Play, Redo, Undo
from tests.host.tables import Table, seated, some_move


def hinted_on(*turns):
    table = Table(seated("person", "casual"))
    for turn in turns:
        table.play(turn - table.game.move_count).ask(NoteHint)
    return table


def test_each_turn_with_a_hint_is_saved_and_reaches_the_review():
    table = hinted_on(0, 4, 49).play(1)
    text = savefile.write(table.store.kept[-1])
    assert "hinted: 1 1 5\nhinted: 2 2\n" in text
    assert savefile.parse(text).hinted == table.host.transcript().hinted == {(0, 0), (0, 4), (1, 1)}


def test_advice_out_of_turn_marks_no_move_of_anothers():
    assert hinted_on(1).game.record.hinted == set()


def test_a_hint_outlasts_undo_and_redo_but_not_another_line():
    table = hinted_on(2, 4).play(2)
    for command in (Undo, Undo, Redo, Redo, Undo, Undo):
        table.ask(command)
    assert table.play(2).game.record.hinted == {(0, 2), (0, 4)}
    table.ask(Undo)
    table.ask(Play, 0, some_move(table.host.snapshot(0).view, 1))
    assert table.game.record.hinted == {(0, 2)}


def test_a_stand_ins_moves_are_not_the_persons_own():
    table = Table(seated("person", "casual")).play(1)
    table.host.set_stand_in(0, "casual")
    assert table.play(4).game.record.hinted == {(0, 2), (0, 4)}


@pytest.mark.parametrize("line", ["hinted:", "hinted: 1", "hinted: 0 1", "hinted: 1 x"])
def test_a_damaged_line_of_hints_is_named(line):
    text = savefile.write(hinted_on(0).game.record).replace("hinted: 1 1", line)
    with pytest.raises(BadFile, match="hinted"):
        savefile.parse(text)
