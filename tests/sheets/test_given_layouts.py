"""Layouts that a person has mended, and their use on the same spreadsheet a week later."""

from dataclasses import replace

import pytest

from games.records.imports.json_values import Malformed
from games.records.sheets.layout import FixedLine, Holds, LineRole, Role
from games.records.sheets.layout_json import parse_layout
from tests.sheets.files import as_text, as_workbook, layout_of, problems, read, totals
from tests.sheets.test_layouts import CARD, CARD_TOTALS
from tests.sheets.test_proposals import GAME, NEXT, pad, points

pytestmark = pytest.mark.standalone

SEASON = "Date,Ana,Bo,Kitty\n2026-03-14,41,62,12\n2026-03-21,15,20,30\n"


def with_role(layout, at, role):
    (table,) = layout
    fields = tuple(replace(each, role=role) if each.at == at else each for each in table.fields)
    return (replace(table, fields=fields),)


@pytest.fixture
def without_kitty():
    return with_role(layout_of(read(SEASON)), 4, Role.IGNORE)


def test_a_role_that_is_changed_changes_the_games(without_kitty):
    reading = read(SEASON, layout=without_kitty)
    assert (reading.layout.source, reading.problems) == ("given", [])
    assert totals(SEASON, layout=without_kitty) == [{"Ana": 41, "Bo": 62}, {"Ana": 15, "Bo": 20}]


@pytest.mark.parametrize("way", ["given", "remembered"])
@pytest.mark.parametrize(
    ("grown", "last"),
    [
        (f"{SEASON}2026-03-28,1,2,3", {"Ana": 1, "Bo": 2}),
        ("Our games\n\nDate,Cy,Ana,Bo,Kitty\n2026-03-28,7,1,2,3", {"Cy": 7, "Ana": 1, "Bo": 2}),
        ("DATE;kitty;Ana;Bobby\n28/3/2026;3;1;2", {"Ana": 1, "Bobby": 2}),
        (f"{SEASON},Di,Bo,Kitty\n2026-09-05,1,2,3", {"Di": 1, "Bo": 2}),
    ],
)
def test_a_mended_layout_follows_the_spreadsheet_as_it_changes(without_kitty, way, grown, last):
    options = {"layout": without_kitty} if way == "given" else {"remembered": [without_kitty]}
    assert (read(grown, **options).layout.source, totals(grown, **options)[-1]) == (way, last)


def test_a_remembered_layout_leaves_another_file_alone_but_a_given_one_must_fit(without_kitty):
    reading = read(CARD, [without_kitty])
    assert (reading.layout.source, totals(CARD, remembered=[without_kitty])) == (
        "proposed",
        [CARD_TOTALS],
    )
    assert problems(CARD, "error", layout=without_kitty) == [("layout", None, None)]


@pytest.mark.parametrize("before", ["", "-", "ill"])
def test_a_column_that_nobody_chose_to_leave_out_counts_once_it_has_results(before):
    first = f"Date,Ana,Bo,Cy\n2026-03-14,41,62,{before}\n".replace(",ill", ",\nNote,,,ill")
    grown = first.split("Note")[0] + "2026-03-21,15,20,49"
    assert totals(grown, remembered=[layout_of(read(first))])[-1] == {"Ana": 15, "Bo": 20, "Cy": 49}


def test_a_worksheet_that_was_only_prepared_counts_once_it_is_filled_in():
    known = [layout_of(read(as_workbook(one=points(GAME), two=points(NEXT)[:1])))]
    grown = as_workbook(one=points(GAME), two=points(NEXT))
    assert totals(grown, remembered=known) == [GAME.totals, NEXT.totals]


def test_a_seat_on_a_scorecard_that_was_empty_counts_once_it_is_taken():
    names, headings = ",Ana,,Bo,,Cy,\n", "Cards,Bid,Tricks,Bid,Tricks,Bid,Tricks\n"
    known = [layout_of(read(f"{names}{headings}1,1,1,1,0"))]
    assert list(totals(f"{names}{headings}1,1,1,1,0,0,0", remembered=known)[0]) == [
        "Ana",
        "Bo",
        "Cy",
    ]


def test_a_layout_without_tables_asks_for_a_fresh_proposal(without_kitty):
    assert "Kitty" in totals(SEASON, remembered=[without_kitty], layout=())[0]


def test_a_scorecard_with_other_names_does_not_get_last_weeks():
    other = CARD.replace("Bo", "Cy")
    assert totals(other, remembered=[layout_of(read(CARD))]) == [{"Ana": 21, "Cy": -2}]


def test_a_choice_between_readings_holds_for_next_weeks_worksheet():
    first, second = [["Ana", "Bo"], [10, 11], [12, 21]], [["Ana", "Bo"], [11, 13], [21, 23]]
    reading = read(as_workbook(week1=first), scores="running")
    (_, rounds), grown = reading.layout.others[0], as_workbook(week1=first, week2=second)
    confirmed = layout_of(read(as_workbook(week1=first), layout=rounds, scores="running"))
    assert totals(grown, remembered=[confirmed]) == [{"Ana": 12, "Bo": 21}, {"Ana": 21, "Bo": 23}]


def test_a_pad_is_remembered_for_a_longer_game():
    known = [layout_of(read(as_text(pad(GAME))))]
    assert totals(as_text(pad(NEXT)), remembered=known) == [NEXT.totals]


