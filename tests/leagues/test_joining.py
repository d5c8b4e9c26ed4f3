from dataclasses import replace

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.leagues.joining import accept_invitation, leave_club
from games.refusals import Conflict, Missing
from ohhell.guards import rates
from players.models import Membership, Role, User
from tests.support.clubs import TestClub
from tests.support.people import PASSWORD

NEWCOMER = {"action": "register", "username": "newcomer", "password": PASSWORD}
ANA = {"action": "login", "username": "ana", "password": PASSWORD}


@pytest.fixture
def club(db):
    return TestClub()


def link(token):
    return f"{reverse('join_club')}?token={token}"


def test_opening_the_link_says_what_it_does_and_changes_nothing(club, client):
    text = client.get(link(club.invite(club.member("<script>"))) + "&action=register").text
    assert "Join Club" in text
    assert "&lt;script&gt;" in text
    assert club.club.invitations.get().used_by is None


def test_a_newcomer_claims_their_history_and_sees_the_private_league(club, client):
    club.play(Anna=30, Bo=20)
    answer = client.post(link(club.invite(club.member("Anna"))), NEWCOMER, follow=True)
    assert answer.redirect_chain == [(reverse("league_page", args=[club.league.id]), 302)]
    assert answer.status_code == 200
    assert club.standings()[0]["player_id"] == User.objects.get(username="newcomer").player.id


def test_a_new_organiser_is_led_to_the_admin(club, ana, client):
    assert client.post(link(club.invite(role=Role.ORGANISER)), ANA).url == "/admin/"
    assert ana.player.memberships.get().role == Role.ORGANISER


def test_whoever_is_logged_in_accepts_with_one_button(club, ana, client):
    address = link(club.invite())
    assert client.post(address, {"action": "accept"}).status_code == 400
    client.post(reverse("club_login"), ANA)
    assert "Accept as ana" in client.get(address).text
    assert [client.post(address, {"action": "accept"}).status_code for _ in range(2)] == [302, 302]
    assert ana.player.memberships.count() == 1


@pytest.mark.parametrize(
    ("form", "words"),
    [
        (ANA | {"password": "wrong"}, "Wrong username or password"),
        (NEWCOMER | {"username": "ANA"}, "That username is taken"),
        (NEWCOMER | {"username": "two words"}, "A username has no spaces"),
        (NEWCOMER | {"password": "short"}, "too short"),
        (NEWCOMER | {"name": "a\0b"}, "cannot be kept"),
        ({"action": "register"}, "required"),
    ],
)
def test_a_mistake_is_explained_and_joins_nobody(club, ana, client, form, words):
    answer = client.post(link(club.invite()), form)
    assert (answer.status_code, words in answer.text) == (400, True)
    assert (User.objects.count(), Membership.objects.count()) == (2, 1)


def test_a_link_that_cannot_work_creates_no_account(club, ana, client):
    for token in ("", "é:%00", club.invite()[:-1], club.invite(expires_at=timezone.now())):
        assert client.post(link(token), NEWCOMER).status_code == 404
    assert client.post(link(club.invite(club.member("Ana", ana))), NEWCOMER).status_code == 409
    assert not User.objects.filter(username="newcomer").exists()


def test_the_form_needs_its_csrf_token(club):
    assert Client(enforce_csrf_checks=True).post(link(club.invite()), NEWCOMER).status_code == 403


def test_wrong_passwords_lock_the_page_too(club, ana, client, settings):
    address = link(club.invite())
    for _ in range(settings.AXES_FAILURE_LIMIT):
        client.post(address, ANA | {"password": "wrong"})
    assert client.post(address, ANA).status_code == 429


@pytest.mark.parametrize(
    ("rate", "form"),
    [("ADDRESS_REGISTRATIONS", NEWCOMER), ("ADDRESS_LOGINS", ANA), ("ADDRESS_JOINS", ANA)],
)
def test_the_rates_of_the_api_apply(club, ana, client, settings, monkeypatch, rate, form):
    settings.THROTTLE = True
    monkeypatch.setattr(rates, rate, replace(getattr(rates, rate), limit=0))
    assert client.post(link(club.invite()), form).status_code == 429
    assert (User.objects.count(), Membership.objects.count()) == (2, 1)


def test_a_member_is_warned_before_a_claim_merges_them(club, ana, client):
    club.member("Ana", ana)
    club.play(Ana=1, Bo=2)
    club.play(Anna=1, Bo=2)
    client.post(reverse("club_login"), ANA)
    address = link(club.invite(club.member("Anna")))
    assert "Ana and Anna one member" in client.get(address).text
    assert client.post(address, {"action": "accept"}).status_code == 302
    assert [(row["name"], row["games"]) for row in club.standings()] == [("Bo", 2), ("Anna", 2)]


def test_an_opponent_cannot_be_claimed(club, ana, client):
    club.member("Ana", ana)
    club.play(Ana=1, Bo=2)
    answer = client.post(link(club.invite(club.member("Bo"))), ANA)
    assert (answer.status_code, "two people" in answer.text) == (409, True)
    assert club.club.invitations.get().used_by is None


def test_a_namesake_gets_a_number_and_no_history(club, ana):
    club.member("Ana")
    assert accept_invitation(club.invite(), ana.player).name == "ana (2)"


def test_a_used_link_is_no_way_back_in_but_a_new_one_is(club, ana):
    token = club.invite(role=Role.ORGANISER)
    member = accept_invitation(token, ana.player)
    leave_club(club.club, ana.player)
    with pytest.raises(Missing):
        accept_invitation(token, ana.player)
    again = accept_invitation(club.invite(), ana.player)
    assert (again.id, again.role) == (member.id, Role.MEMBER)


def test_an_organiser_without_a_login_cannot_be_left_in_charge(club):
    Membership.objects.filter(id=club.member("On paper").id).update(role=Role.ORGANISER)
    with pytest.raises(Conflict, match="someone else an organiser"):
        leave_club(club.club, club.organiser.player)


@pytest.mark.parametrize("answer", ["", "&member=new"])
@pytest.mark.parametrize("lets_pick", [False, True])
def test_a_former_member_is_offered_their_old_name(club, ana, client, lets_pick, answer):
    member = club.member("Mama", ana)
    club.member("Bo")
    leave_club(club.club, ana.player)
    client.post(reverse("club_login"), ANA)
    address = link(club.invite(lets_pick=lets_pick)) + answer
    text = client.get(address).text
    assert ("Rejoin as Mama" in text, "as a new member" in text) == (True, False)
    assert client.post(address, {"action": "accept"}).status_code == 302
    assert ana.player.memberships.current().get() == member


def test_a_member_is_not_told_that_they_join_anew(club, ana, client):
    club.member("Mama", ana), club.member("Bo")
    address = link(club.invite(lets_pick=True)) + "&member=new"
    assert "If you were in this group before" in client.get(address).text
    client.post(reverse("club_login"), ANA)
    text = client.get(address).text
    assert ("in this group already" in text, "as a new member" in text) == (True, False)


@pytest.mark.parametrize(("name", "renamed"), [("ana", True), ("Ana B", False)])
def test_the_page_says_when_the_account_takes_the_name(club, ana, client, name, renamed):
    ana.patch("me/", {"name": name}).ok()
    address = link(club.invite(lets_pick=True)) + f"&member={club.member('Mama').id}"
    assert "An account without a name of its own" in client.get(address).text
    client.post(reverse("club_login"), ANA)
    assert ("from ana to Mama" in client.get(address).text) == renamed
    client.post(address, {"action": "accept"})
    assert ana.get("me/").ok()["name"] == ("Mama" if renamed else name)
