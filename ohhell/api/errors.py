"""Every error under /api/ in one shape, whoever raised it."""

from typing import Any

from django.core import exceptions as django_exceptions
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views import defaults
from django.views.decorators.csrf import csrf_exempt
from drf_standardized_errors import handler
from rest_framework.exceptions import APIException, ErrorDetail, ValidationError
from rest_framework.serializers import as_serializer_error

from games.refusals import Conflict, Forbidden, NoSuchGame
from games.rules import InvalidRules, OutOfOrder, RuleError

_STATUSES = {NoSuchGame: 404, Forbidden: 403, Conflict: 409, OutOfOrder: 409}


class Problem(APIException):
    def __init__(self, status: int, code: str, detail: str, wait: int | None = None) -> None:
        super().__init__(detail, code)
        self.status_code = status
        self.wait = wait


class ExceptionHandler(handler.ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        match exc:
            case NoSuchGame() | Forbidden() | Conflict() | OutOfOrder():
                return Problem(_STATUSES[type(exc)], exc.code, exc.message)
            case RuleError():
                return ValidationError({exc.field or "non_field_errors": exc.message}, exc.code)
            case django_exceptions.ValidationError():
                return ValidationError(as_serializer_error(exc))
            case django_exceptions.SuspiciousOperation():
                return Problem(400, "bad_request", _explain(exc))
        return super().convert_known_exceptions(exc)


def invalid_rules(error: InvalidRules) -> ValidationError:
    """The problems, each under its option's name inside the request's `rules`."""
    details: dict[Any, Any] = {}
    for problem in error.problems:
        details.setdefault(problem.field, []).append(ErrorDetail(problem.message, problem.code))
    return ValidationError({"rules": details})


def error_body(status: int, code: str, detail: str) -> dict[str, Any]:
    """For errors that never reach a DRF view."""
    kind = "server_error" if status >= 500 else "client_error"
    return {"type": kind, "errors": [{"code": code, "detail": detail, "attr": None}]}


def _answer(status: int, code: str, detail: str) -> JsonResponse:
    return JsonResponse(error_body(status, code, detail), status=status)


def _explain(error: Exception) -> str:
    if isinstance(error, django_exceptions.DisallowedHost):
        return "This server does not answer to that host name. Add it to OHHELL_ALLOWED_HOSTS."
    return "The request is malformed or too large."


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    hint = "See /api/v1/docs/." if request.path.endswith("/") else "Routes end with a slash."
    return _answer(404, "not_found", f"There is no such route. {hint}")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return _answer(400, "bad_request", _explain(exception))
    return HttpResponse(_explain(exception), content_type="text/plain", status=400)


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/"):
        return _answer(500, "error", "Server Error (500)")
    return defaults.server_error(request)
