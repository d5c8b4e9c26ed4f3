"""WhiteNoise, with compression that needs neither a build step nor a writable folder."""

import hashlib
from functools import cache, lru_cache
from pathlib import Path
from wsgiref.headers import Headers

from django.http import FileResponse, HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from ohhell.transfer import pinned
from ohhell.transfer.compression import accepts_gzip, compressed_once, is_text


@cache
def _etag(path: str, modified: int) -> str:
    """`modified` is part of the cache's key, for a file that is edited during development."""
    return f'W/"{hashlib.sha256(Path(path).read_bytes()).hexdigest()[:32]}"'


@lru_cache(1000)
def _content(static_file: StaticFile) -> bytes:
    """During development WhiteNoise makes a new `StaticFile` for each request, so edits show."""
    with static_file.get_response("GET", {}).file as file:
        content: bytes = file.read()
    return content


class StaticFilesMiddleware(WhiteNoiseMiddleware):
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        path = request.path_info
        is_static = path.startswith(self.static_prefix) and request.method in ("GET", "HEAD")
        if is_static and pinned.PARAMETER in request.GET:
            found = self.find_file(path) if self.autorefresh else self.files.get(path)
            return pinned.serve_pinned(found and _content(found), request)
        response: HttpResponseBase = super().__call__(request)
        return response

    def add_cache_headers(self, headers: Headers, path: str, url: str) -> None:
        super().add_cache_headers(headers, path, url)
        # WhiteNoise's own ETag holds the file's time, which changes with every installation.
        headers["ETag"] = _etag(path, Path(path).stat().st_mtime_ns)
        if is_text(headers["Content-Type"] or ""):
            headers["Vary"] = "Accept-Encoding"

    @staticmethod
    def serve(static_file: StaticFile, request: HttpRequest) -> FileResponse:
        response: FileResponse = WhiteNoiseMiddleware.serve(static_file, request)
        is_plain = response.status_code == 200 and "Content-Encoding" not in response
        if is_plain and is_text(response["Content-Type"]) and accepts_gzip(request):
            content = compressed_once(_content(static_file))
            if len(content) < int(response["Content-Length"]):
                response.streaming_content = [] if request.method == "HEAD" else [content]
                response["Content-Encoding"] = "gzip"
                response["Content-Length"] = len(content)
                # A range counts in the plain file, so it cannot complete half of this body.
                response["Accept-Ranges"] = "none"
        return response
