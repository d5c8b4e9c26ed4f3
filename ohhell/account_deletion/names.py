"""Finding a person's names in text that others wrote."""

import re
from collections.abc import Iterable
from typing import Any

from django.db.models import Q

from players.deleted_name import DELETED_NAME
from players.folding import fold


class Names:
    """A person's names. Those in `others` are spared, so "Ana" is not found in "Ana B"."""

    def __init__(self, own: Iterable[str], others: Iterable[str] = ()) -> None:
        self._spellings, self._others = set(filter(None, own)), set(others)
        spared = {fold(name) for name in (*self._others, DELETED_NAME)}
        self._folded = {fold(name) for name in self._spellings} - spared
        overlapping = {
            name
            for name in (*self._others, DELETED_NAME)
            if any(own in fold(name) for own in self._folded)
        }
        longest_first = sorted(self._spellings | overlapping, key=len, reverse=True)
        choices = "|".join(map(re.escape, longest_first))
        self._pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._folded

    def with_aliases(self, aliases: Iterable[str]) -> "Names":
        return Names([*self._spellings, *aliases], self._others)

    def sparing(self, others: Iterable[str]) -> "Names":
        return Names(self._spellings, [*self._others, *others])

    def perhaps_in(self, *fields: str) -> Q:
        """Narrows a query down to the rows that `removed_from` may change."""
        lookups = [(f"{field}__icontains", name) for field in fields for name in self._spellings]
        return Q(*lookups, _connector=Q.OR)

    def removed_from(self, text: str) -> str:
        return self._pattern.sub(lambda found: self.replaced(found[0]), text)

    def replaced(self, name: str) -> str:
        return DELETED_NAME if name in self else name

    def removed_from_values(self, value: Any) -> Any:
        """The same for each text in a JSON value. Its keys stay."""
        match value:
            case str():
                return self.removed_from(value)
            case list():
                return [self.removed_from_values(item) for item in value]
            case dict():
                return {key: self.removed_from_values(item) for key, item in value.items()}
        return value
