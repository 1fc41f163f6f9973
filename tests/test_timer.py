from casino_desktop.clock import Timer


def test_starting_again_cancels_the_call_before(clock):
    timer, calls = Timer(clock), []
    timer.start(1, lambda: calls.append("first"))
    timer.start(2, lambda: calls.append("second"))
    assert timer.is_running
    clock.advance(3)
    assert calls == ["second"]
    assert not timer.is_running


def test_a_call_may_start_the_next(clock):
    timer, calls = Timer(clock), []
    timer.start(1, lambda: timer.start(5, lambda: calls.append("next")))
    clock.advance(2)
    assert timer.is_running
    timer.cancel()
    clock.advance(10)
    assert not calls
