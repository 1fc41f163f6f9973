"""The help and the score that a phone is sent. No browser is needed."""

import json
import random
from itertools import islice

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import points_won
from casino_desktop.features.together.phone.help import help_message, topics
from casino_desktop.features.together.phone.score import result_message
from casino_desktop.features.together.protocol.messages import MAX_HOST_BYTES, decode, encode
from casino_desktop.text.how_to_play import RuleSteps
from tests.features.together.phone.phones import TOPICS
from tests.features.together.server.linked import Room, all_but_first_slow, reasons
from tests.text.test_how_to_play import random_rules

LAST_TRICK = "hands=9H/3C; table=4C 5D; piles=AC TD/2S"


def phones_at(position, names=("Åse", "Ola")):
    room = Room(Game.from_position(Position.parse(position), seed=1))
    return [room.guest(name, client="phone") for name in names]


def game_of(guest):
    return guest.state["phone"]["game"]


def finished(position):
    own, other = phones_at(position)
    own.command("move", move="9Hx4C,5D")
    other.command("move", move="3C")
    return own, other


def test_the_help_is_right_under_every_preset_and_house_rule():
    for rules in [*map(Rules.parse, PRESETS), *random_rules(40)]:
        players = max(rules.player_counts)
        position = Position.parse(f"rules={rules}; hands={'/'.join(['9H', '3C', '4C', '5C'][:players])}")
        guide = RuleSteps(rules, players)
        snapshot = Room(Game.from_position(position, seed=1)).game_server.snapshot(0)
        message = decode(encode(help_message(snapshot)), MAX_HOST_BYTES)
        aim, *_ = cards = message["introduction"]
        said = json.dumps(cards).lower()
        assert len(cards) == len(topics(rules)) == 3 + rules.family.open_piles and all(
            card["pictures"] or card is aim for card in cards
        )
        assert {topic for card in topics(rules) for topic in card} <= set(TOPICS)
        assert ("build" in said) == rules.core.builds, rules
        assert ("fewest" in said) == rules.core.fewest
        assert "not allowed" not in json.dumps(cards[:3]).lower(), rules
        assert (guide.meaning("trail").lower() in said) or rules["trail"] == "free", rules
        worths = [int(tile["worth"].split()[0]) for tile in aim["points"]]
        assert worths == [item.worth for item in rules.items(players)]
        assert [section["sentences"] for section in message["sections"]] == [
            section.sentences for section in guide.sections()
        ]


def test_only_a_seated_guest_gets_the_help_and_in_their_own_language():
    room = Room(Game.new("laisto", seed=1))
    assert reasons(room.stranger().send("help")) == ["no-seat"]
    (message,) = room.guest(client="phone", language="nb").send("help")
    assert (message["language"], message["introduction"][0]["title"]) == ("nb", "Færrest poeng vinner")


@pytest.mark.parametrize("rules", all_but_first_slow(["norwegian", "classic", "laisto", "spade", "danish"]))
def test_the_score_bar_and_its_sheet_agree_all_through_a_round(rules):
    room, chance = Room(Game.new(rules, seed=4)), random.Random(4)
    guests = [room.guest(client="phone") for _ in range(2)]
    while (state := guests[0].state)["phase"] == "play":
        score, view = state["phone"]["game"]["score"], room.game_server.snapshot(state["turn"]).view
        on_sheet = [sum(line["points"][side] for line in score["lines"]) for side in range(2)]
        assert [side["gain"] for side in score["sides"]] == score["sum"]["points"] == on_sheet
        assert tuple(on_sheet) == points_won(view)
        guests[state["turn"]].command("move", move=str(chance.choice(list(islice(view.legal_moves(), 50)))))
    assert state["phone"]["game"]["score"]["sum"]["points"] == state["scores"]


def test_the_sheet_says_which_points_are_still_open():
    own, _ = phones_at("hands=9H 2C/3C 4D; table=4C 5D; piles=AC/")
    cards, *_, aces = game_of(own)["score"]["lines"]
    assert (cards["counts"], cards["points"], cards["note"]) == ([1, 0], [0, 0], "3 points, not yet decided")
    assert (aces["points"], aces["note"]) == ([1, 0], "")


