"""Who is calling, by address, and the limit on all of an address's requests."""

from collections.abc import Callable, Mapping
from ipaddress import IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.refusals import TooMany
from ohhell.api.errors import refuse
from ohhell.guards import rates

_REFUNDS = "ohhell.refunds"


def client_address(request: HttpRequest) -> str:
    return address_in(request.META)


def address_in(environ: Mapping[str, Any]) -> str:
    """The last address before our trusted proxies. IPv6 counts by /64, which one customer has."""
    # A Unix socket has no peer address.
    peer = environ.get("REMOTE_ADDR") or "127.0.0.1"
    hops = [*environ.get("HTTP_X_FORWARDED_FOR", "").split(","), peer]
    try:
        address = ip_address(hops[-1 - settings.PROXIES].strip())
    except (IndexError, ValueError):
        address = ip_address(peer)
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64)
    return str(address)


def refund_if_refused(request: Any, rate: rates.Rate, caller: object) -> None:
    """Have the middleware take one count back if this request is answered with an error."""
    # DRF's request shares META with Django's.
    request.META.setdefault(_REFUNDS, []).append((rate, caller))


class AddressMiddleware:
    """Runs before authentication, so that requests with bad tokens count too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        address = client_address(request)
        try:
            rates.ADDRESS_REQUESTS.count(address)
            if request.method == "POST" and request.path.endswith("/login/"):
                rates.ADDRESS_LOGINS.count(address)
        except TooMany as refusal:
            return refuse(request, refusal)
        response = self.get_response(request)
        if response.status_code >= 400:
            for rate, caller in request.META.get(_REFUNDS, ()):
                rate.add(caller, -1)
        return response
