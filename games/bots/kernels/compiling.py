"""How kernels are compiled, and where the result is kept."""

import os
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar, cast

import numba
from numba import extending

Function = TypeVar("Function", bound=Callable[..., Any])

# Numba's own annotations leave out options, and misdescribe how an intrinsic is called.
njit: Any = numba.njit
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic

HERE = Path(__file__).parent
# Kernels allocate nothing, so they can do without reference counting, which is slow.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return cast(Function, njit(no_cpython_wrapper=True, **OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Like `inner`, for a function that costs less than a call to it."""
    return cast(Function, njit(no_cpython_wrapper=True, forceinline=True, **OPTIONS)(function))


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    directory = cache_directory()
    config: Any = numba.config
    configured = config.CACHE_DIR
    config.CACHE_DIR = str(directory or "")
    try:
        return cast(Function, njit(nogil=True, cache=bool(directory), **OPTIONS)(function))
    finally:
        config.CACHE_DIR = configured


@cache
def cache_directory() -> Path | None:
    """The directory for numba's cache, under the first candidate that is writable, or None.

    Numba misses a change to a function that a kernel calls in another file, so the directory
    is named after a hash of all the kernels' sources.
    """
    sources = b"".join(path.read_bytes() for path in sorted(HERE.glob("*.py")))
    name = f"kernels-{sha256(sources).hexdigest()[:16]}"
    for place in _cache_candidates():
        try:
            (place / name).mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=place / name).close()
        except OSError:
            continue
        return place / name
    return None


def _cache_candidates() -> list[Path]:
    asked = os.environ.get("NUMBA_CACHE_DIR")
    # Unlike Path.home(), this does not raise for a user without a home.
    user = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))  # noqa: PTH111
    return [
        *([Path(asked)] if asked else []),
        HERE / "__pycache__",
        *([user / "ohhell"] if user.is_absolute() else []),
    ]
