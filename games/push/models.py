import uuid
from datetime import time
from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef
from django.utils import timezone

from players.models import User
from players.tokens import valid_tokens


class DeviceQuerySet(models.QuerySet["Device"]):
    def logged_in(self) -> Self:
        return self.filter(_has_valid_login())

    def logged_out(self) -> Self:
        return self.filter(~_has_valid_login())


def _has_valid_login() -> Exists:
    return Exists(valid_tokens().filter(digest=OuterRef("token_digest")))


class Device(models.Model):
    """A browser's subscription or an app's registration. It counts only while its login does."""

    class Kind(models.TextChoices):
        WEBPUSH = "webpush"
        FCM = "fcm"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="push_devices")
    # This is no foreign key, because a password change deletes every token and then saves the
    # caller's again. A cascade would take the caller's device with it.
    token_digest = models.CharField(max_length=128, help_text="Of the login that registered it.")
    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=64, blank=True)
    address = models.TextField(unique=True, help_text="The endpoint, or FCM's token.")
    service = models.TextField(help_text="Who delivers. Each service has its own share of threads.")
    p256dh = models.CharField(max_length=100, blank=True)
    auth = models.CharField(max_length=30, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    registered_at = models.DateTimeField(default=timezone.now, help_text="The latest time.")
    last_sent_at = models.DateTimeField(null=True, blank=True)
    retry_after = models.DateTimeField(
        null=True, blank=True, help_text="Its service asked for no messages before this time."
    )

    objects = DeviceQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name or self.kind


class PushSettings(models.Model):
    """What a person wants on all of their devices. Without a row, the defaults apply."""

    user = models.OneToOneField(
        User, models.CASCADE, primary_key=True, related_name="push_settings"
    )
    # There is one of these for each `AlertKind`, under its name.
    your_turn = models.BooleanField(default=True)
    time_running_out = models.BooleanField(default=True)
    invitation = models.BooleanField(default=True)
    result = models.BooleanField(default=True)
    quiet_hours = models.BooleanField(default=False)
    quiet_start = models.TimeField(default=time(22))
    quiet_end = models.TimeField(default=time(8))
    time_zone = models.CharField(max_length=64, default="UTC")

    def __str__(self) -> str:
        return f"Push settings of user {self.user_id}"

    @classmethod
    def of(cls, user: User) -> "PushSettings":
        return getattr(user, "push_settings", None) or cls(user_id=user.id)

    def wants(self, kind: str) -> bool:
        # Losing one's seat is where running out of time ends, so one choice covers both.
        return bool(getattr(self, "time_running_out" if kind == "seat_held_by_bot" else kind))


class OutgoingPush(models.Model):
    """A queued message. Its text is composed when it is sent."""

    TEST = "test"

    # Without a constraint, so that a device removed at the same moment cannot fail a move.
    device = models.ForeignKey(
        Device, models.CASCADE, related_name="queued", db_constraint=False, db_index=False
    )
    game_id = models.UUIDField(null=True, blank=True, help_text="A test message has none.")
    kind = models.CharField(max_length=20, help_text="An `AlertKind`, or `test`.")
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["device", "game_id"], name="one_push_a_device_and_game")
        ]

    def __str__(self) -> str:
        return self.kind


class VapidKey(models.Model):
    """The one key that signs Web Push requests. It is here because processes share no disk."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    private_pem = models.TextField()

    def __str__(self) -> str:
        return "VAPID key"
