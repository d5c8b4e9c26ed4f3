from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.games import Game, Seat
from players.models import Player

REASON_LENGTH = 200


class Action(models.TextChoices):
    """The kinds of change to a paper game."""

    ROUND = "round", _("Wrote in a round")
    DETAILS = "details", _("Changed the details")
    ADD_PLAYER = "add_player", _("Added a player")
    SEAT = "seat", _("Changed a player")
    ADD_ADJUSTMENT = "add_adjustment", _("Gave a penalty or bonus")
    REMOVE_ADJUSTMENT = "remove_adjustment", _("Removed a penalty or bonus")
    FINISH = "finish", _("Stopped the game early")
    GO_ON = "go_on", _("Added more rounds")
    CANCEL = "cancel", _("Cancelled the game")
    UNDO = "undo", _("Undid a change")
    TAKE_BACK = "take_back", _("Took back a change of their own")
    CORRECTION = "correction", _("Corrected the sheet")


class Adjustment(models.Model):
    """A penalty or a bonus in a game on paper."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="adjustments")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="adjustments")
    points = models.IntegerField()
    reason = models.CharField(max_length=REASON_LENGTH)
    round_number = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="It counts from this round's total on, or at the end."
    )

    def __str__(self) -> str:
        return f"{self.points:+} for {self.reason}"


class Revision(models.Model):
    """One change to a game on paper: who made it, when, and each part before and after."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="revisions", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1, without gaps.")
    author = models.ForeignKey(Player, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    action = models.CharField(max_length=30)
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)
    changes = models.JSONField()
    undone = models.BooleanField(default=False)
    fingerprint = models.CharField(max_length=64, help_text="Recognises a repeat of the request.")
    history_size = models.PositiveIntegerField(
        null=True,
        editable=False,
        help_text="What the game's revisions up to this one count toward the limit on its history.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="revision_number_once_a_game"),
        ]

    def __str__(self) -> str:
        return f"Revision {self.number}"

    @property
    def action_label(self) -> str:
        return str(Action(self.action).label)


class SavedChange(models.Model):
    """The id of a client's queued change that was saved, so that sending it again does nothing."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    change_id = models.UUIDField()
    had_effect = models.BooleanField(help_text="False if someone else had written the same.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "change_id"], name="change_saved_once"),
        ]

    def __str__(self) -> str:
        return str(self.change_id)
