"""Reads EMAIL_URL into Django's EMAIL_ settings, and checks the sender."""

import logging
from ipaddress import ip_address
from typing import Any
from urllib.parse import SplitResult, unquote

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address

from ohhell.environment.urls import options_of, port_of, split_url, unknown_option, yes_or_no

logger = logging.getLogger(__name__)

_EXAMPLE = "smtp+tls://user:password@host:587"
# A server on this port says nothing before the TLS handshake, so anything else would hang.
_IMPLICIT_TLS_PORT = 465
# As in Django, "tls" is STARTTLS, and "ssl" is TLS from the first byte.
_SCHEMES = {"smtp": None, "smtps": "tls", "smtp+tls": "tls", "smtp+ssl": "ssl"}
_OPTIONS = {
    "starttls": "tls",
    **{prefix + kind: kind for kind in ("tls", "ssl") for prefix in ("", "use_", "email_use_")},
}


def read_mail_url(text: str) -> dict[str, Any]:
    url = split_url("EMAIL_URL", text or "consolemail://", _EXAMPLE)
    if url.scheme not in environ.Env.EMAIL_SCHEMES:
        raise ImproperlyConfigured(f"EMAIL_URL must look like {_EXAMPLE}.")
    port = port_of("EMAIL_URL", url)
    if url.scheme not in _SCHEMES:
        return dict(environ.Env.email_url_config(text or "consolemail://"))
    if not url.hostname or not _can_be_looked_up(url.hostname):
        raise ImproperlyConfigured(f"EMAIL_URL names no host. It must look like {_EXAMPLE}.")
    user, password = unquote(url.username or ""), unquote(url.password or "")
    if not (user + password).isascii():
        raise ImproperlyConfigured(
            "The user name and the password in EMAIL_URL must be ASCII, since Python can send no "
            "other to a mail server. Write a % in them as %25."
        )
    encryption = _encryption(url, url.hostname, port)
    return {
        "EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend",
        "EMAIL_HOST": url.hostname,
        "EMAIL_PORT": port or (_IMPLICIT_TLS_PORT if encryption == "ssl" else 25),
        "EMAIL_HOST_USER": user,
        "EMAIL_HOST_PASSWORD": password,
        "EMAIL_USE_TLS": encryption == "tls",
        "EMAIL_USE_SSL": encryption == "ssl",
    }


def read_sender(text: str) -> str:
    sender = text.strip() or "ohhell@localhost"
    try:
        sanitize_address(sender, "utf-8")
    except ValueError:
        raise ImproperlyConfigured(
            "OHHELL_MAIL_FROM must look like cards@example.org or Our club <cards@example.org>."
        ) from None
    return sender


def _encryption(url: SplitResult, host: str, port: int | None) -> str | None:
    wanted = {}
    for name, value in options_of(url).items():
        if kind := _OPTIONS.get(name.lower()):
            wanted[kind] = yes_or_no("EMAIL_URL", name, value)
        else:
            logger.warning("%s It is ignored.", unknown_option("EMAIL_URL", url, name))
    # Asking for "ssl" says more than a scheme that only asks for encryption.
    if wanted.get("ssl") or _SCHEMES[url.scheme] == "ssl" or port == _IMPLICIT_TLS_PORT:
        return "ssl"
    if wanted.get("tls") or _SCHEMES[url.scheme] == "tls":
        return "tls"
    # Only tls=false lets a password cross a network unencrypted.
    return "tls" if url.password and "tls" not in wanted and not _is_loopback(host) else None


def _can_be_looked_up(host: str) -> bool:
    try:
        host.encode("idna")
    except UnicodeError:
        return False
    return True


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
