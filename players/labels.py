"""Translatable names for a model and its fields, without a migration."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from django.db.models import Model

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise

_Model = TypeVar("_Model", bound=type[Model])


def labelled(
    singular: "_StrPromise", plural: "_StrPromise", /, **fields: "_StrPromise"
) -> Callable[[_Model], _Model]:
    """A class decorator that sets the `verbose_name` of a model and of the given fields.

    The names that Django derives by itself cannot be translated, and declaring one on the field
    or in `Meta` needs a migration. Migrations record only what was declared, so they ignore these.
    """

    def label(model: _Model) -> _Model:
        options: Any = model._meta
        options.verbose_name, options.verbose_name_plural = singular, plural
        for name, text in fields.items():
            options.get_field(name).verbose_name = text
        return model

    return label
