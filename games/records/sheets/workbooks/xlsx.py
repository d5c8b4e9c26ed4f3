"""The survey of .xlsx and .xlsm, in Transitional or Strict Open XML."""

import re
from functools import partial
from xml.etree.ElementTree import Element
from xml.parsers import expat

from games.records.sheets.formula_syntax import column_number
from games.records.sheets.formulas import Formula
from games.records.sheets.workbooks.archive import CHUNK, Archive
from games.records.sheets.workbooks.messages import Fault, Refused
from games.records.sheets.workbooks.survey import Author, Page, Survey

_TRUE = ("1", "true")
_DIGITS = "0123456789"
# These hold tags called `f` and `row` that are no formulas and rows.
_EXTENSIONS = {"extLst", "AlternateContent", "controls", "oleObjects"}
_ZERO = re.compile(r"\s*-?0+(\.0*)?(e[-+]?\d+)?\s*", re.IGNORECASE)
_LINE_NUMBER = re.compile(
    rb"""(<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r\s*=\s*["'][A-Za-z]*)([\d.]+)"""
)


def survey_xlsx(archive: Archive, path: str, survey: Survey) -> bytes:
    """Returns the workbook as calamine should get it."""
    book, links = archive.tree(path), archive.links(path)
    survey.dates_from_1904 = _setting(book, "workbookPr", "date1904") in _TRUE
    survey.asks_for_calculation = _setting(book, "calcPr", "fullCalcOnLoad") in _TRUE
    # Scripts name Excel as the application too, but leave out its order of calculation.
    if any(link.endswith("calcChain.xml") for link in links.values()):
        survey.author = Author.EXCEL
    elif _setting(book, "fileVersion", "appName") == "Calc":
        survey.author = Author.LIBREOFFICE
    shown = [
        (survey.add_page(sheet.attrib["name"]), links[_link_id(sheet)])
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        if sheet.get("state", "visible") == "visible"
    ]
    if sum(_count_rows(archive, part) for _, part in shown) > survey.limits.rows:
        raise Refused(Fault.ROWS)
    edits = {}
    for page, part in shown:
        scan = _Scan(survey, page)
        archive.stream(part, scan.parser)
        scan.end_row()
        if scan.all_numbered and (page.is_sparse or scan.decimal_lines):
            page.original_lines = dict(enumerate(sorted(set(page.lines)), 1))
            edits[part] = partial(_renumbered, page.original_lines)
    survey.check_spans()
    return archive.edited(edits)


def _setting(book: Element, tag: str, name: str) -> str | None:
    found = book.find("{*}" + tag)
    return None if found is None else found.get(name)


def _link_id(sheet: Element) -> str:
    return next(value for name, value in sheet.items() if name.endswith("}id"))


def _count_rows(archive: Archive, path: str) -> int:
    """A lower bound on the number of rows, found much faster than by parsing them."""
    count = 0
    with archive.open(path) as part:
        while chunk := part.read(CHUNK):
            count += sum(b"</v>" in row or b"</t>" in row for row in chunk.split(b"</row>")[1:-1])
    return count


def _renumbered(original_lines: dict[int, int], xml: bytes) -> bytes:
    new = {old: b"%d" % line for line, old in original_lines.items()}
    # Other rows hold only formatting, which calamine passes over wherever it stands.
    return _LINE_NUMBER.sub(lambda found: found[1] + new.get(int(float(found[2])), b"1"), xml)


class _Scan:
    """Follows one worksheet's XML. It reads the content of formulas and error cells only."""

    def __init__(self, survey: Survey, page: Page) -> None:
        self.survey, self.page = survey, page
        self.all_numbered, self.decimal_lines = True, False
        self.line = self.width = 0
        self.column = -1
        self.cell: dict[str, str] = {}
        self.formula: dict[str, str] | None = None
        self.content: dict[str, list[str]] = {}
        self.shared: dict[str, tuple[str, int, int]] = {}
        self.array_ends: dict[int, int] = {}
        """For a column, the last line that an array formula fills."""
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._start

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if ":" in tag:
            tag = tag.partition(":")[2]
        if tag == "c":
            at, self.cell = attributes.get("r"), attributes
            self.column = column_number(at.rstrip(_DIGITS)) if at else self.column + 1
            if attributes.get("t") == "e" or self.array_ends.get(self.column, 0) >= self.line:
                self._watch_cell()
        elif tag in ("v", "t", "f") and self.column >= 0:
            if self.column >= self.width:
                self.width = self.column + 1
            if tag == "f":
                self.formula = attributes
                self._watch_cell()
            if self.content:
                self.parser.CharacterDataHandler = self.content.setdefault(tag, []).append
        elif tag == "row":
            self.end_row()
            number = attributes.get("r")
            self.line = int(float(number)) if number else self.line + 1
            self.all_numbered &= bool(number)
            self.decimal_lines |= "." in (number or "")
        elif tag == "col" and attributes.get("hidden") in _TRUE:
            first, last = int(attributes["min"]), int(attributes["max"])
            self.survey.hide_columns(self.page, first - 1, last - 1)
        elif tag in _EXTENSIONS:
            self.parser.EndElementHandler = partial(self._skip_to, tag)
            self.parser.StartElementHandler = None

    def _skip_to(self, wanted: str, tag: str) -> None:
        if tag.rpartition(":")[2] == wanted:
            self.parser.StartElementHandler = self._start
            self.parser.EndElementHandler = self._end if self.content else None

    def _watch_cell(self) -> None:
        """End tags and text are handled only inside such cells, which halves the scan's time."""
        self.content.setdefault("f", [])
        self.parser.EndElementHandler = self._end

    def _end(self, tag: str) -> None:
        self.parser.CharacterDataHandler = None
        if tag.rpartition(":")[2] == "c":
            self._end_cell({name: "".join(parts) for name, parts in self.content.items()})
            self.formula, self.content, self.parser.EndElementHandler = None, {}, None

    def _end_cell(self, content: dict[str, str]) -> None:
        kind, value = self.cell.get("t"), content.get("v", content.get("t"))
        if kind == "e" and value:
            self.page.texts[self.line][self.column] = value
        if self.formula is None and self.array_ends.get(self.column, 0) < self.line:
            return
        formula = self._formula(content["f"], self.formula or {})
        if not value:
            saved = "" if kind in ("str", "inlineStr") and value is not None else None
            self.survey.add_formula(self.page, self.line, self.column, formula.saved_as(saved))
        elif kind != "s" and _ZERO.fullmatch(value):
            self.survey.add_formula(self.page, self.line, self.column, formula.saved_as(0.0))
        else:
            self.survey.add_result(formula.source)

    def _formula(self, source: str, attributes: dict[str, str]) -> Formula:
        if attributes.get("t") == "array" and ":" in attributes.get("ref", ""):
            corner = attributes["ref"].partition(":")[2].replace("$", "")
            letters = corner.rstrip(_DIGITS)
            columns = range(self.column, column_number(letters) + 1)[: self.survey.limits.columns]
            self.array_ends.update(dict.fromkeys(columns, int(corner.removeprefix(letters))))
        if (group := attributes.get("si")) is not None:
            if source:
                self.shared[group] = (source, self.line, self.column)
            source, line, column = self.shared.get(group, ("", 0, 0))
            return Formula(source, None, self.line - line, self.column - column)
        return Formula(source, None)

    def end_row(self) -> None:
        if self.width:
            self.survey.add_row(self.page, self.line, self.width)
        self.column, self.width = -1, 0
