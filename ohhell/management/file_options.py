"""The arguments of the commands that read a file of games."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from games.codes import Code
from games.records.import_options import IMPORT_OPTIONS, ImportOption, ReadOptions
from games.records.imports import importer
from games.records.imports.names import read_same
from games.records.imports.option_texts import read_layout, read_rules
from games.records.reading import MAX_BYTES, Problem
from games.records.sheets.layout import Layout
from games.records.sheets.layout_json import parse_layout
from games.sentences import Audience, Sentence
from ohhell.management.progress import progress_bar


def add_file_options(parser: CommandParser) -> None:
    parser.add_argument("file", help="or - for standard input")
    for option in IMPORT_OPTIONS.values():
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
            return {}
        case "rules":
            return {"type": _json_object, "default": {}}
        case "layout":
            return {"type": _layout, "metavar": "FILE_OR_JSON"}
        case "name_pairs":
            return {"action": "append", "default": [], "metavar": "WRITTEN=MEANT"}


def read_given_file(given: Mapping[str, Any]) -> importer.Outcome:
    """A file that cannot be opened is a problem in the outcome, like any fault inside one."""
    try:
        same = read_same(given["same"])
    except ValidationError as error:
        raise CommandError(f"--same: {error.messages[0]}") from None
    try:
        with sys.stdin.buffer if given["file"] == "-" else Path(given["file"]).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = Sentence(
            "Cannot read %(file)s: %(reason)s.", file=given["file"], reason=error.strerror
        )
        return importer.Outcome.failed(Code.UNREADABLE, message)
    values = {name: given[name] for name in IMPORT_OPTIONS} | {"same": same}
    with progress_bar("Reading") as progress:
        return importer.read_file(data, ReadOptions(**values), progress)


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
