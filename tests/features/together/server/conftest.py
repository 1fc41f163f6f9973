import pytest

from tests.features.together.server.serving import Bot, Server


@pytest.fixture
def serve():
    servers = []

    def start(*arguments, **options):
        servers.append(Server(*arguments, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def bot():
    bots = []

    def connect(link, **options):
        bots.append(Bot(link, **options))
        return bots[-1]

    yield connect
    for each in bots:
        each.close()
