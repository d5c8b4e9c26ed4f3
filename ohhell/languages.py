"""The language that a request is answered in, and the switch that changes it."""

from collections.abc import Callable, Iterable, Iterator
from types import SimpleNamespace
from typing import cast

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from players.languages import language_choices
from players.models import User


def language_of(path: str, accept_language: str, cookies: dict[str, str]) -> str:
    """A page follows the switch's cookie first. The API has only the header, as it promises."""
    asked = SimpleNamespace(
        META={"HTTP_ACCEPT_LANGUAGE": accept_language},
        COOKIES={} if path.startswith("/api/") else cookies,
    )
    return translation.get_language_from_request(cast(HttpRequest, asked))


class LanguageMiddleware:
    """In place of Django's `LocaleMiddleware`, which leaves the language active in its thread.

    Our threads also work for other people between requests, and a streamed file is made a part at
    a time on any of them.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        header = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        language = request.LANGUAGE_CODE = language_of(request.path_info, header, request.COOKIES)
        translation.activate(language)
        try:
            response = self.get_response(request)
        finally:
            translation.deactivate()
        if isinstance(response, StreamingHttpResponse) and not response.is_async:
            response.streaming_content = _made_in(language, response)
        patch_vary_headers(response, ("Accept-Language",))
        response.setdefault("Content-Language", language)
        return response


def _made_in(language: str, content: Iterable[bytes]) -> Iterator[bytes]:
    chunks = iter(content)

    def next_chunk() -> bytes | None:
        with translation.override(language, deactivate=True):
            return next(chunks, None)

    return iter(next_chunk, None)


# A token in every page's footer would keep the pages from caches and compression. Another site's
# form comes without the session cookie, which is SameSite, so it can change no account.
@csrf_exempt
@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    """Django's view, which sets the cookie. Mail and push messages change along."""
    code = request.POST.get("language", "")
    if code not in dict(language_choices()):
        raise BadRequest("There is no such language.")
    if request.user.is_authenticated:
        User.objects.filter(pk=request.user.pk).update(language=code)
    return set_language(request)
