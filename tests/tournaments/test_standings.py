from random import Random

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.records.reviews import review_a_round
from players.models import Player
from tests.support.tournaments import TestTournament, add_results


def lines(rows):
    return [(row["name"], row["total"], row["rank"]) for row in rows]


def test_equal_totals_share_a_rank_and_bot_accounts_stand_apart(ana):
    tournament = TestTournament(ana)
    add_results(tournament.row, {"Els": 5, "Fien": 20, "Robo": 30, "Gust": 20, "Hugo": -3})
    Player.objects.filter(name="Robo").update(bot_account=True)
    standings = tournament.standings(ana)
    people = [("Fien", 20, 1), ("Gust", 20, 1), ("Els", 5, 3), ("Hugo", -3, 4)]
    assert lines(standings["standings"]) == people
    assert (lines(standings["bot_accounts"]), standings["count"]) == ([("Robo", 30, 1)], 4)
    assert lines(tournament.standings(ana, "offset=1&limit=2")["standings"]) == people[1:3]


def test_a_table_is_listed_once_it_has_ended_with_par_beside_it(ana):
    tournament = TestTournament(ana)
    table = tournament.enter(ana)
    before = tournament.standings(ana)
    assert (before["standings"], before["me"], before["par"]) == ([], None, None)
    assert [each["name"] for each in before["playing"]] == ["ana"]
    table.finish()
    par = tournament.play_par()
    after = tournament.standings(ana)
    assert lines(after["standings"]) == [("ana", table.view()["seats"][0]["total"], 1)]
    assert (after["me"], after["playing"]) == (after["standings"][0], [])
    assert after["par"] == {"total": par.game.seats.get(number=0).total, "game_id": str(par.id)}
    described = ana.get(tournament.path).ok()
    assert (described["entered"], described["ranked"]) == (1, 1)
    assert (described["par"], described["entry"]["rank"]) == (after["par"]["total"], 1)


def test_the_callers_own_line_comes_with_any_page(ana):
    tournament = TestTournament(ana)
    tournament.play(ana)
    add_results(tournament.row, {"Els": 900, "Fien": 800})
    standings = tournament.standings(ana, "limit=1")
    assert (lines(standings["standings"]), standings["me"]["rank"]) == ([("Els", 900, 1)], 3)
    assert ana.get(tournament.path).ok()["entry"]["rank"] == 3


def test_accuracy_comes_by_itself_and_is_equal_for_equal_play(ana, bart):
    tournament = TestTournament(ana, rules={"hand_sizes": [2]})
    for person in (ana, bart):
        tournament.play(person, Random(1))
    assert [row["accuracy"] for row in tournament.standings(ana)["standings"]] == [None, None]
    while review_a_round():
        pass
    first, second = (row["accuracy"] for row in tournament.standings(ana)["standings"])
    assert first == second
    assert first["rounds"] == 1


def test_a_thousand_entrants_take_no_more_queries_than_three(ana):
    counts = []
    for entrants in (3, 1000):
        tournament = TestTournament(ana)
        add_results(tournament.row, {f"P{each}": each % 97 for each in range(entrants)})
        with CaptureQueriesContext(connection) as queries:
            assert len(tournament.standings(ana)["standings"]) == entrants
        counts.append(len(queries))
    assert counts[0] == counts[1]
