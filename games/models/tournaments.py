import secrets
import uuid
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.join_codes import new_join_code
from games.models.games import Game
from games.sentences import Sentence
from players.folding import NAME_LENGTH
from players.labels import labelled
from players.models import Club, Player
from players.names import validate_name

ENTRANT_SEAT = 0


def _new_seed() -> str:
    return secrets.token_hex(16)


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def of(self, player: Player) -> Self:
        """Those that the player started or entered, and their clubs'."""
        return self.filter(self._involves(player))

    def known_to(self, viewer: Player | None) -> Self:
        """Those that the viewer may see without a code."""
        daily = Q(day__isnull=False)
        return self.filter(daily if viewer is None else daily | self._involves(viewer))

    def revealed_to(self, viewer: Player | None) -> Self:
        """Those whose deals the viewer may see. This is the only place that decides it."""
        finished = Entry.objects.filter(player=viewer, status=Entry.Status.FINISHED)
        done = Q(id__in=finished.values("tournament")) if viewer else Q()
        return self.known_to(viewer).filter(Q(closed_at__isnull=False) | done)

    def _involves(self, player: Player) -> Q:
        entered = Q(id__in=player.entries.values("tournament"))
        return entered | Q(creator=player) | Q(club__in=Club.objects.of(player))


@labelled(
    _("tournament"),
    _("tournaments"),
    name=_("name"),
    club=_("club"),
    seats=_("seats"),
    created_at=_("created at"),
    closes_at=_("closes at"),
    closed_at=_("closed at"),
)
class Tournament(models.Model):
    """The same deals for every entrant, each at their own table against the same bots."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True, validators=[validate_name])
    day = models.DateField(null=True, blank=True, unique=True, help_text="Of a daily one, in UTC.")
    creator = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="tournaments"
    )
    club = models.ForeignKey(
        Club,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="tournaments",
        help_text=_("Only its members may enter."),
    )
    join_code = models.CharField(max_length=16, default=new_join_code)
    rules = models.JSONField(help_text="Every option, resolved when it was created.")
    seats = models.PositiveSmallIntegerField()
    bot = models.CharField(max_length=20, help_text="The level of every entrant's opponents.")
    seed = models.CharField(
        max_length=32,
        default=_new_seed,
        editable=False,
        help_text="For the bots' choices. It is secret, and the deals are not made from it.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(help_text=_("Nobody can enter after this."))
    closed_at = models.DateTimeField(
        null=True, blank=True, help_text=_("When the standings became final.")
    )

    objects = TournamentQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["closes_at"], condition=Q(closed_at=None), name="tournament_due"),
        ]

    def __str__(self) -> str:
        if self.day:
            return str(Sentence("Daily tournament of %(day)s", day=self.day))
        return self.name or gettext("Tournament %(id)s") % {"id": str(self.id)[:8]}

    @property
    def is_open(self) -> bool:
        return self.closed_at is None and timezone.now() < self.closes_at


class TournamentDeal(models.Model):
    """Kept apart from its tournament, so that reading one never reads a card."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="The round, from 1.")
    dealer = models.PositiveSmallIntegerField()
    hands = models.JSONField()
    trump_card = models.CharField(max_length=2, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_deal_a_round"),
        ]

    def __str__(self) -> str:
        return f"Deal {self.number}"


class Entry(models.Model):
    """One player's table in a tournament. The entry without a player is par's."""

    class Status(models.TextChoices):
        PLAYING = "playing", pgettext_lazy("a game's status", "Playing")
        FINISHED = "finished", pgettext_lazy("a game's status", "Finished")
        UNFINISHED = "unfinished", _("Not finished")

    tournament = models.ForeignKey(
        Tournament, models.PROTECT, related_name="entries", db_index=False
    )
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="entries"
    )
    game = models.OneToOneField(Game, models.PROTECT, related_name="entry")
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    total = models.IntegerField(null=True, blank=True, help_text="Null while it is being played.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="player_enters_once"),
            models.UniqueConstraint(
                fields=["tournament"], condition=Q(player=None), name="one_par_a_tournament"
            ),
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk}"
