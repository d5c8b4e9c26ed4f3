"""Addresses that name the content of a script or a stylesheet, as in `main.js?sha=0a1b2c3d`.

A browser may keep such a file for ever, and a page that is open during an upgrade is never given
a module of the new release beside its old ones.
"""

import hashlib
import re
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseGone

from ohhell.transfer.compression import accepts_gzip, compressed_once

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


@lru_cache(1000)
def _prepare(source: bytes) -> tuple[str, bytes]:
    return pin_of(source), without_comments(source)


def serve_pinned(source: bytes | None, request: HttpRequest) -> HttpResponse:
    """The file with few headers, since those of a module are a third of its size, or else 410."""
    content_type = _TYPES.get(request.path_info.rpartition(".")[2])
    if source and content_type:
        pin, short = _prepare(source)
        body = source if settings.DEBUG else short
        if pin == request.GET.get(PARAMETER):
            headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
            if accepts_gzip(request):
                body, headers["Content-Encoding"] = compressed_once(body), "gzip"
            headers["Content-Length"] = str(len(body))
            return HttpResponse(body, content_type, headers=headers)
    return HttpResponseGone(headers={"Cache-Control": "no-store"})
