"""Who is looking at a page, and what they are told if it is not for them."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import quote

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.leagues.access import Reader
from games.refusals import Missing, TooMany
from games.sentences import Audience
from ohhell.api.errors import refuse
from players.accounts import player_of
from players.models import Player, User

_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'"
)


def visitor_of(request: HttpRequest) -> Player | None:
    return player_of(request.user) if isinstance(request.user, User) else None


def reader_of(request: HttpRequest) -> Reader:
    return Reader(visitor_of(request), sees_all=request.user.is_superuser)


def _login_url(request: HttpRequest) -> str:
    """It leads back to this page, unless that is an invitation whose link did not work."""
    if request.path == reverse("join_club"):
        return reverse("club_login")
    return f"{reverse('club_login')}?next={quote(request.path)}"


def page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Decorate a league page: no scripts, and refusals shown as pages."""

    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            response = view(request, **arguments)
        except Missing as missing:
            context = {"message": missing.text(Audience.SCREEN), "login_url": _login_url(request)}
            response = render(request, "ohhell/leagues/not_found.html", context, status=404)
        except TooMany as refusal:
            response = refuse(request, refusal)
        response["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
        return response

    return answer
