"""Telling a file's format from its first bytes, and reading it as grids."""

from games.codes import Code
from games.records.import_options import ReadOptions
from games.records.reading import MAX_BYTES, Progress, file_too_large
from games.records.sheets.decoding import decode
from games.records.sheets.delimited import read_delimited
from games.records.sheets.grid import Grid
from games.records.sheets.problems import FileRefusal, Problems
from games.records.sheets.workbook import read_workbook
from games.sentences import Sentence

# A zip archive, an empty one, and the compound file that holds an .xls.
_WORKBOOKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_OTHER_FORMATS = {
    b"%PDF": Sentence("This is a PDF."),
    b"\x89PNG": Sentence("This is an image."),
    b"\xff\xd8\xff": Sentence("This is an image."),
    b"GIF8": Sentence("This is an image."),
    b"RIFF": Sentence("This is an image or a recording."),
    b"\x1f\x8b": Sentence("This is a compressed file."),
    b"{\\rtf": Sentence("This is a text document."),
    b"<?xml": Sentence("This is an XML document."),
    b"<html": Sentence("This is a web page."),
    b"<!DOCTYPE": Sentence("This is a web page."),
}


def read_grids(
    data: bytes, options: ReadOptions, problems: Problems, progress: Progress, quick: bool = False
) -> list[Grid]:
    if len(data) > MAX_BYTES:
        raise FileRefusal(Code.TOO_LARGE, file_too_large())
    if not data.strip():
        raise FileRefusal(Code.EMPTY, Sentence("The file is empty."))
    if data.startswith(_WORKBOOKS):
        return read_workbook(data, problems, progress, quick)
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise FileRefusal(Code.FORMAT, kind.then(Sentence("Save the scores as XLSX or CSV.")))
    decoded = decode(data, options.encoding)
    grid = read_delimited(decoded.text, problems)
    grid.guessed_encoding = decoded.guessed_encoding
    return [grid]
