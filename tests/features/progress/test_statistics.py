import json
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from casino_desktop.coach import review as judging
from casino_desktop.engine import Game
from casino_desktop.engine.scoring import score_lines
from casino_desktop.engine.seats import Seat
from casino_desktop.features.review.pages.review_page import ReviewPage
from casino_desktop.household.person import FIRST
from casino_desktop.household.results_format import Figures
from casino_desktop.players import create
from tests.support.driver import flush
from tests.support.legibility import LONG_NAMES, SIZES, faults, faults_at_every_size, use_large_text
from tests.support.paths import SAMPLES

Key = Qt.Key
NAME = "<b>Åse</b> & {0}"
LONE = (Seat(), Seat.of("strong"))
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
        player.window.services.results.add(game, player.clock.now())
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


def only_file(player):
    (path,) = player.window.services.results.folder.glob("games/*.json")
    return path


def test_with_no_games_it_invites_and_one_key_starts_a_game(player):
    show(player)
    assert "No rating yet" in heard(player)
    assert "Finish a round" in heard(player)
    player.key(Key.Key_Return)
    assert [(seat.kind, seat.person) for seat in player.game.record.seats] == [
        ("person", FIRST),
        ("beginner", ""),
    ]


def test_the_first_round_shows_before_its_game_is_over(player):
    game = played(rules="classic sweeps:on", rounds=1)
    player.window.services.autosave.save(game)
    show(player)
    points, lines = game.rounds[0][0], score_lines(game.finished_rounds[0])
    assert f"Rounds played: 1\n\nRounds played\nPoints per round: {points}.0" in heard(player)
    assert f"Best round: {points}" in heard(player)
    assert f"Aces: {next(line.counts[0] for line in lines if line.item == 'ace')} of 4" in heard(player)
    assert f"Sweeps: {game.finished_rounds[0].sweeps[0]}" in heard(player)


def test_a_won_game_with_its_last_move_taken_back_is_not_counted_twice(player):
    game = save(player, played(rules="classic"))
    rounds = len(game.rounds)
    game.undo()
    player.window.services.autosave.save(game)
    show(player)
    assert f"Rounds played: {rounds}\n" in heard(player)


def test_another_person_is_a_click_away_and_plays_their_next_opponent_in_a_rated_game(player):
    ola = player.window.services.people.add("Ola")
    game = played((ola.seat, Seat.of("casual")), "classic")
    save(player, game if game.winner == 0 else played((Seat.of("casual"), ola.seat), "classic"), times=2)
    player.set(seats=(Seat(), *[Seat.of("casual")] * 3), rules="royal teams:on target:5", head_start=(3, 0))
    show(player, "Ola")
    standing = player.page.progress.career.rating
    assert f"Rating {standing.rating}\nA first guess, from 2 games" in heard(player)
    player.press("challenge")
    record = player.game.record
    assert standing.opponent in ("strong", "expert")
    assert record.seats == (ola.seat, Seat.of(standing.opponent))
    assert (str(record.rules), record.head_start) == ("royal target:11", ())
    assert player.window.services.preferences.now.playing == ola.id


@pytest.mark.parametrize("language", ["en", "nb"])
def test_every_released_game_is_in_sight_under_the_same_people_in_both_languages(launch, home, language):
    shutil.copytree(RELEASED / "statistics", home / "statistics")
    player = launch(language)
    show(player)
    progress = player.page.progress
    found = {(game.result.id, game.seat) for career in progress.careers.values() for game in career.games}
    seats = [
        (each.id, at)
        for each in progress.history.results
        for at, seat in enumerate(each.seats)
        if seat.is_person
    ]
    assert found == set(seats)
    assert len(progress.history.results) == 2
    assert all(career.person for career in progress.careers.values() if career.seats[career.seat].name)


def test_guests_and_people_who_were_removed_keep_their_games(player):
    people = player.window.services.people
    ola, idle = people.add("Ola"), people.add("Idle")
    save(player, played((ola.seat, Seat())))
    people.remove(ola.id)
    people.remove(idle.id)
    show(player, "Ola")
    assert buttons(player, "whose") == ["You", "Ola", "Player 2"]
    assert not buttons(player, "challenge")
    choose(player, "Games", "Player 2")
    assert "against Ola" in buttons(player, "review")[0]


def test_the_charts_can_be_read_aloud(player):
    games = [save(player, played(seed=seed), aids=["hint"]) for seed in range(4)]
    player.window.services.results.note_costs(games[0].record.id, 0, {0: Figures(6.0, 24, 18.0, 1.5, 20.0)})
    won, points = sum(game.winner == 0 for game in games), [g.scores[0] / len(g.rounds) for g in games]
    show(player, "Wins")
    assert f"Fox (Strong): won {won} of 4, {won} with hints or undo." in heard(player)
    assert "Owl (Expert): not played yet." in heard(player)
    choose(player, "Trends")
    assert f"The lowest is {min(points):.1f} and the highest {max(points):.1f}." in heard(player)
    assert "The lowest is 0.25" in heard(player)


