"""An organiser and another club, for every registered model and every route of its admin."""

import re
from random import Random
from uuid import uuid4

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.core import serializers
from django.test import Client

from games.leagues import nights
from games.leagues.models import Dispute, League, Night, Result, Season
from games.leagues.tournaments.counting import start_for_season
from games.models import Game, Tournament
from players.club_admin import ClubScopedAdmin, admin_url
from players.models import Club, Invitation, Membership, Player, Role, User
from tests.leagues.admin.pages import submit
from tests.support.clubs import TestClub
from tests.support.people import PASSWORD

MODELS = sorted(admin.site._registry, key=str)
SCOPED = [model for model in MODELS if isinstance(admin.site._registry[model], ClubScopedAdmin)]
SECRET = "Zzsecret"


def rows_of(club, prefix):
    names = [f"{prefix} {letter}" for letter in "ABC"]
    result = club.play(**dict.fromkeys(names, 1))
    night = Night.objects.create(season=club.season, held_on="2026-03-14")
    nights.set_attendance(night, [club.member(name) for name in names], Random(1))
    member = club.member(names[0])
    invitation = Invitation.objects.create(club=club.club, member=member)
    dispute = Dispute.objects.create(result=result, member=member, reason=f"{prefix} reason")
    # A second of each, or Django would hide the filters.
    league = League.objects.create(club=club.club, name=f"{prefix} cup")
    Season.objects.create(league=league, name=prefix, starts_on="2020-01-01", ends_on="2020-02-01")
    club.ratings()
    rules = {"hand_sizes": [1]}
    cup = start_for_season(club.organiser.player, club.season, seats=2, options=rules, name=prefix)
    rows = [club.club, club.league, club.season, night, result, member, invitation, dispute]
    return {type(row): row for row in [*rows, cup, result.game, member.player, club.organiser.user]}


@pytest.fixture
def own(club):
    return rows_of(club, "Own")


@pytest.fixture
def other(own):
    return rows_of(TestClub(SECRET), SECRET)


def everything():
    models = [m for m in apps.get_models() if m._meta.app_label in ("players", "games", "leagues")]
    return serializers.serialize("json", [row for m in models for row in m.objects.order_by("pk")])


def routes(model, row):
    """The address of each page of the model's admin, for this row, and whether it is the row's."""
    values = {"number": 1, "upload_id": uuid4()}
    for route in admin.site._registry[model].get_urls():
        pattern = str(route.pattern)
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda name: str(values.get(name[1], row.pk)), pattern)
        yield admin_url(model, "changelist") + path, "<" in pattern


def assert_no_trace(response, other):
    assert SECRET not in response.text
    for row in other.values():
        assert isinstance(row.pk, int) or str(row.pk) not in response.text


def test_these_tests_know_every_scoped_model(own):
    assert set(SCOPED) == own.keys() - {Game, Player, User}


@pytest.mark.parametrize("model", [model for model in MODELS if model not in SCOPED])
def test_everything_else_is_closed_to_an_organiser(organiser, own, model):
    row = own.get(model) or model(pk=1)
    for url, _ in routes(model, row):
        for send in (organiser.get, organiser.post):
            assert send(url, follow=True).status_code in (403, 404) or send(url).url == "/admin/"


@pytest.mark.parametrize("model", SCOPED)
def test_own_pages_open_and_show_nothing_of_another_club(organiser, own, other, model):
    for url, _ in routes(model, own[model]):
        response = organiser.get(url, follow=True)
        refused = url.endswith("/delete/") or url in (
            admin_url(Club, "add"),
            admin_url(Dispute, "add"),
        )
        assert response.status_code in ((200, 403) if refused else (200,)), url
        assert_no_trace(response, other)
    assert_no_trace(organiser.get("/admin/"), other)


@pytest.mark.parametrize("model", SCOPED)
def test_another_clubs_row_can_be_neither_seen_nor_changed(organiser, own, other, model):
    before = everything()
    data = {"name": "Mine", "role": "member", "post": "yes", "reason": "Mine", "turn_seconds": 60}
    for url in (url for url, of_row in routes(model, other[model]) if of_row):
        for response in (organiser.get(url, follow=True), organiser.post(url, data, follow=True)):
            assert (
                response.status_code in (403, 404) or response.redirect_chain[-1][0] == "/admin/"
            ), url
            assert SECRET not in response.text
    assert everything() == before


