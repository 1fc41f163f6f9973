import pytest

from casino_desktop.engine.rules import Length, Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.household.next_game import next_game, quick_round, under_rules
from casino_desktop.household.people import People
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.settings import Settings


def test_a_quick_round_is_the_usual_game_cut_to_one_round():
    settings = Settings(rules="norwegian ace:2 length:eleven", best_of=3, head_start=(4, 0))
    usual, quick = next_game(settings).record, quick_round(settings).record
    assert (usual.rules.length, usual.series.best_of) == (Length.ELEVEN, 3)
    assert (quick.rules, quick.series.best_of) == (Rules.parse("norwegian ace:2 length:round"), 0)
    assert (quick.seats, quick.head_start) == (usual.seats, (4, 0))


def test_a_quick_round_cuts_a_head_start_that_would_decide_it():
    assert quick_round(Settings(head_start=(18, 0))).record.head_start == (10, 0)


def test_other_rules_keep_the_length_and_the_partners():
    assert under_rules(Settings(rules="teams:on length:round"), "royal") == "royal teams:on length:round"
    assert under_rules(Settings(), "royal length:round") == "royal"


ANN, BO, CY = (Seat(name=name) for name in ("Ann", "Bo", "Cy"))
FOX, OWL = Seat.of("strong"), Seat.of("expert")


@pytest.mark.parametrize(
    ("seats", "rules", "fitted"),
    [
        ((ANN, FOX, OWL), "khasino", (ANN, FOX, OWL)),
        ((ANN, FOX, OWL), "diloti", (ANN, FOX)),
        ((FOX, ANN, BO), "diloti", (ANN, BO)),
        ((ANN, BO, CY), "diloti", (ANN, BO, CY, Seat.of("casual"))),
        ((ANN, FOX), "hand:16", (ANN, FOX, FOX)),
        ((ANN, FOX, BO, CY), "hand:24 teams:on", (ANN, BO)),
    ],
)
def test_stored_rules_keep_their_hand_and_the_computers_give_way_first(store, seats, rules, fitted):
    preferences = Preferences(store)
    preferences.update(seats=seats, head_start=(1,) * len(seats))
    preferences.update(rules=rules)
    record = next_game(Preferences(store).now, seed=1).record
    assert (record.seats, record.rules) == (fitted, Rules.parse(rules.removesuffix(" teams:on")))
    assert bool(record.head_start) == (seats == fitted)


def test_someone_new_gets_a_table_that_suits_the_rules_in_use(store):
    preferences = Preferences(store)
    preferences.update(rules="hand:16", seats=(ANN, FOX, OWL))
    People(preferences).add("Liv")
    own = Preferences(store).now.people[-1].settings
    assert (own.rules, len(own.seats)) == ("hand:16", 3)


@pytest.mark.parametrize(("rules", "games"), [("classic", 7), ("khasino", 5)])
def test_a_match_of_khasino_is_the_best_of_five_at_most(rules, games):
    settings = Settings(rules=rules, best_of=7)
    assert (next_game(settings).record.series.best_of, quick_round(settings).record.series.best_of) == (
        games,
        0,
    )
