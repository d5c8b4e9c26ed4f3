import uuid
from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from players.folding import NAME_LENGTH
from players.labels import labelled
from players.models.accounts import Player
from players.names import FoldedField, validate_name

INVITATION_LIFETIME = timedelta(days=30)


class Role(models.TextChoices):
    MEMBER = "member", _("Member")
    ORGANISER = "organiser", _("Organiser")
    FORMER = "former", _("Former member")


class ClubQuerySet(models.QuerySet["Club"]):
    def of(self, player: Player) -> Self:
        return self.filter(id__in=player.memberships.current().values("club"))

    def lock(self, club_id: uuid.UUID) -> "Club":
        """Lock the club to change its members or results. Lock any games before it."""
        return self.select_for_update(no_key=True).get(pk=club_id)


@labelled(_("club"), _("clubs"), name=_("name"), created_at=_("created at"))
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


@labelled(_("member"), _("members"), club=_("club"), name=_("name"), role=_("role"))
class Membership(models.Model):
    """One person in one club. The row stays when they leave, because their results do."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.PROTECT, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="memberships")
    name = models.CharField(
        max_length=NAME_LENGTH,
        validators=[validate_name],
        help_text=_("As on the club's score sheets. Tell namesakes apart with an initial."),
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


@labelled(
    _("invitation"), _("invitations"), club=_("club"), role=_("role"), expires_at=_("expires at")
)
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
        return gettext("Invitation %(id)s") % {"id": str(self.id)[:8]}

    @property
    def works_once(self) -> bool:
        return self.member_id is not None or self.role == Role.ORGANISER
