import uuid
from typing import Any, ClassVar, Self

from django.db import models
from django.db.models import F, Func, Prefetch, Q
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.join_codes import new_join_code
from games.models.bot_names import bot_name
from players.labels import labelled
from players.models import Club, Player
from players.models.batches import (
    ShownManager,
    batch_field,
    batch_index,
    is_shown,
    looked_up,
    protect_shown,
)


class Status(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    PLAYING = "playing", pgettext_lazy("a game's status", "Playing")
    FINISHED = "finished", pgettext_lazy("a game's status", "Finished")
    CANCELLED = "cancelled", pgettext_lazy("a game's status", "Cancelled")


class Kind(models.TextChoices):
    ONLINE = "online", _("Online")
    PAPER = "paper", _("Paper")


OPEN = (Status.WAITING, Status.PLAYING)
_IN_ONLINE_PLAY = Q(kind=Kind.ONLINE, status=Status.PLAYING)
# Not `status__in`, with which SQLite would not use the partial index.
AWAITS_COMPACTION = Q(kind=Kind.ONLINE, compacted_at=None) & (
    Q(status=Status.FINISHED) | Q(status=Status.CANCELLED)
)
# An imported game has no `ended_at`.
END_TIME = Coalesce("ended_at", "created_at")


class Absence(models.TextChoices):
    """Why a person is not at the table. Online, a bot keeps their seat."""

    LEFT = "left", _("Left")
    TIMEOUTS = "timeouts", _("Missed turns")


class Vote(models.TextChoices):
    """What a person at an online table would like to do."""

    STOP = "stop", _("Stop after this round")
    GO_ON = "go_on", _("Go on for longer")


class GameQuerySet(models.QuerySet["Game"]):
    def with_seats(self) -> Self:
        seats: Any = Prefetch("seats", Seat.with_hidden.select_related("player"))
        return self.prefetch_related(seats)

    def of(self, player: Player) -> Self:
        """Games in which the player has a seat or keeps the score."""
        seated = Seat.with_hidden.filter(player=player).order_by().values("game")
        scored = Game.scorers.through.objects.filter(player=player).values("game")
        return self.filter(id__in=seated.union(scored, all=True))

    def awaiting(self, player: Player) -> Self:
        """Games that wait for the player's own move."""
        own_turn = Q(seats__player=player, seats__number=F("turn"), seats__bot="")
        return self.filter(own_turn, auto_at=None)


GameManager = ShownManager.from_queryset(GameQuerySet)


def game_is_shown(game_id: F | Func) -> Func:
    """The `SHOWN` of a model whose rows are hidden with their game."""
    return is_shown(looked_up("games_game", "batch_id", game_id))


@labelled(
    _("game"),
    _("games"),
    id=_("id"),
    kind=_("kind"),
    status=_("status"),
    public=_("public"),
    turn_seconds=_("seconds for a turn"),
    owner=_("owner"),
    played_on=_("played on"),
    created_at=_("created at"),
    started_at=_("started at"),
    ended_at=_("ended at"),
)
class Game(models.Model):
    """One game. Its row is the lock that every change to it takes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.ONLINE)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    public = models.BooleanField(default=False)
    join_code = models.CharField(max_length=16, default=new_join_code)
    host = models.PositiveSmallIntegerField(
        default=0, help_text="The seat that may add bots and cancel before the start."
    )
    rules = models.JSONField(help_text="Every option, resolved when the game was created.")
    largest_hand_chosen = models.BooleanField(
        default=False, help_text="Asked for, and so not the preset's, even if the two are equal."
    )
    hand_sizes = models.JSONField()
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    wait_when_away = models.BooleanField(
        default=False, help_text="With every person away, the bots do not play on."
    )
    rematch_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )
    tournament = models.ForeignKey(
        "games.Tournament",
        models.PROTECT,
        null=True,
        blank=True,
        db_index=False,
        related_name="games",
        help_text="Where its deals come from.",
    )

    club = models.ForeignKey(
        Club,
        protect_shown,
        null=True,
        blank=True,
        related_name="games",
        help_text="Its members may watch, and only its organisers may correct.",
    )

    started_for_club = models.BooleanField(
        default=False, help_text="By a member, so its scorers may write on it for a while."
    )
    voided = models.BooleanField(
        default=False, help_text="It counts for nothing: its club says so, or nobody played it."
    )

    # For games that were written down or imported.
    owner = models.ForeignKey(
        Player,
        protect_shown,
        null=True,
        blank=True,
        related_name="owned_games",
        help_text=_("Who entered the game. Its names are those of this player's roster."),
    )
    scorers = models.ManyToManyField(Player, blank=True, related_name="scored_games")
    revision = models.PositiveIntegerField(default=0, help_text="The changes so far.")
    decks = models.PositiveSmallIntegerField(default=1)
    seating = models.JSONField(
        default=list, blank=True, help_text="The seats in clockwise order, if not by number."
    )
    first_dealer = models.PositiveSmallIntegerField(default=0)
    stopped = models.BooleanField(default=False, help_text="Ended before its last round.")
    import_key = models.CharField(
        max_length=40, blank=True, help_text="Recognises the game when it is imported again."
    )
    batch = batch_field()

    # Where play stands. All of this follows from the rounds and events.
    round_number = models.PositiveSmallIntegerField(default=0)
    move_number = models.PositiveIntegerField(default=0, help_text="Bids and cards so far.")
    last_event = models.PositiveIntegerField(default=0)
    last_trick = models.JSONField(
        null=True, blank=True, help_text="Kept here so that a move never reads an earlier round."
    )
    turn = models.PositiveSmallIntegerField(null=True, blank=True)
    deadline = models.DateTimeField(
        null=True, blank=True, help_text="When the turn runs out, or the waiting game expires."
    )
    deadline_set_at = models.DateTimeField(
        null=True, blank=True, help_text="Downtime since then is still to be given back."
    )
    started_clock = models.PositiveIntegerField(
        null=True, blank=True, help_text="Seconds for this turn alone, in a game without a clock."
    )
    paused_until = models.DateTimeField(
        null=True, blank=True, help_text="The player is away, so this turn's clock runs from then."
    )
    lapses_at = models.DateTimeField(
        null=True, blank=True, help_text="When the game is cancelled, unless a person comes back."
    )
    auto_at = models.DateTimeField(
        null=True, blank=True, help_text="When the server plays the person's card. It is secret."
    )
    alert_at = models.DateTimeField(
        null=True, blank=True, help_text="When to tell the player's devices about this turn."
    )
    remind_at = models.DateTimeField(
        null=True, blank=True, help_text="When to tell the player by mail that it is their turn."
    )
    wake_at = models.DateTimeField(
        null=True, blank=True, help_text="When the sweeper should next look at this game."
    )

    played_on = models.DateField(null=True, blank=True)
    start_time = models.TimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    compacted_at = models.DateTimeField(null=True, blank=True, editable=False)

    BATCH = "batch"
    SHOWN = is_shown(F(BATCH))
    objects = GameManager()
    with_hidden: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["join_code"], name="game_join_code_is_unique"),
            models.CheckConstraint(condition=Q(status__in=Status.values), name="game_status_known"),
            models.CheckConstraint(
                condition=(_IN_ONLINE_PLAY & Q(turn__isnull=False))
                | (~_IN_ONLINE_PLAY & Q(turn__isnull=True)),
                name="online_game_has_a_turn_while_playing",
            ),
        ]
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="game_due"),
            models.Index(
                fields=["remind_at"], condition=Q(remind_at__isnull=False), name="game_reminders"
            ),
            models.Index(
                fields=["alert_at"], condition=Q(alert_at__isnull=False), name="game_alerts"
            ),
            models.Index(
                fields=["status", "-created_at"], condition=Q(public=True), name="game_lobby"
            ),
            models.Index(fields=["-created_at"], name="game_newest"),
            models.Index(
                fields=["tournament"], condition=Q(tournament__isnull=False), name="game_tournament"
            ),
            models.Index(END_TIME, condition=AWAITS_COMPACTION, name="game_awaits_compaction"),
            batch_index("game_batch"),
        ]

    def __str__(self) -> str:
        return gettext("Game %(id)s") % {"id": str(self.id)[:8]}

    def waits_for(self, seat: "Seat") -> bool:
        """Whether the person in this seat has to move. Only they may be told the answer."""
        return self.turn == seat.number and not seat.bot and self.auto_at is None


class Seat(models.Model):
    """A place at a game's table. All of them exist from the start, empty until taken."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="From 0, clockwise.")
    player = models.ForeignKey(Player, protect_shown, null=True, blank=True, related_name="seats")
    bot = models.CharField(max_length=20, blank=True, help_text="The level of the bot playing.")
    absence = models.CharField(max_length=10, choices=Absence, blank=True)
    vote = models.CharField(max_length=10, choices=Vote, blank=True)
    misses = models.PositiveSmallIntegerField(default=0, help_text="Deadlines missed in a row.")
    next_card = models.CharField(
        max_length=2, blank=True, help_text="The card chosen in advance. It is secret."
    )
    last_seen = models.PositiveIntegerField(
        default=0, help_text="The last event that the person has looked at."
    )
    written_total = models.IntegerField(
        null=True, blank=True, help_text="In a paper game of which only the totals are known."
    )
    total = models.IntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    forfeited = models.BooleanField(
        default=False, help_text="A bot made most of this person's moves. Set when the game ends."
    )
    earned_place = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The place with forfeited seats last, if there are any."
    )

    BATCH = "game__batch"
    SHOWN = game_is_shown(F("game"))
    objects: ClassVar[ShownManager[Self]] = ShownManager()
    with_hidden: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="seat_number_once_a_game"),
            models.UniqueConstraint(fields=["game", "player"], name="player_has_one_seat_a_game"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    @property
    def is_empty(self) -> bool:
        return self.player_id is None and not self.bot

    @property
    def name(self) -> str | None:
        if self.player is not None:
            return self.player.name
        return bot_name(self.number) if self.bot else None
