import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

from casino_desktop.coach.words.advice import advice_sentence
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers import games
from casino_desktop.features.play.played_rounds import judge_as_played
from casino_desktop.features.review.controllers import review
from casino_desktop.host.transcript import Transcript
from casino_desktop.text.words import spoken
from tests.features.play.test_finale import WIN, last_card
from tests.features.play.test_finale import finish as win
from tests.features.review.reviews import SEATS, costing, finish, played, told
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text
from tests.support.sweeps import slow


def names(page):
    """All that a screen reader finds on the story."""
    widgets = [widget for widget in page.story.findChildren(QWidget) if widget.isVisible()]
    return [widget.accessibleName() or getattr(widget, "text", str)() for widget in widgets]


def headings(page):
    return [name for name in names(page) if name in ("A good move", "A missed chance")]


def won(rules="classic target:11", seats=SEATS):
    moves = 48
    while (game := played(rules, seats, moves)).winner is None:
        moves += 48
    return game


def test_a_mistake_is_told_with_the_coachs_sentence_and_can_be_tried_again(player, blundered):
    page, position = told(player, blundered), blundered.timeline[0][2]
    sentence = advice_sentence(position.view(0), page.review.mistakes[2].comparison, ["You", "Otter"])
    assert {spoken(f"Better: {sentence}"), spoken("You laid down 10♦.")} <= set(names(page))
    player.press(f"moment-{[each.at for each in page.review.story.moments].index(2)}")
    assert player.game.position == position
    player.press("Back")
    assert player.page is page and page.story.isVisible()


def test_a_good_move_is_found_by_the_real_coach(player):
    game = Game.from_position(Position.parse("hands=TD KC/TS QH; table=4C 6H"), SEATS, seed=1)
    for move in ("TDx4C,6H", "QH", "KC", "TS"):
        game.play(Move.parse(move))
    page = told(player, game)
    ((moment, comparison),) = page.review.moments
    assert (headings(page), moment.at, comparison.better) == (["A good move"], 0, Move.parse("TDx4C,6H"))


def test_a_won_game_is_told_whole_and_a_round_of_another_alone(player, hasty):
    hasty.cost, hasty.luck = costing({5: 2, 6: -3}), 30.0
    page = told(player, game := won())
    assert page.story.accessibleName() == "How the game went"
    assert {"Round 1", "Round 2"} <= set(names(page)) and len(game.rounds) == len(page.review.story.rounds)
    assert headings(page)[:2] == ["A missed chance", "A good move"]
    page = told(player, played("classic", SEATS, 100), 1)
    assert (page.story.accessibleName(), headings(page)) == ("How round 2 went", ["A good move"])
    assert len([name for name in names(page) if "luck" in name.lower()]) == 1


def test_a_very_long_game_is_told_by_its_last_rounds(player, hasty, monkeypatch):
    monkeypatch.setattr(review, "MOST_ROUNDS_TOLD", 1)
    page = told(player, won())
    assert (page.story.accessibleName(), len(hasty.judged)) == ("The last 1 round", 48)


def test_the_moves_can_be_reached_while_the_coach_is_at_work_and_esc_leads_back(player, hasty):
    page = player.review(played("classic", SEATS, 48))
    assert "Let me look through the moves…" in names(page)
    player.key(Qt.Key.Key_Return)
    assert page.column.isVisible() and not page.story.isVisible()
    player.key(Qt.Key.Key_Escape)
    finish(player)
    assert "No one move made much difference this time." in names(page)
    player.key(Qt.Key.Key_Escape)
    assert player.page is not page


def test_following_every_hint_earns_no_praise(player, hasty):
    hasty.cost, game = lambda view, move: -2, played("classic", SEATS, 48)
    game.record.hinted = {(0, index) for index in range(0, 48, 2)}
    page = told(player, game)
    assert not headings(page) and any(
        name.startswith("Most of these moves had help.") for name in names(page)
    )
    player.press("moves")
    assert page.column.note.heading.text() == "Move 1 had help"
    assert page.column.hints.text() == "24 moves with help left out."
    figures = [page.findChild(QWidget, f"accuracy-{seat}").accessibleName() for seat in (0, 1)]
    assert figures == ["You", "Otter: accuracy 100%"]


