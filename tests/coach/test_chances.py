from casino_desktop.coach.words.chances import how_often, how_often_each


def test_odds_are_plain_unless_they_would_sound_alike():
    assert [how_often(chance) for chance in (0, 0.26, 0.52, 1)] == [
        "only rarely",
        "one time in four",
        "half the time",
        "nearly every time",
    ]
    assert how_often_each(0.47, 0.53) == ("47% of the time", "53% of the time")
