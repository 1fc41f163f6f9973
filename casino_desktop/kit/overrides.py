"""Hands an error in an override of a Qt method to `sys.excepthook`, so that PySide never sees it.

Left to PySide 6.12.1, on Python 3.11, such an error goes one of four ways:

- It kills the process if Qt ran the override for a call from Python, such as `show()`, and the
  interpreter raised the error itself, as for `1 / 0`, `[][0]` or `int("x")`. Until a handler has seen
  it, such an error is only a class and a text. PySide stores it for the caller, and reads the text as
  an exception. The kind of override makes no difference: events, filters and size hints all do it.
- It kills the process later if its traceback keeps a `QPainter` active on a device that is then freed.
- Any other stored error is raised in the caller, or lost if another override runs before that.
- From the event loop or from a slot it does reach `sys.excepthook`.
"""

import contextlib
import functools
import sys
import traceback
from collections.abc import Callable
from types import FunctionType
from typing import Any

from PySide6.QtGui import QPainter
from shiboken6 import Shiboken


def guard_overrides() -> None:
    """Guards the overrides of every Qt subclass that is defined from now on.

    PySide does not say which methods are virtual, so any with the name of one of Qt's is guarded, and
    raises nothing to a caller in Python either. A function that is set on a class later is not guarded.
    """
    root: Any = Shiboken.Object

    def on_subclass(cls: type, /, **options: Any) -> None:
        super(root, cls).__init_subclass__(**options)
        _guard_class(cls)

    root.__init_subclass__ = classmethod(on_subclass)


def _guard_class(cls: type) -> None:
    qt_bases = [base for base in cls.__mro__ if base.__module__.startswith("PySide6.")]
    mixins = [base for base in cls.__mro__[:-1] if not issubclass(base, Shiboken.Object)]
    for owner in cls, *mixins:
        for name, method in list(vars(owner).items()):
            if name.startswith("_") or not isinstance(method, FunctionType):
                continue
            qt_base = next((base for base in qt_bases if name in vars(base)), None)
            if qt_base and getattr(cls, name) is method:
                setattr(cls, name, _guarded(method, qt_base, name))


def _guarded(method: Callable[..., Any], qt_base: type, name: str) -> Callable[..., Any]:
    @functools.wraps(method)
    def override(*arguments: Any, **options: Any) -> Any:
        try:
            return method(*arguments, **options)
        except Exception as error:
            _end_painters(error, arguments)
            sys.excepthook(type(error), error, error.__traceback__)
        # Where Qt waits for an answer, its own method gives one, unless it is abstract.
        if method.__annotations__.get("return", Any) not in (None, "None"):
            with contextlib.suppress(Exception):
                return getattr(qt_base, name)(*arguments, **options)
        return None

    return override


def _end_painters(error: Exception, arguments: tuple[Any, ...]) -> None:
    """Ends the painters that the error left active. One among the arguments is the caller's to end."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        for value in list(frame.f_locals.values()):
            is_ours = isinstance(value, QPainter) and not any(value is given for given in arguments)
            if is_ours and Shiboken.isValid(value) and value.isActive():
                value.end()
