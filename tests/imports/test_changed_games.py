"""Telling a changed game from a new one, when a spreadsheet is uploaded again."""

from datetime import date

import pytest

from games.leagues import disputes, seasons
from games.leagues.models import Dispute, Result, Season
from games.models import Game, ImportedGame, RememberedName
from tests.records.files import sample, totals_file
from tests.support.results import pending
from tests.support.weekly import FIRST, HEAD, SECOND, THIRD, counts, matches, problems, sheet

CORRECTED = "2026-03-14,44,62,10"


def as_release_1_left_it():
    ImportedGame.objects.all().delete()
    RememberedName.objects.all().delete()


@pytest.mark.parametrize("is_old", [False, True], ids=["today", "release 1"])
def test_a_corrected_total_is_offered_and_corrected_once(either, is_old):
    either.add_name("Robert")
    either.send(sheet(FIRST), same="Bob=Robert")
    key = Game.objects.get().import_key
    if is_old:
        as_release_1_left_it()
    job = either.preview(sheet(CORRECTED, SECOND), changed="correct")
    assert (counts(job), matches(job)) == ((1, 0, 1, 0), {"Bob": "Robert"} if not is_old else {})
    assert job["report"]["details"][0]["stored"]["seats"][0]["total"] == 41
    if is_old:
        assert job["report"]["new_names"] == [{"name": "Bob", "suggestion": "Robert"}]
    done = either.confirm(job, same=["Bob=Robert"] * is_old).ok()
    assert (done["report"]["created"], done["report"]["corrected"]) == (1, 1)
    assert either.games() == [
        ("2026-03-14", {"Ana": 44, "Bart": 62, "Robert": 10}),
        ("2026-03-21", {"Ana": 25, "Bart": 18, "Robert": 57}),
    ]
    again = either.send(sheet(CORRECTED, SECOND, THIRD))
    assert (counts(again), problems(again)) == ((1, 2, 0, 0), [])
    assert Game.objects.filter(import_key=key, revision=1).exists()


@pytest.mark.parametrize(
    ("option", "anas"), [({}, [41]), ({"changed": "correct"}, [44]), ({"changed": "add"}, [41, 44])]
)
def test_an_option_decides_and_by_default_nothing_is_doubled(own, option, anas):
    own.send(sheet(FIRST))
    assert problems(own.send(sheet(CORRECTED), **option)) == ["similar_game"]
    own.send(sheet(CORRECTED), **option)
    assert [totals["Ana"] for _, totals in own.games()] == anas


CHANGES = {
    "date": sheet("2026-03-15,41,62,10", SECOND),
    "date and total": sheet("2026-03-15,44,62,10", SECOND),
    "every total": sheet("2026-03-14,10,41,62", SECOND),
    "player added": sheet(f"{FIRST},30", f"{SECOND},", head=f"{HEAD},Els"),
    "player removed": sheet("2026-03-14,41,62,", SECOND),
    "player replaced": sheet("2026-03-14,41,62,,10", f"{SECOND},", head=f"{HEAD},Els"),
    "sorted anew": sheet(SECOND, CORRECTED),
    "columns moved": sheet("2026-03-14,10,44,62", "2026-03-21,57,25,18", head="Date,Bob,Ana,Bart"),
}


