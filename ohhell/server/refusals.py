"""An error in the API's shape, from outside Django."""

import json
from collections.abc import Iterable

from a2wsgi.asgi_typing import Send

from ohhell.api.errors import error_body


async def send_refusal(
    send: Send, status: int, code: str, detail: str, headers: Iterable[tuple[bytes, bytes]] = ()
) -> None:
    body = json.dumps(error_body(status, code, detail)).encode()
    own = {b"content-type": b"application/json", b"content-length": b"%d" % len(body)}
    merged = list({**dict(headers), **own}.items())
    await send({"type": "http.response.start", "status": status, "headers": merged})
    await send({"type": "http.response.body", "body": body})
