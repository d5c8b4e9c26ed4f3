import uuid
from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from players.folding import NAME_LENGTH
from players.models.accounts import Player
from players.names import FoldedField, validate_name

INVITATION_LIFETIME = timedelta(days=30)


class Role(models.TextChoices):
    MEMBER = "member"
    ORGANISER = "organiser"
    FORMER = "former", "Former member"


class ClubQuerySet(models.QuerySet["Club"]):
    def of(self, player: Player) -> Self:
        return self.filter(id__in=player.memberships.current().values("club"))

    def lock(self, club_id: uuid.UUID) -> "Club":
        """Taken by whatever changes who is in a club or what counts in it, after any game's."""
        return self.select_for_update(no_key=True).get(pk=club_id)


class Club(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH, validators=[validate_name])
    created_at = models.DateTimeField(auto_now_add=True)

    objects = ClubQuerySet.as_manager()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class MembershipQuerySet(models.QuerySet["Membership"]):
    def current(self) -> Self:
        return self.exclude(role=Role.FORMER)


class Membership(models.Model):
    """One person in one club. It outlives their leaving, since their results stay."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.PROTECT, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="memberships")
    name = models.CharField(
        max_length=NAME_LENGTH,
        validators=[validate_name],
        help_text="As on the club's score sheets. Tell namesakes apart with an initial.",
    )
    folded_name = FoldedField(source="name", editable=False)
    role = models.CharField(max_length=10, choices=Role, default=Role.MEMBER)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        verbose_name = "member"
        ordering = ["folded_name"]
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="player_once_a_club"),
            models.UniqueConstraint(fields=["club", "folded_name"], name="name_once_a_club"),
        ]

    def __str__(self) -> str:
        return self.name


def _invitation_expiry() -> datetime:
    return timezone.now() + INVITATION_LIFETIME


class Invitation(models.Model):
    """A link into a club. One that names a member or makes an organiser works once."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    member = models.ForeignKey(
        Membership,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="invitations",
        help_text="Whoever opens the link takes over this member's results. "
        "Leave it empty to invite new members.",
    )
    role = models.CharField(max_length=10, choices=Role.choices[:2], default=Role.MEMBER)
    expires_at = models.DateTimeField(default=_invitation_expiry)
    used_by = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=~Q(role=Role.FORMER), name="invited_to_a_role"),
        ]

    def __str__(self) -> str:
        return f"Invitation {str(self.id)[:8]}"

    @property
    def works_once(self) -> bool:
        return self.member_id is not None or self.role == Role.ORGANISER
