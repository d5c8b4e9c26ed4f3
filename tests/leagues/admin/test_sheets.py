from datetime import date
from pathlib import Path
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.leagues import nights
from games.leagues.models import Result
from games.records.storage import load_sheet
from games.tables import read_table
from players.club_admin import admin_url
from players.models import Membership, Role
from tests.leagues.admin.pages import press, said, submit
from tests.support.forms import fields_of

SAMPLES = Path(__file__).parents[2] / "sheets" / "samples"
DAY = date(2026, 3, 14)
NAMES = ["Ana", "Bart", "Cis"]


def cells(*rows):
    """Each row as "bid won" for each player."""
    return {
        f"{part}-{row}-{seat}": text
        for row, line in enumerate(rows, 1)
        for seat, entry in enumerate(line.split(","))
        for part, text in zip(("bid", "won", "score"), entry.split(), strict=False)
    }


ROUNDS = cells("1 1,0 0,1 0", "0 0,2 1,1 1", "2 2,0 1,0 0")


@pytest.fixture
def blank(club):
    club.league.rules = {"sequence": "up", "max_cards": 3}
    club.league.save()
    url = admin_url(Result, "sheet", season=club.season.pk, played_on="2026-03-14", players=3)
    return url, {f"player-{at}": club.member(name).player_id for at, name in enumerate(NAMES)}


@pytest.fixture
def type_in(organiser, blank):
    return lambda typed, **more: submit(organiser, blank[0], blank[1] | typed, **more)


def totals():
    return list(Result.objects.get().game.seats.values_list("total", flat=True))


def test_a_typed_sheet_is_scored_by_the_leagues_rules(type_in, club):
    type_in(ROUNDS | {"who-0": 2, "points-0": -5, "why-0": "Revoke"})
    assert totals() == [33, 8, 15]
    assert [row["name"] for row in club.standings()] == ["Ana", "Cis", "Bart"]


@pytest.mark.parametrize(
    ("typed", "wrong", "message"),
    [
        ({"bid-2-1": "x"}, ["bid-2-1"], "Bart&#x27;s bid must be a whole number"),
        ({"bid-2-1": "3"}, ["bid-2-1"], "Bart cannot bid 3 in a 2-card round"),
        ({"won-2-1": ""}, ["won-2-1"], "Bart&#x27;s tricks are missing"),
        ({"won-3-1": "0"}, ["won-3-0", "won-3-1", "won-3-2"], "The tricks add up to 2, but 3"),
        ({"bid-1-2": "0"}, ["bid-1-0", "bid-1-1", "bid-1-2"], "which the hook forbids"),
        ({"won-2-1": "n"}, ["score-2-1"], "cannot work out Bart&#x27;s score"),
        ({"bid-2-1": "-"}, ["bid-2-1"], "sat this round out"),
        ({"cards-2": ""}, ["cards-2"], "number of cards is missing"),
        ({"cards-4": "2"}, ["bid-4-0"], "tick Stopped early"),
        ({"bid-1-0": '"><b>'}, ["bid-1-0"], "&quot;&gt;&lt;b&gt;"),
    ],
)
def test_an_error_is_shown_at_its_cell_and_nothing_typed_is_lost(type_in, typed, wrong, message):
    page = type_in(ROUNDS | typed)
    form = fields_of(page)
    assert (form.wrong, message in page.text) == (set(wrong), True)
    assert (ROUNDS | typed).items() <= form.values.items()
    assert not Result.objects.exists()


def test_what_really_happens_at_a_table_can_be_typed(type_in):
    typed = cells("1 1,0 0,0 0", "0 y,1 n -4,-")
    type_in(typed, **{"hook-1": "on", "stopped": "on", "away-2": "on"})
    sheet = load_sheet(read_table(Result.objects.get().game_id))
    assert (sheet.totals(), sheet.ending, sheet.seats[2].away) == ([21, 6, 10], "stopped", True)
    assert sheet.rounds[0].flags == ["hook_broken"]


def test_the_check_while_typing_forgives_the_open_round_and_stores_nothing(type_in):
    progress = type_in(cells("1 1,0 0,1 0", "0,2"), check=1).json()
    assert (progress["notes"], progress["running"]) == ({}, {"1": [11, 10, -1]})
    assert list(type_in(cells("1 1,0 0,1", "0,2"), check=1).json()["cells"]) == ["won-1-2"]
    type_in(ROUNDS, check=1)
    assert not Result.objects.exists()


def test_saving_twice_makes_one_game_but_another_sheet_is_not_swallowed(organiser, blank, type_in):
    page = organiser.get(blank[0])
    for _ in range(2):
        type_in(ROUNDS, page=page)
    assert Result.objects.count() == 1
    refused = type_in(ROUNDS | {"bid-3-0": "1"}, page=page)
    assert "Save again" in refused.text
    submit(organiser, blank[0], page=refused)
    assert Result.objects.count() == 2


def test_a_correction_needs_a_reason_and_everything_follows(organiser, club, type_in):
    type_in(ROUNDS)
    before, url = club.ratings(), admin_url(Result.objects.get(), "correct")
    swap = {"player-0": club.member("Bart").player_id, "player-1": club.member("Ana").player_id}
    assert fields_of(submit(organiser, url, swap)).wrong == {"reason"}
    page = submit(organiser, url, swap | {"bid-3-1": "1", "bid-3-0": "3"}, reason="<i>Misread")
    assert totals() == [20, 20, 20]
    assert "&lt;i&gt;Misread" in page.text
    assert club.ratings() != before


