import pytest

from games.records.sheets import repeats
from tests.sheets.files import read

pytestmark = pytest.mark.standalone


def test_many_equal_games_are_not_each_compared_with_the_others(monkeypatch):
    kind, looked_at = repeats._kind, []
    monkeypatch.setattr(repeats, "_kind", lambda game: looked_at.append(game) or kind(game))
    assert len(read("Al,Bo\n1,2\n3,4\n\n" * 200).games) == 400
    assert 400 <= len(looked_at) < 2000
