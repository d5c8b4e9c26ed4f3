"""A sentence as JSON, for a reader whose language is not known yet.

It holds the English templates. One that is reworded later thus still reads well, in English.
"""

from collections.abc import Callable
from datetime import date
from typing import Any

from games.sentences import (
    Audience,
    CardCode,
    Finished,
    Pair,
    Plural,
    Sentence,
    Term,
    WithScreenVersion,
)


def stored(value: object, audience: Audience = Audience.API) -> Any:
    """A sentence or one of its values. Values that are not shown are left out."""
    match value:
        case Finished():
            return value.template
        case Pair():
            return {"pair": [stored(value.first, audience), stored(value.second, audience)]}
        case WithScreenVersion():
            return stored(value.version_for(audience), audience)
        case Sentence():
            templates = [value.template, *([value.plural] if isinstance(value, Plural) else [])]
            values = {
                name: stored(each, audience)
                for name, each in value.values.items()
                if name == "count" or any(f"%({name})" in template for template in templates)
            }
            return {"templates": templates, "values": values}
        case Term():
            return stored(value.wording(audience), audience)
        case CardCode() if audience is Audience.SCREEN:
            return {"card": str(value)}
        case date():
            return {"day": value.isoformat()}
        case list() | tuple():
            return [stored(item, audience) for item in value]
    return value if isinstance(value, int) else str(value)


def restored(data: Any) -> Sentence:
    """Plain text, which is what earlier versions stored, is shown as it is."""
    match data:
        case {"pair": [first, second]}:
            return restored(first).then(restored(second))
        case {"templates": [template], "values": values}:
            return Sentence(template, **_restored_values(values))
        case {"templates": [singular, plural], "values": values}:
            others = _restored_values(values)
            return Plural(singular, plural, others.pop("count"), **others)
    return Sentence.finished(data)


def _restored_values(values: dict[str, Any]) -> dict[str, Any]:
    return {name: _restored_value(value) for name, value in values.items()}


def _restored_value(data: Any) -> object:
    match data:
        case {"card": code}:
            return CardCode(code)
        case {"day": day}:
            return date.fromisoformat(day)
        case dict():
            return restored(data)
        case list():
            return [_restored_value(item) for item in data]
    return data


def with_texts(data: Any, change: Callable[[str], str]) -> Any:
    """A stored sentence in which `change` has rewritten the texts that fill its templates."""
    match data:
        case str():
            return change(data)
        case list():
            return [with_texts(item, change) for item in data]
        case {"pair": pair}:
            return {"pair": with_texts(pair, change)}
        case {"values": values}:
            changed = {name: with_texts(value, change) for name, value in values.items()}
            return {**data, "values": changed}
    return data
