import shutil
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from ohhell.backups import automatic
from ohhell.backups.archive import BackupError
from ohhell.backups.automatic import back_up_before_migrating, back_up_daily
from ohhell.management.first_start import set_up
from ohhell.status import parts
from ohhell.status.backups import check_backups
from tests.support.processes import eventually

pytestmark = pytest.mark.standalone


@pytest.fixture
def on(club, settings, time_machine):
    """Has the server look at a time in May 2030, and returns the backups' days and hours."""
    settings.DAILY_BACKUPS = 2

    def look(day, hour=19, **options):
        time_machine.move_to(f"2030-05-{day:02} {hour:02}:00Z", tick=False)
        back_up_daily(**options)
        names = [name for name in club.backup_names() if name.startswith("ohhell-daily")]
        return [name.removeprefix("ohhell-daily-2030-05-")[:5] for name in names]

    return look


@pytest.fixture
def outdated(club):
    club.sql("DROP TABLE ohhell_lastoutcome")
    club.sql("DELETE FROM django_migrations WHERE app = 'ohhell'")
    return club


def test_restarts_make_no_more_backups_and_days_off_delete_none(on):
    assert on(1) == on(1, 20) == on(1, 21) == ["01-19"]
    assert on(8) == ["01-19", "08-19"]
    assert on(15) == ["08-19", "15-19"]


def test_an_evening_is_backed_up_when_the_server_stops(on):
    assert on(1) == on(1, stopping=True) == ["01-19"]
    on(8)
    assert on(8, 23, stopping=True) == ["01-19", "08-19", "08-23"]


def test_failures_delete_nothing_and_show_in_the_status(on, club, free_bytes):
    on(1), on(2)
    before = club.backup_names()
    free_bytes(0)
    for day in (3, 4, 5):
        with pytest.raises(BackupError):
            on(day)
    assert club.backup_names() == before
    assert check_backups().state == "problem"
    assert "too full" in check_backups().summary


def test_a_persons_own_backups_are_never_deleted(on, club):
    on(1)
    (daily,) = club.backups.iterdir()
    shutil.copy(daily, daily.with_name("keep.zip"))
    club.run("backup")
    own = set(club.backup_names()) - {daily.name}
    on(2)
    assert on(3) == ["02-19", "03-19"]
    assert len(own & set(club.backup_names())) == 2


def test_a_server_that_started_afresh_keeps_the_backups_of_the_lost_data(on, club):
    on(1)
    club.sql("UPDATE django_migrations SET applied = '2030-05-02 00:00:00'")
    on(2), on(3)
    assert on(4) == ["01-19", "03-19", "04-19"]


def test_a_backup_from_a_wrong_clock_holds_up_no_other(on):
    on(30), on(1)
    assert on(2) == ["01-19", "02-19", "30-19"]


def test_the_status_goes_by_the_files(on, club, time_machine, monkeypatch):
    on(1)
    assert check_backups().state == "ok"
    time_machine.shift(timedelta(days=7))
    assert check_backups().state == "problem"
    monkeypatch.setattr(parts, "STARTED_AT", timezone.now())
    assert check_backups().state == "unknown"
    on(9)
    shutil.rmtree(club.backups)
    assert check_backups().state == "problem"


def test_without_daily_backups_the_status_goes_by_the_last_command(club, settings, time_machine):
    settings.DAILY_BACKUPS = 0
    assert check_backups().state == "off"
    club.run("backup")
    assert check_backups().state == "ok"
    time_machine.move_to(timezone.now() + timedelta(days=9))
    assert check_backups().state == "off"


@pytest.mark.parametrize(
    ("days", "first_look", "looks"),
    [(7, 0, [False, True]), (7, 60, []), (0, 0, [])],
    ids=["long-lived", "short-lived", "off"],
)
def test_when_the_server_looks(settings, monkeypatch, days, first_look, looks):
    settings.DAILY_BACKUPS, seen = days, []
    monkeypatch.setattr(automatic, "FIRST_LOOK", timedelta(seconds=first_look))
    monkeypatch.setattr(automatic, "back_up_daily", seen.append)
    with automatic.keeping_daily_backups():
        eventually(lambda: seen or not looks, "the first look")
    assert seen == looks


def test_an_upgrade_is_preceded_by_a_backup_of_the_old_tables(outdated, new_install):
    output = StringIO()
    set_up(output)
    set_up(output)
    (backup,) = outdated.backups.iterdir()
    assert str(backup) in output.getvalue()
    assert "ohhell_lastoutcome" in connection.introspection.table_names()
    assert "older version" in new_install("copy").run("restore", backup)
    assert "ohhell_lastoutcome" not in connection.introspection.table_names()


def test_no_upgrade_happens_without_its_backup(outdated, free_bytes):
    free_bytes(0)
    with pytest.raises(CommandError, match=r"was not upgraded.*too full.*ohhell migrate"):
        set_up(StringIO())
    assert "ohhell_lastoutcome" not in connection.introspection.table_names()


def test_an_upgrade_that_keeps_failing_keeps_its_first_backup_and_its_last(outdated, time_machine):
    def start():
        time_machine.move_to(timezone.now() + timedelta(seconds=5))
        return back_up_before_migrating()

    first = start()
    outdated.sql("UPDATE auth_group SET name = 'changed by the first attempt'")
    *_, last = [start() for _ in range(3)]
    assert set(outdated.backups.iterdir()) == {first, last}


def test_a_new_install_has_nothing_to_back_up(new_install):
    new_install("new").use()
    assert back_up_before_migrating() is None
