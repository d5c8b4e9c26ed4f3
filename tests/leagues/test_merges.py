"""Merges and claims, and undoing them."""

from datetime import date, timedelta
from importlib import import_module
from random import Random

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.leagues import nights
from games.leagues.models import Merge, Season
from players.club_admin import admin_url
from tests.leagues.admin.pages import press, said, submit, words
from tests.support.paper import PaperGame
from tests.support.people import PASSWORD, Person
from tests.support.tables import TestTable

ANA = "Ana de Vries"


@pytest.fixture
def family(family):
    """Ana is on the list twice."""
    family.play({ANA: 30, "Bo": 20, "Papa": 10})
    family.play({"Anna": 5, "Bo": 25})
    return family


@pytest.mark.parametrize("by_claimer", [False, True])
def test_undoing_a_claim_restores_everything(family, bart, by_claimer):
    before = family.state()
    family.join(bart, ANA).ok()
    assert family.state() != before
    (claim,) = family.merges(bart)
    assert (claim["name"], claim["claimed_by"], claim["merged_name"]) == (ANA, "bart", None)
    family.undo(claim, bart if by_claimer else None).ok()
    assert family.state() == before
    assert (bart.get(family.path).status, bart.get("me/").ok()["name"]) == (404, "bart")
    assert family.undo(claim).status == 404


def test_after_an_undo_the_link_is_spent_and_the_right_person_can_claim(family, ana, bart):
    link = {"token": family.invite(ANA)}
    bart.post("clubs/join/", link).ok()
    family.undo(family.merges()[0]).ok()
    assert bart.post("clubs/join/", link).status == 404
    family.join(ana, ANA).ok()
    assert family.members()[ANA]["player_id"] == str(ana.player.id)


def test_a_member_who_claimed_the_wrong_name_gets_their_own_entry_back(family, bart):
    family.join(bart).ok()
    family.play({"bart": 1, "Cas": 2})
    before = family.state()
    family.pick(bart, ANA).ok()
    assert family.games_by_name()[ANA] == 2
    family.undo(family.merges(bart)[0], bart).ok()
    assert family.state() == before


def test_later_sheets_stay_with_the_name_and_online_games_with_the_login(family, bart):
    family.join(bart, ANA).ok()
    family.play({ANA: 1, "Cas": 2})
    family.founder.patch(family.league, {"rules": {"hand_sizes": [1]}}).ok()
    TestTable.for_season(Season.objects.get(), [bart, family.founder]).finish()
    family.undo(family.merges()[0]).ok()
    assert (family.games_by_name()[ANA], family.games_by_name()["bart"]) == (2, 1)


def test_a_member_undoes_only_their_own_claim(family, ana, bart):
    family.join(ana, ANA).ok()
    family.join(bart, "Bo").ok()
    merge = family.merge(ANA, "Anna").ok()
    (of_bart,) = family.merges(bart)
    assert [family.undo(each, ana).status for each in (merge, of_bart)] == [404, 404]


@pytest.mark.parametrize("with_login", [None, ANA, "Anna"])
def test_undoing_a_merge_restores_everything(family, ana, with_login):
    if with_login:
        family.join(ana, with_login).ok()
    night = Season.objects.get().nights.create(held_on=date(2026, 3, 14))
    nights.set_attendance(night, [family.row("Anna"), family.row("Bo")], Random(1))
    before = family.state()
    merge = family.merge(ANA, "Anna").ok()
    assert family.games_by_name() == {ANA: 2, "Bo": 2, "Papa": 1}
    family.state()
    family.undo(merge).ok()
    assert family.state() == before
    assert {row.member.name for row in night.attendances.all()} == {"Anna", "Bo"}


