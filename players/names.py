"""Names in models and forms."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from players.folding import fold, name_fault


def validate_name(name: str) -> None:
    if fault := name_fault(name):
        raise ValidationError(fault, code="invalid")


class FoldedUsernameField(models.TextField):  # type: ignore[type-arg]
    """Follows the username. SQL's LOWER() would not do: SQLite's knows only ASCII."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold(model_instance.username)
        setattr(model_instance, self.attname, folded)
        return folded
