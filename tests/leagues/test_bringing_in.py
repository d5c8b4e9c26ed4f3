"""Counting a game that was played outside the group, and voiding one."""

from datetime import UTC, datetime
from uuid import uuid4

import pytest

from games.leagues.models import Result
from players.club_admin import admin_url
from tests.leagues.admin.pages import submit, words
from tests.leagues.family import Family
from tests.support.forms import fields_of
from tests.support.paper import PaperGame
from tests.support.people import Person
from tests.support.tables import TestTable


def score(person, *names):
    return PaperGame(
        person, names=names, totals=list(range(len(names), 0, -1)), played_on="2019-05-01"
    )


def count(family, game, by=None, **body):
    return (by or family.founder).post(
        f"{family.season}results/", {"game_id": str(game.id), **body}
    )


@pytest.fixture
def mama(family):
    """A login that has nothing to do with the Mama on the founder's own sheets."""
    person = Person("Mama")
    family.join(person).ok()
    return person


def test_written_names_become_the_members_of_those_names(family):
    game, other = score(family.founder, "bo", "papa"), score(family.founder, "bo", "papa")
    body, key = {"game_id": game.id}, {"Idempotency-Key": "one"}
    for _ in range(2):
        result = family.founder.post(f"{family.season}results/", body, headers=key).ok()
    assert [each["name"] for each in result["players"]] == ["Bo", "Papa"]
    assert family.games_by_name() == {"Bo": 1, "Papa": 1}
    assert count(family, game).refusal == (409, "already_counted")
    assert other.read()["seats"][0]["player_id"] != family.members()["Bo"]["player_id"]


def test_a_name_that_a_login_has_needs_confirming(family, mama):
    game = score(family.founder, "Mama", "Bo")
    assert count(family, game).refusal == (409, "names_unconfirmed")
    assert count(family, game, members=[None, None]).refusal == (409, "names_unconfirmed")
    preview = family.founder.post(f"{family.season}results/preview/", {"game_id": game.id}).ok()
    assert [each["needs_confirming"] for each in preview["players"]] == [True, False]
    assert family.standings() == []
    count(family, game, members=[family.member_id("Mama"), None]).ok()
    assert family.standings()[0]["player_id"] == str(mama.player.id)


def test_a_written_name_can_be_said_to_be_another_member(family, mama):
    count(family, score(family.founder, "Mama", "Bo"), members=[family.member_id("Cas"), None]).ok()
    assert family.games_by_name() == {"Cas": 1, "Bo": 1}


def test_the_admin_asks_who_the_name_is(family, mama):
    browser, url = family.browser(), admin_url(Result, "by_code")
    page = submit(browser, url, code=score(family.founder, "Mama", "Bo").read()["join_code"])
    assert "“Mama” on the sheet is" in words(page)
    assert family.standings() == []
    (field,) = (name for name in fields_of(page).values if name.startswith("seat_"))
    answer = {field: family.member_id("Cas")}
    other = score(family.founder, "Mama", "Bo").read()["join_code"]
    submit(browser, url, answer, page, code=other)
    assert family.standings() == []
    submit(browser, url, answer, page)
    assert family.games_by_name() == {"Cas": 1, "Bo": 1}


def test_wrong_answers_count_nothing(family):
    game, bo = score(family.founder, "papa", "Bo", "Zoë"), family.member_id("Bo")
    assert count(family, game).refusal == (409, "not_a_member")
    assert count(family, game, members=[None]).refusal == (400, "invalid")
    assert count(family, game, members=[None, None, str(uuid4())]).refusal == (409, "not_a_member")
    assert count(family, game, members=[None, None, bo]).refusal == (409, "duplicate_name")
    assert count(family, game, members=[bo, None, None]).refusal == (409, "invalid")
    assert count(family, PaperGame(family.founder)).refusal == (409, "game_not_finished")
    assert not Result.objects.exists()


