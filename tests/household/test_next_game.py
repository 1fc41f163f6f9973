from casino_desktop.engine.rules import Length, Rules
from casino_desktop.household.next_game import next_game, quick_round, under_rules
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
