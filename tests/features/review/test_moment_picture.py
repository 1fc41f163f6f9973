from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import NO_CARDS
from casino_desktop.engine.seats import Seat
from casino_desktop.features.review.pages.moment_picture import MomentPicture
from casino_desktop.household.settings import Settings
from casino_desktop.kit.look import Look


def test_a_picture_shows_the_cards_that_a_move_steals_and_no_other_pile(qapp):
    view = Position.parse("rules=khasino; hands=9H/3D/4D; table=9C; piles=/3C 9S 9D/5C").view(0)
    seats = [Seat(), Seat.of("casual", "Ann"), Seat.of("casual", "Bo")]
    picture = MomentPicture(view, seats, Move.parse("9Hx9C,9D,9S").cards, NO_CARDS, Look(Settings()))
    assert [list(map(str, fan)) for fan in picture._table] == [["9C"], ["9S", "9D"]]
    assert picture.accessibleName() == (
        "Table: 9 of clubs. Hand: 9 of hearts. Pile of Ann, 3 cards, top card 9 of diamonds."
    )
