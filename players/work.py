"""The kind of work that a view does, by which a web process chooses its threads.

Each kind has threads of its own, so that slow requests queue only behind their like.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

_View = TypeVar("_View")


class Work(Enum):
    MOVE = auto()
    """A move, or the read of a game that comes before it."""
    ORDINARY = auto()
    PASSWORD = auto()
    """May hash a password."""
    REPORT = auto()
    """Takes longer as a person's or a league's history grows."""
    FILE = auto()
    """Writes or reads a file."""
    UPLOAD = auto()
    """The same, and its request may be as large as a file."""
    NO_DATABASE = auto()
    """Quick, and answered while the database is away."""


def does(work: Work) -> Callable[[_View], _View]:
    """Declare the work of a view function, an admin page or a whole view class."""

    def declare(view: _View) -> _View:
        view.work = work  # type: ignore[attr-defined]
        return view

    return declare


def work_of(view: Any, default: Work = Work.ORDINARY) -> Work:
    return getattr(getattr(view, "view_class", view), "work", default)