def test_it_opens_for_the_person_playing_and_each_person_has_a_story(player, hasty):
    me = player.window.services.preferences.now.person.seat
    hasty.cost = costing({1: -2, 3: 2, 4: 5})
    seats = Seat(name="Kari"), Seat.of("casual"), me, Seat.of("casual")
    page = told(player, played("classic teams:on", seats, 48))
    assert (page.review.seat, headings(page)) == (2, ["A missed chance"])
    assert not page.findChild(QWidget, "whose-1")
    player.press("whose-0")
    finish(player)
    assert headings(page) == ["A good move"]
    player.press("moves")
    player.press("accuracy-3")
    player.press("back")
    assert (page.review.seat, headings(page)) == (0, ["A good move"])


def test_trying_again_keeps_the_households_people_and_seats_a_computer_for_a_guest(player, hasty):
    me, ola = (
        player.window.services.preferences.now.person.seat,
        player.window.services.people.add("Ola").seat,
    )
    hasty.cost = costing({2: 3})
    told(player, played("classic", (Seat(name="Kari"), me, ola), 48))
    player.press("moment-0")
    assert player.game.record.seats == (Seat.of("strong"), me, ola)


def test_a_failure_is_told_and_the_coach_can_go_on(player, hasty, monkeypatch):
    judging = player.window.navigator.game.games.judging
    with monkeypatch.context() as patch:
        patch.setattr(judging._thinker, "ask", lambda *_, done, failed: failed())
        page = player.review(played("classic", SEATS, 48))
        finish(player)
    assert "The coach could not finish." in names(page)
    player.press("Go on")
    finish(player)
    assert page.review.story.luck is not None and "The coach could not finish." not in names(page)


def test_the_review_is_on_the_finale(player, hasty):
    win(player, last_card(WIN))
    player.press("Review")
    assert player.page.story.accessibleName() == "How the game went"


def test_a_review_that_counts_reaches_the_statistics_and_is_not_judged_again(player, hasty):
    game = played("classic", SEATS, 48)
    hasty.cost, hasty.luck = costing({1: 3}), 2.0
    for _ in range(2):
        player.window.navigator.review.show(Transcript.of(game), 0, counts=True)
        finish(player)
        player.key(Qt.Key.Key_Escape)
    assert player.window.services.library.costs(game.record.id) == {0: {0: (3, 24, 23, 2, 16)}}
    assert len(hasty.judged) == 48


def test_a_round_reaches_the_statistics_without_a_review_and_without_its_hinted_move(
    player, hasty, monkeypatch
):
    monkeypatch.setattr(games, "judge_as_played", judge_as_played)
    player.play(game := played("classic", SEATS[::-1], 47))
    player.client.note_hint()
    player.client.play(next(game.position.legal_moves()))
    finish(player)
    assert player.window.services.library.costs(game.record.id) == {0: {1: (0, 23, 23, 0, 16)}}


def test_leaving_the_review_leaves_no_gap_in_the_statistics(player, hasty):
    player.play(game := played("classic", SEATS, 48))
    player.window.navigator.review.show_latest()
    player.page.closed.emit()
    finish(player)
    assert list(player.window.services.library.costs(game.record.id)) == [0]


def test_keys_reach_all_of_it(player, hasty):
    hasty.cost = costing({1: 3, 3: -2, 11: 1})
    page, reached = told(player, played("classic", SEATS, 48)), set()
    for key in [Qt.Key.Key_Tab] * 8:
        player.key(key)
        reached.add(player.window.focusWidget().objectName())
    assert {"moment-0", "moment-1", "moment-2", "moves", "back"} <= reached
    assert page.findChild(QAbstractButton, "moment-1").accessibleDescription().startswith("A good move. You ")


@pytest.mark.parametrize(
    ("language", "rules", "seats", "sizes"),
    [
        ("nb", "classic teams:on", 4, SIZES[:4:3]),
        slow("nb", "classic teams:on", 4, SIZES),
        slow("en", "laisto", 3, SIZES[:4:3]),
    ],
)
def test_it_can_be_read_at_every_size(launch, hasty, language, rules, seats, sizes):
    player = launch(language)
    use_large_text(player)
    hasty.cost, hasty.luck = lambda view, move: (10 + len(move.used)) * (-1) ** move.is_capture, 30.0
    page = player.review(won(f"{rules} target:11", [Seat(name=name) for name in LONG_NAMES[:seats]]))
    finish(player)
    assert len(page.review.moments) == 3
    assert faults_at_every_size(player.window, lambda: page, sizes) == []
