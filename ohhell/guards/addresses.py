"""Who is calling, by address, and the limit on all of an address's requests."""

from collections.abc import Callable
from ipaddress import IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from ohhell.api.errors import refusal
from ohhell.guards import rates


def client_address(request: HttpRequest) -> str:
    """The address as the nearest untrusted hop has it. An IPv6 customer has a whole /64."""
    # A Unix socket has no peer address.
    peer = request.META.get("REMOTE_ADDR") or "127.0.0.1"
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    try:
        address = ip_address(hops[-1 - settings.PROXIES].strip())
    except (IndexError, ValueError):
        address = ip_address(peer)
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64)
    return str(address)


class AddressMiddleware:
    """Before authentication, so that requests with bad tokens count too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        address = client_address(request)
        try:
            rates.ADDRESS_REQUESTS.count(address)
            if request.method == "POST" and request.path.endswith("/login/"):
                rates.ADDRESS_LOGINS.count(address)
        except rates.RateExceeded as error:
            return refusal(request, 429, "throttled", str(error), error.wait)
        return self.get_response(request)
