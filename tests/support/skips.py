"""A pytest plugin: ends each run with the tests that were skipped and why, and can fail it for them."""

from collections import Counter, defaultdict

import pytest


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_configure(config):
    # The process that reports hears of every worker's skips.
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Skips())


class Skips:
    def __init__(self):
        self.by_reason = defaultdict(set)

    def pytest_runtest_logreport(self, report):
        if report.skipped and not hasattr(report, "wasxfail"):
            self.by_reason[report.longrepr[2].removeprefix("Skipped: ")].add(report.nodeid)

    def pytest_collectreport(self, report):
        self.pytest_runtest_logreport(report)

    def pytest_sessionfinish(self, session):
        if self.by_reason and session.config.getoption("no_skips") and not session.exitstatus:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter, config):
        if not self.by_reason:
            return
        terminalreporter.section("skipped, and why", yellow=True)
        for reason, tests in sorted(self.by_reason.items()):
            terminalreporter.line(reason, bold=True)
            for line in _by_file(tests):
                terminalreporter.line(f"    {line}")
        if config.getoption("no_skips"):
            terminalreporter.line("FAILED: with --no-skips, every test must run.", red=True)


def _by_file(tests):
    """Names each test, unless its file has several."""
    counts = Counter(map(_file_of, tests))
    return sorted(
        {f"{_file_of(test)} ({n} tests)" if (n := counts[_file_of(test)]) > 1 else test for test in tests}
    )


def _file_of(test):
    return test.partition("::")[0]
