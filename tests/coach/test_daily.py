from datetime import date

from casino_desktop.coach import daily
from casino_desktop.players import levels

DAY = date(2030, 5, 17)


def test_a_day_deals_the_same_cards_everywhere():
    assert str(daily.deal(DAY).position).startswith("hands=2H 5D QD QH/3S 8D 9C KD; table=AS 5H JH QS")
    assert daily.deal(DAY, daily.MASTER).position == daily.deal(DAY).position
    assert daily.deal(date(2030, 5, 18)).position != daily.deal(DAY).position


def test_the_opponent_is_the_same_in_a_compiled_build_and_a_plain_one(monkeypatch):
    def opponent_and_master(compiled):
        monkeypatch.setattr(levels, "is_compiled", lambda: compiled)
        return levels.create(daily.OPPONENT, 1), levels.create(daily.MASTER, 1)

    (opponent, master), (plain_opponent, plain_master) = map(opponent_and_master, (True, False))
    assert opponent == plain_opponent
    assert master != plain_master


def test_a_round_that_was_cut_short_goes_on_alike():
    whole = list(daily.play_on(DAY, "casual", []))
    assert len(whole) == 48
    assert list(daily.play_on(DAY, "casual", whole[:17])) == whole[17:]
