import csv
import io
import json

import pytest
from django.core.management import call_command
from openpyxl import load_workbook

from games.leagues import exports, voiding
from games.records.sheets.output import list_xlsx
from tests.support.clubs import TestClub

FORMULA = "=SUM(A1)"


@pytest.fixture
def club(db):
    club = TestClub()
    club.play("2026-03-21", "20:30", **{FORMULA: 40, "Zoë": -5, "<script>": 12, "Bo": 12})
    club.play("2026-03-14", **{"Bo": 30, "Zoë": 20})
    club.play("2026-03-14", **{"Bo": 1, "Zoë": 2})
    voiding.void(club.play(Bo=99, Ghost=1), "Twice")
    club.ratings()
    return club


def every_export(club):
    season = [export(club.season) for export in exports.SEASON_EXPORTS.values()]
    return [*season, exports.export_ratings(club.league)]


def csv_rows(export):
    return list(csv.reader(io.StringIO(export.content("csv").decode("utf-8-sig"))))


def test_standings_are_a_row_a_player(club):
    assert csv_rows(exports.export_standings(club.season))[:2] == [
        ["Rank", "Player", "Points", "Games", "Counted", "Wins", "Total score", "Tie-break"],
        ["1", "Bo", "150", "3", "3", "1", "43", ""],
    ]


def test_a_name_never_becomes_a_formula(club):
    for export in every_export(club):
        assert f"'{FORMULA}" in [cell for row in csv_rows(export) for cell in row]
        page = load_workbook(io.BytesIO(export.content("xlsx"))).active
        assert {cell.data_type for row in page for cell in row if cell.value == FORMULA} == {"s"}


@pytest.mark.parametrize("file_type", exports.FILE_TYPES)
def test_an_empty_league_exports_its_headings(db, file_type):
    for export in every_export(TestClub()):
        assert len(export.rows) == 1
        assert export.content(file_type)


@pytest.mark.parametrize("file_type", exports.FILE_TYPES)
def test_the_counted_results_can_be_imported_again(club, tmp_path, file_type):
    file, out = tmp_path / f"results.{file_type}", io.StringIO()
    file.write_bytes(exports.export_results(club.season).content(file_type))
    call_command("import_games", str(file), "--dry-run", "--json", stdout=out)
    report = json.loads(out.getvalue())
    assert [problem for problem in report["problems"] if problem["level"] == "error"] == []
    assert [
        (game["played_on"], {seat["name"]: seat["total"] for seat in game["seats"]})
        for game in report["games"]
    ] == [
        ("2026-03-14", {"Bo": 30, "Zoë": 20}),
        ("2026-03-14", {"Bo": 1, "Zoë": 2}),
        ("2026-03-21", {FORMULA: 40, "Zoë": -5, "<script>": 12, "Bo": 12}),
    ]


def test_a_workbook_that_is_made_later_has_the_same_bytes(time_machine):
    time_machine.move_to("2027-01-01")
    first = list_xlsx("Standings", [["Player"], ["Ana"]])
    time_machine.move_to("2027-02-02")
    assert list_xlsx("Standings", [["Player"], ["Ana"]]) == first
    assert list_xlsx("Standings", [["Player"], ["Bart"]]) != first
