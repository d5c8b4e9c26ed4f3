"""Removing personal data when a login is deleted, by its owner or by an admin."""

from typing import Any

from axes.utils import reset as forget_failed_logins
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model

from games.models import IdempotencyKey, Review
from games.online.absence import leave_every_game
from players.folding import fold
from players.models import Player, Role, User

# Stored as the name in records and exports, so it is not translated.
DELETED_NAME = "Deleted player"


def remove_personal_data(instance: User, **_: Any) -> None:
    """The player stays, without a name, so that everyone else's games stay whole."""
    forget_failed_logins(username=fold(instance.username))
    _forget_admin_history(instance)
    if player := Player.objects.filter(user=instance).first():
        player.name, player.deleted = DELETED_NAME, True
        player.save(update_fields=["name", "deleted"])
        # This comes after the save, whose row lock stops the player from taking another seat.
        leave_every_game(player)
        player.imports.all().delete()
        IdempotencyKey.objects.filter(player=player).delete()
        Review.objects.filter(seat__player=player).delete()
        _forget_admin_history(player)
        for member in player.memberships.all():
            member.name, member.role = f"{DELETED_NAME} {member.id.hex[:6]}", Role.FORMER
            member.save()
            _forget_admin_history(member)


def _forget_admin_history(row: Model) -> None:
    kind = ContentType.objects.get_for_model(row)
    LogEntry.objects.filter(content_type=kind, object_id=str(row.pk)).update(
        object_repr=DELETED_NAME, change_message=""
    )