def test_undoing_a_merge_ends_the_disputes_of_games_that_go_back(family, ana):
    family.join(ana, ANA).ok()
    own, annas = family.play({ANA: 1, "Bo": 2}), family.play({"Anna": 3, "Bo": 4})
    family.merge(ANA, "Anna").ok()
    for game in (own, annas):
        ana.post(f"results/{game}/dispute/", {"reason": "I was not there."}).ok()
    family.undo(family.merges()[0]).ok()
    disputes = family.founder.get(f"{family.path}disputes/").ok()["results"]
    assert [each["game_id"] for each in disputes] == [own]
    assert [each["result"]["game_id"] for each in ana.get("me/results/").ok()["results"]] == [own]


def test_undoing_a_claim_leaves_no_dispute_for_the_next_to_claim(family, ana, bart):
    family.join(bart, ANA).ok()
    game = family.play({ANA: 1, "Bo": 2})
    bart.post(f"results/{game}/dispute/", {"reason": "I was not there."}).ok()
    family.undo(family.merges()[0]).ok()
    family.join(ana, ANA).ok()
    assert family.founder.get(f"{family.path}disputes/").ok()["results"] == []
    assert ana.get("me/results/").ok()["results"] == []


def test_a_member_who_gives_a_name_back_keeps_only_their_own_disputes(family, bart):
    family.join(bart, "Cas").ok()
    own = family.play({"Cas": 1, "Bo": 2})
    annas = family.play({"Anna": 3, "Bo": 4})
    family.merge("Anna", "Cas").ok()
    for game in (own, annas):
        bart.post(f"results/{game}/dispute/", {"reason": "I was not there."}).ok()
    family.undo(family.merges()[0]).ok()
    disputes = family.founder.get(f"{family.path}disputes/").ok()["results"]
    assert [each["game_id"] for each in disputes] == [own]
    assert [each["result"]["game_id"] for each in bart.get("me/results/").ok()["results"]] == [own]


def test_a_retry_merges_once(family):
    path = f"{family.path}members/{family.member_id(ANA)}/merge/"
    body = {"other": family.member_id("Anna")}
    assert family.founder.post(path, body).ok() == family.founder.post(path, body).ok()


def test_two_people_are_not_merged(family, ana):
    family.join(ana, "Anna").ok()
    assert family.merge(ANA, "Bo").refusal == (409, "played_together")
    assert family.merge("Papa", "Anna").refusal == (409, "two_logins")
    assert family.merge("Bo", "Bo").refusal == (409, "invalid")


@pytest.mark.parametrize("later", [(ANA, "Cas"), ("Cas", ANA)])
def test_merges_are_undone_latest_first(family, later):
    before = family.state()
    first, second = family.merge(ANA, "Anna").ok(), family.merge(*later).ok()
    assert family.undo(first).refusal == (409, "later_merge")
    family.undo(second).ok()
    family.undo(first).ok()
    assert family.state() == before


def test_a_closed_seasons_standings_are_neither_merged_nor_split(family):
    papa = family.founder
    papa.post(f"{family.season}close/").ok()
    assert family.merge(ANA, "Anna").refusal == (409, "season_closed")
    papa.post(f"{family.season}reopen/").ok()
    merge = family.merge(ANA, "Anna").ok()
    papa.post(f"{family.season}close/").ok()
    merged = family.state()
    assert family.undo(merge).refusal == (409, "season_closed")
    assert family.state() == merged


@pytest.mark.parametrize("discard", [True, False])
def test_two_entries_in_a_voided_game_can_be_merged(family, discard):
    game = family.play({ANA: 1, "Anna": 2, "Bo": 3})
    assert family.merge(ANA, "Anna").refusal == (409, "played_together")
    family.founder.post(f"results/{game}/void/", {"reason": "Twice", "discard": discard}).ok()
    before = family.state()
    merge = family.merge(ANA, "Anna").ok()
    assert family.state()[0][ANA]["games"] == 2
    assert family.founder.post(f"results/{game}/restore/").status == 409
    family.undo(merge).ok()
    assert family.state() == before


