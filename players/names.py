"""Names in models and forms."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from games.codes import Code
from players.folding import NAME_LENGTH, fold, name_fault


def validate_name(name: str) -> None:
    if fault := name_fault(name):
        code = Code.MAX_LENGTH if len(name) > NAME_LENGTH else Code.INVALID
        raise ValidationError(str(fault), code=code, params=fault.params)


class FoldedField(models.TextField):  # type: ignore[type-arg]
    """A folded copy of the field `source`, for comparing. SQLite's LOWER() knows only ASCII."""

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