@pytest.mark.parametrize("model", SCOPED)
def test_no_search_filter_or_action_reaches_another_club(organiser, own, other, model):
    before, url = everything(), admin_url(model, "changelist")
    lookups = {"club__id__exact": Club, "league__id__exact": League, "season__id__exact": Season}
    queries = [{name: other[kind].pk} for name, kind in lookups.items()]
    for query in [{}, {"q": SECRET[2:]}, {"id": other[model].pk}, {"_facets": 1}, *queries]:
        response = organiser.get(url, query, follow=True)
        assert SECRET not in response.text
        assert other[model] not in response.context["cl"].result_list
    for action in ("delete_selected", "void_selected"):
        chosen = {"action": action, "_selected_action": other[model].pk}
        assert SECRET not in organiser.post(url, {**chosen, "post": "yes", "reason": "Mine"}).text
    assert everything() == before


def test_no_autocomplete_offers_another_clubs_rows(organiser, own, other):
    offered = set()
    for model in apps.get_models():
        for field in (
            field for field in model._meta.get_fields() if field.concrete and field.is_relation
        ):
            names = {"app_label": model._meta.app_label, "model_name": model._meta.model_name}
            response = organiser.get("/admin/autocomplete/", {**names, "field_name": field.name})
            if response.status_code == 200:
                offered.add(field.related_model)
                assert_no_trace(response, other)
                assert str(other[field.related_model].pk) not in [
                    row["id"] for row in response.json()["results"]
                ]
    assert Membership in offered
    assert offered <= set(SCOPED)


def test_no_form_takes_another_clubs_row(organiser, own, other):
    before = everything()
    club, season, member = (other[model].pk for model in (Club, Season, Membership))
    three = list(own[Club].memberships.values_list("pk", flat=True)[:3])
    dates = {"starts_on": "2010-01-01", "ends_on": "2010-02-01"}
    attempts = [
        (admin_url(League, "add"), {"club": club, "name": "Mine"}),
        (admin_url(Invitation, "add"), {"club": club, "role": "organiser"}),
        (admin_url(Membership, "add"), {"club": club, "names": "Me"}),
        (admin_url(Season, "add"), {"league": other[League].pk, "name": "Mine", **dates}),
        (admin_url(Night, "add"), {"season": season, "members": three}),
        (admin_url(Night, "add"), {"season": own[Season].pk, "members": [*three, member]}),
        (admin_url(own[Night], "who_came"), {"members": [*three, member]}),
        (admin_url(own[Membership], "merge"), {"other": member}),
        (admin_url(Result, "add"), {"season": season}),
        (admin_url(Tournament, "add"), {"season": season}),
        (admin_url(Tournament, "count"), {"season": season}),
        (admin_url(Result, "by_code"), {"season": season, "code": "A"}),
        (admin_url(own[Result], "correct"), {"player-0": other[Player].pk, "reason": "Mine"}),
    ]
    for url, typed in attempts:
        assert "Select a valid choice" in submit(organiser, url, typed).text, url
    assert everything() == before


def test_an_organiser_changes_neither_their_own_role_nor_an_account(organiser, club, ana):
    me = Membership.objects.get(player=club.organiser.player)
    submit(organiser, admin_url(me), role="former", is_superuser="on", player=ana.player.pk)
    member = club.member("Ana", ana)
    submit(organiser, admin_url(member), name="Annie")
    assert set(club.club.memberships.values_list("name", "role", "player__name")) == {
        (me.name, Role.ORGANISER, club.organiser.player.name),
        ("Annie", Role.MEMBER, "ana"),
    }
    assert not User.objects.exclude(is_staff=False, is_superuser=False).exists()


@pytest.mark.parametrize("role", [Role.MEMBER, Role.FORMER])
def test_the_admin_closes_as_soon_as_the_role_ends(organiser, club, own, role):
    club.club.memberships.filter(role=Role.ORGANISER).update(role=role)
    for model in SCOPED:
        for url, _ in routes(model, own[model]):
            assert organiser.get(url).url.startswith("/admin/login/")
    login = {"username": club.organiser.user.username, "password": PASSWORD}
    assert "for a club&#x27;s organisers" in Client().post("/admin/login/", login).text


def test_staff_who_run_no_club_see_none(client, own):
    client.force_login(User.objects.create_user("staff", is_staff=True))
    for model in SCOPED:
        for url, _ in routes(model, own[model]):
            response = client.get(url, follow=True)
            assert response.status_code == 403 or response.redirect_chain[-1][0] == "/admin/"
            assert "Own" not in response.text
    assert not LogEntry.objects.exists()
