import pytest

from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.players.search.thought import Thought
from tests.players.tables import played, random_table
from tests.support.tiers import tiered


def imagined(position, worlds):
    thought = Thought(position.view(position.turn), seed=1)
    dealer, world = thought.worlds(), position.state()
    dealer.weigh(thought.policy, worlds, 10**7)
    for _ in range(worlds):
        dealer.deal(world, True)
        yield world


@pytest.mark.parametrize("seed", tiered(range(6), range(2)))
def test_a_world_deals_each_unseen_card_once_and_honours_the_builds(seed):
    for position in list(played(random_table(seed)))[::3]:
        view = position.view(position.turn)
        for world in imagined(position, 5):
            hands = [Cards(world.hand(seat)) for seat in range(world.seats)]
            assert tuple(map(len, hands)) == view.hand_sizes
            assert hands[view.seat] == view.hand
            dealt = [*world.stock, *(card for hand in hands for card in hand)]
            assert sorted(dealt) == list(view.unseen | view.hand)
            for build in view.table.builds:
                assert hands[build.owner].mask & world.rules.holders(build.value)


def share_holding(cards, position):
    return sum(bool(world.hand(0) & Cards.parse(cards).mask) for world in imagined(position, 400)) / 400


def test_a_player_who_leaves_big_casino_lying_is_unlikely_to_hold_a_ten():
    def after_a_trail(table):
        stock = Cards.of(DECK) - Cards.parse(f"KC 3H 4S 6D 2C 5H 7H 8H {table}")
        start = Position.parse(f"hands=KC 3H 4S 6D/2C 5H 7H 8H; table={table}; stock={stock}")
        return start.play(Move.parse("KC"))

    assert share_holding("TC TH TS", after_a_trail("TD")) < 0.06
    assert share_holding("TC TH TS", after_a_trail("QD")) > 0.12


def test_a_casino_stays_with_the_build_that_only_it_can_take():
    position = Position.parse(
        "rules=danish; hands=KC/TH 3H/TD 4H; table=[10@1 4C 6C] [16@2 7C 9C]; stock=TS 5H 6H 7H 8H 9H"
    )
    for world in imagined(position, 300):
        assert all(world.rules.covers(world.hand(seat), world.owned_values(seat, 0)) for seat in (1, 2))


def test_a_seat_holds_the_values_that_it_is_known_to_hold():
    position = Position.parse(
        "rules=khasino teams:on; hands=AC 2C/3C 4C/9C TC/5C 6C; table=[5@3 2D 3D]; known=/3/9 10/"
    )
    for world in imagined(position, 30):
        assert Cards(world.hand(2)) == Cards.parse("9C TC")
        assert Cards.parse("3C") <= Cards(world.hand(1)) and Cards.parse("5C") <= Cards(world.hand(3))
