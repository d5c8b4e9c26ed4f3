"""Options as they are typed, and as a job stores them. Reading one raises `ValidationError`."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.codes import Code
from games.records.import_options import CHANGED, IMPORT_OPTIONS
from games.records.imports.json_values import Malformed
from games.records.imports.text import storable
from games.records.sheets.layout_json import parse_layout
from players.folding import tidy_name
from players.names import validate_name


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


def read_same(pairs: Sequence[str]) -> dict[str, str]:
    """Pairs such as "Cloé=Chloé", as a mapping."""
    same = {}
    for pair in pairs:
        written, _equals, meant = map(tidy_name, pair.partition("="))
        if not written or not meant or written != storable(written):
            raise ValidationError(_('Write two names as "written=meant".'), code=Code.INVALID)
        validate_name(meant)
        same[written] = meant
    return same


def read_choices(pairs: Sequence[str]) -> dict[str, str]:
    """Pairs such as "3=correct", as a mapping."""
    choices = {}
    for pair in pairs:
        index, _equals, action = map(str.strip, pair.partition("="))
        if not re.fullmatch("[0-9]{1,9}", index) or action not in CHANGED.choices:
            message = _('Write the index of a game and correct, leave or add, as in "3=correct".')
            raise ValidationError(message, code=Code.INVALID)
        choices[str(int(index))] = action
    return choices


def as_typed(stored: Mapping[str, Any]) -> dict[str, Any]:
    """A job's options, in the form in which a request gives them."""
    typed: dict[str, Any] = {}
    for name, value in stored.items():
        match IMPORT_OPTIONS[name].type:
            case "rules" | "layout":
                typed[name] = json.dumps(value, ensure_ascii=False)
            case "name_pairs" | "game_choices":
                typed[name] = [f"{key}={each}" for key, each in value.items()]
            case _:
                typed[name] = value
    return typed


def as_stored(given: Mapping[str, Any]) -> dict[str, Any]:
    """Options that have been read, as JSON for `ReadOptions.from_json`."""
    return {
        name: value.isoformat() if isinstance(value, date) else storable(value)
        for name, value in given.items()
        if value is not None
    }


def _storable_object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
        encoded = json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) and b"\\u0000" not in encoded else None
