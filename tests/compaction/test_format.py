from datetime import UTC, datetime

import pytest

from games.packing import pack_cards, unpack_cards, unpack_events

# Databases hold such bytes, so these never change.
EVENTS_IN_FORMAT_1 = bytes.fromhex(
    "01789c1d89310e80201004ffb2350517634eaff30d76223110486c8442ac087f9730ddcc18c35619629e665a"
    "58d33ae8093e97cb851003ba55bcd115082924f744088e7c7e5a478f3636412a6e9702c460db615bb3f607d7"
    "3e1b5c"
)
CARDS_IN_FORMAT_1 = bytes.fromhex(
    "01789c8b8e368ad589360462632056720c56027141624a2599b9a9f9a5254ab1b100c5830b01"
)


def test_format_1_keeps_opening():
    (event,), (card,) = unpack_events(EVENTS_IN_FORMAT_1), unpack_cards(CARDS_IN_FORMAT_1)
    assert event._asdict() == {
        "seq": 7,
        "at": datetime(2026, 3, 14, 20, 5, 1, 999_999, UTC),
        "type": "bot_added",
        "data": {"seat": 1, "name": "Zoë"},
        "private": {"1": {"hand": ["AS"]}},
    }
    assert card._asdict() == {
        "round_number": 2,
        "trick_number": 1,
        "seat_number": 3,
        "card": "AS",
        "move_number": 12,
        "made_by": "timeout",
    }


def test_a_later_format_is_refused_by_name():
    with pytest.raises(ValueError, match="format 2, which needs a later release"):
        unpack_cards(b"\x02" + pack_cards([])[1:])
