"""Uploading files of games."""

import hashlib
from datetime import date
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import UnsupportedMediaType
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.idempotency import create_once
from games.models import Import
from games.records.import_options import IMPORT_OPTIONS, ImportOption
from games.records.imports import uploads
from games.records.imports.names import read_same
from games.records.imports.option_texts import read_layout, read_rules
from games.records.imports.reports import ImportJSON, describe_import
from games.records.reading import MAX_BYTES
from games.refusals import Missing, Refusals, TooLarge
from games.sentences import Sentence
from ohhell.api.authentication import caller_of
from ohhell.api.errors import django_problems
from ohhell.api.idempotency import IDEMPOTENCY_KEY, idempotency_key
from ohhell.api.inputs import Input
from ohhell.guards import limits


@extend_schema_field(OpenApiTypes.BINARY)
class File(serializers.FileField):
    pass


def _field_for(option: ImportOption) -> "serializers.Field[Any, Any, Any, Any]":
    match option.type:
        case "boolean":
            return serializers.BooleanField(default=False, help_text=option.help)
        case "choice":
            return serializers.ChoiceField(
                list(option.choices), required=False, help_text=option.help
            )
        case "date":
            return serializers.DateField(required=False, help_text=option.help)
        case "text" | "rules" | "layout":
            limit: dict[str, Any] = {"max_length": option.max_length}
            return serializers.CharField(required=False, help_text=option.help, **limit)
        case "name_pairs":
            return serializers.ListField(
                child=serializers.CharField(), default=list, help_text=option.help
            )


class Upload(Input):
    file = File(allow_empty_file=True, help_text="CSV, TSV, XLSX or JSON records, up to 10 MB.")
    dry_run = serializers.BooleanField(default=False, help_text="Only report.")
    league = serializers.UUIDField(
        required=False,
        help_text="For an organiser: count each game in this league's season of its date.",
    )

    def get_fields(self) -> dict[str, Any]:
        options = {name: _field_for(option) for name, option in IMPORT_OPTIONS.items()}
        return {**super().get_fields(), **options}

    def validate_rules(self, text: str) -> Any:
        return read_rules(text)

    def validate_layout(self, text: str) -> Any:
        return read_layout(text)

    def validate_same(self, pairs: list[str]) -> dict[str, str]:
        try:
            return read_same(pairs)
        except ValidationError as error:
            # DRF would drop the error's values, and this field has no bound to take them from.
            raise Refusals(list(django_problems(ValidationError({"same": error})))) from None


def _imports_of(request: Request) -> QuerySet[Import]:
    return caller_of(request).imports.defer("content")


class ImportsView(APIView):
    parser_classes = [MultiPartParser]
    rate_limits = [limits.IMPORTS]

    @extend_schema(
        operation_id="import_games",
        parameters=[IDEMPOTENCY_KEY],
        request=Upload,
        responses={201: ImportJSON, 202: ImportJSON},
    )
    def post(self, request: Request) -> Response:
        """Import a file, all or nothing. Games that are stored already are skipped.

        A small file answers 201 with its report. A larger one answers 202: fetch the import until
        its `status` is `done` or `refused`. With `league`: 403 `no_organiser`, or 404.
        """
        player = caller_of(request)
        try:
            options = Upload.read(request.data)
        except UnsupportedMediaType:
            message = _("Send multipart/form-data, with the file in the field `file`.")
            raise UnsupportedMediaType(request.content_type, message) from None
        file = options.pop("file")
        if file.size > MAX_BYTES:
            too_large = Sentence(
                "The file is over the limit of %(megabytes)s MB.",
                megabytes=MAX_BYTES // 2**20,
                most_bytes=MAX_BYTES,
            )
            raise TooLarge(Code.BODY_TOO_LARGE, too_large)
        content, dry_run = file.read(), options.pop("dry_run")
        for name, value in options.items():
            if isinstance(value, date):
                options[name] = value.isoformat()
        league_id = options.pop("league", None)
        asked = [request.path, hashlib.sha256(content).hexdigest(), options, dry_run]
        import_id = create_once(
            player,
            idempotency_key(request),
            asked if league_id is None else [*asked, str(league_id)],
            lambda: uploads.queue_import(
                player, content, options, dry_run=dry_run, league_id=league_id
            ),
        )
        if len(content) <= uploads.SMALL_BYTES:
            uploads.run_import(import_id)
        job = _imports_of(request).get(id=import_id)
        headers = {"Location": reverse("api:import", args=[import_id])}
        return Response(describe_import(job), 202 if job.report is None else 201, headers=headers)


class ImportView(APIView):
    @extend_schema(operation_id="get_import", responses=ImportJSON)
    def get(self, request: Request, id: UUID) -> Response:
        """An import's progress, and then its report, which is kept for 30 days."""
        job = _imports_of(request).filter(id=id).first()
        if job is None:
            raise Missing(Sentence("You have no such import."))
        return Response(describe_import(job))
