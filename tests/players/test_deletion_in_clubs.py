from dataclasses import replace

import pytest
from django.contrib.admin.models import CHANGE, LogEntry

from games.leagues import disputes, merging, voiding
from games.leagues.groups import start_group
from games.leagues.models import Dispute, Merge
from games.models import Game, ImportPart
from games.records.sheet import Adjustment
from games.records.storage import load_sheet
from games.tables import read_table
from players.club_admin import admin_url
from players.models import Club, Role, User
from tests.leagues.admin.pages import submit
from tests.support.clubs import TestClub
from tests.support.database_text import tables_holding
from tests.support.people import PASSWORD, Person
from tests.support.races import race
from tests.support.results import replace_sheet


@pytest.fixture
def club(db):
    return TestClub()


@pytest.fixture
def leaver(db):
    return Person("wilhelmina")


@pytest.fixture
def group(leaver):
    """A group that the leaver started, with one game."""
    group = TestClub.__new__(TestClub)
    group.club = start_group(leaver.player, "Quarrelsome", ["Zebedeus", "Xaviera"])
    group.league = group.club.leagues.get()
    group.season = group.league.seasons.get()
    group.play(wilhelmina=30, Zebedeus=20, Xaviera=10)
    group.ratings()
    return group


def delete(person):
    return person.post("me/delete/", {"password": PASSWORD})


def give_role(member, role):
    member.role = role
    member.save()
    return member


def log(user, row, message):
    return LogEntry.objects.log_actions(user.pk, [row], CHANGE, message, single_object=True)


def correct(result, author, reason, *adjustments):
    table = read_table(result.game_id)
    sheet = replace(load_sheet(table), adjustments=list(adjustments))
    replace_sheet(result, author.player, table.game.revision, sheet, reason)


def test_the_last_organiser_hands_the_club_over_first(club, ana):
    answer = delete(club.organiser)
    assert answer.refusal == (409, "last_organiser")
    assert "only organiser of Club." in answer.error["detail"]
    assert answer.error["params"]["league_ids"] == [str(club.league.id)]
    assert club.organiser.get("me/").ok()["name"] != "Deleted player"

    give_role(club.member("Ana", ana), Role.ORGANISER)
    link = club.invite(role=Role.ORGANISER)
    delete(club.organiser).ok()
    assert Person("cis").post("clubs/join/", {"token": link}).status == 404


def test_an_organiser_who_cannot_log_in_is_no_successor(club, ana):
    give_role(club.member("Ana", ana), Role.ORGANISER)
    User.objects.filter(id=ana.user.id).update(is_active=False)
    assert delete(club.organiser).refusal == (409, "last_organiser")


@pytest.mark.django_db(transaction=True)
def test_of_two_organisers_who_leave_at_once_one_stays(club, ana):
    give_role(club.member("Ana", ana), Role.ORGANISER)
    answers = race(lambda: delete(ana), lambda: delete(club.organiser))
    assert sorted(answer.status for answer in answers) == [204, 409]


def test_a_group_without_other_logins_goes_with_its_founder(group, leaver):
    log(User.objects.create_superuser("root"), group.member("Zebedeus"), "Added.")
    delete(leaver).ok()
    assert not Game.objects.exists()
    assert tables_holding("quarrelsome", "wilhelmina", "zebedeus", "xaviera") == []


def test_a_group_lasts_as_long_as_someone_has_results_and_a_login(group, leaver, ana):
    member = group.member("Ana", ana)
    game_id = group.play(Ana=30, Zebedeus=20).game_id
    assert delete(leaver).refusal == (409, "last_organiser")
    give_role(member, Role.FORMER)
    delete(leaver).ok()
    assert [seat["name"] for seat in ana.get(f"games/{game_id}/").ok()["seats"]][1] == "Zebedeus"
    delete(ana).ok()
    assert not Club.objects.exists()
    assert tables_holding("zebedeus") == []


