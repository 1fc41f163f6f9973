from itertools import count

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.features.together.phone.page_files import has_libraries
from tests.features.together.phone.phones import Phone, chromium, chromium_path
from tests.features.together.phone.wiring import Wiring
from tests.features.together.server.conftest import bot, serve
from tests.features.together.server.linked import Room
from tests.features.together.server.serving import Server

__all__ = ["bot", "serve"]


@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("playwright", reason="the phone's tests need Playwright: pip install playwright")
    if not chromium_path():
        pytest.skip("the phone's tests need Chromium on the PATH: apt-get install chromium")
    if not has_libraries():
        pytest.skip("the phone's tests need the page's libraries: npm ci && npm run bundle")
    with chromium() as launched:
        yield launched


@pytest.fixture
def phone(browser):
    """A script's error, or anything that the page's policy blocks, fails the test."""
    phones = []

    def pick_up(*arguments, **options):
        phones.append(Phone(browser, *arguments, **options))
        return phones[-1]

    yield pick_up
    for each in phones:
        each.context.close()
    assert [error for each in phones for error in each.errors] == []


@pytest.fixture(scope="module")
def module_phone(browser):
    return Phone(browser)


@pytest.fixture
def shared_phone(module_phone):
    """A phone that is reset after the test, which costs half as much as a new one."""
    yield module_phone
    errors = list(module_phone.errors)
    module_phone.reset()
    assert errors == []


@pytest.fixture
def saved(tmp_path):
    numbers = count()

    def save(position):
        path = tmp_path / f"{next(numbers)}.casino"
        Game.from_position(Position.parse(position), seed=1).save(path)
        return path

    return save


@pytest.fixture(scope="module")
def page_server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CASINO_DESKTOP_HOME", str(tmp_path_factory.mktemp("page")))
        server = Server()
    yield server
    server.kill()


@pytest.fixture
def wired(request, phone, page_server):
    """Connects a phone to a table in this process, whose messages and clocks the test controls."""

    def wire(position, *, takes_knocks=False, **options):
        room = Room(Game.from_position(Position.parse(position), seed=1), takes_knocks=takes_knocks)
        own = phone(**options) if options else request.getfixturevalue("shared_phone")
        return Wiring(own, room, page_server.link)

    return wire
