"""Names in models and forms."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from players.folding import NAME_LENGTH, fold, name_fault


def validate_name(name: str) -> None:
    if fault := name_fault(name):
        raise ValidationError(fault, code="max_length" if len(name) > NAME_LENGTH else "invalid")


class FoldedField(models.TextField):  # type: ignore[type-arg]
    """Follows the field `source`. SQL's LOWER() would not do: SQLite's knows only ASCII."""

    def __init__(self, *args: Any, source: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.source = source

    def deconstruct(self) -> Any:
        name, path, args, kwargs = super().deconstruct()
        return name, path, args, {**kwargs, "source": self.source}

    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold(getattr(model_instance, self.source))
        setattr(model_instance, self.attname, folded)
        return folded
