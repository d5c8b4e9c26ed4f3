import json
import re
import uuid
from copy import deepcopy
from io import BytesIO
from random import Random

import pytest
from django.utils import timezone
from hypothesis import HealthCheck, Phase, given, settings
from openpyxl import load_workbook

from games.models import Game
from games.records.import_options import ReadOptions
from games.records.imports import importer, jobs
from games.records.imports.destinations import Destination
from games.records.imports.reports import describe_report
from games.records.imports.storing import GameRows
from games.records.reading import ReadGame
from games.sentences import Audience
from players.roster import Roster
from tests.sheets.strategies import sheets
from tests.support.paper import PaperGame
from tests.support.people import Person
from tests.support.processes import ROOT
from tests.support.tables import TestTable


def somebody():
    return Person(f"somebody-{uuid.uuid4().hex[:8]}")


def imported_by(person, content):
    """The path of the one game in this file."""
    location = person.upload(content).headers["Location"]
    jobs.run_due_imports()
    report = person.get(location).ok()["report"]
    assert report["created"] == 1, report["problems"]
    return f"games/{report['details'][0]['game_id']}/"


def game_in(record):
    """A record without what belongs to the server that holds it."""
    seats = [{**seat, "player_id": None} for seat in record["seats"]]
    return {**record, "seats": seats, "id": None, "started_at": None, "ended_at": None}


@settings(
    max_examples=25,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(sheet=sheets().filter(lambda sheet: sheet.rounds_scored() or not sheet.rounds))
def test_any_paper_game_comes_back_from_its_record(db, sheet):
    owner, other = somebody(), somebody()
    rows = GameRows(Roster(owner.player), None)
    game_id = rows.add_game(ReadGame(sheet), "key", timezone.now())
    rows.flush()
    record = owner.get(f"games/{game_id}/export/json/").ok()
    assert [seat["total"] for seat in record["seats"]] == sheet.totals()
    assert game_in(other.get(f"{imported_by(other, record)}record/").ok()) == game_in(record)


@pytest.mark.parametrize(
    "rules",
    [{"max_cards": 2}, {"min_cards": 13, "max_cards": 13, "scoring": "anderson"}],
    ids=["blind", "no-trump"],
)
def test_an_online_game_comes_back_card_by_card_and_cannot_be_edited(db, rules):
    table, other = TestTable(2, bots=2, **rules), somebody()
    table.people[1].post(f"{table.path}leave/").ok()
    table.finish(Random(1))
    record = table.people[0].get(f"{table.path}record/").ok()
    path = imported_by(other, record)
    assert game_in(other.get(f"{path}record/").ok()) == game_in(record)
    assert (
        other.get(f"{path}positions/9/").ok()
        == table.people[0].get(f"{table.path}positions/9/").ok()
    )
    assert other.get(path).ok()["imported"] is True
    assert other.post(f"paper-{path}undo/", {"revision": 0}).refusal == (409, "not_a_paper_game")
    assert len(table.people[0].get("games/").ok()["results"]) == 1
    assert table.people[0].upload(record).ok()["report"]["duplicates"] == 1


@pytest.fixture
def record(table):
    table.play(1, 0, 0, "9H", "QH", "2C", "4H", "3D", "AS")
    table.finish()
    return table.people[0].get(f"{table.path}record/").ok()


def tampered(record, path, value):
    record = target = deepcopy(record)
    for key in path[:-1]:
        target = target[key]
    target[path[-1]] = value
    return record


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("rounds", 0, "tricks", 0, "cards"), ["4H", "QH", "2C"], "You do not hold 4H"),
        (("rounds", 0, "tricks", 0, "winner"), 0, "winner is not what the cards give"),
        (("rounds", 0, "bids"), [1, 0, 1], "bids[2] is against the rules"),
        (("rounds", 0, "scores"), [11, -1, -1], "scores is not what the cards give"),
        (("rounds", 0, "trump_card"), "AS", "one card twice"),
        (("rounds", 1, "dealer"), 1, "rounds[1]"),
        (("rounds",), [], "hand sizes"),
        (("seats", 0, "total"), 99, "seats[0].total"),
        (("seats", 0, "name"), "two\nlines", "not a name"),
        (("rules", "scoring"), "other", "rules are not valid"),
        (("status",), "playing", "not finished"),
        (("version",), 2, "newer"),
    ],
)
def test_a_record_that_does_not_replay_is_refused_with_its_place(
    record, outsider, path, value, words
):
    answer = outsider.upload(tampered(record, path, value)).ok()
    assert answer["status"] == "refused"
    assert words in answer["report"]["problems"][0]["message"]
    assert Game.objects.count() == 1


