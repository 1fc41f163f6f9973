"""Splits a test's samples between the everyday tier and the slow one."""

import pytest


def tiered(values, everyday):
    """Parameters for `parametrize`, of which those that are not in `everyday` run only with `--slow`."""
    return [
        pytest.param(
            *(value if isinstance(value, tuple) else [value]),
            marks=() if value in everyday else pytest.mark.slow,
        )
        for value in values
    ]


def sizes(name, everyday, slow):
    """Runs a test with a small sample, and with `--slow` again with a large one."""
    return pytest.mark.parametrize(name, tiered([everyday, slow], [everyday]))
