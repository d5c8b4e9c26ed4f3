"""Making text from a file fit to store and to print."""

import re
from typing import Any

# PostgreSQL refuses a NUL, and half a surrogate pair cannot be encoded at all.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(value: Any) -> Any:
    """A text or any JSON value, with a replacement character for each that cannot be stored."""
    match value:
        case str():
            return _UNSTORABLE.sub("\ufffd", value)
        case list() | tuple():
            return [storable(item) for item in value]
        case dict():
            return {storable(key): storable(item) for key, item in value.items()}
    return value
