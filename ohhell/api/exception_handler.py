"""DRF's exception handler, which turns whatever a view raises into the API's error."""

import logging
from collections.abc import Sequence
from typing import Any

from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from drf_standardized_errors import handler
from rest_framework.exceptions import APIException
from rest_framework.response import Response

from games.codes import Code
from games.refusals import Refusal, Refusals, Unavailable
from games.rules import InvalidRules
from games.sentences import Audience, Sentence
from ohhell.api.errors import django_problems, drf_problems, error_body, malformed

logger = logging.getLogger(__name__)

_DATABASE_IS_DOWN = Unavailable(
    Code.UNAVAILABLE, Sentence("The database does not answer. Try again.", wait=2)
)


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
                return _Refused([_DATABASE_IS_DOWN])
        return super().convert_known_exceptions(exc)

    def format_exception(self, exc: APIException) -> Any:
        problems = exc.problems if isinstance(exc, _Refused) else list(drf_problems(exc.detail))
        return error_body(problems, exc.status_code, audience_of(self.context["request"]))

    def report_exception(self, exc: APIException, response: Response) -> None:
        if response.status_code == 503:
            # Django logs the request; a traceback for each would bury everything else.
            logger.warning("The database does not answer: %s", self.exc)
        else:
            super().report_exception(exc, response)


def audience_of(request: Any) -> Audience:
    """A client that shows `detail` on a form asks for labels instead of field names."""
    header = request.headers.get("Prefer", "").lower()
    preferences = (each.partition(";")[0].strip() for each in header.split(","))
    return Audience.SCREEN if "labels" in preferences else Audience.API
