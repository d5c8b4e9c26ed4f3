"""EMAIL_URL and the test mail, against real SMTP servers."""

import socket
import ssl
from contextlib import ExitStack

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from games.refusals import Refusal
from ohhell import trial_mail
from ohhell.environment import mail_url
from ohhell.environment.mail_url import read_mail_url
from ohhell.trial_mail import send_test_mail
from tests.support.processes import free_port

pytestmark = [
    pytest.mark.standalone,
    pytest.mark.filterwarnings("ignore:Session.login_data is deprecated"),
]

LOGIN = "club@example.org:hush/a+b"


class Inbox:
    def __init__(self):
        self.logins, self.mails = [], []

    def authenticate(self, server, session, envelope, mechanism, given):
        is_encrypted = server.transport.get_extra_info("ssl_object") is not None
        self.logins.append((f"{given.login.decode()}:{given.password.decode()}", is_encrypted))
        return AuthResult(success=self.logins[-1][0] == LOGIN, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return "553 Not your address" if address.startswith("stranger") else "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return "550 No such user" if address.startswith("nobody") else "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos[0].startswith("full"):
            return "552 Mailbox full"
        self.mails.append(envelope.rcpt_tos)
        return "250 OK"


@pytest.fixture(scope="module")
def servers(certificates):
    """The inbox, and the ports of its servers. Each would take a password unencrypted."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificates / "both.pem")
    kinds = {
        "plain": {},
        "starttls": {"tls_context": context},
        "implicit": {"ssl_context": context},
        "strict": {"tls_context": context, "auth_require_tls": True},
    }
    inbox, ports = Inbox(), {}
    with ExitStack() as running:
        for kind, options in kinds.items():
            ports[kind] = free_port()
            options = {"authenticator": inbox.authenticate, "auth_require_tls": False, **options}
            server = Controller(inbox, "127.0.0.1", ports[kind], **options)
            server.start()
            running.callback(server.stop)
        silent = running.enter_context(socket.create_server(("127.0.0.1", 0)))
        closed = running.enter_context(socket.socket())
        closed.bind(("127.0.0.1", 0))
        yield inbox, ports | {"silent": silent.getsockname()[1], "closed": closed.getsockname()[1]}


@pytest.fixture
def use(servers, settings, monkeypatch, certificates):
    inbox, ports = servers
    inbox.logins.clear()
    inbox.mails.clear()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates / "ca.pem"))
    monkeypatch.setattr(mail_url, "_IMPLICIT_TLS_PORT", ports["implicit"])

    def use(template):
        for name, value in read_mail_url(template.format(login=LOGIN, **ports)).items():
            setattr(settings, name, value)
        return inbox

    return use


@pytest.mark.parametrize(
    "template",
    [
        "smtp+tls://{login}@localhost:{starttls}",
        "smtp+tls://club%40example.org:hush%2Fa%2Bb@localhost:{starttls}/",
        "smtps://{login}@localhost:{starttls}",
        "smtp://{login}@localhost:{starttls}?tls=True",
        "smtp://{login}@localhost:{starttls}/?EMAIL_USE_TLS=1",
        "smtps://{login}@localhost:{implicit}",
        "smtp+ssl://{login}@localhost:{implicit}",
        "smtp+tls://{login}@localhost:{implicit}",
        "smtp://{login}@localhost:{implicit}?ssl=True",
    ],
)
def test_the_password_travels_encrypted_and_the_mail_arrives(use, template):
    inbox = use(template)
    send_test_mail("ana@example.org")
    assert (inbox.logins, inbox.mails) == ([(LOGIN, True)], [["ana@example.org"]])


@pytest.mark.parametrize(
    ("url", "port", "encryption"),
    [
        ("smtp://club:hush@mail.example.org:587", 587, "TLS"),
        ("smtp://club:hush@192.168.1.2", 25, "TLS"),
        ("smtp://club:hush@mail.example.org?ssl=false", 25, "TLS"),
        ("smtp://club:hush@mail.example.org?tsl=true", 25, "TLS"),
        ("smtps://club:hush@mail.example.org:587", 587, "TLS"),
        ("smtps://club:hush@mail.example.org:465", 465, "SSL"),
        ("smtp://club:hush@mail.example.org:465", 465, "SSL"),
        ("smtp+ssl://club:hush@mail.example.org", 465, "SSL"),
        ("smtp://club:hush@mail.example.org?tls=false", 25, None),
        ("smtp://club:hush@localhost:1025", 1025, None),
        ("smtp://club:hush@[::1]", 25, None),
        ("smtp://relay.example.org", 25, None),
    ],
)
def test_a_password_is_encrypted_unless_that_is_declined_or_it_stays_here(url, port, encryption):
    read = read_mail_url(url)
    used = [kind for kind in ("TLS", "SSL") if read[f"EMAIL_USE_{kind}"]]
    assert (read["EMAIL_PORT"], used) == (port, [encryption] if encryption else [])


def test_an_unknown_option_is_named_in_a_warning(caplog):
    read_mail_url("smtp+tls://club:hush@host:587?timeout=5")
    assert "EMAIL_URL has the option timeout" in caplog.text


def test_mail_can_still_go_to_files():
    assert read_mail_url("filemail:////var/a@b")["EMAIL_FILE_PATH"] == "/var/a@b"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("club:hush@host", "must look like"),
        ("hush://host", "must look like"),
        ("smtp://club:hush", "port"),
        ("smtp://club:hush@", "no host"),
        ("smtp://club:hush@mail..example.org", "no host"),
        ("smtp://club:a@hush/b@host", "@ after"),
        ("smtp://club:hushé@host", "ASCII"),
        ("smtp://club:hush@host?tls=perhaps", "true or false"),
    ],
)
def test_what_cannot_work_is_refused_without_the_password(url, cause):
    with pytest.raises(ImproperlyConfigured, match=cause) as refusal:
        read_mail_url(url)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("template", "name", "cause"),
    [
        ("", "ana", "No mail server is set"),
        ("smtp://localhost:{plain}", "a\nna", "not an email address"),
        ("smtp://127.0.0.1:{closed}", "ana", "Connection refused"),
        ("smtp+tls://{login}@127.0.0.1:{starttls}", "ana", "certificate .* is not trusted"),
        ("smtp+ssl://{login}@localhost:{starttls}", "ana", "No encrypted connection"),
        ("smtp+tls://{login}@localhost:{plain}", "ana", "offers no encryption"),
        ("smtp://{login}@localhost:{strict}", "ana", "takes no password on this connection"),
        ("smtp+tls://club:hush@localhost:{starttls}", "ana", "refused the user name or the"),
        ("smtp://localhost:{plain}", "nobody", "no mail for nobody@example.org.*550 No such user"),
        ("smtp://localhost:{plain}", "full", "552 Mailbox full"),
    ],
)
def test_a_failed_test_mail_says_why(use, template, name, cause):
    inbox = use(template)
    with pytest.raises(Refusal, match=cause) as refusal:
        send_test_mail(f"{name}@example.org")
    assert "hush" not in refusal.value.message
    assert not inbox.mails
    assert all(is_encrypted for _, is_encrypted in inbox.logins)


def test_a_refused_sender_points_to_its_setting(use, settings):
    use("smtp://localhost:{plain}")
    settings.DEFAULT_FROM_EMAIL = "stranger@example.org"
    with pytest.raises(Refusal, match=r"553 Not your address.*OHHELL_MAIL_FROM"):
        send_test_mail("ana@example.org")


def test_a_server_that_says_nothing_is_given_up_on(use, monkeypatch):
    use("smtp://127.0.0.1:{silent}")
    monkeypatch.setattr(trial_mail, "TIMEOUT", 0.1)
    with pytest.raises(Refusal, match="did not answer"):
        send_test_mail("ana@example.org")


def test_the_command_reports_each_address(use, capsys):
    inbox = use("smtp://localhost:{plain}")
    with pytest.raises(CommandError, match="No such user"):
        call_command("sendtestemail", "ana@example.org", "nobody@example.org")
    assert inbox.mails == [["ana@example.org"]]
    assert "accepted a mail for ana@example.org" in capsys.readouterr().out
