"""What voiding a result does to its game."""

from random import Random

import pytest
from django.db import transaction

from games.admin.events import event_sentences
from games.leagues import nights, results, voiding
from games.leagues.models import Night, Result
from games.leagues.seasons import close_season
from games.models import Game
from games.refusals import Conflict
from players.club_admin import admin_url
from tests.support.following import follow
from tests.support.paper import PaperGame
from tests.support.tables import TestTable, all_events


@pytest.fixture
def people(club, ana, bart):
    club.league.rules = {"hand_sizes": [1]}
    club.league.save()
    club.member("Ana", ana), club.member("Bart", bart)
    return [ana, bart]


@pytest.fixture
def paper(club):
    """A paper game that counts, one round in."""
    paper = PaperGame(club.organiser, played_on="2026-03-14").play(1)
    game = Game.objects.get(id=paper.id)
    for seat in game.seats.all():
        club.club.memberships.create(player=seat.player, name=seat.name)
    game.club = club.club
    game.save()
    with transaction.atomic():
        paper.result = results.count_game(game, club.season.id)
    return paper


def games_of(person):
    return person.get(f"players/{person.player.id}/statistics/").ok()["games"]


def test_a_running_game_is_cancelled_and_its_table_starts_one_new_game(club, people, ana):
    night = Night.objects.create(season=club.season, held_on=club.club.today())
    nights.set_attendance(night, [club.member("Ana"), club.member("Bart")], Random(1))
    result = nights.start_online(night, 1, 60)
    table = TestTable.existing(result.game_id, people)
    before = table.view()
    for _ in range(2):
        voiding.void(result, "Wrong table")
    (event,) = table.events(after=before["last_event"])
    assert (event["type"], event["reason"]) == ("game_cancelled", "voided")
    assert follow(before, [event]) == table.view()
    assert (table.view()["voided"], result.void_reason) == (True, "Wrong table")
    assert "voided it" in event_sentences(table.game.events.latest("seq"), ["Ana", "Bart"])
    assert table.send(0, bid=0).refusal == (409, "game_not_playing")
    again = nights.start_online(night, 1, 60)
    running = ana.get("games/?status=playing").ok()["results"]
    assert [game["id"] for game in running] == [str(again.game_id)]
    with pytest.raises(Conflict, match="cancelled"):
        voiding.restore(result)


def test_a_voided_game_leaves_the_members_list(family):
    game = family.play({"Bo": 20, "Cas": 10})
    assert family.members()["Bo"]["games"] == 1
    family.founder.post(f"results/{game}/void/", {"reason": "A trial"}).ok()
    assert family.members()["Bo"]["games"] == 0


def test_a_voided_game_leaves_statistics_until_it_is_restored(club, people, ana, clock):
    table = TestTable.for_season(club.season, people)
    first = table.view()
    table.finish()
    for change, voided in (
        (lambda result: voiding.void(result, "No"), True),
        (voiding.restore, False),
    ):
        clock.run(5)
        before = table.game.last_event
        change(table.game.result), change(table.game.result)
        assert table.game.last_event == before + 1
        assert (table.view()["voided"], games_of(ana)) == (voided, int(not voided))
        assert ana.get("games/").ok()["results"][0]["voided"] is voided
        assert follow(first, table.events(after=first["last_event"])) == table.view()


def test_voiding_a_waiting_game_cancels_it_and_leaves_no_result(club, people, ana):
    table = TestTable.for_season(club.season, [ana], seats=3)
    result = table.game.result
    for _ in range(2):
        voiding.void_all([result], "Not tonight")
    assert (table.game.status, Result.objects.count()) == ("cancelled", 0)


def test_the_scorers_of_a_running_paper_game_are_told(club, paper):
    before = paper.read()
    voiding.void(paper.result, "Practice")
    assert paper.read()["voided"]
    paper.write(2, bids=[2, 0, 0]).ok()
    assert paper.read()["voided"]
    voiding.restore(paper.result)
    assert not paper.read()["voided"]
    events = all_events(club.organiser, paper.path, before["last_event"])
    assert [event["action"] for event in events[::2]] == ["void", "restore"]
    last = Game.objects.get(id=paper.id).events.latest("seq")
    assert event_sentences(last, []) == "The sheet changed: Restored."


def test_discarding_a_paper_game_twice_cancels_it_once(club, paper):
    for _ in range(2):
        voiding.void(paper.result, "Practice", club.organiser.player)
    events = all_events(club.organiser, paper.path)
    assert [event["voided"] for event in events if event["type"] == "game_cancelled"] == [True]


def test_a_cancelled_paper_game_does_not_keep_its_season_open(club, paper):
    with pytest.raises(Conflict):
        close_season(club.season.id)
    paper.post("cancel").ok()
    close_season(club.season.id)
    club.season.refresh_from_db()
    assert club.season.closed


@pytest.mark.parametrize("forfeited", [False, True])
def test_the_admin_offers_to_restore_only_a_game_that_was_played(club, organiser, forfeited):
    result = club.play(Ana=1, Bo=2)
    result.game.seats.update(forfeited=forfeited)
    voiding.void(result, "Void")
    assert (">Restore<" in organiser.get(admin_url(result)).text) != forfeited
