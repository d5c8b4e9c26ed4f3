"""How names are checked."""

import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from players.folding import fold

NAME_LENGTH = 64
# These reverse the text that follows them, and so could disguise a name or garble a page.
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BLANK_LETTERS = set("\u115f\u1160\u2800\u3164\uffa0")


def validate_name(name: str) -> None:
    categories = {unicodedata.category(character) for character in name}
    directions = {unicodedata.bidirectional(character) for character in name}
    if categories & {"Cc", "Zl", "Zp"} or directions & _DIRECTION_OVERRIDES:
        raise ValidationError("A name is one line, without control characters.", code="invalid")
    if not any(unicodedata.category(sign)[0] in "LNPS" for sign in set(name) - _BLANK_LETTERS):
        raise ValidationError("A name needs at least one visible character.", code="invalid")


class FoldedUsernameField(models.TextField):  # type: ignore[type-arg]
    """Follows the username. SQL's LOWER() would not do: SQLite's knows only ASCII."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold(model_instance.username)
        setattr(model_instance, self.attname, folded)
        return folded