def test_accuracy_shows_in_the_overview_the_trends_and_the_games_and_luck_beside_it(player):
    save(player, played())
    show(player)
    assert "Accuracy" not in heard(player)
    for marks in (12.0, 18.0):
        game_id = save(player, played()).record.id
        player.window.services.results.note_costs(game_id, 0, {0: Figures(6.0, 24, marks, 1.5, 20.0)})
    player.page.set_active(True)
    assert "Accuracy in your latest games: 62%" in heard(player)
    assert "Over 2 rounds, the luck of the cards has given 3 points" in heard(player)
    choose(player, "Trends")
    assert "The lowest is 50 and the highest 75." in heard(player)
    choose(player, "Games")
    assert ["Accuracy 75%" in entry for entry in buttons(player, "review")] == [True, False, False]


def test_each_person_sees_the_game_from_their_seat_and_names_stay_plain(player):
    game = save(player, played((Seat(name=NAME), Seat()), head_start=(1, 0)), aids=["hint", "undo"])
    outcomes, (ours, theirs) = ["Won", "Lost"][:: -1 if game.winner else 1], game.scores
    show(player, NAME, "Games")
    (entry,) = buttons(player, "review")
    assert entry.startswith(f"Review: {outcomes[0]} {ours}–{theirs} against Player 2.")
    assert entry.endswith("Hints · Undo · Head start")
    choose(player, "Player 2")
    assert buttons(player, "review")[0].startswith(f"Review: {outcomes[1]} {theirs}–{ours} against {NAME}.")


def test_misere_is_never_counted_with_other_games(player):
    misere = save(player, played(rules=MISERE.replace(":5", ":21")))
    save(player, played())
    show(player, "Trends")
    assert "More is better." in heard(player)
    choose(player, "Classic with house rules (fewest points win)")
    assert "Fewer is better in these rules." in heard(player)
    choose(player, "Overview")
    assert f"Best round: {min(points[0] for points in misere.rounds)}\n" in heard(player)


def test_keys_turn_the_tabs_and_the_pages_and_open_a_review_that_leads_back(player, monkeypatch):
    monkeypatch.setattr(judging, "judge", lambda view, move: judging.Verdict(view.seat, move, move, 1, 0, 0))
    first = save(player, played(seed=1))
    save(player, played(seed=2), times=10)
    show(player)
    page = player.page
    player.tab_to(["tab-overview"])
    player.key(Key.Key_Left)
    flush()
    player.tab_to(["older"])
    player.key(Key.Key_Return)
    flush()
    assert player.window.focusWidget().objectName() == "newer"
    player.tab_to([f"review-{first.record.id}"])
    player.key(Key.Key_Return)
    assert isinstance(player.page, ReviewPage)
    assert player.page.review.moves == first.record.moves[0]
    player.key(Key.Key_Escape)
    assert (player.page, len(buttons(player, "review"))) == (page, 1)


def test_a_tab_scrolls_by_keys_and_a_turned_page_starts_at_its_top(player):
    save(player, played(), times=20)
    player.window.resize(640, 480)
    show(player, "Wins")
    player.key(Key.Key_PageDown)
    assert player.page.findChild(QScrollArea).verticalScrollBar().value() > 0
    choose(player, "tab-games")
    player.key(Key.Key_PageDown)
    choose(player, "Older")
    assert player.page.findChild(QScrollArea).verticalScrollBar().value() == 0


@pytest.mark.parametrize(
    ("change", "words"), [({"winner": 9}, "1 damaged file"), ({"format": 99}, "newer version")]
)
def test_a_file_that_is_left_out_is_told_of(player, change, words):
    save(player, played())
    path = only_file(player)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    player.window.resize(640, 480)
    show(player)
    assert words in heard(player)
    assert str(path.parents[1]) in heard(player)
    assert faults(player.page) == []


def test_a_game_that_will_not_open_says_why(player):
    review = f"review-{save(player, played()).record.id}"
    path = only_file(player)
    path.write_bytes(path.read_bytes().replace(b"move: ", b"mxve: ", 1))
    show(player, "Games", review)
    assert "damaged" in heard(player)
    path.unlink()
    choose(player, review)
    assert "no such file" in heard(player)


@pytest.mark.parametrize(("language", "large"), [("en", False), ("nb", True)])
def test_every_tab_can_be_read_at_every_size(launch, language, large):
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
    services.results.note_costs(
        save(player, crowded, ["hint", "undo"]).record.id, 0, {0: Figures(6.0, 24, 18.0, 1.5, 20.0)}
    )
    player.page.set_active(True)
    found = []
    for size in SIZES[:4] if large else [SIZES[0], SIZES[-1]]:
        player.window.resize(*size)
        for tab in ("wins", "trends", "games", "overview"):
            player.page.findChild(QWidget, f"tab-{tab}").click()
            flush()
            found += [f"{size}, {tab}: {fault}" for fault in faults(player.page)]
    assert found == []


def test_the_figures_of_a_lifetime_fit_their_tiles(player):
    save(player, played(rules="classic target:5 sweeps:on"))
    path = only_file(player)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"hauls": [[9000, 20_000, 0, 0, 0]] * 2}))
    show(player)
    assert faults_at_every_size(player.window, lambda: player.page, SIZES[:3]) == []
