"""Reading the options that are typed as text. Each function raises `ValidationError`."""

import json
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.codes import Code
from games.records.imports.json_values import Malformed
from games.records.sheets.layout_json import parse_layout


def read_rules(text: str) -> dict[str, Any]:
    """Rule options typed as JSON. The rule book checks them once the table's size is known."""
    if (rules := _storable_object(text)) is None:
        message = _('Give a JSON object, such as {"scoring": "positive"}.')
        raise ValidationError(message, code=Code.INVALID)
    return rules


def read_layout(text: str) -> dict[str, Any]:
    """A layout typed as JSON. It is checked, and stays JSON so that a job can store it."""
    if (layout := _storable_object(text)) is None:
        message = _('Give a JSON object with "tables", such as the layout in a report.')
        raise ValidationError(message, code=Code.INVALID)
    try:
        parse_layout(layout)
    except Malformed as error:
        raise ValidationError(error.message, code=Code.INVALID) from None
    return layout


def _storable_object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
        encoded = json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) and b"\\u0000" not in encoded else None
