"""Simple formulas in a workbook that was saved without their values, as scripts save them."""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any

from openpyxl.utils import range_boundaries

from games.records.sheets.grid import Row

UNCALCULATED = "#FORMULA"
MAX_FORMULAS = 100_000
_MAX_STEPS = 3_000_000
_REFERENCE = re.compile(r"\b[A-Z]{1,3}\d+(?::[A-Z]{1,3}\d+)?\b")
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS: dict[str, Callable[[list[float]], float]] = {"SUM": sum, "MIN": min, "MAX": max}


class Calculator:
    """Knows arithmetic, comparisons, IF, ABS, SUM, MIN and MAX, within one worksheet."""

    def __init__(self) -> None:
        self._steps = 0
        self._rows: dict[int, Row] = {}
        self._open: dict[tuple[int, int], str] = {}

    def fill_in(self, rows: list[Row], formulas: dict[tuple[int, int], str]) -> None:
        """What cannot be worked out stays UNCALCULATED, an error wherever it is needed."""
        self._rows, self._open = {row.line: row for row in rows} if formulas else {}, formulas
        for line, column in list(formulas):
            try:
                self._cell(line, column)
            except (ArithmeticError, LookupError, RecursionError, SyntaxError, ValueError):
                continue

    def _cell(self, line: int, column: int) -> str:
        self._spend(1)
        # Taken out first, so that a circular formula finds itself uncalculated.
        if source := self._open.pop((line, column), None):
            self._spend(len(source) // 4)
            if len(source) > 500 or not re.fullmatch(r"[\w$=<>+\-*/(),.: ]+", source, re.ASCII):
                raise ValueError(source)
            python = _REFERENCE.sub(r'"\g<0>"', source[1:].upper().replace("$", "").strip())
            python = re.sub(r"(?<![<>])=", "==", python).replace("<>", "!=")
            tree = ast.parse(python, mode="eval").body
            copied = self._texts(tree) if isinstance(tree, ast.Constant) else []
            text = copied[0] if len(copied) == 1 else f"{self._value(tree):.15g}"
            self._rows[line].cells[column] = text
        text = self._rows[line].cell(column) if line in self._rows else ""
        if text == UNCALCULATED:
            raise ValueError(text)
        return text

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise OverflowError

    def _texts(self, node: ast.expr) -> list[str]:
        if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
            return [f"{self._value(node):.15g}"]
        left, top, right, bottom = (edge or 0 for edge in range_boundaries(node.value))
        lines, columns = range(top, bottom + 1), range(left - 1, right)
        if not columns:
            raise ValueError(node.value)
        return [self._cell(line, column) for line in lines for column in columns]

    def _value(self, node: ast.expr) -> float:
        match node:
            case ast.Constant(str()):
                (text,) = self._texts(node)
                return float(text or 0)
            case ast.Constant(int(number) | float(number)):
                return float(number)
            case ast.UnaryOp(sign, operand):
                return float(_OPERATORS[type(sign)](self._value(operand)))
            case ast.BinOp(left, action, right):
                return float(_OPERATORS[type(action)](self._value(left), self._value(right)))
            case ast.Compare(left, [test], [right]):
                return float(_OPERATORS[type(test)](self._value(left), self._value(right)))
            case ast.Call(ast.Name("IF"), [condition, then, otherwise]):
                return self._value(then if self._value(condition) else otherwise)
            case ast.Call(ast.Name("ABS"), [argument]):
                return abs(self._value(argument))
            case ast.Call(ast.Name(name), arguments):
                texts = [text for argument in arguments for text in self._texts(argument)]
                return _FUNCTIONS[name]([float(t) for t in texts if t and not t[0].isalpha()])
        raise ValueError(node)
