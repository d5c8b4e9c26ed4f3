"""Annotations that describe JSON more exactly than Python's types do.

Every answer of the API is a `TypedDict` beside the function that builds it. mypy checks the
builder against it, and `ohhell.api.schema_types` makes the OpenAPI schema from it. A class
`SeatJSON` becomes the component `Seat`. In `Annotated`, a string is the field's description.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from games.codes import Code


class Keywords:
    """OpenAPI keywords to add to a type's schema."""

    def __init__(self, **keywords: Any) -> None:
        self.keywords = keywords


@dataclass(frozen=True)
class Component:
    """Names a type in the schema, so that generators make one class for all its uses."""

    name: str


@dataclass(frozen=True)
class Reference:
    """Names one of the components that `ohhell.api.rules_schema` makes from the rule options."""

    name: str


@dataclass(frozen=True)
class Tagged:
    """Marks a union of answers that are told apart by `type`, and that later versions add to."""

    name: str
    newer: type
    """Stands for the types of later versions."""
    common: type | None = None
    """Fields that every member has besides its own."""


def known(values: Iterable[str]) -> Keywords:
    """A name from a set that later versions add to, and so not an enum."""
    names = [str(value) for value in values]
    listed = ", ".join(f"`{name}`" for name in names)
    return Keywords(description=f"One of {listed}, or a newer value.", **{KNOWN_VALUES: names})


def _code_table() -> str:
    rows = (f"| `{code}` | {code.meaning} | {', '.join(code.params)} |" for code in Code)
    return "\n".join(["| code | meaning | an error's `params` include |", "|---|---|---|", *rows])


KNOWN_VALUES = "x-extensible-enum"

ErrorCode: TypeAlias = Annotated[
    str,
    known(Code),
    f"Stable, for programs. Later versions add codes.\n\n{_code_table()}",
    Component("ErrorCode"),
]
Params: TypeAlias = Annotated[
    dict[str, Any], "The values in the sentence, from which a client can write its own."
]
BySeat: TypeAlias = Annotated[list[int], "By seat."]
