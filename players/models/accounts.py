import uuid
from typing import ClassVar, Self

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.codes import Code
from players.bot_label import labelled_name
from players.folding import NAME_LENGTH, fold
from players.labels import labelled
from players.languages import ENGLISH, language_choices
from players.models.batches import (
    Batch,
    ShownManager,
    batch_field,
    batch_index,
    is_shown,
    protect_shown,
)
from players.names import FoldedField, validate_name


def username_taken() -> ValidationError:
    return ValidationError(
        {"username": ValidationError(_("That username is taken."), code=Code.UNIQUE)}
    )


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_username=fold(username or ""))


class User(auth.AbstractUser):
    """A login. Games never refer to it, only to its `Player`."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    folded_username = FoldedField(source="username", unique=True, editable=False)
    confirmed_email = models.EmailField(
        blank=True,
        editable=False,
        db_index=True,
        help_text="The address last confirmed. It counts only while it equals the current one.",
    )
    is_guest = models.BooleanField("guest", default=False, editable=False)
    generated_name = models.CharField(
        max_length=NAME_LENGTH,
        blank=True,
        editable=False,
        help_text="The name that the server made up, for a guest who gave none.",
    )
    turn_mails = models.BooleanField(_("mail when it is their turn"), default=True)
    result_mails = models.BooleanField(_("mail about a club's results"), default=True)
    language = models.CharField(
        _("language of mail and notifications"),
        max_length=16,
        default=ENGLISH,
        db_default=ENGLISH,
        choices=language_choices,
    )

    objects: ClassVar[UserManager] = UserManager()

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(folded_username=fold(self.username)).exclude(pk=self.pk).exists():
            raise username_taken()

    @property
    def email_confirmed(self) -> bool:
        return bool(self.email) and self.email.lower() == self.confirmed_email

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


@labelled(
    _("player"),
    _("players"),
    name=_("name"),
    keeper=_("keeper"),
    deleted=_("deleted"),
    created_at=_("created at"),
)
class Player(models.Model):
    """Someone who plays, with or without a login."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH, validators=[validate_name])
    user = models.OneToOneField(
        User, models.SET_NULL, null=True, blank=True, related_name="player", verbose_name=_("login")
    )
    keeper = models.ForeignKey(
        "self",
        protect_shown,
        null=True,
        blank=True,
        related_name="kept_players",
        help_text=_("Who wrote this player on a score sheet."),
    )
    deleted = models.BooleanField(
        default=False, help_text=_("All that is left of a deleted account.")
    )
    bot_account = models.BooleanField(
        _("bot account"),
        default=False,
        editable=False,
        help_text=_("Somebody's program plays for this account. The mark is permanent."),
    )
    created_at = models.DateTimeField(auto_now_add=True)

    # These are not on the login, because a move reads the seats' players and not their logins.
    auto_play = models.BooleanField(
        default=False, editable=False, help_text="The server plays their only legal card."
    )
    rematch_offers = models.BooleanField(
        default=False, editable=False, help_text="A rematch invites them, and never seats them."
    )
    away_until = models.DateTimeField(
        null=True, blank=True, editable=False, help_text="The end of their latest time away."
    )

    batch = batch_field()

    BATCH = "batch"
    # An undone import's names may be on other sheets by now. The rest are deleted one by one.
    SHOWN = is_shown(models.F(BATCH), Batch.State.WITHDRAWN)
    objects: ClassVar[ShownManager[Self]] = ShownManager()
    with_hidden: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        indexes = [batch_index("player_batch")]

    def __str__(self) -> str:
        return labelled_name(self.name, self.bot_account)


class OutgoingMail(models.Model):
    """A queued mail. Its text is rendered when it is sent, so no signed link is ever stored."""

    class Kind(models.TextChoices):
        CONFIRM_EMAIL = "confirm_email"
        RESET_PASSWORD = "reset_password"
        YOUR_TURN = "your_turn"
        INVITATION = "invitation"
        RESULT_ENTERED = "result_entered"
        RESULT_DISPUTED = "result_disputed"

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=30, choices=Kind)
    context = models.JSONField(default=dict, blank=True)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.kind
