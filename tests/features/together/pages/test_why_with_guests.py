from tests.features.together.pages.tables import OLA, deliver, room_of, sit
from tests.support.driver import settle


def test_why_outlasts_news_of_the_other_players_and_ends_when_hints_are_turned_off(player):
    room = room_of("guest", "guest")
    app, other = room.app(), room.guest(OLA.name)
    sit(player, room, app)
    player.command("hint")
    settle()
    deliver(room)
    player.press("Why?")
    settle()
    why = player.client.adviser.why
    other.leave()
    deliver(room)
    assert why.played is not None
    room.game_server.allow_hints(False)
    deliver(room)
    assert (why.is_open, player.felt.isEnabled(), player.felt.has_offer) == (False, True, False)
