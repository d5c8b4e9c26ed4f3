from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.models.games import Game, Seat
from games.rules import DECK


class MadeBy(models.TextChoices):
    """Who chose a bid or card."""

    PLAYER = "player", _("Player")
    BOT = "bot", _("Bot")
    TIMEOUT = "timeout", _("Bot, after a missed deadline")
    SERVER = "server", _("Server, in a blind round")


class Round(models.Model):
    """On paper, whatever was not written down is null."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    cards = models.PositiveSmallIntegerField(null=True, blank=True, help_text="The hand size.")
    dealer = models.PositiveSmallIntegerField(null=True, blank=True)
    trump = models.CharField(max_length=1, blank=True)
    trump_card = models.CharField(max_length=2, blank=True)
    hands = models.JSONField(
        null=True, blank=True, help_text="As dealt. Secret until the round is finished."
    )
    flags = models.JSONField(default=list, blank=True, help_text="What is irregular, on paper.")
    finished = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="round_number_once_a_game"),
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Bid(models.Model):
    """A seat's bid and, once the round is finished, what came of it.

    On paper, everyone who plays the round has one, with null for what is not written down.
    """

    round = models.ForeignKey(Round, models.CASCADE, related_name="bids", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="bids")
    value = models.PositiveSmallIntegerField(null=True, blank=True)
    move_number = models.PositiveIntegerField(null=True, blank=True)
    made_by = models.CharField(max_length=10, choices=MadeBy, default=MadeBy.PLAYER)
    tricks_won = models.PositiveSmallIntegerField(null=True, blank=True)
    made = models.BooleanField(null=True, blank=True)
    written_score = models.IntegerField(null=True, blank=True, help_text="Wins over the rules.")
    score = models.IntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "seat"], name="seat_bids_once_a_round"),
        ]

    def __str__(self) -> str:
        return f"Bid of {self.value}"


class PlayedCard(models.Model):
    """An ended game has these in its `Pack`, so read them through `games.stored_rounds`."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="played_cards", db_index=False)
    trick_number = models.PositiveSmallIntegerField(help_text="From 1.")
    seat_number = models.PositiveSmallIntegerField()
    card = models.CharField(max_length=2)
    move_number = models.PositiveIntegerField()
    made_by = models.CharField(max_length=10, choices=MadeBy)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "card"], name="card_played_once_a_round"),
            models.UniqueConstraint(
                fields=["round", "trick_number", "seat_number"], name="seat_plays_once_a_trick"
            ),
            models.CheckConstraint(condition=Q(card__in=DECK), name="played_card_is_in_the_deck"),
        ]

    def __str__(self) -> str:
        return self.card


class Trick(models.Model):
    """A completed trick. Its cards are the round's played cards with its number."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tricks", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    leader = models.PositiveSmallIntegerField()
    winner = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="trick_number_once_a_round"),
        ]

    def __str__(self) -> str:
        return f"Trick {self.number}"
