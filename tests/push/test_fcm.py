"""firebase-admin against a local stand-in for Google's token server and for FCM."""

import json
import socket
from contextlib import suppress
from functools import cache

import firebase_admin
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from django.core.exceptions import ImproperlyConfigured
from firebase_admin import credentials, messaging

from games.push import failures, fcm
from games.push.fcm import APP_NAME
from games.push.models import Device, OutgoingPush
from ohhell.environment.push import read_fcm_credentials
from tests.push.sending import alert, send_due
from tests.support.push_service import LocalService

APP = {"kind": "fcm", "token": "an-app:APA91_token"}


class Firebase(LocalService):
    def __init__(self):
        super().__init__()
        self.messages, self.refusals = [], []

    def refuse(self, status, name, code, headers=None):
        detail = {"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": code}
        error = {"status": name, "message": "No.", "details": [detail]}
        self.refusals.append((status, headers or {}, json.dumps({"error": error}).encode()))

    def answer(self, path, headers, body):
        if path == "/token":
            return 200, {}, b'{"access_token": "granted", "expires_in": 3600}'
        if path == "/boundary":
            return 404, {}, b"{}"
        assert (path, headers["Authorization"]) == ("/cards/messages:send", "Bearer granted")
        if self.refusals:
            return self.refusals.pop(0)
        self.messages.append(json.loads(body)["message"])
        return 200, {}, b'{"name": "projects/cards/messages/1"}'


@cache
def private_key():
    key = rsa.generate_private_key(65537, 2048)
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


def service_account(origin):
    return {
        "type": "service_account",
        "project_id": "cards",
        "client_email": "ohhell@example.org",
        "private_key": private_key(),
        "token_uri": f"{origin}/token",
    }


@pytest.fixture
def firebase(settings, monkeypatch):
    with Firebase() as mock:
        settings.FCM_CREDENTIALS = service_account(mock.origin)
        # The libraries have no settings for these two addresses.
        monkeypatch.setattr(
            messaging._MessagingService, "FCM_URL", mock.origin + "/{0}/messages:send"
        )
        monkeypatch.setattr(
            credentials.service_account.Credentials,
            "_build_regional_access_boundary_lookup_url",
            lambda *_, **__: f"{mock.origin}/boundary",
        )
        look_up = socket.getaddrinfo

        def look_up_locally(host, *rest, **options):
            """Keeps a later version of the libraries from calling Google in a test."""
            if host != "127.0.0.1":
                mock.faults.append(f"{host} was looked up.")
                raise OSError(host)
            return look_up(host, *rest, **options)

        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr(socket, "getaddrinfo", look_up_locally)
        yield mock
    with suppress(ValueError):
        firebase_admin.delete_app(firebase_admin.get_app(APP_NAME))


@pytest.fixture
def queued(clock, ana, game, firebase):
    ana.post("me/devices/", APP).ok()
    alert(ana, game)


def test_an_app_gets_a_notification_that_replaces_the_games_last_one(queued, game, firebase):
    send_due()
    (message,) = firebase.messages
    assert (message["token"], message["data"]["game_id"]) == (APP["token"], str(game.id))
    assert message["notification"] == {
        "title": "It is your turn",
        "body": "Round 1 of 2, with bart and cis. You have 1 day left.",
    }
    assert message["android"] == {
        "collapse_key": game.id.hex,
        "notification": {"tag": game.id.hex},
        "priority": "high",
        "ttl": "86400s",
    }
    assert message["apns"]["headers"]["apns-collapse-id"] == game.id.hex


def test_an_unregistered_app_is_dropped(queued, firebase):
    firebase.refuse(404, "NOT_FOUND", "UNREGISTERED")
    send_due()
    assert not Device.objects.exists()


def test_credentials_of_the_wrong_project_cost_nobody_their_device(queued, firebase):
    firebase.refuse(403, "PERMISSION_DENIED", "SENDER_ID_MISMATCH")
    send_due()
    assert (Device.objects.count(), firebase.refusals) == (1, [])


def test_a_failure_is_retried_when_fcm_says(queued, clock, firebase, caplog):
    # On a 500 or 503, the library itself would try again first.
    firebase.refuse(502, "UNAVAILABLE", "UNAVAILABLE", {"Retry-After": 90})
    for wait, sent in [(0, 0), (89, 0), (1, 1)]:
        clock.time_machine.shift(wait)
        send_due()
        assert len(firebase.messages) == sent
    assert APP["token"] not in caplog.text


def test_without_credentials_an_app_is_registered_and_told_that_it_cannot_be_reached(ana, game):
    answer = ana.post("me/devices/", APP)
    assert (answer.status, answer.json["reachable"]) == (201, False)
    assert ana.get("me/push/").ok()["fcm"] is False
    assert ana.post("me/push/test/").ok() == {"devices": 0}
    alert(ana, game)
    assert not OutgoingPush.objects.exists()


def test_the_credentials_are_json_or_the_path_of_it(tmp_path):
    account, file = service_account("https://example.org"), tmp_path / "key.json"
    file.write_text(json.dumps(account))
    assert read_fcm_credentials(str(file)) == read_fcm_credentials(file.read_text()) == account


@pytest.mark.parametrize("value", ["no-such-file.json", "{broken", '{"project_id": "cards"}'])
def test_unusable_credentials_stop_the_start(value):
    with pytest.raises(ImproperlyConfigured, match="OHHELL_FCM_CREDENTIALS"):
        read_fcm_credentials(value)


def test_fcm_gets_no_more_time_than_other_services(queued, firebase, monkeypatch, caplog):
    # The library's own timeout stays long, as it does in effect when an answer drips.
    fcm._app()
    monkeypatch.setattr(failures, "TIMEOUT_SECONDS", 0.3)
    firebase.hang()
    send_due()
    assert (OutgoingPush.objects.get().attempts, firebase.messages) == (1, [])
    assert "attempt 1 of 5: TimeoutError" in caplog.text
