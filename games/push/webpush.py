"""Sending to a browser (RFC 8030). pywebpush encrypts the message and py-vapid signs for it.

The request is made here, because pywebpush's own would follow redirects.
"""

import asyncio
import json
import time
from email.utils import parseaddr
from urllib.parse import urlsplit

import aiohttp
from django.conf import settings
from py_vapid import Vapid
from pywebpush import WebPusher
from yarl import URL

from games.push import failures
from games.push.endpoints import origin_of
from games.push.messages import Message
from games.push.models import Device

SIGNATURE_SECONDS = 12 * 60 * 60


def send(device: Device, message: Message, key: Vapid) -> None:
    keys = {"p256dh": device.p256dh, "auth": device.auth}
    text = json.dumps(message.as_data(), ensure_ascii=False)
    encrypted = WebPusher({"endpoint": device.address, "keys": keys}).encode(text.encode())
    expiry = int(time.time()) + SIGNATURE_SECONDS
    headers = {
        **key.sign({"aud": origin_of(device.address), "sub": _contact(), "exp": expiry}),
        "Content-Encoding": "aes128gcm",
        "TTL": str(int(message.lifetime.total_seconds())),
        "Topic": message.tag,
        "Urgency": "high",
    }
    status, retry_after = asyncio.run(_post(device.address, encrypted["body"], headers))
    if status in (404, 410):
        raise failures.DeviceGone
    if not 200 <= status < 300:
        raise failures.NotSent(f"HTTP {status}", retry_after)


async def _post(endpoint: str, body: bytes, headers: dict[str, str]) -> tuple[int, str | None]:
    # The timeout covers the whole request, and the answer's body is never read, so a service
    # cannot hold the thread by answering a byte at a time.
    timeout = aiohttp.ClientTimeout(total=failures.TIMEOUT_SECONDS)
    # Normalising the URL would change the escapes in the token that it holds.
    url = URL(endpoint, encoded=True)
    async with (
        aiohttp.ClientSession(timeout=timeout) as session,
        session.post(url, data=body, headers=headers, allow_redirects=False) as answer,
    ):
        return answer.status, answer.headers.get("Retry-After")


def _contact() -> str:
    """Where a push service can reach whoever runs this server."""
    public = urlsplit(settings.PUBLIC_URL)
    if public.scheme == "https":
        return f"https://{public.hostname}"
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
