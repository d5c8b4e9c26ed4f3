"""Sending to a mobile app, through Firebase Cloud Messaging."""

import asyncio
import time
from functools import cache
from threading import Lock, Thread

import firebase_admin
from django.conf import settings
from firebase_admin import credentials, exceptions, messaging

from games.push import failures
from games.push.messages import Message
from games.push.models import Device

APP_NAME = "ohhell"

_app_lock = Lock()


def send(device: Device, message: Message) -> None:
    expiry = int(time.time() + message.lifetime.total_seconds())
    request = messaging.Message(
        token=device.address,
        notification=messaging.Notification(message.title, message.body),
        data=message.as_data(),
        android=messaging.AndroidConfig(
            collapse_key=message.tag,
            priority="high",
            ttl=int(message.lifetime.total_seconds()),
            notification=messaging.AndroidNotification(tag=message.tag),
        ),
        apns=messaging.APNSConfig(
            headers={"apns-collapse-id": message.tag, "apns-expiration": str(expiry)},
            payload=messaging.APNSPayload(messaging.Aps(sound="default")),
        ),
    )
    try:
        _send_in_time(request)
    except messaging.UnregisteredError:
        raise failures.DeviceGone from None
    except exceptions.FirebaseError as error:
        answer = error.http_response
        retry_after = None if answer is None else answer.headers.get("Retry-After")
        raise failures.NotSent(error.code, retry_after) from None


def _send_in_time(request: messaging.Message) -> None:
    """The library's timeout starts again with each read and each of its retries.

    Only its asynchronous call can be cancelled, so that one is used.
    """
    with _app_lock:
        loop = _event_loop()
    sending = messaging.send_each_async([request], app=_app())
    answer = asyncio.run_coroutine_threadsafe(sending, loop)
    try:
        (response,) = answer.result(failures.TIMEOUT_SECONDS).responses
    finally:
        answer.cancel()
    if response.exception:
        raise response.exception


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    """One for all messages, because the library's connections belong to the loop that made them."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="FCM", daemon=True).start()
    return loop


def _app() -> firebase_admin.App:
    with _app_lock:
        try:
            return firebase_admin.get_app(APP_NAME)
        except ValueError:
            account = credentials.Certificate(settings.FCM_CREDENTIALS)
            options = {"httpTimeout": failures.TIMEOUT_SECONDS}
            return firebase_admin.initialize_app(account, options, APP_NAME)
