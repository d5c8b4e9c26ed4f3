"""A guest who logs in to an account brings everything along."""

import pytest

from games.models import Event, Game, Import
from players.models import Player, User
from tests.support.cookies import Browser
from tests.support.following import follow
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD, Caller, Person
from tests.support.races import race
from tests.support.tables import TestTable

ANA = {"username": "ana", "password": PASSWORD}


def new_guest():
    return Caller(Caller().post("auth/guest/", {"name": "Visitor"}).ok()["token"])


@pytest.fixture
def guest(db):
    return new_guest()


def log_in(guest):
    guest.token = guest.post("auth/login/", ANA).ok()["token"]


def game_ids(caller):
    return {game["id"] for game in caller.get("games/").ok()["results"]}


@pytest.mark.parametrize(
    "log_in_by_form",
    [
        lambda browser: browser.log_in("ana"),
        lambda browser: browser.submit("/clubs/login/", **ANA),
        lambda browser: browser.submit("/admin/login/", **ANA),
    ],
)
def test_a_seat_comes_along_by_every_form_and_the_table_goes_on(ana, bart, log_in_by_form):
    User.objects.filter(username="ana").update(is_staff=True)
    browser = Browser().become_a_guest()
    table = TestTable([browser, bart], bots=1, max_cards=2)
    table.step()
    hand = table.view()["me"]["hand"]
    log_in_by_form(browser)
    view = ana.get(table.path).ok()
    assert (view["me"]["seat"], view["me"]["hand"], view["seats"][0]["name"]) == (0, hand, "ana")
    table.finish()
    assert table.game.status == "finished"
    assert Player.objects.count() == User.objects.count() == 2


def test_a_token_brings_finished_games_and_the_host_role(guest, ana):
    finished, waiting = TestTable([guest], bots=2, max_cards=1), TestTable([guest], seats=3)
    finished.finish()
    old = Caller(guest.token)
    log_in(guest)
    assert game_ids(ana) == {str(finished.id), str(waiting.id)}
    assert set(Event.objects.exclude(player=None).values_list("player", flat=True)) == {
        ana.player.id
    }
    ana.put(f"{waiting.path}bots/1/", {"level": "easy"}).ok()
    assert old.get("me/").status == 401
    assert old.post("auth/login/", ANA).status == 200


def test_sheets_kept_players_scorer_roles_and_imports_come_along(guest, ana, bart):
    own = PaperGame(guest, names=["Visitor", "Mama", "Papa"]).play(1)
    helped = PaperGame(bart)
    guest.post("paper-games/join/", {"code": helped.read()["join_code"]}).ok()
    helped.write(1, by=guest, bids=[1, 0, 0], tricks=[1, 0, 1]).ok()
    guest.upload("date,Mama,Papa,Cis\n2024-01-05,30,20,10\n").ok()
    log_in(guest)
    assert len(game_ids(ana)) == 3
    assert {player.name for player in ana.player.kept_players.all()} >= {"Mama", "Papa", "Cis"}
    assert Import.objects.get().owner == Game.objects.get(id=own.id).owner == ana.player
    assert own.read()["seats"][0]["player_id"] == str(ana.player.id)
    assert {change["author"]["name"] for change in helped.history()} == {"ana"}
    for sheet in (own, helped):
        sheet.post("undo", by=ana).ok()


def test_a_retried_creation_still_finds_its_game(guest, ana):
    key = {"Idempotency-Key": "one"}
    game = guest.post("games/", {"seats": 3}, headers=key).ok()
    log_in(guest)
    assert guest.post("games/", {"seats": 3}, headers=key).ok()["id"] == game["id"]


def test_a_wrong_password_moves_nothing_and_an_account_is_never_handed_over(guest, ana, bart):
    TestTable([guest, bart], seats=3)
    assert guest.post("auth/login/", ANA | {"password": "wrong"}).status == 401
    bart.post("auth/login/", ANA).ok()
    assert [len(game_ids(caller)) for caller in (guest, bart, ana)] == [1, 1, 0]


def test_with_both_at_a_waiting_table_one_seat_is_freed_and_the_host_stays(guest, ana, bart):
    table = TestTable([guest, bart, ana], seats=4)
    log_in(guest)
    view = table.view()
    assert [seat["name"] for seat in view["seats"]] == [None, "bart", "ana", None]
    assert view["host"] == view["me"]["seat"] == 2


@pytest.mark.parametrize("had_left", [False, True])
def test_with_both_in_play_a_bot_takes_the_guests_seat(guest, ana, had_left):
    table = TestTable([guest, ana], bots=1, max_cards=2)
    if had_left:
        ana.post(f"{table.path}leave/").ok()
    log_in(guest)
    view = table.view()
    assert (view["me"]["seat"], view["seats"][0]["name"]) == (1, "Visitor")
    assert [bool(seat["bot"]) for seat in view["seats"]] == [True, False, True]
    table.finish()
    assert table.game.status == "finished"


def test_with_both_in_a_finished_game_its_result_stays_whole(guest, ana):
    shared, alone = TestTable([guest, ana], bots=1, max_cards=1), TestTable([guest], seats=3)
    shared.finish()
    seats = shared.view()["seats"]
    log_in(guest)
    assert shared.view()["seats"] == seats
    assert (alone.view()["seats"][0]["name"], User.objects.count()) == ("ana", 1)


@pytest.mark.django_db(transaction=True)
def test_two_logins_at_once_hand_over_once():
    ana, guest = Person("ana"), new_guest()
    table = TestTable([guest], bots=2)
    tabs = [Caller(guest.token) for _ in range(2)]
    answers = race(*(lambda tab=tab: tab.post("auth/login/", ANA) for tab in tabs))
    assert ([answer.status for answer in answers], game_ids(ana)) == ([200, 200], {str(table.id)})


def test_a_name_that_the_guest_claimed_can_still_be_given_back(ana, guest):
    game = PaperGame(guest, totals=[3, 2, 1])
    written = game.read()["seats"][0]["player_id"]
    guest.put(f"written-names/{written}/answer/", {"is_me": True}).ok()
    log_in(guest)
    assert game.read()["seats"][0]["player_id"] == str(ana.player.id)
    ana.delete(f"written-names/{written}/answer/").ok()
    assert game.read()["seats"][0]["player_id"] == written


@pytest.mark.parametrize("seats", [2, 3], ids=["playing", "waiting"])
@pytest.mark.parametrize(
    ("change", "name"),
    [
        (log_in, "ana"),
        (lambda guest: guest.post("auth/upgrade/", ANA | {"username": "cis"}).ok(), "cis"),
        (lambda guest: guest.patch("me/", {"name": "Cis"}).ok(), "Cis"),
    ],
)
def test_the_table_learns_a_seated_guests_new_name(guest, ana, bart, seats, change, name):
    table = TestTable([bart, guest], seats=seats)
    before = table.view()
    change(guest)
    followed = follow(before, table.events(after=before["last_event"]))
    assert followed["seats"][1]["name"] == name
    assert followed == table.view()
