"""Addresses that name the content of a script or a stylesheet, as in `main.js?sha=0a1b2c3d`.

A browser may keep such a file for ever, and a page that is open during an upgrade is never given
a module of the new release beside its old ones.
"""

import gzip
import hashlib
import re
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseGone
from whitenoise.responders import StaticFile

from ohhell.transfer.compression import accepts_gzip

PARAMETER = "sha"
_TYPES = {"js": "text/javascript", "css": "text/css"}
_LINE_START = re.compile(rb"^ *(?://.*|/\*(?s:.*?)\*/)?", re.M)


def pin_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]


def without_comments(source: bytes) -> bytes:
    """Drop indentation and the comments that start a line. Lines keep their numbers.

    That needs no parser, unless a string spans lines. A file with such a string is left alone.
    """
    short = _LINE_START.sub(lambda found: b"\n" * found[0].count(b"\n"), source)
    spans_lines = any(line.count(b"`") % 2 or line.endswith(b"\\") for line in short.splitlines())
    return source if spans_lines else short


def _prepare(static_file: StaticFile) -> tuple[str, bytes, bytes]:
    """The file's pin, and its plain and its compressed body."""
    with static_file.get_response("GET", {}).file as file:
        source = file.read()
    plain = source if settings.DEBUG else without_comments(source)
    return pin_of(source), plain, gzip.compress(plain, mtime=0)


_prepare_once = cache(_prepare)


def serve_pinned(static_file: StaticFile | None, request: HttpRequest) -> HttpResponse:
    """The file with few headers, since those of a module are a third of its size, or else 410."""
    content_type = _TYPES.get(request.path_info.rpartition(".")[2])
    if static_file and content_type:
        pin, plain, compressed = (_prepare if settings.DEBUG else _prepare_once)(static_file)
        if pin == request.GET[PARAMETER]:
            headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
            body = plain
            if accepts_gzip(request):
                body, headers["Content-Encoding"] = compressed, "gzip"
            headers["Content-Length"] = str(len(body))
            return HttpResponse(body, content_type, headers=headers)
    return HttpResponseGone(headers={"Cache-Control": "no-store"})
