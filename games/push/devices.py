"""Registering devices, and removing them."""

import re
from base64 import urlsafe_b64decode
from uuid import UUID

from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from knox.models import AuthToken

from games.codes import Code
from games.push.endpoints import service_of
from games.push.models import Device, DeviceQuerySet, OutgoingPush
from games.refusals import Missing, Refusal
from games.sentences import Sentence
from players.models import User
from players.steps import delete_in_steps

DEVICES_PER_USER = 20
ADDRESS_LENGTH = 2000


def devices_of(user: User) -> DeviceQuerySet:
    return Device.objects.filter(user=user).logged_in()


def is_reachable(device: Device) -> bool:
    """Whether the server, as it is set up now, can and may send to it."""
    if device.kind == Device.Kind.FCM:
        return bool(settings.FCM_CREDENTIALS)
    return service_of(device.address) is not None


def register_browser(login: AuthToken, endpoint: str, p256dh: str, auth: str, name: str) -> Device:
    if (service := service_of(endpoint)) is None:
        message = Sentence(
            "This server sends only to the push services of Google, Mozilla, Apple and Microsoft, "
            "and to those that its admin has allowed."
        )
        raise Refusal(Code.UNKNOWN_PUSH_SERVICE, message, "endpoint")
    if not _is_public_key(_decode(p256dh)):
        message = Sentence("This must be an uncompressed P-256 public key, in base64url.")
        raise Refusal(Code.INVALID, message, "keys.p256dh")
    if len(_decode(auth)) != 16:
        raise Refusal(Code.INVALID, Sentence("This must be 16 bytes, in base64url."), "keys.auth")
    keys = {"p256dh": p256dh, "auth": auth}
    return _register(login, endpoint, kind=Device.Kind.WEBPUSH, service=service, name=name, **keys)


def register_app(login: AuthToken, token: str, name: str) -> Device:
    # Without a slash, a token can never be taken for a browser's endpoint.
    if not re.fullmatch(r"[A-Za-z0-9_:.-]+", token):
        message = Sentence("An FCM token has only letters, digits and the signs _ : . -")
        raise Refusal(Code.INVALID, message, "token")
    return _register(login, token, kind=Device.Kind.FCM, service="fcm", name=name)


def _register(login: AuthToken, address: str, **values: str) -> Device:
    """An address is one device. Above `DEVICES_PER_USER`, the least recently registered goes."""
    user = login.user
    latest = {"user": user, "token_digest": login.digest, "registered_at": timezone.now()}
    with transaction.atomic():
        forget_logged_out_devices(user)
        # On a shared phone, what was queued for the last account goes with its device.
        Device.objects.filter(address=address).exclude(user=user).delete()
        device, _ = Device.objects.update_or_create(address=address, defaults=latest | values)
        others = user.push_devices.exclude(id=device.id).order_by("-registered_at")
        surplus = list(others.values_list("id", flat=True)[DEVICES_PER_USER - 1 :])
        Device.objects.filter(id__in=surplus).delete()
    return device


def _decode(text: str) -> bytes:
    """Empty if it is not base64. Some clients use the standard alphabet, or padding."""
    bare = text.rstrip("=")
    if not re.fullmatch(r"[A-Za-z0-9_+/-]+", bare) or len(bare) % 4 == 1:
        return b""
    return urlsafe_b64decode(f"{bare}==")


def _is_public_key(point: bytes) -> bool:
    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == 65


def remove_device(user: User, device_id: UUID) -> None:
    if not devices_of(user).filter(id=device_id).delete()[0]:
        raise Missing(Sentence("You have no such device."))


def forget_logged_out_devices(user: User) -> None:
    Device.objects.filter(user=user).logged_out().delete()


def forget_old_devices() -> None:
    """Delete the devices whose token was revoked or has expired. They get nothing meanwhile."""
    delete_in_steps(Device.objects.logged_out())
    delete_in_steps(OutgoingPush.objects.exclude(device_id__in=Device.objects.values("id")))
