import pytest

from casino_desktop.household.services import Services


@pytest.fixture
def start(clock, troubles):
    """Starts a copy of the app with no window, as far as the home."""
    copies = []

    def start_a_copy():
        copies.append(app := Services(clock))
        app.store.report_to(troubles.append)
        app.gather_people()
        app.preferences.update(muted=True)  # with no settings, the next start would make the index anew
        app.store.flush()
        clock.advance(0)
        return app

    yield start_a_copy
    for copy in copies:
        copy.close()
