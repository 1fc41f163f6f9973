"""While a game is in play, no message depends on a hidden card, a seed, a deck's order or a secret.

Before each step a twin is made that differs in all of those. The guest must be sent the same bytes by both.
"""

import contextlib
import random
from dataclasses import replace
from itertools import chain

import pytest

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.host.commands import Play
from casino_desktop.host.snapshot import Phase
from tests.features.together.server.linked import Room, all_but_first_slow, types
from tests.host.tables import seated, some_move

CLIENTS = ["", "app", "phone"]
TABLES = [("draw", 2), ("classic", 2), ("finnish", 3), ("royal draw:on teams:on partner-builds:on", 4)]


def twin_of(game, chance):
    """The cards that seat 0 has not seen change places, as far as the moves stay legal."""
    now, index = game.position, len(game.timeline) - 1
    decks = {at: deck for at, deck in game.record.decks.items() if at <= index}
    unseen = list(chain(*now.hands[1:], now.stock))
    for hidden in [unseen] * 10 + [list(now.stock)] + [chance.sample(unseen, 3) for _ in range(100)]:
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        deck = tuple(swap.get(card, card) for card in decks[index])
        other = replace(game.record, seed=chance.getrandbits(128))
        with contextlib.suppress(ValueError):
            if deck != decks[index]:
                return Game(replace(other, decks=decks | {index: deck}))
    raise AssertionError("it has no twin")


def overheard(game, client, ask):
    """All that seat 0 is sent, with its own token struck out."""
    room = Room(game, guests=[0])
    guest = room.guest(client=client, language="nb")
    ask(room, guest)
    room.settle()
    return [text.replace(guest.token, "") for text in guest.line.heard]


def pry(room, guest):
    """Tries what a guest can, and the cards that it cannot see above all."""
    if guest.state["phase"] == "score":
        return
    view = room.game_server.snapshot(0).view
    for card in list(view.unseen)[::5]:
        guest.command("move", move=str(card))
        guest.command("meaning", card=str(card), selection=[])
    for card in view.hand:
        for target in list(view.table.cards)[:2]:
            guest.command("meaning", card=str(card), target=str(target), selection=[])
            for move in Move(card, Cards.of([target])), Move(card, Cards.of([target]), 9):
                if not view.is_legal(move):
                    guest.command("move", move=str(move))
    guest.send("say", phrase="hello")
    guest.command("undo")
    guest.join(token="0" * 32)


def advanced(game, moves, chance):
    for _ in range(moves):
        game.play(some_move(game.position.view(game.position.turn), chance.randrange(5)))
    return game


@pytest.mark.parametrize(("rules", "count"), all_but_first_slow(TABLES))
@pytest.mark.parametrize("client", CLIENTS)
def test_twins_answer_a_prying_guest_alike(rules, count, client):
    chance, game, heard = random.Random(3), seated(*["person"] * count, rules=f"{rules} target:99"), []
    for moves in 0, 13, 18, 17, 12:  # the last two are between the rounds, and in the second
        twin = twin_of(advanced(game, moves, chance), chance)
        assert twin.position != game.position
        heard += (own := overheard(Game(game.record), client, pry))
        assert own == overheard(twin, client, pry)
    assert any('"type":"round"' in text for text in heard) == (client == "app")
    assert any('"type":"meaning"' in text for text in heard)


@pytest.mark.parametrize(("rules", "count"), all_but_first_slow([("khasino teams:on", 4), ("khasino", 2)]))
@pytest.mark.parametrize("client", CLIENTS)
def test_twins_with_open_piles_answer_a_prying_guest_alike(rules, count, client):
    chance, game = random.Random(3), seated(*["person"] * count, rules=rules)
    advanced(game, 8, chance)
    for _ in range(4):
        twin = twin_of(advanced(game, 1, chance), chance)
        assert overheard(Game(game.record), client, pry) == overheard(twin, client, pry)
    assert any(game.position.open_piles)


@pytest.mark.parametrize("rules", ["classic", "draw"])
@pytest.mark.parametrize("client", CLIENTS)
def test_twins_show_another_seats_draw_and_an_undo_alike(rules, client):
    chance = random.Random(4)
    game = advanced(seated("person", "person", rules=rules), 4, chance)
    game.play(
        Move(min(game.position.hands[0]))
        if not game.position.table.builds
        else some_move(game.position.view(0))
    )
    move = some_move(game.position.view(1))

    def undo_and_move(room, guest):
        guest.command("undo")
        room.game_server.answer_undo(1, True)
        guest.command("move", move=str(game.record.moves[0][-1]))
        assert room.game_server.submit(Play(1, 2, move)) is None

    twins = (twin_of(game, chance) for _ in range(200))
    twin = next(each for each in twins if each.position.is_legal(move))
    assert twin.position.play(move) != game.position.play(move)
    assert overheard(Game(game.record), client, undo_and_move) == overheard(twin, client, undo_and_move)


@pytest.mark.parametrize("client", CLIENTS)
def test_twins_give_the_same_hint_and_the_same_score_before_different_deals(client):
    def ask(room, guest):
        guest.command("hint")
        room.coach.answer()
        guest.command("move", move="9H")
        while (seen := room.game_server.snapshot(guest.state["turn"])).phase is Phase.PLAY:
            room.game_server.submit(Play(seen.view.seat, seen.revision, some_move(seen.view)))
        assert guest.state["phase"] == "score" and "hint" in types(guest.messages)

    start = Position.parse("hands=5D 9H/2C 3C; table=4C; stock=KD QD JD TD")
    games = [Game.from_position(start, seed=seed) for seed in (1, 2)]
    games[1].record.id = games[0].record.id
    assert overheard(games[0], client, ask) == overheard(games[1], client, ask)
    assert games[0].position != games[1].position
