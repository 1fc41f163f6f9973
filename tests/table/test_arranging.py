from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest

from casino_desktop.engine.cards import Card
from tests.support.driver import Key, flush

TABLE = "hands=3C 9H TS/2C 8S KC; table=2H 4C 7S [8@1 3S 5S]"


def where(player):
    return {str(card): player.card(card).geometry().center() for card in player.faces()}


def shift(player, card, key):
    player.card(card).setFocus()
    QTest.keyClick(player.card(card), key, Qt.KeyboardModifier.ShiftModifier)
    flush()


def test_a_table_card_or_a_whole_build_can_be_moved_about_and_no_move_is_made(player):
    player.sit(TABLE)
    low = player.scene.plan.table.bottom() - 30
    player.drag("7S", QPoint(player.point("7S").x(), round(low)))
    player.drag("3S", QPoint(round(player.scene.plan.table.right()) - 30, round(low)))
    now = where(player)
    y = {card: player.card(card).pose.y for card in now}
    assert y["7S"] == y["3S"] == y["5S"] > y["2H"] == y["4C"]
    assert now["3S"].x() > max(now["2H"].x(), now["4C"].x())
    assert (player.moves, list(player.page.table.selection)) == ([], [])
    player.check_at_rest()


def test_an_unsteady_click_still_selects(player):
    player.sit(TABLE)
    at = player.point("4C")
    player.send(QEvent.Type.MouseButtonPress, at)
    player.carry(at + QPoint(9, 5))
    player.let_go()
    assert list(player.page.table.selection) == [Card.parse("4C")]


def test_a_table_card_that_is_brought_to_the_hand_goes_back_with_advice(player):
    player.sit(TABLE)
    before = where(player)
    player.drag("4C", "9H")
    assert where(player) == before
    assert "from your hand" in player.prompt


def test_escape_puts_a_carried_table_card_back(player):
    player.sit(TABLE)
    before = where(player)
    player.hold("4C", QPoint(300, 330))
    player.key(Key.Key_Escape)
    player.let_go()
    assert where(player) == before


def test_shift_and_an_arrow_move_a_card_on_the_table_or_in_the_hand(player):
    player.sit(TABLE)
    before = where(player)
    first, second = sorted(["2H", "4C", "7S"], key=lambda card: before[card].x())[:2]
    shift(player, first, Key.Key_Right)
    assert where(player)[first].x() > before[first].x()
    shift(player, second, Key.Key_Up)
    assert where(player)[second].y() < where(player)[first].y()
    shift(player, "3C", Key.Key_Right)
    assert list(map(str, player.scene.hand)) == ["9H", "3C", "TS"]
    player.check_at_rest()


def test_the_places_survive_a_resume(launch):
    player = launch()
    player.sit(TABLE)
    shift(player, "4C", Key.Key_Down)
    shift(player, "4C", Key.Key_Left)
    shift(player, "3C", Key.Key_Right)
    before = where(player)
    player.window.close()
    player = launch()
    player.press("resume")
    assert where(player) == before