def test_a_correction_of_an_outdated_sheet_is_kept_but_not_saved(organiser, type_in):
    type_in(ROUNDS)
    url = admin_url(Result.objects.get(), "correct")
    old = organiser.get(url)
    submit(organiser, url, {"bid-3-0": "1"}, reason="First")
    page = submit(organiser, url, {"bid-3-2": "1"}, page=old, reason="Second")
    assert "Someone has changed this game" in page.text
    assert "Changed: Round 3 (First)." in page.text
    assert (fields_of(page).values["bid-3-2"], totals()) == ("1", [20, 8, 20])
    submit(organiser, url, page=page)
    assert totals() == [20, 8, 9]


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("*.csv")))
def test_an_imported_game_passes_through_the_grid_unchanged(organiser, club, name):
    file = SimpleUploadedFile(name, (SAMPLES / name).read_bytes())
    preview = organiser.post(admin_url(club.league, "upload"), {"file": file}).url
    submit(organiser, f"{preview}?accept_impossible=on")
    assert Result.objects.exists()
    for result in Result.objects.all():
        before = load_sheet(read_table(result.game_id))
        page = submit(organiser, admin_url(result, "correct"), reason="Nothing")
        assert page.redirect_chain
        assert load_sheet(read_table(result.game_id)) == before


def test_games_are_voided_with_a_reason_and_restored(organiser, club):
    games = [club.play(Ana=total, Bart=1) for total in (2, 3, 4)]
    assert fields_of(submit(organiser, admin_url(games[0], "void"))).wrong == {"reason"}
    url = admin_url(Result, "changelist")
    chosen = {"action": "void_selected", "_selected_action": [games[0].pk, games[1].pk]}
    assert "Void 2 games" in organiser.post(url, {**chosen, "index": 0}).text
    organiser.post(url, {**chosen, "reason": "Practice"})
    assert club.standings()[0]["games"] == 1
    assert "Voided: Practice" in organiser.get(admin_url(games[0], "history")).text
    press(organiser, games[0], "restore")
    assert club.standings()[0]["games"] == 2


def test_a_draft_outlasts_other_work_but_not_saving(organiser, blank, type_in):
    page = organiser.get(blank[0])
    submit(organiser, admin_url(Membership, "add"), names="Guest")
    type_in(ROUNDS)
    assert organiser.get(blank[0]).context["draft"] == page.context["draft"]
    assert ROUNDS.items() <= fields_of(type_in(ROUNDS, page=page, resume=1)).values.items()
    type_in(ROUNDS, page=page)
    assert type_in(ROUNDS, page=page, resume=1).status_code == 204


def test_a_correction_adds_a_player(organiser, club, type_in):
    type_in(ROUNDS)
    url = admin_url(Result.objects.get(), "correct")
    page = submit(organiser, url, {"won-3-1": "0"}, reason="Left off", add_player=1)
    dirk = {"player-3": club.member("Dirk").player_id}
    assert "tricks add up to 2" in submit(organiser, url, dirk, page=page).text
    submit(organiser, url, dirk | {"bid-3-3": "2", "won-3-3": "1"}, page=page)
    assert totals() == [33, 19, 20, -1]
    assert (Result.objects.get().game.revision, "Dirk" in club.ratings()) == (1, True)


def test_a_correction_removes_a_player_with_their_penalty(organiser, club, type_in):
    penalties = {"who-0": 0, "points-0": -1, "why-0": "Late"}
    type_in(ROUNDS | penalties | {"who-1": 2, "points-1": -5, "why-1": "Revoke"})
    url, removed = admin_url(Result.objects.get(), "correct"), {"removed-0": "on"}
    assert submit(organiser, url, removed, check=1).json()["totals"] == [None, 8, 15]
    wrong = submit(organiser, url, removed | {"bid-2-2": "x"}, reason="A guest")
    assert fields_of(wrong).wrong == {"bid-2-2"}
    too_few = submit(organiser, url, removed | {"removed-1": "on"}, reason="Guests")
    assert "at least 2 players" in too_few.text
    submit(organiser, url, removed, reason="A guest")
    assert (totals(), club.ratings().keys()) == ([8, 15], {"Bart", "Cis"})


def test_a_correction_of_totals_swaps_one_player_for_another(organiser, club):
    url = admin_url(club.play(Ana=3, Bart=2, Cis=1), "correct")
    page = submit(organiser, url, {"removed-1": "on"}, add_player=1)
    dirk = {"player-3": club.member("Dirk").player_id, "total-3": 9, "total-1": ""}
    submit(organiser, url, dirk, page=page, reason="Misread")
    assert [row["name"] for row in club.standings()] == ["Dirk", "Ana", "Cis"]


def test_someone_who_left_is_offered_only_on_their_own_sheets(organiser, club, ana):
    member = club.member("Ana", ana)
    hers, other = club.play(Ana=3, Bart=2), club.play(Bart=2, Cis=1)
    night = nights.create_night(club.season, DAY, [member, club.member("Bart")], Random(1))
    Membership.objects.filter(id=member.id).update(role=Role.FORMER)
    urls = admin_url(hers, "correct"), admin_url(other, "correct"), admin_url(night, "sheet", 1)
    offered = [f'<option value="{member.player_id}"' in organiser.get(url).text for url in urls]
    assert offered == [True, False, False]


def test_a_correction_that_changes_nothing_says_so(organiser, club):
    page = submit(organiser, admin_url(club.play(Ana=3, Bart=2), "correct"), reason="Oops")
    assert said(page) == "The sheet is as it was, so nothing was corrected."
