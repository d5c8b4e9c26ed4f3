"""Text that PostgreSQL cannot store, and faults, end in a clear answer and leave no job waiting."""

import json
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import OperationalError

from games.models import Game, Import
from games.records.imports import jobs
from games.records.imports.staging import Staged
from tests.records.files import LARGE
from tests.support.weekly import FIRST, problems, sheet

CARD = "Round,Ana,Bart\n1,10,12\n2,-1,11\n{},-5,\n"
RECORD = {
    "format": "ohhell-game",
    "version": 1,
    "rules": {},
    "seats": [{"name": "Ana", "total": 1}, {"name": "Bart", "total": 2}],
    "rounds": [],
}


def files_with(sign):
    yield sheet(FIRST, head=f"Date,A{sign}na,Bart,Bob")
    yield sheet(f"2026-03-14,4{sign}1,62,10")
    yield sheet(f"2026-{sign}03-14,41,62,10")
    yield f"Club{sign} night\n{sheet(FIRST)}"
    yield CARD.format(f"Penalty: re{sign}voke")
    yield CARD.format("Penalty: " + "long " * 50)
    yield json.dumps(RECORD | {"rules": {f"a{sign}": 1, "preset": sign}})
    yield json.dumps(RECORD | {"seats": [{"name": f"A{sign}", "total": 1}] * 2})
    yield json.dumps(RECORD | {"adjustments": [{"seat": 0, "points": 1, "reason": sign}]})


@pytest.mark.parametrize(("sign", "encoding"), [("\0", "utf-8"), ("\ud800", "utf-7")])
def test_no_file_fails_the_server(own, sign, encoding):
    for text in files_with(sign):
        content = text.encode("utf-8" if text.startswith("{") else encoding)
        job = own.confirm(own.preview(content, encoding=encoding, scores="round")).ok()
        assert job["status"] in ("done", "refused")
        assert not {"import_failed", "internal"} & set(problems(job)), text


def form(name, value, disposition=""):
    def part(name, value, more=""):
        return f'--b\r\nContent-Disposition: form-data; name="{name}"{more}\r\n\r\n{value}\r\n'

    file = "" if name in ("text", "file") else part("file", sheet(FIRST), '; filename="a"')
    return f"{file}{part(name, value, disposition)}--b--\r\n".encode()


@pytest.mark.parametrize(("sign", "charset"), [("\0", "utf-8"), ("+2AA-", "utf-7")])
def test_no_field_or_file_name_fails_the_server(ana, sign, charset):
    def send(body):
        return ana.post(
            "imports/", body, content_type=f"multipart/form-data; boundary=b; charset={charset}"
        )

    for name in ("text", "scoring", "encoding", "rules", "layout", "same", "choices", "changed"):
        assert send(form(name, f"A{sign}=B")).status == 400, name
    assert send(form(f"a{sign}", "1")).status == 400
    assert send(form("file", sheet(FIRST), f'; filename="a{sign}{"b" * 300}.csv"')).status == 201


@pytest.mark.parametrize("escape", ["\\u0000", "\\ud800"])
def test_an_escape_in_a_json_option_is_refused(ana, escape):
    assert ana.upload(sheet(FIRST), rules=f'{{"preset": "{escape}"}}').status == 400
    assert ana.upload(sheet(FIRST), layout=f'{{"tables": [{{"sheet": "{escape}"}}]}}').status == 400


def test_the_command_takes_a_file_name_that_is_no_unicode(db, tmp_path):
    (file := tmp_path / "caf\udce9.csv").write_text(sheet(FIRST))
    call_command("import_games", file, stdout=StringIO())
    assert Import.objects.get().file_name == "caf\ufffd.csv"


@pytest.mark.parametrize(
    ("content", "error"),
    [(sheet(FIRST), KeyError), (sheet(FIRST), OperationalError), (LARGE, KeyError)],
    ids=["small", "small and transient", "large"],
)
def test_a_fault_ends_the_job_and_blocks_no_good_file(own, monkeypatch, settings, content, error):
    def fail(*arguments):
        raise error

    settings.THROTTLE = True
    with monkeypatch.context() as patch:
        patch.setattr(Staged, "write_the_rest", fail)
        for _ in range(settings.WAITING_IMPORTS_PER_ACCOUNT):
            path = f"imports/{own.send(content)['id']}/"
            if content is LARGE:
                jobs.run_due_imports()
            assert problems(own.person.get(path).ok()) == ["import_failed"]
    assert not Game.objects.exists()
    assert own.send(sheet(FIRST))["report"]["created"] == 1