def test_a_line_that_is_skipped_stays_so_when_it_moves():
    (table,) = layout_of(reading := read(SEASON))
    line = reading.layout.preview[0]["lines"][0]
    known = [(replace(table, lines=(FixedLine(line["at"], LineRole.SKIP, line["text"]),)),)]
    grown = SEASON.replace("Kitty\n", "Kitty\n2026-03-07,1,2,3\n")
    assert [game["Ana"] for game in totals(grown, remembered=known)] == [1, 15]


def test_a_list_of_games_is_not_read_as_last_weeks_rounds_in_silence():
    rounds = [["Date", *GAME.names], *([GAME.day, *row] for row in points(GAME)[1:])]
    season = [rounds[0], *([game.day, *game.totals.values()] for game in (GAME, NEXT))]
    reading = read(as_text(season), [layout_of(read(as_text(rounds)))])
    assert "other_layout" in [problem.code for problem in reading.problems]


def test_a_layout_can_be_written_by_hand_for_cells_without_any_names():
    fields = [
        {"at": at, "role": role, "player": player}
        for at, (player, role) in enumerate(
            [(name, role) for name in ("Ana", "Bo") for role in ("bid", "tricks")], 1
        )
    ]
    layout = parse_layout({"tables": [{"fields": fields}]})
    assert totals("1,1,1,0\n0,0,1,2", layout=layout) == [CARD_TOTALS]


@pytest.mark.parametrize(
    "table", [{"direction": "across"}, {"direction": "across", "headings_at": 1, "holds": "games"}]
)
def test_what_a_layout_leaves_out_is_proposed(table):
    data = "Date,2026-03-14,2026-03-21\nAna,41,15\nBo,62,20"
    found = totals(data, layout=parse_layout({"tables": [table]}))
    assert found == [{"Ana": 41, "Bo": 62}, {"Ana": 15, "Bo": 20}]


def test_games_can_be_turned_into_rounds_and_a_table_can_be_left_out():
    (table,) = layout_of(read(data := SEASON.replace("-21", "-14")))
    as_rounds = (replace(table, holds=Holds.ROUNDS),)
    assert totals(data, layout=as_rounds, scores="round") == [{"Ana": 56, "Bo": 82, "Kitty": 42}]
    nothing = (replace(table, holds=Holds.NOTHING),)
    assert problems(data, "error", layout=nothing) == [("no_games", None, None)]


def test_two_columns_with_one_role_are_refused_at_the_second():
    layout = with_role(layout_of(read(CARD)), 4, Role.BID)
    assert problems(CARD, "error", layout=layout) == [("two_columns", 2, "D")]


@pytest.mark.parametrize(
    ("table", "path"),
    [
        ({"step": 9}, "tables[0].step"),
        ({"fields": [{"at": 1, "role": "points"}]}, "tables[0].fields[0].role"),
        ({"feilds": []}, "tables[0] may only"),
        ({"fields": [{"at": 1, "player": "A\0"}]}, "fields[0].player"),
    ],
)
def test_a_faulty_layout_is_refused_by_its_path(table, path):
    with pytest.raises(Malformed) as refusal:
        parse_layout({"tables": [table]})
    assert path in str(refusal.value.sentence)


def test_the_preview_marks_each_cell_of_the_users_own_grid():
    (sheet,) = read(f"Date,2026-03-14\n{CARD}Total,,,,21,,,-2").layout.preview
    roles = [[cell["role"] for cell in row["cells"][:5]] for row in sheet["rows"]]
    assert roles[:4] == [
        ["title", "title", "ignore", "ignore", "ignore"],
        ["ignore", "ignore", "name", "name", "name"],
        ["heading"] * 5,
        ["round", "cards", "bid", "tricks", "running_total"],
    ]
    assert [(line["at"], line["role"]) for line in sheet["lines"]][-1] == (6, "totals")


def test_the_preview_of_a_long_file_shows_the_row_with_the_error():
    rows = [f"2026-03-14,{n},{'lots' if n == 300 else 1}" for n in range(500)]
    (sheet,) = read("\n".join(["Date,Ana,Bo", *rows])).layout.preview
    assert (302 in [row["line"] for row in sheet["rows"]], sheet["more_rows"]) == (True, 462)


def test_a_skipped_line_is_known_with_its_date_spelt_otherwise_and_a_column_more():
    (table,) = layout_of(reading := read(SEASON))
    line = reading.layout.preview[0]["lines"][0]
    known = [(replace(table, lines=(FixedLine(line["at"], LineRole.SKIP, line["text"]),)),)]
    grown = "Date,Ana,Bo,Kitty,Cy\n14 Mar 2026,41,62,12.0,5\n21 Mar 2026,15,20,30,6"
    assert [game["Ana"] for game in totals(grown, remembered=known)] == [15]


def test_a_column_that_was_left_out_stays_so_when_its_heading_is_respelled(without_kitty):
    assert list(totals(SEASON.replace("Kitty", "Kittie"), remembered=[without_kitty])[0]) == [
        "Ana",
        "Bo",
    ]


def test_hands_that_start_again_get_a_warning_and_a_line_can_begin_a_game():
    game = "3,1,1,1,2\n2,0,0,1,2\n1,1,1,1,0\n"
    data = f"Cards,Ana bid,Ana won,Bo bid,Bo won\n{game}{game}"
    assert ("one_game", 5, None) in problems(data, "warning")
    (table,) = layout_of(read(data))
    parted = (replace(table, lines=(FixedLine(5, LineRole.FIRST_ROUND),)),)
    assert totals(data, layout=parted) == [{"Ana": 32, "Bo": -3}] * 2
