from typing import Any
from uuid import UUID

from django.core.management import BaseCommand, CommandError, CommandParser

from games.models import Import
from games.records.imports.destinations import Destination
from games.records.imports.reports import describe_summary, summaries
from games.records.imports.undoing import undo_import
from games.refusals import Refusal
from games.sentences import Audience
from ohhell.management.import_targets import add_target_options, given_destination


class Command(BaseCommand):
    help = "List recent imports and what is remembered from them, undo one, or forget."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_target_options(parser, "this league's", "this account's; by default the server's own")
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--undo", type=UUID, metavar="ID", help="undo this import as a whole")
        action.add_argument("--forget", action="store_true", help="forget all that is remembered")
        action.add_argument("--forget-name", metavar="NAME", help="forget who this name is")

    def handle(self, *args: Any, **given: Any) -> None:
        if given["undo"] is not None:
            return self._undo(given["undo"])
        destination = given_destination(given)
        if given["forget"] or given["forget_name"] is not None:
            destination.memory.forget(given["forget_name"])
        return self._list(destination)

    def _undo(self, import_id: UUID) -> None:
        if (job := Import.objects.filter(id=import_id).first()) is None:
            raise CommandError(f"There is no import {import_id}. Imports are kept for 30 days.")
        if job.league_id is None:
            destination = Destination(job.owner)
        else:
            destination = given_destination({"league": job.league_id})
        try:
            undo_import(job.id, destination)
        except Refusal as refusal:
            raise CommandError(f"Nothing was undone. {refusal.text(Audience.COMMAND)}") from None
        self.stdout.write("The import is undone.")

    def _list(self, destination: Destination) -> None:
        write = self.stdout.write
        for job in summaries(destination.imports().filter(dry_run=False)).order_by("created_at"):
            summary = describe_summary(job)
            counts = f"{summary['created']} added, {summary['corrected']} corrected"
            write(f"{job.id}  {job.created_at:%Y-%m-%d}  {job.status:7}  {counts}  {job.file_name}")
        memory = destination.memory.describe(destination.roster())
        names = ", ".join(f"{each['name']} is {each['player']}" for each in memory["names"])
        options = ", ".join(f"{name}={value}" for name, value in memory["options"].items())
        write(f"Remembered names: {names or 'none'}.")
        write(f"Remembered layouts: {memory['layouts']}. Options: {options or 'none'}.")
