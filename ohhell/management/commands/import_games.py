import json
import sys
from functools import partial
from pathlib import PurePath
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from games.records.imports import importer, jobs
from games.records.imports.answers import read_for
from games.records.imports.outcome import Outcome
from games.records.imports.reports import describe_report
from games.records.imports.text import storable
from games.refusals import Refusal
from games.sentences import Audience
from ohhell.management.file_options import add_file_options, problem_line, read_given_file
from ohhell.management.import_summary import count_line, game_lines, reading_lines
from ohhell.management.import_targets import add_target_options, given_destination
from ohhell.management.progress import progress_bar

GAMES_SHOWN = 50


class Command(BaseCommand):
    help = "Import games from a score sheet, or from JSON game records."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--dry-run", action="store_true", help="only report; needs no database by itself")
        add("--json", action="store_true", help="print the report as one JSON object")
        add_target_options(
            parser,
            "count the games in this league's seasons",
            "who gets the games; by default only admins see them",
        )
        add_file_options(parser, with_database=True)

    def handle(self, *args: Any, **given: Any) -> None:
        try:
            outcome, import_id = self._import(given)
        except DatabaseError as error:
            raise CommandError(
                f"Nothing was imported: {error}. Has `ohhell migrate` been run on this database?"
            ) from None
        except Refusal as refusal:
            outcome, import_id = Outcome.failed(refusal.code, refusal.sentence), None
        if given["json"]:
            report = describe_report(outcome, Audience.COMMAND, preview=given["dry_run"])
            self.stdout.write(json.dumps({**report, "import_id": import_id and str(import_id)}))
        else:
            self._print(outcome, import_id)
        if outcome.reading.refused:
            sys.exit(1)

    def _import(self, given: dict[str, Any]) -> tuple[Outcome, UUID | None]:
        if given["dry_run"] and given["league"] is None and given["owner"] is None:
            outcome = read_given_file(given)
            importer.check_alone(outcome)
            return outcome, None
        destination = given_destination(given)
        outcome = read_given_file(given, partial(read_for, destination))
        if given["dry_run"]:
            importer.check(outcome, destination)
            return outcome, None
        name = "" if given["file"] == "-" else PurePath(given["file"]).name
        with progress_bar("Storing") as progress:
            return outcome, jobs.store_at_once(outcome, destination, progress, name)

    def _print(self, outcome: Outcome, import_id: UUID | None) -> None:
        write = self.stdout.write
        report = describe_report(outcome, Audience.COMMAND, GAMES_SHOWN)
        for line in (*game_lines(report), *reading_lines(report)):
            write(line)
        for problem in outcome.reading.problems:
            style = self.style.ERROR if problem.level == "error" else self.style.WARNING
            write(style(storable(problem_line(problem))))
        counts = count_line(report, compared=outcome.comparison is not None)
        if outcome.reading.refused:
            write("Nothing was imported, because of the errors above.")
        elif import_id is None:
            write(f"{counts} This was a dry run: nothing was imported.")
        else:
            if report["created"] or report["corrected"]:
                write(f"To take this back: ohhell imports --undo {import_id}")
            corrected = f" Corrected: {report['corrected']}." if report["corrected"] else ""
            write(f"{counts}{corrected} Imported: {report['created']}.")
