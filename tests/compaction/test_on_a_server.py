import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.db.models import F

from games.models import Game
from tests.support.databases import using_database
from tests.support.people import Caller
from tests.support.processes import eventually
from tests.support.servers import Server
from tests.support.streams import listen
from tests.support.tables import TestTable, all_events

pytestmark = [pytest.mark.slow, pytest.mark.standalone]


def test_the_embedded_server_compacts_by_itself_and_its_streams_resume(tmp_path, django_db_blocker):
    server = Server(tmp_path).migrated()
    file = server.data / "ohhell.sqlite3"
    # The game is stored before the start, which is when beat first calls the task.
    with django_db_blocker.unblock(), using_database(f"sqlite:///{file}"):
        table = TestTable(2, public=True, max_cards=2)
        table.finish()
        Game.objects.update(ended_at=F("ended_at") - timedelta(minutes=1))
        seen = {each.token: all_events(each, table.path) for each in (table.people[0], Caller())}
    with server, closing(sqlite3.connect(file, timeout=30)) as database:
        eventually(lambda: database.execute("SELECT 1 FROM games_pack").fetchall(), "compaction")
        for token, events in seen.items():
            for after in (0, 9):
                with listen(server.client(token), f"{table.path}stream/", after) as single:
                    assert list(single) == events[after:]
                query = f"games={table.id}:{after}&notices=false"
                with listen(server.client(token), f"stream/?{query}") as combined:
                    _, *items, _ = combined.until(type="ended")
                assert [item["event"] for item in items] == events[after:]
