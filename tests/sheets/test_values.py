from datetime import date, time

import pytest

from games.records.sheets.dates import Calendar
from tests.sheets.files import games, problems, read, totals

pytestmark = pytest.mark.standalone


def dated(*dates):
    return "Date;Ana;Bo\n" + "".join(f"{text};10;20\n" for text in dates)


@pytest.mark.parametrize(
    "text",
    [
        *("14/3/2026", "3/14/26", "14.03.26", "2026/03/14", "20260314", "46095", "46095,8"),
        *("Sat 14 Mar 2026", "March 14th, 2026", "zaterdag 14 maart 2026", "14-mrt-26"),
        *("2026-03-14T19:30:00Z", "3/14/2026 7:30 PM"),
    ],
)
def test_spellings_of_a_date(text):
    assert games(dated(text))[0].played_on == date(2026, 3, 14)


@pytest.mark.parametrize(
    ("text", "month", "day"),
    [
        *(("14 mars 2026", 3, 14), ("1er février 2026", 2, 1), ("1ER FEVRIER 2026", 2, 1)),
        *(("lun. 14 déc. 2026", 12, 14), ("mar. 14 avr. 26", 4, 14), ("le 15 août 2026", 8, 15)),
        *(("mar. 10 mars 2026", 3, 10), ("14-juil.-26", 7, 14), ("2 juin 2026", 6, 2)),
        *(("14. März 2026", 3, 14), ("14. Maerz 2026", 3, 14), ("Sa., 14. Mrz. 26", 3, 14)),
        *(("Freitag, den 1. Mai 2026", 5, 1), ("3. Jänner 2026", 1, 3), ("24. Dez 2026", 12, 24)),
        *(("Mar. 14, 2026", 3, 14), ("mar 10 26", 3, 10)),
        # The weekday settles which number is the month.
        *(("vendredi 03/04/2026", 4, 3), ("mer. 03/04/2026", 3, 4), ("mar. 03/02/2026", 2, 3)),
        *(("Fr, 03.04.2026", 4, 3), ("Mi 03.04.2026", 3, 4), ("Mittwoch 03.04.2026", 3, 4)),
    ],
)
def test_french_and_german_dates(text, month, day):
    assert games(dated(text))[0].played_on == date(2026, month, day)


@pytest.mark.parametrize("text", ["Sam 07/03/2026", "Jeu 02/04/2026", "01/03/2026 or so"])
def test_word_that_looks_like_a_weekday_settles_nothing(text):
    assert problems(dated(text), "error") == [("ambiguous_date", 2, "A")]


def test_serial_date_counts_from_the_workbooks_epoch():
    assert Calendar(None, list, from_1904=True).read("44640").day == date(2026, 3, 21)
    assert Calendar(None, list).read("44640").day == date(2022, 3, 20)


def test_time_is_kept():
    assert games(dated("3/14/2026 7:30 PM"))[0].start_time == time(19, 30)


def test_ambiguous_date_names_its_cell_and_the_option():
    (problem,) = read(dated("03/04/2026")).problems
    assert (problem.level, problem.where) == ("error", "line 2, column A")
    assert "date_order=dmy" in problem.message


@pytest.mark.parametrize(
    ("dates", "order", "month"),
    [
        (["03/04/2026"], "dmy", 4),
        (["03/04/2026"], "mdy", 3),
        (["26-03-04"], "ymd", 3),
        (["03/04/2026", "13/04/2026"], None, 4),
        (["03/04/2026", "04/13/2026"], None, 3),
        (["Friday 03/04/2026"], None, 4),
    ],
)
def test_option_or_clue_settles_a_date(dates, order, month):
    played_on = games(dated(*dates), date_order=order)[0].played_on
    assert (played_on.year, played_on.month) == (2026, month)


def test_clues_that_disagree_settle_nothing():
    data = dated("03/04/2026", "13/04/2026", "04/13/2026")
    assert problems(data, "error") == [("ambiguous_date", 2, "A")]


@pytest.mark.parametrize("text", ["31/02/2026", "14 March", "sam. 14 déc.", "7", "soon"])
def test_no_date_is_made_up(text):
    assert problems(dated(text), "error") == [("not_a_date", 2, "A")]


