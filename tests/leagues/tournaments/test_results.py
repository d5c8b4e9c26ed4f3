"""What a tournament's closing writes in its season."""

import io
import json
from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.management import call_command
from django.test import Client

from games.leagues import exports
from games.leagues.models import ResultNotice
from games.models import Entry, Game
from games.tournaments.closing import close_due_tournaments
from players.club_admin import admin_url
from players.models import Club, Player
from tests.leagues.admin.pages import submit
from tests.leagues.tournaments.playing import close, results, score, totals
from tests.support.people import Caller, Person
from tests.support.tournaments import TestTournament


def test_it_counts_as_one_rated_game_once_it_closes(club, cup, ana, bart):
    cup.play(ana), cup.play(bart), cup.play_par()
    assert (club.standings(), results(club), club.ratings()) == ([], [], {})
    assert ana.get(f"leagues/{club.league.id}/games/").ok()["results"] == []
    season = close(cup, club.organiser)["season"]
    own = {row["name"].title(): row["total"] for row in cup.standings(ana)["standings"]}
    assert totals(club) == own
    assert {name: skill.games for name, skill in club.ratings().items()} == {"Ana": 1, "Bart": 1}
    (result,) = results(club, ana)
    assert result["tournament"] == {"id": cup.id, "name": "Cup", "can_open": True}
    assert (result["game_id"], result["counts"]) == (season["game_id"], True)
    close(cup, club.organiser)
    assert len(results(club)) == 1
    assert not ResultNotice.objects.exists()


def test_its_game_opens_and_the_entrants_games_stay_out_of_the_club(club, closed, ana):
    view = ana.get(f"games/{results(club)[0]['game_id']}/").ok()
    assert [seat["total"] for seat in view["seats"]] == [11, -1]
    assert not Game.objects.filter(tournament=closed.id, club__isnull=False).exists()


def test_it_is_one_game_in_a_members_record_and_in_their_own_statistics(club, closed, ana):
    record = ana.get(f"leagues/{club.league.id}/members/{club.member('Ana').id}/").ok()
    assert (record["statistics"]["games"], record["statistics"]["wins"]) == (1, 1)
    assert ana.get(f"players/{ana.player.id}/statistics/").ok()["games"] == 1
    assert [game["tournament_name"] for game in ana.get("games/").ok()["results"]] == ["Cup"]
    context = ana.get(f"paper-games/{results(club)[0]['game_id']}/sheet/").ok()["context"]
    assert context["tournament"] == {"id": closed.id, "name": "Cup", "can_open": True}


def test_an_unfinished_entry_has_the_same_place_as_in_the_tournament(
    club, cup, ana, bart, time_machine
):
    score(cup, ana, -50), cup.enter(bart)
    time_machine.move_to(cup.row.closes_at + timedelta(hours=1))
    close_due_tournaments()
    assert [(row["name"], row["points"]) for row in club.standings()] == [("Bart", 100), ("Ana", 0)]
    assert [row["name"] for row in cup.standings(ana)["standings"]] == ["bart", "ana"]


def test_without_two_people_it_does_not_count(club, played, bart):
    Player.objects.filter(id=bart.player.id).update(bot_account=True)
    played.play_par()
    season = close(played, club.organiser)["season"]
    assert (season["too_few_players"], season["game_id"], results(club)) == (True, None, [])
    club.publish()
    assert "fewer than two members played" in Client().get(f"/leagues/{club.league.id}/").text
    club.organiser.post(f"seasons/{club.season.id}/close/").ok()


def test_it_falls_on_the_day_that_it_started_on_the_clubs_clock(club, ana, bart, time_machine):
    time_machine.move_to(datetime(2026, 6, 29, 23, 30, tzinfo=UTC))
    Club.objects.update(time_zone="Europe/Brussels")
    cup = TestTournament(club.organiser, rules={}, season=str(club.season.id))
    score(cup, ana, 2), score(cup, bart, 1)
    season = f"seasons/{club.season.id}/"
    assert club.organiser.patch(season, {"ends_on": "2026-06-29"}).refusal == (
        409,
        "outside_season",
    )
    club.organiser.patch(season, {"ends_on": "2026-06-30"}).ok()
    time_machine.shift(timedelta(days=8))
    close_due_tournaments()
    assert club.season.results.counted().get().game.played_on == date(2026, 6, 30)


