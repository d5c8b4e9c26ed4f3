"""A browser's login: one session cookie for the client, the admin and the league pages.

A session holds the digest of an API token, and counts only while that token does. So whatever
revokes a user's tokens also ends their sessions and streams, and a guest lasts as long as either.
"""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth import middleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject
from knox.models import AuthToken

from ohhell.guest_handover import hand_over
from ohhell.token_lookup import find_token
from players import tokens
from players.models import User

_DIGEST = "token_digest"
# Keys of `request.META`, which DRF's request shares with Django's.
_CACHED_TOKEN = "ohhell.session_token"
_GIVEN_TOKEN = "ohhell.token_for_login"
_PASSWORD_HASH = "ohhell.session_password_hash"
_BACKEND = "django.contrib.auth.backends.ModelBackend"
# Release 1.0.0 stored sessions without a token, for this long.
_TOKENLESS_SESSION_AGE = timedelta(weeks=2)


def token_of(request: HttpRequest) -> AuthToken | None:
    """The token behind the request's cookie. Only the first call reads the database."""
    if _CACHED_TOKEN not in request.META:
        request.META[_CACHED_TOKEN] = _read_token(request)
    return request.META[_CACHED_TOKEN]


def user_in(request: HttpRequest) -> User | None:
    token = token_of(request)
    return token.user if token else None


def _read_token(request: HttpRequest) -> AuthToken | None:
    session = request.session
    if auth.SESSION_KEY not in session:
        return None
    if _DIGEST not in session:
        user = auth.get_user(request)
        return _attach(request, tokens.create_token(user)[0]) if isinstance(user, User) else None
    token = find_token(session[_DIGEST])
    if token is None or not constant_time_compare(
        session.get(auth.HASH_SESSION_KEY, ""), token.user.get_session_auth_hash()
    ):
        return None
    request.META[_PASSWORD_HASH] = session[auth.HASH_SESSION_KEY]
    if tokens.renew_if_due(token):
        session.modified = True
    return token


def _attach(request: HttpRequest, token: AuthToken) -> AuthToken:
    request.session[_DIGEST] = token.digest
    request.META[_CACHED_TOKEN] = token
    return token


def log_in(request: HttpRequest, user: User, token: AuthToken | None = None) -> None:
    """Log the browser in, with a new token unless one is given."""
    end_earlier_login(request, user)
    request.META[_GIVEN_TOKEN] = token
    auth.login(request, user, _BACKEND)


def end_earlier_login(request: HttpRequest, user: User) -> None:
    """Make way for `user`, who gets the games if the browser was a guest's."""
    if earlier := token_of(request):
        hand_over(earlier.user, user)
        tokens.revoke_token(earlier)
    request.META[_CACHED_TOKEN] = request.META[_PASSWORD_HASH] = None
    # Django keeps the key when the same user logs in again, which would revive a revoked cookie.
    request.session.flush()


def adopt_token(request: HttpRequest, token: AuthToken) -> None:
    """Move a token into the cookie. A login that the browser has already wins, unless a guest's."""
    current = token_of(request)
    if current is None or (current.user.is_guest and not token.user.is_guest):
        log_in(request, token.user, token)
    elif current != token:
        hand_over(token.user, current.user)
        tokens.revoke_token(token)


def log_out_everywhere(user: User) -> None:
    tokens.revoke_tokens(user)
    for session in Session.objects.filter(expire_date__lt=timezone.now() + _TOKENLESS_SESSION_AGE):
        if session.get_decoded().get(auth.SESSION_KEY) == str(user.pk):
            session.delete()


def on_login(request: HttpRequest, user: User, by_token: bool = False, **_: Any) -> None:
    """Receives `user_logged_in`, so that Django's own login views need no change."""
    if not by_token:
        _attach(request, request.META.pop(_GIVEN_TOKEN, None) or tokens.create_token(user)[0])


def on_logout(request: HttpRequest, **_: Any) -> None:
    if token := token_of(request):
        tokens.revoke_token(token)
    request.META[_CACHED_TOKEN] = None
    # The client's other tabs watch the CSRF cookie to notice a login or a logout.
    rotate_token(request)


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    """Takes the user from the session's token. A request that asks for neither runs no query."""

    def process_request(self, request: HttpRequest) -> None:
        request.user = SimpleLazyObject(lambda: user_in(request) or AnonymousUser())  # type: ignore[assignment]

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if token := request.META.get(_CACHED_TOKEN):
            hash_when_read = request.META.get(_PASSWORD_HASH)
            if hash_when_read and hash_when_read != request.session[auth.HASH_SESSION_KEY]:
                # A new password revoked every token, but `update_session_auth_hash` kept this
                # browser logged in, as the admin's password forms do.
                token.save()
        elif not request.session.modified:
            # Django would delete a cookie whose session is gone. If this request crossed a login
            # in another tab, that would delete the new cookie.
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return response
