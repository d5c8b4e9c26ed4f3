"""Starting a tournament for a season."""

from datetime import date

from games.leagues.models import League, Season
from games.models import Tournament


def start(club, person, headers=None, **body):
    body = {"seats": 3, "season": str(club.season.id), **body}
    return person.post("tournaments/", body, headers=headers)


def test_it_is_the_clubs_and_plays_by_the_leagues_rules(club, cup, ana, outsider):
    described = ana.get(cup.path).ok()
    assert (described["hand_sizes"], described["club_id"]) == ([1], str(club.club.id))
    assert described["season"] == {
        "id": str(club.season.id),
        "name": "Club season",
        "league": {"id": str(club.league.id), "name": "Club league"},
        "voided": False,
        "void_reason": "",
        "too_few_players": False,
        "game_id": None,
    }
    assert outsider.post(f"{cup.path}enter/", {"code": cup.code}).refusal == (403, "not_a_member")


def test_its_link_names_only_a_public_league(club, cup, outsider):
    assert outsider.get(f"{cup.path}?code={cup.code}").ok()["season"] is None
    club.publish()
    assert outsider.get(f"{cup.path}?code={cup.code}").ok()["season"]["name"] == "Club season"


def test_the_requests_own_rules_replace_the_leagues(club):
    League.objects.update(rules={"scoring": "written"})
    assert start(club, club.organiser).refusal == (409, "scores_needed")
    assert start(club, club.organiser, rules={"hand_sizes": [2, 2]}).ok()["hand_sizes"] == [2, 2]


def test_a_retry_starts_one(club):
    ids = {start(club, club.organiser, {"Idempotency-Key": "a"}).ok()["id"] for _ in range(2)}
    assert [str(each.tournament_id) for each in club.season.tournaments.all()] == list(ids)


def test_a_refusal_leaves_no_tournament(club, ana, outsider):
    assert start(club, outsider).status == 404
    assert start(club, ana).refusal == (403, "no_organiser")
    assert start(club, club.organiser, rules={"max_cards": 99}).status == 400
    Season.objects.update(ends_on=date(2020, 12, 31))
    assert start(club, club.organiser).refusal == (409, "outside_season")
    Season.objects.update(closed=True)
    assert start(club, club.organiser).refusal == (409, "season_closed")
    assert not Tournament.objects.exists()
