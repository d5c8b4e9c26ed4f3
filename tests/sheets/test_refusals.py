import random

import pytest

from games.records.reading import MAX_BYTES, MAX_ROWS
from games.records.sheet import MAX_CARDS, MAX_PLAYERS, MIN_PLAYERS
from tests.sheets.files import SAMPLES, TEXT_SAMPLES, as_text, problems, read, repacked, sample_rows
from tests.sheets.strategies import AWKWARD

pytestmark = pytest.mark.standalone

WORKBOOK = (SAMPLES / "scorecards.xlsx").read_bytes()
REFUSED = {
    "empty": (b"", "empty"),
    "cut xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "damaged"),
    "pdf": (b"%PDF-1.7", "PDF"),
    "image": (b"\x89PNG\r\n", "image"),
    "binary": (bytes(range(256)), "binary"),
    "cut workbook": (WORKBOOK[:3000], "damaged"),
    "prose": (b"Dear Ana,\nno games this week.", "Expected headings"),
    "bytes": (b"x" * (MAX_BYTES + 1), "10 MB"),
    "rows": (b"1\n" * (MAX_ROWS + 1), "200,000 rows"),
    "columns": (b"1," * 501, "500 columns"),
    "open quote": (b'Date,Ana,Bo\n2026-03-14,1,2,"nice\n2026-03-21,3,4\n', "never closed"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_refusal_names_its_cause(kind):
    data, cause = REFUSED[kind]
    (problem,) = read(data).problems
    assert problem.level == "error"
    assert cause in problem.message


def test_all_problems_come_at_once_with_their_physical_lines():
    data = (
        "game,round,cards,player,bid,tricks,note\n\n"
        '1,1,1,Ana,one,1,"two\nlines"\n1,1,1,Bo,1,0.5\n2,1,1,Ana,1,1\n2,1,1,Bo,1,1\n3,1,1,Ana,0,1'
    )
    assert problems(data, "error") == [
        ("not_a_number", 3, "E"),
        ("not_a_number", 5, "F"),
        ("tricks_do_not_add_up", 6, "F"),
        ("players", 8, None),
    ]


def test_problems_are_capped():
    found = read("Date,Ana,Bo\n" + "2026-03-14,1,2\n" + "2026-03-14,1,lots\n" * 1200).problems
    assert len(found) == 1001
    assert "200 more" in found[-1].message


def check_reading(data):
    reading = read(data)
    assert "internal" not in [problem.code for problem in reading.problems], data
    assert reading.refused or reading.games
    for sheet in [] if reading.refused else [game.sheet for game in reading.games]:
        assert MIN_PLAYERS <= len(sheet.totals()) <= MAX_PLAYERS
        assert sheet.hand_sizes == [round.cards for round in sheet.rounds]
        assert all(sheet.scores(number) for number in range(1, len(sheet.rounds))), data
        entries = [entry for round in sheet.rounds for entry in round.entries if entry]
        assert all(0 <= (n or 0) <= MAX_CARDS for e in entries for n in (e.bid, e.tricks))


def with_cells_changed(chance):
    rows = sample_rows(chance.choice(TEXT_SAMPLES))[: chance.choice([6, 12, 40])]
    words = [*AWKWARD, "", "", "0", "-3", "99", "1e99", "Dealer", "Game", "Seat", "Score", "Final"]
    for _ in range(chance.randint(1, 5)):
        row, action = chance.choice(rows), chance.random()
        at = chance.randrange(len(row) + 1)
        if action < 0.6:
            row[at : at + 1] = [chance.choice(words)]
        elif action < 0.7:
            del row[at:]
        elif action < 0.8:
            rows = [other[:at] + other[at + 1 :] for other in rows]
        else:
            rows.insert(chance.randrange(len(rows)), list(row))
    return as_text(rows)


def with_bytes_changed(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(chance.randint(1, 3)) + data[at + chance.randint(0, 3) :]


def test_fuzzed_cells_never_crash():
    chance = random.Random(1)
    for _ in range(1000):
        check_reading(with_cells_changed(chance))


def test_fuzzed_bytes_never_crash():
    chance = random.Random(2)
    for path in sorted(SAMPLES.iterdir()) * 30:
        check_reading(with_bytes_changed(path.read_bytes(), chance))


def test_fuzzed_worksheets_never_crash():
    for seed in range(100):
        check_reading(
            repacked(WORKBOOK, lambda xml, seed=seed: with_bytes_changed(xml, random.Random(seed)))
        )
