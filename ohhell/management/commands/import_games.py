import json
import sys
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from games.leagues.models import League
from games.leagues.uploads import check_for_league, rules_for_files, store_in_league
from games.records.imports import importer
from games.records.imports.reports import describe_report
from games.sentences import Audience
from ohhell.management.file_options import add_file_options, problem_line, read_given_file
from ohhell.management.progress import progress_bar
from players.accounts import player_of
from players.models import Player, User
from players.roster import Roster

GAMES_SHOWN = 50


class Command(BaseCommand):
    help = "Import games from a CSV, TSV or XLSX score sheet, or from JSON game records."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--dry-run", action="store_true", help="only report; needs no database by itself")
        add("--json", action="store_true", help="print the report as one JSON object")
        target = parser.add_mutually_exclusive_group()
        target.add_argument(
            "--league", type=UUID, metavar="ID", help="count the games in this league's seasons"
        )
        target.add_argument(
            "--owner",
            metavar="USERNAME",
            help="who gets the games; by default only admins see them",
        )
        add_file_options(parser)

    def handle(self, *args: Any, **given: Any) -> None:
        try:
            outcome = self._import(given)
        except DatabaseError as error:
            raise CommandError(
                f"Nothing was imported: {error}. Has `ohhell migrate` been run on this database?"
            ) from None
        if given["json"]:
            self.stdout.write(json.dumps(describe_report(outcome, Audience.COMMAND)))
        else:
            self._print(outcome, dry_run=given["dry_run"])
        if outcome.reading.refused:
            sys.exit(1)

    def _import(self, given: dict[str, Any]) -> importer.Outcome:
        if given["league"] is not None:
            return self._import_into_league(given)
        owner = self._owner(given["owner"])
        outcome = read_given_file(given)
        if not given["dry_run"] and not outcome.reading.refused:
            with progress_bar("Storing") as progress:
                importer.store(outcome, owner, progress)
        elif owner is not None:
            importer.check_against_stored(outcome, Roster(owner))
        else:
            importer.check_alone(outcome)
        return outcome

    def _import_into_league(self, given: dict[str, Any]) -> importer.Outcome:
        if (league := League.objects.filter(id=given["league"]).first()) is None:
            raise CommandError(
                f"There is no league {given['league']}. Its page's address has its id."
            )
        rules = given["rules"] if given["rules"] or given["scoring"] else rules_for_files(league)
        outcome = read_given_file(given | {"rules": rules})
        if given["dry_run"]:
            check_for_league(outcome, league)
        else:
            with progress_bar("Storing") as progress:
                store_in_league(outcome, league, progress)
        return outcome

    def _owner(self, username: str | None) -> Player | None:
        try:
            return (
                None if username is None else player_of(User.objects.get_by_natural_key(username))
            )
        except User.DoesNotExist:
            raise CommandError(f"There is no user {username}.") from None

    def _print(self, outcome: importer.Outcome, *, dry_run: bool) -> None:
        report = describe_report(outcome, Audience.COMMAND, GAMES_SHOWN)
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
            self.stdout.write(style(problem_line(problem)))
        counts = f"Games read: {report['games_read']}."
        if outcome.already_stored:
            counts += f" Stored already: {report['duplicates']}."
        if outcome.reading.refused:
            self.stdout.write("Nothing was imported, because of the errors above.")
        elif dry_run:
            self.stdout.write(f"{counts} This was a dry run: nothing was imported.")
        else:
            self.stdout.write(f"{counts} Imported: {report['created']}.")
