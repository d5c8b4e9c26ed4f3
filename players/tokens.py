"""API tokens: one a device, stored as hashes."""

from datetime import datetime

from django.core import signing
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from knox.models import AuthToken
from knox.settings import knox_settings

from players.models import User
from players.steps import delete_in_steps

TOKENS_PER_USER = 20
TICKET_SECONDS = 60

_TICKET_SALT = "stream-ticket"


def valid_tokens(at: datetime | None = None) -> QuerySet[AuthToken]:
    tokens: QuerySet[AuthToken] = AuthToken.objects.all()
    return tokens.filter(expiry__gt=at or timezone.now(), user__is_active=True)


def issue_token(user: User) -> str:
    return create_token(user)[1]


def create_token(user: User) -> tuple[AuthToken, str]:
    """The row and its secret. Above `TOKENS_PER_USER`, the least recently used is revoked."""
    created: tuple[AuthToken, str] = AuthToken.objects.create(user)
    surplus = AuthToken.objects.filter(user=user).order_by("-expiry")[TOKENS_PER_USER:]
    AuthToken.objects.filter(pk__in=list(surplus.values_list("pk", flat=True))).delete()
    return created


def renew_if_due(token: AuthToken) -> bool:
    """Give a token its full lifetime again, at most once a day. Returns whether it did."""
    expiry = timezone.now() + knox_settings.TOKEN_TTL
    if (expiry - token.expiry).total_seconds() <= knox_settings.MIN_REFRESH_INTERVAL:
        return False
    token.expiry = expiry
    return bool(AuthToken.objects.filter(pk=token.pk).update(expiry=expiry))


def issue_ticket(token: AuthToken) -> str:
    """A short-lived substitute for the token in a stream's URL. It holds only the token's hash."""
    return signing.TimestampSigner(salt=_TICKET_SALT).sign(token.digest)


def digest_in_ticket(ticket: str) -> str | None:
    try:
        return signing.TimestampSigner(salt=_TICKET_SALT).unsign(ticket, max_age=TICKET_SECONDS)
    except signing.BadSignature:
        return None


def revoke_token(token: AuthToken) -> None:
    AuthToken.objects.filter(pk=token.pk).delete()


def revoke_tokens(user: User) -> None:
    AuthToken.objects.filter(user=user).delete()


class RevokeOnPasswordChange:
    """A password validator that accepts anything, used for its `password_changed` hook."""

    def validate(self, password: str, user: User | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return gettext("A new password logs the account out of every other device.")

    def password_changed(self, password: str, user: User) -> None:
        revoke_tokens(user)


def forget_expired_tokens() -> None:
    delete_in_steps(AuthToken.objects.filter(expiry__lt=timezone.now()))
