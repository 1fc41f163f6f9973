import random
import subprocess
import sys
from dataclasses import replace

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.redealing import redealt
from casino_desktop.engine.refusals import RefusalCode
from casino_desktop.host.commands import Denial, NoteHint, Play, Ready, Redo, Rematch, Undo
from casino_desktop.host.host import Extent
from casino_desktop.host.snapshot import Phase
from tests.engine.generate import cases, play_on
from tests.host.tables import Table, seated, some_move


def test_the_host_and_the_store_need_no_qt(request):
    script = "import sys; sys.modules['PySide6'] = None\n"
    script += "import casino_desktop.host.host, casino_desktop.household.game_saver"
    subprocess.run([sys.executable, "-c", script], cwd=request.config.rootpath, check=True)


def test_a_command_is_refused_for_its_seat_its_turn_its_revision_or_its_move():
    table = Table(seated("person", "person", "casual"))
    move = some_move(table.host.snapshot(0).view)
    assert [table.ask(Play, seat, move) for seat in (1, 2)] == [Denial.NOT_YOUR_TURN, Denial.NO_SEAT]
    assert table.host.submit(Play(0, 7, move)) is Denial.STALE
    assert table.ask(Play, 0, Move(table.game.position.stock[0])).why is RefusalCode.NOT_IN_HAND
    assert [table.ask(command) for command in (Ready, Undo, Redo, Rematch)] == [Denial.NOT_NOW] * 4
    assert (table.game.move_count, table.host.snapshot(0).revision) == (0, 0)


def test_a_watcher_sees_every_hand_and_moves_none():
    table = Table(seated("casual", "casual"))
    assert table.host.snapshot(0).open_hands == table.game.position.hands
    assert table.ask(Play, 0, some_move(table.host.snapshot(0).view)) is Denial.NOT_YOUR_TURN


def test_a_move_is_kept_before_anyone_hears_of_it():
    table, heard = Table(seated("person", "casual")), []
    table.host.subscribe(lambda: heard.append(len(table.store.kept[-1].moves[0])))
    table.play(3)
    assert heard == [1, 2, 3]


def test_the_next_round_starts_when_everyone_is_ready():
    table = Table(seated("person", "person")).play(48)
    counted = table.host.snapshot(0)
    assert (counted.phase, counted.view.is_over, counted.round_index) == (Phase.SCORE, True, 0)
    table.ask(Ready, 0)
    table.ask(Ready, 0)
    assert table.host.snapshot(0) == counted
    table.ask(Ready, 1)
    assert (table.host.snapshot(0).phase, table.host.snapshot(0).dealer) == (Phase.PLAY, 0)


def test_four_undos_across_a_rounds_end_take_four_redos():
    table = Table(seated("person", "casual")).play(53)
    before = table.host.snapshot(0)
    for command in [Undo] * 4 + [Redo] * 4:
        assert table.ask(command) is None
    after = table.host.snapshot(0)
    assert (after.view, after.phase, after.can_redo) == (before.view, before.phase, False)


def test_playing_the_same_move_again_keeps_the_redo_and_another_drops_it():
    table = Table(seated("person", "casual")).play(6)
    for _ in range(3):
        table.ask(Undo)
    assert table.play(2).host.snapshot(0).can_redo
    table.ask(Play, 0, some_move(table.host.snapshot(0).view, 1))
    assert not table.host.snapshot(0).can_redo


def test_help_is_marked_on_the_seat_that_had_it_and_nobody_undoes_anothers_move():
    table = Table(seated("person", "person", "casual")).play(3)
    assert table.ask(Undo, 0) is Denial.NOT_NOW
    table.ask(Undo, 1)
    revision = table.host.snapshot(0).revision
    table.ask(NoteHint, 0)
    assert [table.host.snapshot(seat).aids for seat in (0, 1)] == [{"hint"}, {"undo"}]
    assert table.store.kept[-1].aids == {(0, "hint"), (1, "undo")}
    assert (table.game.move_count, table.host.snapshot(0).revision) == (1, revision)


@pytest.mark.parametrize("thought_first", [True, False])
def test_a_computer_moves_when_it_has_thought_and_the_table_has_had_its_time(thought_first):
    table = Table(seated("casual", "person"))
    table.host.delay_computer(2)
    steps = [table.computers.answer, lambda: table.clock.advance(2)]
    for moves, step in enumerate(steps if thought_first else steps[::-1]):
        step()
        assert table.game.move_count == moves


