"""Cache headers and conditional requests, for every answer but a static file."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import (
    get_conditional_response,
    patch_cache_control,
    patch_vary_headers,
    set_response_etag,
)
from django.utils.deprecation import MiddlewareMixin

# A JSON field with one of these names, or a link with a token. JSON escapes the quotes in a
# string, so people's text cannot pass for a field.
_MARKS_OF_A_SECRET = (b'"token":', b'"ticket":', b"?token=")
# A 304 has no body to describe. Every other header is repeated, or a browser would keep an old one.
_BODY_HEADERS = ("content-type", "content-length", "content-language")


def is_no_store(response: HttpResponseBase) -> bool:
    return "no-store" in response.get("Cache-Control", "")


def _carries_a_secret(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Go by the answer itself, so that a new route is safe without declaring anything.

    Django sets the CSRF cookie on every page that holds the CSRF token. A view whose secret has
    another form, or is in a streamed file, uses `never_cache`.
    """
    if response.cookies or "token=" in request.META.get("QUERY_STRING", ""):
        return True
    content = response.content if isinstance(response, HttpResponse) else b""
    return any(mark in content for mark in _MARKS_OF_A_SECRET)


class CachingMiddleware(MiddlewareMixin):
    """Keeps answers out of shared caches, and makes a browser ask before it reuses one.

    An ETag is a digest of the body that this caller would get now. It therefore tells no more
    than the body, and a 304 has passed all of the view's checks.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "immutable" in response.get("Cache-Control", ""):
            return response
        if is_no_store(response) or _carries_a_secret(request, response):
            patch_cache_control(response, private=True, no_store=True)
            return response
        # An anonymous caller's answer too, since a player gets their hand at the same address.
        patch_cache_control(response, private=True, no_cache=True)
        patch_vary_headers(response, ("Accept-Encoding", "Authorization", "Cookie", "Prefer"))
        is_read = request.method in ("GET", "HEAD") and response.status_code == 200
        if is_read and isinstance(response, HttpResponse) and response.content:
            return _conditional(request, response)
        return response


def _conditional(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Django's `ConditionalGetMiddleware`, but for HEAD too and for `If-None-Match` only."""
    set_response_etag(response)
    # Weak, because the compressed and the plain body share it.
    response["ETag"] = f"W/{response['ETag']}"
    # These would be refused with an empty 412, which is not in the API's error shape.
    for name in ("HTTP_IF_MATCH", "HTTP_IF_UNMODIFIED_SINCE", "HTTP_IF_MODIFIED_SINCE"):
        request.META.pop(name, None)
    answer = get_conditional_response(request, response["ETag"], response=response) or response
    if answer is not response:
        for name, value in response.items():
            if name.lower() not in _BODY_HEADERS:
                answer[name] = value
    return answer
