import shutil

import pytest

from casino_desktop.coach import review
from casino_desktop.engine.seats import Seat
from casino_desktop.features.daily import deal as daily
from casino_desktop.features.daily.days import Days, date_seed
from casino_desktop.features.daily.diary import DealResult
from casino_desktop.features.daily.opponent.choice import reply
from casino_desktop.features.daily.pages.daily_page import DailyPage, DailyResult
from casino_desktop.features.daily.today import today
from casino_desktop.features.play.pages.score_pad import ScorePad
from casino_desktop.features.review.pages.review_page import ReviewPage
from casino_desktop.host import computers
from casino_desktop.household.person import FIRST
from casino_desktop.kit.labels import Text
from casino_desktop.players.bot import choose
from tests.support.clocks import START
from tests.support.driver import flush, settle
from tests.support.legibility import LONG_NAMES, faults, faults_at_every_size, use_large_text
from tests.support.sweeps import each_sweep


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(daily, "MASTER", "casual")  # quicker than the expert
    monkeypatch.setattr(review, "judge", lambda view, move: review.Verdict(view.seat, move, move, 0, 0, 0))


@pytest.fixture
def page(player):
    player.window.navigator.daily.deal()
    return player.page


def casual(view):
    return choose("casual", view)


def trail(view):
    return next(move for move in view.legal_moves() if move.is_trail)


def near_the_end(player, pick, seed=None):
    """Opens today's deal with a card each left, as if the player had picked all the moves before."""
    game, routes = daily.deal(seed or daily.chosen_seed(START.date()), Seat()), player.window.navigator.daily
    for number in range(46):
        game.play((reply if number % 2 else pick)(game.position.view(game.position.turn)))
    routes.days.deal_file(FIRST, START.date()).save(game)
    routes.deal()
    return player.page


def finish(page, pick):
    for _ in range(5000):
        if page.table.can_move:
            page.client.play(pick(page.table.frame.view))
        if isinstance(page.overlay, DailyResult) and page.deal.master_points:
            return page.overlay.accessibleName()
        flush()
    raise AssertionError("the deal never ends")


def test_the_same_moves_meet_the_same_replies_and_the_same_result(page, player):
    player.coach.close()  # as a hint would
    spoken = finish(page, casual)
    assert player.game.finished_rounds[0].steps == page.deal.master_end.steps
    assert spoken.startswith("You did as well as")


def test_a_worse_round_stands_beside_the_masters_and_can_be_looked_into(player):
    page = near_the_end(player, trail)
    page.client.note_hint()
    spoken = finish(page, trail)
    own, master = player.game.rounds[0], page.deal.master_end.points()
    assert "did better this time" in spoken
    assert f"You {own[0]}, Otter {own[1]}" in spoken
    assert f"Otter {master[0]}, Badger {master[1]}" in spoken
    assert "1 day in a row" in spoken and "hints or undo" in spoken
    assert Days(player.window.services.store).diary_of(FIRST).deals == {
        (FIRST, START.date()): DealResult(own, aided=True)
    }
    player.press("Count the points")
    assert isinstance(page.overlay, ScorePad)
    player.press("Show the result")
    page.overlay.buttons[2].click()
    assert isinstance(player.page, ReviewPage)
    assert player.page.review.moves == [step.move for step in page.deal.master_end.steps]


@pytest.mark.parametrize("leave", ["back", "language", "quit"])
def test_a_deal_that_was_left_goes_on_where_it_was(page, player, launch, leave):
    page.client.play(choose("casual", page.table.frame.view))
    settle()
    moves = player.moves
    if leave == "language":
        player.set(language="nb")
    else:
        player.press("Back") if leave == "back" else player.window.close()
        player = player if leave == "back" else launch()
        player.command("daily")
    flush()
    assert isinstance(player.page, DailyPage)
    assert player.moves == moves and len(moves) == 2
    player.check_at_rest()


def test_the_opponent_is_the_pinned_one_and_the_result_stays_until_there_is_a_new_deal(
    page, player, launch, monkeypatch
):
    monkeypatch.setattr(computers, "choose", lambda level, view: min(view.legal_moves(), key=str))
    result = finish(page, lambda view: choose("beginner", view))
    before, moves = player.game.timeline[0], player.game.record.moves[0]
    assert [reply(position.view(1)) for position in before[1:-1:2]] == moves[1::2]
    player.window.close()
    later = launch()
    later.window.navigator.daily.deal()
    assert later.page.deal.master_end
    settle()
    assert later.page.overlay.accessibleName() == result
    later.clock.advance(24 * 3600)
    later.command("daily")
    assert not later.moves


