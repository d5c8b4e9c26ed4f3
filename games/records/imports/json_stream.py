"""Reading a large JSON document a value at a time, however it is laid out."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any

from games.records.reading import MAX_BYTES

_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()
# An error this close to the end of the buffer may only mean that a token was cut in two.
_LONGEST_TOKEN = 20


class InvalidJSON(ValueError):
    def __init__(self, reason: str, line: int) -> None:
        self.reason, self.line = reason, line


class ValueTooLarge(Exception):
    """One value that has to be held whole is over `MAX_BYTES`."""


class JSONStream:
    """The caller walks the outer arrays and objects, and takes what is in them with `value`."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text, self._at, self._lines_dropped = "", 0, 0
        self._bytes_read = 0

    @property
    def position(self) -> int:
        """About how many bytes have been used."""
        return max(0, self._bytes_read - (len(self._text) - self._at))

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                near_the_end = error.pos > len(self._text) - _LONGEST_TOKEN
                is_cut = near_the_end or error.msg.startswith("Unterminated string")
                if not (is_cut and self._read_more()):
                    raise self._invalid(error.msg, error.pos) from None
            else:
                # A number may go on in the next chunk.
                if end <= len(self._text) - _LONGEST_TOKEN or not self._read_more():
                    self._at = end
                    return value

    def items(self) -> Iterator[int]:
        """Stops before each item of an array."""
        return self._members("]")

    def keys(self) -> Iterator[str]:
        """Stops before each value of an object."""
        for _ in self._members("}"):
            if self.peek() != '"':
                raise self._invalid("Expecting property name enclosed in double quotes", self._at)
            key = self.value()
            self._skip(":")
            yield key

    def require_end(self) -> None:
        if self.peek():
            raise self._invalid("Extra data", self._at)

    def _members(self, closing: str) -> Iterator[int]:
        self._at, count = self._at + 1, 0
        while self.peek() != closing:
            if count:
                self._skip(",")
            yield count
            count += 1
        self._at += 1

    def _skip(self, sign: str) -> None:
        if self.peek() != sign:
            raise self._invalid(f"Expecting '{sign}' delimiter", self._at)
        self._at += 1

    def _read_more(self) -> bool:
        if not (chunk := next(self._chunks, b"")):
            if self._decoder is not None:
                self._decoder.decode(b"", final=True)
            return False
        if len(self._text) - self._at > MAX_BYTES:
            raise ValueTooLarge
        if self._decoder is None:
            encoding = json.detect_encoding(chunk)
            self._decoder = codecs.getincrementaldecoder(encoding)("surrogatepass")
        self._lines_dropped += self._text.count("\n", 0, self._at)
        self._text, self._at = self._text[self._at :] + self._decoder.decode(chunk), 0
        self._bytes_read += len(chunk)
        return True

    def _invalid(self, reason: str, at: int) -> InvalidJSON:
        return InvalidJSON(reason, self._lines_dropped + self._text.count("\n", 0, at) + 1)
