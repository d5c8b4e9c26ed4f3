import uuid
from datetime import date

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.leagues.maths.standings import FORMULAS, TIE_BREAKS
from games.records.sheet import MAX_DECKS
from players.folding import NAME_LENGTH
from players.labels import labelled
from players.models import Club
from players.names import validate_name

NO_START, NO_END = date(1900, 1, 1), date(2999, 12, 31)
"""The dates of a season without a first or last day, since the API promises that it has both."""


@labelled(_("league"), _("leagues"), club=_("club"), name=_("name"), decks=_("decks"))
class League(models.Model):
    """A club's competition. Its ratings carry over from season to season."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.PROTECT, related_name="leagues")
    name = models.CharField(max_length=NAME_LENGTH, validators=[validate_name])
    rules = models.JSONField(
        default=dict, blank=True, help_text="Options as for a new game. Each table resolves them."
    )
    decks = models.PositiveSmallIntegerField(
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(MAX_DECKS)],
        help_text=_("At a real table. Online there is one."),
    )
    public = models.BooleanField(
        _("public page"),
        default=False,
        help_text=_("Anyone with the address can see standings, ratings, results and names."),
    )
    members_score = models.BooleanField(
        _("members add games"),
        default=True,
        help_text=_("Any member may start or bring in a game that counts, not only an organiser."),
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


def _tie_breaks() -> dict[str, str]:
    return {name: gettext(rule.label) for name, rule in TIE_BREAKS.items()}


def _formulas() -> dict[str, str]:
    return {name: gettext(label) for name, label in FORMULAS.items()}


@labelled(
    _("season"),
    _("seasons"),
    league=_("league"),
    name=_("name"),
    formula=_("formula"),
    minimum_games=_("minimum games"),
    closed=_("closed"),
)
class Season(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    league = models.ForeignKey(League, models.PROTECT, related_name="seasons")
    name = models.CharField(max_length=NAME_LENGTH, validators=[validate_name])
    starts_on = models.DateField(_("first day"))
    ends_on = models.DateField(_("last day"))
    formula = models.CharField(
        max_length=20,
        choices=_formulas,
        default="place_points",
        help_text=_(
            "By place, the winner gets 100, the last 0, and the others even steps between, "
            "so every table averages 50. Tied players share the points of their places."
        ),
    )
    best_results = models.PositiveSmallIntegerField(
        _("best results that count"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text=_("Leave it empty to count every game."),
    )
    minimum_games = models.PositiveSmallIntegerField(
        default=0, help_text=_("Whoever has played fewer is listed without a rank.")
    )
    first_tie_break = models.CharField(
        _("first tie-break"), max_length=20, choices=_tie_breaks, blank=True, default="wins"
    )
    second_tie_break = models.CharField(
        _("second tie-break"),
        max_length=20,
        choices=_tie_breaks,
        blank=True,
        default="head_to_head",
    )
    third_tie_break = models.CharField(
        _("third tie-break"),
        max_length=20,
        choices=_tie_breaks,
        blank=True,
        help_text=_("Players who are still level share their rank."),
    )
    closed = models.BooleanField(default=False)

    class Meta:
        ordering = ["-starts_on"]
        constraints = [
            models.CheckConstraint(
                condition=Q(ends_on__gte=F("starts_on")),
                name="season_ends_after_it_starts",
                violation_error_message=_("The last day comes before the first."),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def tie_breaks(self) -> list[str]:
        names = (self.first_tie_break, self.second_tie_break, self.third_tie_break)
        return list(dict.fromkeys(filter(None, names)))

    @tie_breaks.setter
    def tie_breaks(self, names: list[str]) -> None:
        self.first_tie_break, self.second_tie_break, self.third_tie_break, *_ = *names, "", "", ""

    @property
    def has_start(self) -> bool:
        return self.starts_on != NO_START

    @property
    def has_end(self) -> bool:
        return self.ends_on != NO_END

    def covers(self, day: date | None) -> bool:
        return day is not None and self.starts_on <= day <= self.ends_on
