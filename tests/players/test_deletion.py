from datetime import timedelta

import pytest

from games.models import Game, Revision
from games.online.lobby import create_game, join_game
from games.refusals import Conflict
from games.rules import resolve_rules
from ohhell.account_deletion.guests import forget_old_guests
from players import guests, tokens
from players.mail import queue_mail
from players.models import OutgoingMail, Player, User
from tests.support.database_text import tables_holding
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD, Caller, Person
from tests.support.races import race
from tests.support.replay import check_record
from tests.support.tables import TestTable


@pytest.fixture
def leaver(mailbox):
    person = Person("wilhelmina")
    person.patch("me/", {"name": "Wilhelmina Z"}).ok()
    mailbox.confirm(person, "wilhelmina@example.org")
    return person


def delete(person, password=PASSWORD):
    return person.post("me/delete/", {"password": password})


def share(game, person):
    person.post("paper-games/join/", {"code": game.read()["join_code"]}).ok()
    return game


def names_on(game):
    return [seat["name"] for seat in game.read()["seats"]]


def reasons_on(game):
    return [adjustment["reason"] for adjustment in game.read("record/")["adjustments"]]


def test_deleting_takes_the_password(leaver):
    assert delete(leaver, "a guess").refusal == (400, "wrong_password")
    assert leaver.get("me/").status == 200


@pytest.mark.parametrize("by", ["owner", "admin"])
def test_nothing_personal_stays_anywhere(leaver, bart, client, by):
    TestTable([leaver, bart], bots=1, max_cards=1).finish()
    TestTable([bart, leaver], seats=4)
    Caller(address="127.0.0.9").post("auth/login/", {"username": "Wilhelmina", "password": "x"})
    client.force_login(User.objects.create_superuser("root"))
    client.post(f"/admin/players/player/{leaver.player.id}/change/", {"name": "Wilhelmina Y"})
    Caller().post("auth/login/", {"username": "wilhelmina@example.org", "password": "x"})
    PaperGame(leaver, names=["Wilhelmina Y", "Zebedeus"]).post("cancel", reason="Quarrel").ok()
    leaver.upload("date,Xaviera,Yolande\n2026-03-14,41,62\n").ok()
    personal = ("wilhelmina", "zebedeus", "quarrel", "xaviera")
    assert all(map(tables_holding, personal))
    if by == "owner":
        assert delete(leaver).status == 204
    else:
        client.post(f"/admin/players/user/{leaver.user.pk}/delete/", {"post": "yes"})
    assert tables_holding(*personal) == []
    assert leaver.get("me/").status == 401


def test_everyone_elses_games_stay_whole(leaver, bart):
    finished, running = (TestTable([bart, leaver], bots=1, max_cards=2) for _ in range(2))
    waiting, solo = TestTable([leaver, bart], seats=3), TestTable([leaver], bots=2, public=True)
    finished.finish()
    scorecard = bart.get(f"{finished.path}scorecard/").ok()
    delete(leaver).ok()

    assert bart.get(f"{finished.path}scorecard/").ok() == scorecard
    assert finished.view()["seats"][1]["name"] == "Deleted player"
    assert bart.post(f"{finished.path}rematch/").ok()["seats"][1]["bot"] == "normal"
    running.finish()
    check_record(bart.get(f"{running.path}record/").ok())
    assert (waiting.view(1)["host"], waiting.view(1)["seats"][0]["name"]) == (1, None)
    assert solo.game.status == "cancelled"


def test_a_request_that_was_under_way_seats_no_deleted_player(leaver, bart):
    table = TestTable([bart], seats=3, public=True)
    delete(leaver).ok()
    with pytest.raises(Conflict):
        join_game(table.id, leaver.player)
    with pytest.raises(Conflict):
        create_game(leaver.player, seats=3, rules=resolve_rules(3))


def test_games_that_nobody_else_could_see_are_deleted(leaver, bart):
    TestTable([leaver], bots=2, max_cards=1).finish()
    TestTable([leaver], bots=2)
    TestTable([leaver], seats=3)
    PaperGame(leaver).play()
    seen = [PaperGame(leaver, public=True), share(PaperGame(leaver), bart)]
    delete(leaver).ok()
    assert {str(game.id) for game in Game.objects.all()} == {game.id for game in seen}
    assert tables_holding("chloé", "dirk") == []
    delete(bart).ok()
    assert str(Game.objects.get().id) == seen[0].id


def test_an_expired_guest_leaves_nothing_behind(clock):
    guest = Caller(tokens.issue_token(guests.create_guest("Wilhelmina")))
    PaperGame(guest, names=["Wilhelmina", "Zebedeus"])
    clock.time_machine.shift(timedelta(days=400))
    forget_old_guests()
    assert tables_holding("wilhelmina", "zebedeus") == []
    assert not Game.objects.exists()


