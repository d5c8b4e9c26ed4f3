"""XLSX as rows.

openpyxl reads the workbook's structure and styles. The cells are streamed through expat: openpyxl
gives a formula or its saved value but never both, and builds a row before it can be refused.
"""

import io
import warnings
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]
from openpyxl.formula.translate import Translator
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape

from games.codes import Code
from games.records.reading import MAX_ROWS, Progress
from games.records.sheets.formulas import MAX_FORMULAS, UNCALCULATED, Calculator
from games.records.sheets.grid import (
    MAX_COLUMNS,
    Allowance,
    Grid,
    Row,
    too_many_columns,
    too_many_rows,
    trimmed,
)
from games.records.sheets.problems import FileRefusal, Place, Problems
from games.sentences import Sentence

MAX_UNPACKED = 128 * 1024 * 1024
MAX_PARTS = 5000
# For the parts that are parsed whole, and for any one row.
_MAX_PART = 4 * 1024 * 1024
_MAX_STRINGS = 1_000_000
_CHUNK = 16 * 1024


def read_workbook(data: bytes, problems: Problems, progress: Progress) -> list[Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_archive(archive)
            return _Workbook(archive, data, progress).grids(problems)
    except FileRefusal:
        raise
    except Exception as error:  # zipfile, zlib, expat and openpyxl share no kind of error.
        message = Sentence("The workbook is damaged. Open it and save it again as XLSX or CSV.")
        raise FileRefusal(Code.DAMAGED, message) from error


def _check_archive(archive: ZipFile) -> None:
    parts, names = archive.infolist(), archive.namelist()
    # zipfile never unpacks more than the size that a part declares.
    if sum(part.file_size for part in parts) > MAX_UNPACKED or len(parts) > MAX_PARTS:
        message = Sentence(
            "The workbook unpacks to over %(megabytes)s MB or %(parts)s parts. Split it.",
            megabytes=MAX_UNPACKED >> 20,
            parts=MAX_PARTS,
        )
        raise FileRefusal(Code.TOO_LARGE, message)
    if "content.xml" in names:
        message = Sentence("This is an OpenDocument (.ods) file. Save it as XLSX or CSV.")
        raise FileRefusal(Code.FORMAT, message)
    if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
        message = Sentence("This archive is not an XLSX workbook. Save it as XLSX or CSV.")
        raise FileRefusal(Code.FORMAT, message)


class _SmallParts(ZipFile):
    """Refuses large parts, because openpyxl needs many times a part's size in memory."""

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        if self.getinfo(name).file_size > _MAX_PART:
            message = Sentence("The workbook's styles or contents list are too large.")
            raise FileRefusal(Code.TOO_LARGE, message)
        return super().read(name, pwd)


class _Workbook:
    def __init__(self, archive: ZipFile, data: bytes, progress: Progress) -> None:
        self.archive, self.progress = archive, progress
        self.size, self.done = sum(part.file_size for part in archive.infolist()), 0
        self.allowance, self.formulas = Allowance(), 0
        self.date_styles: set[str] = set()
        self.strings: list[str] = []
        reader: Any = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
        reader.archive = small = _SmallParts(io.BytesIO(data))
        with warnings.catch_warnings(action="ignore"):
            reader.read_manifest()
            reader.read_workbook()
            self.sheets = {link.target: sheet for sheet, link in reader.parser.find_sheets()}
            if "xl/styles.xml" in reader.valid_files:
                styles: Any = Stylesheet.from_tree(fromstring(small.read("xl/styles.xml")))
                self.date_styles = {str(number) for number in styles.date_formats}
        self.epoch = reader.wb.epoch

    def grids(self, problems: Problems) -> list[Grid]:
        shown = {path: s.name for path, s in self.sheets.items() if s.state in (None, "visible")}
        for path, sheet in self.sheets.items():
            if path not in shown:
                message = Sentence(
                    "This worksheet is hidden, and was skipped. Unhide it to import it."
                )
                problems.warn(Code.HIDDEN_SHEET, message, Place(sheet.name))
        if sum(map(self._count_rows, shown)) > MAX_ROWS:
            raise too_many_rows()
        for path in self.archive.namelist():
            if path.lower().endswith("sharedstrings.xml"):
                for item, prefix in self._items(path, "sst"):
                    self.strings.append(trimmed(unescape(_string(item, prefix))))
                    if len(self.strings) > _MAX_STRINGS:
                        message = Sentence(
                            "The workbook has over %(most)s texts.", most=_MAX_STRINGS
                        )
                        raise FileRefusal(Code.TOO_LARGE, message)
        grids, calculator = [], Calculator()
        for path, name in shown.items():
            page = _Worksheet(self, name)
            for row, prefix in self._items(path, "sheetData"):
                page.add(row, prefix)
            calculator.fill_in(page.rows, page.formulas)
            grids.append(Grid(name, sorted(row for row in page.rows if any(row.cells))))
        return grids

    def _count_rows(self, path: str) -> int:
        """A lower bound on the number of rows, found much faster than by parsing them."""
        count = 0
        with self.archive.open(path) as part:
            while chunk := part.read(16 * _CHUNK):
                count += sum(
                    b"</v>" in row or b"</t>" in row for row in chunk.split(b"</row>")[1:-1]
                )
        return count

    def _items(self, path: str, parent: str) -> Iterator[tuple[Element, str]]:
        """Each child of `parent` as soon as it is complete, and the prefix of its tags."""
        parser, builder = expat.ParserCreate(), TreeBuilder()
        top, waiting = builder.start("top", {}), 0
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = builder.start
        parser.EndElementHandler = builder.end
        parser.CharacterDataHandler = builder.data
        with self.archive.open(path) as part:
            while waiting <= _MAX_PART:
                chunk = part.read(_CHUNK)
                parser.Parse(chunk, not chunk)
                waiting, self.done = waiting + len(chunk), self.done + len(chunk)
                self.progress(self.done / self.size)
                if not len(top):
                    continue
                root = top[0]
                prefix = root.tag[: root.tag.find(":") + 1]
                holder = next((e for e in (root, *root) if e.tag == prefix + parent), Element(""))
                ended = not chunk or (holder in root and holder is not root[-1])
                if items := holder[: None if ended else -1]:
                    del holder[: len(items)]
                    waiting = 0
                    yield from ((item, prefix) for item in items)
                if ended:
                    return
        message = Sentence(
            "The workbook has a row of over %(megabytes)s MB.", megabytes=_MAX_PART >> 20
        )
        raise FileRefusal(Code.TOO_LARGE, message)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("A DTD could declare entities that expand without end.")


def _string(element: Element, prefix: str) -> str:
    """Plain or rich text, without its phonetic guide."""
    text = element.findtext(prefix + "t") or ""
    for run in element.findall(prefix + "r"):
        text += run.findtext(prefix + "t") or ""
    return text


class _Worksheet:
    def __init__(self, book: _Workbook, name: str) -> None:
        self.book, self.name, self.line = book, name, 0
        self.rows: list[Row] = []
        self.formulas: dict[tuple[int, int], str] = {}
        self.shared: dict[str, tuple[str, str]] = {}
        self.texts: dict[tuple[str | None, str | None, str], str] = {}

    def add(self, row: Element, prefix: str) -> None:
        self.line = int(float(row.get("r", self.line + 1)))
        cells: list[str] = []
        column, value_tag, formula_tag = 0, prefix + "v", prefix + "f"
        for cell in row:
            at = cell.get("r")
            column = column_index_from_string(at.rstrip("0123456789")) if at else column + 1
            if not len(cell):
                continue
            kind = cell.get("t")
            value = _string(cell[-1], prefix) if kind == "inlineStr" else cell.findtext(value_tag)
            key = (kind, cell.get("s"), value or "")
            if (text := self.texts.get(key)) is None:
                text = self._text(*key)
                if len(self.texts) < 50_000:
                    self.texts[key] = text
            if cell[0].tag == formula_tag:
                saved = bool(text) or (kind == "str" and value is not None)
                self._keep_formula(cell[0], at, column, saved)
                text = text if saved else UNCALCULATED
            if column == len(cells) + 1:
                cells.append(text)
            elif column > MAX_COLUMNS and text:
                raise too_many_columns(Place(self.name, self.line))
            elif text:
                cells += [""] * (column - len(cells))
                cells[column - 1] = text
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self.rows.append(Row(self.line, cells))
            self.book.allowance.spend(self.name, self.rows[-1])

    def _keep_formula(self, formula: Element, at: str | None, column: int, saved: bool) -> None:
        source, shared = f"={formula.text or ''}", formula.get("si", "")
        if formula.text and shared and at:
            self.shared[shared] = (source, at)
        self.book.formulas += not saved
        if saved or self.book.formulas > MAX_FORMULAS:
            return
        if not formula.text and shared in self.shared and len(self.shared[shared][0]) < 200:
            source = Translator(*self.shared[shared]).translate_formula(at)
        self.formulas[self.line, column - 1] = source

    def _text(self, kind: str | None, style: str | None, value: str) -> str:
        if not value:
            return ""
        if kind == "s":
            return self.book.strings[int(value)]
        if kind == "b":
            return "FALSE" if value == "0" else "TRUE"
        if kind in (None, "n") and style in self.book.date_styles:
            try:
                moment = from_excel(float(value), self.book.epoch)
            except (OverflowError, ValueError):
                return value
            return moment.isoformat(" ", "seconds") if isinstance(moment, datetime) else str(moment)
        return trimmed(unescape(value))
