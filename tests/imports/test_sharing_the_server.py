"""What is read in a request, whose turn it is, and how files are kept and dropped."""

import gc
import os
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.utils import timezone

from games.models import Game, Import, ImportedGame, ImportPart
from games.records.imports import destinations, files, importer, jobs, uploads
from games.records.sheets import budget, reader
from players.club_admin import admin_url
from tests.imports.workers import THREE, hidden_rows, imported, killed, worked
from tests.sheets.files import as_workbook
from tests.sheets.workbook_files import (
    GAME,
    as_ods,
    as_xlsb,
    ods_cell,
    ods_row,
    zipped,
)
from tests.support.weekly import Uploader, problems

HEAD, ROW = (ods_row(*map(ods_cell, row)) for row in GAME)
MUCH_WORK = {
    "ods with repeated rows": lambda: as_ods(
        HEAD, ods_row(*map(ods_cell, GAME[1]), repeated=90_000)
    ),
    "ods with a repeated text": lambda: as_ods(ods_row(ods_cell("x" * 5000, repeated=400))),
    "zip of spaces": lambda: zipped({"xl/workbook.xml": " " * 2**21}),
    "xlsx": lambda: as_workbook(page=[["", *[1] * 400]] + [[1]] * 120),
    "xlsb": lambda: as_xlsb(*[(row + 1, 1, 1) for row in range(budget.ROWS + 1)]),
    "short rows": lambda: "Date,Ana,Bo\n" + ",1,2\n" * 6000,
    "one wide row": lambda: "x," * 499 + "\n1" * 2000,
}


@pytest.mark.parametrize("kind", MUCH_WORK)
def test_a_small_file_that_is_much_work_is_not_read_in_the_request(own, monkeypatch, kind):
    layouts_sought, content = [], MUCH_WORK[kind]()
    monkeypatch.setattr(reader, "find_layout", lambda *each: layouts_sought.append(each))
    answer = own.person.upload(content)
    assert len(content) < jobs.SMALL_BYTES
    assert (answer.status, answer.json["status"], layouts_sought) == (202, "queued", [])


@pytest.mark.parametrize(("limit", "value"), [("ROWS", 2), ("CPU_SECONDS", -1)])
def test_it_stays_a_workers_when_it_is_read_again_and_confirmed(own, monkeypatch, limit, value):
    monkeypatch.setattr(budget, limit, value)
    job = worked(own, own.preview(THREE))
    monkeypatch.undo()
    assert own.person.post(f"imports/{job['id']}/preview/", {}).status == 202
    assert own.confirm(worked(own, job)).status == 202
    assert worked(own, job)["report"]["created"] == 3


def test_the_admin_leaves_it_to_a_worker_too(league):
    browser, file = Client(), SimpleUploadedFile("a.ods", MUCH_WORK["ods with repeated rows"]())
    browser.force_login(league.person.user)
    page = browser.post(admin_url(league.club.league, "upload"), {"file": file}, follow=True)
    assert "Waiting for its turn" in page.text


def test_an_import_cannot_make_a_list_of_names_endless(own, settings, monkeypatch):
    settings.THROTTLE = True
    monkeypatch.setattr(destinations, "MOST_NAMES", 4)
    assert own.send(THREE)["status"] == "done"
    assert problems(own.send("Date,Ana,Els\n2026-05-05,1,2")) == ["too_large"]
    assert own.send("Date,Ana,Bob\n2026-05-05,1,2")["report"]["created"] == 1


def test_people_take_turns_and_have_one_worker_each(ana, bart, in_steps, monkeypatch):
    read_file, order = importer.read_file, []
    for person, mark in ((ana, "a1"), (ana, "a2"), (ana, "a3"), (bart, "b1")):
        Uploader(person).preview(mark)

    def note(content, *arguments):
        order.append((content.decode(), gc.get_threshold()[2] > 1000))
        return read_file(content, *arguments)

    monkeypatch.setattr(importer, "read_file", note)
    jobs.run_due_imports()
    assert order == [(mark, True) for mark in ("a1", "b1", "a2", "a3")]
    assert gc.get_threshold()[2] < 1000
    order.clear()
    # Another worker has Ana's first.
    for person, mark in ((ana, "a4"), (ana, "a5"), (bart, "b2")):
        Uploader(person).preview(mark)
    first = Import.objects.filter(status="queued").earliest("created_at")
    Import.objects.filter(id=first.id).update(
        attempts=1, wake_at=timezone.now() + timedelta(minutes=1)
    )
    jobs.run_due_imports()
    assert order == [("b2", True)]


@pytest.mark.django_db(transaction=True)
def test_a_file_is_kept_and_dropped_a_few_parts_at_a_time(league, monkeypatch):
    monkeypatch.setattr(files, "PART_BYTES", 10_000)
    content, parts_by_transaction = os.urandom(95_000), []

    def watch(execute, sql, *arguments):
        if sql.startswith('INSERT INTO "games_importpart"'):
            parts_by_transaction.append(len(connection.atomic_blocks))
        return execute(sql, *arguments)

    browser = Client()
    browser.force_login(league.person.user)
    with connection.execute_wrapper(watch):
        for _ in range(2):
            league.person.upload(content, {"Idempotency-Key": "k"}, dry_run="true").ok()
        browser.post(
            admin_url(league.club.league, "upload"), {"file": SimpleUploadedFile("a", content)}
        )
    assert (parts_by_transaction, Import.objects.count()) == ([1] * 30, 2)
    files.drop_files(Import.objects.all())
    assert ImportPart.objects.count() == 30
    files.clear_away()
    assert (ImportPart.objects.count(), hidden_rows()) == (0, 0)


def test_an_upload_that_never_arrives_is_nobodys_and_is_cleared_away(
    own, monkeypatch, time_machine
):
    monkeypatch.setattr(files, "PART_BYTES", 10)
    assert killed(lambda: own.send(THREE), at=3)
    jobs.run_due_imports()
    assert (own.person.get("imports/").ok()["results"], ImportPart.objects.count()) == ([], 2)
    time_machine.move_to(timezone.now() + uploads.TIME_TO_ARRIVE)
    jobs.run_due_imports()
    assert (Import.with_hidden.count(), ImportPart.objects.count()) == (0, 0)


def test_an_old_import_is_forgotten_in_steps_and_its_games_stay(own, monkeypatch):
    imported(own, THREE)
    monkeypatch.setattr(files, "ROWS_AT_ONCE", 1)
    Import.objects.update(created_at=timezone.now() - uploads.KEPT_FOR)
    uploads.forget_old_imports()
    assert [model.objects.count() for model in (Import, Game, ImportedGame)] == [0, 3, 3]
    assert hidden_rows() == 0
