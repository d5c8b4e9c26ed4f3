"""Queueing messages. A device has at most one waiting for each game: the latest."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal

from games.online.alerts import Alert
from games.push.devices import devices_of, is_reachable
from games.push.models import Device, OutgoingPush, PushSettings
from players.models import User

push_queued = Signal()
"""Sent after the commit, so that a dispatcher in this process need not wait for its next look."""


def queue_alerts(alerts: Sequence[Alert], **_: Any) -> None:
    """Receives `players_alerted`. It costs one query when none of the players has a device."""
    found = Device.objects.filter(user__player__in={alert.player_id for alert in alerts})
    devices = list(found.logged_in().select_related("user__player", "user__push_settings"))
    kinds: dict[tuple[UUID, UUID | None], str] = {
        (device.id, alert.game_id): alert.kind
        for alert in alerts
        for device in devices
        if device.user.player.id == alert.player_id
        and is_reachable(device)
        and PushSettings.of(device.user).wants(alert.kind)
    }
    _replace(kinds)


def queue_test(user: User) -> int:
    """Queue a test message for each of the user's devices, and return their number."""
    devices = [device for device in devices_of(user) if is_reachable(device)]
    with transaction.atomic():
        _replace({(device.id, None): OutgoingPush.TEST for device in devices})
    return len(devices)


def _replace(kinds: dict[tuple[UUID, UUID | None], str]) -> None:
    """`kinds` is by device and game.

    The new message gets a new row, so that a sender who holds the old one cannot delete it.
    """
    if not kinds:
        return
    queued = OutgoingPush.objects.filter(device__in={device_id for device_id, _ in kinds})
    earlier = [push.id for push in queued if (push.device_id, push.game_id) in kinds]
    OutgoingPush.objects.filter(id__in=earlier).delete()
    OutgoingPush.objects.bulk_create(
        [
            OutgoingPush(device_id=device_id, game_id=game_id, kind=kind)
            for (device_id, game_id), kind in kinds.items()
        ],
        ignore_conflicts=True,
    )
    transaction.on_commit(lambda: push_queued.send(sender=OutgoingPush))
