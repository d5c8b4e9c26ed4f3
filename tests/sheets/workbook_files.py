"""Workbooks that openpyxl cannot write. The files in `workbooks/` are named for what saved them."""

import io
import zipfile
from pathlib import Path
from struct import pack

from games.records.import_options import ReadOptions
from games.records.sheets.formats import read_grids
from games.records.sheets.problems import Problems
from tests.sheets.files import as_workbook, repacked

SECOND = Path(__file__).parent / "second"
WORKBOOKS = Path(__file__).parent / "workbooks"
GAME = [["Date", "Ana", "Bo"], ["2026-03-14", 41, 62]]


def grids(data, problems=None):
    return read_grids(data, ReadOptions(), problems or Problems(), lambda share: None)


def rows_of(data):
    """The first worksheet's rows by their line."""
    return dict(grids(data)[0].rows)


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def ods_cell(value, repeated=1):
    start = "<table:table-cell" + f' table:number-columns-repeated="{repeated}"' * (repeated != 1)
    if value is None:
        return f"{start}/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return f"{start} office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"


def ods_row(*cells, repeated=1):
    """A cell is a value, or XML."""
    xml = "".join(cell if str(cell).startswith("<") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeated}">{xml}</table:table-row>'


def as_ods(*rows, prolog=""):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"{prolog}<office:document-content {names}><office:body><office:spreadsheet>"
        f'<table:table table:name="Scores">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )


def xlsx_with_note(column, line):
    row = f'<row r="{line}"><c r="{column}{line}" t="str"><v>x</v></c></row></sheetData>'
    return repacked(as_workbook(page=GAME), lambda xml: xml.replace(b"</sheetData>", row.encode()))


def ods_with_note(column, line):
    rows = [ods_row(*row) for row in GAME]
    gap = ods_row(ods_cell(None, repeated=16_384), repeated=line - 3)
    return as_ods(*rows, gap, ods_row(ods_cell(None, repeated=column), "x"))


def xls_with_cell_at(row, column):
    """`xlwt.xls`, with its 41 moved from B2. Both numbers count from 0."""
    data = (WORKBOOKS / "xlwt.xls").read_bytes()
    record = pack("<4H", 0x27E, 10, 1, 1)
    assert data.count(record) == 1
    return data.replace(record, pack("<4H", 0x27E, 10, row, column))


def as_xlsb(*rows, hidden_column=0):
    """A 1904 workbook, from rows of (line, column, value). The value None is #REF!."""

    def record(kind, body=b""):
        header = [kind] if kind < 128 else [kind & 127 | 128, kind >> 7]
        return bytes([*header, len(body)]) + body

    def text(words):
        return pack("<I", len(words)) + words.encode("utf-16-le")

    def cell(line, column, value):
        at = pack("<II", column, 0)
        kind, body = (3, b"\x17") if value is None else (5, pack("<d", value))
        return record(0, pack("<I13x", line - 1)) + record(kind, at + body)

    book = [
        record(153, pack("<III", 1, 0, 0)),
        record(156, pack("<II", 0, 1) + text("rId1") + text("Scores")),
        *(record(144), record(157, bytes(26)), record(132)),
    ]
    page = [
        *(record(129), record(148, bytes(16))),
        record(60, pack("<4IH", hidden_column, hidden_column, 0, 0, 1)),
        *(record(145), *(cell(*row) for row in rows), record(146)),
        *(record(176, pack("<4I", 0, 1, 0, 0)), record(130)),
    ]
    schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="rId1" Type="{}/{}" Target="{}"/></Relationships>'
    return zipped(
        {
            "_rels/.rels": link.format(schema, "officeDocument", "xl/workbook.bin"),
            "xl/workbook.bin": b"".join(book),
            "xl/_rels/workbook.bin.rels": link.format(schema, "worksheet", "worksheets/sheet1.bin"),
            "xl/worksheets/sheet1.bin": b"".join(page),
        }
    )
