"""Making files, reading them, and saying briefly what came out."""

import csv
import io
import json
import zipfile
from pathlib import Path

from openpyxl import Workbook

from games.records.import_options import ReadOptions
from games.records.sheets.layout_json import describe_layout, parse_layout
from games.records.sheets.reader import read_sheets
from games.rules import places

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
TEXT_SAMPLES = [name for name in EXPECTED if name.endswith(".csv")]


def read(data, remembered=(), **options):
    data = data.encode() if isinstance(data, str) else data
    return read_sheets(data, ReadOptions(**options), lambda share: None, remembered)


def layout_of(reading):
    """As a client gets it and sends it back."""
    return parse_layout(json.loads(json.dumps(describe_layout(reading.layout.layout))))


def games(data, **options):
    reading = read(data, **options)
    assert not reading.refused, reading.problems
    return [game.sheet for game in reading.games]


def totals(data, **options):
    return [
        {seat.name: total for seat, total in zip(sheet.seats, sheet.totals(), strict=True)}
        for sheet in games(data, **options)
    ]


def report(data, **options):
    """In the form of expected.json."""
    return [
        {
            "played_on": str(sheet.played_on),
            "seats": [
                {"name": seat.name, "total": total, "place": place}
                for seat, total, place in zip(
                    sheet.seats, sheet.totals(), places(sheet.totals()), strict=True
                )
            ],
        }
        for sheet in games(data, **options)
    ]


def problems(data, level, **options):
    found = read(data, **options).problems
    return [(p.code, p.line, p.column) for p in found if p.level == level]


def sample_rows(name):
    dutch = "dutch" in name
    text = (SAMPLES / name).read_text(encoding="cp1252" if dutch else "utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";" if dutch else ","))


def as_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(hidden=(), **pages):
    workbook, data = Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for name, rows in pages.items():
        page = workbook.create_sheet(name)
        page.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            page.append(row)
    workbook.save(data)
    return data.getvalue()


def repacked(data, change, part="xl/worksheets/sheet1.xml"):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
        assert change(old.read(part)) != old.read(part)
    return packed.getvalue()
