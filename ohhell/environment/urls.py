"""What DATABASE_URL, REDIS_URL and EMAIL_URL have in common."""

import re
from urllib.parse import SplitResult, parse_qsl, quote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_ESCAPES = "In a password, write / as %2F, ? as %3F, # as %23, @ as %40 and % as %25."
_URL = re.compile(r"(?P<scheme>[A-Za-z][\w+.-]*://)(?P<body>.*?)(?P<options>\?\w+=.*)?", re.DOTALL)
# The start of a URL whose host is already complete before a later @.
_WHOLE_HOST = re.compile(r"(?:[^/?#]*@[\w.-]*|[\w.-]+)(?::\d+)?[/?#]")
_YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


def split_url(variable: str, url: str, example: str) -> SplitResult:
    """Like `urlsplit`, but a password may hold a bare /, ? or # where that has one reading."""
    misshapen = ImproperlyConfigured(f"{variable} must look like {example}. {_ESCAPES}")
    if not (found := _URL.fullmatch(url.strip())):
        raise misshapen
    body = found["body"]
    # A body that starts with a slash is the path of a socket or a file.
    if "@" in body and not body.startswith("/"):
        credentials, _, address = body.rpartition("@")
        if _WHOLE_HOST.match(credentials):
            # A wrong guess would look up a part of the password as a host name, and log it.
            raise ImproperlyConfigured(
                f"{variable} has an @ after what looks like its host. {_ESCAPES}"
            )
        body = f"{quote(credentials, safe='%:', errors='surrogateescape')}@{address}"
    try:
        return urlsplit(f"{found['scheme']}{body}{found['options'] or ''}")
    except ValueError:
        raise misshapen from None


def port_of(variable: str, url: SplitResult) -> int | None:
    try:
        return url.port
    except ValueError:
        raise bad_port(variable) from None


def bad_port(variable: str) -> ImproperlyConfigured:
    # Python's own message quotes the port, which is the password if the @ was forgotten.
    return ImproperlyConfigured(
        f"The port in {variable} must be a number up to 65535, after the host. {_ESCAPES}"
    )


def options_of(url: SplitResult) -> dict[str, str]:
    return dict(parse_qsl(url.query))


def unknown_option(variable: str, url: SplitResult, name: str) -> str:
    """A sentence that names the option, unless an @ shows that it may be part of a password."""
    named = "an option" if "@" in url.query + url.fragment else f"the option {name},"
    return f"{variable} has {named} which ohhell does not know."


def yes_or_no(variable: str, option: str, value: str) -> bool:
    if value.lower() not in _YES_OR_NO:
        raise ImproperlyConfigured(f"In {variable}, {option} must be true or false.")
    return _YES_OR_NO[value.lower()]
