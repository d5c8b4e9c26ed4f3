"""The Idempotency-Key header."""

import re

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.codes import Code
from games.refusals import Refusal
from games.sentences import Sentence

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
