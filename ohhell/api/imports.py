"""Uploading files of games: previews, confirming and undoing, and what is remembered."""

import hashlib
from io import BytesIO
from typing import IO, Any
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import UnsupportedMediaType
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.idempotency import create_once
from games.leagues.models import League
from games.models import Import
from games.records.imports import files, jobs, uploads
from games.records.imports.destinations import Destination, open_destination
from games.records.imports.memory import ImportMemoryJSON
from games.records.imports.option_texts import as_stored
from games.records.imports.report_shapes import ImportJSON, ImportSummaryJSON
from games.records.imports.reports import describe_import, describe_summary, summaries
from games.records.imports.undoing import undo_import
from games.refusals import Missing, Refusal
from games.sentences import Sentence
from ohhell.api.authentication import caller_of
from ohhell.api.errors import audience_of
from ohhell.api.idempotency import IDEMPOTENCY_KEY, idempotency_key
from ohhell.api.import_inputs import (
    ImportConfirmation,
    ImportOptions,
    Upload,
    WhatToForget,
    WhoseImports,
)
from ohhell.api.inputs import Input
from ohhell.api.pages import Page, PagedView
from ohhell.guards import limits
from players.models import Role
from players.work import Work, does

_LATER_OPTIONS = ("choices", "ignore_memory")


def _visible_import(request: Request, import_id: UUID, *unread: str) -> Import:
    """One's own, or that of a league which one organises."""
    player = caller_of(request)
    clubs = player.memberships.filter(role=Role.ORGANISER).values("club")
    leagues = League.objects.filter(club__in=clubs).values("id")
    visible = Import.objects.filter(owner=player) | Import.objects.filter(league_id__in=leagues)
    if (job := visible.filter(id=import_id).defer("plan", "new_players", *unread).first()) is None:
        raise Missing(uploads.NO_SUCH_IMPORT)
    return job


def _destination_of(request: Request, import_id: UUID) -> Destination:
    job = _visible_import(request, import_id, "report")
    return open_destination(caller_of(request), job.league_id)


def _answer(request: Request, import_id: UUID, status: int = 200) -> Response:
    """For a job that has just been queued."""
    jobs.run_if_small(import_id)
    job = _visible_import(request, import_id)
    return Response(describe_import(job, audience_of(request)), 202 if job.is_under_way else status)


@does(Work.UPLOAD)
class ImportsView(PagedView):
    parser_classes = [MultiPartParser]
    rate_limits = [limits.IMPORTS]
    queryset = Import.objects.none()

    @extend_schema(
        operation_id="list_imports", parameters=[WhoseImports], responses=Page[ImportSummaryJSON]
    )
    def get(self, request: Request) -> Response:
        """The imports of the last 30 days into the caller's own list or a league, newest first."""
        destination = open_destination(
            caller_of(request), WhoseImports.among(request).get("league")
        )
        return self.page(summaries(destination.imports()), describe_summary, ["league"])

    @extend_schema(
        operation_id="import_games",
        parameters=[IDEMPOTENCY_KEY],
        request=Upload,
        responses={201: ImportJSON, 202: ImportJSON},
    )
    def post(self, request: Request) -> Response:
        """Import a file, all or nothing. Games that are stored already are skipped.

        A small file answers 201 with its report. One that is large, also when unpacked, answers
        202: fetch the import until its `status` is `done` or `refused`.
        With `league`: 403 `no_organiser`, or 404.
        """
        player = caller_of(request)
        try:
            given = Upload.read(request.data)
        except UnsupportedMediaType:
            message = _("Send multipart/form-data, with the file in the field `file`.")
            raise UnsupportedMediaType(request.content_type, message) from None
        file, size, name = _file_in(given.pop("file", None), given.pop("text", None))
        files.require_within_limit(file, size)
        dry_run, league_id = given.pop("dry_run"), given.pop("league", None)
        # These are left out unless set, so that a key from before they existed still fits.
        options = as_stored({k: v for k, v in given.items() if v or k not in _LATER_OPTIONS})
        asked = [request.path, _digest(file), options, dry_run]
        destination = open_destination(player, league_id)
        with uploads.receiving(file, size, name) as job:
            import_id = create_once(
                player,
                idempotency_key(request),
                asked if league_id is None else [*asked, str(league_id)],
                lambda: uploads.queue_import(job, destination, options, dry_run=dry_run),
            )
        response = _answer(request, import_id, 201)
        response["Location"] = reverse("api:import", args=[import_id])
        return response


