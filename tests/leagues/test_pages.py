from datetime import date

import pytest
from django.test import Client
from django.urls import reverse

from games.leagues import voiding
from ohhell.league_pages.leagues import RESULTS_A_PAGE
from players.models import Role, User
from tests.support.clubs import TestClub
from tests.support.people import PASSWORD


@pytest.fixture
def club(ana):
    club = TestClub()
    club.member("Ana", ana)
    club.play(**{"Ana": 30, "<script>": 20, "Cy": 10})
    club.ratings()
    club.publish()
    return club


def browser_of(user):
    browser = Client()
    browser.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return browser


def home(club):
    return reverse("league_page", args=[club.league.id])


def page_of(club, name):
    return reverse("member_page", args=[club.league.id, club.member(name).id])


def statuses(browser, club):
    league, season = club.league.id, club.season.id
    addresses = [
        home(club),
        page_of(club, "Ana"),
        reverse("season_page", args=[league, season]),
        reverse("season_export", args=[league, season, "standings", "csv"]),
        reverse("season_export", args=[league, season, "results", "xlsx"]),
        reverse("ratings_export", args=[league, "csv"]),
    ]
    return {browser.get(address).status_code for address in addresses}


def test_a_private_league_is_for_current_members_and_superusers(club, ana, outsider, client):
    assert statuses(client, club) == {200}
    club.league.public = False
    club.league.save()
    assert statuses(client, club) == statuses(browser_of(outsider.user), club) == {404}
    assert statuses(browser_of(ana.user), club) == {200}
    assert statuses(browser_of(User.objects.create_superuser("root")), club) == {200}
    ana.player.memberships.update(role=Role.FORMER)
    assert statuses(browser_of(ana.user), club) == {404}


def test_a_public_league_opens_nothing_of_another(club, client):
    other = TestClub("Other").season.id
    for address in (
        reverse("season_page", args=[club.league.id, other]),
        reverse("season_export", args=[club.league.id, other, "results", "csv"]),
        reverse("season_export", args=[club.league.id, club.season.id, "members", "csv"]),
        reverse("ratings_export", args=[club.league.id, "pdf"]),
    ):
        assert client.get(address).status_code == 404


def test_visitors_see_neither_idle_members_nor_reasons(club, ana, client):
    voiding.void(club.play(Ana=1, Cy=2), "Cy peeked")
    assert client.get(page_of(club, "Quiet")).status_code == 404
    text = client.get(home(club)).text
    assert "Voided" in text
    assert "Quiet" not in text
    assert "peeked" not in text
    assert "peeked" in browser_of(ana.user).get(home(club)).text
    assert "has no game" in browser_of(ana.user).get(page_of(club, "Quiet")).text


def test_names_are_escaped_and_nothing_is_inline(club, client):
    for address in (home(club), page_of(club, "<script>"), page_of(club, "Ana")):
        text = client.get(address).text
        assert "&lt;script&gt;" in text
        assert not any(part in text for part in ("<script", "<style", "style=", "://"))


def test_the_page_states_the_formula_and_what_is_uncertain(club, client):
    club.season.best_results, club.season.minimum_games = 5, 2
    club.season.save()
    club.play(**{"Ana": 10, "<script>": 20, "Dee": 30})
    text = client.get(home(club)).text
    for words in (
        "best 5 results count",
        "takes 2 games",
        "most wins, then head to head",
        "tie-break: most wins",
        "too few games",
        ">provisional<",
        "being updated",
    ):
        assert words in text


def test_the_chart_has_a_dot_a_game(club, client):
    club.play(Ana=1, Cy=2)
    club.ratings()
    assert client.get(page_of(club, "Ana")).text.count("<circle") == 2


def test_the_page_opens_on_the_season_under_way(club, client):
    club.league.seasons.create(name="Next", starts_on=date(2100, 1, 1), ends_on=date(2100, 2, 1))
    club.league.seasons.create(name="Old", starts_on=date(2019, 1, 1), ends_on=date(2019, 2, 1))
    assert client.get(home(club)).context["season"] == club.season
    bare = club.club.leagues.create(name="Bare", public=True)
    assert "no season yet" in client.get(reverse("league_page", args=[bare.id])).text


def test_results_come_in_pages_at_a_constant_cost(club, client, django_assert_num_queries):
    for number in range(RESULTS_A_PAGE):
        club.play(Ana=1, **{f"Guest {number}": 2})
    club.standings()
    for page, games in (("1", RESULTS_A_PAGE), ("2", 1), ("99", 1), ("x", RESULTS_A_PAGE)):
        with django_assert_num_queries(11):
            assert client.get(home(club), {"page": page}).text.count("<article") == games


@pytest.mark.parametrize(
    ("asked", "reached"), [("/leagues/x/", "/leagues/x/"), ("//elsewhere.invalid/", "/clubs/")]
)
def test_logging_in_leads_back_but_never_away(club, client, asked, reached):
    assert client.get("/clubs/").url == "/clubs/login/"
    login = f"/clubs/login/?next={asked}"
    assert client.post(login, {"username": "ana", "password": "wrong"}).status_code == 400
    assert client.post(login, {"username": "ANA", "password": PASSWORD}).url == reached
    assert home(club) in client.get("/clubs/").text
    client.post("/clubs/logout/")
    assert client.get("/clubs/").status_code == 302
