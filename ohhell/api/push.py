"""The devices that get the caller's push messages, and what the caller wants sent."""

from datetime import datetime, time
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.conf import settings
from drf_spectacular.utils import extend_schema
from knox.models import AuthToken
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.codes import Code
from games.push import devices, outbox, preferences, vapid
from games.push.models import Device, PushSettings
from games.refusals import Refusal
from games.sentences import Sentence
from games.shapes import known
from ohhell.api.authentication import user_of
from ohhell.api.inputs import Boolean, Input, Text, TimeZone, name_field
from ohhell.api.pages import Page, PagedView
from ohhell.guards import limits

_FIELDS_BY_KIND = {Device.Kind.WEBPUSH: ("endpoint", "keys"), Device.Kind.FCM: ("token",)}


class DeviceJSON(TypedDict):
    id: UUID
    kind: Annotated[str, known(Device.Kind)]
    name: str
    current: Annotated[bool, "It was registered with this request's token or cookie."]
    reachable: Annotated[bool, "False while the server is not set up for its service."]
    created_at: datetime
    last_sent_at: Annotated[datetime | None, "When its service last took a message."]


class PushSettingsJSON(TypedDict):
    public_key: Annotated[str, "The server's VAPID key: a browser's `applicationServerKey`."]
    fcm: Annotated[bool, "Whether the server is set up to send through FCM."]
    your_turn: bool
    time_running_out: bool
    invitation: bool
    result: bool
    quiet_hours: bool
    quiet_start: time
    quiet_end: time
    time_zone: str


class PushTestJSON(TypedDict):
    devices: Annotated[int, "How many devices the message is on its way to."]


class SubscriptionKeys(Input):
    p256dh = Text(max_length=100, help_text="The browser's public key, in base64url.")
    auth = Text(max_length=30, help_text="Its authentication secret, in base64url.")


class NewDevice(Input):
    kind = serializers.ChoiceField(Device.Kind.values)
    endpoint = Text(max_length=devices.ADDRESS_LENGTH, required=False, help_text="For `webpush`.")
    keys = SubscriptionKeys(required=False, help_text="For `webpush`.")
    token = Text(
        max_length=devices.ADDRESS_LENGTH,
        required=False,
        help_text="For `fcm`: the app's registration token.",
    )
    name = name_field(required=False, help_text="What the list of devices calls it.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for kind, fields in _FIELDS_BY_KIND.items():
            for field in fields:
                if kind == attrs["kind"] and field not in attrs:
                    raise Refusal(Code.REQUIRED, Sentence("This field is required."), field)
                if kind != attrs["kind"] and field in attrs:
                    message = Sentence("This is only for the kind %(kind)s.", kind=kind.value)
                    raise Refusal(Code.INVALID, message, field)
        return attrs


class PushSettingsChange(Input):
    your_turn = Boolean(required=False)
    time_running_out = Boolean(required=False)
    invitation = Boolean(required=False)
    result = Boolean(required=False)
    quiet_hours = Boolean(required=False, help_text="Hold messages during the quiet hours.")
    quiet_start = serializers.TimeField(required=False)
    quiet_end = serializers.TimeField(
        required=False, help_text="If it is before `quiet_start`, it is on the next day."
    )
    time_zone = TimeZone(
        required=False,
        help_text="Of the quiet hours: an IANA name, as `Europe/Brussels`. At first, UTC.",
    )


def _describe_device(device: Device, login: AuthToken) -> DeviceJSON:
    """Without its address and keys, with which anyone could take the device over."""
    return {
        "id": device.id,
        "kind": device.kind,
        "name": device.name,
        "current": device.token_digest == login.digest,
        "reachable": devices.is_reachable(device),
        "created_at": device.created_at,
        "last_sent_at": device.last_sent_at,
    }


def _describe_settings(chosen: PushSettings) -> PushSettingsJSON:
    return {
        "public_key": vapid.public_key(),
        "fcm": bool(settings.FCM_CREDENTIALS),
        "your_turn": chosen.your_turn,
        "time_running_out": chosen.time_running_out,
        "invitation": chosen.invitation,
        "result": chosen.result,
        "quiet_hours": chosen.quiet_hours,
        "quiet_start": chosen.quiet_start,
        "quiet_end": chosen.quiet_end,
        "time_zone": chosen.time_zone,
    }


class DevicesView(PagedView):
    rate_limits = [limits.NEW_DEVICES]

    @extend_schema(operation_id="list_devices", responses=Page[DeviceJSON])
    def get(self, request: Request) -> Response:
        """The devices that get the caller's push messages."""
        own = devices.devices_of(user_of(request))
        return self.page(own, lambda device: _describe_device(device, request.auth))

    @extend_schema(operation_id="register_device", request=NewDevice, responses={201: DeviceJSON})
    def post(self, request: Request) -> Response:
        """Send push messages to this device, for as long as this login lasts.

        The same endpoint or token again is the same device. 400 `unknown_push_service`.
        """
        body = NewDevice.from_body(request)
        name = body.get("name", "")
        if body["kind"] == Device.Kind.FCM:
            device = devices.register_app(request.auth, body["token"], name)
        else:
            keys = body["keys"]
            device = devices.register_browser(request.auth, body["endpoint"], name=name, **keys)
        return Response(_describe_device(device, request.auth), status=201)


class DeviceView(APIView):
    @extend_schema(operation_id="remove_device", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Stop the messages to a device. It stays logged in."""
        devices.remove_device(user_of(request), id)
        return Response(status=204)


class PushSettingsView(APIView):
    @extend_schema(operation_id="get_push_settings", responses=PushSettingsJSON)
    def get(self, request: Request) -> Response:
        """What the caller's devices are sent, and the key that a browser subscribes with."""
        return Response(_describe_settings(PushSettings.of(user_of(request))))

    @extend_schema(
        operation_id="update_push_settings", request=PushSettingsChange, responses=PushSettingsJSON
    )
    def patch(self, request: Request) -> Response:
        """Change the fields that are given, for all of the caller's devices."""
        values = PushSettingsChange.from_body(request)
        return Response(_describe_settings(preferences.change_settings(user_of(request), **values)))


class PushTestView(APIView):
    rate_limits = [limits.TEST_PUSHES]

    @extend_schema(operation_id="send_test_push", request=None, responses={202: PushTestJSON})
    def post(self, request: Request) -> Response:
        """Send a test message to each of the caller's devices, in quiet hours too."""
        Input.from_body(request)
        answer: PushTestJSON = {"devices": outbox.queue_test(user_of(request))}
        return Response(answer, status=202)
