"""One attempt to send a queued message: deciding whether it goes, sending, and the outcome."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone
from py_vapid import Vapid

from games.online.alerts import Alert, AlertKind, still_holds
from games.presence import is_watching
from games.push.devices import is_reachable
from games.push.failures import DeviceGone, NotSent
from games.push.messages import Message, compose, compose_test
from games.push.models import Device, OutgoingPush, PushSettings
from games.push.preferences import quiet_until
from games.push.vapid import server_key
from games.refusals import Missing
from players.languages import writing_in
from players.leases import JobQueue, Lease
from players.outcomes import Activity, record_failure, record_success

logger = logging.getLogger(__name__)

BACK_OFF = [timedelta(seconds=seconds) for seconds in (10, 60, 300, 1800)]
MAX_ATTEMPTS = len(BACK_OFF) + 1
LEASE_TIME = timedelta(minutes=2)
# A stream can outlive the phone's connection, so being at the table only puts a turn's message off.
LOOK_AGAIN_AFTER = timedelta(seconds=15)
_ABOUT_A_TURN = (AlertKind.YOUR_TURN, AlertKind.TIME_RUNNING_OUT)
_QUEUE = JobQueue(OutgoingPush, "due_at", lambda attempt: LEASE_TIME)


@dataclass
class Delivery:
    lease: Lease[OutgoingPush]
    device: Device
    message: Message
    key: Vapid
    failure: DeviceGone | NotSent | None = None

    def send(self) -> None:
        """This waits for the service. It uses no database connection, and raises nothing."""
        # Each library is imported at its first use, since it is large and may never be needed.
        try:
            if self.device.kind == Device.Kind.FCM:
                from games.push import fcm

                fcm.send(self.device, self.message)
            else:
                from games.push import webpush

                webpush.send(self.device, self.message, self.key)
        except (DeviceGone, NotSent) as failure:
            self.failure = failure
        except Exception as error:
            # Only the error's type is kept, because its text often holds the address.
            self.failure = NotSent(type(error).__name__)

    def record(self) -> None:
        device, now = Device.objects.filter(id=self.device.id), timezone.now()
        if self.failure is None:
            self.lease.row.delete()
            device.update(last_sent_at=now)
            record_success(Activity.PUSH, self.device.service)
        elif isinstance(self.failure, DeviceGone):
            device.delete()
        else:
            record_failure(Activity.PUSH, str(self.failure), self.device.service)
            attempt = self.lease.attempt
            logger.warning(
                "game=%s Push to %s failed, attempt %s of %s: %s",
                *(self.message.game_id, self.device.service, attempt, MAX_ATTEMPTS, self.failure),
            )
            if self.failure.retry_after:
                # On the device, so that it also holds for a message that replaces this one.
                device.update(retry_after=now + self.failure.retry_after)
            if attempt < MAX_ATTEMPTS:
                self.lease.extend(BACK_OFF[attempt - 1])
            else:
                self.lease.row.delete()


def next_due(
    except_services: Collection[str] = (), except_devices: Collection[UUID] = ()
) -> OutgoingPush | None:
    due = _QUEUE.due().exclude(device__service__in=except_services)
    due = due.exclude(device__in=except_devices)
    return due.select_related("device__user__player", "device__user__push_settings").first()


def prepare(push: OutgoingPush) -> Delivery | None:
    """Lease a due message. None if another process has it, or it is dropped or put off."""
    if (lease := _QUEUE.lease(id=push.id)) is None:
        return None
    # The count is checked here too, for a message whose attempts never got as far as an outcome.
    with writing_in(push.device.user.language):
        verdict = _decide(push) if lease.attempt <= MAX_ATTEMPTS else None
    if isinstance(verdict, Message):
        return Delivery(lease, push.device, verdict, server_key())
    if verdict is None:
        lease.row.delete()
    else:
        lease.row.update(due_at=verdict, attempts=lease.attempt - 1)
    return None


def _decide(push: OutgoingPush) -> Message | datetime | None:
    """The message to send now, or the time to decide again, or None to drop it."""
    device, now = push.device, timezone.now()
    if not (is_reachable(device) and Device.objects.logged_in().contains(device)):
        return None
    if device.retry_after and device.retry_after > now:
        return device.retry_after
    if push.game_id is None:
        return compose_test()
    alert = Alert(device.user.player.id, push.game_id, AlertKind(push.kind))
    chosen = PushSettings.of(device.user)
    try:
        if not (chosen.wants(alert.kind) and still_holds(alert)):
            return None
        watching = is_watching(alert.player_id, alert.game_id)
        if watching and alert.kind not in _ABOUT_A_TURN:
            return None
        if end := quiet_until(chosen, now):
            return end
        return now + LOOK_AGAIN_AFTER if watching else compose(alert)
    except Missing:
        # The game has been deleted.
        return None
