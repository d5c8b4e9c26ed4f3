"""The survey of OpenDocument spreadsheets."""

import re
from functools import partial
from xml.parsers import expat

from games.records.sheets.formulas import Formula
from games.records.sheets.workbooks.archive import Archive
from games.records.sheets.workbooks.messages import Fault, Refused
from games.records.sheets.workbooks.survey import ERROR, Author, Page, Survey

_CELLS = ("table:table-cell", "table:covered-table-cell")
# Comments and drawings have paragraphs and tables of their own.
_ASIDES = ("office:annotation", "table:shapes", "draw:frame", "table:dde-links")
_VALUES = {
    *("office:value", "office:string-value", "office:boolean-value"),
    *("office:date-value", "office:time-value"),
}
_REFERENCE = re.compile(r"\[\$?('[^']*'|[^.'\]]*)\.([$\w]+)(?::\.([$\w]+))?\]")
_REPEAT = re.compile(rb"""table:number-rows-repeated\s*=\s*["']\s*(\+?\d+)""")


def survey_ods(archive: Archive, survey: Survey) -> bytes:
    """Returns the workbook as calamine should get it.

    Hidden worksheets count towards the limits, because calamine loads those of this format too.
    """
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise Refused(Fault.PASSWORD)
    if "meta.xml" in archive.namelist():
        generator = archive.tree("meta.xml").findtext(".//{*}generator", "")
        if generator.startswith("MicrosoftOffice"):
            survey.author = Author.EXCEL
        elif "Office" in generator:
            survey.author = Author.LIBREOFFICE
    scan = _Scan(survey)
    archive.stream("content.xml", scan.parser)
    survey.check_spans()
    return archive.edited({"content.xml": partial(_shortened, scan.cuts)} if scan.cuts else {})


def _shortened(cuts: list[int], xml: bytes) -> bytes:
    """Let the rows that begin at these offsets occur once, however often they were repeated."""
    parts, done = [], 0
    for offset in cuts:
        repeat = _REPEAT.search(xml, offset)
        assert repeat
        parts.append(xml[done : repeat.start(1)])
        done = repeat.end(1)
    return b"1".join([*parts, xml[done:]])


def _in_a1_notation(source: str) -> str:
    """`of:=SUM([$Scores.A1:.B2])` becomes `SUM(Scores!A1:B2)`."""

    def reference(found: re.Match[str]) -> str:
        sheet, first, last = found.groups()
        return (f"{sheet}!" if sheet else "") + first + (f":{last}" if last else "")

    return _REFERENCE.sub(reference, re.sub(r"^(\w+:)?=?", "", source))


def _count(attributes: dict[str, str], name: str) -> int:
    if (count := int(attributes.get(name, 1))) < 1:
        raise Refused(Fault.DAMAGED)
    return count


class _Scan:
    """Follows content.xml. Like calamine, it expects the standard namespace prefixes."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.page = survey, Page("")
        self.cuts: list[int] = []
        self.asides = self.column = self.width = 0
        self.lines = range(1, 1)
        """Those of the current row, which may be repeated."""
        self.row_offset = 0
        self.gaps: list[int] = []
        """The offsets of this worksheet's repeated empty rows."""
        self.saved_rows = 0
        """How many rows fewer there would be so far if those were not repeated."""
        self.original_lines: dict[int, int] = {}
        self.cell: dict[str, str] = {}
        self.text: list[str] = []
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.asides or tag in _ASIDES:
            self.asides += 1
        elif tag in _CELLS:
            self.cell = attributes
            self.text.clear()
        elif tag == "text:p":
            self.parser.CharacterDataHandler = self.text.append
        elif tag == "table:table-row":
            count = _count(attributes, "table:number-rows-repeated")
            self.lines = range(self.lines.stop, self.lines.stop + count)
            self.column, self.width, self.row_offset = 0, 0, self.parser.CurrentByteIndex
        elif tag == "table:table-column":
            first = self.column
            self.column += _count(attributes, "table:number-columns-repeated")
            if attributes.get("table:visibility", "visible") != "visible":
                self.survey.hide_columns(self.page, first, self.column - 1)
        elif tag == "table:table":
            self.page = self.survey.add_page(attributes["table:name"])
            self.lines, self.column, self.saved_rows = range(1, 1), 0, 0
            self.gaps, self.original_lines = [], {}
        elif tag == "table:null-date":
            self.survey.dates_from_1904 = attributes.get("table:date-value", "").startswith("1904")
        elif tag in ("office:text", "office:presentation", "office:drawing"):
            raise Refused(Fault.NO_WORKBOOK)

    def _end(self, tag: str) -> None:
        if self.asides:
            self.asides -= 1
        elif tag == "text:p":
            self.parser.CharacterDataHandler = None
        elif tag in _CELLS:
            self._end_cell()
        elif tag == "table:table-row":
            self._end_row()
        elif tag == "table:table" and self.page.is_sparse and self.gaps:
            self.page.original_lines = self.original_lines
            self.cuts += self.gaps

    def _end_cell(self) -> None:
        cell, first = self.cell, self.column
        self.column += _count(cell, "table:number-columns-repeated")
        if "table:number-rows-spanned" in cell or "table:number-columns-spanned" in cell:
            bottom = self.lines.start + _count(cell, "table:number-rows-spanned") - 1
            right = first + _count(cell, "table:number-columns-spanned") - 1
            self.page.merged.append((self.lines.start, first, bottom, right))
        typed = "office:value-type" in cell or not _VALUES.isdisjoint(cell)
        if not (typed or self.text or "table:formula" in cell):
            return
        self.width = self.column
        # Checked now, because what follows is done for every repeat.
        self.survey.check_room(self.page, self.lines, self.width)
        if not typed or "table:formula" in cell or cell.get("calcext:value-type") == "error":
            self._note_cells(range(first, self.column), typed)

    def _note_cells(self, columns: range, typed: bool) -> None:
        cell, text = self.cell, "".join(self.text)
        # OpenOffice saves an error as the number 0, and shows it only in the text.
        is_error = cell.get("calcext:value-type") == "error" or bool(ERROR.match(text))
        if text and (is_error or not typed):
            for line in self.lines:
                self.page.texts[line].update(dict.fromkeys(columns, text))
        if (source := cell.get("table:formula")) is None:
            return
        if not is_error and (float(cell.get("office:value") or 1) == 0 or text == "0"):
            formula = Formula(_in_a1_notation(source), 0.0)
        elif text or any(cell.get(name) for name in _VALUES):
            self.survey.add_result(source)
            return
        else:
            # LibreOffice saves an empty text as no value at all.
            calculated = self.survey.author is not Author.UNKNOWN
            formula = Formula(_in_a1_notation(source), "" if calculated else None)
        for line in self.lines:
            for column in columns:
                self.survey.add_formula(self.page, line, column, formula)

    def _end_row(self) -> None:
        if self.width:
            for line in self.lines:
                self.survey.add_row(self.page, line, self.width)
                self.original_lines[line - self.saved_rows] = line
        elif len(self.lines) > 1:
            self.gaps.append(self.row_offset)
            self.saved_rows += len(self.lines) - 1
