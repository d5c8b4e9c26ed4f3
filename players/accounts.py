"""Creating accounts and changing their passwords."""

import secrets

from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import F
from django.http import HttpRequest
from knox.models import AuthToken

from games.codes import Code
from games.refusals import Refusal
from games.sentences import Sentence
from players.folding import NAME_LENGTH, fold
from players.languages import current_language
from players.mail import queue_mail
from players.models import OutgoingMail, Player, User, username_taken

LOGIN_NAME_LENGTH = 254
# Each costs a password hash at a login by address. The others can still use their username.
ACCOUNTS_TRIED_PER_ADDRESS = 10


class WrongCredentials(Refusal):
    status = 401


def check_credentials(request: HttpRequest, username: str, password: str) -> User:
    """The account with this password, and with this username or confirmed address.

    Django authenticates by the account's own username, so that both share one lock-out counter.
    """
    accounts = _accounts_called(username)
    # Find the right one first, so that a login does not count as a failure for the others.
    matches = [user for user in accounts if len(accounts) > 1 and user.check_password(password)]
    for name in [user.username for user in matches or accounts] or [username]:
        user = authenticate(request, username=name, password=password)
        if not isinstance(user, User):
            continue
        if len(matches) > 1 and user.folded_username != fold(username):
            message = Sentence(
                "Several accounts have that address and password. Use your username."
            )
            raise WrongCredentials(Code.INVALID_CREDENTIALS, message)
        return user
    raise WrongCredentials(Code.INVALID_CREDENTIALS, Sentence("Wrong username or password."))


def _accounts_called(name: str) -> list[User]:
    """A username may look like an address, and a family may share one. The username comes first."""
    if "@" not in name:
        return []
    named = User.objects.filter(folded_username=fold(name))
    addressed = User.objects.filter(confirmed_email=name.lower(), is_active=True)
    others = addressed.exclude(id__in=named).order_by(F("last_login").desc(nulls_last=True))
    return [*named, *(user for user in others[:ACCOUNTS_TRIED_PER_ADDRESS] if user.email_confirmed)]


def register(username: str, password: str, name: str = "", email: str = "") -> User:
    user = User(language=current_language())
    set_credentials(user, username, password, name, email)
    return user


def set_credentials(user: User, username: str, password: str, name: str, email: str) -> None:
    user.username, user.email = User.normalize_username(username), email
    user.full_clean(exclude=["password", "language"], validate_unique=False)
    _check_password(user, password, field="password")
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
            name = name or user.username[:NAME_LENGTH]
            user.player, _ = Player.objects.update_or_create(user=user, defaults={"name": name})
            if email:
                queue_mail(user, OutgoingMail.Kind.CONFIRM_EMAIL)
    except IntegrityError:
        raise username_taken() from None


def player_of(user: User) -> Player:
    """The user's player. A login made in the admin or on the command line gets one here."""
    player, _ = Player.objects.get_or_create(
        user=user, defaults={"name": user.username[:NAME_LENGTH]}
    )
    return player


def update_profile(player: Player, **changes: str | bool) -> None:
    """Each change is to a field of the player, or else of their login."""
    own = {name: changes.pop(name) for name in list(changes) if hasattr(Player, name)}
    with transaction.atomic():
        for row, values in ((player, own), (player.user, changes)):
            if values and row is not None:
                vars(row).update(values)
                row.save(update_fields=list(values))


def change_password(user: User, new_password: str, *, keep: AuthToken | None = None) -> None:
    """Set the password, and log out every device but the one that holds `keep`."""
    _check_password(user, new_password, field="new_password")
    user.set_password(new_password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        if keep is not None:
            # Saving the password revoked every token, so store this one again.
            keep.save()


def create_first_admin() -> tuple[str, str] | None:
    """Give a new installation its superuser, and return the username and password."""
    if User.objects.exists():
        return None
    username, password = "admin", secrets.token_urlsafe(15)
    User.objects.create_superuser(username, password=password)
    return username, password


def _check_password(user: User, password: str, field: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise ValidationError({field: error.error_list}) from None
