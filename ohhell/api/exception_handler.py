"""DRF's exception handler, which turns whatever a view raises into the API's error."""

import logging
from collections.abc import Sequence
from typing import Any

from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from drf_standardized_errors import handler
from rest_framework.exceptions import APIException
from rest_framework.response import Response

from games.refusals import Refusal, Refusals
from games.rules import InvalidRules
from ohhell.api.errors import (
    DATABASE_IS_DOWN,
    SERVER_FAULT,
    audience_of,
    django_problems,
    drf_problems,
    error_body,
    malformed,
)

logger = logging.getLogger(__name__)


class _Refused(APIException):
    """Carries refusals through DRF's exception handling."""

    def __init__(self, problems: Sequence[Refusal]) -> None:
        super().__init__(problems[0].message)
        self.problems = problems
        self.status_code = problems[0].status
        # HTTP requires a 401 to name the way to authenticate.
        self.auth_header = "Bearer" if self.status_code == 401 else None
        self.wait = problems[0].sentence.values.get("wait")


class ExceptionHandler(handler.ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        match exc:
            case Refusal():
                return _Refused([exc])
            case InvalidRules():
                return _Refused(
                    [Refusal(p.code, p.sentence, f"rules.{p.field}") for p in exc.problems]
                )
            case Refusals():
                return _Refused(exc.problems)
            case django_exceptions.ValidationError():
                return _Refused(list(django_problems(exc)))
            case django_exceptions.SuspiciousOperation():
                return _Refused([malformed(exc)])
            case OperationalError() | InterfaceError():
                return _Refused([DATABASE_IS_DOWN])
        return super().convert_known_exceptions(exc)

    def convert_unhandled_exceptions(self, exc: Exception) -> APIException:
        return exc if isinstance(exc, APIException) else _Refused([SERVER_FAULT])

    def format_exception(self, exc: APIException) -> Any:
        problems = exc.problems if isinstance(exc, _Refused) else list(drf_problems(exc.detail))
        return error_body(problems, exc.status_code, audience_of(self.context["request"]))

    def report_exception(self, exc: APIException, response: Response) -> None:
        if response.status_code == 503:
            # Django logs the request; a traceback for each would bury everything else.
            logger.warning("The database does not answer: %s", self.exc)
        else:
            super().report_exception(exc, response)
