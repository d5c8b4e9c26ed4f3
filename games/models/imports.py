"""Imports: their files, the games that they brought, and what they leave for the next one."""

import uuid
from typing import ClassVar, Self

from django.db import models
from django.db.models import F, Q

from games.models.games import Game
from players.models import Batch, Membership, Player
from players.models.batches import ShownManager, batch_field, batch_index, is_shown

FILE_NAME_LENGTH = 255


class Import(models.Model):
    """A file of games and what came of it, from its first preview to its undo."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        READING = "reading"
        STORING = "storing"
        DONE = "done"
        REFUSED = "refused"
        UNDONE = "undone"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(
        Player,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="imports",
        help_text="Who sent it, or last worked on it. The command needs nobody.",
    )
    league_id = models.UUIDField(
        null=True,
        blank=True,
        db_index=True,
        help_text="Where the games go, if not to the owner's own list.",
    )
    from_admin = models.BooleanField(
        default=False, help_text="There a superuser need not be an organiser."
    )
    file_name = models.CharField(max_length=FILE_NAME_LENGTH, blank=True)
    size = models.PositiveBigIntegerField(default=0, help_text="Of the file, in bytes.")
    has_file = models.BooleanField(default=False)
    needs_worker = models.BooleanField(
        default=False, db_default=False, help_text="The file is small, but much work to read."
    )
    options = models.JSONField()
    dry_run = models.BooleanField()
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    progress = models.PositiveSmallIntegerField(default=0, help_text="In percent.")
    report = models.JSONField(null=True, blank=True)
    plan = models.JSONField(
        null=True, blank=True, help_text="What the preview showed, which a confirmation is held to."
    )
    revision = models.PositiveIntegerField(default=0, help_text="Goes up when the plan changes.")
    new_players = models.JSONField(
        default=list, blank=True, help_text="The ids of those it added, if it has no batch."
    )
    batch = models.OneToOneField(
        Batch, models.SET_NULL, null=True, blank=True, related_name="+", help_text="Its rows."
    )
    run = models.PositiveIntegerField(
        default=0, help_text="Goes up when it is queued again, which ends any earlier lease."
    )
    attempts = models.PositiveSmallIntegerField(default=0)
    wake_at = models.DateTimeField(
        null=True, blank=True, help_text="From when a worker may take it, or take it over."
    )
    created_at = models.DateTimeField(auto_now_add=True)
    discard_at = models.DateTimeField(
        null=True,
        blank=True,
        help_text="Hides one that is still arriving, or is deleted. Then a worker clears it away.",
    )

    SHOWN = Q(discard_at=None)
    objects: ClassVar[ShownManager[Self]] = ShownManager()
    with_hidden: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        indexes = [
            models.Index(fields=["wake_at"], condition=Q(wake_at__isnull=False), name="import_due"),
            models.Index(
                fields=["discard_at"],
                condition=Q(discard_at__isnull=False),
                name="import_discarded",
            ),
        ]

    def __str__(self) -> str:
        return f"Import {str(self.id)[:8]}"

    @property
    def is_under_way(self) -> bool:
        return self.wake_at is not None or self.status == self.Status.STORING

    @property
    def can_confirm(self) -> bool:
        return self.dry_run and self.has_file and not self.is_under_way

    @property
    def can_undo(self) -> bool:
        """Version 1.0.0 kept no note of an import's games. Its imports never got a revision."""
        return not self.dry_run and self.status == self.Status.DONE and self.revision > 0


class ImportPart(models.Model):
    """A compressed piece of an import's file, so that nobody need hold all of a large one."""

    job = models.ForeignKey(Import, models.CASCADE, related_name="parts", db_index=False)
    number = models.PositiveIntegerField(help_text="From 0.")
    data = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["job", "number"], name="part_number_once_an_import"),
        ]

    def __str__(self) -> str:
        return f"Part {self.number}"


class ImportedGame(models.Model):
    """A version of a game that a file held. An undo deletes its import's rows."""

    class Effect(models.TextChoices):
        ADDED = "added"
        CORRECTED = "corrected"
        SEEN = "seen", "Stored already, under another key or source"
        LEFT = "left", "Someone chose not to correct the game to this"

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    job = models.ForeignKey(Import, models.SET_NULL, null=True, blank=True, related_name="games")
    effect = models.CharField(max_length=10, choices=Effect)
    source = models.UUIDField(help_text="Shared by all uploads of one spreadsheet.")
    key = models.CharField(max_length=40, help_text="The import key of this version.")
    revision = models.PositiveIntegerField(help_text="The game's revision that equals it.")
    batch = batch_field()

    SHOWN = is_shown(F("batch"))
    objects: ClassVar[ShownManager[Self]] = ShownManager()
    with_hidden: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        indexes = [batch_index("imported_game_batch")]

    def __str__(self) -> str:
        return self.effect


class PendingCorrection(models.Model):
    """A correction that an import has yet to make, kept so that another worker can make it."""

    batch = models.ForeignKey(Batch, models.DO_NOTHING, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    index = models.PositiveIntegerField(help_text="Among the file's games.")
    revision = models.PositiveIntegerField(help_text="Of the game, when it was compared.")
    changes = models.JSONField(help_text="Taking these back gives the file's version.")
    source = models.UUIDField()
    key = models.CharField(max_length=40)
    skipped = models.BooleanField(default=False, help_text="It could no longer be made.")

    def __str__(self) -> str:
        return f"Correction {self.pk}"


class Remembered(models.Model):
    """Something that a league, a person or the server has learnt from an import.

    Rows are only added and the newest counts, so deleting an import's rows takes its lesson back.
    """

    owner = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    league_id = models.UUIDField(null=True, blank=True, db_index=True)
    job = models.ForeignKey(Import, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        abstract = True


class RememberedName(Remembered):
    """Who a name in a file is: a league's member, or a player on someone's own list."""

    written = models.TextField()
    member = models.ForeignKey(
        Membership, models.CASCADE, null=True, blank=True, related_name="remembered_names"
    )
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    overrules = models.BooleanField(
        default=False, help_text="It was chosen although someone else had that very name."
    )
    batch = batch_field()

    SHOWN = is_shown(F("batch"))
    objects: ClassVar[ShownManager[Self]] = ShownManager()
    with_hidden: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        indexes = [batch_index("remembered_name_batch")]

    def __str__(self) -> str:
        return self.written


class RememberedReading(Remembered):
    """How a spreadsheet was read."""

    source = models.UUIDField()
    layout = models.JSONField(null=True, blank=True)
    options = models.JSONField(help_text="The answers that it needed, such as the date order.")

    def __str__(self) -> str:
        return f"Reading {self.pk}"
