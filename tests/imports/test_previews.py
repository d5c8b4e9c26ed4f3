"""A dry run that is read again and confirmed."""

import json
from datetime import timedelta

import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.utils import timezone

from games.leagues import groups
from games.models import Game, Import, ImportPart, RememberedName
from games.records.imports import importer, jobs, uploads
from players.models import Role
from tests.records.files import LARGE
from tests.support.people import Caller
from tests.support.races import race
from tests.support.weekly import FIRST, SECOND, Uploader, counts, problems, sheet

AMBIGUOUS = sheet("03/04/2026,1,2,3")


def post_form(person, **fields):
    return person.post(
        "imports/", encode_multipart(BOUNDARY, fields), content_type=MULTIPART_CONTENT
    )


def test_a_preview_is_read_again_and_stored_once(either):
    refused = either.preview(AMBIGUOUS)
    job = either.person.post(f"imports/{refused['id']}/preview/", {"date_order": "mdy"}).ok()
    assert (refused["status"], job["status"], either.games()) == ("refused", "done", [])
    assert either.person.post(f"imports/{job['id']}/preview/", job["options"]).ok() == job
    assert either.confirm(refused).refusal == (409, "stale_preview")
    done, retry = either.confirm(job).ok(), either.confirm(job).ok()
    assert (done, done["dry_run"], done["report"]["created"]) == (retry, False, 1)
    assert ([day for day, _ in either.games()], ImportPart.objects.count()) == (["2026-03-04"], 0)
    assert either.person.post(f"imports/{job['id']}/preview/", {}).refusal == (409, "not_a_preview")


def test_a_refused_confirmation_is_a_preview_that_can_be_mended(own):
    job = own.confirm(own.preview(sheet(FIRST)), same=["Bob=Ana"]).ok()
    assert (job["status"], job["can_confirm"], own.games()) == ("refused", True, [])
    assert own.confirm(job, same=["bob=Rob"]).ok()["status"] == "done"
    assert own.names() == ["Ana", "Bart", "Rob"]


def test_two_organisers_with_one_file_store_it_once(league, ana):
    league.club.club.memberships.create(player=ana.player, name="Second", role=Role.ORGANISER)
    league.send(sheet(FIRST))
    both, grown = [league, Uploader(ana, league.club)], sheet("2026-03-14,44,62,10", SECOND)
    previews = [each.preview(grown, changed="correct") for each in both]
    done = [each.confirm(job).ok() for each, job in zip(both, previews, strict=True)]
    assert [(job["report"]["created"], job["report"]["corrected"]) for job in done] == [
        (1, 1),
        (0, 0),
    ]
    listed = ana.get(f"imports/{league.query}").ok()["results"]
    assert [(job["created"], job["corrected"]) for job in listed] == [(0, 0), (1, 1), (1, 0)]
    assert ana.get("imports/").ok()["results"] == []


@pytest.mark.parametrize("meanwhile", ["corrected", "undone", "similar", "matched"])
def test_a_confirmation_stores_nothing_that_the_preview_did_not_show(own, meanwhile):
    first = own.send(sheet(FIRST))
    grown = sheet("2026-03-14,44,62,10,", f"{SECOND},4", head="Date,Ana,Bart,Bob,Els")
    job = own.preview(grown, changed="correct")
    {
        "corrected": lambda: own.penalise(first),
        "undone": lambda: own.undo(first).ok(),
        "similar": lambda: own.send(sheet(SECOND)),
        "matched": lambda: own.send("Date,Els,Zed\n2025-01-01,1,2", same="Els=Elisabeth"),
    }[meanwhile]()
    before, refused = own.games(), own.confirm(job).ok()
    assert (problems(refused)[0], own.games()) == ("stale_preview", before)
    assert own.confirm(job).refusal == (409, "stale_preview")
    assert own.confirm(refused).ok()["status"] == "done"


