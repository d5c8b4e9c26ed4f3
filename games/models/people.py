"""What people arrange around their online games: invitations, blocks and time away."""

from typing import Self

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.models.games import Game, Status
from players.models import Player


class InvitationQuerySet(models.QuerySet["GameInvitation"]):
    def open(self) -> Self:
        return self.filter(declined=False, game__status=Status.WAITING)


class GameInvitation(models.Model):
    """Lets one person take a seat without the code. It is deleted when they do."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="game_invitations")
    inviter = models.ForeignKey(Player, models.CASCADE, related_name="+")
    declined = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    remind_at = models.DateTimeField(
        null=True, blank=True, help_text="When to send a mail, if there is no answer by then."
    )

    objects = InvitationQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "player"], name="player_invited_once_a_game"),
        ]
        indexes = [
            models.Index(
                fields=["remind_at"], condition=Q(remind_at__isnull=False), name="invitation_mails"
            ),
        ]

    def __str__(self) -> str:
        return f"Invitation {self.pk}"


class Block(models.Model):
    """It works both ways, but only the blocker sees it or can lift it."""

    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="player_blocked_once"),
            models.CheckConstraint(condition=~Q(blocker=F("blocked")), name="block_is_of_another"),
        ]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class TimeAway(models.Model):
    """A period in which a person's slow clocks stand still. It counts toward their allowance."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="times_away")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Away until {self.ends_at}"
