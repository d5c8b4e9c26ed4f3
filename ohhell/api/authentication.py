from django.http import HttpResponse
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.authentication import BaseAuthentication, CSRFCheck
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.request import Request

from games.codes import Code
from games.refusals import Forbidden
from games.sentences import Sentence
from ohhell import sessions
from ohhell.token_lookup import find_token
from players.accounts import player_of
from players.models import Player, User
from players.tokens import digest_in_ticket


class BearerAuthentication(TokenAuthentication):
    """Knox's tokens in one query. Knox itself reads all of the user's tokens on each request."""

    def authenticate_credentials(self, token: bytes) -> tuple[User, AuthToken]:
        found = find_token(hash_token(token.decode("latin-1")))
        if found is None:
            raise AuthenticationFailed(_("This token is wrong or has expired. Log in again."))
        self.renew_token(found)
        return found.user, found


class TicketAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, AuthToken] | None:
        if "ticket" not in request.query_params:
            return None
        digest = digest_in_ticket(request.query_params["ticket"])
        found = find_token(digest) if digest else None
        if found is None:
            raise AuthenticationFailed(
                _("This ticket is wrong or has expired."), Code.INVALID_TICKET
            )
        return found.user, found


class CookieAuthentication(BaseAuthentication):
    """The browser's session. A stale cookie is no error, since a page cannot remove it."""

    def authenticate(self, request: Request) -> tuple[User, AuthToken] | None:
        if (token := sessions.token_of(request._request)) is None:
            return None
        require_csrf_token(request)
        if not hasattr(token.user, "player"):
            token.user.player = player_of(token.user)
        return token.user, token


def require_csrf_token(request: Request) -> None:
    """Django's check, which DRF's views are exempt from. It passes every GET."""
    check = CSRFCheck(lambda _: HttpResponse())
    if reason := check.process_view(request._request, HttpResponse, (), {}):
        message = Sentence(
            "A request by cookie must come from this site, with the cookie csrftoken repeated in "
            "the header X-CSRFToken. %(reason)s",
            reason=str(reason),
        )
        raise Forbidden(Code.CSRF_FAILED, message)


def is_by_cookie(request: Request) -> bool:
    return isinstance(request.successful_authenticator, CookieAuthentication)


def bearer_of(request: Request) -> User | None:
    """Whose token the request carries, on a route that ignores a stale one."""
    try:
        found = BearerAuthentication().authenticate(request)
    except AuthenticationFailed:
        return None
    return found[0] if found else None


def viewer_of(request: Request) -> Player | None:
    """The caller, on a route that is open to anonymous spectators."""
    return request.user.player if isinstance(request.user, User) else None


def user_of(request: Request) -> User:
    if not isinstance(request.user, User):
        raise NotAuthenticated
    return request.user


def account_of(request: Request) -> User:
    """The caller, for what a guest cannot do."""
    if (user := user_of(request)).is_guest:
        raise Forbidden(Code.GUEST, Sentence("A guest cannot do that. Create an account first."))
    return user


def caller_of(request: Request) -> Player:
    return user_of(request).player
