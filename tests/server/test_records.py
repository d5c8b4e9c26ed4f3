"""Paper games and imports on the real server."""

import pytest

from tests.support.processes import eventually
from tests.support.streams import listen

pytestmark = pytest.mark.standalone


@pytest.fixture(scope="module")
def scorer(server):
    return server.register("scorer")


def start(scorer):
    body = {"names": ["Bart", "Chloé", "Dirk"], "hand_sizes": [1], "public": True}
    return f"games/{scorer.post('paper-games/', json=body).json()['id']}/"


def test_others_watch_a_paper_game_live_and_catch_up_on_a_later_correction(server, scorer):
    path, watcher = start(scorer), server.client()
    round = f"paper-{path}rounds/1/"
    with listen(watcher, f"{path}stream/", last_id=1) as stream:
        scorer.patch(round, json={"revision": 0, "bids": [0, 0, 0]})
        assert stream.until(revision=1)[-1]["totals"] == [0, 0, 0]
        scorer.patch(round, json={"revision": 1, "tricks": [1, 0, 0]})
        assert list(stream)[-1]["places"] == [3, 1, 1]
    scorer.patch(round, json={"revision": 2, "tricks": [0, 1, 0]})
    for last_id in (stream.last_id, 0):
        with listen(watcher, f"{path}stream/", last_id) as resumed:
            assert list(resumed)[-1]["places"] == [1, 3, 1]


def test_no_longer_sharing_shuts_the_watchers_out_but_not_the_scorer(server, scorer):
    path = start(scorer)
    with (
        listen(server.client(), f"{path}stream/", 1) as watcher,
        listen(scorer, f"{path}stream/", 1) as own,
    ):
        scorer.put(f"paper-{path}sharing/", json={"public": False})
        scorer.patch(f"paper-{path}rounds/1/", json={"revision": 0, "trump": "H"})
        assert [event["type"] for event in watcher] == ["sharing_changed"]
        assert len(own.until(revision=1)) == 2


def test_a_worker_imports_a_large_upload(server, scorer):
    rows = (f"2026-01-01,{game * 7 % 1201},41,62,{'a note ' * 40}" for game in range(1200))
    file = "\n".join(["Date,Bart,Chloé,Dirk,Notes", *rows]).encode()
    assert len(file) > 256 * 1024
    queued = scorer.post("imports/", files={"file": file})
    assert queued.status_code == 202
    location = server.url + queued.headers["Location"]
    assert (
        eventually(lambda: scorer.get(location).json()["report"], "the report")["created"] == 1200
    )
    assert len(scorer.get("me/export/").json()["games"]) >= 1200


def test_an_upload_over_the_limit_is_refused(scorer):
    answer = scorer.post("imports/", files={"file": b"x" * 11 * 2**20})
    assert (answer.status_code, "10 MB" in answer.json()["errors"][0]["detail"]) == (413, True)


def test_an_export_may_be_larger(scorer):
    export = b'{"format": "ohhell-games", "version": 1, "games": [' + b" " * 11 * 2**20 + b"]}"
    statuses = [scorer.post("imports/", files={"file": export}).status_code for _ in range(3)]
    assert statuses == [202] * 3
