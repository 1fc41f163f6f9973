import json
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from casino_desktop.coach import review as judging
from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.progress.career import LATEST_GAMES, Career
from casino_desktop.features.progress.pages.charts import Chart
from casino_desktop.features.progress.pages.charts import Key as Legend
from casino_desktop.features.progress.pages.ladder import Ladder
from casino_desktop.features.progress.pages.trend import Trend
from casino_desktop.household import game_index
from casino_desktop.household.person import FIRST, Person
from casino_desktop.household.results_format import Figures
from casino_desktop.players import create
from tests.support.driver import flush
from tests.support.legibility import LONG_NAMES, SIZES, faults, faults_at_every_size, use_large_text
from tests.support.paths import SAMPLES

Key = Qt.Key
NAME = "<b>Åse</b> & {0}"
ME = Person().seat
LONE = (ME, Seat.of("strong"))
MISERE = "classic target:5 goal:fewest trail:must-capture"
RELEASED = SAMPLES / "home-1.0"


def played(seats=LONE, rules="classic target:5", seed=1, rounds=99, **terms):
    game, bot = Game.new(rules, seed=seed, seats=seats, **terms), create("beginner")
    while game.winner is None and len(game.finished_rounds) < rounds:
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


def save(player, game, aids=(), times=1):
    for _ in range(times):
        game.record = replace(game.record, id=Game.new().record.id, aids={(0, aid) for aid in aids})
        player.clock.advance(60)
        player.window.services.saver.finish(game, player.clock.now())
    return game


def show(player, *presses):
    player.window.navigator.progress.show()
    flush()
    choose(player, *presses)


def choose(player, *presses):
    for name in presses:
        player.press(name)
        flush()


def heard(player):
    """What a screen reader finds on the page."""
    labels = [label for label in player.page.findChildren(QLabel) if label.isVisible()]
    return "\n".join(label.accessibleName() or label.text() for label in labels).replace("\u200b", "")


def buttons(player, prefix):
    found = player.page.findChildren(QAbstractButton)
    return [button.accessibleName() for button in found if button.objectName().startswith(prefix)]


def charts(player):
    return [
        type(chart)
        for chart in player.page.findChildren(Chart)
        if chart.isVisible() and type(chart) is not Legend
    ]


def only_file(player):
    (path,) = player.window.services.library.folders.finished_folder.glob("*.json")
    return path


def test_with_no_games_it_invites_and_one_key_starts_a_game(player):
    show(player)
    assert "No rating yet" in heard(player)
    assert "Finish a round" in heard(player)
    assert buttons(player, "tab") == ["Results", "Habits"]
    assert not charts(player)
    player.key(Key.Key_Return)
    assert [(seat.kind, seat.person) for seat in player.game.record.seats] == [
        ("person", FIRST),
        ("beginner", ""),
    ]


def test_the_first_round_shows_before_its_game_is_over(player):
    game = played(rules="classic sweeps:on", rounds=1)
    player.window.services.saver.save(game)
    show(player)
    assert "Rounds played: 1\n" in heard(player)
    assert f"Points per round lately: {game.rounds[0][0]}.0" in heard(player)
    assert "Games won" not in heard(player)


def test_a_won_game_with_its_last_move_taken_back_is_not_counted_twice(player):
    game = save(player, played(rules="classic"))
    rounds = len(game.rounds)
    game.undo()
    player.window.services.saver.save(game)
    show(player)
    assert f"Rounds played: {rounds}\n" in heard(player)


def test_another_person_is_a_click_away_and_plays_their_next_opponent_in_a_rated_game(player):
    ola = player.window.services.people.add("Ola")
    game = played((ola.seat, Seat.of("casual")), "classic")
    save(player, game if game.winner == 0 else played((Seat.of("casual"), ola.seat), "classic"), times=2)
    player.set(playing=ola.id)
    player.set(seats=(Seat(), *[Seat.of("casual")] * 3), rules="royal teams:on target:5", head_start=(3, 0))
    player.set(playing=FIRST)
    show(player, "Ola")
    standing = player.page.progress.career.rating
    assert f"Rating {standing.rating}\nA first guess, from 2 games" in heard(player)
    player.press("challenge")
    record = player.game.record
    assert standing.opponent in ("strong", "expert")
    assert record.seats == (ola.seat, Seat.of(standing.opponent))
    assert (str(record.rules), record.head_start) == ("royal target:5 length:eleven", ())
    assert player.window.services.preferences.now.playing == ola.id