def test_the_count_has_its_cards_and_explains_a_tie():
    own, _ = finished("rules=finnish; hands=9H/3C; table=4C 5D; piles=AC AS/2S")
    lines = {line["title"]: line for line in game_of(own)["score"]["lines"]}
    assert lines["Aces"]["cards"] == [["AC", "AS"], []] and lines["Most spades"]["cards"] == [["AS"], ["2S"]]
    assert lines["Most spades"]["note"] == "A tie, so the points are carried over."


@pytest.mark.parametrize(("rules", "title"), [("finnish", "you lead"), ("laisto", "Ola in the lead")])
def test_a_rounds_title_says_who_leads(rules, title):
    own, _ = finished(f"rules={rules}; {LAST_TRICK}")
    assert game_of(own)["ending"]["title"] == f"Round 1: {title}"


def test_the_end_screen_tells_that_the_other_wants_a_rematch_or_has_gone():
    own, other = finished(f"{LAST_TRICK}; score=20/3")
    assert game_of(own)["ending"]["waiting"] == ""
    other.command("rematch")
    assert game_of(own)["ending"]["waiting"] == "Ola wants a rematch."
    assert game_of(other)["ending"]["waiting"] == "Waiting for Åse…"
    own.leave()
    assert game_of(other)["ending"]["waiting"] == "Åse is away. Waiting for Åse…"


def test_the_end_screen_names_a_guest_who_has_left():
    own, other = finished(f"{LAST_TRICK}; score=20/3")
    other.send("leave")
    assert game_of(own)["ending"]["waiting"] == "Ola has gone, so a computer plays."


def test_a_result_tells_who_won():
    own, _ = finished(f"{LAST_TRICK}; score=20/3")
    result = result_message(own.room.game_server.snapshot(1))
    assert (result["title"], result["winner"]) == ("Åse won the game!", 0)
    assert decode(encode(result), MAX_HOST_BYTES)["score"]["total"]["points"] == own.state["scores"]


def test_the_last_move_is_told_briefly():
    names = "Bestefar Ola Kristoffersen fra Trondheim", "Bestemor"
    own, other = phones_at("hands=9H 2D/3C; table=AC 8D 4C 5D KS", names)
    own.command("move", move="9HxAC,4C,5D,8D")
    assert game_of(other)["last_move"] == "Bestefar Ola took 4 cards with 9♥."


def test_the_sheet_counts_what_lies_in_open_piles_and_leaves_the_races_open():
    own, _ = phones_at("rules=south-african; hands=9H 2C/3C 4D; piles=AC TD 3S 4S 5S 6S 7S/2S")
    score = game_of(own)["score"]
    lines = {line["title"]: line for line in score["lines"]}
    assert score["sum"] == {"title": "In the piles now", "points": [3, 1]} and score["total"] is None
    assert (lines["Mummy"]["points"], lines["Spy two"]["points"]) == ([2, 0], [0, 1])
    assert (lines["Five spades"]["counts"], lines["Five spades"]["points"]) == ([5, 1], [0, 0])


def test_the_last_screen_explains_a_blank_once():
    own, _ = finished("rules=khasino; hands=9H/3C; table=4C 5D; piles=AC AD AH AS 2S TD/3S 4S 5S 6S")
    score = game_of(own)["score"]
    assert score["lines"][-1]["points"] == [2, -2] and score["total"]["points"] == [11, 0]
    assert game_of(own)["ending"]["story"] == "Åse took every point card, and so all the points."
    assert score["notes"] == []


def test_the_dominican_ending_is_told_during_the_round_and_at_its_count():
    position = f"rules=dominican; {LAST_TRICK}; score=3/18"
    game = game_of(phones_at(position)[0])
    assert "Ola" in game["news"]["text"] and "most cards" in game["news"]["text"]
    assert game["score"]["notes"] == [game["news"]["text"]]
    assert "most cards" in game_of(finished(position)[0])["score"]["notes"][0]


@pytest.mark.parametrize(
    ("rules", "news", "cheer"),
    [("diloti", "Åse: +11 for 2♣ and a xeri.", "Xeri!"), ("point-cards:7D=3", "Åse: +3 for 7♦.", "")],
)
def test_a_gain_is_told_by_the_games_own_score(rules, news, cheer):
    own, other = phones_at(f"rules={rules}; hands=9H 2D/3C 4D; table=2C 7D; piles=KH KS/QC QD QH QS JC JD")
    own.command("move", move="9Hx2C,7D")
    assert (game_of(other)["news"]["text"], game_of(other)["moves"][-1]["cheer"]) == (news, cheer)
