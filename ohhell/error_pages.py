"""What a person sees at an address that leads nowhere, or is not for them."""

from typing import Any

from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path, iri_to_uri

from games.codes import Code
from games.refusals import Forbidden, Missing
from games.sentences import Sentence
from ohhell.api.errors import refuse


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A phone's keyboard capitalises a typed address, and some platforms write ids in capitals."""
    if request.method in ("GET", "HEAD") and not request.resolver_match:
        lower = request.path.lower()
        for path in (lower, f"{lower}/"):
            if is_valid_path(path):
                query = iri_to_uri(request.META.get("QUERY_STRING", ""))
                return redirect(escape_uri_path(path) + (f"?{query}" if query else ""))
    return refuse(request, Missing(Sentence("There is no such page.")))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = Sentence("This page is not open to your account.")
    return refuse(request, Forbidden(Code.PERMISSION_DENIED, message))


class LogoutPage(LogoutView):
    """Only a POST logs out. Django answers someone who opens the address with a blank page."""

    def http_method_not_allowed(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return redirect("my_clubs")
