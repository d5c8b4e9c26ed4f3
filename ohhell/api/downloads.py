"""Answers that are files."""

from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter

from games.leagues.exports import FILE_TYPES, Export
from games.records.exports import MEDIA_TYPES
from games.refusals import Missing
from games.sentences import Sentence

SPREADSHEET_TYPE = OpenApiParameter("file_type", location="path", enum=FILE_TYPES)
SPREADSHEETS = {(200, MEDIA_TYPES[name]): OpenApiTypes.BINARY for name in FILE_TYPES}


def require_file_type(file_type: str) -> None:
    if file_type not in FILE_TYPES:
        raise Missing(Sentence("A spreadsheet is one of: %(choices)s.", choices=FILE_TYPES))


def as_file(name: str, file_type: str) -> dict[str, Any]:
    """The arguments that make a response a download."""
    disposition = content_disposition_header(True, f"{name}.{file_type}")
    return {"content_type": MEDIA_TYPES[file_type], "headers": {"Content-Disposition": disposition}}


def download(export: Export, file_type: str) -> HttpResponse:
    return HttpResponse(export.content(file_type), **as_file(export.name, file_type))
