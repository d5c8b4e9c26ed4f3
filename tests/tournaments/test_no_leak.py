"""No route shows a tournament's deals to someone who has not finished it.

The routes come from the URL patterns, so a new one is tried without being listed here.
"""

import re
from itertools import product
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.contrib import admin
from django.db import transaction
from django.test import Client

from games.records.reviews import review_a_round
from ohhell.api import urls
from ohhell.server.streams import SCOPE_KEY
from players.models import User
from tests.foreign.test_access import declared
from tests.support.clubs import TestClub
from tests.support.people import Caller, Person
from tests.support.tournaments import TestTournament

# Nobody below gets past the first round, so they may know no card of the second.
FIRST_DEAL = (["2C", "3C"], "4C")
SECOND_DEAL = (["AS KH", "QD JS"], "TD")
SECRET_CARD = re.compile(r"(?<![\w%+/=-])(AS|KH|QD|JS|TD)(?![\w+/=-])")
ROUTES = sorted(declared(urls.urlpatterns))
PARAMETER = re.compile(r"<(\w+):(\w+)>")


@pytest.fixture
def world(db, stack_deck):
    stack_deck(FIRST_DEAL, SECOND_DEAL)
    club = TestClub()
    names = ("finished", "ahead", "playing", "walked_out", "member")
    people = {name: Person(name) for name in names}
    members = [club.member(name, person) for name, person in people.items()]
    world = SimpleNamespace(**people, organiser=club.organiser, superuser=Person("root"))
    world.anonymous, world.outsider = Caller(), Person("outsider")
    User.objects.filter(username="root").update(is_staff=True, is_superuser=True)
    club.publish()
    rules = {"hand_sizes": [1, 2], "blind": False}
    world.tournament = tournament = TestTournament(
        club.organiser, seats=2, rules=rules, season=str(club.season.id)
    )
    ahead = tournament.enter(world.ahead)
    ahead.play_until(lambda game: game.move_number == 8)
    hidden = [tournament.play(world.finished), ahead, tournament.play_par()]
    while review_a_round():
        pass
    own = [tournament.enter(each) for each in (world.playing, world.organiser, world.walked_out)]
    world.walked_out.post(f"{own[-1].path}leave/").ok()
    world.seed = tournament.row.seed
    world.hidden_games = [str(table.id) for table in hidden]
    world.ids = {
        "games": [*world.hidden_games, *(table.id for table in own)],
        "tournaments": [tournament.id],
        "players": [world.finished.player.id, world.ahead.player.id],
        "clubs": [club.club.id],
        "leagues": [club.league.id],
        "seasons": [club.season.id],
        "members": [members[0].id],
    }
    return world


def paths(route, ids):
    """The route with every fitting id. An id is named by the word before it."""
    choices = []
    for match in PARAMETER.finditer(route):
        kind = route[: match.start()].split("/")[-2]
        by_type = {"int": [0, 7], "str": ["csv"]}
        choices.append(by_type.get(match[1]) or ids.get(kind, ids["games"]))
    return ["/" + PARAMETER.sub("{}", route).format(*each) for each in product(*choices)]


def ask(caller, method, path):
    """The status, the text and any stream that was opened. It leaves nothing behind."""
    handover = SimpleNamespace(stream=None)
    headers = {"Authorization": f"Bearer {caller.token}" if caller.token else ""}
    with transaction.atomic():
        answer = caller.client.generic(
            method, path, "", headers=headers, **{"asgi.scope": {SCOPE_KEY: handover}}
        )
        text = answer.getvalue().decode(errors="replace")
        transaction.set_rollback(True)
    return answer.status_code, text, handover.stream


def secrets_in(text, world):
    known = [*world.hidden_games, world.seed]
    return {*SECRET_CARD.findall(text), *(each for each in known if each in text)}


def leaks_to(caller, world):
    queries = {"tournaments": f"?code={world.tournament.code}"}
    found = {}
    for route in (route for method, route in ROUTES if method == "GET"):
        if route.endswith(("schema/", "docs/", "rules/")):
            continue
        for path in paths(route, world.ids):
            query = "" if "comparison" in path else queries.get(route.split("/")[2], "")
            status, text, _ = ask(caller, "GET", path + query)
            assert status < 500, path
            if secrets := secrets_in(text, world):
                found[route] = found.get(route, set()) | secrets
    return found


VIEWERS = ("anonymous", "outsider", "member", "playing", "walked_out", "organiser", "superuser")


def test_no_answer_holds_a_card_the_seed_or_the_id_of_anothers_table(world):
    assert {name: leaks_to(getattr(world, name), world) for name in VIEWERS} == {
        name: {} for name in VIEWERS
    }
    # The same search does find them for someone who may know.
    assert leaks_to(world.finished, world)["api/v1/games/<any_uuid:id>/record/"] >= {"AS", "QD"}


def test_anothers_table_answers_every_request_like_one_that_does_not_exist(world):
    unknown = {**world.ids, "games": [uuid4()]}
    routes = [(method, route) for method, route in ROUTES if "games/<" in route]
    assert len(routes) > 40
    for name, (method, route) in product(("anonymous", "playing", "organiser"), routes):
        caller = getattr(world, name)
        expected = ask(caller, method, paths(route, unknown)[0])
        for game_id in world.hidden_games:
            path = paths(route, {**world.ids, "games": [game_id]})[0]
            assert ask(caller, method, path) == expected, (name, method, route)


def test_the_combined_stream_follows_no_hidden_table(world):
    path = f"/api/v1/stream/?notices=false&games={','.join(f'{id}:0' for id in world.hidden_games)}"
    assert ask(world.playing, "GET", path)[2].subscriptions == []
    assert len(ask(world.finished, "GET", path)[2].subscriptions) == 3


def test_anothers_statistics_leave_the_tournament_out(world):
    path = f"players/{world.finished.player.id}/statistics/"
    assert world.finished.get(path).ok()["rounds"] == 2
    for caller in (world.playing, world.organiser):
        assert caller.get(path).ok()["rounds"] == 0


def admin_leaks_to(person, world):
    browser, found = Client(), set()
    browser.force_login(User.objects.get(id=person.user.id))
    for model in admin.site._registry:
        start = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        keys = model._base_manager.values_list("pk", flat=True)[:7]
        for path in (start, *(f"{start}{key}/change/" for key in keys)):
            answer = browser.get(path)
            assert answer.status_code < 500, path
            # The page after a refusal quotes the id that was asked for.
            browser.cookies.pop("messages", None)
            found |= secrets_in(answer.content.decode(), world)
    return found


def test_the_admin_shows_no_deal_until_the_admin_has_finished_too(world):
    assert admin_leaks_to(world.organiser, world) == set()
    assert admin_leaks_to(world.superuser, world) == set()
    User.objects.filter(username="finished").update(is_staff=True, is_superuser=True)
    assert admin_leaks_to(world.finished, world) >= {"AS", "QD"}
