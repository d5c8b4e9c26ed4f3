import random
import re

import pytest

from games.records.import_options import ReadOptions
from games.records.sheet import Flag
from games.records.sheets.reader import read_sheets
from games.rules import HouseScoring
from tests.sheets.files import (
    EXPECTED,
    SAMPLES,
    TEXT_SAMPLES,
    as_text,
    as_workbook,
    games,
    problems,
    read,
    report,
    sample_rows,
    totals,
)

pytestmark = pytest.mark.standalone


def each_cell(change):
    return lambda rows: as_text([[change(cell) for cell in row] for row in rows])


def each_number(spell):
    return each_cell(lambda cell: spell(int(cell)) if re.fullmatch(r"-?\d+", cell) else cell)


def each_heading(change):
    headings = r"(?i)bid|tricks.*|total|round|date|player.*|bod|slagen|ronde|cards"
    return each_cell(lambda cell: change(cell) if re.fullmatch(headings, cell) else cell)


def typed(cell):
    return int(cell) if re.fullmatch(r"-?\d+", cell) else cell or None


VARIATIONS = {
    "semicolons": lambda rows: as_text(rows, delimiter=";"),
    "tabs": lambda rows: as_text(rows, delimiter="\t"),
    "sep line": lambda rows: "sep=|\r\n" + as_text(rows, delimiter="|"),
    "all quoted": lambda rows: as_text(rows, quoting=1),
    "old Mac line ends": lambda rows: as_text(rows, lineterminator="\r"),
    **{
        name: lambda rows, name=name: as_text(rows).encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
    "capitals": each_heading(str.upper),
    "spaces": each_cell(lambda cell: f" {cell}\xa0"),
    "empty rows": lambda rows: as_text(line for row in rows for line in (row, ["", ""])),
    "empty columns": lambda rows: as_text(["", *row[:2], "", *row[2:], ""] for row in rows),
    "title": lambda rows: as_text([["Our club; all games"], ["Exported", "2026-12-01"], [], *rows]),
    "note": lambda rows: as_text([*rows, [], ["Thanks all", "see you soon"]]),
    "decimal point": each_number(lambda n: f"{n}.0"),
    "decimal comma": each_number(lambda n: f"{n},00"),
    "signs": each_number(lambda n: f"{n:+}".replace("-", "\u2212")),
    "brackets": each_number(lambda n: f"({-n})" if n < 0 else str(n)),
    "workbook": lambda rows: as_workbook(games=[[typed(cell) for cell in row] for row in rows]),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_gives_its_games_and_no_problems(name):
    data = (SAMPLES / name).read_bytes()
    assert report(data) == EXPECTED[name]
    expected = {"encoding_guessed"} if name == "scorecard-dutch.csv" else set()
    assert {p.code for p in read(data).problems} - {"skipped_column"} == expected


@pytest.mark.parametrize("variation", VARIATIONS)
@pytest.mark.parametrize("name", TEXT_SAMPLES)
def test_file_as_people_save_it_gives_the_same_games(name, variation):
    assert report(VARIATIONS[variation](sample_rows(name))) == EXPECTED[name]


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("name", TEXT_SAMPLES)
def test_old_code_page_is_warned_about_and_may_need_the_option(name, encoding):
    data = as_text(sample_rows(name)).encode(encoding)
    assert report(data, encoding=encoding) == EXPECTED[name]
    warned = "encoding_guessed" in [problem.code for problem in read(data).problems]
    assert warned == (not data.isascii())
    # This sample has too few accented letters to tell the encoding by.
    if name != "long.csv":
        assert report(data) == EXPECTED[name]


@pytest.mark.parametrize("name", TEXT_SAMPLES)
def test_row_of_column_sums_changes_nothing(name):
    rows = sample_rows(name)
    columns = zip(*(row for row in rows if len(row) == len(rows[-1])), strict=True)
    sums = [sum(n for n in map(typed, column) if isinstance(n, int)) or "" for column in columns]
    assert report(as_text([*rows, ["Total", *sums[1:]]])) == EXPECTED[name]


@pytest.mark.parametrize("name", TEXT_SAMPLES)
def test_header_may_be_repeated_on_a_second_page(name):
    rows = sample_rows(name)
    header = rows[2:4] if "scorecard" in name else rows[:1]
    assert report(as_text([*rows[:-2], *header, *rows[-2:]])) == EXPECTED[name]


@pytest.mark.parametrize("name", TEXT_SAMPLES)
def test_rows_and_columns_may_come_in_any_order(name):
    rows = sample_rows(name)
    top = 4 if "scorecard" in name else 1
    mixed = rows[:top] + random.Random(1).sample(rows[top:], len(rows) - top)
    found = totals(as_text(row[::-1] if len(row) > 2 else row for row in mixed))
    assert sorted(sorted(game.items()) for game in found) == sorted(
        sorted((seat["name"], seat["total"]) for seat in game["seats"]) for game in EXPECTED[name]
    )


def test_impossible_round_is_refused_at_its_cell_unless_accepted():
    data = (SAMPLES / "impossible-tricks.csv").read_bytes()
    assert problems(data, "error") == [("tricks_out_of_range", 3, "H")]
    assert "accept_impossible" in read(data).problems[-1].message
    assert ("tricks_out_of_range", 3, "H") in problems(data, "warning", accept_impossible=True)
    (sheet,) = games(data, accept_impossible=True)
    assert [round.flags for round in sheet.rounds[:3]] == [[], [Flag.IMPOSSIBLE], []]


def test_house_scoring_and_decks_follow_from_made_flags():
    (sheet,) = games((SAMPLES / "made-flags.csv").read_bytes())
    assert sheet.rules.house_scoring == HouseScoring(10, 1, "square", missed_base=-5)
    assert (sheet.decks, sheet.hand_sizes) == (2, [8, 7, 6, 6, 7, 8])


def test_progress_rises_to_one():
    shares = []
    read_sheets((SAMPLES / "scorecards.xlsx").read_bytes(), ReadOptions(), shares.append)
    assert len(shares) > 2
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_error_in_the_progress_callback_is_not_blamed_on_the_file():
    def cancel(share):
        if share < 1:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        read_sheets((SAMPLES / "scorecards.xlsx").read_bytes(), ReadOptions(), cancel)
