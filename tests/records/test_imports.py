import json
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games.models import Game, Import, Seat
from games.records import storage
from games.records.imports import uploads
from games.records.reading import MAX_BYTES
from players.models import Player
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD, Caller
from tests.support.processes import ROOT
from tests.support.races import race

SAMPLES = ROOT / "tests/sheets/samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


def sample(name):
    return (SAMPLES / name).read_bytes()


def totals_file(*names, games=1):
    random = Random(len(names))
    rows = [
        ",".join(["2026-01-01", *(str(random.randint(40, 199)) for _ in names)])
        for _ in range(games)
    ]
    return "\n".join([f"Date,{','.join(names)}", *rows])


LARGE = totals_file("Bart", "Chloé", "Dirk", games=1500)


def stored_games(person):
    games = person.get("games/?page_size=200").ok()["results"][::-1]
    return [
        {
            "played_on": game["played_on"],
            "seats": [
                {key: seat[key] for key in ("name", "total", "place")} for seat in game["seats"]
            ],
        }
        for game in games
    ]


def codes(answer):
    return [problem["code"] for problem in answer.ok()["report"]["problems"]]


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


def test_the_chosen_rules_score_a_sheet_without_scores_but_make_it_no_new_game(ana):
    report = ana.upload(sample("long.csv"), scoring="blackout").ok()["report"]
    assert report["details"][0]["scoring"] == "blackout"
    assert report["games"] != EXPECTED["long.csv"]
    assert ana.upload(sample("long.csv")).ok()["report"]["created"] == 0


def test_a_game_is_known_in_another_layout_after_a_correction_and_when_typed_in(ana):
    PaperGame(
        ana,
        names=["Piet", "zoë", "Joël", "Marie-Hélène"],
        totals=[37, 49, 16, 27],
        played_on="2026-01-23",
    )
    game_id = ana.upload(sample("long.csv")).ok()["report"]["details"][0]["game_id"]
    assert ana.upload(sample("totals.csv")).ok()["report"]["duplicates"] == 3
    penalty = {"revision": 0, "seat": 0, "points": -5, "reason": "Revoke"}
    ana.post(f"paper-games/{game_id}/adjustments/", penalty).ok()
    assert ana.upload(sample("long.csv")).ok()["report"]["created"] == 0


def test_two_games_alike_both_come_in_and_a_grown_file_adds_only_its_news(ana):
    header, row = totals_file("Bart", "Chloé", "Dirk").splitlines()
    created = [
        ana.upload("\n".join([header, *[row] * n])).ok()["report"]["created"] for n in (2, 2, 3)
    ]
    assert created == [2, 0, 1]


def test_a_cancelled_game_can_be_imported_anew(ana):
    game_id = ana.upload(sample("scorecard.csv")).ok()["report"]["details"][0]["game_id"]
    ana.post(f"paper-games/{game_id}/cancel/", {"revision": 0}).ok()
    assert ana.upload(sample("scorecard.csv")).ok()["report"]["created"] == 1


def test_no_result_reaches_a_strangers_account_or_a_deleted_one(ana, bart, outsider):
    outsider.post("me/delete/", {"password": PASSWORD}).ok()
    ana.upload(totals_file("ANA", "bart", "Deleted player")).ok()
    assert Seat.objects.filter(player=ana.player).count() == 1
    assert not Seat.objects.filter(player__in=[bart.player, outsider.player]).exists()


@pytest.mark.parametrize("slip", ["Chloe", "Cloé", "Chloéé", "Chlöe", "Cholé"])
def test_a_near_match_is_suggested_and_merged_only_on_request(ana, slip):
    ana.upload(totals_file("Bart", "Chloé", "Dirk")).ok()
    second = totals_file(" bart", slip, "DIRK", "Els")
    (problem,) = ana.upload(second, dry_run="true").ok()["report"]["problems"]
    assert f'--same "{slip}=Chloé"' in problem["message"]
    assert codes(ana.upload(second, same=f"{slip}=Chloé")) == []
    names = [player["name"] for player in ana.get("players/").ok()["results"]]
    assert sorted(names) == ["Bart", "Chloé", "Dirk", "Els", "ana"]


