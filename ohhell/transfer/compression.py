"""Compressing answers with gzip."""

import gzip
import re
from functools import lru_cache

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from ohhell.transfer.caching import is_no_store

# Workbooks and pictures are compressed already. An event must not wait in a compressor's buffer.
_TEXT = re.compile(r"text/(?!event-stream)|[^;]*[/+](json|xml|javascript|vnd\.oai\.openapi)\b")
_GZIP = re.compile(r"(?:^|,)\s*gzip\s*(?:;\s*q=(1(?:\.0*)?|0\.0*[1-9]\d*)\s*)?(?:,|$)", re.I)


def accepts_gzip(request: HttpRequest) -> bool:
    """Django and WhiteNoise only look for the word, although `gzip;q=0` refuses it."""
    return bool(_GZIP.search(request.META.get("HTTP_ACCEPT_ENCODING", "")))


def is_text(content_type: str) -> bool:
    return bool(_TEXT.match(content_type))


class CompressionMiddleware(GZipMiddleware):
    """Compresses text, and a streamed file as it goes. It stands outside `CachingMiddleware`.

    An answer with a secret is `no-store` by now, and is left alone: its compressed size would let
    an eavesdropper who can put text beside the secret guess it (the BREACH attack).
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_wanted = accepts_gzip(request) and is_text(response.get("Content-Type", ""))
        if is_wanted and not is_no_store(response):
            return super().process_response(request, response)
        return response


@lru_cache(1000)
def compressed_once(content: bytes) -> bytes:
    """For the files of a release, which are asked for again and again."""
    return gzip.compress(content, mtime=0)
