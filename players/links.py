"""The signed links in mail: making them, and finding whom they are for."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from games.codes import Code
from players.models import User

CONFIRMATION_LIFETIME = timedelta(days=7)


def confirmation_link(user: User) -> str:
    return _link("confirm_email", [user.pk, _fingerprint(user.email)])


def user_to_confirm(token: str) -> User:
    user, (fingerprint,) = _read("confirm_email", token, CONFIRMATION_LIFETIME)
    if fingerprint != _fingerprint(user.email):
        raise _invalid()
    return user


def reset_link(user: User) -> str:
    return _link("reset_password", [user.pk, default_token_generator.make_token(user)])


def user_to_reset(token: str) -> User:
    """Django's reset token expires with time, a login, or a change of password or address."""
    user, (proof,) = _read("reset_password", token)
    if not default_token_generator.check_token(user, proof):
        raise _invalid()
    return user


def opt_out_link(user: User) -> str:
    return _link("stop_turn_mails", [user.pk])


def user_to_opt_out(token: str) -> User:
    return _read("stop_turn_mails", token)[0]


def result_opt_out_link(user: User) -> str:
    return _link("stop_result_mails", [user.pk])


def user_to_opt_out_of_results(token: str) -> User:
    return _read("stop_result_mails", token)[0]


def _link(page: str, content: list[object]) -> str:
    # The token goes in the query string, because paths are logged and query strings are not.
    return f"{settings.PUBLIC_URL}{reverse(page)}?token={signing.dumps(content, salt=page)}"


def _read(page: str, token: str, max_age: timedelta | None = None) -> tuple[User, list[str]]:
    try:
        user_id, *rest = signing.loads(token, salt=page, max_age=max_age)
        return User.objects.get(pk=user_id, is_active=True), rest
    except (signing.BadSignature, User.DoesNotExist):
        raise _invalid() from None


def _fingerprint(email: str) -> str:
    return salted_hmac("email", email.lower(), algorithm="sha256").hexdigest()[:20]


def _invalid() -> ValidationError:
    message = gettext("This link is incomplete, has expired or was already used.")
    return ValidationError({"token": ValidationError(message, code=Code.INVALID_TOKEN)})
