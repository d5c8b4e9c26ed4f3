"""What a formula's operators and functions give, by the rules of Excel.

Where spreadsheets differ, or the answer depends on their language, these raise ValueError.
"""

import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Decimal
from functools import partial
from typing import Any, TypeAlias

Scalar: TypeAlias = float | str | bool | None
"""None is an empty cell."""


class SpreadsheetError(ArithmeticError):
    """A spreadsheet would show an error here, such as #VALUE!."""


def number(value: Scalar) -> float:
    if not isinstance(value, str):
        return float(value or 0)
    if re.fullmatch(r" *-?\d+ *", value):
        return float(value)
    raise ValueError(value) if re.search(r"\d", value) else SpreadsheetError(value)


def truth(value: Scalar) -> bool:
    if isinstance(value, str):
        raise ValueError(value)
    return bool(value)


def rounded(value: float) -> float:
    """To a spreadsheet's 15 digits, so that 0.1 + 0.2 is 0.3."""
    if not math.isfinite(value):
        raise SpreadsheetError(value)
    return float(f"{value:.15g}")


def _text(value: Scalar) -> str:
    if isinstance(value, bool) or (isinstance(value, float) and not value.is_integer()):
        raise ValueError(value)
    return f"{value:.15g}" if isinstance(value, float) else value or ""


def _joined(*values: Scalar) -> str:
    if len(text := "".join(map(_text, values))) > 1000:
        raise ValueError(text)
    return text


def _compare(test: Callable[[Any, Any], bool], left: Scalar, right: Scalar) -> bool:
    if isinstance(left, bool) != isinstance(right, bool):
        raise ValueError("TRUE equals 1 in LibreOffice, and not in Excel.")

    def key(value: Scalar, other: Scalar) -> tuple[bool, float | str]:
        if value is None:
            value = "" if isinstance(other, str) else 0.0
        # Any text is greater than any number.
        return (True, value.casefold()) if isinstance(value, str) else (False, rounded(value))

    return test(key(left, right), key(right, left))


def _on_numbers(function: Callable[..., float]) -> Callable[..., float]:
    return lambda *values: float(function(*map(number, values)))


def _round(rounding: str, value: float, digits: float = 0) -> float:
    return float(Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-int(digits)), rounding))


_COMPARISONS = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "POWER": math.pow,
    "ABS": abs,
    "MOD": operator.mod,
    "INT": math.floor,
    "SIGN": lambda value: (value > 0) - (value < 0),
    "ROUND": partial(_round, ROUND_HALF_UP),
    "ROUNDUP": partial(_round, ROUND_UP),
    "ROUNDDOWN": partial(_round, ROUND_DOWN),
}
ON_SCALARS: dict[str, Callable[..., Scalar]] = {
    **{name: partial(_compare, test) for name, test in _COMPARISONS.items()},
    **{name: _on_numbers(function) for name, function in _ARITHMETIC.items()},
    "&": _joined,
    "CONCATENATE": _joined,
    "NOT": lambda value: not truth(value),
    "TRUE": lambda: True,
    "FALSE": lambda: False,
    "ISBLANK": lambda value: value is None,
    "ISNUMBER": lambda value: isinstance(value, float),
    "ISTEXT": lambda value: isinstance(value, str),
    "N": lambda value: 0.0 if isinstance(value, str) else number(value),
}
ON_RANGES: dict[str, Callable[[list[float]], Scalar]] = {
    "SUM": math.fsum,
    "MIN": lambda values: min(values, default=0.0),
    "MAX": lambda values: max(values, default=0.0),
    "AVERAGE": lambda values: math.fsum(values) / len(values),
    "COUNT": lambda values: float(len(values)),
    "AND": lambda values: min(map(bool, values)),
    "OR": lambda values: max(map(bool, values)),
}
"""These pass over the empty cells and the text in a range."""
