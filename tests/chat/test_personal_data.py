import json
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry

from games.chat.reports import close_reports
from games.models import ChatMessage, Mute, Report
from ohhell.guest_handover import hand_over
from ohhell.tasks import tidy
from players import guests, tokens
from players.models import User
from tests.support.chat import chat, heard, report, say
from tests.support.database_text import tables_holding
from tests.support.people import PASSWORD, Caller, Person
from tests.support.tables import TestTable


@pytest.fixture
def guest(db):
    user = guests.create_guest("Gert")
    caller = Caller(tokens.issue_token(user))
    caller.user, caller.player = user, user.player
    return caller


def delete_account(person):
    person.post("me/delete/", {"password": PASSWORD}).ok()


def test_the_download_has_ones_own_side_only(friends, ana, bart):
    say(bart, friends, "Idiot").ok()
    say(ana, friends, "Charming").ok()
    ana.put(f"me/mutes/{bart.player.id}/").ok()
    report(ana, bart, friends, note="So rude").ok()
    hers, his = (each.get("me/export/everything/").ok()["sections"] for each in (ana, bart))
    assert [row["text"] for row in hers["messages_sent"]] == ["Charming"]
    assert [row["text"] for row in his["messages_received"]] == ["Charming"]
    assert [row["name"] for row in hers["mutes"]] == ["bart"]
    assert [row["note"] for row in hers["reports_made"]] == ["So rude"]
    assert his["mutes"] == his["reports_made"] == []
    assert "So rude" not in json.dumps(his)


def test_deletion_leaves_none_of_their_words_and_no_copy_of_their_name(client, ana, bart):
    leaver = Person("zebedeus")
    table = TestTable([ana, bart, leaver])
    say(leaver, table, "Xyzzy").ok()
    say(bart, table, "Hurry up, Zebedeus!").ok()
    ana.put(f"me/mutes/{leaver.player.id}/").ok()
    leaver.put(f"me/mutes/{ana.player.id}/").ok()
    made = report(ana, leaver, table).ok()
    client.force_login(User.objects.create_superuser("root"))
    client.post(f"/admin/games/report/{made['id']}/change/", {"_close": "1"})
    assert LogEntry.objects.exists()
    report(ana, bart, table, note="He is rude to Zebedeus").ok()
    report(leaver, bart, table, note="Plugh").ok()

    delete_account(leaver)

    assert tables_holding("Xyzzy", "Plugh", "Zebedeus") == []
    assert heard(ana, table) == ["Hurry up, Deleted player!"]
    assert [person["name"] for person in chat(ana, table)["people"]] == ["bart"]
    assert not Mute.objects.exists()
    left = Report.objects.get(reporter=None)
    assert (left.reported, len(left.evidence), left.closed_at) == (bart.player, 1, None)
    assert client.get(f"/admin/games/report/{left.id}/change/").status_code == 200


def test_an_admin_can_delete_the_login_of_someone_who_was_reported(client, friends, ana, bart):
    report(ana, bart, friends).ok()
    client.force_login(User.objects.create_superuser("root"))
    answer = client.post(f"/admin/players/user/{bart.user.id}/delete/", {"post": "yes"})
    assert (answer.status_code, Report.objects.count()) == (302, 0)


def test_a_guest_brings_messages_mutes_and_reports_to_their_account(guest, ana, bart, cis):
    table = TestTable([ana, bart, guest])
    say(guest, table, "From the guest").ok()
    say(ana, table, "To the guest").ok()
    say(bart, table, "Muted").ok()
    guest.put(f"me/mutes/{bart.player.id}/").ok()
    ana.put(f"me/mutes/{guest.player.id}/").ok()
    report(guest, bart, table).ok()
    report(ana, guest, table).ok()

    hand_over(guest.user, cis.user)

    assert heard(cis, table) == ["From the guest", "To the guest"]
    assert chat(cis, table)["unread"] == 1
    assert heard(ana, table) == ["To the guest", "Muted"]
    assert set(Report.objects.values_list("reporter__name", "reported__name")) == {
        ("cis", "bart"),
        ("ana", "cis"),
    }


def test_a_guest_may_have_sat_at_one_table_with_their_own_account(guest, ana, bart):
    table = TestTable([ana, bart, guest])
    say(guest, table, "As a guest").ok()
    say(bart, table, "To both").ok()
    for person in (guest, ana):
        bart.put(f"me/mutes/{person.player.id}/").ok()
    guest.put(f"me/mutes/{ana.player.id}/").ok()
    report(guest, ana, table).ok()

    hand_over(guest.user, ana.user)

    assert (heard(ana, table), chat(ana, table)["unread"]) == (["As a guest", "To both"], 1)
    assert list(Mute.objects.values_list("player__name", "person__name")) == [("bart", "ana")]
    assert not Report.objects.exists()


def test_old_messages_and_closed_reports_expire(friends, waiting, ana, bart, cis, time_machine):
    say(bart, friends, "Finished").ok()
    say(bart, waiting, "Still open").ok()
    for person in (ana, cis):
        report(person, bart, friends).ok()
    close_reports(cis.player.reports_made.all())
    friends.finish()

    def left_after(days):
        time_machine.move_to(friends.game.ended_at + timedelta(days=days))
        tidy()
        return ChatMessage.objects.count(), Report.objects.count()

    assert [left_after(days) for days in (89, 91, 366)] == [(2, 2), (1, 2), (1, 1)]
    assert Report.objects.get().evidence[0]["text"] == "Finished"
