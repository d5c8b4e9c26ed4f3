"""Mail, when its server is slow or away."""

import pytest

from players import mail
from players.models import OutgoingMail, User
from tests.support.mail_server import MailServer

pytestmark = pytest.mark.standalone


@pytest.fixture
def server(ana, clock, settings, monkeypatch):
    """Three mails are waiting for it."""
    monkeypatch.setattr(mail, "_paused_until", None)
    User.objects.update(email="ana@example.org")
    for _ in range(3):
        mail.queue_mail(User.objects.get(), mail.Kind.CONFIRM_EMAIL)
    with MailServer() as running:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", running.port
        yield running


def attempts():
    return sorted(OutgoingMail.objects.values_list("attempts", flat=True))


@pytest.mark.parametrize("drips", [False, True])
def test_a_server_that_never_greets_costs_no_attempt(server, settings, clock, caplog, drips):
    server.stalls_at, server.drips, settings.EMAIL_TIMEOUT = "greeting", drips, 0.1
    mail.send_due_mail()
    mail.send_due_mail()
    assert (server.connections, attempts()) == (1, [0, 0, 0])
    assert "its server failed: TimeoutError" in caplog.text
    server.stalls_at, settings.EMAIL_TIMEOUT = None, 20
    clock.run(60)
    mail.send_due_mail()
    assert (len(server.received), attempts()) == (3, [])


def test_a_server_that_stalls_in_a_mail_loses_none_in_hours(server, settings, clock):
    server.stalls_at, server.drips, settings.EMAIL_TIMEOUT = "mail", True, 0.3
    mail.send_due_mail()
    assert attempts() == [0, 0, 1]
    OutgoingMail.objects.update(attempts=mail.MAX_ATTEMPTS)
    clock.run(3600)
    mail.send_due_mail()
    assert attempts() == [6, 6, 7]
    server.stalls_at, settings.EMAIL_TIMEOUT = None, 20
    clock.run(3 * 3600)
    mail.send_due_mail()
    assert (len(server.received), attempts()) == (3, [])


def test_a_mail_is_sent_once_although_the_goodbye_hangs(server, settings):
    OutgoingMail.objects.exclude(id=OutgoingMail.objects.first().id).delete()
    server.stalls_at, settings.EMAIL_TIMEOUT = "quit", 0.5
    mail.send_due_mail()
    assert (len(server.received), attempts()) == (1, [])


def test_mail_that_found_no_server_for_a_week_is_dropped(server, settings, clock):
    server.stalls_at, settings.EMAIL_TIMEOUT = "greeting", 0.05
    for days, left in ((6, 3), (2, 0)):
        clock.run(days * 24 * 3600)
        mail.send_due_mail()
        assert OutgoingMail.objects.count() == left
