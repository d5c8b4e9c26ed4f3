"""Keeping Python's full garbage collections away from a large import.

One walks every object while it holds the GIL, and a large file is millions of objects. In the
embedded server that would stop every request, again and again as the objects add up.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

_NEVER = 2**30
_lock = Lock()
_thresholds: list[int] = []


@contextmanager
def no_full_collections() -> Iterator[None]:
    """Young objects are still collected. It may be entered by several threads."""
    with _lock:
        young, middle, old = gc.get_threshold()
        _thresholds.append(old)
        gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        with _lock:
            gc.set_threshold(*gc.get_threshold()[:2], _thresholds.pop())
