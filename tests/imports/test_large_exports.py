"""An export is read a game at a time, so it may be far larger than a sheet."""

import json
import tracemalloc
from itertools import count
from types import SimpleNamespace

import pytest
from django.utils import timezone

from games.models import Game, Import
from games.records.import_options import ReadOptions
from games.records.imports import files, importer, jobs
from games.records.imports.outlines import Outline
from games.records.reading import MAX_BYTES
from tests.support.paper import PaperGame
from tests.support.tables import TestTable

RECORD = {
    "format": "ohhell-game",
    "version": 1,
    "rules": {},
    "seats": [{"name": "Zoë", "total": -12345}, {"name": 'B "♠" \\', "total": 2, "absent": False}],
    "rounds": [],
}
EXPORT = {"format": "ohhell-games", "version": 1, "games": [RECORD] * 3}


def read(chunks, size=1):
    chunks = iter(chunks)
    return importer.read_file(files.LargeFile(b'{"ohhell-game', chunks, size), ReadOptions(), id)


def in_chunks(data, size):
    return (data[start : start + size] for start in range(0, len(data), size))


@pytest.mark.standalone
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("style", [{}, {"indent": 2, "sort_keys": True, "ensure_ascii": False}])
def test_it_reads_the_same_wherever_the_chunks_end(encoding, style):
    for document in (EXPORT, dict(reversed(EXPORT.items())), EXPORT["games"]):
        data = json.dumps(document, **style).encode(encoding)
        for size in (5, 7, 64):
            outcome = read(in_chunks(data, size))
            assert outcome.reading.problems == []
            assert [game.totals for game in outcome.outlines] == [(-12345, 2)] * 3


@pytest.mark.standalone
@pytest.mark.parametrize(
    ("old", "new"), [("-12345", "-"), ("},\n", "}\n"), ("\n ]\n}", ""), ("\n ]\n}", "]} x")]
)
def test_invalid_json_is_refused_at_its_line(old, new):
    text = json.dumps(EXPORT, indent=1).replace(old, new)
    with pytest.raises(json.JSONDecodeError) as error:
        json.loads(text)
    (problem,) = read(in_chunks(text.encode(), 50)).reading.problems
    assert (problem.code, problem.line) == ("malformed_record", error.value.lineno)


@pytest.mark.standalone
def test_memory_does_not_grow_with_the_file_nor_with_one_endless_value():
    def chunks(games):
        yield b'{"format": "ohhell-games", "version": 1, "games": ['
        for _ in range(games):
            yield json.dumps(RECORD | {"note": "x" * 2**19}).encode() + b","
        yield json.dumps(RECORD).encode() + b"]}"

    tracemalloc.start()
    try:
        assert len(read(chunks(100)).outlines) == 101
        assert tracemalloc.get_traced_memory()[1] < MAX_BYTES
    finally:
        tracemalloc.stop()
    endless = read([b'{"games": ["', *[b"x" * 2**20] * 100])
    assert [problem.code for problem in endless.reading.problems] == ["too_large"]


def test_an_export_over_the_limit_for_sheets_comes_back_whole_or_in_parts(ana, bart, outsider):
    TestTable([ana], bots=2, max_cards=1).finish()
    PaperGame(ana).play()
    export = ana.get("me/export/").ok()
    large = json.dumps(export).replace('"rounds"', " " * 2**22 + '"rounds"') + " " * 2**22
    assert len(large) > MAX_BYTES
    job = bart.upload(large).ok()
    jobs.run_due_imports()
    assert bart.get(f"imports/{job['id']}/").ok()["report"]["created"] == 2
    for offset in (0, 1):
        part = ana.get(f"me/export/?offset={offset}&limit=1").ok()
        assert outsider.upload(part).ok()["report"]["created"] == 1
    rounds = [game["rounds"] for game in export["games"]]
    for person in (bart, outsider):
        assert [game["rounds"] for game in person.get("me/export/").ok()["games"]] == rounds
    bart.post(f"imports/{job['id']}/undo/").ok()
    assert Game.objects.count() == 4


def test_other_json_keeps_the_limit(ana):
    assert ana.upload(b'{"games": [' + b" " * MAX_BYTES).refusal == (413, "body_too_large")


def test_a_slow_import_keeps_its_lease_through_every_step(ana, monkeypatch, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    outline_of, expired = Outline.of, []

    def slowly(game):
        time_machine.shift(jobs.READING_LEASE / 2)
        expired.append(Import.objects.get().wake_at <= timezone.now())
        return outline_of(game)

    monkeypatch.setattr(
        jobs, "time", SimpleNamespace(monotonic=count().__next__, thread_time=float)
    )
    monkeypatch.setattr(Outline, "of", slowly)
    assert ana.upload(EXPORT).ok()["status"] == "done"
    assert expired == [False] * 3