def test_someone_elses_public_game_is_counted_only_by_its_code(family, ana):
    papa, game = family.founder, score(ana, "Bo", "Cas")
    ana.put(f"paper-{game.path}sharing/", {"public": True}).ok()
    assert not papa.get(game.path).ok()["join_code"]
    for route in ("results/", "results/preview/"):
        for body in ({"game_id": game.id}, {"code": game.id}, {"code": "-"}):
            assert papa.post(family.season + route, body).status == 404
    page = submit(family.browser(), admin_url(Result, "by_code"), code=game.id)
    assert "No game has that code" in words(page)
    assert papa.post(f"{family.season}results/", {"code": game.read()["join_code"]}).status == 201


def test_a_former_member_gets_no_result(family, mama):
    mama.post(f"{family.path}leave/").ok()
    game = score(family.founder, "Mama", "Bo")
    assert count(family, game).refusal == (409, "left_club")
    confirmed = count(family, game, members=[family.member_id("Mama"), None])
    assert confirmed.refusal == (409, "left_club")


def test_a_member_brings_a_game_in_unless_the_league_says_otherwise(family, mama):
    count(family, score(mama, "Mama", "Bo"), mama).ok()
    family.founder.patch(family.league, {"members_score": False}).ok()
    assert count(family, score(mama, "Mama", "Bo"), mama).refusal == (403, "no_organiser")


def test_a_game_that_the_server_dated_moves_to_the_groups_clock(db, time_machine):
    time_machine.move_to(datetime(2026, 3, 14, 23, 30, tzinfo=UTC))
    family, ana = Family(time_zone="Europe/Brussels"), Person("ana")
    family.join(ana).ok()
    online = TestTable([family.founder, ana], hand_sizes=[1])
    online.finish()
    dated = PaperGame(family.founder, names=["Bo", "Cas"], totals=[1, 2], played_on="2026-03-14")
    assert count(family, dated).ok()["played_on"] == "2026-03-14"
    result = count(family, online).ok()
    assert (result["played_on"], result["start_time"][:5]) == ("2026-03-15", "00:30")


def test_can_open_says_whether_the_game_opens(family, ana, bart, outsider, anonymous):
    family.join(ana, "Bo").ok()
    family.join(bart).ok()
    played, _, public = (family.play({name: 1, "Papa": 2}) for name in ("Bo", "Cas", "Cas"))
    family.founder.put(f"paper-games/{public}/sharing/", {"public": True}).ok()
    family.founder.patch(family.league, {"public": True}).ok()
    ana.post(f"{family.path}leave/").ok()
    for reader, count_open in ((bart, 3), (ana, 2), (outsider, 1), (anonymous, 1)):
        results = reader.get(f"{family.season}results/").ok()["results"]
        opens = [reader.get(f"games/{each['game_id']}/").status == 200 for each in results]
        assert [each["can_open"] for each in results] == opens
        assert sum(opens) == count_open
    assert ana.get(f"results/{played}/").ok()["can_open"]


def test_a_voided_game_counts_again_once_it_is_restored(family, mama, outsider):
    papa, path = family.founder, f"results/{family.play({'Bo': 2, 'Cas': 1})}/"
    papa.patch(family.league, {"public": True}).ok()
    before = family.state()
    assert mama.post(f"{path}void/", {"reason": "No"}).refusal == (403, "no_organiser")
    papa.post(f"{path}void/", {"reason": "Misdeal"}).ok()
    assert (family.state()[1], family.members()["Bo"]["games"]) == ([], 0)
    assert [who.get(path).ok()["void_reason"] for who in (mama, outsider)] == ["Misdeal", ""]
    for _ in range(2):
        papa.post(f"{path}restore/").ok()
    assert family.state() == before
    papa.post(f"{path}void/", {"reason": "Twice", "discard": True}).ok()
    assert papa.post(f"{path}restore/").refusal == (409, "game_not_finished")