def test_names_that_share_a_table_are_two_people(ana):
    file = totals_file("Lisa", "Lise", "Dirk")
    assert codes(ana.upload(file, dry_run="true")) == []
    assert codes(ana.upload(file, same="Lisa=Lise")) == ["duplicate_name"]


@pytest.mark.parametrize(
    ("options", "attr"),
    [
        ({"dryrun": "true"}, "dryrun"),
        ({"rules": "[]"}, "rules"),
        ({"same": "Ana"}, "same"),
        ({"dry_run": "maybe"}, "dry_run"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_read(ana, options, attr):
    answer = ana.upload(sample("long.csv"), **options)
    assert (answer.status, answer.error["attr"], Import.objects.count()) == (400, attr, 0)


def test_an_oversized_file_or_a_json_body_is_refused(ana):
    assert ana.upload(b"x" * (MAX_BYTES + 1)).refusal == (413, "body_too_large")
    assert "multipart" in ana.post("imports/", {"file": "x"}).error["detail"]


def test_a_retry_answers_with_the_first_report(ana):
    first, retry = (ana.upload(sample("long.csv"), {"Idempotency-Key": "k"}).ok() for _ in range(2))
    assert (retry, first["report"]["created"]) == (first, 2)


def test_a_large_file_waits_for_a_worker_and_is_its_owners_alone(ana, bart):
    queued = ana.upload(LARGE)
    assert (queued.status, queued.json["report"], Game.objects.count()) == (202, None, 0)
    uploads.run_due_imports()
    done = ana.get(queued.headers["Location"]).ok()
    assert (done["status"], done["progress"], done["report"]["created"]) == ("done", 100, 1500)
    assert (len(done["report"]["games"]), bytes(Import.objects.get().content)) == (1000, b"")
    assert bart.get(queued.headers["Location"]).status == 404


@pytest.mark.parametrize(("crashes", "status", "games"), [(1, "done", 1500), (3, "refused", 0)])
def test_a_crash_leaves_nothing_half_written_and_is_retried_a_few_times(
    ana, monkeypatch, crashes, status, games
):
    def crash_midway(sheet):
        if Game.objects.exists():
            raise MemoryError
        return game_values(sheet)

    game_values = storage.game_values
    location = ana.upload(LARGE).headers["Location"]
    with monkeypatch.context() as patch:
        patch.setattr(storage, "game_values", crash_midway)
        for _ in range(crashes):
            uploads.run_due_imports()
            assert (Game.objects.count(), Player.objects.count()) == (0, 1)
            Import.objects.update(wake_at=timezone.now() - timedelta(seconds=1))
    uploads.run_due_imports()
    assert (ana.get(location).ok()["status"], Game.objects.count()) == (status, games)


def test_an_account_has_only_a_few_imports_under_way(ana, settings):
    settings.THROTTLE = True
    assert [ana.upload(LARGE).status for _ in range(4)] == [202, 202, 202, 409]


@pytest.mark.django_db(transaction=True)
def test_racing_uploads_of_one_file_store_it_once(ana):
    answers = race(*[lambda: Caller(ana.token).upload(sample("totals.csv"))] * 3)
    assert sorted(answer.ok()["report"]["created"] for answer in answers) == [0, 0, 3]
    assert Player.objects.count() == 11


def test_a_game_without_a_scored_round_is_no_result(paper, bart):
    paper.write(1, bids=[1, 0, 0]).ok()
    assert codes(bart.upload(paper.read("export/csv/"))) == ["nothing_scored", "unscored_round"]


def test_rows_made_after_an_import_get_ids_of_their_own(ana):
    for _ in range(2):
        PaperGame(ana).play()
        ana.upload(sample("long.csv" if Game.objects.count() == 1 else "app-export.csv")).ok()
    assert PaperGame(ana).play().totals() == [22, 19, 20]
    assert Game.objects.count() == 6
