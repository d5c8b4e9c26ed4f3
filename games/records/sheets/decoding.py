"""From bytes to text."""

import codecs
import re
from collections import Counter

from charset_normalizer import from_bytes

from games.records.sheets.problems import Place, Problems, Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = ("windows-1252", "mac-roman", "cp850")
_LETTERS = "àáâãäåæçèéêëíîïñóôöøúûüß"
_RARE_LETTERS = "ìòõùýÿœšžðþ"
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode(data: bytes, encoding: str | None, problems: Problems) -> str:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if name := marked or encoding or _utf16_without_mark(data):
        text = _decode_as(data, name)
        _refuse_binary(text)
    else:
        _refuse_binary(data[:4096].decode("latin-1"))
        try:
            text = data.decode()
        except UnicodeDecodeError as error:
            place = Place(line=len(data[: error.start + 1].splitlines()))
            text = _decode_as(data, _guess(data, place, problems))
    # DOS programs end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a\x00")


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        message = f"The file is not valid {encoding}. Name its encoding with --encoding."
        raise Refusal("encoding", message, Place(line=data.count(10, 0, error.start) + 1)) from None
    except (LookupError, ValueError):
        message = f"--encoding {encoding} is not known. Try utf-8, windows-1252 or mac-roman."
        raise Refusal("encoding", message) from None


def _refuse_binary(text: str) -> None:
    start = text[:4096]
    if len(_CONTROLS.findall(start)) > len(start) / 25:
        raise Refusal("format", "This is not a CSV, TSV or XLSX file: it holds binary data.")


def _utf16_without_mark(data: bytes) -> str | None:
    even, odd = data[:2000:2], data[1:2000:2]
    if odd.count(0) > len(odd) / 2 and even.count(0) < len(even) / 10:
        return "utf-16-le"
    if even.count(0) > len(even) / 2 and odd.count(0) < len(odd) / 10:
        return "utf-16-be"
    return None


def _guess(data: bytes, place: Place, problems: Problems) -> str:
    """The Western encoding whose letters look most like words.

    charset-normalizer takes short Windows-1252 files for cp1250 (Hélčne), so it only advises.
    """
    start = max(0, next(re.finditer(rb"[\x80-\xff]", data)).start() - 1)
    sample = data[start : start + 200_000]
    marks = {name: _marks(sample.decode(name, "replace")) for name in _WESTERN}
    scores = {name: sum(marks[name]) for name in _WESTERN}
    best = max(_WESTERN, key=scores.__getitem__)
    if scores[best] < 0:
        likely = from_bytes(sample).best()
        example = likely.encoding if likely else _WESTERN[0]
        message = (
            "The file is not UTF-8, and its encoding cannot be told. "
            f"Name it, as in --encoding {example}, or save the file as CSV UTF-8."
        )
        raise Refusal("ambiguous_encoding", message, place)
    if best != _WESTERN[0] or min(marks[best]) < 0 or list(scores.values()).count(scores[best]) > 1:
        message = f"The file was read as {best}. If names look wrong, use --encoding."
        problems.warn("encoding_guessed", message, place)
    return best


def _marks(text: str) -> list[int]:
    padded = f" {text} "
    spots = Counter(padded[m.start() - 1 : m.end() + 1] for m in re.finditer(r"[^\0-\x7f]", padded))
    return [_likelihood(*spot) for spot in spots]


def _likelihood(before: str, sign: str, after: str) -> int:
    if sign == "\ufffd":
        return -100
    if sign == "\xa0":
        return 2
    if not before.isascii() and not after.isascii():
        return -4
    if sign.lower() in _LETTERS + _RARE_LETTERS:
        common = sign.lower() in _LETTERS
        if not (before.isalpha() or after.isalpha()):
            return 0
        if sign.isupper():
            return -2 if before.islower() else int(common)
        return -2 if after.isupper() else 1 + common if before.isalpha() else 0
    if sign == "\u2019":
        return 2
    if sign in "\u2013\u2014\u2026\u201d":
        return 0 if before.isalpha() else 1
    if sign in "\u2018\u201c":
        return -2 if before.isalpha() else 1
    return -2 if before.isalpha() or after.isalpha() else 0
