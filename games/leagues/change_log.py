"""A league's log of changed results.

Writers only insert, so they never wait for each other. Entries can commit in any order, so a reader
compares the whole log with the one that it saw last, and a worker keeps the log short.
"""

from typing import TypeAlias
from uuid import UUID

from games.leagues.models import ResultChange
from players.steps import ROWS_AT_ONCE, short_step

MOST_ENTRIES = 200

Log: TypeAlias = dict[UUID, int | None]
"""Each entry's result, or None if any may have changed."""


def log_change(league_id: UUID, result_id: int | None = None) -> None:
    ResultChange.objects.create(league_id=league_id, result_id=result_id)


def read_log(league_id: UUID) -> Log:
    return dict(ResultChange.objects.filter(league=league_id).values_list("id", "result_id"))


def changed_results(earlier: Log, later: Log) -> set[int] | None:
    """The results that changed between two readings, or None if any may have."""
    added = [result_id for entry, result_id in later.items() if entry not in earlier]
    if None in added or len(earlier) + len(added) != len(later):
        return None
    return {result_id for result_id in added if result_id is not None}


def shorten_log(league_id: UUID) -> None:
    """Replace the entries of a long log by one that stands for every result."""
    entries = ResultChange.objects.filter(league=league_id)
    while len(ids := list(entries.values_list("id", flat=True)[:ROWS_AT_ONCE])) > MOST_ENTRIES:
        with short_step():
            entries.filter(id__in=ids).delete()
            log_change(league_id)
