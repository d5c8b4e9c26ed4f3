"""A league with house rules: its typed sheets, printed cards, uploads and online tables."""

from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from games.leagues import nights
from games.leagues.models import Night, Result
from games.online import automatic
from games.online.votes import cast_vote
from players.club_admin import admin_url
from tests.leagues.admin.pages import press, submit, words
from tests.leagues.admin.test_sheets import cells, totals
from tests.sheets.group_games import NAMES, as_file, play, totals_of
from tests.support.choices import choose
from tests.support.forms import fields_of
from tests.support.groups import GROUPS
from tests.support.people import Person

pytestmark = pytest.mark.standalone

each_group = pytest.mark.parametrize("group", GROUPS.values(), ids=map(str, GROUPS))
# In a one-card round, the first of two players scores 10 and the second -1.
ONE_CARD = "0 0,0 1"


def night_of(club, rules, players=2):
    club.league.rules = rules
    club.league.save()
    night = Night.objects.create(season=club.season, held_on="2026-03-14")
    nights.set_attendance(night, [club.member(name) for name in NAMES[:players]], Random(1))
    return night


def sheet_url(club, players=2, **rules):
    return admin_url(night_of(club, rules, players), "sheet", 1)


@each_group
def test_a_typed_sheet_is_scored_as_the_group_does(organiser, club, group):
    rounds, typed = play(group), {}
    for row, round in enumerate(rounds, 1):
        typed |= {f"trump-{row}": round.turned} if group.doubled else {}
        typed |= {f"cards-{row}": round.cards} if group.rules.get("open_ended") else {}
        for seat in range(group.seats):
            typed[f"bid-{row}-{seat}"] = round.bids[seat]
            typed[f"won-{row}-{seat}"] = round.tricks[seat]
    submit(organiser, sheet_url(club, group.seats, **group.rules), typed)
    assert totals() == totals_of(rounds)
    submit(organiser, admin_url(Result.objects.get(), "correct"), reason="Nothing")
    assert (totals(), Result.objects.get().game.decks) == (totals_of(rounds), 1)


def test_the_sheet_shows_the_plan_and_asks_for_a_trump_that_can_double(organiser, club):
    url = sheet_url(club, hand_sizes=[1] * 3, trumps=["turned", "S", "none"], double_trumps=["S"])
    trumps = submit(organiser, url, {"trump-1": "spades"}, check=1).json()["trumps"]
    assert [tuple(trumps[row].values()) for row in "123"] == [
        ("", True, True),
        ("♠", False, True),
        ("NT", False, False),
    ]


def test_a_corrected_trump_changes_the_score_and_a_bad_one_is_marked(organiser, club):
    url = sheet_url(club, hand_sizes=[1], double_trumps=["S", "none"])
    assert fields_of(submit(organiser, url, cells(ONE_CARD) | {"trump-1": "z"})).wrong == {
        "trump-1"
    }
    submit(organiser, url, cells(ONE_CARD) | {"trump-1": "s"})
    assert totals() == [20, -2]
    assert "1 1 ♠ \u00d72" in words(organiser.get(admin_url(Result.objects.get())))
    for trump, expected in (("h", [10, -1]), ("nt", [20, -2])):
        correct = admin_url(Result.objects.get(), "correct")
        submit(organiser, correct, {"trump-1": trump}, reason="Misread")
        assert totals() == expected


def test_a_skipped_round_leaves_the_other_rows_their_trumps(organiser, club):
    url = sheet_url(club, hand_sizes=[1] * 3, middle_no_trump=True, double_trumps=["none"])
    submit(organiser, url, cells("", ONE_CARD, ONE_CARD) | {"cards-1": ""})
    assert totals() == [30, -3]


def test_hands_too_large_for_a_stripped_deck_take_a_second(organiser, club):
    url = sheet_url(club, hand_sizes=[12], lowest_rank="9")
    submit(organiser, url, cells("0 0,0 13") | {"cards-1": 13})
    assert Result.objects.get().game.decks == 2


def test_an_open_ended_game_ends_where_its_sheet_does(organiser, club):
    submit(organiser, sheet_url(club, max_cards=3, open_ended=True), cells(ONE_CARD))
    assert (totals(), Result.objects.get().game.status) == ([10, -1], "finished")


def test_a_table_that_went_on_keeps_its_rows_after_a_mistake(organiser, club):
    url = sheet_url(club, hand_sizes=[1])
    typed = cells(*[ONE_CARD] * 6) | {f"cards-{row}": 1 for row in range(1, 7)}
    page = submit(organiser, url, typed | {"won-6-1": "7"})
    assert fields_of(page).wrong == {"won-6-1"}
    submit(organiser, url, {"won-6-1": "1"}, page=page)
    assert totals() == [60, -6]


def test_a_blank_scorecard_shows_trumps_doubles_and_the_deck(organiser, club):
    rules = {"hand_sizes": [4, 5, 6], "trumps": ["S", "turned", "none"], "double_trumps": ["S"]}
    text = words(organiser.get(admin_url(night_of(club, rules | {"lowest_rank": "7"}), "print")))
    assert "1 4 ♠ \u00d72 2 5 3 6 NT" in text
    assert "Take out the cards below the 7." in text
    assert "A round counts double" in text


def test_a_blank_scorecard_of_an_open_ended_game_fills_the_page(organiser, club):
    page = organiser.get(admin_url(night_of(club, {"max_cards": 2, "open_ended": True}), "print"))
    assert [round["cards"] for round in page.context["cards"][0]["rounds"]] == [1, 2] * 15


@each_group
def test_an_upload_is_scored_by_the_leagues_rules(organiser, club, group):
    night_of(club, group.rules, group.seats)
    file = SimpleUploadedFile("games.csv", as_file(play(group)).encode())
    submit(organiser, organiser.post(admin_url(club.league, "upload"), {"file": file}).url)
    assert totals() == totals_of(play(group))


def test_a_file_that_stopped_early_keeps_the_leagues_middle_round(club, tmp_path):
    night_of(club, GROUPS[7].rules | {"max_cards": 13, "double_trumps": ["none"]}, 5)
    rounds = play(GROUPS[7])[:12]
    (tmp_path / "games.csv").write_text(as_file(rounds, trumps=False))
    call_command("import_games", str(tmp_path / "games.csv"), league=str(club.league.id))
    single = [
        GROUPS[7].score(round.bids[0], round.tricks[0], None) * (2 if number == 11 else 1)
        for number, round in enumerate(rounds, 1)
    ]
    assert totals()[0] == sum(single)


@pytest.mark.parametrize(("vote", "rounds"), [("stop", 1), ("go_on", 4)])
def test_an_online_table_of_two_agrees_on_its_length_and_counts(organiser, club, vote, rounds):
    people = [Person(name.lower()) for name in NAMES[:2]]
    for name, person in zip(NAMES, people, strict=False):
        club.member(name, person)
    rules = {"preset": "contract_whist", "hand_sizes": [2, 1], "strip_deck": True}
    press(organiser, night_of(club, rules), "start", turn_seconds=60)
    game = Result.objects.get().game
    for person in people:
        cast_vote(game.id, person.player, vote, 2)
    while Result.objects.get().game.status == "playing":
        automatic.advance(game.id)
        for person in people:
            view = person.get(f"games/{game.id}/").ok()
            if view["me"]["legal_bids"] or view["me"]["legal_cards"]:
                person.post(f"games/{game.id}/moves/", choose(view)).ok()
    assert game.rounds.count() == rounds
    assert len(club.standings()) == len(club.ratings()) == 2
