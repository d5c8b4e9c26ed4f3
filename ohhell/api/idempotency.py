"""The Idempotency-Key header."""

import re
from collections.abc import Callable
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.codes import Code
from games.idempotency import create_once
from games.refusals import Refusal
from games.sentences import Sentence
from ohhell.api.authentication import caller_of

_HEADER = "Idempotency-Key"
_PATTERN = r"^[ -~]{1,255}$"

IDEMPOTENCY_KEY = OpenApiParameter(
    _HEADER,
    location="header",
    pattern=_PATTERN,
    description="Any unique text, such as a UUID. For 7 days, the same request under the same "
    "key answers with what the first one created.",
)


def idempotency_key(request: Request) -> str | None:
    key = request.headers.get(_HEADER)
    if key is not None and not re.fullmatch(_PATTERN, key):
        message = Sentence("A key is 1 to 255 printable ASCII characters.")
        raise Refusal(Code.INVALID, message, _HEADER)
    return key


def once_per_key(request: Request, create: Callable[[], UUID]) -> UUID:
    """Call `create`, unless the caller has sent this body to this route under this key before."""
    asked = [request.path, request.data]
    return create_once(caller_of(request), idempotency_key(request), asked, create)
