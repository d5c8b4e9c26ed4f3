"""A group's seasons, of which the first has no first or last day."""

import re
from datetime import UTC, date, datetime

import pytest
from django.urls import reverse

from games.leagues.models import Night, Result, Season
from players.club_admin import admin_url
from tests.leagues.admin.pages import submit, words
from tests.leagues.family import Family
from tests.support.forms import fields_of
from tests.support.people import Person
from tests.support.tables import TestTable

FAR_YEARS = re.compile(r"\b(1900|2999)\b")


def add(family, starts_on, **body):
    body = {"name": "Next", "starts_on": starts_on, **body}
    return family.founder.post(f"{family.league}seasons/", body)


def start_game(family, season_id, played_on):
    body = {"names": ["Bo", "Cas"], "season": season_id, "played_on": played_on}
    return family.founder.post("paper-games/", body)


def test_a_new_season_ends_the_open_one(family):
    family.play({"Bo": 2, "Cas": 1})
    assert add(family, "2026-03-14").refusal == (409, "outside_season")
    assert not family.founder.get(family.season).ok()["has_end"]
    new = add(family, "2026-03-15").ok()
    assert (new["has_start"], new["has_end"]) == (True, False)
    assert family.founder.get(family.season).ok()["ends_on"] == "2026-03-14"
    assert family.games_by_name() == {"Bo": 1, "Cas": 1}


def test_a_retry_adds_one_season(family):
    path, body = f"{family.league}seasons/", {"name": "Next", "starts_on": "2026-01-01"}
    key = {"Idempotency-Key": "one"}
    first, again = (family.founder.post(path, body, headers=key).ok() for _ in range(2))
    assert (first, Season.objects.count()) == (again, 2)


def test_seasons_do_not_overlap(family):
    def overlap(answer):
        assert answer.refusal == (409, "seasons_overlap")
        return answer.error["detail"].removeprefix("These dates overlap the season ")

    assert overlap(add(family, "1800-01-01")) == "All games, which has no first or last day."
    path = f"seasons/{add(family, '2026-01-01').ok()['id']}/"
    earlier = add(family, "2025-01-01", ends_on="2025-02-01")
    assert overlap(earlier) == "All games, which ends on 2025-12-31."
    assert overlap(add(family, "2026-01-01")) == "Next, which starts on 2026-01-01."
    family.founder.patch(path, {"ends_on": "2026-12-31"}).ok()
    assert overlap(add(family, "2026-12-31")) == "Next (2026-01-01 to 2026-12-31)."
    assert add(family, "2028-01-01", ends_on="2027-01-01").error["attr"] == "ends_on"
    assert not family.founder.patch(path, {"ends_on": None}).ok()["has_end"]


def test_a_game_outside_a_season_is_told_only_the_day_that_it_has(family):
    new = add(family, "2026-01-01").ok()["id"]
    late, early = (
        start_game(family, family.season_id, "2026-01-01"),
        start_game(family, new, "2025-12-31"),
    )
    assert late.error["detail"].endswith("All games, which ends on 2025-12-31.")
    assert early.error["detail"].endswith("Next, which starts on 2026-01-01.")
    undated = {"names": ["Bo", "Cas"], "totals": [1, 2], "played_on": None}
    game = family.founder.post("paper-games/", undated).ok()
    refused = family.founder.post(f"{family.season}results/", {"game_id": game["id"]})
    assert refused.error["detail"] == "A game needs a date to count in All games."


def test_a_closed_season_is_frozen_until_it_is_reopened(family):
    papa, closed = family.founder, (409, "season_closed")
    game = start_game(family, family.season_id, "2026-03-14").ok()["id"]
    assert papa.post(f"{family.season}close/").refusal == (409, "games_running")
    papa.post(f"results/{game}/void/", {"reason": "Never finished"}).ok()
    assert papa.post(f"{family.season}close/").ok()["closed"]
    assert papa.get(family.path).ok()["season"] is None
    assert papa.patch(family.season, {"formula": "total_score"}).refusal == closed
    assert papa.post(f"results/{game}/restore/").refusal == closed
    assert papa.delete(family.season).refusal == closed
    assert not papa.post(f"{family.season}reopen/").ok()["closed"]
    assert papa.patch(family.season, {"tie_breaks": ["wins"]}).ok()["tie_breaks"] == ["wins"]


def test_only_a_season_without_games_is_deleted(family):
    family.play({"Bo": 2, "Cas": 1})
    assert family.founder.delete(family.season).refusal == (409, "has_results")
    new = add(family, "2026-06-01").ok()["id"]
    Night.objects.create(season_id=new, held_on=date(2026, 6, 2))
    assert family.founder.delete(f"seasons/{new}/").status == 204
    assert family.founder.get(f"seasons/{new}/").status == 404


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("followed", [False, True])
def test_no_page_shows_a_day_that_a_season_lacks(family, closed, followed):
    if followed:
        add(family, "2026-01-01").ok()
    Season.objects.update(closed=closed)
    browser, seen = family.browser(), []
    for season in Season.objects.all():
        for url in (
            reverse("season_page", args=[family.league_id, season.id]),
            *(admin_url(Season, "changelist"), admin_url(season), admin_url(season, "standings")),
        ):
            page = browser.get(url)
            assert page.status_code == 200
            dates = [fields_of(page).values.get(name, "") for name in ("starts_on", "ends_on")]
            seen += [words(page), *dates]
    text = " ".join(seen)
    assert not FAR_YEARS.search(text)
    assert ("Next: from 1 Jan 2026" in text, "games: until 31 Dec 2025" in text) == (followed,) * 2


def test_the_admin_saves_a_season_without_a_first_or_last_day(family):
    browser = family.browser()
    submit(browser, admin_url(Season.objects.get()), name="Ever")
    season = family.founder.get(family.season).ok()
    assert (season["name"], season["has_start"], season["has_end"]) == ("Ever", False, False)
    submit(browser, admin_url(Season, "add"), name="Next", starts_on="2026-01-01")
    seasons = family.founder.get(family.league).ok()["seasons"]
    assert [(each["name"], each["has_end"]) for each in seasons] == [
        ("Next", False),
        ("Ever", True),
    ]


@pytest.mark.parametrize(
    ("zone", "day", "time"),
    [("UTC", "2026-03-14", "at 23:30 UTC"), ("Europe/Brussels", "2026-03-15", "at 00:30")],
)
def test_pages_go_by_the_groups_clock(db, time_machine, zone, day, time):
    time_machine.move_to(datetime(2026, 3, 14, 23, 30, tzinfo=UTC))
    family, ana = Family(time_zone=zone, rules={"hand_sizes": [1]}), Person("ana")
    family.join(ana).ok()
    TestTable.for_season(Season.objects.get(), [family.founder, ana]).finish()
    browser = family.browser()
    page = words(browser.get(reverse("league_page", args=[family.league_id])))
    assert re.search(r"at \d\d:\d\d( UTC)?", page)[0] == time
    assert fields_of(browser.get(admin_url(Result, "add"))).values["played_on"] == day
    assert fields_of(browser.get(admin_url(Night, "add"))).values["held_on"] == day