def _file_in(file: Any, text: str | None) -> tuple[IO[bytes], int, str]:
    """The content, its size and its name."""
    if file is None and text is None:
        raise Refusal(Code.REQUIRED, Sentence("Give a file, or paste its cells."), "file")
    if text is None:
        return file, file.size, file.name
    if file is not None:
        raise Refusal(Code.INVALID, Sentence("Give a file or pasted cells, not both."), "text")
    content = text.encode()
    return BytesIO(content), len(content), ""


def _digest(file: Any) -> str:
    digest = hashlib.file_digest(file, "sha256")
    file.seek(0)
    return digest.hexdigest()


@does(Work.REPORT)
class ImportView(APIView):
    @extend_schema(operation_id="get_import", responses=ImportJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """An import's progress, and then its report, which is kept for 30 days."""
        return Response(describe_import(_visible_import(request, id), audience_of(request)))


@does(Work.FILE)
class PreviewView(APIView):
    rate_limits = [limits.PREVIEWS]

    @extend_schema(
        operation_id="preview_import",
        request=ImportOptions,
        responses={200: ImportJSON, 202: ImportJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Read a dry run's file again, with these options instead of the earlier ones.

        409 `not_a_preview`.
        """
        destination = _destination_of(request, id)
        uploads.read_again(id, destination, as_stored(ImportOptions.from_body(request)))
        return _answer(request, id)


@does(Work.FILE)
class ConfirmView(APIView):
    rate_limits = [limits.IMPORTS]

    @extend_schema(
        operation_id="confirm_import",
        request=ImportConfirmation,
        responses={200: ImportJSON, 202: ImportJSON},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Store what a dry run showed. `same` and `choices` add to the preview's.

        A retry stores nothing more. If the import is refused, it is a preview again, with a new
        report. 409 `stale_preview`, `not_a_preview`.
        """
        destination = _destination_of(request, id)
        decisions = ImportConfirmation.from_body(request)
        uploads.confirm(id, destination, decisions.pop("revision"), decisions)
        return _answer(request, id)


@does(Work.FILE)
class UndoView(APIView):
    rate_limits = [limits.IMPORTS]

    @extend_schema(operation_id="undo_import", request=None, responses=ImportJSON)
    def post(self, request: Request, id: UUID) -> Response:
        """Delete the games that an import added, and take back its corrections and its names.

        409 `changed_since`, `season_closed`, `nothing_to_undo`.
        """
        destination = _destination_of(request, id)
        Input.from_body(request)
        undo_import(id, destination)
        return Response(describe_import(_visible_import(request, id), audience_of(request)))


class MemoryView(APIView):
    @extend_schema(
        operation_id="get_import_memory", parameters=[WhoseImports], responses=ImportMemoryJSON
    )
    def get(self, request: Request) -> Response:
        """What is remembered from earlier imports."""
        league_id = WhoseImports.from_query(request).get("league")
        destination = open_destination(caller_of(request), league_id)
        return Response(destination.memory.describe(destination.roster()))

    @extend_schema(
        operation_id="forget_import_memory", parameters=[WhatToForget], responses={204: None}
    )
    def delete(self, request: Request) -> Response:
        """Forget who one name is, or else all names, layouts and answers."""
        given = WhatToForget.from_query(request)
        open_destination(caller_of(request), given.get("league")).memory.forget(given.get("name"))
        return Response(status=204)