def test_game_without_a_date_warns_unless_one_is_given():
    data = "Game,Ana,Bo\n1,10,20"
    assert problems(data, "warning") == [("no_date", 2, None)]
    assert read(data, played_on=date(2026, 1, 2)).problems == []
    assert games(data, played_on=date(2026, 1, 2))[0].played_on == date(2026, 1, 2)


@pytest.mark.parametrize("text", ["1 234", "1\u202f234", "1'234", "1.234,00", "1,234.0", "1.234E3"])
def test_spellings_of_thousands(text):
    assert totals(f"Date;Ana;Bo\n2026-03-14;{text};5-") == [{"Ana": 1234, "Bo": -5}]


def test_separator_that_may_be_decimal_needs_a_clue():
    assert problems("Date;Ana;Bo\n2026-03-14;1.234;5", "error") == [("ambiguous_number", 2, "B")]
    assert totals("Date;Ana;Bo\n2026-03-14;1.234;5,0") == [{"Ana": 1234, "Bo": 5}]
    assert totals('Date,Ana,Bo\n2026-03-14,"1,234",5') == [{"Ana": 1234, "Bo": 5}]


def test_name_keeps_its_most_common_spelling():
    rows = ["1,ANA  LEE,1", "1,Bo,2", "2,Ana Lee,3", "2,bo,4", "3,Ana\xa0Lee,5", "3,Bo,6"]
    assert totals("\n".join(["game,player,total", *rows]))[0] == {"Ana Lee": 1, "Bo": 2}


@pytest.mark.parametrize("name", ["A" * 65, "A\x1bna", "A\tna", "\u202eAna"])
def test_bad_name_is_refused(name):
    data = f"date,player,total\n2026-03-14,Bo,1\n2026-03-14,{name},2"
    assert problems(data, "error") == [("name", 3, "B")]


def test_foreign_encoding_must_be_named():
    data = "Date,Иван,Ольга\n2026-03-14,1,2".encode("cp1251")
    (warning,) = read(data).problems
    assert (warning.code, "encoding=" in warning.message) == ("encoding_guessed", True)
    assert totals(data, encoding="cp1251") == [{"Иван": 1, "Ольга": 2}]
    assert problems(data, "error", encoding="klingon") == [("encoding", None, None)]
    assert problems(data, "error", encoding="utf-8") == [("encoding", 1, None)]


def test_guessed_encoding_shows_a_name_as_it_was_read():
    data = "Café U Lípy\nDate,Ana,Jiří\n2026-03-14,1,2".encode("cp1250")
    (warning,) = read(data).problems
    assert (warning.level, warning.code) == ("warning", "encoding_guessed")
    assert warning.sentence.params == {
        "encoding": "cp1252",
        "names": ["Jiøí"],
        "option": "encoding=cp1250",
    }
    assert all(words in warning.message for words in ("cp1252", "Jiøí", "encoding=cp1250"))
    assert totals(data, encoding="cp1250") == [{"Ana": 1, "Jiří": 2}]
    assert read(data, encoding="cp1250").problems == []


def test_guessed_encoding_is_reported_for_a_file_without_games():
    found = read("Chère Zoë, no games this week.".encode("cp1252")).problems
    assert {problem.code for problem in found} == {"encoding_guessed", "no_games"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_unicode_needs_no_option_and_gives_no_warning(encoding):
    data = "Date,Jiří,Ольга\n2026-03-14,1,2".encode(encoding)
    assert (totals(data), read(data).problems) == ([{"Jiří": 1, "Ольга": 2}], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_mark_wins_over_the_option(encoding):
    data = "Date,Zoë,Bo\n2026-03-14,1,2".encode(encoding)
    assert totals(data, encoding="cp1250") == [{"Zoë": 1, "Bo": 2}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_that_is_full_of_symbols_is_still_utf_8(encoding):
    data = "Date\tAndré\tAna★\tBo\r\n2026-03-14\t\u22125\t3\t\u2013\r\n".encode(encoding)
    assert (totals(data), read(data).problems) == ([{"André": -5, "Ana★": 3}], [])