@pytest.mark.parametrize("is_old", [False, True], ids=["today", "release 1"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_any_kind_corrects_the_game_and_can_be_undone(league, change, is_old):
    league.send(sheet(FIRST, SECOND))
    if is_old:
        as_release_1_left_it()
    before = league.games(), league.names()
    job = league.send(CHANGES[change], changed="correct")
    assert (counts(job), problems(job)) == ((0, 1, 1, 0), ["similar_game"])
    in_file = [
        (game["played_on"], {seat["name"]: seat["total"] for seat in game["seats"]})
        for game in job["report"]["games"]
    ]
    assert league.games() == sorted(in_file)
    assert counts(league.preview(CHANGES[change])) == (0, 2, 0, 0)
    league.undo(job).ok()
    assert (league.games(), league.names()) == before


def test_the_only_game_of_a_file_can_get_another_date(own):
    own.send(sheet(FIRST))
    own.send(sheet("2026-03-15,41,62,10"), changed="correct")
    assert [day for day, _ in own.games()] == ["2026-03-15"]


def card(*rounds, day="2026-03-14"):
    """A round is each player's bid and tricks, such as "11 00 10"."""
    rows = [
        f"{day},{number},{sum(int(cell[1]) for cell in round.split())},{name},{cell[0]},{cell[1]}"
        for number, round in enumerate(rounds, 1)
        for name, cell in zip(["Ana", "Bart", "Bob"], round.split(), strict=True)
    ]
    return sheet(*rows, head="date,round,cards,player,bid,tricks")


ROUNDS = ["11 00 10", "22 10 00", "11 22 10", "00 23 11", "22 22 21"]


@pytest.mark.parametrize(
    "rounds",
    [
        [*ROUNDS[:2], "10 21 12", *ROUNDS[3:]],
        [*ROUNDS[:2], "11 21 11", *ROUNDS[2:]],
        [*ROUNDS, "33 21 22", "11 44 32"],
        [*ROUNDS[:4], "22 22 01"],
    ],
    ids=["corrected", "inserted", "played on", "same totals"],
)
def test_a_changed_round_corrects_the_game(own, rounds):
    own.send(card(*ROUNDS))
    job = own.send(card(*rounds), changed="correct")
    assert counts(job) == (0, 0, 1, 0)
    record = own.person.get(f"games/{Game.objects.get().id}/record/").ok()
    written = [zip(each["bids"], each["tricks_won"], strict=True) for each in record["rounds"]]
    assert [" ".join(f"{bid}{won}" for bid, won in round) for round in written] == rounds


def test_a_second_game_of_the_evening_is_new(either):
    either.send(sheet(FIRST))
    assert counts(either.send(sheet(FIRST, "2026-03-14,41,62,35"))) == (1, 1, 0, 0)
    assert counts(either.send(sheet("2026-03-14,62,17,41"))) == (1, 0, 0, 0)
    assert counts(either.send(sheet("2026-03-14,41,5,88"))) == (1, 0, 0, 0)


def test_a_second_scorecard_of_the_evening_is_new(own):
    own.send(card(*ROUNDS))
    second = card("11 00 10", "00 11 21", "21 00 22", "22 11 21", "11 22 32")
    assert counts(own.send(second, changed="correct")) == (1, 0, 0, 0)


def test_a_file_without_dates_grows_and_is_corrected(own):
    def undated(*rows):
        return sheet(*(f"{n},{row}" for n, row in enumerate(rows, 1)), head="Game,Ana,Bart,Bob")

    own.send(undated("41,62,10"))
    assert counts(own.send(undated("44,62,10", "25,18,57"), changed="correct")) == (1, 0, 1, 0)
    assert counts(own.send(undated("44,62,10", "25,18,57", "25,18,3"))) == (1, 2, 0, 0)
    assert counts(own.send(undated("7,8,9"))) == (1, 0, 0, 0)


def test_each_weeks_date_goes_to_the_new_games_only(league):
    head = "Game,Ana,Bart,Bob"
    league.send(sheet("1,41,62,10", "2,5,6,70", head=head), played_on="2026-03-14")
    grown = sheet("1,41,62,10", "2,5,6,71", "3,25,18,57", head=head)
    job = league.send(grown, played_on="2026-03-21", changed="correct")
    assert (counts(job), problems(job)) == ((1, 1, 1, 0), ["similar_game"])
    assert [day for day, _ in league.games()] == ["2026-03-14", "2026-03-14", "2026-03-21"]


def test_games_that_left_the_file_are_listed_and_stay(either):
    either.send(sheet(FIRST, SECOND))
    either.send(sheet("2026-01-02,1,2,3"))
    job = either.send(sheet(SECOND, THIRD))
    assert counts(job) == (1, 1, 0, 1)
    assert job["report"]["missing_games"][0]["played_on"] == "2026-03-14"
    assert len(either.games()) == 4


@pytest.mark.parametrize("head", [HEAD, "Date,Ana,Bart,Bobby"])
def test_a_correction_by_hand_stays_while_the_file_does_not_change(either, head):
    either.penalise(either.send(sheet(FIRST, SECOND)))
    for _ in range(2):
        job = either.send(sheet(FIRST, SECOND, head=head), changed="correct")
        assert (counts(job), either.games()[0][1]["Bart"]) == ((0, 2, 0, 0), 57)
        assert "stored_differently" in problems(job)


def test_a_correction_by_hand_gives_way_only_to_a_choice_for_that_game(own):
    own.penalise(own.send(sheet(FIRST, SECOND)))
    job = own.send(sheet(CORRECTED, SECOND), changed="correct")
    assert (job["report"]["details"][0]["caution"], job["report"]["corrected"]) == ("edited", 0)
    assert "choices=0=correct" in job["report"]["problems"][0]["message"]
    own.send(sheet(CORRECTED, SECOND), choices="0=correct")
    assert own.games()[0][1] == {"Ana": 44, "Bart": 62, "Bob": 10}


def test_a_file_that_catches_up_with_a_correction_by_hand_is_unchanged(own):
    own.penalise(own.send(sheet(FIRST)))
    job = own.send(sheet("2026-03-14,41,57,10"))
    assert (counts(job), problems(job)) == ((0, 1, 0, 0), [])
    assert own.send(sheet("2026-03-14,44,57,10"), changed="correct")["report"]["corrected"] == 1


def test_a_game_that_was_left_is_not_corrected_by_next_weeks_click(own):
    own.send(sheet(FIRST))
    own.confirm(own.preview(sheet(CORRECTED), changed="correct"), choices=["0=leave"]).ok()
    job = own.send(sheet(CORRECTED, SECOND), changed="correct")
    assert (job["report"]["details"][0]["caution"], own.games()[0][1]["Ana"]) == ("left_before", 41)


def test_a_file_can_go_back_to_what_it_said_before(own):
    for row in (FIRST, CORRECTED, FIRST):
        own.send(sheet(row), changed="correct")
    assert own.games() == [("2026-03-14", {"Ana": 41, "Bart": 62, "Bob": 10})]


def test_totals_do_not_replace_rounds_unasked_but_rounds_replace_totals(own):
    own.send(sample("totals.csv"))
    assert own.send(sample("long.csv"), changed="correct")["report"]["corrected"] == 2
    assert problems(own.send(sample("totals.csv"))) == []
    job = own.send(sample("totals.csv").replace(b",62,", b",26,"), changed="correct")
    assert [each["caution"] for each in job["report"]["details"] if each["stored"]] == [
        "less_detail"
    ]


def test_a_typed_game_that_a_file_has_held_is_followed_too(league):
    league.club.play(Ana=41, Bart=62, Bob=10)
    assert counts(league.send(sheet(FIRST))) == (0, 1, 0, 0)
    assert league.send(sheet(CORRECTED), changed="correct")["report"]["corrected"] == 1


def test_a_correction_tells_the_player_settles_their_dispute_and_is_rated(league, ana):
    league.club.member("Ana", ana)
    league.send(sheet(FIRST))
    before = league.club.ratings()["Ana"].rating
    disputes.dispute_result(Result.objects.get(), ana.player, "I had 70")
    league.send(sheet("2026-03-14,70,62,10"), changed="correct")
    assert Dispute.objects.get().outcome == "corrected"
    assert [notice["corrected"] for notice in pending(ana)] == [True]
    assert league.club.ratings()["Ana"].rating > before


def test_a_corrected_date_moves_the_result_and_a_closed_season_stays(league):
    old = Season.objects.create(
        league=league.club.league,
        name="2019",
        starts_on=date(2019, 1, 1),
        ends_on=date(2019, 12, 31),
    )
    league.send(sheet(FIRST, SECOND))
    league.send(sheet("2019-03-14,41,62,10", SECOND), changed="correct")
    assert old.results.count() == 1
    seasons.close_season(old.id)
    grown = sheet("2019-03-14,44,62,10", SECOND, THIRD)
    assert league.send(grown, choices="0=correct")["status"] == "refused"
    job = league.send(grown, changed="correct")
    assert (job["report"]["details"][0]["caution"], job["report"]["created"]) == ("locked", 1)
    assert league.games()[0][1]["Ana"] == 41


def test_a_change_at_the_end_of_a_long_file_is_in_the_report(own):
    head, *rows = totals_file("Al", "Bo", "Cy", games=1100).splitlines()
    own.send(sheet(*rows, head=head))
    job = own.preview(sheet(*rows[:-1], rows[-1] + "0", "2026-02-02,1,2,3", head=head))
    more = [(each["index"], each["state"]) for each in job["report"]["more_details"]]
    assert (counts(job), more) == ((1, 1099, 1, 0), [(1099, "changed"), (1100, "new")])


def test_the_only_game_of_a_file_that_has_grown_can_have_two_totals_swapped(own):
    own.send(sheet(FIRST))
    assert counts(own.send(sheet("2026-03-14,62,41,10", SECOND))) == (1, 0, 1, 0)


def test_an_older_scorecard_without_a_date_is_recognised_by_its_cells(own):
    own.send(card(*ROUNDS, day=""))
    own.send(sheet(FIRST))
    assert counts(own.send(card("10 01 10", *ROUNDS[1:], day=""))) == (0, 0, 1, 0)