def paths_in(node, path=()):
    children = (
        node.items()
        if isinstance(node, dict)
        else enumerate(node)
        if isinstance(node, list)
        else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from paths_in(child, (*path, key))


def test_no_damage_to_a_record_crashes_the_import(record, paper, outsider):
    paper.play().post("adjustments", seat=0, points=1, reason="Bonus", round=1).ok()
    odd = [None, True, -1, 0, 3, 10**30, 1.5, "", "AS", "\0", "\ud800", [], [[]], {}, {"a": 1}]
    random, accepted = Random(4), 0
    for original in (record, paper.read("record/")):
        paths = list(paths_in(original))
        for _ in range(700):
            data = json.dumps(tampered(original, random.choice(paths), random.choice(odd))).encode()
            if random.random() < 0.05:
                data = data[: random.randrange(1, len(data))]
            outcome = importer.read_file(data, ReadOptions(), lambda share: None)
            if not outcome.reading.refused:
                jobs.store_at_once(outcome, Destination(outsider.player), lambda share: None, "")
                accepted += 1
            json.dumps(describe_report(outcome, Audience.API), ensure_ascii=False).encode()
    assert 50 < accepted < 1000
    outsider.get("me/export/").ok()


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
def test_a_scorecard_comes_back_from_a_spreadsheet_and_a_name_stays_text(ana, bart, file_type):
    game = PaperGame(ana, names=["=SUM(A1)", "+1", "@Dirk"]).play()
    game.post("adjustments", seat=1, points=-5, reason="=1+1", round=2).ok()
    answer = ana.get(f"{game.path}export/{file_type}/", headers={"Accept": "text/csv"})
    assert answer.headers["Content-Disposition"].endswith(f'.{file_type}"')
    if file_type == "csv":
        assert "'=SUM(A1)" in answer.json.decode()
    else:
        cells = [cell for row in load_workbook(BytesIO(answer.json)).active.rows for cell in row]
        assert {cell.data_type for cell in cells if cell.value == "=SUM(A1)"} == {"s"}
    path = imported_by(bart, answer.json)
    assert bart.get(f"{path}scorecard/").ok() == game.read("scorecard/")
    assert [seat["name"] for seat in bart.get(path).ok()["seats"]] == ["=SUM(A1)", "+1", "@Dirk"]


@pytest.mark.parametrize("file_type", ["json", "csv", "xlsx"])
def test_namesakes_in_an_online_game_stay_two_players(table, outsider, file_type):
    for person in table.people:
        person.patch("me/", {"name": "Jan"}).ok()
    table.finish()
    path = imported_by(outsider, table.people[0].get(f"{table.path}export/{file_type}/").json)
    seats = outsider.get(path).ok()["seats"]
    assert [seat["name"] for seat in seats] == ["Jan", "Jan (seat 2)", "Jan (seat 3)"]
    assert [seat["total"] for seat in seats] == [seat["total"] for seat in table.view()["seats"]]


@pytest.mark.parametrize("file_type", ["json", "csv", "xlsx"])
def test_a_game_in_any_state_can_be_exported_by_who_may_see_it(ana, outsider, file_type):
    games = [
        TestTable([ana], seats=3),
        TestTable([ana], bots=2),
        PaperGame(ana),
        PaperGame(ana, totals=[1, 2, 3]),
    ]
    for game in games:
        path = f"{game.path}export/{file_type}/"
        assert (ana.get(path).status, outsider.get(path).status) == (200, 404)
    assert ana.get(f"{games[0].path}export/pdf/").status == 404


def test_one_download_holds_all_my_finished_games_and_imports_again(ana, bart):
    assert ana.get("me/export/").ok()["games"] == []
    online = TestTable([ana], bots=2, max_cards=1)
    online.finish()
    paper = PaperGame(ana).play()
    PaperGame(ana), PaperGame(bart, totals=[1, 2, 3])
    download = ana.get("me/export/").ok()
    assert [record["id"] for record in download["games"]] == [str(online.id), paper.id]
    assert ana.upload(download).ok()["report"]["created"] == 0
    assert bart.upload(download).ok()["report"]["created"] == 2


def test_the_manuals_example_is_a_valid_record(ana):
    example = re.search(r"```json\n(.*?)```", (ROOT / "docs/records.md").read_text(), re.DOTALL)[1]
    record = ana.get(f"{imported_by(ana, example)}record/").ok()
    assert record["rounds"] == json.loads(example)["rounds"]


def test_my_own_export_is_known_after_a_correction_and_with_bots(ana):
    online, paper = TestTable([ana], bots=2, max_cards=1), PaperGame(ana).play()
    online.finish()
    files = [paper.read("record/"), ana.get(f"{online.path}export/csv/").json]
    paper.write(1, tricks=[0, 1, 1]).ok()
    assert [ana.upload(file).ok()["report"]["duplicates"] for file in files] == [1, 1]


def test_a_late_joiners_place_at_the_table_comes_back(paper, bart):
    paper.play(1).post("seats", name="Els", after_seat=0).ok()
    paper.post("finish").ok()
    path = imported_by(bart, paper.read("record/"))
    assert bart.get(path).ok()["paper"]["seating"] == [0, 3, 1, 2]


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
def test_the_scorecard_of_an_unfinished_game_is_refused(ana, bart, file_type):
    cancelled = PaperGame(ana).play(1)
    Game.objects.filter(id=cancelled.id).update(status="cancelled")
    for game in (PaperGame(ana).play(1), cancelled, TestTable([ana], seats=3)):
        answer = bart.upload(ana.get(f"{game.path}export/{file_type}/").json).ok()
        assert answer["status"] == "refused"
        assert "game_not_finished" in [problem["code"] for problem in answer["report"]["problems"]]
