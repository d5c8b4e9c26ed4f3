"""Turning a text file's bytes into text."""

import re
from collections.abc import Collection
from typing import NamedTuple

from charset_normalizer import from_bytes

from games.codes import Code
from games.records.import_options import ENCODING
from games.records.sheets.grid import Grid
from games.records.sheets.problems import FileRefusal, Place, Problems, excerpt
from games.sentences import Sentence

# Without this list, charset-normalizer takes short Windows-1252 files for other code pages.
_UNICODE = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32"]
_CANDIDATES = [*_UNICODE, "cp1252", "mac_roman", "cp850"]
# Its default suits prose. A table of numbers and symbols looks much messier than that.
_MESS_THRESHOLD = 1.0
_NAMES_SHOWN = 10
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


class Decoded(NamedTuple):
    text: str
    guessed_encoding: str | None
    """None if the file is Unicode, or if its encoding was given."""


def decode(data: bytes, encoding: str | None) -> Decoded:
    """A byte order mark wins over the given encoding."""
    matches = from_bytes(data, cp_isolation=_CANDIDATES, threshold=_MESS_THRESHOLD)
    # The library ranks Windows-1252 above valid UTF-8 that has symbols such as a minus sign.
    match = next((each for each in matches if each.encoding == "utf_8"), matches.best())
    if encoding and (match is None or not match.bom):
        text, guessed = _decode_as(data, encoding), None
    elif match is not None:
        text, guessed = str(match), None if match.encoding in _UNICODE else match.encoding
    else:
        _refuse_binary(data.decode("latin-1"))
        message = Sentence(
            "The file is not Unicode, and its encoding cannot be told. "
            "Name it, as in %(option)s, or save the file as CSV UTF-8.",
            option=ENCODING.set_to("cp1250"),
        )
        raise FileRefusal(Code.AMBIGUOUS_ENCODING, message)
    _refuse_binary(text)
    # DOS programs end a file with Ctrl-Z.
    return Decoded(text.lstrip("\ufeff").rstrip("\x1a\x00"), guessed)


def warn_of_guessed_encoding(grid: Grid, names: Collection[str], problems: Problems) -> None:
    """Show a name as it was read, because only the file's owner can tell if the guess is right."""
    message = Sentence(
        "The file is not Unicode, and was read as %(encoding)s.", encoding=grid.guessed_encoding
    )
    if names:
        # A wrong guess may garble one name and leave another right, so show several.
        shown = [name for name in names if not name.isascii()][:_NAMES_SHOWN] or [next(iter(names))]
        examples = Sentence(
            "Check how names were read: %(names)s.", names=list(map(excerpt, shown))
        )
        message = message.then(examples)
    remedy = Sentence(
        "If that is wrong, name another encoding, as in %(option)s, or save the file as CSV UTF-8.",
        option=ENCODING.set_to("cp1250"),
    )
    line = next((row.line for row in grid.rows if not all(map(str.isascii, row.cells))), None)
    problems.warn(Code.ENCODING_GUESSED, message.then(remedy), Place(line=line))


def _decode_as(data: bytes, encoding: str) -> str:
    values = {"encoding": excerpt(encoding), "option": ENCODING.term}
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        message = Sentence(
            "The file is not valid %(encoding)s. Change the option %(option)s.", **values
        )
        line = data.count(b"\n", 0, error.start) + 1
        raise FileRefusal(Code.ENCODING, message, Place(line=line)) from None
    except (LookupError, ValueError):
        message = Sentence(
            'The encoding "%(encoding)s" is not known. '
            "Set the option %(option)s to one such as utf-8, windows-1252 or mac-roman.",
            **values,
        )
        raise FileRefusal(Code.ENCODING, message) from None


def _refuse_binary(text: str) -> None:
    start = text[:4096]
    if len(_CONTROLS.findall(start)) > len(start) / 25:
        message = Sentence("This is neither text nor a workbook: it holds binary data.")
        raise FileRefusal(Code.FORMAT, message)