def test_a_season_waits_for_its_tournament_unless_that_is_voided(club, played):
    season = f"seasons/{club.season.id}/"
    assert club.organiser.post(f"{season}close/").refusal == (409, "games_running")
    assert club.organiser.delete(season).refusal == (409, "has_results")
    club.organiser.post(f"{played.path}void/", {"reason": "Late"}).ok()
    club.organiser.post(f"{season}close/").ok()
    close(played, club.organiser)
    assert results(club) == []
    assert club.organiser.post(f"{played.path}restore/").refusal == (409, "season_closed")


def test_a_member_can_dispute_it_and_an_organiser_correct_it(club, closed, bart):
    path = f"results/{results(club)[0]['game_id']}/"
    bart.post(f"{path}dispute/", {"reason": "Ana peeked."}).ok()
    players = [{"member_id": str(club.member(n).id), "absent": n == "Ana"} for n in ("Ana", "Bart")]
    body = {"revision": 0, "reason": "She did.", "players": players}
    club.organiser.post(f"{path}correction/", body).ok()
    assert [row["name"] for row in club.standings()] == ["Bart", "Ana"]
    assert bart.get(f"{path}dispute/").ok()["dispute"]["outcome"] == "corrected"


def test_an_outsider_gets_no_link_that_they_cannot_open(club, played, organiser):
    club.publish()
    page, link = f"/leagues/{club.league.id}/", f'href="/tournaments/{played.id}/"'
    before = Client().get(page).text
    assert ("Open until" in before, "Ana" in before, played.id in before) == (True, False, False)
    assert link in organiser.get(page).text
    close(played, club.organiser)
    after = Client().get(page).text
    assert ("Cup" in after, "Ana" in after, played.id in after) == (True, True, False)
    assert link in organiser.get(page).text
    assert results(club, Caller())[0]["tournament"]["can_open"] is False


def test_the_list_of_tournaments_can_be_narrowed_to_a_clubs_open_ones(club, closed, ana):
    TestTournament(ana)
    later = TestTournament(club.organiser, season=str(club.season.id))
    for state, expected in (("false", later), ("true", closed)):
        listed = ana.get(f"tournaments/?club={club.club.id}&closed={state}").ok()["results"]
        assert [each["id"] for each in listed] == [expected.id]
    assert ana.get("tournaments/?club=mine").error["attr"] == "club"


@pytest.fixture
def crowded(club, played):
    """The result of more members than an ordinary sheet holds."""
    for number in range(23):
        player = club.member(f"Member {number}").player
        game = Game.objects.create(rules={}, hand_sizes=[1], status="finished")
        Entry.objects.create(
            tournament=played.row, player=player, game=game, status="finished", total=number
        )
    close(played, club.organiser)
    return club.season.results.get()


@pytest.mark.parametrize("file_type", ["csv", "xlsx", "json"])
def test_a_large_one_can_be_exported_and_imported_again(club, crowded, ana, tmp_path, file_type):
    file, out = tmp_path / f"results.{file_type}", io.StringIO()
    if file_type == "json":
        file.write_text(json.dumps(ana.get(f"games/{crowded.game_id}/record/").ok()))
    else:
        file.write_bytes(exports.export_results(club.season).content(file_type))
    call_command("import_games", str(file), "--dry-run", "--json", stdout=out)
    (game,) = json.loads(out.getvalue())["games"]
    assert {seat["name"].title(): seat["total"] for seat in game["seats"]} == totals(club)
    assert len(club.ratings()) == 25


def test_a_large_one_can_be_corrected_but_not_made_larger(club, crowded, organiser):
    submit(organiser, admin_url(crowded, "correct"), {"total-24": "-7"}, reason="Penalty")
    assert (totals(club)["Bart"], len(totals(club))) == (-7, 25)
    club.member("Els", Person("els"))
    members = club.club.memberships.exclude(name="Club organiser").order_by("name")
    players = [{"member_id": str(member.id), "total": 1} for member in members]
    path, body = f"results/{crowded.game_id}/correction/", {"revision": 1, "reason": "Wrong"}
    assert club.organiser.post(path, {**body, "players": players}).error["attr"] == "players"
    club.organiser.post(path, {**body, "players": players[1:]}).ok()
    assert set(totals(club).values()) == {1}
