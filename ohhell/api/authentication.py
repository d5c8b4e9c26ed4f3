from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.request import Request

from games.codes import Code
from games.prepared import Prepared
from games.refusals import Forbidden
from games.sentences import Sentence
from players.models import Player, User
from players.tokens import digest_in_ticket, valid_tokens


class BearerAuthentication(TokenAuthentication):
    """Knox's tokens in one query. Knox itself reads all of the user's tokens on each request."""

    def authenticate_credentials(self, token: bytes) -> tuple[User, AuthToken]:
        found = _find_token(hash_token(token.decode("latin-1")))
        if found is None:
            raise AuthenticationFailed(_("This token is wrong or has expired. Log in again."))
        self.renew_token(found)
        return found.user, found


class TicketAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, AuthToken] | None:
        if "ticket" not in request.query_params:
            return None
        digest = digest_in_ticket(request.query_params["ticket"])
        found = _find_token(digest) if digest else None
        if found is None:
            raise AuthenticationFailed(
                _("This ticket is wrong or has expired."), Code.INVALID_TICKET
            )
        return found.user, found


def _find_token(digest: str) -> AuthToken | None:
    return next(iter(_tokens(digest, timezone.now())), None)


@Prepared
def _tokens(digest: str, now: datetime) -> QuerySet[AuthToken]:
    return valid_tokens(now).select_related("user__player").filter(digest=digest)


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
