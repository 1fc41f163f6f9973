import pytest
from PySide6.QtWidgets import QScrollArea

from casino_desktop.engine.rules import Rules
from casino_desktop.features.setup.pages.how_to_play import Passage
from casino_desktop.kit.pictures import Picture
from casino_desktop.text.how_to_play import RuleSteps
from tests.support.driver import Key, flush
from tests.support.legibility import faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep


@pytest.fixture
def page(player):
    def show(rules):
        player.start(*["person"] * 4, rules=rules)
        player.command("rules")
        return player.page

    return show


def test_keys_scroll_it_and_lead_back_to_the_game(page, player):
    bar = page("classic").findChild(QScrollArea).verticalScrollBar()
    player.key(Key.Key_PageDown)
    assert bar.value() == bar.pageStep()
    player.tab_to(["Win the game"])
    flush()
    assert not player.window.focusWidget().visibleRegion().isEmpty()
    player.key(Key.Key_Escape)
    assert player.client is not None


def test_a_screen_reader_hears_each_passage(page):
    pair = page("classic").findChild(Passage, "Take a pair")
    assert pair.accessibleDescription() == "A 7 takes a 7. Both cards go to your pile."


def test_the_page_draws_each_step(page):
    rules = "norwegian build-sums:on"
    drawn = [picture.spreads for picture in page(rules).findChildren(Picture)]
    for step in RuleSteps(Rules.parse(rules), 4).steps():
        assert step.example.spreads(Rules.parse(rules)) in drawn


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ("classic", ["Raise a build", "21 point", "Big casino", "highest total"], ["sweep", "partner", "14"]),
        ("swedish", ["Sweep the table", "1 or 14", "16 point", "Last capture"], ["uild", "no value"]),
        ("spade", ["Each spade", "Jack of spades", "61 point"], ["Most spades"]),
        ("laisto", ["lowest total", "may not lay down", "10 point", "used up"], ["highest total"]),
        ("draw teams:on", ["draw a new card", "player opposite"], ["new cards"]),
        ("danish", ["Danish", "five of spades may take everything", "10 or 16"], ["never end"]),
        (
            "owner-trail:on build-limit:one build-sums:all equal-cards:must ties:split",
            [
                "while a build of yours",
                "only one build",
                "loose cards can help",
                "every loose 7",
                "shared equally",
            ],
            ["you must take or build", "never counts in a sum", "even if it could take", "nobody gets"],
        ),
        (
            "khasino teams:on",
            ["40 cards", "Steal a top card", "shiya", "Mummy", "Spy two"],
            ["asino,", "Picture"],
        ),
        (
            "diloti point-cards:2C=1,KH=3",
            ["6 cards", "Xeri", "10 points each", "King of hearts"],
            ["Big casino"],
        ),
        ("goal:fewest", ["may never end"], []),
    ],
)
def test_the_page_follows_the_rules(page, text_of, rules, said, unsaid):
    text = text_of(page(rules))
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


@each_sweep
def test_khasinos_page_reads_at_every_size(launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    player.start(*["person"] * 4, rules="khasino teams:on")
    player.command("rules")
    assert not faults_at_every_size(player.window, lambda: player.page, sizes)


@pytest.mark.parametrize(("rules", "is_listed"), [("khasino teams:on", True), ("khasino", False)])
def test_the_key_for_shiya_is_listed_only_where_it_can_be_called(page, player, text_of, rules, is_listed):
    page(rules)
    player.press("Controls")
    flush()
    assert ("Call shiya." in text_of(player.page)) == is_listed


@pytest.mark.parametrize(("rules", "is_listed"), [("khasino", True), ("classic", False)])
def test_the_controls_tell_how_to_steal_where_piles_are_open(page, player, text_of, rules, is_listed):
    page(rules)
    player.press("Controls")
    flush()
    assert ("top card" in text_of(player.page)) == is_listed
