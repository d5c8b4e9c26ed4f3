from pathlib import Path

import pytest

from players.outcomes import Activity, record_failure
from tests.status.workers import all_report
from tests.support.clubs import TestClub


@pytest.fixture
def admin(client, boss):
    all_report()
    client.force_login(boss.user)
    return client


def test_the_page_and_its_buttons_are_for_superusers(client, db, mailoutbox, settings):
    organiser = TestClub().organiser.user
    organiser.is_staff = True
    organiser.save()
    client.force_login(organiser)
    assert "/admin/status/" not in client.get("/admin/").text
    for page in ("", "test-mail/", "backup/"):
        assert client.post(f"/admin/status/{page}", {"email": "a@example.org"}).status_code == 403
    assert (mailoutbox, settings.BACKUP_DIR.exists()) == ([], False)


def test_the_front_page_warns_only_of_a_problem(admin, boss):
    page = admin.get("/admin/").text
    assert "/admin/status/" in page
    assert "needs attention" not in page
    assert boss.get("server/status/").ok()["well"]

    record_failure(Activity.MAIL, "<b>`<i>`")
    for page in (admin.get("/admin/").text, admin.get("/admin/status/").text):
        assert "needs attention" in page.lower()
        assert "&lt;b&gt;<code>&lt;i&gt;</code>" in page
    assert not boss.get("server/status/").ok()["well"]


def test_the_test_mail_button_says_what_happened(admin, mailoutbox, states):
    def press(address):
        return admin.post("/admin/status/test-mail/", {"email": address}, follow=True).text

    assert "is not an email address" in press("boss")
    assert states("mail") == ["unknown"]
    assert "accepted a mail for boss@example.org" in press("boss@example.org")
    assert len(mailoutbox) == 1


def test_the_backup_button_makes_one_only_when_pressed(admin, settings):
    admin.get("/admin/status/backup/")
    page = admin.post("/admin/status/backup/", follow=True).text
    (backup,) = settings.BACKUP_DIR.iterdir()
    assert f"Made the backup {backup}" in page


def test_the_api_makes_a_backup_or_says_why_not(boss, settings, states):
    made = boss.post("server/backups/").ok()
    assert Path(made["path"]).stat().st_size == made["bytes"]
    assert states("backups") == ["ok"]
    settings.BACKUP_DIR = Path(made["path"], "not-a-folder")
    answer = boss.post("server/backups/")
    assert answer.refusal == (409, "backup_failed")
    assert "Not a directory" in answer.error["detail"]
    assert states("backups") == ["problem"]
