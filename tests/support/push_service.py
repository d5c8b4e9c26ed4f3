"""A Web Push service on 127.0.0.1 that checks each request's signature and decrypts its message.

    with PushService() as service, Server(folder, OHHELL_PUSH_ORIGINS=service.origin) as server:
        phone = service.subscribe()
        client.post("me/devices/", json=phone.registration)
        phone.next().data["game_id"]

It follows RFC 8291 and 8292 by itself, so that it shares no mistake with the sender's libraries.
"""

import json
import re
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.processes import eventually


def _encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text):
    return urlsafe_b64decode(f"{text}==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class LocalService:
    """An HTTP server whose `answer` gives the status, headers and body for each POST."""

    def __init__(self):
        self.paths = []
        """Of every request so far."""
        self.faults = []
        """What was wrong with any request. Leaving the `with` block fails on them."""
        self._may_answer = Event()
        self._may_answer.set()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                service._handle(self)

            do_GET = do_POST

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self._server.request_queue_size = 100
        self._server.server_bind()
        self._server.server_activate()
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.resume()
        self._server.shutdown()
        self._server.server_close()
        assert self.faults == []

    def hang(self):
        """Take requests, but answer none until `resume`."""
        self._may_answer.clear()

    def resume(self):
        self._may_answer.set()

    def _handle(self, request):
        body = request.rfile.read(int(request.headers.get("Content-Length", 0)))
        self.paths.append(request.path)
        self._may_answer.wait()
        try:
            status, headers, content = self.answer(request.path, request.headers, body)
        except Exception as error:
            self.faults.append(repr(error))
            status, headers, content = 400, {}, b""
        try:
            request.send_response(status)
            for name, value in {**headers, "Content-Length": len(content)}.items():
                request.send_header(name, value)
            request.end_headers()
            request.wfile.write(content)
        except ConnectionError:
            # The sender has given up waiting.
            pass


@dataclass
class Push:
    data: dict
    headers: Message
    server_key: str
    """The public key that the request was signed with."""


class Subscription:
    """One browser."""

    def __init__(self, origin):
        # Windows puts escapes in a query, which must arrive as they are.
        self.path = f"/push/?token={secrets.token_urlsafe()}%2b%3d"
        self.endpoint = origin + self.path
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": _encode(self._point), "auth": _encode(self._secret)}
        self.received = []
        self.refusals = []
        self._read = 0

    @property
    def registration(self):
        """The body for `POST me/devices/`."""
        return {"kind": "webpush", "endpoint": self.endpoint, "keys": self.keys}

    def refuse(self, status, headers=None, times=1):
        self.refusals += [(status, headers or {}, b"")] * times

    def take(self):
        """The messages that have come since the last `take` or `next`."""
        unread = self.received[self._read :]
        self._read += len(unread)
        return unread

    def next(self):
        """Wait for the next message."""
        eventually(lambda: len(self.received) > self._read, "a push message")
        self._read += 1
        return self.received[self._read - 1]

    def decrypt(self, body):
        salt, key_end = body[:16], 21 + body[20]
        sender = body[21:key_end]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        info = b"WebPush: info\0" + self._point + sender
        material = HKDF(SHA256(), 32, self._secret, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, body[key_end:], None).rstrip(b"\0")
        assert padded.endswith(b"\2"), "The message is more than one record."
        return json.loads(padded[:-1])


class PushService(LocalService):
    def __init__(self):
        super().__init__()
        self._subscriptions = {}

    def subscribe(self):
        subscription = Subscription(self.origin)
        self._subscriptions[subscription.path] = subscription
        return subscription

    def answer(self, path, headers, body):
        subscription = self._subscriptions[path]
        server_key = self._verify(headers["Authorization"])
        assert headers["Content-Encoding"] == "aes128gcm"
        assert headers["TTL"].isdigit()
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"], re.ASCII)
        assert len(body) <= 4096
        if subscription.refusals:
            return subscription.refusals.pop(0)
        subscription.received.append(Push(subscription.decrypt(body), headers, server_key))
        return 201, {}, b""

    def _verify(self, authorization):
        token, server_key = re.fullmatch(r"vapid t=(\S+?), ?k=(\S+)", authorization).groups()
        header, claims, signature = token.split(".")
        r, s = (int.from_bytes(_decode(signature)[start : start + 32]) for start in (0, 32))
        _public_key(_decode(server_key)).verify(
            encode_dss_signature(r, s), f"{header}.{claims}".encode(), ec.ECDSA(SHA256())
        )
        assert json.loads(_decode(header))["alg"] == "ES256"
        claims = json.loads(_decode(claims))
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 24 * 60 * 60
        assert re.match(r"mailto:.+@|https://", claims["sub"])
        return server_key
