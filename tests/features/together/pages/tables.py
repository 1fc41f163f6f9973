"""Real windows at a table with guests, on links in memory and the room's clock."""

from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from casino_desktop.engine import Game, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.evening import evening_after
from casino_desktop.features.together.controllers.shared_game_client import SharedGameClient
from casino_desktop.features.together.pages.game.shared_game_page import SharedGamePage
from casino_desktop.features.together.server.table_server import HostedTable
from casino_desktop.table.felt.card_widget import CardWidget
from tests.features.together.server.linked import Room
from tests.support.driver import flush, settle

OLA = Seat.of("person", "Ola", "grandfather-cap")
LAST_CARD = "hands=9H/; table=9C 2D; piles=AC AD 3S/TD 4S 5S; score={}"  # 5 points to 3


def room_of(*kinds, position=None, rules="classic", seed=1, open_hands=False, **options):
    """A kind is a `Seat` that is played at the host's screen, "guest", or a level."""
    seats = [kind if isinstance(kind, Seat) else Seat.of(kind.replace("guest", "person")) for kind in kinds]
    game = (
        Game.from_position(Position.parse(position), seats)
        if position
        else Game.new(rules, seed=seed, seats=seats)
    )
    game.record.open_hands = open_hands
    guests = [number for number, kind in enumerate(kinds) if kind == "guest"]
    return Room(game, guests, takes_knocks=True, **options)


def sit(player, room, table=None):
    """Without a joined table, as the host. The player's `heard` gets every announcement and sound."""
    table, services = table or HostedTable(room.game_server), player.window.services
    client = SharedGameClient(table, services.preferences, player.coach, room.clock)
    client.setParent(player.window)
    player.heard, player.left = [], []

    def make():
        page = SharedGamePage(client, evening=lambda: evening_after(table.game_id, services))
        page.felt.announced.connect(player.heard.append)
        page.sounded.connect(player.heard.append)
        page.stop_wanted.connect(lambda: player.left.append("stop"))
        page.invitation_wanted.connect(lambda: player.left.append("invitation"))
        return player.window.navigator.game.wired(page)

    player.come_back = lambda: player.window.pages.show_over_home(make)
    player.come_back()
    flush()
    return player


def deliver(room, seconds=0):
    room.settle()
    room.wait(seconds)
    settle()


def notice(player):
    return player.page.bar.notice.text


def plate(player, seat):
    return player.scene.panels.plates[seat].accessibleName()


def buttons(widget):
    return [each.accessibleName() for each in widget.findChildren(QAbstractButton) if each.isVisible()]


def written(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible() and each.text().strip()]


def spoken(widget):
    return [each.accessibleName() for each in widget.findChildren(QWidget) if each.isVisible()]


def check_table(player, room, own):
    """The table is the engine's, with the hands of `own` face up, and no widget knows another's card."""
    flush()
    client, frame = player.client, player.page.table.frame
    position = room.game_server.host._game.timeline[client.snapshot.round_index][-1]
    true = position.view(client.viewer)
    assert (frame.view.table, frame.view.turn, frame.view.piles, frame.view.steps, frame.view.hand_sizes) == (
        true.table,
        true.turn,
        true.piles,
        true.steps,
        true.hand_sizes,
    )
    shown = Cards() if position.is_over else position.table.cards
    for seat in own:
        shown |= position.hands[seat]
    assert player.faces() == list(shown)
    backs = sum(len(hand) for seat, hand in enumerate(position.hands) if seat not in own)
    assert len(player.scene.cards.widgets) == len(shown) + backs
    hidden = (true.unseen | true.hand) - shown
    assert not any(frame.face_up[seat] for seat in range(len(frame.seats)) if seat not in own)
    widgets = [each for each in player.window.findChildren(CardWidget) if not each.is_imagined]
    assert not [each.card for each in widgets if each.card in list(hidden)]
    return hidden


def moves(room):
    return [str(move) for round_ in room.game_server.host._game.record.moves for move in round_]
