"""Guests: accounts without a password, which live as long as their token or become real ones."""

import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.codes import Code
from players.accounts import set_credentials
from players.languages import current_language
from players.models import Player, User
from players.tokens import valid_tokens


def unsaved_guest() -> User:
    user = User(
        username=f"guest-{secrets.token_hex(12)}", is_guest=True, language=current_language()
    )
    user.set_unusable_password()
    return user


def create_guest(name: str = "") -> User:
    user = unsaved_guest()
    if not name:
        user.generated_name = _("Guest %(number)s") % {"number": 1000 + secrets.randbelow(9000)}
    with transaction.atomic():
        user.save()
        Player.objects.create(user=user, name=name or user.generated_name)
    return user


def upgrade_guest(
    user: User, username: str, password: str, name: str = "", email: str = ""
) -> None:
    """The player stays, and so do their games. Their tokens are revoked."""
    if not user.is_guest:
        raise ValidationError(_("This is an account already."), code=Code.NOT_A_GUEST)
    user.is_guest = False
    set_credentials(user, username, password, name, email)


def expired_guests() -> QuerySet[User]:
    """Those whose tokens have all expired, so that nobody can log in as them."""
    settled = timezone.now() - timedelta(days=1)
    guests = User.objects.filter(is_guest=True, date_joined__lt=settled)
    return guests.exclude(id__in=valid_tokens().values("user"))
