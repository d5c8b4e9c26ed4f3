from typing import ClassVar, Self

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.leagues.models.leagues import Season
from games.leagues.models.nights import Night
from games.models import Game, Status
from games.models.games import game_is_shown
from games.models.paper import REASON_LENGTH
from players.labels import labelled
from players.models.batches import ShownManager, looked_up, protect_shown

RESULT_IS_SHOWN = game_is_shown(looked_up("leagues_result", "game_id", F("result")))
"""The `SHOWN` of a model whose rows are hidden with their `result`."""


class ResultQuerySet(models.QuerySet["Result"]):
    def counted(self) -> Self:
        return self.filter(voided=False, game__status=Status.FINISHED)

    def begun(self) -> Self:
        """Without the online games that wait for players, which have no date yet."""
        return self.filter(game__played_on__isnull=False)


ResultManager = ShownManager.from_queryset(ResultQuerySet)


@labelled(_("result"), _("results"), season=_("season"), table=_("table"), voided=_("voided"))
class Result(models.Model):
    """A game that an organiser has put in a season. Its id is its order of entry."""

    season = models.ForeignKey(Season, protect_shown, related_name="results")
    game = models.OneToOneField(Game, models.PROTECT, related_name="result")
    night = models.ForeignKey(Night, models.PROTECT, null=True, blank=True, related_name="results")
    table = models.PositiveSmallIntegerField(null=True, blank=True)
    voided = models.BooleanField(default=False)
    void_reason = models.CharField(max_length=REASON_LENGTH, blank=True)

    BATCH = "game__batch"
    SHOWN = game_is_shown(F("game"))
    objects = ResultManager()
    with_hidden: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["night", "table"], condition=Q(voided=False), name="one_result_a_table"
            ),
        ]

    def __str__(self) -> str:
        return gettext("Game %(id)s") % {"id": str(self.game_id)[:8]}
