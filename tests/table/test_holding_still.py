"""Seats and cards stay where they are: from turn to turn, under a raise, an undo and the review."""

import random

import pytest
from PySide6.QtCore import QPoint

from casino_desktop import players
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Card
from casino_desktop.engine.seats import Seat
from casino_desktop.household.person import PersonalSettings
from casino_desktop.table.places import Places
from tests.engine.generate import random_move
from tests.support.driver import Key, flush, settle
from tests.support.legibility import faults_at_every_size, use_large_text
from tests.table.test_arranging import shift, where
from tests.table.test_layout import check


def share(player, table, open_hands):
    """Seats people (P) and computers (c). Only the first person has card memory."""
    people = player.window.services.people
    own = [
        PersonalSettings(ask_before_trail=False, card_memory=seat == table.index("P")) for seat in range(4)
    ]
    seats = [
        people.add(f"Bestemor Ingrid {seat}", own_settings=own[seat]).seat
        if kind == "P"
        else Seat.of("beginner")
        for seat, kind in enumerate(table)
    ]
    player.play(Game.new(seed=3, seats=seats, open_hands=open_hands), deal=True)
    settle()


def furniture(player):
    panels, plan = player.scene.panels, player.scene.plan
    fixed = [player.felt, *panels.plates, *panels.piles, panels.stock]
    return (
        [each.geometry() for each in fixed],
        plan.table,
        {seat: room.hand for seat, room in plan.seats.items()},
    )


@pytest.mark.parametrize(
    ("table", "open_hands"), [("PP", True), ("PP", False), ("cPP", True), ("PPPP", False)]
)
def test_people_who_share_a_screen_each_play_from_their_own_seat(player, table, open_hands):
    share(player, table, open_hands)
    first = furniture(player)
    for turn in range(4):
        assert furniture(player) == first
        player.client.proceed()
        flush()
        assert furniture(player) == first
        view, count = player.client.snapshot.view, len(player.moves)
        assert all(first[2][view.seat].contains(player.card(card).pose.rect.center()) for card in view.hand)
        check(player.scene.plan, player.felt.size().toTuple())
        move = players.create("beginner").choose(view)
        (player.play_by_keys if turn % 3 == 2 else player.play_by_pointer)(move)
        settle()
        assert player.moves[count] == str(move)


@pytest.mark.parametrize("seat", range(4))
def test_a_hand_is_sorted_at_any_seat_and_stays_so_in_the_others_turns(player, seat):
    share(player, "PPPP", open_hands=True)
    while player.client.viewer != seat:
        player.client.play(next(player.client.snapshot.view.legal_moves()))
        settle()
    first, *others = player.scene.hand
    player.drag(first, player.point(others[-1]) + QPoint(12, 0))
    assert (player.scene.hand, len(player.moves)) == ([*others, first], seat)
    player.client.play(Move(others[0]))
    settle()
    assert sorted([first, *others[1:]], key=lambda card: player.card(card).pose.x) == [*others[1:], first]


def test_the_cover_moves_no_card(player):
    share(player, "PP", open_hands=False)
    player.client.proceed()
    lowered = player.scene.table_cards[0]
    shift(player, lowered, Key.Key_Down)
    before = player.card(lowered).pose
    player.client.play(Move(player.scene.hand[0]))
    assert player.page.overlay and player.card(lowered).pose == before


def test_a_click_on_another_open_hand_lays_nothing_down(player):
    share(player, "PP", open_hands=True)
    player.click(player.scene.hand[0])
    player.click(next(iter(player.game.position.hands[1])))
    assert (player.moves, player.page.table.held) == ([], None)


@pytest.mark.parametrize("table", ["PP", "PPPP"])
def test_a_shared_table_and_its_cover_can_be_read(launch, table):
    player = launch("nb")
    share(player, table, open_hands=False)
    use_large_text(player)
    assert not faults_at_every_size(player.window, lambda: player.page, [(640, 480), (1366, 768)])


@pytest.mark.parametrize("large_index", [False, True])
def test_a_build_that_is_raised_between_two_cards_stays_between_them(player, large_index):
    player.set(large_index=large_index)
    player.sit("hands=2C 9H/KC 7D; table=QS JH [7@1 3S 4D]")
    table = player.page.table
    cells = {
        unit: (-1, -1) if len(unit) > 1 else (0 if Card.parse("QS") in unit else -2, -1)
        for unit in table.places.cells
    }
    table.places = Places.restored(0, cells)
    player.scene.rearrange()
    before = where(player)
    player.drag("2C", "4D")
    now = where(player)
    assert player.moves and (now["QS"], now["JH"]) == (before["QS"], before["JH"])
    assert all(now["JH"].x() < now[card].x() < now["QS"].x() for card in ("2C", "3S", "4D"))
    check(player.scene.plan, player.felt.size().toTuple())
    player.command("undo")
    assert where(player) == before


@pytest.mark.parametrize("fan", [0.27, 0.42])
@pytest.mark.parametrize("seed", range(12))
def test_undoing_a_whole_round_puts_every_card_back_in_its_cell(seed, fan):
    chance, places, history = random.Random(seed), Places(), []
    position = Game.new("royal", 2, seed).position
    while not position.is_over:
        places = places.arranged(position.table, position.rules, fan)
        history.append((position, places.cells))
        trail = Move(next(iter(position.hands[position.turn])))
        lazy = chance.random() < seed / 16 and position.is_legal(trail)
        position = position.play(trail if lazy else random_move(chance, position))
    for position, cells in reversed(history):
        places = places.arranged(position.table, position.rules, fan)
        assert places.cells == cells


def test_undo_puts_the_played_card_back_in_its_place_in_the_hand(player):
    player.sit("hands=3C 9H TS/2C 8S KC; table=3H KD QS")
    player.drag("3C", player.point("TS") + QPoint(12, 0))
    before = where(player)
    player.drag("3C", "3H")
    assert player.moves == ["3Cx3H"]
    player.command("undo")
    assert where(player) == before


def test_the_review_finds_the_cards_where_they_lay(player):
    player.sit(Position.parse("hands=3C 9H TS/2C 8S KC; table=3H KD QS"))
    player.drag("3H", player.point(None))
    player.drag("3C", player.point("TS") + QPoint(12, 0))
    cells, hand = player.page.table.places.cells, list(player.scene.hand)
    player.drag("3C", "3H")
    assert player.moves == ["3Cx3H"]
    player.window.navigator.review.show_latest()
    assert (player.page.table.places.cells, player.scene.hand) == (cells, hand)
    player.page.review.look_at(1)
    assert player.page.table.places.cells == cells
