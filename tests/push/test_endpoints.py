"""These only parse addresses. Nothing is registered, so nothing can be sent to them."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from games.push.endpoints import service_of
from ohhell.environment.push import read_push_origins


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:APA91-b_c", "google"),
        ("https://fcm.googleapis.com:443/wp/a", "google"),
        ("https://jmt17.google.com/fcm/send/a", "google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA=", "mozilla"),
        ("https://web.push.apple.com/QGx", "apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%3d", "windows"),
    ],
)
def test_the_browsers_own_services_are_known(endpoint, service):
    assert service_of(endpoint) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://example.org/fcm.googleapis.com/",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:443@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.notify.windows.com/a",
        "https://example.org/.notify.windows.com/a",
        "http://push.example.org/a",
        "https://push.example.org:8443/a",
        "https://push.example.org.invalid/a",
        "https://sub.push.example.org/a",
        "https://push.example.org@other.invalid/a",
        "https://user@push.example.org/a",
        "https://push.example.org/a\r\nHost: other.invalid",
        "https://push.example.org/a\n",
        "https://push.example.org/é",
        "ftp://push.example.org/a",
        "//push.example.org/a",
    ],
)
def test_anything_else_is_refused(settings, endpoint):
    settings.PUSH_ORIGINS = ["https://push.example.org"]
    assert service_of("https://push.example.org/a") == "https://push.example.org"
    assert service_of(endpoint) is None


def test_listed_origins_are_read_leniently():
    listed = [" HTTPS://Push.example.org/", ""]
    assert read_push_origins(listed) == ["https://push.example.org"]


@pytest.mark.parametrize("origin", ["push.example.org", "https://example.org/push", "*"])
def test_a_listed_origin_that_is_none_stops_the_start(origin):
    with pytest.raises(ImproperlyConfigured, match="OHHELL_PUSH_ORIGINS"):
        read_push_origins([origin])
