import pytest
from django.contrib import admin
from knox.models import AuthToken

from games.models import Event, Game, PlayedCard, Round
from players.models import Player
from tests.support.paper import PaperGame
from tests.support.tables import TestTable


def test_a_game_shows_its_scorecard_and_finished_rounds(root, table):
    table.play(1, 0, 0, "9H", "QH", "2C", "4H", "3D", "AS")
    page = root.get(f"/admin/games/game/{table.id}/change/").text
    assert '<td class="first">0</td><td>1</td><td class="total">-1</td>' in page
    assert "9H AS" in page


@pytest.mark.parametrize("people", [1, 3])
def test_a_name_stays_text(root, ana, people):
    ana.patch("me/", {"name": "<b>Ana</b>"}).ok()
    table = TestTable([ana], seats=3, bots=people - 1)
    for route in ("", f"{table.id}/change/"):
        page = root.get(f"/admin/games/game/{route}").text
        assert "&lt;b&gt;Ana" in page
        assert "<b>Ana" not in page


def test_games_are_read_only_even_for_a_superuser(root, table):
    for route in ("add/", f"{table.id}/change/", f"{table.id}/delete/"):
        assert root.post(f"/admin/games/game/{route}", {"post": "yes"}).status_code == 403
    assert Game.objects.count() == 1


def test_no_page_exists_for_rows_with_secrets():
    assert not any(map(admin.site.is_registered, (Round, Event, PlayedCard, AuthToken)))


def test_no_filter_can_be_made_to_probe_a_hand(root, table):
    for lookup in ("rounds__hands__icontains", "events__private__icontains"):
        assert root.get(f"/admin/games/game/?{lookup}=AS").status_code == 400


def test_games_are_found_by_player_or_id(root, ana, bart):
    anas, barts = TestTable([ana], seats=3), TestTable([bart], seats=3)
    for query in ("bart", str(barts.id)[:8]):
        page = root.get(f"/admin/games/game/?q={query}").text
        assert (str(barts.id) in page, str(anas.id) in page) == (True, False)


def test_the_list_costs_the_same_for_more_games(root, ana, django_assert_num_queries):
    for _ in range(2):
        for _ in range(3):
            TestTable([ana], bots=3)
        with django_assert_num_queries(7):
            root.get("/admin/games/game/")


def test_an_admin_adds_a_player_without_a_login(root):
    root.post("/admin/players/player/add/", {"name": "Oma"})
    assert Player.objects.get().user is None


def test_an_admin_cannot_add_a_login_that_differs_only_in_case(root):
    form = {"password1": "a-fine-hand-1", "password2": "a-fine-hand-1", "usable_password": "true"}
    assert root.post("/admin/players/user/add/", {"username": "zoë", **form}).status_code == 302
    assert "taken" in root.post("/admin/players/user/add/", {"username": "ZOË", **form}).text


def test_a_password_set_in_the_admin_logs_every_app_out(root, ana):
    form = {"password1": "a-fine-hand-1", "password2": "a-fine-hand-1", "usable_password": "true"}
    assert root.post(f"/admin/players/user/{ana.user.pk}/password/", form).status_code == 302
    assert ana.get("me/").status == 401


def test_a_paper_game_shows_its_adjustments_and_changes_as_text(root, ana):
    game = PaperGame(ana).play(1)
    game.post("adjustments", seat=1, points=-5, reason="<i>Revoke</i>").ok()
    page = root.get(f"/admin/games/game/{game.id}/change/").text
    assert "Chloé: -5, &lt;i&gt;Revoke" in page
    assert "Gave a penalty or bonus" in page
    assert "<i>Revoke" not in page
