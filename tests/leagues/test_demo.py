import re
from io import StringIO

import pytest
from django.core.management import call_command

from games.leagues import demo
from games.leagues.models import League, Result
from games.leagues.reports import league_ratings, season_standings
from games.models import Game
from players.models import Club, Player, Role, User
from tests.support.people import Person

pytestmark = pytest.mark.django_db(transaction=True)


def run():
    out = StringIO()
    call_command("demo", stdout=out)
    return out.getvalue()


def logins(printed):
    return dict(re.findall(r"Username  (\S+)\n  Password  (\S+)", printed))


def test_a_fresh_installation_gets_its_admin_and_a_played_season_once(client, anonymous):
    printed = run()
    users = {user.username: user for user in User.objects.all()}
    assert all(users[name].check_password(word) for name, word in logins(printed).items())
    assert {name: users[name].is_superuser for name in logins(printed)} == {
        "admin": True,
        "demo": False,
    }
    assert users["demo"].player.memberships.get().role == Role.ORGANISER

    league = League.objects.get()
    season = league.seasons.get()
    assert "demo" in league.club.name
    assert len(season_standings(season)) == 16
    assert Result.objects.counted().count() == Game.objects.count() >= 2 * demo.NIGHTS
    assert season.nights.filter(results=None).get().attendances.count() == 14
    ratings = league_ratings(league)
    assert not ratings["updating"]
    assert {row["provisional"] for row in ratings["ratings"]} == {True, False}
    assert client.get(re.search(r"/leagues/\S+", printed)[0]).status_code == 200
    best = ratings["ratings"][0]["member_id"]
    assert anonymous.get(f"leagues/{league.id}/members/{best}/").ok()["statistics"]["rounds"]
    assert "Bid made" in client.get(f"/leagues/{league.id}/members/{best}/").text

    games, again = Game.objects.count(), run()
    assert "exists already" in again
    assert (logins(again), Game.objects.count(), User.objects.count()) == ({}, games, 2)


def test_an_account_called_demo_is_left_alone(monkeypatch):
    monkeypatch.setattr(demo, "NIGHTS", 1)
    person = Person("Demo")
    assert list(logins(run())) == ["demo2"]
    assert not person.player.memberships.exists()


def test_a_failure_leaves_nothing_of_the_club(monkeypatch):
    monkeypatch.setattr(demo, "NIGHTS", 1)
    monkeypatch.setattr(demo, "update_ratings", lambda league: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        demo.create_demo()
    assert not any(model.objects.exists() for model in (Club, Game, Player, User))
