"""Nothing on the table is clipped, overprinted or covered, at any size."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from casino_desktop import players
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Card
from casino_desktop.engine.seats import Seat
from casino_desktop.table.felt.card_widget import CardWidget
from casino_desktop.table.felt.glow import layers
from casino_desktop.table.felt.race_board import TallyRow, Trophies
from tests.support.driver import flush, settle
from tests.support.legibility import LONG_NAMES, SIZES, faults, use_large_text
from tests.table.test_shiya import CAPTURE, before_capture

# Norwegian in large text is the hardest to fit, so it stands for the rest in the everyday tier.
READERS = [
    pytest.param(("nb", True, [(640, 480), (1366, 768)]), id="nb-large-two-sizes"),
    pytest.param(("nb", True, SIZES), id="nb-large", marks=pytest.mark.slow),
    pytest.param(("en", False, SIZES), id="en", marks=pytest.mark.slow),
]


def late_in_a_round(seats, rules):
    position, bot = Game.new(rules, seats, seed=3).position, players.create("casual", seed=1)
    while len(position.steps) < 36 or position.turn:
        position = position.play(bot.choose(position.view(position.turn)))
    position = replace(position, score=(388, 100, 114, 213)[: len(position.score)])
    return Game.from_position(
        position, [Seat.of("casual" if at else "person", LONG_NAMES[at]) for at in range(seats)]
    )


def covered(player):
    """The faces that something other than a card or a build's own signs lies on."""
    panels = player.scene.panels
    own = {*panels.tags.values(), *panels.brackets.values(), panels.waiting_tag, player.scene.spot}
    own.update(panels.piles if player.page.table.frame.view.open_piles else ())  # they lie under their tops
    others = [child for child in player.felt.children() if isinstance(child, QWidget) and child.isVisible()]
    return [
        f"{type(other).__name__} lies on {card}"
        for other in others
        if other not in own and not isinstance(other, CardWidget)
        for card in player.faces()
        if QRectF(other.geometry()).adjusted(2, 2, -2, -2).intersects(player.card(card).pose.rect)
    ]


def at_every_size(player, act):
    found = []
    for size in player.sizes:
        player.window.resize(*size)
        flush()
        act()
        found += [f"{size}: {fault}" for fault in faults(player.page) + covered(player)]
    return found


@pytest.fixture(params=READERS)
def reader(launch, request):
    language, large, sizes = request.param
    player = launch(language)
    player.sizes = sizes
    if large:
        use_large_text(player)
    return player


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(2, "spade"), (3, "classic most-cards:4"), (4, "norwegian"), (4, "royal teams:on sweeps:on")],
)
def test_a_full_table_reads_with_a_hint_and_everyone_talking(reader, seats, rules):
    reader.play(late_in_a_round(seats, f"{rules} target:500"))
    reader.client.set_paused(True)

    def act():
        reader.command("hint")
        settle()
        for seat in range(seats):
            reader.scene.speak(seat, "Tålmodighet lønner seg, skal du se.")

    assert at_every_size(reader, act) == []
    assert all(call.isVisible() for call in reader.scene.panels.calls[1:seats])


@pytest.mark.parametrize(
    ("seats", "rules", "people"),
    [
        (2, "khasino", 1),
        (3, "khasino", 1),
        (3, "south-african", 3),
        (4, "khasino", 1),
        (4, "khasino teams:on", 4),
        (4, "diloti teams:on", 1),
        (2, "classic hand:24", 1),
    ],
)
def test_a_table_with_large_hands_reads(reader, seats, rules, people):
    position = Game.new(rules, seats, seed=3).position
    while len(position.steps) < 7 or position.turn or position.call:
        position = position.play(max(position.legal_moves(), key=lambda move: (len(move.used), str(move))))
    named = [Seat.of("person" if at < people else "casual", LONG_NAMES[at]) for at in range(seats)]
    reader.play(Game.from_position(position, named))
    reader.client.set_paused(True)
    reader.client.proceed()
    assert at_every_size(reader, flush) == []


@pytest.mark.parametrize("second", ["person", "casual"])
def test_a_call_reads_and_covers_nothing(reader, second):
    named = [
        Seat.of(kind, name)
        for kind, name in zip(["person", second, "casual", "casual"], LONG_NAMES, strict=False)
    ]
    reader.play(Game.from_position(before_capture(), named))
    reader.client.set_paused(True)
    reader.play_for_the_computer(str(CAPTURE))
    assert at_every_size(reader, flush) == []
    assert reader.scene.panels.shiya.isVisible()


def test_card_memory_reads_above_four_seats(reader):
    reader.set(card_memory=True)
    position = Position.parse(
        "hands=4H TS/9C/8C/5H; table=6S [10@0 7C 3H] [9@1 4D 5D] [8@2 6C 2C] [5@3 AC 4C]"
    )
    reader.play(
        Game.from_position(
            position, [Seat.of("casual" if at else "person", LONG_NAMES[at]) for at in range(4)]
        )
    )
    assert at_every_size(reader, flush) == []


