"""A spreadsheet formula as a tree.

Python's own parser does not fit: in a spreadsheet, -2^2 is 4 and 2^3^2 is 64.
"""

import re
from functools import lru_cache
from typing import NamedTuple, TypeAlias

MAX_LENGTH = 1000
_CORNER = r"(\$?)([A-Z]{1,3})(\$?)(\d{1,7})"
_TEXT = r'"(?:[^"]|"")*"'
_TEXT_OR_REFERENCE = re.compile(
    rf"{_TEXT}|(?<![\w.\]])(?:('(?:[^']|'')+'|[\w.]+)!)?{_CORNER}(?::{_CORNER})?(?![\w(])",
    re.IGNORECASE,
)
_TOKEN = re.compile(rf"{_TEXT}|\d*\.?\d+(?:[eE][-+]?\d+)?|@\d+|[A-Za-z_][\w.]*\(?|<>|<=|>=|\S")
_FUNCTION = re.compile(r"(?<![\w.])([\w.]+)\(")
_LEVELS = [("=", "<>", "<", "<=", ">", ">="), ("&",), ("+", "-"), ("*", "/"), ("^",)]


class Area(NamedTuple):
    sheet: str | None
    lines: range
    columns: range


class Reference(NamedTuple):
    number: int
    """Its place among the formula's areas."""


class Call(NamedTuple):
    name: str
    """A function in capitals, or an operator."""
    arguments: tuple["Node", ...]


Node: TypeAlias = Call | Reference | float | str | bool


def parse(source: str, down: int = 0, right: int = 0) -> tuple[Node, list[Area]]:
    """The formula as if it were copied so far down and right. Raises ValueError."""
    areas: list[Area] = []

    def take_out(found: re.Match[str]) -> str:
        if found[0].startswith('"'):
            return found[0]
        sheet, *parts = found.groups()
        first = _corner(parts[:4], down, right)
        last = _corner(parts[4:], down, right) if parts[5] else first
        lines, columns = (range(min(ends), max(ends) + 1) for ends in zip(first, last, strict=True))
        if sheet and sheet.startswith("'"):
            sheet = sheet[1:-1].replace("''", "'")
        areas.append(Area(sheet, lines, columns))
        return f"@{len(areas) - 1}"

    # Without its references, a formula is the same on every row, and is parsed only once.
    return _tree(_TEXT_OR_REFERENCE.sub(take_out, source.removeprefix("="))), areas


def function_names(source: str) -> set[str]:
    return set(_FUNCTION.findall(source.upper()))


@lru_cache(maxsize=1024)
def column_number(letters: str) -> int:
    """From 0 for A."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    digits = (ord(letter) - ord("A") + 1 for letter in reversed(letters.upper()))
    return int(sum(digit * 26**place for place, digit in enumerate(digits))) - 1


def _corner(parts: list[str], down: int, right: int) -> tuple[int, int]:
    fixed_column, letters, fixed_line, digits = parts
    line = int(digits) + (0 if fixed_line else down)
    column = column_number(letters) + (0 if fixed_column else right)
    if line < 1 or column < 0:
        raise ValueError(parts)
    return line, column


@lru_cache(maxsize=1024)
def _tree(source: str) -> Node:
    tokens = ["", *reversed(_TOKEN.findall(source))]
    tree = _expression(tokens)
    _expect(tokens, "")
    return tree


def _expression(tokens: list[str], level: int = 0) -> Node:
    if level == len(_LEVELS):
        return _operand(tokens)
    tree = _expression(tokens, level + 1)
    while tokens[-1] in _LEVELS[level]:
        tree = Call(tokens.pop(), (tree, _expression(tokens, level + 1)))
    return tree


def _operand(tokens: list[str]) -> Node:
    token = tokens.pop()
    if token == "+":
        return _operand(tokens)
    if token == "-":
        return Call("-", (0.0, _operand(tokens)))
    if token == "(":
        tree = _expression(tokens)
        _expect(tokens, ")")
        return tree
    if token.endswith("("):
        arguments = [] if tokens[-1] == ")" else [_expression(tokens)]
        while tokens[-1] in (",", ";"):
            tokens.pop()
            arguments.append(_expression(tokens))
        _expect(tokens, ")")
        return Call(token[:-1].upper(), tuple(arguments))
    if re.fullmatch(_TEXT, token):
        return token[1:-1].replace('""', '"')
    if token.startswith("@"):
        return Reference(int(token[1:]))
    if token.upper() in ("TRUE", "FALSE"):
        return token.upper() == "TRUE"
    if token[:1].isalpha():
        raise ValueError(token)
    return float(token)


def _expect(tokens: list[str], wanted: str) -> None:
    if tokens.pop() != wanted:
        raise ValueError(wanted)
