import shutil
from datetime import timedelta

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.features.album import album
from casino_desktop.features.album.controllers import collector
from casino_desktop.features.album.feats import Feat, feats_in_game
from casino_desktop.features.album.pages.news import SHOWN_SECONDS, NewsCard
from casino_desktop.features.album.pages.pictures import Sticker
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.person import FIRST
from casino_desktop.kit.routes import Destination
from tests.features.progress.test_statistics import LONE, ME, RELEASED, heard, played, save, show
from tests.support.driver import flush, settle
from tests.support.legibility import LONG_NAMES, SIZES, faults, faults_at_every_size, use_large_text
from tests.support.paths import SAMPLES


def open_album(player):
    player.window.navigator.follow(Destination.ALBUM)
    settle()
    return stickers(player)


def stickers(player):
    return {each.feat for each in player.page.findChildren(Sticker) if each.isVisible() and each.is_earned}


def news(player):
    flush()
    return [card for card in player.page.findChildren(NewsCard) if card.isVisible()]


def listen(player):
    said = []
    player.felt.announced.connect(lambda text: said.append(text) if "album" in text else None)
    return said


def before_a_feat(seats=LONE):
    """A game in which the first seat's next move earns its first feat, that move, and the feat in a set."""
    for seed in range(99):
        game = played(seats, "classic", seed, rounds=1)
        while game.move_count:
            feats, move = feats_in_game(game, 0), game.undo()
            if len(feats) == 1 and not feats_in_game(game, 0) and len(game.position.hands[0]) > 1:
                return game, move, feats
    raise AssertionError("no such game")


@pytest.fixture
def replayed(monkeypatch):
    keys, load = [], album.load_game
    monkeypatch.setattr(album, "load_game", lambda key, people: keys.append(key) or load(key, people))
    monkeypatch.setattr(collector, "GAMES_AT_A_TIME", 2)
    return keys


def test_an_empty_album_says_how_to_earn_each_picture(player):
    assert open_album(player) == set()
    assert "0 of 15 pictures" in heard(player)
    assert "First steal: not yet earned\nTake an opponent’s build." in heard(player)


def test_stored_games_are_looked_through_once_and_the_file_can_be_deleted(launch, home, replayed):
    player = launch()
    games = [save(player, played(seed=seed), aids=["hint"]) for seed in range(5)]
    feats = set().union(*(feats_in_game(game, 0) for game in games))
    assert open_album(player) == feats > {Feat.STRONG}
    player.window.services.store.flush()
    assert open_album(launch()) == feats
    assert len(replayed) == 5
    (home / "album.json").unlink()
    assert open_album(launch()) == feats


def test_older_games_that_are_copied_in_later_are_looked_through_too(player, home, replayed):
    save(player, played())
    open_album(player)
    shutil.copytree(RELEASED / "statistics", home / "statistics", dirs_exist_ok=True)
    player.page.set_active(True)
    settle()
    assert len(set(replayed)) == 3


def test_games_of_the_same_moment_are_not_passed_over(player, replayed):
    for seed in range(5):
        save(player, played(seed=seed))
    player.window.services.library.index.query("UPDATE games SET place = 7")
    open_album(player)
    assert len(set(replayed)) == 5


def test_a_real_process_finds_the_feats_and_passes_over_a_lost_game(player, clock):
    game, found = save(player, played()), []
    games = [("0" * 32, clock.now()), (game.record.id, clock.now())]
    thinker = Thinker(clock)
    thinker.ask(album.look_through, games, player.window.services.preferences.now.everyone, done=found.append)
    clock.run_until(lambda: found)
    thinker.close()
    assert {(find.person, find.feat) for find in found[0]} == {
        (FIRST, feat) for feat in feats_in_game(game, 0)
    }