def test_after_an_admins_deletion_the_longest_standing_login_organises(club, client):
    club.member("On paper")
    gone, also_deleted, oldest, _ = (club.member(name, Person(name)) for name in "dcba")
    give_role(gone, Role.FORMER)
    client.force_login(User.objects.create_superuser("root"))
    chosen = [club.organiser.user.pk, also_deleted.player.user_id]
    body = {"action": "delete_selected", "_selected_action": chosen, "post": "yes"}
    client.post("/admin/players/user/", body)
    assert club.club.memberships.get(role=Role.ORGANISER) == oldest


def test_a_club_keeps_its_standings_but_nothing_of_the_person(club, leaver, ana, client):
    member = give_role(club.member("Mina Z", leaver), Role.ORGANISER)
    club.member("Ana", ana)
    games = [club.play(**{"Mina Z": 30, "Ana": 20, "Otto": 10}) for _ in range(3)]
    without_her = club.play(Ana=5, Otto=10)
    client.force_login(leaver.user)
    submit(client, admin_url(games[0], "void"), reason="Quarrel")
    correct(games[1], leaver, "Miscounted", Adjustment(1, -5, "Sulked"))
    correct(games[1], club.organiser, "Too harsh", Adjustment(1, -2, "Sulked"))
    correct(without_her, club.organiser, "Ask Mina Z", Adjustment(0, 1, "Said mina z"))
    disputes.dispute_result(games[2], leaver.player, "Daylight robbery")
    disputes.dispute_result(games[2], ana.player, "Mina Z was not there")
    client.force_login(club.organiser.user)
    submit(client, admin_url(member, "merge"), other=club.member("Minnie").id)
    submit(client, admin_url(club.play(Ana=1, Otto=2), "void"), reason="Mina Z objected")
    sheet, league = "date,Mina Z,Ana\n2026-01-09,4,7", str(club.league.id)
    club.organiser.upload(sheet, league=league, dry_run="true").ok()
    personal = ("wilhelmina", "mina z", "minnie", "quarrel", "miscounted", "sulked", "robbery")
    assert all(map(tables_holding, personal))
    standings, ratings = club.standings(), club.ratings()
    delete(leaver).ok()

    assert tables_holding(*personal) == []
    member.refresh_from_db()
    assert str(club.standings()) == str(standings).replace("Mina Z", member.name)
    assert club.ratings()["Ana"] == ratings["Ana"]
    assert Dispute.objects.get().reason == "Deleted player was not there"
    assert tables_holding("too harsh")
    assert tables_holding("Deleted player objected")
    assert not Merge.objects.exists()
    assert not ImportPart.objects.exists()


def test_the_log_keeps_namesakes(club, leaver):
    club.member("Mina", leaver)
    elsewhere = TestClub("Other")
    entries = [
        log(club.organiser.user, club.member("Mina B"), "Seated Mina B beside Mina."),
        log(elsewhere.organiser.user, elsewhere.member("Mina"), "Added Mina."),
    ]
    delete(leaver).ok()
    stored = [LogEntry.objects.get(id=entry.id) for entry in entries]
    assert [(entry.object_repr, entry.change_message) for entry in stored] == [
        ("Mina B", "Seated Mina B beside Deleted player."),
        ("Mina", "Added Mina."),
    ]


def test_the_log_forgets_a_member_who_was_removed_earlier(club, leaver, client):
    member = club.member("Wilhelmina", leaver)
    client.force_login(club.organiser.user)
    client.post(admin_url(member, "delete"), {"post": "yes"})
    assert not leaver.player.memberships.exists()
    delete(leaver).ok()
    assert tables_holding("wilhelmina") == []


def test_an_entry_that_a_merge_left_in_a_voided_game_loses_its_name(club, leaver):
    member = club.member("Mina", leaver)
    voiding.void(club.play(Mina=3, Minnie=2, Otto=1), "Twice")
    merging.merge_members(member, club.member("Minnie"))
    delete(leaver).ok()
    assert tables_holding("minnie") == []


def test_deleted_members_are_numbered(club, ana, bart):
    members = [club.member("Ana", ana), club.member("Bart", bart)]
    delete(ana).ok(), delete(bart).ok()
    names = [club.club.memberships.get(id=member.id).name for member in members]
    assert names == ["Deleted player 1", "Deleted player 2"]
