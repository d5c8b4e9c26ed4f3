"""Starting a group, its settings and limits, and deleting it."""

from datetime import UTC, date, datetime
from random import Random

import pytest

from games.leagues import nights
from games.leagues.models import League, Season
from games.rules.catalogue import OPTIONS
from players.club_admin import admin_url
from players.models import Club, Membership
from tests.leagues.admin.pages import submit, words
from tests.leagues.family import Family
from tests.support.people import Caller, Person

HALF_PAST_MIDNIGHT_IN_BRUSSELS = datetime(2026, 3, 14, 23, 30, tzinfo=UTC)


def test_a_group_comes_with_a_league_and_a_running_season(ana):
    answer = ana.post("clubs/", {"name": " De  Vries ", "members": ["Bo", "Cas", "BO"]})
    made = answer.json
    assert (answer.status, made["name"], made["role"]) == (201, "De Vries", "organiser")
    assert ana.get(f"clubs/{made['id']}/").ok() == made
    league = ana.get(f"leagues/{made['league']}/").ok()
    assert (league["current_season"], league["public"]) == (made["season"], False)
    assert [(each["has_start"], each["has_end"]) for each in league["seasons"]] == [(False, False)]
    members = ana.get(f"clubs/{made['id']}/members/").ok()["results"]
    assert {each["name"]: each["has_login"] for each in members} == {
        "ana": True,
        "Bo": False,
        "Cas": False,
    }


@pytest.mark.parametrize(
    ("body", "name"),
    [({"members": ["Ana", "Bo"]}, "Ana"), ({"members": ["Mama", "Bo"], "my_name": "mama"}, "Mama")],
)
def test_the_founders_name_on_the_list_is_the_founder(ana, body, name):
    assert ana.post("clubs/", {"name": "Home", **body}).ok()["member_name"] == name
    assert Membership.objects.count() == 2


def test_a_guest_starts_no_group(anonymous):
    guest = Caller(anonymous.post("auth/guest/", {}).ok()["token"])
    assert guest.post("clubs/", {"name": "Home"}).refusal == (403, "guest")


def test_a_server_may_keep_clubs_to_its_admin(ana, settings):
    settings.OPEN_CLUBS = False
    assert ana.post("clubs/", {"name": "Home"}).refusal == (403, "clubs_closed")


def test_a_retry_starts_one_group(ana):
    key = {"Idempotency-Key": "one"}
    first, second = (ana.post("clubs/", {"name": "Home"}, headers=key) for _ in range(2))
    assert (second.status, second.json, Club.objects.count()) == (201, first.json, 1)
    other = ana.post("clubs/", {"name": "Work"}, headers=key)
    assert other.refusal == (409, "idempotency_key_reused")


def test_one_account_has_only_so_many_groups(ana, bart, settings):
    settings.THROTTLE, settings.CLUBS_PER_ACCOUNT = True, 1
    first = ana.post("clubs/", {"name": "Home"}).ok()
    assert ana.post("clubs/", {"name": "Work"}).refusal == (409, "too_many_clubs")
    bart.post("clubs/", {"name": "Work"}).ok()
    ana.delete(f"clubs/{first['id']}/").ok()
    ana.post("clubs/", {"name": "Work"}).ok()


def test_too_long_a_list_starts_nothing(ana, settings):
    settings.THROTTLE, settings.MEMBERS_PER_OPEN_CLUB = True, 2
    refused = ana.post("clubs/", {"name": "Home", "members": ["Bo", "Cas"]})
    assert (refused.refusal, Club.objects.count()) == ((409, "too_many_members"), 0)


@pytest.fixture
def full(db, settings):
    settings.THROTTLE, settings.MEMBERS_PER_OPEN_CLUB = True, 4
    return Family()


def test_a_full_group_takes_nobody_new_by_any_route(full, ana):
    papa, too_many = full.founder, (409, "too_many_members")
    assert full.add("Zoë").refusal == too_many
    assert full.join(ana).refusal == too_many
    assert full.join(ana, role="organiser").refusal == too_many
    start = {"names": ["Bo", "Zoë"], "season": full.season_id}
    assert papa.post("paper-games/", start).refusal == too_many
    game = papa.post("paper-games/", start | {"names": ["Bo", "Cas"]}).ok()
    seat = {"revision": game["paper"]["revision"], "name": "Zoë"}
    assert papa.post(f"paper-games/{game['id']}/seats/", seat).refusal == too_many
    page = submit(full.browser(), admin_url(Membership, "add"), names="Zoë")
    assert "can have 4 members" in words(page)
    assert len(full.members()) == 4


def test_a_full_group_still_lets_people_claim_a_name(full, ana):
    assert full.add("bo").ok() == {"added": []}
    assert full.pick(ana, "Bo").ok()["member_name"] == "Bo"
    assert full.undo(full.merges()[0]).status == 204


def test_undoing_a_merge_is_no_way_round_the_limit(full):
    merge = full.merge("Bo", "Cas").ok()
    full.add("Zoë").ok()
    assert full.undo(merge).refusal == (409, "too_many_members")
    full.founder.delete(f"{full.path}members/{full.member_id('Zoë')}/").ok()
    assert full.undo(merge).status == 204


