"""The format in which an ended game keeps its events and played cards.

A version byte is followed by zlib-compressed JSON: one array for each field, since like values side
by side compress better. It needs no rule book to read. Stored bytes must keep opening, so a change
to the fields below takes a new version, and the old one's reader stays.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

_VERSION = 1
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class StoredEvent(NamedTuple):
    seq: int
    at: datetime
    type: str
    data: dict[str, Any]
    private: dict[str, Any] | None


class StoredCard(NamedTuple):
    round_number: int
    trick_number: int
    seat_number: int
    card: str
    move_number: int
    made_by: str


def pack_events(events: Iterable[StoredEvent]) -> bytes:
    return _pack((seq, (at - _EPOCH) // _MICROSECOND, *rest) for seq, at, *rest in events)


def unpack_events(packed: bytes | memoryview) -> list[StoredEvent]:
    return [
        StoredEvent(seq, _EPOCH + at * _MICROSECOND, *rest) for seq, at, *rest in _unpack(packed)
    ]


def pack_cards(cards: Iterable[StoredCard]) -> bytes:
    return _pack(cards)


def unpack_cards(packed: bytes | memoryview) -> list[StoredCard]:
    return list(map(StoredCard._make, _unpack(packed)))


def _pack(rows: Iterable[Sequence[Any]]) -> bytes:
    text = json.dumps(list(zip(*rows, strict=True)), separators=(",", ":"))
    return bytes([_VERSION]) + zlib.compress(text.encode())


def _unpack(packed: bytes | memoryview) -> Iterator[tuple[Any, ...]]:
    if packed[0] != _VERSION:
        raise ValueError(f"This game is packed in format {packed[0]}, which needs a later release.")
    return zip(*json.loads(zlib.decompress(packed[1:])), strict=True)
