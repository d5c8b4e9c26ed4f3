"""Which addresses the server may send to. A caller must not be able to aim it anywhere else."""

import re

from django.conf import settings

_SUBDOMAIN = r"[a-z0-9]+(?:-[a-z0-9]+)*"
_KNOWN_ORIGINS = {
    # Chromium and Chrome's test channels use the numbered hosts.
    "google": r"https://(?:fcm\.googleapis|jmt[0-9]{1,3}\.google)\.com",
    "mozilla": r"https://updates\.push\.services\.mozilla\.com",
    "apple": rf"https://{_SUBDOMAIN}\.push\.apple\.com",
    "windows": rf"https://{_SUBDOMAIN}\.notify\.windows\.com",
}
# This is far narrower than a URL: it has no user name, backslash, space, fragment or non-ASCII
# character, so that no two parsers can disagree about its host.
_ENDPOINT = re.compile(
    r"(?P<origin>https?://[a-z0-9.-]+(?::[0-9]{1,5})?)(?:/[A-Za-z0-9._~%!$&'()*+,;=:@/?-]*)?"
)


def origin_of(endpoint: str) -> str | None:
    """None if the endpoint is not a plain URL."""
    found = _ENDPOINT.fullmatch(endpoint)
    if found is None:
        return None
    return found["origin"].removesuffix(":443" if endpoint.startswith("https:") else ":80")


def service_of(endpoint: str) -> str | None:
    """The name of the push service that the endpoint belongs to, or None if it is not allowed."""
    if (origin := origin_of(endpoint)) is None:
        return None
    if origin in map(origin_of, settings.PUSH_ORIGINS):
        return origin
    known = (name for name, pattern in _KNOWN_ORIGINS.items() if re.fullmatch(pattern, origin))
    return next(known, None)