def test_the_sample_is_read_and_a_feat_keeps_its_first_date():
    stored = album.album_file().format.parse((SAMPLES / "album-1.json").read_bytes())
    first = stored.of(FIRST)[Feat.STEAL]
    later = album.Find(FIRST, Feat.STEAL, first + timedelta(1))
    assert stored.with_finds([later]).of(FIRST) == {Feat.STEAL: first}


def test_my_progress_leads_to_the_album_of_the_person_shown(player):
    ola = player.window.services.people.add("Ola")
    player.set(playing=FIRST)
    game = save(player, played((ola.seat, Seat.of("strong")), "classic"))
    show(player, "Ola", "Album")
    settle()
    assert stickers(player) == feats_in_game(game, 0) != set()
    player.window.navigator.home()
    assert open_album(player) == set()


def test_a_feat_is_shown_once_and_briefly_and_is_read_aloud(player):
    game, move, feats = before_a_feat()
    player.play(game)
    player.client.set_paused(True)
    said = listen(player)
    player.client.play(move)
    assert (len(news(player)), stickers(player), len(said)) == (1, feats, 1)
    player.clock.advance(SHOWN_SECONDS)
    assert not news(player)
    player.client.undo()
    player.client.play(move)
    assert (news(player), len(said)) == ([], 1)
    assert open_album(player) == feats


def test_what_was_done_before_is_not_announced(player):
    game, move, feats = before_a_feat()
    game.play(move)
    player.play(game)
    player.client.begin()
    assert not news(player)
    assert feats == open_album(player)


def test_nothing_is_earned_from_a_set_position_or_in_a_replay(player):
    player.play(Game.from_position(Position.parse("hands=9H KC/QC QD; table=9C 9D"), LONE))
    player.client.play(Move.parse("9Hx9C,9D"))
    assert not news(player)
    game, move, _ = before_a_feat()
    player.play(game)
    transcript = player.client.host.transcript()
    retry = player.window.navigator.game.another_try(transcript, 0, game.move_count)
    retry.play(move)
    assert retry.snapshot.view.history[-1] == move
    assert not news(player)
    assert open_album(player) == set()


def test_a_win_is_shown_in_the_finale_and_never_before_the_count(player):
    games = (played((ME, Seat.of("casual")), "classic length:round", seed, dealer=0) for seed in range(99))
    game = next(game for game in games if game.winner == 0 and len(game.rounds) == 1)
    move = game.undo()
    player.play(game)
    said = listen(player)
    player.client.play(move)
    assert (player.page.findChildren(NewsCard), said) == ([], [])
    settle()
    shown = set()
    while news(player):
        shown |= stickers(player)
        player.clock.advance(SHOWN_SECONDS)
    assert Feat.CASUAL in shown
    assert "New in the album: Beat Otter." in said


@pytest.mark.parametrize("size", [(640, 480), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize(("language", "large"), [("en", False), ("nb", True)])
def test_a_new_sticker_can_be_read_and_covers_nothing(launch, language, large, size):
    player = launch(language)
    if large:
        use_large_text(player)
    player.window.resize(*size)
    game, move, _ = before_a_feat()
    player.play(game)
    player.client.set_paused(True)
    player.client.play(move)
    player.clock.advance(1)
    (card,) = news(player)
    assert faults(card) == []
    parts = [*player.felt.findChildren(QLabel), *player.felt.findChildren(QAbstractButton)]
    rects = [QRect(part.mapTo(player.page, QPoint()), part.size()) for part in parts if part.isVisible()]
    assert not any(card.geometry().intersects(rect) for rect in [*rects, player.scene.plan.table.toRect()])


@pytest.mark.parametrize(("language", "large"), [("en", False), ("nb", True)])
def test_the_album_can_be_read_at_every_size(launch, language, large):
    player = launch(language)
    if large:
        use_large_text(player)
    player.window.services.people.rename(FIRST, LONG_NAMES[2])
    save(player, played())
    open_album(player)
    assert faults_at_every_size(player.window, lambda: player.page, SIZES[::2]) == []
