"""Two windows, each with its network process, through the real mailbox and relay."""

from datetime import date

import pytest
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.moves import Move
from casino_desktop.features.together.pages.game.shared_game_page import SharedGamePage
from casino_desktop.features.together.pages.unfinished_game import UnfinishedGameDialog
from casino_desktop.features.together.relay.pairings import Pairing
from tests.host.tables import some_move


@pytest.fixture
def until(qtbot):
    return lambda holds: qtbot.waitUntil(lambda: bool(holds()), timeout=60_000)


def seen_by(home):
    return home.client.snapshot.view


def trail(until, *homes):
    """Whoever is to move drags a card to the cloth, and everyone sees it there."""
    until(lambda: any(home.client.snapshot.can_move for home in homes))
    (mover,) = [home for home in homes if home.client.snapshot.can_move]
    card = next(iter(seen_by(mover).hand))
    mover.play_by_pointer(Move.parse(str(card)))
    until(lambda: all(card in seen_by(home).table.loose for home in homes))


def test_two_homes_pair_and_play_and_go_on_another_evening(homes, mailbox, relay, until):
    ola, aase = homes("Ola"), homes("Åse")
    for home, choice in ((ola, "offer"), (aase, "type")):
        home.set(ask_before_trail=False)
        home.go_far()
        home.press("agree")
        home.press(choice)
    until(lambda: "Waiting for them" in ola.words)
    aase.type("code", ola.page.findChild(QWidget, "code").accessibleName().removeprefix("The code:"))
    aase.press("join")
    until(lambda: all(isinstance(home.page, SharedGamePage) for home in (ola, aase)))
    assert [seat.name for seat in aase.client.snapshot.seats] == ["Ola", "Åse"]
    for _ in range(2):
        trail(until, ola, aase)
    left_off = seen_by(aase)

    aase, ola = homes("Åse"), homes("Ola")
    for home, label in ((aase, "Join Ola"), (ola, "Invite Åse")):
        home.go_far()
        home.press(label)
    assert ola.window.navigator.together.hosting is None  # though Continue offers this very game
    ola.window.findChild(UnfinishedGameDialog).accept()
    until(lambda: all(isinstance(home.page, SharedGamePage) for home in (ola, aase)))
    assert seen_by(aase) == left_off
    trail(until, ola, aase)


def test_two_homes_play_a_whole_game_of_khasino(homes, relay, until):
    ola, aase = homes("Ola"), homes("Åse")
    for home, end, name in (ola, 0, "Åse"), (aase, 1, "Ola"):
        home.enter()
        home.set(rules="classic" if end else "khasino")
        home.pairings.agree()
        home.pairings.add(Pairing("a" * 32, "b" * 64, end, name, "", "", date(2030, 1, 1), hosts=not end))
        home.go_far()
        home.press("Join Ola" if end else "Invite Åse")
    until(lambda: all(isinstance(home.page, SharedGamePage) for home in (ola, aase)))
    for played in range(1, 41):
        (mover,) = [home for home in (ola, aase) if home.client.snapshot.can_move]
        mover.client.play(some_move(seen_by(mover)))
        until(lambda played=played: all(len(seen_by(home).steps) == played for home in (ola, aase)))
        assert seen_by(ola).open_piles == seen_by(aase).open_piles
    assert ola.client.snapshot.rounds == aase.client.snapshot.rounds
    assert sum(ola.client.snapshot.rounds[0].end.points()) == 11


@pytest.mark.parametrize(("olas", "aases"), [("Invite Åse", "Join Ola"), ("Join Åse", "Invite Ola")])
def test_a_stopped_game_is_offered_after_other_games_whoever_invites(homes, relay, until, olas, aases):
    ola, aase = homes("Ola"), homes("Åse")
    for home, end, name in (ola, 0, "Åse"), (aase, 1, "Ola"):
        home.enter()
        home.set(ask_before_trail=False)
        home.pairings.agree()
        home.pairings.add(Pairing("a" * 32, "b" * 64, end, name, "", "", date(2030, 1, 1), hosts=not end))
        home.go_far()
        home.press("Join Ola" if end else "Invite Åse")
    until(lambda: all(isinstance(home.page, SharedGamePage) for home in (ola, aase)))
    for _ in range(2):
        trail(until, ola, aase)
    left_off = seen_by(aase)
    aase, ola = homes("Åse"), homes("Ola")
    ola.start("person", "person")
    ola.client.play(next(seen_by(ola).legal_moves()))
    for home, label in (ola, olas), (aase, aases):
        home.go_far()
        home.press(label)
        if label != "Join Ola":
            dialog = home.window.findChild(UnfinishedGameDialog)
            assert "Ola 0  ·  Åse 0" in dialog.accessibleDescription()
            dialog.accept()
    until(lambda: all(isinstance(home.page, SharedGamePage) for home in (ola, aase)))
    assert seen_by(aase) == left_off
