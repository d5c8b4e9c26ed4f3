"""Ratings, derived from a league's results. Only `games.leagues.ratings` writes these rows."""

from typing import ClassVar, Self

from django.db import models

from games.leagues.maths.skill import Skill
from games.leagues.models.leagues import League
from games.leagues.models.results import RESULT_IS_SHOWN, Result
from players.models import Membership
from players.models.batches import ShownManager


class _StoredSkill(models.Model):
    rating = models.FloatField()
    deviation = models.FloatField()
    games = models.PositiveIntegerField()

    class Meta:
        abstract = True

    @property
    def skill(self) -> Skill:
        return Skill(self.rating, self.deviation, self.games)


class Rating(_StoredSkill):
    league = models.ForeignKey(League, models.CASCADE, related_name="ratings", db_index=False)
    member = models.ForeignKey(Membership, models.CASCADE, related_name="ratings")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "member"], name="one_rating_a_league"),
        ]

    def __str__(self) -> str:
        return f"{self.rating:.0f}"


class RatingChange(_StoredSkill):
    """A member's rating after one game. `games` orders a member's changes."""

    result = models.ForeignKey(
        Result, models.CASCADE, related_name="rating_changes", db_index=False
    )
    member = models.ForeignKey(Membership, models.CASCADE, related_name="rating_changes")
    change = models.FloatField()

    SHOWN = RESULT_IS_SHOWN
    objects: ClassVar[ShownManager[Self]] = ShownManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["result", "member"], name="one_change_a_game"),
        ]

    def __str__(self) -> str:
        return f"{self.change:+.0f}"


class RatingChore(models.Model):
    """Marks a league's ratings as stale. It is a row, so adding one never waits for a worker."""

    league = models.ForeignKey(League, models.CASCADE, related_name="rating_chores")
    result = models.ForeignKey(
        Result, models.CASCADE, null=True, blank=True, related_name="+", help_text="Or any of them."
    )

    def __str__(self) -> str:
        return f"Chore {self.pk}"


class RatingLedger(models.Model):
    """The last result that a league's ratings include, and a revision for optimistic locking."""

    league = models.OneToOneField(League, models.CASCADE, primary_key=True, related_name="+")
    revision = models.PositiveBigIntegerField(
        default=0, help_text="A worker stores its work only if this has not moved meanwhile."
    )
    last_rated = models.ForeignKey(Result, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Revision {self.revision}"
