from types import SimpleNamespace

import pytest
from django.contrib.auth.models import Permission

from games.models import Report
from players.models import User
from tests.support.chat import report, say
from tests.support.clubs import TestClub
from tests.support.people import PASSWORD

LIST = "/admin/games/report/"


def evidence():
    return [copy["phrase"] or copy["text"] for copy in Report.objects.get().evidence]


def page_of(made):
    return f"{LIST}{made['id']}/change/"


def staff(client, *permissions):
    user = User.objects.create_user("staff", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client.force_login(user)
    return client


@pytest.fixture
def root(client, db):
    client.force_login(User.objects.create_superuser("root"))
    return client


def test_a_report_copies_what_that_person_wrote_there_even_after_a_block(
    friends, waiting, ana, bart, cis
):
    say(bart, friends, "Idiot").ok()
    say(cis, friends, "Now now").ok()
    say(bart, friends, phrase="oops").ok()
    say(bart, waiting, "Elsewhere").ok()
    ana.put(f"me/blocks/{bart.player.id}/").ok()
    assert report(ana, bart, friends, note="Every game").ok()["note"] == "Every game"
    assert evidence() == ["Idiot", "oops"]


def test_reporting_again_adds_to_the_open_report(friends, ana, bart):
    say(bart, friends, "One").ok()
    first = report(ana, bart, friends, note="Rude").ok()
    assert report(ana, bart, friends, note="Rude").ok() == report(ana, bart, friends).ok() == first
    say(bart, friends, "Two").ok()
    again = report(ana, bart, friends, note="He goes on").ok()
    assert (again["id"], again["note"]) == (first["id"], "Rude\nHe goes on")
    assert evidence() == ["One", "Two"]


def test_after_closing_only_a_new_report_opens_one(root, friends, ana, bart):
    first = report(ana, bart, friends, key="k").ok()
    root.post(page_of(first), {"_close": "1"})
    assert report(ana, bart, friends, key="k").ok() == first
    assert report(ana, bart, friends).ok()["id"] != first["id"]


def test_either_may_have_got_up_since(waiting, ana, bart):
    say(bart, waiting, "Losers").ok()
    bart.post(f"{waiting.path}leave/").ok()
    report(ana, bart, waiting).ok()
    assert evidence() == ["Losers"]
    report(bart, ana, waiting).ok()


def test_an_invitation_is_enough_even_after_blocking_its_sender(friends, ana, bart):
    made = bart.post("games/", {"seats": 3, "invite": [str(ana.player.id)]}).ok()
    table = SimpleNamespace(id=made["id"])
    assert report(bart, ana, table).status == 404
    ana.put(f"me/blocks/{bart.player.id}/").ok()
    report(ana, bart, table, "spam").ok()


def test_a_bad_report_is_refused(friends, waiting, ana, bart, cis, outsider):
    for reporter, reported, table in [
        (outsider, ana, friends),
        (ana, outsider, friends),
        (ana, cis, waiting),
        (ana, ana, friends),
    ]:
        assert report(reporter, reported, table).refusal == (404, "not_found")
    assert report(ana, bart, friends, "ugly").refusal == (400, "invalid_choice")
    assert report(ana, bart, friends, note="a\u202eb").error["attr"] == "note"
    assert not Report.objects.exists()


def test_the_admin_sees_it_on_the_front_page_reads_it_as_text_and_closes_it(
    root, friends, ana, bart
):
    assert "is waiting" not in root.get("/admin/").text
    say(bart, friends, "<script>alert(1)</script>").ok()
    say(bart, friends, phrase="oops").ok()
    made = report(ana, bart, friends, note="<b>rude</b>").ok()
    front = root.get("/admin/").text
    assert "1 report is waiting" in front
    assert page_of(made) in front
    assert page_of(made) in root.get(f"{LIST}?state=open").text

    page = root.get(page_of(made)).text
    for shown in ("&lt;script&gt;alert(1)", "&lt;b&gt;rude", "Oops!", "Insults or harassment"):
        assert shown in page
    assert "Closed the report." in root.post(page_of(made), {"_close": "1"}, follow=True).text
    assert "is waiting" not in root.get("/admin/").text
    assert page_of(made) not in root.get(f"{LIST}?state=open").text
    bart.get("me/").ok()


def test_several_reports_are_closed_at_once(root, friends, ana, bart, cis):
    ids = [report(person, bart, friends).ok()["id"] for person in (ana, cis)]
    answer = root.post(LIST, {"action": "close_selected", "_selected_action": ids}, follow=True)
    assert "Closed 2 reports." in answer.text
    assert not Report.objects.filter(closed_at=None).exists()


def test_deactivating_ends_logins_frees_tables_and_closes_every_report(
    root, friends, ana, bart, cis, anonymous
):
    made, _ = (report(person, bart, friends).ok() for person in (ana, cis))
    assert root.post(page_of(made), {"_deactivate": "1"}).status_code == 302
    assert bart.get("me/").status == 401
    assert anonymous.post("auth/login/", {"username": "bart", "password": PASSWORD}).status == 401
    assert friends.view()["seats"][1]["absent"] is True
    assert list(Report.objects.values_list("outcome", flat=True)) == ["deactivated"] * 2


def test_a_staff_account_is_not_deactivated_from_a_report(root, friends, ana, bart):
    User.objects.filter(id=bart.user.id).update(is_staff=True)
    made = report(ana, bart, friends).ok()
    assert "_deactivate" not in root.get(page_of(made)).text
    assert root.post(page_of(made), {"_deactivate": "1"}).status_code == 403


def test_deactivating_needs_the_right_to_change_accounts(client, friends, ana, bart):
    made = report(ana, bart, friends).ok()
    staff(client, "change_report")
    assert client.post(page_of(made), {"_deactivate": "1"}).status_code == 403
    assert client.post(page_of(made), {"_close": "1"}).status_code == 302


def test_the_right_to_view_closes_nothing(client, friends, ana, bart):
    made = report(ana, bart, friends).ok()
    assert "_close" not in staff(client, "view_report").get(page_of(made)).text
    assert client.post(page_of(made), {"_close": "1"}).status_code == 403


def test_a_clubs_organiser_sees_no_report(client, friends, ana, bart):
    made = report(ana, bart, friends).ok()
    client.force_login(TestClub().organiser.user)
    assert LIST not in client.get("/admin/").text
    assert [client.get(path).status_code for path in (LIST, page_of(made))] == [403, 403]
