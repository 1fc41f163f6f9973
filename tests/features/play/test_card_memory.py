from fractions import Fraction

import pytest
from PySide6.QtCore import QRectF

from casino_desktop.coach.words.chances import percent
from casino_desktop.engine.cards import Cards
from casino_desktop.features.play.pages.card_memory import MemoryPanel
from casino_desktop.kit import unseen_cards
from casino_desktop.kit.look import Look


def panel_of(player):
    return player.page.findChild(MemoryPanel)


def test_card_memory_takes_no_room_until_it_is_turned_on(player):
    player.sit("hands=9H/2C")
    panel, preferences = panel_of(player), player.window.services.preferences
    assert (panel.isVisible(), panel.wanted_height(Look(preferences.now))) == (False, 0)
    player.set(card_memory=True)
    assert panel.isVisible()
    assert panel.wanted_height(Look(preferences.now)) > 0


def test_it_follows_the_unseen_cards_and_the_builds(player):
    player.set(card_memory=True)
    player.sit("hands=5D 9H/2C 3C; table=4C; stock=9S 6C 7C 8C JC QC")
    panel = panel_of(player)
    assert (panel.unseen, panel.chances) == (Cards.parse("2C 3C 9S 6C 7C 8C JC QC"), {})
    player.drag("5D", "4C")
    assert "Your build of 9: 25% chance that Otter can steal it." in panel.accessibleName()


@pytest.mark.parametrize(
    ("hands", "sentence"),
    [("9H/9S", "you have a card that takes it."), ("8H/9S", "you have no card that takes it.")],
)
def test_it_says_whether_the_player_can_take_an_opponents_build(player, hands, sentence):
    player.set(card_memory=True)
    player.sit(f"hands={hands}; table=[9@1 4C 5D]")
    assert f"Otter's build of 9: {sentence}" in panel_of(player).accessibleName()


def test_it_shows_nothing_while_the_hands_are_covered(player):
    player.set(card_memory=True)
    player.start("person", "person")
    panel = panel_of(player)
    assert panel.unseen is None
    assert " of " not in panel.accessibleName()
    player.press("Show my cards")
    assert panel.unseen == player.game.position.view(0).unseen


def test_its_picture_is_the_same_wherever_the_unseen_cards_lie(player):
    def picture(hand, stock):
        player.sit(f"hands=9H/{hand}; table=[9@0 4C 5D]; stock={stock}")
        panel = panel_of(player)
        panel.place(QRectF(0, 0, 800, 66), Look(player.window.services.preferences.now))
        return panel.grab().toImage()

    player.set(card_memory=True)
    assert picture("9S", "2C") == picture("2C", "9S") != picture("2C", "8S")


@pytest.mark.parametrize(
    ("chance", "text"), [("0", "0%"), ("1/900", "1%"), ("1/3", "33%"), ("899/900", "99%"), ("1", "100%")]
)
def test_only_a_certainty_reads_as_one(qapp, chance, text):
    assert percent(Fraction(chance)) == text


def test_it_has_a_tile_for_each_rank_of_the_games_own_pack(player, monkeypatch):
    ranks = []
    monkeypatch.setattr(unseen_cards, "_paint_rank", lambda _, __, cards, *rest: ranks.append(cards[0].rank))
    player.set(card_memory=True)
    player.start("person", "beginner", rules="khasino")
    panel_of(player).grab()
    assert set(ranks) == set(range(10))
