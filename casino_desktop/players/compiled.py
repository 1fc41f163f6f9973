"""Tells a build with machine code from one in plain Python."""

from casino_desktop.engine import state


def is_compiled() -> bool:
    """Whether the search runs as machine code. If not, `expert` thinks with less effort."""
    return not state.__file__.endswith(".py")
