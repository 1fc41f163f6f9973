"""A copy of the app at the table of a release that cannot encrypt."""

import threading

from websockets.sync.server import serve


def test_the_guest_is_told_that_the_host_is_too_old_and_sends_nothing(player, room):
    heard = []
    with serve(lambda socket: heard.append(list(socket)), "127.0.0.1", 0) as old:
        threading.Thread(target=old.serve_forever, daemon=True).start()
        room.join(player, f"http://127.0.0.1:{old.socket.getsockname()[1]}/#key")
        room.sees(player, "too old to encrypt")
        room.wait(lambda: heard)
    assert heard == [[]]
