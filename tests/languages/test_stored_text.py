"""What one person or a worker has caused to be stored reaches the next in their own language."""

import json

import pytest
from django.contrib.admin.models import LogEntry

from games.leagues import voiding
from games.models import Import
from games.own_reasons import NOBODY_PLAYED
from games.records.imports import jobs
from players.club_admin import admin_url
from tests.languages.full_club import FullClub
from tests.languages.readers import asking, each_language, said_in
from tests.leagues.admin.pages import submit, words
from tests.support.clubs import TestClub
from tests.support.database_text import tables_holding
from tests.support.people import PASSWORD, Person

UNCLEAR_DATES = "Date,Ana,Bart\n03/04/2026,1,2"
READS_TWO_WAYS = "Ana,Bo,Cy\n41,62,10\n15,20,49"


@pytest.fixture
def club(db):
    return TestClub()


def report_of(person, job, language, **options):
    return person.get(f"imports/{job['id']}/", headers=asking(language, **options)).ok()["report"]


@pytest.mark.parametrize("by_worker", [False, True])
def test_a_report_follows_its_reader_and_not_its_sender(ana, monkeypatch, by_worker):
    if by_worker:
        monkeypatch.setattr(jobs, "SMALL_BYTES", 0)
    job = ana.upload(UNCLEAR_DATES, asking("fr"), dry_run="true").ok()
    jobs.run_due_imports()
    (english,), (dutch,), (french,) = (
        report_of(ana, job, language)["problems"] for language in ("en", "nl", "fr")
    )
    assert "2026-04-03" in english["message"]
    assert "3 april 2026" in dutch["message"]
    assert "3 avril 2026" in french["message"]
    assert "date_order=dmy" in dutch["message"]
    assert dutch["where"] == said_in("nl", "line %(line)s, column %(column)s", line=2, column="A")
    words_aside = {"message": "", "where": ""}
    assert english | words_aside == dutch | words_aside == french | words_aside
    (on_screen,) = report_of(ana, job, "nl", labels=True)["problems"]
    assert said_in("nl", "Day first") in on_screen["message"]


@each_language
def test_another_layout_is_described_to_its_reader(ana, language):
    job = ana.upload(READS_TWO_WAYS, dry_run="true", scores="round").ok()
    (english,) = job["report"]["other_layouts"]
    (other,) = report_of(ana, job, language)["other_layouts"]
    assert "Ana 56, Bo 82, Cy 59" in other["description"]
    assert "game" in english["description"]
    assert "game" not in other["description"]
    assert other["layout"] == english["layout"]


@each_language
def test_a_records_faulty_rules_are_explained_to_the_reader(ana, table, language):
    table.finish()
    record = table.people[0].get(f"games/{table.id}/record/").ok()
    record["rules"] |= {"min_cards": 9, "max_cards": 5}
    job = ana.upload(record, dry_run="true").ok()
    (english,), (local,) = job["report"]["problems"], report_of(ana, job, language)["problems"]
    assert "min_cards (9)" in local["message"]
    assert english["params"]["reasons"] in english["message"]
    assert english["params"]["reasons"][:20] not in local["message"]


def test_a_report_that_was_stored_as_text_still_opens(ana):
    job = ana.upload(UNCLEAR_DATES, dry_run="true").ok()
    report = job["report"]
    report["problems"][0] |= {"message": "100% sure?", "on_screen": "Sure?"}
    Import.objects.update(report=report)
    assert report_of(ana, job, "nl")["problems"][0]["message"] == "100% sure?"
    assert report_of(ana, job, "nl", labels=True)["problems"][0]["message"] == "Sure?"


@each_language
def test_the_servers_own_reason_is_translated_and_a_persons_is_not(club, language):
    voiding.void(club.play("2026-03-15", Ana=1, Bart=2), NOBODY_PLAYED)
    voiding.void(club.play("2026-03-14", Ana=1, Bart=2), "Monday")
    listed = club.organiser.get(f"seasons/{club.season.id}/results/", headers=asking(language))
    reasons = [result["void_reason"] for result in listed.ok()["results"]]
    assert reasons == [said_in(language, NOBODY_PLAYED), "Monday"]


def test_a_sheets_history_follows_its_reader(ana):
    ana.upload("Date,Ana,Bart,Cy\n2026-03-14,41,62,10").ok()
    job = ana.upload("Date,Ana,Bart,Cy\n2026-03-14,44,62,10", asking("fr"), changed="correct").ok()
    path = f"paper-games/{job['report']['details'][0]['game_id']}/history/"
    reason = "Corrected in an imported file."
    assert ana.get(path).ok()["results"][0]["reason"] == reason
    assert ana.get(path, headers=asking("nl")).ok()["results"][0]["reason"] == said_in("nl", reason)


def test_the_admins_history_follows_its_reader(club):
    french, dutch, english = (FullClub.browser(club.organiser, each) for each in ("fr", "nl", "en"))
    result = club.play(Ana=1, Bart=2)
    submit(french, admin_url(result, "void"), reason='100% "fout"')
    french.post(admin_url(result, "restore"))
    submit(french, admin_url(club.season), name="Lente", minimum_games=3)
    history = admin_url(result, "history")
    assert (
        said_in("nl", "Voided: %(reason)s", reason="100% &quot;fout&quot;")
        in dutch.get(history).text
    )
    assert said_in("nl", "Restored the game. It counts again.") in words(dutch.get(history))
    assert "Restored the game. It counts again." in words(english.get(history))
    history = admin_url(club.season, "history")
    assert said_in("nl", "minimum games").lower() in words(dutch.get(history)).lower()
    assert "Changed Name and Minimum games." in words(english.get(history))
    # Release 1.0.0 stored finished text, which may begin with a name.
    for text in ("{Ana} left.", "[Ana] left."):
        LogEntry.objects.update(change_message=text)
        assert text in words(dutch.get(history))


def test_a_deleted_name_leaves_the_admins_history_whatever_its_signs(club):
    leaver = Person("leaver")
    club.member('Mina "Q" Z', leaver)
    organiser, result = FullClub.browser(club.organiser, "fr"), club.play(Ana=1, Bart=2)
    submit(organiser, admin_url(result, "void"), reason='Mina "Q" Z objected')
    leaver.post("me/delete/", {"password": PASSWORD}).ok()
    assert tables_holding("Mina") == []
    assert "Deleted player objected" in organiser.get(admin_url(result, "history")).text


def test_the_data_download_is_the_same_text_in_any_language(club):
    club.organiser.upload(UNCLEAR_DATES, asking("fr"), dry_run="true").ok()
    result = club.play(Ana=1, Bart=2)
    submit(FullClub.browser(club.organiser, "fr"), admin_url(result, "void"), reason="Oups")
    english, dutch = (
        club.organiser.get("me/export/everything/", headers=asking(language)).ok()
        for language in ("en", "nl")
    )
    for section in ("imports", "admin_actions"):
        assert dutch["sections"][section] == english["sections"][section]
    assert dutch["games"] == english["games"]
    assert [entry["what"] for entry in dutch["sections"]["admin_actions"]] == ["Voided: Oups"]
    assert "2026-04-03" in dutch["sections"]["imports"][0]["report"]["problems"][0]["message"]
    assert "templates" not in json.dumps(dutch)
