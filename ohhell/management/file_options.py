"""The arguments of the commands that read a file of games."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from typing import Any, TypeAlias

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from games.codes import Code
from games.records.import_options import IMPORT_OPTIONS, ImportOption, ReadOptions
from games.records.imports import importer
from games.records.imports.files import Content, chunks_of, content_of
from games.records.imports.option_texts import read_choices, read_layout, read_rules, read_same
from games.records.imports.outcome import Outcome
from games.records.imports.text import storable
from games.records.reading import MAX_EXPORT_BYTES, Problem, Progress
from games.records.sheets.layout import Layout
from games.records.sheets.layout_json import parse_layout
from games.sentences import Audience, Sentence
from ohhell.management.progress import progress_bar

_Reader: TypeAlias = Callable[[Content, ReadOptions, Progress], Outcome]


def add_file_options(parser: CommandParser, *, with_database: bool = False) -> None:
    parser.add_argument("file", help="or - for standard input")
    for option in IMPORT_OPTIONS.values():
        if with_database or not option.needs_database:
            flag = option.term.text(Audience.COMMAND)
            parser.add_argument(flag, help=option.help, **_argument_settings(option))


def _argument_settings(option: ImportOption) -> dict[str, Any]:
    match option.type:
        case "boolean":
            return {"action": "store_true"}
        case "choice":
            return {"choices": list(option.choices)}
        case "date":
            return {"type": _iso_date, "metavar": "DATE"}
        case "text":
            return {"type": storable}
        case "rules":
            return {"type": _json_object, "default": {}}
        case "layout":
            return {"type": _layout, "metavar": "FILE_OR_JSON"}
        case "name_pairs":
            return {"action": "append", "default": [], "metavar": "WRITTEN=MEANT"}
        case "game_choices":
            return {"action": "append", "default": [], "metavar": "INDEX=ACTION"}


def read_given_file(given: Mapping[str, Any], read: _Reader = importer.read_file) -> Outcome:
    """A file that cannot be opened is a problem in the outcome, like any fault inside one."""
    values = {name: given[name] for name in IMPORT_OPTIONS if name in given}
    for name, read_pairs in (("same", read_same), ("choices", read_choices)):
        try:
            values[name] = read_pairs(values.get(name, []))
        except ValidationError as error:
            raise CommandError(f"--{name}: {error.messages[0]}") from None
    path = None if given["file"] == "-" else Path(given["file"])
    try:
        with (
            path.open("rb") if path else sys.stdin.buffer as file,
            progress_bar("Reading") as progress,
        ):
            size = (path and path.stat().st_size) or MAX_EXPORT_BYTES
            return read(content_of(chunks_of(file), size), ReadOptions(**values), progress)
    except OSError as error:
        message = Sentence(
            "Cannot read %(file)s: %(reason)s.", file=given["file"], reason=error.strerror
        )
        return Outcome.failed(Code.UNREADABLE, message)


def problem_line(problem: Problem) -> str:
    return f"{problem.level}: {problem.where}: {problem.sentence.text(Audience.COMMAND)}"


def _json_object(text: str) -> dict[str, Any]:
    try:
        return read_rules(text)
    except ValidationError as error:
        raise ArgumentTypeError(error.messages[0]) from None


def _layout(text: str) -> Layout:
    try:
        if not text.lstrip().startswith("{"):
            text = Path(text).read_text("utf-8-sig")
        return parse_layout(read_layout(text))
    except (OSError, ValueError):
        raise ArgumentTypeError("give JSON, or the name of a JSON file in UTF-8") from None
    except ValidationError as error:
        raise ArgumentTypeError(error.messages[0]) from None


def _iso_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError("write it as 2026-03-14") from None
