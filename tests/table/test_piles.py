"""Open piles: what shows of them, what a steal looks like, and how it is picked."""

import random

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QApplication

from casino_desktop.coach.ideas.idea import Reply
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.seats import Seat
from casino_desktop.host.snapshot import Arrival
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.labels import Text
from casino_desktop.table import piles
from casino_desktop.table.felt.card_widget import CardWidget
from casino_desktop.table.felt.chooser import MoveButton
from casino_desktop.table.frame import Frame
from casino_desktop.table.meanings import all_meanings, meanings
from casino_desktop.table.pointing import Pointing
from tests.support.driver import Key, flush
from tests.support.monkey import Monkey
from tests.table.gesture_scripts import FEEDS, PARTNERS, STEALS

DEEP = "rules=khasino; hands=2C 9H/3C 3D; table=4C 5D; piles=/2D 9D 9C 9S"
GAMES = [("khasino", 2), ("south-african", 3), ("khasino take:all", 4), ("south-african teams:on", 4)]


def cards(text):
    return list(Cards.parse(text))


def steals(rules, seats, seed):
    """Yields the positions of a round in which something can be stolen, each with one such move."""
    chance, position = random.Random(seed), Game.new(rules, seats, seed).position
    while not position.is_over:
        moves = list(position.legal_moves())
        if stealing := [move for move in moves if move.used - position.table.cards]:
            yield (
                position,
                max(stealing, key=lambda move: (len(move.used - position.table.cards), chance.random())),
            )
        position = position.play(chance.choice([move for move in moves if move.used] or moves))


def stacking(player):
    """The names of the cards on the cloth, from the bottom up."""
    return [str(child.card) for child in player.felt.children() if isinstance(child, CardWidget)]


def test_every_seat_has_a_pile_and_only_its_top_shows(player):
    player.sit(PARTNERS.replace("piles=/", "piles=AC AD/"))
    assert player.faces() == cards("2C 9H 4C 5D AD 9C 9D 9S")
    for seat, top in enumerate(["AD", "9C", "9D", "9S"]):
        assert player.scene.plan.seats[seat].pile.contains(player.card(top).pose.rect)
        assert "2 cards" in player.scene.panels.piles[seat].accessibleName()
    assert player.scene.panels.piles[1].accessibleName().endswith("top card 9 of clubs")
    assert player.card("9C").accessibleDescription().startswith("on top of the pile")


def test_only_the_opponents_tops_light_up(player):
    player.sit(PARTNERS)
    player.click("9H")
    assert player.highlights() == dict.fromkeys(["4C", "5D", "9C", "9S"], "capture")
    assert player.card("9S").accessibleDescription().endswith("can be stolen")


@pytest.mark.parametrize(("rules", "name"), [("khasino", "mummy"), ("classic", "big casino")])
def test_a_card_is_named_as_its_game_names_it(player, rules, name):
    player.sit(f"rules={rules}; hands=TD/3C")
    assert name in player.card("TD").accessibleName()


def test_the_next_card_slides_out_and_the_picked_one_stays_put(player):
    player.sit(DEEP)
    top = player.card("9S").pose
    for picked, shown in [("9S", "9C"), ("9C", "9D"), ("9D", "2D")]:
        assert player.card(shown) is None
        player.click(picked)
        assert player.card(picked).pose.x - player.card(shown).pose.x > 0.42 * top.width
        assert stacking(player).index(shown) < stacking(player).index(picked)
        assert "selected" in player.card(picked).accessibleDescription()
    assert player.card("9S").pose == top
    player.key(Key.Key_Escape)
    player.check_at_rest()
    assert player.card("9C") is None


def test_a_drag_shows_and_names_all_that_it_would_steal(player):
    player.sit(STEALS)
    player.hold("9H", "4C")
    assert [player.card(card).glow.light for card in ("9S", "9C")] == ["set", "set"]
    assert player.card("2D") is None
    assert {"9♠", "9♣"} <= set(player.feedback.label.text_shown.replace(",", "").split())
    player.carry("9C")
    player.let_go()
    assert player.moves == ["9Hx4C,5D,9C,9S"]


def test_arrows_reach_a_pile_and_the_focus_outlives_an_uncovered_card(player):
    player.sit(STEALS)
    player.card("2C").setFocus()
    player.key(Key.Key_Up, Key.Key_Up)
    assert player.window.focusWidget() is player.card("9S")
    player.key(Key.Key_Space, Key.Key_Left, Key.Key_Space)
    assert str(player.page.table.selection) == "9C 9S"
    player.key(Key.Key_Escape)
    assert player.window.focusWidget() is player.card("9S")


