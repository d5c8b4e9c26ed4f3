from datetime import timedelta

import pytest

from games.online import compaction


@pytest.fixture
def compact(db, monkeypatch):
    """Compacts every game that has ended, however lately."""

    def compact():
        with monkeypatch.context() as patch:
            patch.setattr(compaction, "COMPACT_AFTER", timedelta(0))
            compaction.compact_due_games()

    return compact