@pytest.mark.parametrize(
    "interrupt", [lambda table: table.ask(Undo), lambda table: table.host.set_paused(True)]
)
@pytest.mark.parametrize("answered", [True, False])
def test_a_computers_move_that_has_gone_stale_is_never_played(interrupt, answered):
    table = Table(seated("person", "casual")).play(1)
    table.host.delay_computer(2)
    if answered:
        table.computers.answer()
    interrupt(table)
    moves = table.game.move_count
    table.clock.advance(60)
    assert (table.game.move_count, table.computers.asked) == (moves, [])


def test_rematches_form_a_series_in_which_the_lead_passes_on():
    table, leaders = Table(seated("person", "casual", rules="classic target:1")), []
    for _ in range(3):
        leaders.append(table.host.snapshot(0).view.turn)
        while table.host.snapshot(0).phase is not Phase.OVER:
            table.play(1)
        table.ask(Rematch)
    assert leaders == [0, 1, 0]
    assert table.store.finished == [
        (side, table.clock.now()) for side in table.host.snapshot(0).series.winners
    ]


def test_a_side_game_is_over_after_one_round():
    table = Table(seated("person", "casual"), extent=Extent.ROUND).play(48)
    assert (table.host.snapshot(0).phase, table.computers.asked) == (Phase.OVER, [])
    assert [table.ask(Ready), table.ask(Rematch)] == [Denial.NOT_NOW] * 2


@pytest.mark.parametrize("rules", ["classic", "draw", "norwegian"])
def test_games_that_differ_only_in_what_is_hidden_give_the_same_snapshot(rules):
    game = play_on(seated("person", "person", "casual", rules=f"{rules} target:99"), 48)
    start, (second, third) = game.position, game.position.hands[1:]
    swap = dict(zip([*second, *third], [*third, *second], strict=True)) | {start.stock[0]: start.stock[9]}
    swap[start.stock[9]] = start.stock[0]
    decks = game.record.decks | {1: tuple(swap.get(card, card) for card in game.record.decks[1])}
    twin = Game(replace(game.record, seed=99, id="f" * 32, decks=decks))
    assert twin.position.hands[1] != second and twin.position.stock != start.stock
    tables = Table(game), Table(twin)
    for _ in range(2):  # on the score, and then in the next round
        assert tables[0].host.snapshot(0) == tables[1].host.snapshot(0)
        for table in tables:
            for seat in (0, 1):
                table.ask(Ready, seat)


def test_a_transcript_holds_no_hidden_card_where_it_really_is():
    table = Table(seated("person", "casual")).play(48 + 2)
    now, transcripts = table.game.position, [table.host.transcript() for _ in range(5)]
    assert all(list(each.rounds[0]) == table.game.timeline[0] for each in transcripts)
    assert {each.rounds[1][-1].view(0) for each in transcripts} == {now.view(0)}
    assert len({now.stock, *(each.rounds[1][-1].stock for each in transcripts)}) == 6
    assert {each.rounds[1][-1].hands[1] for each in transcripts} != {now.hands[1]}


FOUR_BUILDS = Position.parse(
    "hands=KC/6C 7C 8C 9C; table=[6@1 2C 4C] [7@1 3C 4D] [8@1 3D 5C] [9@1 4H 5D];"
    "stock=AC AD AH AS 2D 2H 2S 3H 3S 4S 5H 5S 6D 7D TC TD TH TS JC JD JH JS QC QD QH QS KD KH KS"
)


def test_dealing_hidden_cards_anew_leaves_every_build_with_its_card():
    chance = random.Random(1)
    for position in [FOUR_BUILDS] * 20 + [position for _, position, _ in cases(150)]:
        view = position.view(position.turn)
        other = redealt(position, view.unseen, chance)
        assert Position.parse(str(other)).view(position.turn) == replace(view, steps=())


def test_a_daily_result_cannot_be_undone():
    table = Table(seated("person", "casual"), extent=Extent.FINAL_ROUND).play(47)
    assert table.host.snapshot(0).can_undo
    assert table.play(1).ask(Undo) is Denial.NOT_NOW


def test_undo_from_a_score_and_redo_bring_the_score_back_and_nobody_is_still_ready():
    table = Table(seated("person", "person")).play(48)
    table.ask(Ready, 0)
    assert [table.ask(command, 1) for command in (Undo, Redo, Ready)] == [None] * 3
    assert table.host.snapshot(0).phase is Phase.SCORE