def test_the_masters_score_stands_when_it_comes_to_play_otherwise(player, launch, home, monkeypatch):
    page = near_the_end(player, casual)
    finish(page, casual)
    points = page.deal.master_points
    player.window.close()
    monkeypatch.setattr(daily, "choose", lambda level, view: min(view.legal_moves(), key=str))
    for number, lost in enumerate(["nothing", "daily/2030-05-17-expert.casino", "days.json"]):
        copy = shutil.copytree(home, home.with_name(f"copy-{number}"))
        (copy / lost).unlink(missing_ok=lost == "nothing")
        monkeypatch.setenv("CASINO_DESKTOP_HOME", str(copy))
        later = launch()
        later.command("daily")
        settle()
        assert later.page.deal.master_points == points and not later.coach.is_busy
        assert later.page.overlay.accessibleName().startswith("You did as well as")
        assert today(later.window.services).deal_done
        later.window.close()


def test_each_person_sits_down_to_a_game_of_their_own_as_they_are_now(page, player):
    people = player.window.services.people
    page.client.play(choose("casual", page.table.frame.view))
    settle()
    other = people.add("Åse", "girl-plaits")
    people.rename(FIRST, "Margrethe")
    for person, name, moves in ((other.id, "Åse", 0), (FIRST, "Margrethe", 2)):
        player.press("home")
        people.choose(person)
        player.command("daily")
        seat = player.client.snapshot.seats[0]
        assert (seat.person, seat.name, len(player.moves)) == (person, name, moves)
        assert (seat.portrait == "girl-plaits") == (person == other.id)


def test_a_deal_that_ends_after_midnight_counts_for_its_own_day_and_leads_to_its_puzzle(player):
    page = near_the_end(player, casual)
    player.clock.advance(13 * 3600)
    assert "tomorrow" not in finish(page, casual)
    now = today(player.window.services)
    assert (now.deal_done, now.streak) == (False, 1)
    player.press("Solve the puzzle")
    assert player.page.guide.column.title.text() == "Puzzle for May 17"


def test_a_deal_played_in_two_copies_has_one_result(player, launch):
    other = launch()
    other.command("daily")
    first = near_the_end(player, casual)
    finish(first, casual)
    points, moves = player.game.rounds[0], player.moves
    spoken = finish(other.page, trail)
    assert other.game.rounds[0] != points
    assert f"You {points[0]}, Otter {points[1]}" in spoken and "the first result stands" in spoken
    for copy in (other, launch()):
        copy.window.navigator.home()
        copy.command("daily")
        assert (copy.moves, copy.page.deal.result) == (moves, DealResult(points))


@pytest.mark.parametrize("is_helped", [False, True])
def test_a_star_needs_a_round_without_help(player, is_helped):
    page = near_the_end(player, casual)
    if is_helped:
        page.client.note_hint()
    spoken = finish(page, casual)
    assert spoken.startswith("You did as well as") and ("no star" in spoken) == is_helped
    texts = [text.text() for text in page.overlay.findChildren(Text)]
    assert ("A star in the calendar" in texts) != is_helped


def test_a_deal_that_an_older_release_began_keeps_its_cards_for_the_expert_and_the_house(player):
    seed, people = date_seed(START.date()), player.window.services.people
    page = near_the_end(player, casual, seed)
    assert (player.game.record.seed, page.deal.master.record.seed) == (seed, seed)
    player.window.navigator.home()
    people.choose(people.add("Åse").id)
    player.command("daily")
    assert player.game.record.seed == seed


@each_sweep
def test_the_strip_and_the_result_read_at_every_size(launch, language, large, sizes):
    player = launch(language)
    if large:
        use_large_text(player)
    player.window.services.people.rename(FIRST, LONG_NAMES[2])
    page = near_the_end(player, casual)
    page.client.note_hint()
    finish(page, casual)
    assert not faults_at_every_size(player.window, lambda: page.overlay, sizes[::-1])
    assert not faults(page.strip)