@pytest.mark.parametrize(
    ("position", "card", "onto"),
    [
        ("hands=4H TS 9C 2D/3C; table=6S 7H [10@0 7C 3H]", "4H", "6S"),
        ("hands=4H TS 9C 2D/3C/KC/KD; table=4S 7H QC QD JC JD", "4H", None),
        ("hands=2H 4S 6S 7S 8S 9S TS/3C/KC/KD; table=AC 2C 3D 4C 5C 6C 7C", "2H", "2C"),
    ],
)
def test_a_question_covers_neither_the_hand_nor_the_table(reader, position, card, onto):
    reader.sit(position)
    reader.drag(card, onto)
    assert len(reader.choices) > 1
    assert at_every_size(reader, flush) == []


def test_the_tutor_covers_nothing_and_holds_the_cards_still(reader):
    reader.play(late_in_a_round(4, "classic target:500"))
    adviser, card = reader.client.adviser, reader.scene.hand[0]
    adviser.doubt = MoveComparison(Move(card), Move(card), 2.0)
    adviser.doubt_changed.emit()
    reader.drag(card, None)
    assert reader.moves == []
    assert at_every_size(reader, flush) == []


def test_a_label_covers_no_name_and_no_other_card(reader):
    reader.sit("hands=9H 2D/3C/KC/KD; table=2H 4C 5D 7S 9C QS QD")

    def act():
        reader.page.table.pick_up(Card.parse("9H"))
        reader.page.table.aim_at(Card.parse("4C"))
        assert reader.feedback.label.isVisible()

    reader.sizes = reader.sizes[:4]
    assert at_every_size(reader, act) == []


def test_cards_stay_put_under_a_question_that_does_not_reach_them(player):
    player.window.resize(1366, 768)
    player.sit("hands=4H TS/3C; table=6S [10@0 7C 3H]")
    player.scene.set_places(replace(player.page.table.places, level=1))
    before = [player.card(card).pose for card in player.scene.table_cards]
    player.drag("4H", "6S")
    assert player.choices
    assert [player.card(card).pose for card in player.scene.table_cards] == before


def test_the_race_board_shows_the_scoring_cards_among_the_leftovers(player):
    player.sit("hands=4H/; table=4C AS")
    player.drag("4H", "4C")
    race = player.scene.panels.sidebar.race
    assert [list(map(str, won.cards)) for won in race.findChildren(Trophies) if not won.isHidden()][-1:] == [
        ["AS"]
    ]


def test_a_card_in_the_hand_tells_what_its_pips_do_not(player):
    player.sit("rules=danish; hands=5S TD 4H/3C; table=2S")
    assert [player.card(card).note for card in ("5S", "TD", "4H", "2S")] == ["5/all", "10/16", "", ""]
    assert "can clear the table" in player.card("5S").description


def test_the_race_board_names_the_rules_and_shows_what_has_been_won(player):
    player.sit("rules=norwegian; hands=4H/3C; piles=AC TD 5S 6S 7C/2S 9H; sweeps=0/1")
    race = player.scene.panels.sidebar.race
    assert race.accessibleName().startswith("Norwegian, Play to 16.")
    assert [list(map(str, won.cards)) for won in race.findChildren(Trophies)] == [["AC", "TD"], ["2S"]]
    tallies = [(tally.item, tally.count, tally.scores) for tally in race.findChildren(TallyRow)]
    assert tallies == [
        *[("most-cards", 5, True), ("most-spades", 2, True)],
        *[("most-cards", 2, False), ("most-spades", 1, False), ("sweeps", 1, True)],
    ]


def test_a_partners_build_has_our_colour_and_a_rivals_another(player):
    player.sit(
        "rules=classic teams:on; hands=5H/9C/8C/TC; table=[5@0 AC 4C] [9@1 4D 5D] [8@2 6C 2C] [10@3 7C 3H]"
    )
    colours = {build.owner: tag.colour.name() for build, tag in player.scene.panels.tags.items()}
    assert colours[0] == colours[2] != colours[1] == colours[3]


def test_a_screen_reader_hears_plain_and_current_words(player):
    player.sit("hands=4H TS/3C 3D; table=6S 7H [10@0 7C 3H]")
    player.drag("4H", "6S")
    heard = [
        QAccessible.queryAccessibleInterface(widget).text(kind)
        for widget in player.felt.findChildren(QWidget)
        if widget.isVisible()
        for kind in (QAccessible.Text.Name, QAccessible.Text.Description)
    ]
    assert not [text for text in heard if set(text) & set("<♣♦♥♠")]
    player.press(f"choice-{player.choices[0]}")
    assert "1 card in hand" in player.scene.panels.plates[0].accessibleName()


@pytest.mark.parametrize("target", ["5S", "5H"])
def test_what_a_card_builds_is_written_on_a_colour_that_no_pip_has(player, target):
    player.sit(f"hands=3C 8D/KC KD; table={target}")
    player.click("3C")
    widget = player.card(target)
    badge = layers(widget.glow, "", round(widget.pose.width), 1)[-1].pixmap.toImage()
    fill = badge.pixelColor(badge.width() // 2, 3)
    assert widget.glow.build_text == "→ 8" and fill.lightness() > 180 and fill.blue() - fill.red() > 40
