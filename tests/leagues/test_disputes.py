"""A member disputes a result in their name, and an organiser settles it."""

import pytest

from games.leagues import disputes, voiding
from games.leagues.models import Dispute
from players.club_admin import admin_url
from players.models import Membership, Role
from tests.leagues.admin.pages import submit, words
from tests.support.results import correct, give_address, mail_after_the_delay, pending


@pytest.fixture
def result(club, ana, bart, clock):
    club.member("Ana", ana), club.member("Bart", bart)
    return club.play(Ana=30, Bart=35, Oma=10)


@pytest.fixture
def path(result):
    return f"results/{result.game_id}/dispute/"


@pytest.fixture
def dispute(ana, path):
    return ana.post(path, {"reason": "I had <40>."}).ok()


def still_open(club):
    return club.organiser.get(f"clubs/{club.club.id}/disputes/").ok()["results"]


def answer(club, dispute, text="It says 30."):
    return club.organiser.post(f"disputes/{dispute['id']}/answer/", {"answer": text})


def test_a_disputed_result_counts_and_organisers_see_why(club, ana, bart, dispute):
    (shown,) = still_open(club)
    assert (shown["member"]["name"], shown["reason"]) == ("Ana", "I had <40>.")
    assert shown["result"]["counts"]
    assert [(notice["seen"], notice["dispute"]) for notice in pending(ana)] == [(True, dispute)]
    assert [notice["dispute"] for notice in pending(bart)] == [None]


def test_disputes_reach_organisers_in_one_mail(club, ana, bart, path, time_machine):
    give_address(club.organiser)
    ana.post(path, {"reason": "Never mind"}).ok()
    ana.delete(path).ok()
    ana.post(path, {"reason": "I had <40>."}).ok()
    bart.post(path, {"reason": "Wrong day"}).ok()
    (message,) = mail_after_the_delay(time_machine)
    assert 'Ana disputes it: "I had <40>."' in message.body
    assert ("Wrong day" in message.body, "Never mind" in message.body) == (True, False)


def test_disputing_again_only_changes_the_reason(club, ana, path, dispute):
    assert ana.post(path, {"reason": "41"}).ok() == {**dispute, "reason": "41"}
    assert len(still_open(club)) == 1


def test_a_late_retry_does_not_reopen_a_dispute(club, ana, path):
    request = {"body": {"reason": "40"}, "headers": {"Idempotency-Key": "one"}}
    answer(club, ana.post(path, **request).ok()).ok()
    assert ana.post(path, **request).ok()["outcome"] == "stands"
    assert still_open(club) == []


@pytest.mark.parametrize("reason", ["", "  ", "x" * 201, 4, "a\0"])
def test_a_dispute_needs_a_reason(ana, path, reason):
    refused = ana.post(path, {"reason": reason})
    assert (refused.status, refused.error["attr"]) == (400, "reason")


def test_a_withdrawn_dispute_cannot_be_answered(club, ana, path, dispute):
    ana.delete(path).ok(), ana.delete(path).ok()
    assert (still_open(club), pending(ana)) == ([], [])
    assert answer(club, dispute).refusal == (409, "already_settled")
    assert ana.get(path).ok()["dispute"]["outcome"] == "withdrawn"


def test_the_member_is_told_that_the_result_stands(club, ana, dispute, time_machine):
    give_address(ana)
    settled = answer(club, dispute).ok()
    assert answer(club, dispute).ok() == settled
    assert answer(club, dispute, "Or not").refusal == (409, "already_settled")
    assert [notice["dispute"] for notice in pending(ana)] == [settled]
    (message,) = mail_after_the_delay(time_machine)
    assert "it stands. It says 30." in message.body


def test_an_old_answer_is_not_shown_with_a_later_correction(club, ana, result, dispute, clock):
    answer(club, dispute).ok()
    clock.run(60)
    correct(club, result, Ana=20, Bart=35, Oma=10)
    assert [(notice["corrected"], notice["dispute"]) for notice in pending(ana)] == [(True, None)]


def test_voiding_settles_it_for_good(club, ana, result, path, dispute):
    voiding.void(result, "Nobody remembers")
    assert [notice["dispute"]["outcome"] for notice in pending(ana)] == ["voided"]
    assert ana.post(path, {"reason": "Again"}).refusal == (409, "already_settled")
    voiding.restore(result)
    assert (still_open(club), ana.get(path).ok()["dispute"]["outcome"]) == ([], "voided")


def test_only_an_organisers_correction_settles_it(club, ana, bart, result, dispute):
    correct(club, result, bart, Ana=31, Bart=35, Oma=10)
    assert len(still_open(club)) == 1
    correct(club, result, Ana=40, Bart=35, Oma=10)
    assert still_open(club) == []
    assert [notice["dispute"]["outcome"] for notice in pending(ana)] == ["corrected"]


def test_someone_who_was_taken_out_can_dispute_that(club, ana, result, path):
    correct(club, result, Opa=30, Bart=35, Oma=10)
    assert ana.post(path, {"reason": "I was there"}).status == 201


def test_outsiders_and_former_members_of_a_public_league_get_no_dispute(
    club, ana, outsider, path, dispute
):
    club.publish()
    club.club.memberships.filter(name="Ana").update(role=Role.FORMER)
    for caller in (outsider, ana):
        assert caller.get(path).refusal == (403, "not_in_result")
        assert caller.post(path, {"reason": "No"}).refusal == (403, "not_in_result")
        assert caller.get(f"clubs/{club.club.id}/disputes/").status == 404
        assert "I had" not in str(caller.get(f"seasons/{club.season.id}/results/").ok())


def test_notes_move_with_a_merge(club, result, dispute):
    extra, kept = club.member("Ana"), club.member("Oma")
    disputes.merge_notes(extra, kept)
    assert (kept.disputes.count(), kept.result_notices.count()) == (1, 1)
    assert (extra.disputes.count(), extra.result_notices.count()) == (0, 0)


def test_a_merge_keeps_one_of_two_open_disputes(club, bart, path, dispute):
    bart.post(path, {"reason": "Mine"}).ok()
    kept = club.member("Bart")
    disputes.merge_notes(club.member("Ana"), kept)
    assert (kept.disputes.get().reason, kept.result_notices.count()) == ("Mine", 1)


def test_the_admins_index_leads_to_the_answer(organiser, ana, path, dispute):
    url = admin_url(Dispute.objects.get())
    index = organiser.get("/admin/").text
    assert url in index
    assert "I had &lt;40&gt;." in index
    opened = organiser.get(url)
    submit(organiser, url, answer="It says 30.")
    assert ana.get(path).ok()["dispute"]["answer"] == "It says 30."
    assert "Disputed results" not in organiser.get("/admin/").text
    assert "in the meantime" in words(submit(organiser, url, page=opened, answer="Other"))


def test_a_dispute_is_deleted_only_with_its_member(club, organiser, result, dispute):
    assert organiser.get(admin_url(Dispute.objects.get(), "delete")).status_code == 403
    correct(club, result, Opa=30, Bart=35, Oma=10)
    organiser.post(admin_url(club.member("Ana"), "delete"), {"post": "yes"})
    assert not Membership.objects.filter(name="Ana").exists()
