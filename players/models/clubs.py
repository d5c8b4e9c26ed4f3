import uuid
from datetime import date, datetime, timedelta
from functools import cache
from typing import Self
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.codes import Code
from games.refusals import Conflict
from games.sentences import Sentence
from players.bot_label import labelled_name
from players.deleted_name import shown_name
from players.folding import NAME_LENGTH
from players.labels import labelled
from players.models.accounts import Player
from players.names import FoldedField, validate_name

INVITATION_LIFETIME = timedelta(days=30)


class Role(models.TextChoices):
    MEMBER = "member", _("Member")
    ORGANISER = "organiser", _("Organiser")
    FORMER = "former", _("Former member")


@cache
def time_zones() -> dict[str, str]:
    return {name: name.replace("_", " ") for name in sorted(available_timezones() - {"localtime"})}


def _time_zone_choices() -> dict[str, str]:
    # A migration cannot refer to a cached function.
    return time_zones()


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
    time_zone = models.CharField(
        _("time zone"),
        max_length=64,
        choices=_time_zone_choices,
        default="UTC",
        help_text=_("A game gets the date that it is here when it starts."),
    )
    founder = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="founded_clubs",
        help_text="Who started the club, unless the server's admin did.",
    )
    member_limit = models.PositiveIntegerField(
        _("most members"), null=True, blank=True, help_text=_("Leave it empty for no limit.")
    )
    created_at = models.DateTimeField(auto_now_add=True)

    objects = ClubQuerySet.as_manager()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def local(self, moment: datetime | None = None) -> datetime:
        """That moment, or now, on the club's clock."""
        return timezone.localtime(moment, ZoneInfo(self.time_zone))

    def today(self) -> date:
        return self.local().date()

    def require_room_for(self, newcomers: int) -> None:
        """Call it with the club locked."""
        if not (newcomers and settings.THROTTLE) or self.member_limit is None:
            return
        if self.memberships.count() + newcomers > self.member_limit:
            message = Sentence(
                "This club can have %(most)s members. The server's admin can allow more.",
                most=self.member_limit,
            )
            raise Conflict(Code.TOO_MANY_MEMBERS, message)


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
        return shown_name(self.name)

    @property
    def bot_account(self) -> bool:
        return self.player.bot_account

    @property
    def label(self) -> str:
        """The name for a page. It reads the `player`."""
        return labelled_name(self.name, self.bot_account)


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
    lets_pick = models.BooleanField(
        _("people pick their name"),
        default=False,
        help_text=_("Whoever opens the link may take the place of any member without a login."),
    )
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
