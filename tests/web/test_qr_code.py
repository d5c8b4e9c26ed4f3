from uuid import uuid4

import pytest

pytestmark = pytest.mark.standalone


def test_each_game_has_a_qr_code_of_its_own(client, db):
    one, other = (client.get(f"/qr/games/{uuid4()}.svg") for _ in range(2))
    assert one["Content-Type"] == "image/svg+xml"
    assert b"<svg" in one.content
    assert one.content != other.content
