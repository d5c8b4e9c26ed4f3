"""What is known of the names that a keeper writes on score sheets."""

from django.db import models
from django.db.models import Q

from games.models.games import Game
from players.folding import NAME_LENGTH
from players.models import Player


class NameNote(models.Model):
    """What tells a written-down player from a namesake, such as "Tom's mother"."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="name_note"
    )
    text = models.CharField(max_length=NAME_LENGTH)

    def __str__(self) -> str:
        return self.text


class ClaimStatus(models.TextChoices):
    NOT_ME = "not_me"
    PENDING = "pending"
    CONFIRMED = "confirmed"
    REJECTED = "rejected"


IN_FORCE = (ClaimStatus.PENDING, ClaimStatus.CONFIRMED)


class NameClaim(models.Model):
    """Someone's answer to "Is this you?", and the keeper's verdict on it."""

    written = models.ForeignKey(Player, models.CASCADE, related_name="claims", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="name_claims")
    status = models.CharField(max_length=10, choices=ClaimStatus)
    games = models.ManyToManyField(
        Game, blank=True, related_name="+", help_text="Whose seat goes back if this is undone."
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["written", "player"], name="one_answer_a_name"),
            models.UniqueConstraint(
                fields=["written"], condition=Q(status__in=IN_FORCE), name="name_is_one_person"
            ),
        ]

    def __str__(self) -> str:
        return self.status
