from datetime import date
from random import Random
from uuid import uuid4

import pytest

from games.leagues import nights, results
from games.leagues.seasons import close_season
from games.leagues.table_rules import rules_for
from games.records.sheet import Adjustment, Entry, Sheet, SheetRound, SheetSeat
from games.records.storage import load_sheet
from games.tables import read_table
from players.models import Role
from tests.support.clubs import TestClub

DAY = date(2026, 3, 14)


@pytest.fixture
def club(db):
    return TestClub()


def correct(club, result, revision=0, **players):
    listed = [
        {"member_id": str(club.member(name).id), **details} for name, details in players.items()
    ]
    body = {"revision": revision, "reason": "Misread", "players": listed}
    return club.organiser.post(f"results/{result.game_id}/correction/", body)


def undo(club, result, revision):
    return club.organiser.post(f"paper-games/{result.game_id}/undo/", {"revision": revision}).ok()


def totals(view):
    return {seat["name"]: seat["total"] for seat in view["seats"]}


def sheet_of(result):
    return load_sheet(read_table(result.game_id))


@pytest.fixture
def with_rounds(club):
    seats = [SheetSeat(n, player_id=club.member(n).player_id) for n in ("Ana", "Bart", "Cis")]
    rounds = [
        SheetRound(1, [Entry(1, 1), Entry(0, 0), Entry(1, 0)], dealer=2),
        SheetRound(2, [Entry(0, 0), Entry(2, 1), Entry(1, 1)], dealer=0),
    ]
    penalties = [Adjustment(0, -1, "Late"), Adjustment(2, -5, "Revoke")]
    sheet = Sheet(rules_for(club.league, 3), seats, rounds, penalties, [1, 2], played_on=DAY)
    return results.record_sheet(uuid4(), sheet, club.season)


def test_players_are_added_and_removed_in_one_revision_that_can_be_undone(club):
    result = club.play(Ana=30, Bart=20, Cis=10)
    ratings = club.ratings()
    view, again = (correct(club, result, Bart={}, Cis={}, Dirk={"total": 40}).ok() for _ in "12")
    assert totals(view) == totals(again) == {"Bart": 20, "Cis": 10, "Dirk": 40}
    assert again["paper"]["revision"] == 1
    assert [row["name"] for row in club.standings()] == ["Dirk", "Bart", "Cis"]
    assert club.ratings().keys() == {"Bart", "Cis", "Dirk"}
    assert correct(club, result, Bart={}, Cis={}).refusal == (409, "stale_revision")
    assert totals(undo(club, result, 1)) == {"Ana": 30, "Bart": 20, "Cis": 10}
    assert club.ratings() == ratings


def test_removing_a_player_leaves_the_others_their_rounds_and_penalties(club, with_rounds):
    before = sheet_of(with_rounds)
    view = correct(club, with_rounds, Bart={}, Cis={}).ok()
    assert list(totals(view).values()) == before.totals()[1:]
    after = sheet_of(with_rounds)
    assert [(round.dealer, "impossible" in round.flags) for round in after.rounds] == [
        (1, True),
        (None, False),
    ]
    undo(club, with_rounds, 1)
    assert sheet_of(with_rounds) == before


def test_an_added_player_brings_rounds_that_must_add_up(club, with_rounds):
    dirk = {"rounds": [{"number": 2, "bid": 1, "tricks": 1}]}
    others = {"Ana": {}, "Bart": {}, "Cis": {}}
    assert "in no round" in correct(club, with_rounds, **others, Dirk={}).error["detail"]
    assert correct(club, with_rounds, **others, Dirk=dirk).refusal == (400, "tricks_do_not_add_up")
    others["Bart"] = {"rounds": [{"number": 2, "bid": 2, "tricks": 0}]}
    assert totals(correct(club, with_rounds, **others, Dirk=dirk).ok())["Dirk"] == 11


@pytest.mark.parametrize(
    ("dirk", "words"),
    [({}, "Give Dirk a total"), ({"total": 1, "rounds": [{"number": 1}]}, "no scored round 1")],
)
def test_a_game_of_totals_takes_a_total_and_no_rounds(club, dirk, words):
    answer = correct(club, club.play(Ana=3, Bart=2), Ana={}, Bart={}, Dirk=dirk)
    assert (answer.status, words in answer.error["detail"]) == (400, True)


def test_a_closed_season_takes_no_correction(club):
    result = club.play(Ana=3, Bart=2, Cis=1)
    close_season(club.season.id)
    assert correct(club, result, Ana={}, Bart={}).refusal == (409, "season_closed")


def test_a_former_member_stays_in_a_result_but_is_put_in_no_other(club, ana):
    club.member("Ana", ana)
    hers, other = club.play(Ana=3, Bart=2, Cis=1), club.play(Bart=2, Cis=1)
    club.club.memberships.filter(name="Ana").update(role=Role.FORMER)
    assert correct(club, other, Bart={}, Ana={"total": 0}).refusal == (409, "not_a_member")
    renamed = club.organiser.patch(
        f"paper-games/{other.game_id}/seats/0/", {"revision": 0, "name": "Ana"}
    )
    assert renamed.status == 409
    correct(club, hers, Ana={"total": 9}, Cis={}).ok()
    correct(club, hers, 1, Cis={}, Bart={"total": 2}).ok()
    assert "ana" in totals(undo(club, hers, 2))


@pytest.fixture
def night(club):
    members = [club.member(name) for name in "ABCDEF"]
    night = nights.create_night(club.season, DAY, members, Random(1))
    nights.move(night, {member.id: 1 + (member.name > "C") for member in members})
    return night


def enter(club, night, number):
    members = nights.tables_of(night)[number].members
    seats = [SheetSeat(member.name, 1, player_id=member.player_id) for member in members]
    sheet = Sheet(rules_for(club.league, len(seats)), seats, played_on=DAY)
    return results.record_sheet(uuid4(), sheet, club.season, night, number)


def seating(night):
    tables = nights.tables_of(night).values()
    return ["".join(sorted(member.name for member in table.members)) for table in tables]


def test_the_nights_table_follows_a_correction_and_its_undo(club, night):
    result = enter(club, night, 1)
    correct(club, result, A={}, B={}, D={"total": 1}).ok()
    assert seating(night) == ["ABD", "CEF"]
    correct(club, result, 1, A={}, D={}).ok()
    assert seating(night) == ["AD", "CEF"]
    undo(club, result, 2)
    undo(club, result, 3)
    assert seating(night) == ["ABC", "DEF"]


def test_two_who_were_on_each_others_sheets_end_at_the_right_tables(club, night):
    first, second = enter(club, night, 1), enter(club, night, 2)
    correct(club, first, A={}, B={}, D={"total": 1}).ok()
    correct(club, second, C={"total": 1}, E={}, F={}).ok()
    assert seating(night) == ["ABD", "CEF"]
