"""Play by touch, against a real `--serve`."""

import random
from itertools import islice

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.text import words
from tests.features.together.phone.phones import SIDEWAYS, held, lying


def kind_of(position, move):
    if not move.is_build:
        builds = bool(move.used - position.table.loose)
        return "trail" if move.is_trail else "take a build" if builds else "take"
    return (
        "multiple" if words.makes_multiple(move) else "raise" if move.used - position.table.loose else "build"
    )


@pytest.mark.slow
def test_two_phones_play_a_whole_round_of_every_kind_of_move(serve, phone):
    link, game, chance = serve("--seats", "guest,guest", "--seed", 3).link, Game.new(seed=3), random.Random(3)
    phones = [phone().join(link, "Åse")]
    phones[0].sees("#lobby")
    phones.append(phone(SIDEWAYS, locale="nb-NO").join(link, "Ola"))
    played = []
    while not game.rounds:
        position = game.position
        kinds = {}
        for move in islice(position.legal_moves(), 300):
            kinds.setdefault(kind_of(position, move), []).append(move)
        played.append(min(kinds, key=played.count))
        move = chance.choice(kinds[played[-1]])
        phones[position.turn].shows(position, position.turn)
        phones[position.turn].play(move, position.table)
        game.play(move)
    assert set(played) == {"trail", "take", "take a build", "build", "raise", "multiple"}
    for each in phones:
        each.sees("#ending")
        assert each.page.locator("#count .total td").all_inner_texts() == list(map(str, game.scores))
    phones[0].tap("#onward")
    phones[0].sees("#awaited", "Waiting for Ola")
    phones[1].tap("#onward")
    for seat, each in enumerate(phones):
        each.shows(game.position, seat)


@pytest.fixture
def seated(serve, saved, shared_phone, bot):
    def sit(position, name="Åse", other="Ola"):
        link = serve(saved(position)).link
        own = shared_phone.join(link, name)
        own.sees("#lobby")
        guest = bot(link)
        guest.join(other)
        own.sees(".my-turn")
        return own, guest

    return sit


def test_the_lights_are_the_engines_and_a_drag_takes_the_best_capture(seated):
    text = "hands=3C 6H 9H KH/2C 8D; table=7S 2H 4C 5D 3D QS [8@1 5S 3S 8C]"
    position, (own, other) = Position.parse(text), seated(text)
    for card in position.hands[0]:
        moves = [move for move in position.legal_moves() if move.card == card]
        taken = {str(used) for move in moves if move.is_capture for used in move.used}
        built = {str(used) for move in moves if move.is_build for used in move.used}
        own.tap(held(card))
        own.sees(f'[aria-pressed="true"] [data-card="{card}"]')
        assert own.cards('[data-highlight="capture"]') == taken
        assert own.cards('[data-highlight="build"]') == built - taken
    own.carry("9H", lying("7S"))
    own.sees("#prompt", "Take 2+7 and 4+5")
    assert own.cards('[data-light="set"]') == {"7S", "2H", "4C", "5D"}
    own.touch("End")
    assert other.until("state", turn=1)["table"] == "3D QS [8@1 3S 5S 8C]"


def test_a_name_stays_text(seated):
    hostile = "<img src=x onerror=alert(1)>{words}$&"
    own, other = seated("hands=9H 2C/3C 4D; table=KS", name="<b>Åse</b>", other=hostile)
    own.play("9H")
    other.until("state", turn=1)
    other.trail()
    own.sees("#last-move", "<img src=x laid down")  # a long name is shortened there
    other.send("say", phrase="hello")
    own.sees("#announcer", f"{hostile} says: Hello!")
    own.tap("#score-summary")
    own.sees("#race", "<b>Åse</b>")
    assert own.text("#others .name") == hostile
    assert own.page.locator("img, .name *").count() == 0


@pytest.mark.slow
def test_a_table_of_the_whole_pack_can_be_played(seated):
    """The table does not scroll, so its cards shrink, but never below what a finger can hit."""
    pack = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    own, other = seated(f"hands=9H TS/3C; table={' '.join(sorted(set(pack) - {'9H', 'TS', '3C'}))}")
    assert min(box.bounding_box()["width"] for box in own.page.locator(".unit").all()[:2]) >= 24
    own.drag("9H", lying("KS"))
    own.sees('[data-tone="alert"]', "picture card")
    own.play("TSxAC,9S,TD")
    gone = {"9H", "TS", "3C", "AC", "9S", "TD"}
    assert set(other.until("state", turn=1)["table"].split()) == set(pack) - gone
