"""Answers that are files."""

from collections.abc import Collection
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter

from games.codes import Code
from games.leagues.exports import FILE_TYPES, Export
from games.records.exports import MEDIA_TYPES
from games.refusals import Refusal
from games.sentences import Sentence

SPREADSHEET_TYPE = OpenApiParameter("file_type", location="path", enum=FILE_TYPES)
SPREADSHEETS = {(200, MEDIA_TYPES[name]): OpenApiTypes.BINARY for name in FILE_TYPES}


class _NoSuchFileType(Refusal):
    status = 404


def require_file_type(file_type: str, offered: Collection[str] = FILE_TYPES) -> None:
    if file_type not in offered:
        # Not `Missing`, which would ask an anonymous caller to log in.
        message = Sentence("This is exported as one of: %(choices)s.", choices=list(offered))
        raise _NoSuchFileType(Code.NOT_FOUND, message)


def as_file(name: str, file_type: str) -> dict[str, Any]:
    """The arguments that make a response a download."""
    disposition = content_disposition_header(True, f"{name}.{file_type}")
    return {"content_type": MEDIA_TYPES[file_type], "headers": {"Content-Disposition": disposition}}


def download(export: Export, file_type: str) -> HttpResponse:
    return HttpResponse(export.content(file_type), **as_file(export.name, file_type))