def test_a_sheets_own_undo_follows_a_claim_and_its_undoing(family, bart):
    game = PaperGame(family.founder, names=[ANA, "Bo"], season=family.season_id)
    written = family.members()[ANA]["player_id"]
    game.change("PATCH", "seats/0/", name="Cas").ok()
    family.join(bart, ANA).ok()
    family.undo(family.merges()[0]).ok()
    assert game.post("undo").ok()["seats"][0]["player_id"] == written


def test_the_admin_undoes_a_merge_and_a_claim(family, bart):
    browser, member, before = family.browser(), family.row(ANA), family.state()
    submit(browser, admin_url(member, "merge"), other=family.member_id("Anna"))
    family.join(bart, ANA).ok()
    page = words(browser.get(admin_url(member)))
    assert ("Merged with Anna" in page, "Claimed by bart" in page) == (True, True)
    claim, merge = family.merges()

    def undo(merge):
        return said(press(browser, member, "undo_merge", merge=merge["id"]))

    assert "Undo that first" in undo(merge)
    assert (undo(claim), undo(merge)) == ("Undid the claim.", "Undid the merge.")
    assert "no such merge" in undo(merge)
    assert family.state() == before


def test_the_wrong_person_does_not_stay_organiser(family, bart):
    family.join(bart).ok()
    before = family.state()
    assert family.join(bart, ANA, role="organiser").ok()["role"] == "organiser"
    spare = family.invite(role="organiser")
    family.undo(family.merges()[0]).ok()
    assert family.state() == before
    assert bart.post("clubs/join/", {"token": spare}).status == 404


def test_an_organiser_who_claimed_a_name_stays_organiser(family):
    before = family.state()
    family.join(family.founder, "Anna", role="organiser").ok()
    family.undo(family.merges()[0]).ok()
    assert family.state() == before


def migrate_stored_claims():
    name = "0005_claims_in_stored_clubs"
    apps = MigrationLoader(connection).project_state(("leagues", name)).apps
    import_module(f"games.leagues.migrations.{name}").note_claims(apps, None)


def claim_without_a_note(family, person, name):
    """As release 1.0.0 left it."""
    person.patch("me/", {"name": "Chosen"}).ok()
    family.join(person, name).ok()
    Merge.objects.all().delete()


def test_a_stored_claim_can_be_undone(family):
    before, bart = family.games_by_name(), Person("bart")
    claim_without_a_note(family, bart, ANA)
    migrate_stored_claims()
    migrate_stored_claims()
    (claim,) = family.merges()
    family.undo(claim).ok()
    assert (family.games_by_name(), family.members()[ANA]["has_login"]) == (before, False)
    assert not bart.player.seats.exists()


def test_a_stored_claim_is_undone_after_later_merges_and_with_later_sheets(family, time_machine):
    claim_without_a_note(family, Person("bart"), ANA)
    time_machine.move_to(family.row(ANA).invitations.get().expires_at + timedelta(days=1))
    family.play({ANA: 1, "Cas": 2})
    merge = family.merge(ANA, "Anna").ok()
    migrate_stored_claims()
    assert family.undo(family.merges()[1]).refusal == (409, "later_merge")
    family.undo(merge).ok()
    family.undo(family.merges()[0]).ok()
    assert (family.members()[ANA]["games"], family.members()[ANA]["has_login"]) == (2, False)


@pytest.mark.parametrize("by_correction", [False, True])
def test_a_stored_claim_that_may_hold_the_logins_own_sheets_is_left_alone(family, by_correction):
    game = PaperGame(family.founder, names=["Bo", "Cas"], season=family.season_id)
    bart = Person("bart")
    family.join(bart).ok()
    if by_correction:
        game.change("PATCH", "seats/0/", name="bart").ok()
    else:
        family.play({"bart": 1, "Cas": 2})
    claim_without_a_note(family, bart, ANA)
    migrate_stored_claims()
    assert family.merges() == []


def test_a_stored_claim_of_a_deleted_account_is_left_alone(family):
    bart = Person("bart")
    claim_without_a_note(family, bart, ANA)
    bart.post("me/delete/", {"password": PASSWORD}).ok()
    migrate_stored_claims()
    assert not Merge.objects.exists()
