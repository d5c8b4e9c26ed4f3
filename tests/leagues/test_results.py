from datetime import date

import pytest

from games.leagues import bringing_in, seasons, voiding
from games.leagues.merging import merge_members
from games.leagues.models import Result
from games.refusals import Refusal
from players.models import Membership, Player, Role
from tests.support.clubs import TestClub
from tests.support.paper import PaperGame
from tests.support.races import race
from tests.support.tables import TestTable


def refusal(call, *arguments, **named):
    with pytest.raises(Refusal) as caught:
        call(*arguments, **named)
    return caught.value.code


def points(club):
    return {row["name"]: row["points"] for row in club.standings()}


def change(person, result, **details):
    return person.patch(f"paper-games/{result.game_id}/", {"revision": 0, **details})


def test_a_closed_season_is_frozen_until_it_is_reopened(club):
    result, voided = club.play(Ana=2, Bart=1), club.play(Cis=2, Dirk=1)
    voiding.void(voided, "Mistake")
    club.play(Anna=2, Cis=1)
    seasons.close_season(club.season.id)
    frozen = club.standings()
    assert change(club.organiser, result, totals=[1, 2]).refusal == (409, "season_closed")
    assert refusal(club.play, Ana=1, Bart=2) == "season_closed"
    assert refusal(voiding.void, result, "No") == "season_closed"
    assert refusal(voiding.restore, voided) == "season_closed"
    assert refusal(merge_members, club.member("Ana"), club.member("Anna")) == "season_closed"
    assert club.standings() == frozen
    seasons.reopen_season(club.season.id)
    change(club.organiser, result, totals=[1, 2]).ok()
    assert points(club)["Bart"] == 100


def test_a_game_stays_within_its_season(club):
    assert refusal(club.play, "2019-12-31", Ana=2, Bart=1) == "outside_season"
    assert not club.club.games.exists()
    result = club.play(Ana=2, Bart=1)
    assert change(club.organiser, result, played_on="2019-12-31").refusal == (409, "outside_season")
    club.season.starts_on = date(2027, 1, 1)
    assert refusal(seasons.save_season, club.season) == "outside_season"


def test_members_watch_a_clubs_game_and_only_organisers_change_it(club, ana, bart, outsider):
    club.member("Ana", ana), club.member("Bart", bart)
    result = club.play(Ana=2, Cis=1)
    path = f"games/{result.game_id}/"
    assert bart.get(path).ok()["paper"]["can_edit"] is False
    assert change(ana, result, totals=[9, 1]).refusal == (403, "not_scorer")
    assert ana.post("paper-games/join/", {"code": result.game.join_code}).status == 404
    assert ana.post(f"{path}rematch/").refusal == (409, "not_an_online_game")
    assert outsider.get(path).status == TestClub("Other").organiser.get(path).status == 404
    club.club.memberships.filter(name="Bart").update(role=Role.FORMER)
    assert bart.get(path).status == 404


def test_an_online_game_counts_beside_paper_ones(club, ana, bart):
    table = TestTable([ana, bart], bots=1, sequence="up", max_cards=2)
    assert refusal(bringing_in.count_by_code, club.season, table.code) == "game_not_finished"
    table.finish()
    club.member("Ana", ana)
    # Another member of that name is not this account.
    namesake = club.member("bart")
    assert refusal(bringing_in.count_by_code, club.season, table.code) == "not_a_member"
    namesake.delete()
    club.member("Bart", bart)
    assert refusal(bringing_in.count_by_code, club.season, str(table.id)) == "not_found"
    bringing_in.count_by_code(club.season, table.code.lower())
    assert refusal(bringing_in.count_by_code, club.season, table.code) == "already_counted"
    club.play(Ana=2, Cis=1)
    assert {row["name"]: row["games"] for row in club.standings()} == {
        "Ana": 2,
        "Bart": 1,
        "Cis": 1,
    }


def test_a_members_own_sheet_becomes_the_clubs(club, ana):
    game = PaperGame(ana).play()
    code = game.read()["join_code"]
    club.member("BART"), club.member("Chloé")
    assert refusal(bringing_in.count_by_code, club.season, code) == "not_a_member"
    club.member("Dirk")
    bringing_in.count_by_code(club.season, code)
    assert points(club) == {"BART": 100, "Dirk": 50, "Chloé": 0}
    assert game.write(3, tricks=[1, 0, 0]).refusal == (403, "not_scorer")


def test_merging_moves_the_games_and_their_history(club):
    first = club.play(Cloe=9, Bart=1)
    change(club.organiser, first, totals=[8, 1]).ok()
    club.play(Chloé=9, Bart=1)
    merge_members(club.member("Chloé"), club.member("Cloe"))
    assert points(club) == {"Chloé": 200, "Bart": 0}
    assert not Player.objects.filter(name="Cloe").exists()
    view = club.organiser.post(f"paper-games/{first.game_id}/undo/", {"revision": 1}).ok()
    assert (view["seats"][0]["name"], view["seats"][0]["total"]) == ("Chloé", 9)


def test_a_merge_keeps_the_one_login(club, ana):
    club.member("ana", ana)
    club.play(ana=9, Bart=1), club.play(Annie=9, Bart=1)
    merge_members(club.member("Annie"), club.member("ana"))
    assert Membership.objects.get(player=ana.player).name == "Annie"
    assert points(club) == {"Annie": 200, "Bart": 0}


def test_two_logins_or_two_at_one_table_are_not_one_person(club, ana, bart):
    club.play(Cis=2, Dirk=1)
    assert refusal(merge_members, club.member("Cis"), club.member("Dirk")) == "played_together"
    assert refusal(merge_members, club.member("A", ana), club.member("B", bart)) == "two_logins"


def test_a_deleted_account_leaves_its_results_without_a_name(club, ana):
    club.member("Ana Peeters", ana)
    club.play(**{"Ana Peeters": 2, "Bart": 1})
    ana.user.delete()
    assert club.standings()[0]["name"].startswith("Deleted player")
    assert Result.objects.counted().count() == 1


@pytest.mark.django_db(transaction=True)
def test_voiding_many_games_may_race_with_voiding_one():
    club = TestClub()
    games = sorted((club.play(Ana=total, Bart=1) for total in range(20)), key=lambda r: r.game_id)

    def last_game_again_and_again():
        for _ in range(20):
            voiding.void(Result.objects.get(id=games[-1].id), "Twice")

    race(lambda: voiding.void_all(games, "Practice"), last_game_again_and_again)
    assert club.standings() == []
