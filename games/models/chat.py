"""Messages at an online table, who has muted whom, and reports to the server's admin."""

import uuid
from typing import Self
from uuid import UUID

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models.games import Game
from games.models.people import Block
from players.labels import labelled
from players.models import Player


class Phrase(models.TextChoices):
    """Stored by key, so that each reader gets it in their own language. Never remove one."""

    HELLO = "hello", _("Hello!")
    GOOD_LUCK = "good_luck", _("Good luck!")
    NICE_ONE = "nice_one", _("Nice one!")
    OOPS = "oops", _("Oops!")
    SO_CLOSE = "so_close", _("So close!")
    THANKS = "thanks", _("Thanks!")
    SORRY_TO_KEEP_YOU = "sorry_to_keep_you", _("Sorry to keep you waiting.")
    BACK_SOON = "back_soon", _("Back soon.")
    HAVE_TO_GO = "have_to_go", _("I have to go.")
    WELL_PLAYED = "well_played", _("Well played!")
    ANOTHER_GAME = "another_game", _("Another game?")


class ChatMessage(models.Model):
    """A set phrase or a line of text. It is not one of the game's events."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="messages")
    sender = models.ForeignKey(Player, models.CASCADE, related_name="messages")
    # Without `choices`, so that a new phrase needs no migration.
    phrase = models.CharField(max_length=30, blank=True)
    text = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=(Q(phrase="") & ~Q(text="")) | (~Q(phrase="") & Q(text="")),
                name="message_is_a_phrase_or_a_text",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)


class DeliveryQuerySet(models.QuerySet["Delivery"]):
    def shown(self) -> Self:
        """Leave out what a mute hides, or a block in either direction."""
        reader, sender = OuterRef("recipient"), OuterRef("message__sender")
        muted = Mute.objects.filter(
            Q(person=sender) | Q(game=OuterRef("message__game")), player=reader
        )
        blocked = Block.objects.filter(
            Q(blocker=reader, blocked=sender) | Q(blocker=sender, blocked=reader)
        )
        own = Q(message__sender=models.F("recipient"))
        return self.filter(own | (~Exists(muted) & ~Exists(blocked)))

    def unread_by(self, player_id: UUID) -> Self:
        """At the tables where the player still has a seat."""
        seated = Q(message__game__seats__player=player_id)
        return self.filter(seated, recipient=player_id, unread=True).shown()


class Delivery(models.Model):
    """One for each person who sat at the table when a message was sent, its sender included."""

    message = models.ForeignKey(
        ChatMessage, models.CASCADE, related_name="deliveries", db_index=False
    )
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="deliveries")
    unread = models.BooleanField()

    objects = DeliveryQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["message", "recipient"], name="message_delivered_once"),
        ]
        indexes = [
            models.Index(
                fields=["recipient", "id"], condition=Q(unread=True), name="delivery_unread"
            ),
        ]

    def __str__(self) -> str:
        return f"Delivery {self.pk}"


class Mute(models.Model):
    """Hides from `player` the messages of one person at every table, or of everyone at one."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="mutes", db_index=False)
    person = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "person"], name="person_muted_once"),
            models.UniqueConstraint(fields=["player", "game"], name="table_muted_once"),
            models.CheckConstraint(
                condition=Q(person__isnull=True, game__isnull=False)
                | Q(person__isnull=False, game__isnull=True),
                name="mute_is_of_a_person_or_a_table",
            ),
        ]

    def __str__(self) -> str:
        return f"Mute {self.pk}"


class ReportReason(models.TextChoices):
    ABUSE = "abuse", _("Insults or harassment")
    SPAM = "spam", _("Spam or unwanted invitations")
    NAME = "name", _("An offensive name")
    CHEATING = "cheating", _("Cheating or spoiling the game")
    OTHER = "other", _("Something else")


class ReportOutcome(models.TextChoices):
    CLOSED = "closed", _("Closed")
    DEACTIVATED = "deactivated", _("Account deactivated")


@labelled(
    _("report"),
    _("reports"),
    reporter=_("reported by"),
    reported=_("reported player"),
    reported_name=_("their name at the time"),
    game=_("game"),
    reason=_("reason"),
    note=_("note"),
    created_at=_("created at"),
    outcome=_("outcome"),
    closed_at=_("closed at"),
)
class Report(models.Model):
    """A complaint about a person, for the server's admin."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    reporter = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="reports_made"
    )
    reported = models.ForeignKey(Player, models.CASCADE, related_name="reports_received")
    reported_name = models.TextField()
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    reason = models.CharField(max_length=20, choices=ReportReason)
    note = models.TextField(blank=True)
    evidence = models.JSONField(
        default=list, blank=True, help_text="Copies of messages: `id`, `at`, `phrase` and `text`."
    )
    created_at = models.DateTimeField(default=timezone.now)
    outcome = models.CharField(max_length=20, choices=ReportOutcome, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        # It names nobody, because the admin's log keeps this text after an account is deleted.
        return gettext("Report %(id)s") % {"id": str(self.id)[:8]}