@pytest.mark.parametrize("language", ["en", "nb"])
def test_every_released_game_is_in_sight_under_the_same_people_in_both_languages(launch, home, language):
    shutil.copytree(RELEASED / "statistics", home / "statistics")
    player = launch(language)
    show(player)
    progress = player.page.progress
    seats = [seat for entry in progress.library.entries() for seat in entry.seats if seat.is_person]
    assert sum(Career.of(progress.library, who).games for who in progress.players) == len(seats)
    assert progress.library.count() == 2
    assert all(each.person for each in progress.players.values() if each.seats[each.seat].name)


def test_the_challenge_is_a_whole_game_of_khasino_or_says_why_two_cannot_play(player):
    player.set(rules="classic hand:16", seats=(Seat(), *[Seat.of("casual")] * 2))
    show(player)
    assert not buttons(player, "challenge") and "evenly to 2 players" in heard(player)
    player.set(rules="khasino", best_of=7)
    show(player)
    player.press("challenge")
    assert player.game.series.best_of == 5
    assert (str(player.game.record.rules), len(player.game.record.seats)) == ("khasino", 2)


def test_guests_and_people_who_were_removed_keep_their_games(player):
    people = player.window.services.people
    ola, idle = people.add("Ola"), people.add("Idle")
    save(player, played((ola.seat, Seat())))
    people.remove(ola.id)
    people.remove(idle.id)
    show(player, "Ola")
    assert buttons(player, "whose") == ["You", "Ola", "Player 2"]
    assert not buttons(player, "challenge")
    assert not buttons(player, "album") + buttons(player, "tab")
    choose(player, "Player 2")
    assert "Games won: " in heard(player)


def test_a_chart_is_drawn_only_once_it_has_something_to_show_and_can_be_read_aloud(player):
    games = [save(player, played(rules="classic length:round", seed=seed)) for seed in range(3)]
    show(player)
    assert charts(player) == []
    games.append(save(player, played(rules="classic")))
    player.page.set_active(True)
    assert charts(player) == [Ladder]
    games.append(save(player, played(rules="classic length:eleven", seed=2)))
    player.page.set_active(True)
    assert charts(player) == [Ladder, Trend]
    points = [game.scores[0] / len(game.rounds) for game in games]
    assert f"The lowest is {min(points):.1f} and the highest {max(points):.1f}." in heard(player)
    assert f"Games won: {sum(game.winner == 0 for game in games)} of 5" in heard(player)


@pytest.mark.parametrize(
    ("game", "aids", "words"),
    [
        ({}, ["hint"], "you had a hint or an undo"),
        ({"rules": "classic length:round"}, [], "it was only one round"),
        ({"rules": "classic target:5"}, [], "it was to fewer than 11 points"),
        ({"head_start": (3, 0)}, [], "it had a head start"),
        ({"seats": (ME, Seat())}, [], "it was not against the computer"),
        ({"seats": (*LONE, Seat.of("casual"))}, [], "more than two played"),
    ],
)
def test_it_says_why_the_last_game_was_not_rated(player, game, aids, words):
    save(player, played(**{"rules": "classic"} | game), aids)
    show(player)
    assert f"No rating yet\nThe last game was not rated, because {words}." in heard(player)
    save(player, played(rules="classic"))
    player.page.set_active(True)
    assert "not rated" not in heard(player)


def test_it_says_that_a_game_left_while_behind_is_a_loss_only_while_that_is_so(player):
    saver, games = player.window.services.saver, (played(rules="classic", seed=n, rounds=1) for n in range(9))
    behind = next(game for game in games if game.scores[0] < game.scores[1])
    saver.save(behind)
    show(player)
    assert "counts as a loss" not in heard(player)
    save(player, played())
    player.page.set_active(True)
    assert "A first guess, from 1 game" in heard(player)
    assert "counts as a loss" in heard(player)
    while behind.winner is None:
        behind.play(create("beginner").choose(behind.position.view(behind.position.turn)))
    saver.finish(behind, player.clock.now())
    player.page.set_active(True)
    assert "counts as a loss" not in heard(player)


def test_only_the_latest_games_of_the_person_shown_are_read(player, monkeypatch):
    ola = player.window.services.people.add("Ola")
    player.set(playing=FIRST)
    save(player, played((ola.seat, Seat.of("casual"))))
    game, read, decode = save(player, played(), times=LATEST_GAMES + 3), [], game_index.decode_result
    monkeypatch.setattr(game_index, "decode_result", lambda data: read.append(data) or decode(data))
    show(player)
    assert len(read) == LATEST_GAMES
    assert f"Rounds played: {len(game.rounds) * (LATEST_GAMES + 3)}\n" in heard(player)


