"""Games that are written in any layout come back exactly, or are refused."""

import pytest

from tests.sheets.files import as_text, layout_of, read
from tests.sheets.writers import WRITERS, is_exact, written

pytestmark = pytest.mark.standalone

SEEDS = range(24)


@pytest.mark.parametrize("writer", WRITERS)
def test_games_come_back_exactly_or_are_refused(writer):
    refused = 0
    for seed in SEEDS:
        games, rows = written(writer, seed)
        reading = read(as_text(rows))
        refused += reading.refused
        assert reading.refused or is_exact(reading, games), seed
    assert refused <= len(SEEDS) / 8


@pytest.mark.parametrize("writer", WRITERS)
def test_reported_layout_gives_the_same_games_when_it_is_given_or_remembered(writer):
    for seed in SEEDS[:6]:
        games, rows = written(writer, seed)
        if not (proposed := read(as_text(rows))).refused:
            layout = layout_of(proposed)
            for again in (read(as_text(rows), layout=layout), read(as_text(rows), [layout])):
                assert (is_exact(again, games), layout_of(again)) == (True, layout), seed


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(
    "save",
    [
        lambda rows: as_text(rows, delimiter=";").encode("utf-16"),
        lambda rows: as_text([["Our Friday games"], [], *rows, [], ["Thanks all"]], delimiter="\t"),
        lambda rows: as_text(["", "", *row] for row in [[], [], *rows]),
        lambda rows: as_text(line for row in rows for line in (row, [])),
    ],
    ids=["semicolons", "title and note", "margins", "empty rows"],
)
def test_the_way_of_saving_changes_nothing(writer, save):
    for seed in SEEDS[:4]:
        games, rows = written(writer, seed)
        if not read(as_text(rows)).refused:
            reading = read(save(rows))
            assert (reading.refused, is_exact(reading, games)) == (False, True), seed
