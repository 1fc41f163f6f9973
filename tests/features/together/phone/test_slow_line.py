"""The page over a line that is slow, or that loses a file."""

from tests.features.together.phone.phones import page_address
from tests.features.together.phone.test_encryption import TABLE
from tests.features.together.phone.wiring import until


def test_a_picture_that_failed_is_fetched_again_and_shown(wired):
    wiring = wired(TABLE, scale=1)
    phone, lost = wiring.phone, set()

    def lose_twice(route):
        lost.add(route.request.url)
        route.continue_() if route.request.url.endswith("again=2") else route.abort()

    phone.page.remove_listener("console", phone._note)  # which would count each failure as an error
    phone.page.route("**/*.webp*", lose_twice)
    wiring.seat_all()
    for selector in "#hand .card", ".portrait":
        phone.until(
            "getComputedStyle(document.querySelector(argument)).background.includes('again=2')", selector
        )
    assert len(lost) == 6


def test_the_page_waits_longer_for_a_table_that_is_slow_to_answer(phone, page_server):
    guest, routes = phone(clock=True, gives_up=True), []
    guest.route_sockets(routes.append)
    guest.page.goto(page_address(page_server.link))
    guest.page.evaluate(
        """() => {
            window.hungUp = [];
            const close = WebSocket.prototype.close;
            WebSocket.prototype.close = function () {
                hungUp.push(performance.now());
                close.call(this);
            };
        }"""
    )
    until(guest, lambda: guest.page.clock.run_for(4000) or guest.page.evaluate("hungUp.length") >= 3)
    first, second, third = guest.page.evaluate("hungUp")[:3]
    assert second - first >= 8000 and third - second >= 12000
