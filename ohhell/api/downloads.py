"""Answers that are files."""

from collections.abc import Collection
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from games.leagues.exports import Export
from games.records.exports import MEDIA_TYPES
from games.refusals import Missing
from games.sentences import Sentence


def require_file_type(file_type: str, offered: Collection[str]) -> None:
    if file_type not in offered:
        raise Missing(Sentence("The file types are: %(choices)s.", choices=list(offered)))


def as_file(name: str, file_type: str) -> dict[str, Any]:
    """The arguments that make a response a download."""
    disposition = content_disposition_header(True, f"{name}.{file_type}")
    return {"content_type": MEDIA_TYPES[file_type], "headers": {"Content-Disposition": disposition}}


def download(export: Export, file_type: str) -> HttpResponse:
    return HttpResponse(export.content(file_type), **as_file(export.name, file_type))
