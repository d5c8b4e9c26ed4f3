"""The arguments of the commands that read a file of games."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress as Bars

from games.records.imports import importer
from games.records.imports.names import read_same
from games.records.imports.uploads import read_rules
from games.records.reading import MAX_BYTES, Problem, Progress, Reading, ReadOptions


def add_file_options(parser: CommandParser) -> None:
    add = parser.add_argument
    add("file", help="or - for standard input")
    add("--rules", type=_json_object, default={}, help="rule options as JSON, for unscored sheets")
    add("--scoring", metavar="METHOD", help="short for that option in --rules")
    add("--date-order", choices=["dmy", "mdy", "ymd"], help="how to read 03/04/2026")
    add("--played-on", type=_iso_date, metavar="DATE", help="for games without a date")
    add("--encoding", help="of a text file, if it is guessed wrongly")
    add("--scores", choices=["round", "running"], help="what a score column holds")
    add("--accept-impossible", action="store_true", help="keep and flag impossible rounds")
    add("--same", action="append", default=[], metavar="WRITTEN=MEANT", help="merge two names")


def read_given_file(given: Mapping[str, Any], progress: Progress) -> importer.Outcome:
    """A file that cannot be opened is a problem in the outcome, like any fault inside one."""
    try:
        same = read_same(given["same"])
    except ValidationError as error:
        raise CommandError(f"--same: {error.messages[0]}") from None
    try:
        with sys.stdin.buffer if given["file"] == "-" else Path(given["file"]).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        problem = Problem("error", "unreadable", f"Cannot read {given['file']}: {error.strerror}.")
        return importer.Outcome(Reading([], [problem]), [])
    plain = ("date_order", "played_on", "encoding", "scores", "accept_impossible")
    scoring = {"scoring": given["scoring"]} if given["scoring"] else {}
    options = ReadOptions(given["rules"] | scoring, **{name: given[name] for name in plain})
    return importer.read_file(data, options, same, progress)


@contextmanager
def progress_bars() -> Iterator[Bars]:
    """On standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    with Bars(console=console, transient=True, disable=not console.is_terminal) as bars:
        yield bars


def add_bar(bars: Bars, label: str) -> Progress:
    task = bars.add_task(label, total=1)
    return lambda share: bars.update(task, completed=share)


def _json_object(text: str) -> dict[str, Any]:
    try:
        return read_rules(text)
    except ValidationError as error:
        raise ArgumentTypeError(error.messages[0]) from None


def _iso_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError("write it as 2026-03-14") from None
