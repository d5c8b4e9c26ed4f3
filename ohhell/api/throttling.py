"""The DRF throttle that applies a view's `rate_limits`, and the limits that read an API request."""

from typing import Any

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from ohhell.api.inputs import body_of
from ohhell.guards import limits, rates
from ohhell.guards.addresses import client_address


class DeclaredLimits(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        if request.user.is_authenticated:
            rates.ACCOUNT_REQUESTS.count(request.user.pk)
        limits.count(request, getattr(view, "rate_limits", ()))
        return True


def _mails(request: Request) -> limits.Counters:
    recipient = body_of(request).get("email")
    if isinstance(recipient, str) and recipient.strip():
        yield rates.ADDRESS_MAILS, client_address(request)
        yield rates.RECIPIENT_MAILS, recipient.strip().lower()


MAILS = limits.Limit(_mails, refusals_are_free=True)
"""For a route that sends mail to the address in its field `email`."""
