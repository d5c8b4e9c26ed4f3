"""Importing a file into a league through the API."""

from datetime import date, timedelta
from uuid import uuid4

import pytest

from games.leagues.models import Result
from games.models import Game, Import
from games.records.imports import importer, jobs
from players.models import Role
from tests.support.results import give_address, mail_after_the_delay, pending

SHEET = "date,Ana,Club organiser,Els\n2026-03-14,41,62,27\n"


@pytest.fixture
def send(club):
    return lambda text=SHEET, **options: club.organiser.upload(
        text, league=str(club.league.id), **options
    )


@pytest.fixture
def in_background(monkeypatch):
    monkeypatch.setattr(jobs, "SMALL_BYTES", 0)


def errors(job):
    return [each["code"] for each in job["report"]["problems"] if each["level"] == "error"]


def test_the_games_count_once_and_a_dry_run_stores_nothing(club, send):
    assert send(dry_run=True).ok()["status"] == "done"
    assert (Game.objects.count(), club.club.memberships.count()) == (0, 1)
    job = send().ok()
    assert (job["league"], job["report"]["created"]) == (str(club.league.id), 1)
    assert send().ok()["report"]["duplicates"] == 1
    assert [row["name"] for row in club.standings()] == ["Club organiser", "Ana", "Els"]


@pytest.mark.parametrize("dry_run", [True, False])
def test_the_leagues_checks_are_in_the_report(club, send, settings, dry_run):
    assert errors(send(SHEET.replace("2026", "2016"), dry_run=dry_run).ok()) == ["outside_season"]
    settings.THROTTLE = True
    club.club.member_limit = 2
    club.club.save()
    job = send(dry_run=dry_run).ok()
    assert (job["status"], errors(job)) == ("refused", ["too_many_members"])
    assert (Game.objects.count(), club.club.memberships.count()) == (0, 1)
    club.club.member_limit = 3
    club.club.save()
    assert send(dry_run=dry_run).ok()["status"] == "done"


def test_a_file_is_read_by_the_leagues_rules_unless_it_comes_with_its_own(club, send):
    club.league.rules = {"scoring": "positive"}
    club.league.save()
    unscored = "cards,Ana bid,Ana tricks,Els bid,Els tricks\n2,2,0,1,2\n"
    own = send(unscored, played_on="2026-03-14").ok()
    given = send(unscored, played_on="2026-03-15", scoring="belgian").ok()
    scorings = [job["report"]["details"][0]["scoring"] for job in (own, given)]
    assert scorings == ["positive", "belgian"]


def test_only_an_organiser_imports(club, ana, outsider):
    club.member("Ana", ana)
    assert ana.upload(SHEET, league=str(club.league.id)).refusal == (403, "no_organiser")
    assert outsider.upload(SHEET, league=str(club.league.id)).status == 404
    assert club.organiser.upload(SHEET, league=str(uuid4())).status == 404
    assert club.organiser.upload(SHEET, league="ours").error["attr"] == "league"
    assert not Import.objects.exists()


def test_a_key_belongs_to_one_destination(club, send):
    key = {"Idempotency-Key": "one"}
    assert send(headers=key).ok() == send(headers=key).ok()
    assert club.organiser.upload(SHEET, key).refusal == (409, "idempotency_key_reused")


@pytest.mark.parametrize("when", ["queued", "reading"])
def test_the_worker_checks_the_role_again(club, send, in_background, monkeypatch, when):
    read_file = importer.read_file

    def demote():
        club.club.memberships.update(role=Role.MEMBER)

    def demote_and_read(*arguments):
        demote()
        return read_file(*arguments)

    job = send().ok()
    demote() if when == "queued" else monkeypatch.setattr(importer, "read_file", demote_and_read)
    jobs.run_due_imports()
    job = club.organiser.get(f"imports/{job['id']}/").ok()
    assert (job["status"], errors(job)) == ("refused", ["no_organiser"])
    assert not Game.objects.exists()


def test_five_hundred_games_are_one_mail(
    club, ana, send, in_background, clock, time_machine, django_assert_max_num_queries
):
    club.member("Ana", ana)
    give_address(ana), give_address(club.organiser)
    rows = (f"{date(2024, 1, 1) + timedelta(day)},{day * 7 % 40},5,7\n" for day in range(500))
    assert send("date,Ana,Club organiser,Els\n" + "".join(rows)).status == 202
    with django_assert_max_num_queries(150):
        jobs.run_due_imports()
    assert Result.objects.count() == 500
    with django_assert_max_num_queries(10):
        assert len(pending(ana)) == 50
    assert pending(club.organiser) == []
    (message,) = mail_after_the_delay(time_machine)
    assert "And 490 more results." in message.body
