"""The count, the end of a game, a series and the evening, in the window."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.series import Series
from casino_desktop.features.play.pages.count_cards import Flights, RaceLanes, Tray
from casino_desktop.features.play.pages.finale import Bubble, Confetti, Finale, Medallion, SeriesMarks
from casino_desktop.features.play.pages.score_pad import ScorePad
from casino_desktop.host.snapshot import Phase
from casino_desktop.household.person import Person
from casino_desktop.kit.labels import Name, Portrait
from tests.engine.generate import play_on
from tests.support.driver import Key, flush, settle
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text

LAST_CARD = "hands=9H/; table=9C 2D; piles=AC AD 3S/TD 4S 5S; score={}"  # 5 points to 3
WIN, LOSS, GOES_ON = "18/10", "10/19", "3/4"
NO_SERIES = Series()
TWO = (Person().seat, Seat.of("casual"))


def last_card(score, series=NO_SERIES, seats=TWO, rules="classic"):
    start = Position.parse(f"rules={rules}; {LAST_CARD.format(score)}")
    return Game(replace(Game.from_position(start, seats).record, series=series))


def finish(player, game, speed="off"):
    """Returns every sound and every announcement from then on."""
    player.play(game)
    player.set(speed=speed)
    heard = []
    player.page.sounded.connect(heard.append)
    player.felt.announced.connect(heard.append)
    player.client.play(Move.parse("9Hx9C"))
    player.page._score_timer.start(0)
    settle()
    return heard


def wind(sheet, share):
    sheet._time.pause()
    sheet._time.setCurrentTime(round(sheet._time.duration() * share))
    flush()


def buttons(player):
    return [
        each.accessibleName()
        for each in player.page.overlay.findChildren(QAbstractButton)
        if each.isVisible()
    ]


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible() and label.text()]


def cards(shelf):
    return [str(slot.card) for slot in shelf.landed]


def test_the_cards_come_out_of_the_piles_and_then_the_totals_rise(player):
    finish(player, last_card(GOES_ON), "slow")
    pad = player.page.overlay
    trays, races = pad.findChildren(Tray), pad.findChildren(RaceLanes)
    wind(pad, 0)
    assert not any(shelf.landed for shelf in trays + races)
    wind(pad, 0.08)
    assert pad.findChild(Flights)._flying
    wind(pad, 0.77)
    assert [cards(tray) for tray in trays] == [["AC", "AD"], ["TD"]]
    assert [[slot.side for slot in race.landed] for race in races] == [[0] * 6 + [1] * 3, [0, 1, 1]]
    assert {"+5", "3", "+3", "4"} <= set(texts(pad))
    player.window.resize(1000, 640)
    flush()
    assert pad.is_playing and {"+5", "3", "+3", "4"} <= set(texts(pad))
    wind(pad, 0.999)
    assert {"8", "7"} <= set(texts(pad))


def test_a_count_that_wins_the_game_gives_nothing_away(player):
    heard = finish(player, last_card(WIN), "slow")
    pad = player.page.overlay
    wind(pad, 0.5)
    assert sorted(buttons(player)) == ["Home", "Skip"]
    so_far = " ".join([*heard, pad.accessibleName(), *texts(pad)])
    assert "Most cards: You 3, Otter 0." in so_far
    assert not any(spoiler in so_far for spoiler in ("won", "win", "Total:", "23", "Rematch"))
    pad._time.resume()
    pad._time.setCurrentTime(pad._time.duration())
    assert isinstance(player.page.overlay, Finale)
    assert heard.count("win") == 1 and sum("Total: You 23, Otter 13." in each for each in heard) == 2


@pytest.mark.parametrize("key", ["click", Key.Key_Return, Key.Key_Escape, Key.Key_X, Key.Key_Tab])
def test_a_click_or_a_key_skips_the_count_and_then_the_celebration(player, key):
    def skip():
        if key == "click":
            middle = player.window.rect().center()
            QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle, delay=900)
        else:
            player.key(key)
        flush()

    game = last_card(WIN)
    finish(player, game, "slow")
    skip()
    finale = player.page.overlay
    assert isinstance(finale, Finale) and finale.is_playing and finale.findChild(Confetti).isVisible()
    skip()
    assert player.game is game and not finale.findChild(Confetti).isVisible()
    assert player.window.focusWidget().accessibleName() == "Rematch"
    assert not [a for a in finale.findChildren(QAbstractAnimation) if a.state() == a.State.Running]
    assert not [timer for timer in finale.findChildren(QTimer) if timer.isActive()]


def test_without_animations_it_is_all_there_and_all_heard_at_once(player):
    heard = finish(player, last_card(WIN))
    assert any(each.startswith("Round 1. Cards: You 6, Otter 3.") for each in heard)
    assert any(each.startswith("You won the game! You started ahead, and stayed there.") for each in heard)
    faces = player.page.overlay.findChildren(Medallion)
    assert [(face.won, face.mood) for face in faces] == [(True, "pleased"), (False, "sorry")]
    assert player.page.overlay.findChild(Bubble).text() in player.page.overlay.accessibleName()
    player.press("Show the count")
    assert [cards(tray) for tray in player.page.overlay.findChildren(Tray)] == [["AC", "AD"], ["TD"]]
    player.press("All rounds")
    assert player.page.overlay.accessibleName() == (
        "From before: You 18, Otter 10. Round 1: You 5, Otter 3. Total: You 23, Otter 13."
    )
    player.press("Show the result")
    assert "Rematch" in buttons(player) and heard.count("win") == 1


def test_losing_is_gentle_and_the_hushed_say_nothing(player):
    player.set(hushed=True)
    heard = finish(player, last_card(LOSS))
    finale = player.page.overlay
    assert "farewell" in heard and "win" not in heard
    assert [face.mood for face in finale.findChildren(Medallion)] == ["calm", "pleased"]
    assert not finale.findChild(Bubble) and "Thank you for the game." in finale.accessibleName()


def test_with_fewest_points_the_lower_total_is_crowned(player):
    finish(player, last_card(WIN, rules="classic goal:fewest"))
    assert [face.won for face in player.page.overlay.findChildren(Medallion)] == [False, True]


def test_a_tie_and_carried_points_are_told(player):
    start = "rules=finnish; hands=9H/; table=9C; piles=3S/4S 4C 4D; carry=1/0"
    finish(player, Game.from_position(Position.parse(start), TWO))
    shown = texts(player.page.overlay)
    assert shown.count("A tie, so the points are carried over.") == 2
    assert "2 points, with 1 carried over" in shown


def test_a_split_tie_is_told_and_so_is_a_point_that_cannot_be_shared(player):
    start = "rules=ties:split; hands=9H/; table=9C; piles=3S/4S 4C 4D"
    finish(player, Game.from_position(Position.parse(start), TWO))
    shown = texts(player.page.overlay)
    assert {"A tie, so the points are shared.", "A tie, with too few points to share."} <= set(shown)


def test_a_head_start_is_a_row_of_the_pad(player):
    player.play(play_on(Game.new(seed=1, seats=TWO, head_start=(5, 0)), 48))
    settle()
    player.command("score-pad")
    assert player.page.overlay.accessibleName().startswith("Head start: You 5, Otter 0. Round 1:")


def test_a_change_of_language_does_not_celebrate_again(player):
    finish(player, last_card(WIN))
    sounds = []
    player.window.pages.sounded.connect(sounds.append)
    player.set(speed="fast", language="nb")
    flush()
    player.page._score_timer.start(0)
    settle()
    assert "Omkamp" in buttons(player) and not sounds


@pytest.mark.parametrize("score", [GOES_ON, WIN])
def test_home_is_reached_by_pointer_and_by_keys(player, score):
    finish(player, last_card(score))
    player.tab_to(["home"])
    home = player.window.focusWidget()
    assert player.page.childAt(home.mapTo(player.page, home.rect().center())) is home
    player.key(Key.Key_Return)
    assert player.client is None


def test_a_series_goes_on_with_next_game_and_its_win_is_celebrated_more(player):
    heard = finish(player, last_card(WIN, Series(3, (1,))))
    marks = player.page.overlay.findChildren(SeriesMarks)
    assert [(each.won, each.needed) for each in marks] == [(1, 2), (1, 2)]
    assert "win" in heard and "Rematch" not in buttons(player)
    player.press("Next game")
    assert player.client.snapshot.series == Series(3, (1, 0))
    heard = finish(player, last_card(WIN, Series(3, (1, 0))))
    assert "series" in heard and player.page.overlay.accessibleName().startswith("You won the series!")
    assert [face.wreathed for face in player.page.overlay.findChildren(Medallion)] == [True, False]
    player.press("Rematch")
    assert player.client.snapshot.series == Series(3)


def test_a_series_and_the_evening_survive_quitting_between_two_games(launch):
    player = launch()
    finish(player, last_card(WIN, Series(5, (1,))))
    player.window.navigator.close()
    player.window.services.close()
    later = launch()
    later.clock.advance(600)
    later.window.navigator.game.resume()
    assert later.client.snapshot.series == Series(5, (1, 0)) and later.client.snapshot.winner is None
    finish(later, last_card(LOSS, seats=(TWO[0], Seat.of("strong"))))
    assert later.page.overlay.accessibleName().endswith(": You 1, Fox 1.")


def test_two_people_see_how_they_stand_over_all_their_games(player):
    ase, per = (player.window.services.people.add(name).seat for name in ("Åse", "Per"))
    for score, seats in (WIN, (ase, per)), (WIN, (ase, TWO[1])), (LOSS, (per, ase)), (WIN, (per, ase)):
        player.clock.advance(100_000)
        finish(player, last_card(score, seats=seats))
        lines = [text for text in texts(player.page.overlay) if "together" in text]
        assert len(lines) == (TWO[1] not in seats)
    assert lines == ["All your games together: Per\N{NBSP}1, Åse\N{NBSP}2"]
    assert lines[0] in player.page.overlay.accessibleName()


def test_the_standings_of_four_people_read(launch):
    player = launch("nb")
    seats = [player.window.services.people.add(name).seat for name in LONG_NAMES]
    use_large_text(player)
    for first in range(4):
        start = Position.parse("hands=9H///; table=9C 2D; score=20/0/0/0")
        finish(player, Game.from_position(start, seats[first:] + seats[:first]))
    assert any(text.count("\N{NBSP}1") == 12 for text in texts(player.page.overlay))
    assert faults_at_every_size(player.window, lambda: player.page.overlay, SIZES[:4]) == []


@pytest.mark.parametrize("years_off", [0, 10, -10])
def test_a_stronger_opponent_is_offered_once_and_is_one_click_away(player, years_off):
    seats, offers, now = (TWO[0], Seat.of("beginner")), [], player.clock.now()
    player.clock.time += timedelta(days=365 * years_off)
    finish(player, last_card(LOSS))
    player.clock.time = now
    games = (play_on(Game.new("classic target:11", seed=seed, seats=seats)) for seed in range(99))
    for game in (game for game in games if game.winner == 0):
        move = game.undo()
        player.play(game)
        player.client.host._play(move)
        player.clock.advance(60)
        settle()
        assert f" You {len(offers) + 1}," in player.page.overlay.accessibleName()
        offers.append("Try Otter (Casual)" in buttons(player))
        if offers[-1]:
            player.press("Try Otter (Casual)")
            assert [seat.kind for seat in player.game.record.seats] == ["person", "casual"]
            assert player.game.record.rules == game.record.rules and not player.game.move_count
        if len(offers) == 5:
            break
    assert offers.count(True) == 1 and not offers[0]


def test_a_side_game_names_no_target_and_no_total(player):
    player.play(play_on(Game.new(seed=1, seats=TWO), 48))
    settle()
    player.press("Replay from the other seat")
    while player.client.snapshot.phase is Phase.PLAY:
        player.client.host._play(next(iter(player.game.position.legal_moves())))
    settle()
    pad = player.page.overlay
    assert isinstance(pad, ScorePad) and "Done" in buttons(player) and "All rounds" not in buttons(player)
    assert not any(word in " ".join([*texts(pad), pad.accessibleName()]) for word in ("Play to", "Total"))


def test_the_sides_keep_their_places_whoever_looks(player):
    seats = Seat(name="Åse"), Seat(name="Per")
    player.play(Game.from_position(Position.parse("hands=2C/9H; table=9C"), seats))
    for move in "2C", "9Hx9C":
        player.press("Show my cards")
        player.client.play(Move.parse(move))
        settle()
    assert player.client.viewer == 1
    for label in "All rounds", "Show the count":
        player.press(label)
        names = player.page.overlay.findChildren(Name)
        from_left = sorted(names, key=lambda name: name.mapToGlobal(QPoint()).x())
        assert [name.text() for name in from_left] == ["Åse", "Per"]


def test_the_cover_shows_whose_turn_it_is_and_leaves_home_open(player):
    player.play(Game.new(seed=1, seats=[Seat(portrait="boy-cap"), Seat(portrait="woman-bob")]))
    player.press("Show my cards")
    player.client.play(Move(player.scene.hand[0]))
    flush()
    assert player.page.overlay.findChild(Portrait).character == "woman-bob"
    home = player.felt.findChild(QAbstractButton, "home")
    assert player.page.childAt(home.mapTo(player.page, home.rect().center())) is home


def test_open_hands_name_whose_turn_it_is_and_hints_follow_that_person(player):
    people = player.window.services.people
    ase, per = people.add("Åse"), people.add("Per")
    people.set_personal(ase.id, hints=False)
    player.play(Game.new(seed=1, seats=[ase.seat, per.seat], open_hands=True))
    for name, has_hints in ("Åse", False), ("Per", True), ("Åse", False):
        flush()
        assert player.prompt.startswith(f"Your turn, {name}.")
        assert player.page.can_hint == player.page._hint.isVisible() == has_hints
        player.client.play(Move(player.scene.hand[0]))
        player.felt.nudged.emit()


EVERY_LINE = "spade target:120 most-spades:2 last-capture:1 sweeps:on ace:12"
slow_case = partial(pytest.param, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("language", "large", "kinds", "rules", "sizes"),
    [
        ("nb", True, "person casual person strong", EVERY_LINE, SIZES[:1]),
        slow_case("nb", True, "person casual person strong", EVERY_LINE, [SIZES[0], SIZES[3]]),
        slow_case("en", True, "casual casual person strong", EVERY_LINE + " teams:on", SIZES[:2]),
        slow_case("nb", False, "casual person expert", "laisto target:4", [SIZES[0], SIZES[2]]),
        slow_case("en", False, "person person", "norwegian target:5", [SIZES[0], SIZES[-1]]),
    ],
)
def test_every_sheet_can_be_read(launch, language, large, kinds, rules, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    seats = [Seat.of(kind, name) for kind, name in zip(kinds.split(), LONG_NAMES, strict=False)]
    game = Game.new(rules, seed=2, seats=seats, best_of=7)

    def faults(widget=lambda: player.page.overlay):
        return faults_at_every_size(player.window, widget, sizes)

    if kinds.count("person") > 1:
        player.play(game)
        assert not faults(lambda: player.page)
    move = play_on(game).undo()
    player.play(game)
    player.client.host._play(move)
    settle()
    assert isinstance(player.page.overlay, Finale)
    for button in 0, 0, 1, 2:  # to the count, the rounds, the hands, and a replay
        assert not faults()
        player.page.overlay.buttons[button].click()
    assert not faults(lambda: player.page.strip)


@pytest.mark.parametrize("score", [WIN, LOSS])
def test_a_bubble_sits_just_over_its_speakers_face(player, score):
    player.window.resize(800, 1000)
    finish(player, last_card(score))
    finale = player.page.overlay
    (bubble,), face = finale.findChildren(Bubble), finale.findChildren(Medallion)[1]
    size = min(face.width(), face.height())
    top = face.geometry().bottom() - size * (0.93 if face.won else 0.78)  # of the crown, or the portrait
    assert 0 <= top - bubble.geometry().bottom() < size * 0.06
    assert abs(bubble.geometry().center().x() - face.geometry().center().x()) <= 2
