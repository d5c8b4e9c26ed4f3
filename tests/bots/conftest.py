import pytest


@pytest.fixture
def hasty(monkeypatch):
    """A small search, for tests of what it may do and not of how well it plays."""
    monkeypatch.setattr("games.bots.strong.EFFORT", 0)
    monkeypatch.setattr("games.bots.expert.EFFORT", 0)
    monkeypatch.setattr("games.bots.strong.JUDGING_EFFORT", 30_000)
