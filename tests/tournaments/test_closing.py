from datetime import timedelta

import pytest

from games.rules import resolve_rules
from games.signals import tournament_settled
from games.tournaments.closing import GRACE, close_due_tournaments
from games.tournaments.entries import lowest_score
from tests.support.choices import choose
from tests.support.tournaments import TestTournament

WEEK = timedelta(days=7)


def after(clock, time):
    clock.time_machine.shift(time)
    close_due_tournaments()


def status(person, tournament):
    return person.get(tournament.path).ok()["status"]


def test_it_closes_by_itself_and_takes_no_late_entry(clock, ana, bart):
    tournament = TestTournament(ana)
    tournament.play(ana)
    after(clock, WEEK - timedelta(seconds=1))
    assert status(ana, tournament) == "open"
    clock.time_machine.shift(1)
    late = bart.post(f"{tournament.path}enter/", {"code": tournament.code})
    assert late.refusal == (409, "tournament_closed")
    close_due_tournaments()
    assert (status(ana, tournament), tournament.standings(ana)["final"]) == ("closed", True)


def test_par_is_still_played_after_the_close(ana):
    tournament = TestTournament(ana)
    tournament.play(ana)
    assert ana.post(f"{tournament.path}close/").ok()["status"] == "closed"
    tournament.play_par()
    assert tournament.standings(ana)["par"] is not None


def test_a_table_under_way_may_finish_while_the_deals_stay_hidden(clock, ana, bart):
    tournament = TestTournament(ana)
    table = tournament.enter(bart)
    after(clock, WEEK + GRACE / 2)
    assert status(ana, tournament) == "closing"
    assert ana.get(table.path).status == 404
    table.finish()
    close_due_tournaments()
    assert status(ana, tournament) == "closed"
    assert tournament.standings(ana)["standings"][0]["finished"]
    assert ana.get(f"{table.path}record/").status == 200


def test_a_table_that_is_still_running_then_ends_unfinished(clock, ana, alerts):
    tournament = TestTournament(ana)
    table = tournament.enter(ana)
    table.play_until(lambda game: game.round_number == 2 and game.turn == 0)
    view = table.view()
    after(clock, WEEK + GRACE)
    assert table.events()[-1]["reason"] == "tournament_closed"
    assert ana.post(f"{table.path}moves/", choose(view)).refusal == (409, "game_not_playing")
    (line,) = tournament.standings(ana)["standings"]
    assert (line["total"], line["finished"]) == (view["seats"][0]["total"] - 3, False)
    assert alerts == []


def test_walking_out_keeps_the_entry_with_the_least_for_each_round(ana):
    tournament = TestTournament(ana)
    ana.post(f"{tournament.enter(ana).path}leave/").ok()
    (line,) = tournament.standings(ana)["standings"]
    assert (line["total"], line["finished"]) == (-2 - 3, False)
    assert ana.get(tournament.path).ok()["can_enter"] is False


@pytest.mark.parametrize(
    ("options", "least"),
    [
        ({}, -4),
        ({"scoring": "positive"}, 0),
        ({"double_trumps": ["S"]}, -8),
        ({"double_trumps": ["S"], "trumps": ["S"]}, -8),
        ({"double_trumps": ["S"], "trumps": ["H", "S"]}, -4),
    ],
)
def test_the_least_allows_for_a_doubled_round_without_looking_at_the_deal(options, least):
    assert lowest_score(resolve_rules(4, options), 1, 4) == least


def test_the_closing_time_can_be_put_off_until_the_deals_are_shown(clock, ana, bart):
    tournament = TestTournament(ana)
    table = tournament.enter(bart)
    assert ana.post(f"{tournament.path}close/").ok()["status"] == "closing"
    later = {"closes_at": (clock.now + WEEK).isoformat()}
    assert ana.patch(tournament.path, later).ok()["status"] == "open"
    after(clock, 2 * GRACE)
    assert table.game.status == "playing"
    after(clock, WEEK)
    later = {"closes_at": (clock.now + WEEK).isoformat()}
    assert ana.patch(tournament.path, later).refusal == (409, "tournament_closed")
    assert ana.patch(tournament.path, {"name": "Over"}).ok()["name"] == "Over"


def test_one_that_fails_to_close_does_not_keep_the_next_open(clock, ana):
    first = TestTournament(ana)
    clock.time_machine.shift(1)
    second = TestTournament(ana)

    def fail(tournament, **_):
        assert str(tournament.id) != first.id

    tournament_settled.connect(fail)
    try:
        after(clock, WEEK)
    finally:
        tournament_settled.disconnect(fail)
    assert (status(ana, first), status(ana, second)) == ("closing", "closed")
    close_due_tournaments()
    assert status(ana, first) == "closed"
