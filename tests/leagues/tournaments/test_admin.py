"""Tournaments in the organiser's admin."""

import re
from datetime import UTC, datetime

import pytest
from django.contrib import admin
from django.test import Client

from games.leagues.models import League
from games.models import Game, Tournament
from players.club_admin import admin_url
from players.models import Club, User
from tests.leagues.admin.pages import press, submit, words
from tests.leagues.tournaments.playing import by_link, close, score, totals
from tests.support.forms import fields_of
from tests.support.tournaments import TestTournament

LIST = admin_url(Tournament, "changelist")


@pytest.fixture
def superuser(db):
    client = Client()
    client.force_login(User.objects.create_superuser("root"))
    return client


def test_its_times_are_on_the_clubs_clock(club, organiser, time_machine):
    time_machine.move_to("2026-01-04")
    Club.objects.update(time_zone="Europe/Brussels")
    page = submit(organiser, admin_url(Tournament, "add"), name="Cup", closes_at="2026-01-08T20:00")
    cup = club.season.tournaments.get().tournament
    assert cup.closes_at == datetime(2026, 1, 8, 19, tzinfo=UTC)
    assert "8 Jan 2026, 20:00 CET" in words(page)
    edit = admin_url(cup, "edit")
    assert fields_of(organiser.get(edit)).values["closes_at"] == "2026-01-08T20:00"
    assert "That time has passed" in words(submit(organiser, edit, closes_at="2025-01-01T20:00"))
    submit(organiser, edit, closes_at="2026-04-01T20:00")
    assert Tournament.objects.get().closes_at == datetime(2026, 4, 1, 18, tzinfo=UTC)


def test_renaming_leaves_the_closing_time_alone(organiser, cup):
    closes_at = cup.row.closes_at
    submit(organiser, admin_url(cup.row, "edit"), name="Shield")
    assert (cup.row.name, cup.row.closes_at) == ("Shield", closes_at)


def test_rules_that_cannot_be_played_online_are_refused_on_the_form(organiser):
    League.objects.update(rules={"scoring": "written"})
    assert "needs a scoring method" in words(submit(organiser, admin_url(Tournament, "add")))
    assert not Tournament.objects.exists()


def test_an_organiser_closes_voids_restores_and_takes_back(club, played, organiser):
    row = played.row
    assert "Cup Club Club season" in words(organiser.get(LIST))
    assert "1 ana 11 2 bart -1" in words(submit(organiser, admin_url(row, "close")))
    assert totals(club) == {"Ana": 11, "Bart": -1}
    assert admin_url(row) in organiser.get(admin_url(club.season.results.get())).text
    assert "Voided: Leaked" in words(submit(organiser, admin_url(row, "void"), reason="Leaked"))
    assert totals(club) == {}
    press(organiser, row, "restore")
    assert len(totals(club)) == 2
    submit(organiser, admin_url(row, "take_back"))
    assert (totals(club), "In no season" in words(organiser.get(admin_url(row)))) == ({}, True)


def test_an_organiser_counts_one_by_its_link(club, organiser, ana, bart):
    friday, url = by_link(ana), admin_url(Tournament, "count")
    score(friday, ana, 2), score(friday, bart, 1), close(friday, ana)
    link = f"https://example.org/tournaments/{friday.id}/"
    assert "is not a tournament" in words(submit(organiser, url, link="Friday"))
    assert "you need its link" in words(submit(organiser, url, link=link))
    submit(organiser, url, link=f"{link}?code={friday.code}")
    assert totals(club) == {"Ana": 2, "Bart": 1}


def test_a_superuser_sees_them_all_and_cannot_close_the_daily_one(cup, ana, organiser, superuser):
    friday, daily = by_link(ana).row, TestTournament.daily(ana).row
    assert list(organiser.get(LIST).context["cl"].result_list) == [cup.row]
    assert set(superuser.get(LIST).context["cl"].result_list) == {cup.row, friday, daily}
    assert "closes by itself" in words(submit(superuser, admin_url(daily, "close")))
    assert Tournament.objects.get(id=daily.id).is_open


@pytest.mark.parametrize("who", ["organiser", "superuser"])
def test_no_page_shows_anything_of_a_table_to_an_admin_who_may_not_see_it(club, ana, who, request):
    client = request.getfixturevalue(who)
    cup = TestTournament(club.organiser, rules={"hand_sizes": [5]}, season=str(club.season.id))
    cup.play(ana), cup.play_par(), cup.enter(club.organiser)
    row, games = cup.row, Game.objects.filter(tournament=cup.id)
    cards = {card for deal in row.deals.all() for hand in deal.hands for card in hand}
    secrets = [row.seed, row.join_code, *(str(game.id)[:8] for game in games)]
    patterns = [str(route.pattern) for route in admin.site.get_model_admin(Tournament).get_urls()]
    urls = [LIST + re.sub(r"<.*?>", cup.id, pattern) for pattern in patterns]
    urls += ["/admin/", admin_url(club.season, "standings"), admin_url(Game, "changelist")]
    for page in (client.get(url, follow=True) for url in urls):
        assert [secret for secret in secrets if secret in page.text] == []
        assert cards.isdisjoint(re.findall(r"\w+", words(page)))
    assert "1 ana" in words(client.get(admin_url(row)))
    for game in games:
        assert client.get(admin_url(game)).status_code in (302, 403)
    for lookup in ("seed__startswith", "join_code__gt", "deals__trump_card", "games__seats__total"):
        assert client.get(LIST, {lookup: "1"}).status_code == 400
