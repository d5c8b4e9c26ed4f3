import json
import sys
from argparse import ArgumentTypeError
from datetime import date
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from rich.console import Console
from rich.progress import Progress

from games.records.imports import importer
from games.records.imports.names import read_same
from games.records.imports.uploads import read_rules
from games.records.reading import MAX_BYTES, Problem, Reading, ReadOptions
from players.accounts import player_of
from players.models import Player, User
from players.roster import Roster

GAMES_SHOWN = 50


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


class Command(BaseCommand):
    help = "Import games from a CSV, TSV or XLSX score sheet, or from JSON game records."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", help="or - for standard input")
        add("--dry-run", action="store_true", help="only report; needs no database without --owner")
        add("--json", action="store_true", help="print the report as one JSON object")
        add(
            "--owner",
            metavar="USERNAME",
            help="who gets the games; by default only admins see them",
        )
        add(
            "--rules",
            type=_json_object,
            default={},
            help="rule options as JSON, for unscored sheets",
        )
        add("--scoring", metavar="METHOD", help="short for that option in --rules")
        add("--date-order", choices=["dmy", "mdy", "ymd"], help="how to read 03/04/2026")
        add("--played-on", type=_iso_date, metavar="DATE", help="for games without a date")
        add("--encoding", help="of a text file, if it is guessed wrongly")
        add("--scores", choices=["round", "running"], help="what a score column holds")
        add("--accept-impossible", action="store_true", help="keep and flag impossible rounds")
        add("--same", action="append", default=[], metavar="WRITTEN=MEANT", help="merge two names")

    def handle(self, *args: Any, **given: Any) -> None:
        console = Console(stderr=True)
        try:
            with Progress(console=console, transient=True, disable=not console.is_terminal) as bars:
                outcome = self._import(given, bars)
        except DatabaseError as error:
            raise CommandError(
                f"Nothing was imported: {error}. Has `ohhell migrate` been run on this database?"
            ) from None
        except ValidationError as error:
            raise CommandError(f"--same: {error.messages[0]}") from None
        if given["json"]:
            self.stdout.write(json.dumps(importer.report(outcome)))
        else:
            self._print(outcome, dry_run=given["dry_run"])
        if outcome.reading.refused:
            sys.exit(1)

    def _import(self, given: dict[str, Any], bars: Progress) -> importer.Outcome:
        owner = self._owner(given["owner"])
        try:
            with (
                sys.stdin.buffer if given["file"] == "-" else Path(given["file"]).open("rb") as file
            ):
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            problem = Problem(
                "error", "unreadable", f"Cannot read {given['file']}: {error.strerror}."
            )
            return importer.Outcome(Reading([], [problem]), [])
        plain = ("date_order", "played_on", "encoding", "scores", "accept_impossible")
        scoring = {"scoring": given["scoring"]} if given["scoring"] else {}
        options = ReadOptions(given["rules"] | scoring, **{name: given[name] for name in plain})

        def bar(label: str) -> Any:
            task = bars.add_task(label, total=1)
            return lambda share: bars.update(task, completed=share)

        outcome = importer.read_file(data, options, read_same(given["same"]), bar("Reading"))
        if not given["dry_run"] and not outcome.reading.refused:
            importer.store(outcome, owner, bar("Storing"))
        elif owner is not None:
            importer.check_against_stored(outcome, Roster(owner))
        else:
            importer.check_alone(outcome)
        return outcome

    def _owner(self, username: str | None) -> Player | None:
        try:
            return (
                None if username is None else player_of(User.objects.get_by_natural_key(username))
            )
        except User.DoesNotExist:
            raise CommandError(f"There is no user {username}.") from None

    def _print(self, outcome: importer.Outcome, *, dry_run: bool) -> None:
        report = importer.report(outcome, GAMES_SHOWN)
        for game, details in zip(report["games"], report["details"], strict=True):
            seats = sorted(game["seats"], key=lambda seat: seat["place"])
            result = ", ".join(f"{seat['name']} {seat['total']}" for seat in seats)
            scoring = f"{details['scoring']} scoring" if details["scoring"] else "scores as written"
            notes = f"{details['rounds']} rounds, {scoring}" if details["rounds"] else "totals only"
            stored = "; stored already" if details["duplicate"] else ""
            self.stdout.write(f"{game['played_on'] or 'no date':10}  {result}  ({notes}{stored})")
        if (more := report["games_read"] - GAMES_SHOWN) > 0:
            self.stdout.write(f"and {more} more")
        for problem in outcome.reading.problems:
            style = self.style.ERROR if problem.level == "error" else self.style.WARNING
            self.stdout.write(style(f"{problem.level}: {problem.where}: {problem.message}"))
        counts = f"Games read: {report['games_read']}."
        if outcome.already_stored:
            counts += f" Stored already: {report['duplicates']}."
        if outcome.reading.refused:
            self.stdout.write("Nothing was imported, because of the errors above.")
        elif dry_run:
            self.stdout.write(f"{counts} This was a dry run: nothing was imported.")
        else:
            self.stdout.write(f"{counts} Imported: {report['created']}.")