@pytest.mark.django_db(transaction=True)
def test_racing_confirmations_correct_once(league):
    league.send(sheet(FIRST))
    grown = sheet("2026-03-14,44,62,10", SECOND)
    one, other = (league.preview(grown, changed="correct") for _ in range(2))

    def confirm(job):
        return lambda: Uploader(Caller(league.person.token)).confirm(job).ok()

    race(confirm(one), confirm(one), confirm(other))
    assert sorted(Game.objects.values_list("revision", flat=True)) == [0, 1]


def test_a_large_preview_is_a_workers_and_a_newer_reading_ends_an_older(own, monkeypatch):
    job, read_file = own.preview(LARGE), importer.read_file
    path = f"imports/{job['id']}/"
    assert own.confirm(job).refusal == (409, "stale_preview")

    def ask_again_meanwhile(*arguments):
        outcome = read_file(*arguments)
        assert own.person.post(f"{path}preview/", {"same": ["Dirk=Dirk V"]}).status == 202
        return outcome

    with monkeypatch.context() as patch:
        patch.setattr(importer, "read_file", ask_again_meanwhile)
        jobs.run_due_imports()
    assert own.person.get(path).ok()["report"] is None
    jobs.run_due_imports()
    assert own.confirm(own.person.get(path).ok()).status == 202
    jobs.run_due_imports()
    assert (Game.objects.count(), own.names()) == (1500, ["Bart", "Chloé", "Dirk V"])


def test_a_file_is_kept_for_a_day_and_only_the_latest_few(own):
    previews = [own.preview(sheet(FIRST)) for _ in range(uploads.FILES_KEPT + 1)]
    assert own.confirm(previews[0]).refusal == (409, "not_a_preview")
    assert ImportPart.objects.count() == uploads.FILES_KEPT
    Import.objects.update(created_at=timezone.now() - timedelta(hours=25))
    uploads.forget_old_imports()
    job = own.person.get(f"imports/{previews[-1]['id']}/").ok()
    assert (job["can_confirm"], counts(job), ImportPart.objects.count()) == (False, (1, 0, 0, 0), 0)


def test_pasted_cells_are_a_file(ana):
    cells = sheet(FIRST).replace(",", "\t")
    job = post_form(ana, text=cells, choices="").ok()
    assert (job["file_name"], job["report"]["created"]) == ("", 1)
    assert post_form(ana, dry_run="true").error["attr"] == "file"
    assert ana.upload(cells, text=cells).error["attr"] == "text"


def test_a_report_names_options_as_its_reader_prefers(own):
    path = f"imports/{own.preview(AMBIGUOUS)['id']}/"
    plain, labelled = (
        own.person.get(path, headers={"Prefer": each}).ok() for each in ("", "labels")
    )
    assert "date_order=dmy" in plain["report"]["problems"][0]["message"]
    assert "“Date order: Day first”" in labelled["report"]["problems"][0]["message"]
    assert "on_screen" not in json.dumps([plain, labelled])


def test_a_report_of_release_1_gets_todays_fields_but_no_undo(own):
    job = own.send(sheet(FIRST))
    old = {name: job["report"][name] for name in ("games", "games_read", "duplicates", "created")}
    fields = ("game_id", "duplicate", "sheet", "line", "rounds", "scoring")
    old |= {"problems": [], "details": [{f: job["report"]["details"][0][f] for f in fields}]}
    Import.objects.update(report=old, revision=0)
    now = own.person.get(f"imports/{job['id']}/").ok()
    assert (counts(now), now["report"]["details"]) == ((1, 0, 0, 0), job["report"]["details"])
    assert own.person.get("imports/").ok()["results"][0]["corrected"] == 0
    assert own.undo(job).refusal == (409, "nothing_to_undo")


def test_a_deleted_club_takes_its_imports_along(league):
    league.send(sheet(FIRST)), league.preview(sheet(SECOND))
    groups.delete_club(league.club.club)
    assert (Import.objects.count(), RememberedName.objects.count()) == (0, 0)