def test_accuracy_and_luck_show_once_a_round_has_been_judged(player):
    save(player, played())
    show(player)
    assert "Accuracy" not in heard(player)
    for marks in (12.0, 18.0):
        game_id = save(player, played()).record.id
        player.window.services.library.note_costs(game_id, 0, {0: Figures(6.0, 24, marks, 1.5, 20.0)})
    player.page.set_active(True)
    assert "Accuracy in your latest games: 62%" in heard(player)
    assert "So far, the " in heard(player)


def test_each_person_sees_the_game_from_their_seat_and_names_stay_plain(player):
    game = save(player, played((Seat(name=NAME), Seat())))
    show(player, NAME)
    assert NAME in heard(player)
    assert f"Games won: {1 - game.winner} of 1" in heard(player)
    choose(player, "Player 2")
    assert f"Games won: {game.winner} of 1" in heard(player)


def test_misere_is_never_counted_with_other_games(player):
    save(player, played(), times=5)
    misere = save(player, played(rules=MISERE.replace(":5", ":21")), times=5)
    show(player)
    assert "Fewer is better in these rules." in heard(player)
    assert "over 5 games" in heard(player)
    assert f"lately: {misere.scores[0] / len(misere.rounds):.1f}\n" in heard(player)


def test_keys_scroll_the_results_and_turn_the_tabs(player, monkeypatch):
    monkeypatch.setattr(judging, "judge", lambda view, move: judging.Verdict(view.seat, move, move, 1, 0, 0))
    save(player, played(rules="classic"), times=5)
    player.window.resize(640, 480)
    show(player)
    player.key(Key.Key_PageDown)
    assert player.page.findChild(QScrollArea).verticalScrollBar().value() > 0
    player.tab_to(["album"])
    player.tab_to(["tab-results"])
    player.key(Key.Key_Right)
    assert player.window.focusWidget().objectName() == "tab-habits"
    assert not charts(player)


@pytest.mark.parametrize(
    ("change", "words"), [({"winner": 9}, "1 damaged file"), ({"format": 99}, "newer version")]
)
def test_a_file_that_is_left_out_is_told_of(player, change, words):
    save(player, played())
    path = only_file(player)
    fields = json.loads(path.read_bytes())
    path.unlink()
    path.write_text(json.dumps(fields | change))
    player.window.resize(640, 480)
    show(player)
    assert words in heard(player)
    assert str(path.parents[1]) in heard(player)
    assert faults(player.page) == []


@pytest.mark.parametrize(("language", "large"), [("en", False), ("nb", True)])
def test_the_results_can_be_read_at_every_size(launch, language, large):
    player = launch(language)
    if large:
        use_large_text(player)
    show(player)
    assert faults_at_every_size(player.window, lambda: player.page, SIZES[::3]) == []
    services = player.window.services
    services.people.rename(FIRST, LONG_NAMES[2])
    seats = [
        services.preferences.now.person.seat,
        *(services.people.add(name).seat for name in LONG_NAMES[:2]),
    ]
    player.set(house_rules=(("W" * 40, "spade target:121"),))
    save(player, played((seats[0], Seat.of("expert")), "norwegian"), times=9)
    save(player, played((seats[0], Seat.of("casual")), MISERE))
    crowded = played((*seats, Seat.of("casual")), "spade target:121", head_start=(110,) * 4, open_hands=True)
    services.library.note_costs(
        save(player, crowded, ["hint", "undo"]).record.id, 0, {0: Figures(6.0, 24, 18.0, 1.5, 20.0)}
    )
    save(player, crowded, times=5)
    player.page.set_active(True)
    assert charts(player) == [Ladder, Trend]
    assert faults_at_every_size(player.window, lambda: player.page, SIZES[:4] if large else SIZES[::3]) == []


def test_the_figures_of_a_lifetime_fit_their_tiles(player, monkeypatch):
    save(player, played())
    career = replace(
        Career.of(player.window.services.library, FIRST), games=20_000, won=10_000, rounds=99_000
    )
    monkeypatch.setattr(Career, "of", lambda *_: career)
    show(player)
    assert faults_at_every_size(player.window, lambda: player.page, SIZES[:3]) == []
