"""The rate limits that a view can declare.

An API view lists them in `rate_limits`, and a page in the decorator `limited`. They are counted
before the view runs. Every request also counts for its address, and in the API for its account.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeAlias

from django.http import HttpRequest, HttpResponse

from ohhell.guards import rates
from ohhell.guards.addresses import client_address, refund_if_refused

Counters: TypeAlias = Iterable[tuple[rates.Rate, object]]
"""Rates, each with the caller to count it for."""
_View: TypeAlias = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Limit:
    counters: Callable[[Any], Counters]
    """What a request counts toward."""
    methods: Collection[str] = ("POST", "PUT")
    refusals_are_free: bool = False
    """For limits on what is created, so that a typing mistake uses none of it up."""


def count(request: Any, limits: Iterable[Limit]) -> None:
    """Count a Django or DRF request, or raise `TooMany`."""
    for limit in limits:
        for rate, caller in limit.counters(request) if request.method in limit.methods else ():
            if limit.refusals_are_free:
                refund_if_refused(request, rate, caller)
            rate.count(caller)


def limited(*limits: Limit) -> Callable[[_View], _View]:
    def decorate(view: _View) -> _View:
        @wraps(view)
        def counted(request: HttpRequest, **arguments: Any) -> HttpResponse:
            count(request, limits)
            return view(request, **arguments)

        return counted

    return decorate


def _joins(request: HttpRequest) -> Counters:
    if request.user.is_authenticated:
        yield rates.ACCOUNT_JOINS, request.user.pk
    yield rates.ADDRESS_JOINS, client_address(request)


JOINS = Limit(_joins)
LOGINS = Limit(lambda request: [(rates.ADDRESS_LOGINS, client_address(request))])
"""The middleware applies this to every address that ends in `/login/`, the admin's too."""
REGISTRATIONS = Limit(
    lambda request: [(rates.ADDRESS_REGISTRATIONS, client_address(request))],
    refusals_are_free=True,
)
NEW_GAMES = Limit(
    lambda request: [(rates.ACCOUNT_NEW_GAMES, request.user.pk)], refusals_are_free=True
)
CHANGES = Limit(lambda request: [(rates.ACCOUNT_CHANGES, request.user.pk)])
"""For running a club, and for saying who is who."""
ARRANGEMENTS = Limit(lambda request: [(rates.ACCOUNT_ARRANGEMENTS, request.user.pk)])
"""For inviting, muting and blocking people, and for going away."""
MESSAGES = Limit(lambda request: [(rates.ACCOUNT_MESSAGES, request.user.pk)])
REPORTS = Limit(lambda request: [(rates.ACCOUNT_REPORTS, request.user.pk)], refusals_are_free=True)
NEW_DEVICES = Limit(lambda request: [(rates.ACCOUNT_DEVICES, request.user.pk)])
TEST_PUSHES = Limit(lambda request: [(rates.ACCOUNT_TEST_PUSHES, request.user.pk)])
BACKUPS = Limit(lambda request: [(rates.ACCOUNT_BACKUPS, request.user.pk)], refusals_are_free=True)
IMPORTS = Limit(lambda request: [(rates.ACCOUNT_IMPORTS, request.user.pk)])
PREVIEWS = Limit(lambda request: [(rates.ACCOUNT_PREVIEWS, request.user.pk)])
"""For reading a kept file again, which each change to its layout does."""
DOWNLOADS = Limit(lambda request: [(rates.ACCOUNT_DOWNLOADS, request.user.pk)], ("GET", "HEAD"))
