"""The progress bar of the commands that run for long."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import IO, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

Item = TypeVar("Item")

SECONDS_BETWEEN_REDRAWS = 0.1
SECONDS_BETWEEN_LOG_LINES = 5


@contextmanager
def progress_bar(
    label: str, count: int | None = None, stream: IO[str] | None = None
) -> Iterator[Callable[[float], None]]:
    """Yields a function that takes the share that is done. The bar goes to standard error.

    A bar with a `count` of steps stays when it is done, and a log gets a copy of it every few
    seconds. Any other is shown only on a terminal.
    """
    console, total = Console(file=stream, stderr=True), count or 1
    columns = Progress.get_default_columns()
    bar = Progress(
        *((*columns, MofNCompleteColumn(" of ")) if count else columns),
        console=console,
        # Redrawing from a thread would disturb the arena's measurement of CPU time.
        auto_refresh=False,
        transient=not count,
        disable=not (count or console.is_terminal),
    )
    task, shown_at = bar.add_task(label, total=total), monotonic()
    interval = SECONDS_BETWEEN_REDRAWS if console.is_terminal else SECONDS_BETWEEN_LOG_LINES

    def show(share: float) -> None:
        nonlocal shown_at
        bar.update(task, completed=round(share * count) if count else share)
        if monotonic() - shown_at >= interval:
            shown_at = monotonic()
            if console.is_terminal:
                bar.refresh()
            elif count:
                console.print(bar.get_renderable())

    with bar:
        yield show


def with_progress(
    items: Iterable[Item], count: int, label: str, stream: IO[str] | None = None
) -> Iterator[Item]:
    with progress_bar(label, count, stream) as show:
        for done, item in enumerate(items, 1):
            show(done / count)
            yield item