def test_a_build_lies_in_its_order(player):
    player.sit("rules=khasino; hands=9H/3C; table=[9@0 7S 2H 9C 5D 4C]")
    order = ["7S", "2H", "9C", "5D", "4C"]
    assert sorted(order, key=lambda card: player.card(card).pose.x) == order
    assert [card for card in stacking(player) if card in order] == order


@pytest.mark.parametrize(("position", "move"), [(STEALS, "9Hx4C,5D,9C,9S"), (FEEDS, "2C+4C,5D,7C=9")])
def test_stolen_cards_fly_from_their_pile_and_are_heard(player, qtbot, position, move):
    player.set(speed="fast")
    player.sit(position)
    heard, move, pile = [], Move.parse(move), player.scene.plan.pile_pose(1)
    player.felt.sounded.connect(heard.append)
    stolen = move.used - player.page.table.frame.view.table.cards
    player.client.play(move)
    flying = [widget for widget in player.felt.findChildren(CardWidget) if widget.card in list(stolen)]
    assert [(widget.pose, widget.rest == pile) for widget in flying] == [(pile, False)] * len(stolen)
    assert all(stacking(player).index("2D") < stacking(player).index(str(card)) for card in stolen)
    qtbot.waitUntil(lambda: bool(heard) and not player.felt.showing_ms())
    assert heard == ["steal"]
    player.check_at_rest()


@pytest.mark.parametrize(
    ("position", "move", "shown"),
    [
        (STEALS, "9Hx4C,5D,9C,9S", {"took": "4C 5D 9H", "stole": "9C 9S"}),
        (FEEDS, "2C+4C,5D,7C=9", {"built nines": "4C 5D 2C", "stole": "7C"}),
    ],
)
def test_the_last_move_shows_the_stolen_cards_apart(player, position, move, shown):
    player.sit(position)
    player.client.set_paused(True)
    player.client.play(Move.parse(move))
    flush()
    panel = player.scene.panels.last_move
    fans = [
        " ".join(str(card) for group in fan.groups for card in group) for fan in panel.findChildren(CardFan)
    ]
    assert dict(zip((text.text() for text in panel.findChildren(Text)), fans, strict=True)) == shown


def test_a_pile_keeps_its_old_top_until_the_new_one_covers_it(player):
    player.set(speed="slow")
    player.sit(STEALS)
    old = player.card("TS")
    player.client.play(Move.parse("9Hx4C,5D"))
    assert old.isVisible() and old.remaining_ms
    assert [card for card in stacking(player) if card in ("TS", "4C", "9H")] == ["TS", "4C", "9H"]


def test_undo_puts_stolen_cards_back(player):
    player.sit(STEALS)
    before = player.faces()
    player.drag("9H", "9S")
    assert player.faces() == cards("2C 8H 7S 9H 2D")
    player.command("undo")
    assert player.faces() == before
    player.check_at_rest()


def test_the_leftovers_end_on_their_takers_pile(player):
    player.sit("rules=khasino; hands=4H/; table=4C AS 8D; piles=6H/2D")
    player.drag("4H", "4C")
    assert player.faces() == cards("AS 2D")
    assert "5 cards" in player.scene.panels.piles[0].accessibleName()


def test_a_demonstration_picks_a_steal_from_the_top_down(player, qtbot):
    player.set(speed="fast")
    player.sit(STEALS)
    table, picked, move = player.page.table, [], Move.parse("9Hx4C,5D,9C,9S")
    table.changed.connect(lambda: picked.append(str(table.selection)))
    player.felt.demonstrate(move, "Like this.", selects=True)
    qtbot.waitUntil(lambda: table.shown == move, timeout=60_000)
    assert list(dict.fromkeys(filter(None, picked))) == ["4C", "4C 5D", "4C 5D 9S", "4C 5D 9C 9S"]
    assert (player.card("9C").glow.light, player.moves) == ("set", [])


def test_a_feared_steal_marks_ones_own_top_card(player):
    player.sit("rules=khasino; hands=2C 8H/3C TH; table=4C 6D; piles=TC TS/")
    player.felt.point_at(Pointing(reply=Reply(1, Move.parse("THx4C,6D,TC,TS"))))
    assert (player.card("TS").glow.mark, player.card("TC")) == ("feared", None)
    assert player.feedback.ghost.isVisible()


def test_people_at_one_screen_can_steal_from_the_pile_beside_the_near_hand(player):
    position = Position.parse("rules=khasino; hands=2C/9H/3C; table=4C 5D; piles=9C 9S//; turn=1")
    player.play(Game.from_position(position, [Seat()] * 3))
    player.client.proceed()
    flush()
    player.drag("9H", "9S")
    assert player.moves == ["9Hx4C,5D,9C,9S"]


