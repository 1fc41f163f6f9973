from casino_desktop.engine.seats import Seat
from casino_desktop.household.person import FIRST
from tests.features.album.test_album import before_a_feat, news, stickers
from tests.features.together.pages.conftest import on_loopback, room, served  # noqa: F401


def test_a_feat_at_another_computers_table_is_shown_here(player, room, served, tmp_path):  # noqa: F811
    game, move, feats = before_a_feat((Seat(), Seat.of("beginner")))
    game.save(tmp_path / "game.casino")
    room.join(player, served(tmp_path / "game.casino").link)
    room.at_the_cards(player)
    assert not news(player)
    player.client.play(move)
    room.wait(lambda: news(player))
    assert stickers(player) == feats == set(player.window.navigator.album.collector.album.of(FIRST))
