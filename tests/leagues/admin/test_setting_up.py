import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.leagues.members import add_members
from games.leagues.models import League, Night, Season
from games.leagues.table_rules import rules_for
from games.leagues.uploads import IntoLeague
from games.records.import_options import ReadOptions
from games.records.imports import importer, jobs
from players.club_admin import admin_url
from players.models import Club, Invitation, Membership, Player, Role, User
from tests.leagues.admin.pages import press, said, submit
from tests.leagues.admin.test_scoping import SCOPED


def link_token(page):
    return page.text.split("?token=")[1].split('"')[0]


def test_a_new_clubs_first_organiser_comes_in_by_its_link(client, ana):
    client.force_login(User.objects.create_superuser("root"))
    page = submit(client, admin_url(Club, "add"), name="De Troef")
    ana.post("clubs/join/", {"token": link_token(page)}).ok()
    client.force_login(ana.user)
    assert "De Troef" in client.get(admin_url(Club, "changelist")).text


def test_members_are_added_as_a_list_without_doubles(organiser, club):
    page = submit(organiser, admin_url(Membership, "add"), names="Ana\n\n  bart  B\nANA\n<b>Cis")
    assert said(page) == "Added 3 members. Skipped 1 name that the club has already."
    assert "&lt;b&gt;Cis" in page.text
    assert club.club.memberships.filter(name="bart B").exists()


def test_a_claim_link_hands_over_the_history(organiser, club, ana):
    club.play(Annie=2, Bart=1)
    page = press(organiser, club.member("Annie"), "claim_link")
    ana.post("clubs/join/", {"token": link_token(page)}).ok()
    assert len(ana.get("games/").ok()["results"]) == 1


def test_a_rename_to_a_taken_name_suggests_a_merge(organiser, club):
    club.play(Ana=2, Bart=1), club.play(Anna=2, Bart=1)
    assert "merge them" in submit(organiser, admin_url(club.member("Anna")), name="ANA").text
    submit(organiser, admin_url(club.member("Ana"), "merge"), other=club.member("Anna").pk)
    assert [(row["name"], row["games"]) for row in club.standings()] == [("Ana", 2), ("Bart", 2)]


def test_roles_follow_logins(organiser, club, ana):
    assert (
        "needs a login" in submit(organiser, admin_url(club.member("Oma")), role="organiser").text
    )
    page = admin_url(club.member("Ana", ana))
    submit(organiser, page, role="organiser")
    Invitation.objects.create(club=club.club, role=Role.ORGANISER)
    submit(organiser, page, role="former")
    assert not Invitation.objects.exists()
    assert "by an invitation" in submit(organiser, page, role="member").text


def test_only_a_member_without_games_can_be_deleted(organiser, club):
    club.play(Ana=2, Bart=1)
    assert press(organiser, club.member("Ana"), "delete", post="yes").status_code == 403
    press(organiser, club.member("Typo"), "delete", post="yes")
    assert not Player.objects.filter(name="Typo").exists()


def test_deleting_an_organiser_withdraws_the_links_that_they_saw(organiser, club, ana):
    submit(organiser, admin_url(club.member("Ana", ana)), role="organiser")
    club.invite(role=Role.ORGANISER)
    press(organiser, club.member("Ana"), "delete", post="yes")
    assert not Invitation.objects.exists()


def test_a_deleted_account_stays_nameless_outside_the_club(organiser, club, ana):
    member = club.member("Ana", ana)
    ana.user.delete()
    submit(organiser, admin_url(member), name="Old Ana")
    assert club.member("old ana").player.name == "Deleted player"
    assert club.member("old ana") == member


def test_a_double_click_makes_one_league(organiser):
    submit(organiser, admin_url(League, "add"), name="Cup")
    assert "league of that name" in submit(organiser, admin_url(League, "add"), name="cup").text
    submit(organiser, admin_url(League.objects.get(name="Cup")), name="CUP")
    assert League.objects.filter(name="CUP").exists()


def test_a_leagues_rules_fit_every_table(organiser):
    typed = {"name": "Cup", "max_cards": 13, "hook": "False", "scoring": "house", "made_base": 5}
    submit(organiser, admin_url(League, "add"), typed)
    league = League.objects.get(name="Cup")
    submit(organiser, admin_url(league))
    league.refresh_from_db()
    assert [rules_for(league, players).max_cards for players in (3, 4, 6)] == [13, 13, 8]
    assert (rules_for(league, 4).hook, rules_for(league, 4).house_scoring.made_base) == (False, 5)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"scoring": "anderson", "vienna": "True"}, "Vienna does not go with “Anderson”"),
        ({"scoring": "house"}, "fill in its numbers"),
        ({"min_cards": 5, "max_cards": 3}, "larger than the largest"),
    ],
)
def test_rules_that_cannot_work_are_refused(organiser, typed, message):
    assert message in submit(organiser, admin_url(League, "add"), typed, name="Cup").text
    assert League.objects.count() == 1


@pytest.mark.parametrize(
    ("first", "last", "message"),
    [("2019-01-01", "2020-01-01", "overlap"), ("2019-02-01", "2019-01-01", "comes before")],
)
def test_a_season_needs_dates_of_its_own(organiser, first, last, message):
    page = submit(organiser, admin_url(Season, "add"), name="Old", starts_on=first, ends_on=last)
    assert message in page.text


def test_a_closed_seasons_formula_is_frozen(organiser, club):
    form = organiser.get(admin_url(club.season))
    press(organiser, club.season, "close")
    assert submit(organiser, admin_url(club.season), page=form, best_results=1).status_code == 403
    press(organiser, club.season, "reopen")
    submit(organiser, admin_url(club.season), page=form, best_results=1)
    assert Season.objects.get().best_results == 1


@pytest.mark.standalone
@pytest.mark.slow
def test_lists_cost_the_same_at_500_members_and_10000_games(organiser, club):
    def grow(members, games, year):
        names = [f"Member {number:03}" for number in range(members)]
        added = add_members(club.club, names)
        Invitation.objects.bulk_create(Invitation(club=club.club, member=each) for each in added)
        Night.objects.bulk_create(Night(season=club.season, held_on="2026-01-01") for _ in added)
        lines = [
            f"{game},{year}-01-{game % 28 + 1:02},{names[(game + seat) % members]},{game + seat}"
            for game in range(games)
            for seat in range(3)
        ]
        file = "\n".join(["game,date,player,total", *lines]).encode()
        outcome = importer.read_file(file, ReadOptions(), lambda share: None)
        jobs.store_at_once(outcome, IntoLeague(club.league), lambda share: None, "")
        assert len(outcome.created) == games

    def queries():
        pages = [admin_url(model, "changelist") for model in SCOPED]
        pages += [admin_url(club.season, "standings"), admin_url(Night, "add")]
        counts = {}
        for url in pages:
            with CaptureQueriesContext(connection) as made:
                assert organiser.get(url).status_code == 200
            counts[url] = len(made)
        return counts

    grow(4, 2, 2025)
    small = queries()
    grow(500, 10_000, 2026)
    assert queries() == small