@pytest.mark.parametrize(("rules", "seats"), GAMES)
def test_a_drop_on_a_pile_means_only_legal_moves_that_steal_that_card(rules, seats):
    offered = 0
    for position, _ in steals(rules, seats, 1):
        view, legal = position.view(position.turn), list(position.legal_moves())
        for card in view.hand:
            reach = Reach(view, card)
            assert isinstance(anywhere := all_meanings(view, reach), Reason) or set(anywhere) <= set(legal)
            for target in piles.tops(view) | piles.under_picked(view, piles.tops(view)):
                meant = meanings(view, reach, target, Cards())
                stealing = {move for move in legal if move.card == card and target in move.used}
                assert (isinstance(meant, Reason) and not stealing) or (meant and set(meant) <= stealing)
                offered += bool(stealing)
    assert offered


@pytest.mark.parametrize("means", ["play_by_pointer", "play_by_keys"])
@pytest.mark.parametrize(("rules", "seats"), GAMES)
@pytest.mark.parametrize(("seeds", "most"), [(1, 3), pytest.param(6, None, marks=pytest.mark.slow)])
def test_steals_can_be_made_in_the_smallest_window(player, means, rules, seats, seeds, most):
    player.window.resize(640, 480)
    found = [each for seed in range(1, seeds + 1) for each in steals(rules, seats, seed)]
    found.sort(key=lambda each: -len(each[1].used - each[0].table.cards))
    assert found
    for position, move in found[:most]:
        player.sit(position)
        getattr(player, means)(move)
        assert player.moves == [str(move)], position
        player.check_at_rest()


class Thief(Monkey):
    """A monkey at a table of Khasino, who reaches for the piles too."""

    def new_game(self):
        rules, seats = self.chance.choice(GAMES)
        kinds = ["person", *self.chance.choices(["person", "beginner", "beginner"], k=seats - 1)]
        self.player.start(*kinds, rules=rules, seed=self.chance.randrange(1000))

    def somewhere(self, cards):
        return super().somewhere([*cards, *self.player.scene.plan.pile_cards])

    def command(self):
        """Makes a move that random gestures would seldom find."""
        table = self.player.page.table if self.player.felt else None
        if table and table.can_move:
            self.player.client.play(max(table.frame.view.legal_moves(), key=lambda move: len(move.used)))

    button = command


@pytest.mark.parametrize(
    ("seed", "gestures"),
    [(0, 150), *(pytest.param(seed, 900, marks=pytest.mark.slow) for seed in range(1, 5))],
)
def test_the_table_matches_the_game_after_any_gesture(player, tmp_path, seed, gestures):
    thief = Thief(player, seed, tmp_path)
    thief.run(gestures)
    assert thief.moves_seen


def test_another_seats_steal_is_shown_on_the_viewers_own_pile(player):
    position = Position.parse("rules=khasino; hands=2C 8H/3C TH; table=4C 6D; piles=2D TC TS/; turn=1")
    player.sit(STEALS)
    player.page.table.present(Frame.of(position, (Seat(),) * 2, 0, 0), Arrival.CUT)
    player.page.table.show_move(Move.parse("THx4C,6D,TC,TS"))
    assert (player.card("TC").glow.light, player.card("2D")) == ("set", None)
    assert stacking(player)[-2:] == ["TC", "TS"]


@pytest.mark.parametrize("pointed_at", [0, -1])
def test_a_choice_between_steals_stays_as_it_was_when_the_window_is_resized(player, pointed_at):
    player.sit("rules=khasino; hands=9S 9D/3C 6H; table=5D [9@0 7C 2H] 6C 3D; piles=AC/AH 9H")
    player.drag("9D", "7C")
    chooser = player.feedback.chooser
    options = chooser.findChildren(MoveButton)
    QApplication.sendEvent(options[pointed_at], QEnterEvent(QPointF(), QPointF(), QPointF()))
    shown = []
    player.scene.table.changed.connect(lambda: shown.append(player.scene.table.shown))
    for size in (640, 480), (1280, 720):
        focusing = QSignalSpy(QApplication.instance().focusChanged)
        player.window.resize(*size)
        flush()
        assert {focusing.at(index)[1] for index in range(focusing.count())} <= {None, options[0]}
        assert options[0].hasFocus() and all(option.isVisible() for option in options)
        assert {*shown, player.scene.table.shown} == {options[pointed_at].move_meant}
    player.press(options[-1].objectName())
    assert player.game.record.moves[0][0] == options[-1].move_meant
