"""Hooks for django-axes: the key that it counts wrong passwords under, and its refusal."""

import math
from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.codes import Code
from games.refusals import TooMany
from games.sentences import Sentence
from ohhell.api.errors import refuse
from players.folding import fold


def folded_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Normalise the username, so that its case variants share one lock-out counter."""
    return fold((credentials or request.POST).get("username") or "")


def locked_out(
    request: HttpRequest, response: HttpResponse | None, credentials: dict[str, Any] | None
) -> HttpResponse:
    (attempts,) = AxesDatabaseHandler().get_user_attempts(request, credentials)
    now = timezone.now()
    latest = max((attempt.attempt_time for attempt in attempts), default=now)
    wait = max(1, math.ceil((latest + settings.AXES_COOLOFF_TIME - now).total_seconds()))
    message = Sentence(
        "Too many wrong passwords. Try again in %(minutes)s min.",
        minutes=math.ceil(wait / 60),
        wait=wait,
    )
    return refuse(request, TooMany(Code.LOCKED_OUT, message))
