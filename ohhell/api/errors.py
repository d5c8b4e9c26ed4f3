"""Every error under /api/ in one shape, whoever raised it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypedDict

from django.core import exceptions as django_exceptions
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework.settings import api_settings

from games.codes import Code
from games.records.imports.text import storable
from games.refusals import Missing, Refusal
from games.sentences import Audience, Sentence
from games.shapes import ErrorCode, Params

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
                "detail": storable(problem.text(audience)),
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
    """Answer from outside a DRF view: in the error shape under /api/, and as text elsewhere."""
    status, headers = refusal.status, retry_header(refusal)
    if request.path.startswith("/api/"):
        return JsonResponse(error_body([refusal], status), status=status, headers=headers)
    text = refusal.text(Audience.SCREEN)
    return HttpResponse(text, "text/plain; charset=utf-8", status, headers=headers)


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
        return refuse(request, Missing(Sentence("There is no such route. See /api/v1/docs/.")))
    return refuse(request, Missing(Sentence("There is no such route. Routes end with a slash.")))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, malformed(exception))


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, Failure(Code.ERROR, Sentence("Server Error (500)")))
