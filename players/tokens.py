"""API tokens: one a device, stored as hashes."""

from datetime import datetime

from django.core import signing
from django.db.models import QuerySet
from django.utils import timezone
from knox.models import AuthToken

from players.models import User

TOKENS_PER_USER = 20
TICKET_SECONDS = 60

_TICKET_SALT = "stream-ticket"


def valid_tokens(at: datetime | None = None) -> QuerySet[AuthToken]:
    tokens: QuerySet[AuthToken] = AuthToken.objects.all()
    return tokens.filter(expiry__gt=at or timezone.now(), user__is_active=True)


def issue_token(user: User) -> str:
    """A new token. Past the cap, the device that was used longest ago is logged out."""
    token: str = AuthToken.objects.create(user)[1]
    surplus = AuthToken.objects.filter(user=user).order_by("-expiry")[TOKENS_PER_USER:]
    AuthToken.objects.filter(pk__in=list(surplus.values_list("pk", flat=True))).delete()
    return token


def issue_ticket(token: AuthToken) -> str:
    """Stands in for the token in a stream's URL, briefly. It names the hash, never the token."""
    return signing.TimestampSigner(salt=_TICKET_SALT).sign(token.digest)


def digest_in_ticket(ticket: str) -> str | None:
    try:
        return signing.TimestampSigner(salt=_TICKET_SALT).unsign(ticket, max_age=TICKET_SECONDS)
    except signing.BadSignature:
        return None


def revoke_token(token: AuthToken) -> None:
    token.delete()


def revoke_tokens(user: User) -> None:
    AuthToken.objects.filter(user=user).delete()


class RevokeOnPasswordChange:
    """Not a rule for passwords, but Django's hook for a changed one, wherever that happens."""

    def validate(self, password: str, user: User | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return "A new password logs the account out of every app."

    def password_changed(self, password: str, user: User) -> None:
        revoke_tokens(user)


def forget_expired_tokens() -> None:
    AuthToken.objects.filter(expiry__lt=timezone.now()).delete()
