"""API tokens: one a device, stored as hashes."""

from django.utils import timezone
from knox.models import AuthToken

from players.models import User

TOKENS_PER_USER = 20


def issue_token(user: User) -> str:
    """A new token. Past the cap, the device that was used longest ago is logged out."""
    token: str = AuthToken.objects.create(user)[1]
    surplus = AuthToken.objects.filter(user=user).order_by("-expiry")[TOKENS_PER_USER:]
    AuthToken.objects.filter(pk__in=list(surplus.values_list("pk", flat=True))).delete()
    return token


def revoke_token(token: AuthToken) -> None:
    token.delete()


def revoke_tokens(user: User, *, keep: AuthToken | None = None) -> None:
    AuthToken.objects.filter(user=user).exclude(pk=keep.pk if keep else None).delete()


def forget_expired_tokens() -> None:
    AuthToken.objects.filter(expiry__lt=timezone.now()).delete()