BAD_RULES = [
    *(None, "classic", [], 7),
    {"no_such_option": 1},
    {"preset": "no_such_preset"},
    {"lowest_rank": "Z"},
    {"max_cards": 0},
    {"max_cards": True},
    {"max_cards": 2, "min_cards": "3"},
    {"hand_sizes": []},
    {"hand_sizes": [0]},
    {"trumps": ["X"]},
    {"scoring": "house", "house_scoring": {"made_base": "ten"}},
    {"scoring": "written", "max_cards": "two"},
    {"scoring": "belgian", "house_scoring": {"made_base": 5}},
    *({option.name: value} for option in OPTIONS for value in ("?", 1.5, [[]], {"a": 1})),
    *({option.name: None} for option in OPTIONS if not option.nullable),
]


def test_bad_rules_are_refused_and_change_nothing(family):
    for rules in BAD_RULES:
        started = family.founder.post("clubs/", {"name": "Work", "rules": rules})
        changed = family.founder.patch(family.league, {"rules": rules})
        assert (started.status, changed.status) == (400, 400), rules
        assert started.error["attr"].startswith("rules"), rules
    assert (Club.objects.count(), League.objects.get().rules) == (1, {})


@pytest.mark.parametrize(
    "rules", [{"max_cards": 10**30}, {"hand_sizes": [13, 1]}, {"scoring": "written"}]
)
def test_rules_need_not_fit_the_largest_table(db, rules):
    family = Family(rules=rules)
    assert family.founder.get(family.league).ok()["rules"] == rules
    assert family.founder.patch(family.league, {"rules": {}}).ok()["rules"] == {}


def test_the_league_follows_the_groups_name_until_it_has_its_own(family):
    papa = family.founder
    papa.patch(family.path, {"name": "Home"}).ok()
    assert papa.get(family.league).ok()["name"] == "Home"
    papa.patch(family.league, {"name": "Sundays"}).ok()
    papa.patch(family.path, {"name": "Away"}).ok()
    assert papa.get(family.league).ok()["name"] == "Sundays"


@pytest.mark.parametrize("zone", ["", "Mars/Olympus", "../UTC", "Europe", None, 1])
def test_an_unknown_time_zone_is_refused(family, zone):
    refused = family.founder.patch(family.path, {"time_zone": zone})
    assert (refused.status, refused.error["attr"]) == (400, "time_zone")


def test_games_are_dated_on_the_groups_clock(time_machine, db):
    time_machine.move_to(HALF_PAST_MIDNIGHT_IN_BRUSSELS)
    family = Family(time_zone="Europe/Brussels")

    def start():
        body = {"names": ["Bo", "Cas"], "season": family.season_id}
        return family.founder.post("paper-games/", body).ok()

    game = start()
    assert (game["played_on"], game["start_time"][:5]) == ("2026-03-15", "00:30")
    family.founder.patch(family.path, {"time_zone": "America/New_York"}).ok()
    assert start()["played_on"] == "2026-03-14"
    assert family.founder.get(f"games/{game['id']}/").ok()["played_on"] == "2026-03-15"


def test_a_time_zone_left_blank_in_the_admin_stays_as_it_is(db):
    family = Family(time_zone="Europe/Brussels")
    submit(family.browser(), admin_url(Club.objects.get()), name="Home", time_zone="")
    club = family.founder.get(family.path).ok()
    assert (club["name"], club["time_zone"]) == ("Home", "Europe/Brussels")


def test_a_new_club_with_a_blank_time_zone_is_on_utc(admin_client):
    submit(admin_client, admin_url(Club, "add"), name="Home", time_zone="")
    assert Club.objects.get().time_zone == "UTC"


def test_deleting_a_group_keeps_its_games(family):
    papa, game = family.founder, family.play({"Papa": 3, "Bo": 2})
    voided = family.play({"Papa": 1, "Cas": 2})
    papa.post(f"results/{voided}/void/", {"reason": "Twice"}).ok()
    night = Season.objects.get().nights.create(held_on=date(2026, 3, 14))
    nights.set_attendance(night, [family.row("Bo"), family.row("Cas")], Random(1))
    family.invite("Bo")
    family.merge("Bo", "Ana de Vries").ok()
    family.state()
    assert papa.delete(family.path).status == 204
    assert [papa.get(path).status for path in (family.path, family.league)] == [404, 404]
    view = papa.get(f"games/{game}/").ok()
    assert [(seat["name"], seat["total"]) for seat in view["seats"]] == [("papa", 3), ("Bo", 2)]
    assert view["paper"]["can_edit"]
    papa.get(f"games/{voided}/").ok()
    again = papa.post("clubs/", {"name": "Again", "members": ["Bo"]}).ok()
    assert papa.post(f"seasons/{again['season']}/results/", {"game_id": game}).status == 201


def test_a_group_is_not_deleted_under_other_people(family, ana):
    family.join(ana, "Bo").ok()
    game = family.play({"Papa": 3, "Bo": 2})
    assert ana.delete(family.path).refusal == (403, "no_organiser")
    assert family.founder.delete(family.path).refusal == (409, "has_members")
    ana.post(f"{family.path}leave/").ok()
    family.founder.delete(family.path).ok()
    assert ana.get(f"games/{game}/").status == 200


def test_only_the_servers_admin_deletes_a_club_that_they_made(club):
    assert club.organiser.delete(f"clubs/{club.club.id}/").refusal == (403, "permission_denied")
    assert Person("x").delete(f"clubs/{club.club.id}/").status == 404
