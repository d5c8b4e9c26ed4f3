"""Every error under /api/ in one shape, whoever raised it."""

import logging
from typing import Any

from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from drf_standardized_errors import formatter, handler
from drf_standardized_errors.types import Error
from rest_framework.exceptions import APIException, ErrorDetail, ValidationError
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error

from games.refusals import Conflict, Forbidden, Missing
from games.rules import InvalidRules, OutOfOrder, RuleError
from ohhell.guards.rates import RateExceeded

logger = logging.getLogger(__name__)

_STATUSES = {Missing: 404, Forbidden: 403, Conflict: 409, OutOfOrder: 409}


class Problem(APIException):
    def __init__(self, status: int, code: str, detail: str, wait: int | None = None) -> None:
        super().__init__(detail, code)
        self.status_code = status
        self.wait = wait


class ExceptionHandler(handler.ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        match exc:
            case Missing() | Forbidden() | Conflict() | OutOfOrder():
                return Problem(_STATUSES[type(exc)], exc.code, exc.message)
            case InvalidRules():
                return invalid_rules(exc)
            case RuleError():
                return ValidationError({exc.field or "non_field_errors": exc.message}, exc.code)
            case django_exceptions.ValidationError():
                return ValidationError(as_serializer_error(exc))
            case django_exceptions.SuspiciousOperation():
                return Problem(400, "bad_request", _explain(exc))
            case RateExceeded():
                return Problem(429, "throttled", str(exc), exc.wait)
            case OperationalError() | InterfaceError():
                return Problem(503, "unavailable", "The database does not answer. Try again.", 2)
        return super().convert_known_exceptions(exc)

    def report_exception(self, exc: APIException, response: Response) -> None:
        if response.status_code == 503:
            # Django logs the request; a traceback for each would bury everything else.
            logger.warning("The database does not answer: %s", self.exc)
        else:
            super().report_exception(exc, response)


class ExceptionFormatter(formatter.ExceptionFormatter):
    def get_errors(self) -> list[Error]:
        errors = super().get_errors()
        for error in errors:
            if error.attr == "non_field_errors":
                error.attr = None
        return errors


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


def refusal(
    request: HttpRequest, status: int, code: str, detail: str, wait: int | None = None
) -> HttpResponse:
    """In the error shape under /api/, and as a sentence elsewhere."""
    headers = {"Retry-After": str(wait)} if wait else {}
    if request.path.startswith("/api/"):
        return JsonResponse(error_body(status, code, detail), status=status, headers=headers)
    return HttpResponse(detail, "text/plain; charset=utf-8", status, headers=headers)


def _explain(error: Exception) -> str:
    if isinstance(error, django_exceptions.DisallowedHost):
        return "This server does not answer to that host name. Add it to OHHELL_ALLOWED_HOSTS."
    return "The request is malformed or too large."


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    hint = "See /api/v1/docs/." if request.path.endswith("/") else "Routes end with a slash."
    return refusal(request, 404, "not_found", f"There is no such route. {hint}")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 400, "bad_request", _explain(exception))


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal(request, 500, "error", "Server Error (500)")
