"""The key by which push services know this server (VAPID, RFC 8292)."""

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode

from games.push.models import VapidKey


def server_key() -> Vapid:
    """The first call makes it. Processes that race for that all get the winner's."""
    stored, _ = VapidKey.objects.get_or_create(id=1, defaults={"private_pem": _new_pem})
    key = Vapid.from_pem(stored.private_pem.encode())
    # The library's check of the contact address refuses a host name without a dot.
    return Vapid(key.private_key, conf={"no-strict": True})


def public_key() -> str:
    """In the form that a browser takes as `applicationServerKey`."""
    point = server_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return str(b64urlencode(point))


def _new_pem() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())
