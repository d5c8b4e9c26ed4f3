"""Sends a test mail at once, past the queue, and explains a failure in plain words."""

import smtplib
import socket
import ssl

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage, get_connection
from django.core.validators import validate_email
from django.utils.translation import gettext

from games.codes import Code
from games.refusals import Refusal
from games.sentences import Sentence

# Seconds for each step of the exchange. It is shorter than EMAIL_TIMEOUT, because someone waits.
TIMEOUT = 10

_BACKENDS_THAT_SEND_NOTHING = (
    "django.core.mail.backends.console.EmailBackend",
    "django.core.mail.backends.dummy.EmailBackend",
    "django.core.mail.backends.filebased.EmailBackend",
)


def mail_is_set_up() -> bool:
    return settings.EMAIL_BACKEND not in _BACKENDS_THAT_SEND_NOTHING


def send_test_mail(address: str) -> None:
    """Returns when the mail server has accepted the mail. Otherwise raises a `Refusal`."""
    try:
        validate_email(address)
    except ValidationError:
        sentence = Sentence("“%(address)s” is not an email address.", address=address)
        raise Refusal(Code.INVALID, sentence, "address") from None
    if not mail_is_set_up():
        raise Refusal(
            Code.INVALID,
            Sentence(
                "No mail server is set, so no mail reaches anyone. Set EMAIL_URL to something "
                "like smtp+tls://user:password@mail.example.org:587, and start ohhell again."
            ),
        )
    message = EmailMessage(
        gettext("A test mail from ohhell"),
        gettext("Mail from the Oh Hell server at %(site)s arrives.")
        % {"site": settings.PUBLIC_URL},
        to=[address],
        connection=get_connection(timeout=TIMEOUT),
    )
    try:
        message.send()
    except OSError as error:
        raise Refusal(Code.INVALID, _explain(error, address)) from None


def _explain(error: OSError, address: str) -> Sentence:
    server = f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
    # smtplib reports a timeout while it reads a reply as a disconnection.
    if isinstance(error.__context__, TimeoutError):
        error = error.__context__
    match error:
        case socket.gaierror():
            return Sentence(
                "No machine called %(host)s was found. Check the host name in EMAIL_URL.",
                host=settings.EMAIL_HOST,
            )
        case TimeoutError():
            return Sentence(
                "The mail server at %(server)s did not answer within %(seconds)s seconds. Check "
                "the port in EMAIL_URL: smtp+tls:// usually goes with 587, and smtp+ssl:// with "
                "465. Some hosting companies block these ports until you ask.",
                server=server,
                seconds=TIMEOUT,
            )
        case ssl.SSLCertVerificationError():
            return Sentence(
                "The certificate of the mail server at %(server)s is not trusted (%(reason)s). "
                "In EMAIL_URL, use the host name that your mail provider gives. For a private "
                "certificate authority, set SSL_CERT_FILE to the path of its certificate.",
                server=server,
                reason=error.verify_message.rstrip("."),
            )
        case ssl.SSLError():
            return Sentence(
                "No encrypted connection could be made to the mail server at %(server)s. In "
                "EMAIL_URL, smtp+tls:// usually goes with port 587, and smtp+ssl:// with 465.",
                server=server,
            )
        case smtplib.SMTPNotSupportedError() if "STARTTLS" in str(error):
            return Sentence(
                "The mail server at %(server)s offers no encryption, so nothing was sent to it. "
                "Check the port in EMAIL_URL, which is usually 587.",
                server=server,
            )
        case smtplib.SMTPNotSupportedError() if "AUTH" in str(error):
            return Sentence(
                "The mail server at %(server)s takes no password on this connection. Begin "
                "EMAIL_URL with smtp+tls://, or leave out the user name and the password.",
                server=server,
            )
        case smtplib.SMTPAuthenticationError():
            # The server's own words are left out, because they may quote what it was sent.
            return Sentence(
                "The mail server at %(server)s refused the user name or the password in "
                "EMAIL_URL. Some providers want an app password instead of your usual one.",
                server=server,
            )
        case smtplib.SMTPSenderRefused():
            return Sentence(
                "The mail server takes no mail from %(sender)s. It said: “%(reply)s”. Set "
                "OHHELL_MAIL_FROM to an address of your mail account, and check that EMAIL_URL "
                "has that account's user name and password.",
                sender=settings.DEFAULT_FROM_EMAIL,
                reply=_reply(error.smtp_code, error.smtp_error),
            )
        case smtplib.SMTPRecipientsRefused():
            return Sentence(
                "The mail server takes no mail for %(address)s. It said: “%(reply)s”. Check that "
                "address, and that EMAIL_URL has a user name and a password.",
                address=address,
                reply=_reply(*next(iter(error.recipients.values()))),
            )
        case smtplib.SMTPResponseException():
            return Sentence(
                "The mail server at %(server)s refused the mail. It said: “%(reply)s”. Ask your "
                "mail provider what that means.",
                server=server,
                reply=_reply(error.smtp_code, error.smtp_error),
            )
    return Sentence(
        "The mail could not be handed to %(server)s (%(reason)s). Check the host and the port in "
        "EMAIL_URL, and that the mail server is running.",
        server=server,
        reason=(error.strerror or str(error)).rstrip("."),
    )


def _reply(code: int, text: bytes | str) -> str:
    words = text.decode(errors="replace") if isinstance(text, bytes) else text
    return " ".join([str(code), *words.split()])[:300]
