"""Every error under /api/ in one shape, whoever raised it."""

import sys
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypedDict

from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from rest_framework.settings import api_settings

from games.codes import Code
from games.records.imports.text import storable
from games.refusals import Missing, Refusal, Unavailable
from games.sentences import Audience, Sentence
from games.shapes import ErrorCode, Params
from ohhell.api.screen_sentences import screen_text

_ErrorType = Literal["validation_error", "client_error", "server_error"]


class ErrorJSON(TypedDict):
    code: ErrorCode
    detail: Annotated[
        str,
        "A sentence for the player. It calls fields by their names, or by their labels if the "
        "request has the header `Prefer: labels`.",
    ]
    attr: Annotated[
        str | None, "The field at fault, if any, such as `rules.max_cards` or `bots.0`."
    ]
    params: Params


class ErrorAnswerJSON(TypedDict):
    type: _ErrorType
    errors: list[ErrorJSON]


class Failure(Refusal):
    """A fault of the server's own."""

    status = 500


SERVER_FAULT = Failure(
    Code.ERROR, Sentence("Something went wrong on the server. Try again in a moment.")
)
DATABASE_IS_DOWN = Unavailable(
    Code.UNAVAILABLE, Sentence("The database does not answer. Try again.", wait=2)
)


def drf_problems(detail: Any, path: tuple[str, ...] = ()) -> Iterator[Refusal]:
    """Flatten DRF's nested errors. A field in a list gets a path such as `bots.0`."""
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from drf_problems(inner, (*path, str(name)))
    elif isinstance(detail, list):
        for inner in detail:
            yield from drf_problems(inner, path)
    else:
        field = _field(".".join(path) or None)
        yield Refusal(_known(detail.code), Sentence.finished(str(detail)), field)


def django_problems(error: django_exceptions.ValidationError) -> Iterator[Refusal]:
    for field, problems in error.update_error_dict({}).items():
        for problem in problems:
            code, given = _known(problem.code), problem.params or {}
            # Django calls every validator's bound `limit_value`. Its `value` may be a password.
            values = {name: given.get(name, given.get("limit_value")) for name in code.params}
            yield Refusal(code, Sentence.finished(problem.messages[0], **values), _field(field))


def _known(code: str | None) -> Code:
    """A library may raise a code that the catalogue, and so the schema, does not list."""
    return next((each for each in Code if each == code), Code.INVALID)


def _field(name: str | None) -> str | None:
    whole_request = (api_settings.NON_FIELD_ERRORS_KEY, django_exceptions.NON_FIELD_ERRORS)
    return None if name in whole_request else name


def error_body(
    problems: Sequence[Refusal], status: int, audience: Audience = Audience.API
) -> ErrorAnswerJSON:
    # A form in an unusual charset can hold half a surrogate pair, and an error may quote it.
    return {
        "type": _error_type(problems[0], status),
        "errors": [
            {
                "code": problem.code,
                "detail": storable(
                    screen_text(problem) if audience is Audience.SCREEN else problem.text(audience)
                ),
                "attr": storable(problem.field),
                "params": storable(problem.sentence.params),
            }
            for problem in problems
        ],
    }


def _error_type(problem: Refusal, status: int) -> _ErrorType:
    if status >= 500:
        return "server_error"
    is_unreadable = problem.code in (Code.BAD_REQUEST, Code.PARSE_ERROR)
    return "validation_error" if status == 400 and not is_unreadable else "client_error"


def retry_header(refusal: Refusal) -> dict[str, str]:
    wait = refusal.sentence.values.get("wait")
    return {"Retry-After": str(wait)} if wait else {}


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """Answer from outside a DRF view: in the error shape under /api/, and with a page elsewhere."""
    status, headers = refusal.status, retry_header(refusal)
    if request.path.startswith("/api/"):
        body = error_body([refusal], status, audience_of(request))
        return JsonResponse(body, status=status, headers=headers)
    return HttpResponse(error_page(refusal), status=status, headers=headers)


def error_page(refusal: Refusal) -> str:
    return render_to_string("ohhell/error_page.html", {"message": refusal.text(Audience.SCREEN)})


def audience_of(request: Any) -> Audience:
    """A client that shows `detail` on a form asks for labels instead of field names."""
    header = request.headers.get("Prefer", "").lower()
    preferences = (each.partition(";")[0].strip() for each in header.split(","))
    return Audience.SCREEN if "labels" in preferences else Audience.API


def malformed(error: Exception) -> Refusal:
    if isinstance(error, django_exceptions.DisallowedHost):
        message = Sentence(
            "This server does not answer to that host name. Add it to OHHELL_ALLOWED_HOSTS."
        )
    else:
        message = Sentence("The request is malformed or too large.")
    return Refusal(Code.BAD_REQUEST, message)


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    if request.path.endswith("/"):
        message = Sentence("There is no such route. See /api/v1/docs/.")
    else:
        message = Sentence("There is no such route. Routes end with a slash.")
    # A page gets here by putting a mistyped id from its own address into a route.
    on_screen = Sentence("The link that led here is damaged or incomplete.")
    return refuse(request, Missing(message.on_screen(on_screen)))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, malformed(exception))


def server_error(request: HttpRequest) -> HttpResponse:
    is_down = isinstance(sys.exception(), OperationalError | InterfaceError)
    return refuse(request, DATABASE_IS_DOWN if is_down else SERVER_FAULT)
