from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game, Import, ImportPart
from games.records import storage
from games.records.imports import jobs
from games.records.reading import MAX_BYTES
from players.models import Player
from tests.records.files import EXPECTED, LARGE, codes, sample, stored_games
from tests.support.paper import PaperGame


@pytest.mark.parametrize(
    "name", [name for name, games in EXPECTED.items() if isinstance(games, list)]
)
def test_a_sample_is_stored_as_expected_and_only_once(outsider, name):
    dry = outsider.upload(sample(name), dry_run="true")
    assert (dry.status, dry.json["status"], dry.json["report"]["games"]) == (
        201,
        "done",
        EXPECTED[name],
    )
    assert (Game.objects.count(), Player.objects.count()) == (0, 1)
    assert outsider.upload(sample(name)).ok()["report"]["created"] == len(EXPECTED[name])
    again = outsider.upload(sample(name)).ok()["report"]
    assert (again["created"], again["duplicates"]) == (0, len(EXPECTED[name]))
    assert stored_games(outsider) == EXPECTED[name]


def test_one_bad_game_keeps_the_good_ones_out(ana):
    lines = sample("long.csv").decode().splitlines()
    answer = ana.upload("\n".join([*lines[:-1], lines[-1][:-1] + "9"])).ok()
    assert (answer["status"], answer["report"]["problems"][0]["line"]) == ("refused", len(lines))
    assert (Game.objects.count(), Player.objects.count()) == (0, 1)


def test_an_impossible_round_is_kept_only_on_request_and_counts_in_no_bid_statistics(ana):
    assert ana.upload(sample("impossible-tricks.csv")).ok()["status"] == "refused"
    report = ana.upload(sample("impossible-tricks.csv"), accept_impossible="true").ok()["report"]
    record = ana.get(f"games/{report['details'][0]['game_id']}/record/").ok()
    assert (record["rounds"][1]["flags"], record["rounds"][1]["tricks_won"][0]) == (
        ["impossible"],
        8,
    )
    assert ana.get(f"players/{record['seats'][0]['player_id']}/statistics/").ok()["rounds"] == 6


@pytest.mark.parametrize(
    ("options", "attr"),
    [
        ({"dryrun": "true"}, "dryrun"),
        ({"rules": "[]"}, "rules"),
        ({"same": "Ana"}, "same"),
        ({"layout": "[]"}, "layout"),
        ({"layout": '{"tables": [{"step": 99}]}'}, "layout"),
        ({"dry_run": "maybe"}, "dry_run"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_read(ana, options, attr):
    answer = ana.upload(sample("long.csv"), **options)
    assert (answer.status, answer.error["attr"], Import.objects.count()) == (400, attr, 0)


def test_an_oversized_file_or_a_json_body_is_refused(ana):
    assert ana.upload(b"x" * (MAX_BYTES + 1)).refusal == (413, "body_too_large")
    assert "multipart" in ana.post("imports/", {"file": "x"}).error["detail"]


def test_a_problem_carries_the_values_in_its_sentence(ana):
    (problem,) = ana.upload("Date,Bart,Dirk\n03/04/2026,1,2").ok()["report"]["problems"]
    assert problem["params"].items() >= {"first": "2026-04-03", "option": "date_order=dmy"}.items()


def test_a_report_that_was_stored_without_params_gets_empty_ones(ana):
    location = ana.upload(sample("impossible-tricks.csv")).headers["Location"]
    report = Import.objects.get().report
    for problem in report["problems"]:
        del problem["params"]
    Import.objects.update(report=report)
    assert [problem["params"] for problem in ana.get(location).ok()["report"]["problems"]] == [{}]


def test_a_retry_answers_with_the_first_report(ana):
    first, retry = (ana.upload(sample("long.csv"), {"Idempotency-Key": "k"}).ok() for _ in range(2))
    assert (retry, first["report"]["created"]) == (first, 2)


def test_a_large_file_waits_for_a_worker_and_is_its_owners_alone(ana, bart):
    queued = ana.upload(LARGE)
    assert (queued.status, queued.json["report"], Game.objects.count()) == (202, None, 0)
    jobs.run_due_imports()
    done = ana.get(queued.headers["Location"]).ok()
    assert (done["status"], done["progress"], done["report"]["created"]) == ("done", 100, 1500)
    assert (len(done["report"]["games"]), ImportPart.objects.count()) == (1000, 0)
    assert bart.get(queued.headers["Location"]).status == 404


@pytest.mark.parametrize(("crashes", "status", "games"), [(1, "done", 1500), (3, "refused", 0)])
def test_a_crash_leaves_nothing_half_written_and_is_retried_a_few_times(
    ana, monkeypatch, crashes, status, games
):
    def crash_midway(sheet):
        if Game.with_hidden.exists():
            raise MemoryError
        return game_values(sheet)

    game_values = storage.game_values
    location = ana.upload(LARGE).headers["Location"]
    with monkeypatch.context() as patch:
        patch.setattr(storage, "game_values", crash_midway)
        for _ in range(crashes):
            jobs.run_due_imports()
            assert (Game.objects.count(), Player.objects.count()) == (0, 1)
            Import.objects.update(wake_at=timezone.now() - timedelta(seconds=1))
    jobs.run_due_imports()
    assert (ana.get(location).ok()["status"], Game.objects.count()) == (status, games)


def test_an_account_has_only_a_few_imports_under_way(ana, settings):
    settings.THROTTLE = True
    assert [ana.upload(LARGE).status for _ in range(4)] == [202, 202, 202, 409]


def test_a_game_without_a_scored_round_is_no_result(ana):
    rows = [f"2026-01-01,{name},1,2,0," for name in ("Bart", "Chloé", "Dirk")]
    assert "nothing_scored" in codes(
        ana.upload("\n".join(["date,player,round,cards,bid,tricks", *rows]))
    )


def test_rows_made_after_an_import_get_ids_of_their_own(ana):
    for _ in range(2):
        PaperGame(ana).play()
        ana.upload(sample("long.csv" if Game.objects.count() == 1 else "app-export.csv")).ok()
    assert PaperGame(ana).play().totals() == [22, 19, 20]
    assert Game.objects.count() == 6


def test_made_bids_that_cannot_all_be_true_are_a_warning(ana):
    rows = [f"2026-01-01,1,2,{name},2,yes,14" for name in ("Bart", "Chloé", "Dirk")]
    answer = ana.upload("\n".join(["date,round,cards,player,bid,made,score", *rows]))
    assert (answer.json["status"], codes(answer)) == ("done", ["tricks_do_not_add_up"])
