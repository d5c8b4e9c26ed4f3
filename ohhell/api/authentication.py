from django.utils import timezone
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.request import Request

from players.models import Player, User


class BearerAuthentication(TokenAuthentication):
    """Knox's tokens in one query. Knox itself reads all of the user's tokens on each request."""

    def authenticate_credentials(self, token: bytes) -> tuple[User, AuthToken]:
        try:
            found = AuthToken.objects.select_related("user__player").get(
                digest=hash_token(token.decode("latin-1")),
                expiry__gt=timezone.now(),
                user__is_active=True,
            )
        except AuthToken.DoesNotExist:
            raise AuthenticationFailed(
                "This token is wrong or has expired. Log in again."
            ) from None
        self.renew_token(found)
        return found.user, found


def viewer_of(request: Request) -> Player | None:
    """The caller, on a route that is open to anonymous spectators."""
    return request.user.player if isinstance(request.user, User) else None


def user_of(request: Request) -> User:
    if not isinstance(request.user, User):
        raise NotAuthenticated
    return request.user


def caller_of(request: Request) -> Player:
    return user_of(request).player