def test_a_second_scorer_keeps_the_game_and_what_they_wrote(leaver, bart):
    game = share(PaperGame(leaver, names=["Wilhelmina Z", "Zebedeus", "Xaviera"]), bart).play(1)
    game.change("PATCH", "seats/2/", name="Yolande", reason="Quarrel").ok()
    game.change("PATCH", "seats/1/", by=bart, name="Cis").ok()
    game.post("adjustments", seat=0, points=-5, reason="Cheated").ok()
    game.post("adjustments", by=bart, seat=1, points=2, reason="Wilhelmina Z misdealt").ok()
    game.post("adjustments", seat=2, points=-1, reason="Sulked").ok()
    game.post("adjustments/2/remove", by=bart).ok()
    totals = game.totals()
    delete(leaver).ok()

    game.scorer = bart
    gone = ("wilhelmina", "zebedeus", "xaviera", "yolande", "quarrel", "cheated", "sulked")
    assert tables_holding(*gone) == []
    assert names_on(game) == ["Deleted player", "Cis", "Player 3"]
    assert reasons_on(game) == ["(removed)", "Deleted player misdealt"]
    assert game.totals() == totals
    for _ in range(6):
        game.post("undo").ok()
    assert names_on(game) == ["Deleted player", "Player 1", "Player 2"]
    game.change("PATCH", "seats/2/", name="Dirk").ok()
    game.write(2, bids=[2, 0, 0], tricks=[2, 1, 0]).ok()
    assert game.totals() == [23, 9, 9]
    assert "Dirk" in [player["name"] for player in bart.get("players/").ok()["results"]]


def test_each_second_scorer_gets_players_of_their_own(leaver, ana, bart):
    PaperGame(bart, names=["Player 1", "Cis"])
    games = [share(PaperGame(leaver), person) for person in (ana, bart, bart)]
    delete(leaver).ok()
    for game, person in zip(games, (ana, bart, bart), strict=True):
        game.scorer = person
        ids = [seat["player_id"] for seat in game.read()["seats"]]
        assert Player.objects.filter(id__in=ids, keeper=person.player).count() == 3
    assert games[1].read()["seats"] == games[2].read()["seats"]
    assert sorted(names_on(games[1])) == ["Player 2", "Player 3", "Player 4"]


def test_a_second_scorer_who_leaves_takes_only_their_own_reasons(leaver, bart):
    game = share(PaperGame(bart), leaver).play(1)
    game.post("adjustments", by=leaver, seat=0, points=-5, reason="Revoke").ok()
    game.post("adjustments", seat=1, points=-5, reason="Revoke").ok()
    delete(leaver).ok()
    assert reasons_on(game) == ["(removed)", "Revoke"]
    assert [row.reason for row in Revision.objects.order_by("number")] == ["", "", "Revoke"]
    assert names_on(game) == ["bart", "Chloé", "Dirk"]


def test_the_reasons_in_an_imported_game_are_the_importers(leaver, ana, bart):
    original = PaperGame(ana).play()
    original.post("adjustments", seat=0, points=-5, reason="Revoke").ok()
    report = leaver.upload(original.read("record/")).ok()["report"]
    game = Game.objects.get(id=report["details"][0]["game_id"])
    bart.post("paper-games/join/", {"code": game.join_code}).ok()
    delete(leaver).ok()
    assert (game.adjustments.get().reason, reasons_on(original)) == ("(removed)", ["Revoke"])


def test_the_name_leaves_other_peoples_import_reports_and_mail(leaver, bart, outsider):
    table = TestTable([bart, leaver], bots=1, max_cards=1)
    table.finish()
    job = bart.upload(bart.get(f"{table.path}record/").ok()).ok()
    leaver.patch("me/", {"name": "Mina"}).ok()
    sheet = "date,Mina,Minna,Mina Bos\n2026-03-14,1,,3\n2026-03-15,,2,3\n"
    dry_run, namesake = (each.upload(sheet, dry_run=True).ok() for each in (bart, outsider))
    queue_mail(bart.user, OutgoingMail.Kind.YOUR_TURN, {"others": ["Mina", "Cis"]})
    assert "Mina" in str(dry_run["report"]["problems"])
    delete(leaver).ok()

    assert tables_holding("wilhelmina") == []
    job["report"]["games"][0]["seats"][1]["name"] = "Deleted player"
    assert bart.get(f"imports/{job['id']}/").ok() == job
    report = bart.get(f"imports/{dry_run['id']}/").ok()["report"]
    assert "Mina" not in str(report).replace("Mina Bos", "")
    assert [seat["name"] for seat in report["games"][-1]["seats"]] == ["Minna", "Mina Bos"]
    assert outsider.get(f"imports/{namesake['id']}/").ok() == namesake
    assert OutgoingMail.objects.get().context == {"others": ["Deleted player", "Cis"]}


@pytest.mark.django_db(transaction=True)
def test_two_scorers_of_one_game_can_leave_at_once(ana, bart):
    share(PaperGame(ana), bart), share(PaperGame(bart), ana)
    answers = race(lambda: delete(ana), lambda: delete(bart))
    assert [answer.status for answer in answers] == [204, 204]
    assert not Game.objects.exists()
    assert tables_holding("dirk") == []


def test_a_name_that_turned_out_to_be_theirs_leaves_the_keepers_list(leaver, bart):
    game = share(PaperGame(bart, names=["Wilhelmina", "Cis"], totals=[2, 1]), leaver)
    name = f"written-names/{game.read()['seats'][0]['player_id']}/"
    leaver.put(f"{name}answer/", {"is_me": True}).ok()
    bart.put(f"{name}claims/{leaver.player.id}/", {"agreed": True}).ok()
    delete(leaver).ok()
    assert names_on(game) == ["Deleted player", "Cis"]
    assert tables_holding("wilhelmina") == []
