"""`/healthz` and `/readyz`, for load balancers and container checks."""

import logging
from collections.abc import Callable

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse

from games import broker

logger = logging.getLogger(__name__)


def _check_database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")


def _status(check: Callable[[], None]) -> str:
    try:
        check()
    except Exception as error:
        logger.warning("Not ready: %s", error)
        return "down"
    return "ok"


def _readiness() -> JsonResponse:
    parts = {"database": _status(_check_database), "broker": _status(broker.check)}
    ready = "down" not in parts.values()
    return JsonResponse(
        {"status": "ok" if ready else "down", **parts}, status=200 if ready else 503
    )


class HealthMiddleware:
    """Answers before the host check and the HTTPS redirect, which probes would fail."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        match request.path.rstrip("/"):
            case "/healthz":
                return JsonResponse({"status": "ok"})
            case "/readyz":
                return _readiness()
        return self.get_response(request)
