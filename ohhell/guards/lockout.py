"""How django-axes names a guesser, and what a locked-out caller is told."""

import math
from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from ohhell.api.errors import refusal
from players.folding import fold


def folded_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Or every spelling of one username would get its own guesses."""
    return fold((credentials or request.POST).get("username") or "")


def locked_out(
    request: HttpRequest, response: HttpResponse | None, credentials: dict[str, Any] | None
) -> HttpResponse:
    (attempts,) = AxesDatabaseHandler().get_user_attempts(request, credentials)
    now = timezone.now()
    latest = max((attempt.attempt_time for attempt in attempts), default=now)
    wait = max(1, math.ceil((latest + settings.AXES_COOLOFF_TIME - now).total_seconds()))
    detail = f"Too many wrong passwords. Try again in {math.ceil(wait / 60)} min."
    return refusal(request, 429, "locked_out", detail, wait)
