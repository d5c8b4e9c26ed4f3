"""Whole numbers, as people and spreadsheets spell them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import lru_cache

from games.codes import Code
from games.records.sheets.formulas import UNCALCULATED
from games.records.sheets.problems import Unreadable, excerpt
from games.sentences import Sentence, Term

_SIGNS = str.maketrans("\u2212\u2013\u2014\u2010\u2011\u2012\u2019", "------'")
_SIGNED = re.compile(r"'?([-+]?) ?(\d[\d.,' ]*(?:e[-+]?\d{1,2})?)|\((\d[\d.,' ]*)\)|(\d[\d.,' ]*)-")
_SPELLINGS = {
    mark: re.compile(
        rf"(\d+|[1-9]\d{{0,2}}(?:[{other}' ]\d{{3}})+)(?:[{mark}](\d*))?(e[-+]?\d+)?", re.ASCII
    )
    for mark, other in ((".", ","), (",", "."))
}


def _readings(text: str) -> dict[str, Decimal]:
    """The value with a decimal point and with a decimal comma, where the text allows them."""
    signed = _SIGNED.fullmatch(unicodedata.normalize("NFKC", text).translate(_SIGNS).lower())
    if not signed:
        return {}
    sign, digits = (signed[1], signed[2]) if signed[2] else ("-", signed[3] or signed[4])
    found = {mark: spelling.fullmatch(digits.strip()) for mark, spelling in _SPELLINGS.items()}
    return {
        mark: Decimal(f"{sign}{re.sub('[^0-9]', '', parts[1])}.{parts[2] or 0}{parts[3] or ''}")
        for mark, parts in found.items()
        if parts
    }


def possible_values(text: str) -> set[Decimal]:
    """Every number that the text may be, whole or not."""
    return set(_readings(text).values()) if 0 < len(text) <= 30 else set()


def is_number(text: str) -> bool:
    return 0 < len(text) <= 30 and _parsed(text)[0]


def plain_number(text: str) -> int | None:
    """The whole number that the text is beyond doubt, or None."""
    return _parsed(text)[1] if len(text) <= 30 else None


@lru_cache(maxsize=8192)
def _parsed(text: str) -> tuple[bool, int | None]:
    values = set(_readings(text).values())
    return bool(values), _whole(*values) if len(values) == 1 else None


def _whole(value: Decimal) -> int | None:
    # A spreadsheet's arithmetic may leave 40.99999999999999.
    return round(value) if abs(value - round(value)) < Decimal("1e-9") else None


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The decimal mark that a file's other numbers show."""
    readings = (_readings(text) for text in texts if len(text) <= 30 and not text.isalnum())
    marks = {mark for reading in readings if len(reading) == 1 for mark in reading}
    return marks.pop() if len(marks) == 1 else None


def read_number(text: str, role: Term, low: int, high: int, mark: Callable[[], str | None]) -> int:
    value = plain_number(text)
    if value is None:
        value = _read_ambiguous(text, role, high, mark)
    if not low <= value <= high:
        message = Sentence(
            'A value for %(role)s must be from %(least)s to %(most)s, not "%(text)s".',
            role=role,
            least=low,
            most=high,
            text=excerpt(text),
        )
        raise Unreadable(Code.OUT_OF_RANGE, message)
    return value


def _read_ambiguous(text: str, role: Term, high: int, mark: Callable[[], str | None]) -> int:
    if text == UNCALCULATED:
        message = Sentence(
            "This formula's value was not calculated. Open the workbook, recalculate it "
            "(Ctrl+Shift+F9 in LibreOffice) and save it."
        )
        raise Unreadable(Code.UNCALCULATED, message)
    readings = _readings(text) if len(text) <= 30 else {}
    if len(set(readings.values())) == 2:
        small, large = sorted(readings.values(), key=abs)
        chosen = small if abs(large) > high else readings.get(mark() or "")
        if chosen is None:
            message = Sentence(
                '"%(text)s" may be %(digits)s or a number with decimals, and no other '
                "number in the file shows which. Write it without the separator.",
                text=excerpt(text),
                digits=str(int(large)),
            )
            raise Unreadable(Code.AMBIGUOUS_NUMBER, message)
        if (value := _whole(chosen)) is not None:
            return value
    message = Sentence(
        'A value for %(role)s must be a whole number, not "%(text)s".',
        role=role,
        text=excerpt(text),
    )
    raise Unreadable(Code.NOT_A_NUMBER, message)
