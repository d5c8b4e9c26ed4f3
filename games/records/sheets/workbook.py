"""XLSX as rows.

openpyxl reads the workbook's structure and styles. The cells are streamed through expat: openpyxl
gives a formula or its saved value but never both, and builds a row before it can be refused.
"""

import io
import warnings
from collections.abc import Callable
from datetime import datetime
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]
from openpyxl.formula.translate import Translator
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape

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
from games.records.sheets.problems import Place, Problems, Refusal

MAX_UNPACKED = 128 * 1024 * 1024
MAX_PARTS = 5000
# For the parts that are parsed whole, and for any one tag.
_MAX_PART = 4 * 1024 * 1024
_MAX_STRINGS = 1_000_000
_CHUNK = 256 * 1024


def read_workbook(data: bytes, problems: Problems, progress: Progress) -> list[Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_archive(archive)
            return _Workbook(archive, data, progress).grids(problems)
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib, expat and openpyxl share no kind of error.
        message = "The workbook is damaged. Open it and save it again as XLSX or CSV."
        raise Refusal("damaged", message) from error


def _check_archive(archive: ZipFile) -> None:
    parts, names = archive.infolist(), archive.namelist()
    # zipfile never unpacks more than the size that a part declares.
    if sum(part.file_size for part in parts) > MAX_UNPACKED or len(parts) > MAX_PARTS:
        message = f"The workbook unpacks to over {MAX_UNPACKED >> 20} MB or {MAX_PARTS:,} parts."
        raise Refusal("too_large", f"{message} Split it.")
    if "content.xml" in names:
        raise Refusal("format", "This is an OpenDocument (.ods) file. Save it as XLSX or CSV.")
    if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
        raise Refusal("format", "This archive is not an XLSX workbook. Save it as XLSX or CSV.")


class _SmallParts(ZipFile):
    """An archive for openpyxl, which holds whatever it reads in memory many times over."""

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        if self.getinfo(name).file_size > _MAX_PART:
            raise Refusal("too_large", "The workbook's styles or contents list are too large.")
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
                message = "This worksheet is hidden, and was skipped. Unhide it to import it."
                problems.warn("hidden_sheet", message, Place(sheet.name))
        if sum(map(self._count_rows, shown)) > MAX_ROWS:
            raise too_many_rows()
        for path in self.archive.namelist():
            if path.lower().endswith("sharedstrings.xml"):
                self._stream(path, _Cells(self, None))
        grids, calculator = [], Calculator()
        for path, name in shown.items():
            cells = _Cells(self, name)
            self._stream(path, cells)
            calculator.fill_in(cells.rows, cells.formulas)
            grids.append(Grid(name, sorted(row for row in cells.rows if any(row.cells))))
        return grids

    def _count_rows(self, path: str) -> int:
        """Roughly and never too many, but in a fraction of the time that parsing takes."""
        count = 0
        with self.archive.open(path) as part:
            while chunk := part.read(_CHUNK):
                count += sum(
                    b"</v>" in row or b"</t>" in row for row in chunk.split(b"</row>")[1:-1]
                )
        return count

    def _stream(self, path: str, cells: "_Cells") -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = cells.start
        parser.EndElementHandler = cells.end
        parser.CharacterDataHandler = cells.characters
        with self.archive.open(path) as part:
            while chunk := part.read(_CHUNK):
                parser.Parse(chunk)
                if part.tell() - parser.CurrentByteIndex > _MAX_PART or cells.depth > 100:
                    raise ValueError("No spreadsheet writes such XML.")
                self.done += len(chunk)
                self.progress(self.done / self.size)
        parser.Parse(b"", True)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("A DTD could declare entities that expand without end.")


class _Cells:
    """Handles the XML of a worksheet, or of the strings that worksheets share."""

    def __init__(self, book: _Workbook, name: str | None) -> None:
        self.book, self.name = book, name
        self.rows: list[Row] = []
        self.formulas: dict[tuple[int, int], str] = {}
        self.shared: dict[str, tuple[str, str]] = {}
        self.texts: dict[tuple[str | None, str | None, str], str] = {}
        self.cells: list[str] = []
        self.line = self.column = self.depth = 0
        self.cell: dict[str, str] = {}
        self.formula: dict[str, str] | None = None
        self.value: list[str] = []
        self.source: list[str] = []
        self.write: Callable[[str], None] | None = None
        self.phonetic = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if ":" in tag:
            tag = tag.partition(":")[2]
        if tag == "c" or tag == "si":
            self.cell, self.value, self.formula = attributes, [], None
        elif tag == "v" or (tag == "t" and not self.phonetic):
            self.write = self.value.append
        elif tag == "row":
            self.line = int(float(attributes.get("r", self.line + 1)))
            self.cells, self.column = [], 0
        elif tag == "f":
            self.formula, self.source = attributes, []
            self.write = self.source.append
        elif tag == "rPh":
            self.phonetic = True

    def characters(self, text: str) -> None:
        if self.write:
            self.write(text)

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.write = None
        if ":" in tag:
            tag = tag.partition(":")[2]
        if tag == "c":
            self._end_cell()
        elif tag == "row" and self.cells:
            self.rows.append(Row(self.line, self.cells))
            self.book.allowance.spend(self.name, self.rows[-1])
            self.cells = []
        elif tag == "si":
            self.book.strings.append(trimmed(unescape("".join(self.value))))
            if len(self.book.strings) > _MAX_STRINGS:
                raise Refusal("too_large", f"The workbook has over {_MAX_STRINGS:,} texts.")
        elif tag == "rPh":
            self.phonetic = False

    def _end_cell(self) -> None:
        at = self.cell.get("r")
        self.column = column_index_from_string(at.rstrip("0123456789")) if at else self.column + 1
        key = (self.cell.get("t"), self.cell.get("s"), "".join(self.value))
        if (text := self.texts.get(key)) is None:
            text = self._text(*key)
            if len(self.texts) < 50_000:
                self.texts[key] = text
        if self.formula is not None:
            if self.source and "si" in self.formula and at:
                self.shared[self.formula["si"]] = ("=" + "".join(self.source), at)
            if not text and key[0] != "str":
                text = UNCALCULATED
                self._keep_formula(self.formula.get("si", ""), at)
        if not text:
            return
        if self.column > MAX_COLUMNS:
            raise too_many_columns(Place(self.name, self.line))
        if self.column > len(self.cells):
            self.cells += [""] * (self.column - len(self.cells))
        self.cells[self.column - 1] = text

    def _keep_formula(self, shared: str, at: str | None) -> None:
        self.book.formulas += 1
        if self.book.formulas > MAX_FORMULAS:
            return
        source = "=" + "".join(self.source)
        if not self.source and shared in self.shared and len(self.shared[shared][0]) < 200:
            source = Translator(*self.shared[shared]).translate_formula(at)
        self.formulas[self.line, self.column - 1] = source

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
