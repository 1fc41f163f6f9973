"""A pytest plugin: leaves out the tests marked `slow`, unless `--slow` asks for them too."""


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the 4K sweeps and the long proofs")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --slow, as in CI")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
