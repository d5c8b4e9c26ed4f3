"""The API, the command and the admin each name an import option in their own way."""

import json
import re
from contextlib import suppress
from io import StringIO
from typing import NamedTuple

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from games.records.import_options import IMPORT_OPTIONS
from players.club_admin import admin_url
from tests.records.files import sample, totals_file


class Case(NamedTuple):
    code: str
    option: str
    file: str | bytes
    given: dict[str, str] = {}


def dated(text):
    return f"Date,Bart,Dirk\n{text},1,2"


def scored(*rounds):
    rows = (f"{number},{bart},{dirk}" for number, (bart, dirk) in enumerate(rounds, 1))
    return "\n".join(["Round,Bart,Dirk", *rows])


CZECH = "Date,Jiří,Bo\n2026-03-14,1,2".encode("cp1250")
IMPOSSIBLE_RECORD = {
    "format": "ohhell-game",
    "version": 1,
    "rules": {},
    "seats": [{"name": "Bart"}, {"name": "Dirk"}],
    "rounds": [{"cards": 1, "bids": [1, 1], "tricks_won": [1, 1]}],
}
CASES = {
    "ambiguous date": Case("ambiguous_date", "date_order", dated("03/04/2026")),
    "short year": Case("short_year", "date_order", dated("14/03/26")),
    "year first": Case("not_a_date", "date_order", dated("45/03/14")),
    "other order": Case("not_a_date", "date_order", dated("14/03/2026"), {"date_order": "mdy"}),
    "no date": Case("no_date", "played_on", "Game,Bart,Dirk\n1,1,2"),
    "ambiguous scores": Case("ambiguous_scores", "scores", scored((10, 11), (21, 22), (33, 34))),
    "scores per round": Case("scores_per_round", "scores", scored((12, 13), (-1, -2), (11, 14))),
    "guessed encoding": Case("encoding_guessed", "encoding", CZECH),
    "wrong encoding": Case("encoding", "encoding", CZECH, {"encoding": "utf-8"}),
    "unknown encoding": Case("encoding", "encoding", CZECH, {"encoding": "klingon"}),
    "no encoding fits": Case("ambiguous_encoding", "encoding", bytes(range(128, 256)) + b"\n"),
    "impossible": Case("tricks_out_of_range", "accept_impossible", sample("impossible-tricks.csv")),
    "record": Case("tricks_do_not_add_up", "accept_impossible", json.dumps(IMPOSSIBLE_RECORD)),
}
# The admin has no such option: it asks who is who.
MERGES = {
    "similar name": Case("similar_name", "same", "Game,Chloé,Cloé,Bo\n1,1,,2\n2,,3,4"),
    "namesakes": Case("duplicate_name", "same", totals_file("Lisa", "Bo"), {"same": "Lisa=Bo"}),
    "unused name": Case("unused_name", "same", totals_file("Lisa", "Bo"), {"same": "Al=Bo"}),
}
# Their problems need stored games, and are tested with those.
ELSEWHERE = {"changed", "choices", "ignore_memory"}
SPELLINGS = {
    "api": re.compile(r"[a-z]_[a-z]|\b(scores|encoding|same)=|option (scores|encoding|same)"),
    "command": re.compile(r"--[a-z]"),
    "admin": re.compile("“"),
}


def flag(name):
    return "--" + name.replace("_", "-")


def content(case):
    return case.file.encode() if isinstance(case.file, str) else case.file


def check_wording(problems, case, place, spelling):
    messages = [problem["message"] for problem in problems if problem["code"] == case.code]
    assert messages, problems
    for message in messages:
        assert spelling in message
        assert [name for name, form in SPELLINGS.items() if form.search(message)] == [place]


def run_command(tmp_path, case, *arguments):
    (path := tmp_path / "games").write_bytes(content(case))
    given, out = [f"{flag(name)}={value}" for name, value in case.given.items()], StringIO()
    with suppress(SystemExit):
        call_command("import_games", path, "--dry-run", *given, *arguments, stdout=out)
    return out.getvalue()


def test_the_cases_cover_the_options_that_problems_mention():
    mentioned = {case.option for case in (CASES | MERGES).values()}
    assert mentioned == IMPORT_OPTIONS.keys() - {"rules", "scoring", "layout"} - ELSEWHERE


@pytest.mark.parametrize("name", CASES | MERGES)
def test_the_api_names_its_fields(ana, name):
    case = (CASES | MERGES)[name]
    report = ana.upload(content(case), dry_run="true", **case.given).ok()["report"]
    check_wording(report["problems"], case, "api", case.option)


@pytest.mark.parametrize("name", CASES | MERGES)
def test_the_command_names_its_flags(tmp_path, name):
    case = (CASES | MERGES)[name]
    problems = json.loads(run_command(tmp_path, case, "--json"))["problems"]
    check_wording(problems, case, "command", flag(case.option))
    printed = run_command(tmp_path, case)
    assert all(problem["message"] in printed for problem in problems)


def test_the_command_names_its_flag_for_a_leagues_game_without_a_date(club, tmp_path):
    case = CASES["no date"]
    report = json.loads(run_command(tmp_path, case, "--json", f"--league={club.league.id}"))
    assert [problem["level"] for problem in report["problems"]] == ["error"]
    check_wording(report["problems"], case, "command", "--played-on")


@pytest.mark.parametrize("name", CASES)
def test_the_admin_names_the_labels_on_its_form(organiser, club, name):
    case = CASES[name]
    file = SimpleUploadedFile("games", content(case))
    preview = organiser.post(admin_url(club.league, "upload"), {"file": file}).url
    page = organiser.get(preview, case.given).context
    check_wording(page["problems"], case, "admin", f"“{page['options'][case.option].label}")
