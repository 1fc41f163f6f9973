"""Playing without a pointer, without colour and without sight."""

import pytest
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtWidgets import QWidget

from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.table.felt.glow import glow_pixmap
from tests.support.driver import Key

Text = QAccessible.Text


def tree(widget):
    """What a screen reader is told of everything in sight: role, name and description."""

    def walk(node):
        if not node.state().invisible:
            yield node.role(), node.text(Text.Name), node.text(Text.Description)
            for index in range(node.childCount()):
                yield from walk(node.child(index))

    return list(walk(QAccessible.queryAccessibleInterface(widget)))


def focused(player):
    node = QAccessible.queryAccessibleInterface(player.window.focusWidget())
    return node.text(Text.Name), node.text(Text.Description)


def test_a_round_can_be_played_by_keys_from_the_accessibility_tree_alone(player, qtbot):
    player.start("person", "beginner")
    heard = []
    player.felt.announced.connect(heard.append)

    def names():
        return [name for _, name, _ in tree(player.window)]

    while "Next round" not in names():
        qtbot.waitUntil(lambda: any(name.startswith("Your turn") or name == "Next round" for name in names()))
        for tries in range(4):
            if "Next round" in names():
                break
            assert focused(player)[1] == "in your hand"
            player.key(Key.Key_Return)
            if "can" in focused(player)[1] or focused(player)[0] == "Lay it down here":
                player.key(Key.Key_Return)
                if any(name.startswith("What shall") for name in names()):
                    player.key(Key.Key_Return)
                break
            assert tries < 3
            player.key(Key.Key_Escape, Key.Key_Right)
    assert len(player.game.rounds) == 1
    assert sum(text.startswith(("You ", "Rabbit ")) and " says: " not in text for text in heard) == 48
    assert "Last deal." in heard
    assert heard[-1].startswith("Round 1")
    player.key(Key.Key_Return)
    assert player.client.awaiting is not Awaiting.READY


def test_cards_and_builds_have_names_and_roles(player):
    player.sit("hands=TD 2C/9S 3D; table=QH [9@1 4C 5D]")
    told = tree(player.felt)
    button, text = QAccessible.Role.Button, QAccessible.Role.StaticText
    assert (button, "10 of diamonds (big casino)", "in your hand") in told
    assert (button, "queen of hearts", "on the table") in told
    assert (button, "4 of clubs", "in a build of 9 owned by Otter") in told
    assert (text, "build of 9, owned by Otter: 4 of clubs and 5 of diamonds", "") in told


def test_a_face_down_card_reveals_nothing(player):
    told = []
    for hidden in "9S 3D", "KH AC":
        player.sit(f"hands=TD 2C/{hidden}; table=QH; stock=5C 5D")
        names = sorted(widget.objectName() for widget in player.felt.findChildren(QWidget))
        told.append((sorted(tree(player.felt), key=str), names, player.felt.grab().toImage()))
    assert told[0] == told[1]


def test_a_screen_readers_press_plays_a_card(player):
    player.sit("hands=9H KC/3C 3D; table=9C")
    for card in "9H", "9C":
        player.card(card).click()
    assert player.moves == ["9Hx9C"]


def test_arrows_go_between_the_hand_and_the_table(player):
    player.sit("hands=2C 9H/3C 3D; table=4C 5D KS")
    assert focused(player)[0] == "2 of clubs"
    player.key(Key.Key_Right)
    assert focused(player)[0] == "9 of hearts"
    player.key(Key.Key_Up)
    assert focused(player)[1] == "on the table"
    player.key(Key.Key_Down, Key.Key_Down)
    assert focused(player)[1] == "in your hand"


@pytest.mark.parametrize("width", [36, 100])
def test_the_lights_differ_in_shape_and_not_only_in_colour(qapp, width):
    def shape(light):
        image = glow_pixmap(light, 0, width, 1.0).toImage().convertToFormat(QImage.Format.Format_Alpha8)
        return {index for index, alpha in enumerate(bytes(image.constBits())) if alpha > 128}

    shapes = [shape(light) for light in ("set", "capture", "build", "selected")]
    for index, one in enumerate(shapes):
        for other in shapes[:index]:
            assert len(one ^ other) > 0.25 * len(one | other)


def test_a_card_says_so_when_its_value_is_not_its_pips(player):
    player.sit("rules=norwegian; hands=AS 2S 5C TD KH/3C; table=AC QD 7H")
    notes = {str(card): player.card(card).note for card in player.faces()}
    assert notes == {
        "AC": "1",
        "AS": "14",
        "2S": "15",
        "5C": "",
        "7H": "",
        "TD": "16",
        "QD": "12",
        "KH": "13",
    }


def test_one_button_makes_cards_and_text_larger(player):
    usual = player.window.menuBar().fontInfo().pixelSize()
    player.press("Easier to see")
    player.press("Play")
    assert player.window.menuBar().fontInfo().pixelSize() > 1.3 * usual
    assert player.felt.look.deck.large_index
    player.command("easier")
    assert player.window.menuBar().fontInfo().pixelSize() == usual


@pytest.mark.parametrize(
    "command",
    ["new", "settings", "people", "calendar", "daily", "puzzles", "lessons", "statistics", "rules", "review"],
)
def test_one_button_leads_home_from_anywhere(player, command):
    home = player.page
    player.sit("hands=9H 2C/3C 3D; table=4C")
    player.drag("2C", None)
    table = player.page
    player.command(command)
    assert player.page not in (home, table)
    player.press("home")
    assert player.page is home
