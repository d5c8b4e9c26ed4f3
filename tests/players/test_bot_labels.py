"""Wherever a bot account's name leaves the server, it is said to be one."""

import re
from types import SimpleNamespace
from uuid import UUID

import pytest
import yaml
from django.test import Client

from games.leagues.ratings import update_ratings
from games.online.alerts import Alert, AlertKind
from games.push.messages import compose
from players.models import User
from tests.support.bot_accounts import bot_account
from tests.support.chat import report, say
from tests.support.clubs import TestClub
from tests.support.people import Person
from tests.support.processes import ROOT
from tests.support.tables import TestTable

ANSWERS = """
    ana games/{finished}/
    ana games/{finished}/events/
    ana games/{finished}/record/
    ana games/{finished}/export/json/
    ana games/
    ana me/export/
    outsider lobby/
    ana me/contacts/
    outsider bot-accounts/
    ana me/invitations/
    ana me/invitations/{offered}/
    ana games/{waiting}/invitations/
    blocker me/blocks/
    ana games/{running}/chat/
    ana games/{running}/messages/
    ana me/messages/unread/
    bart me/mutes/
    ana players/{ana_id}/statistics/
    ana players/{robo_id}/statistics/
    ana clubs/{club}/members/
    organiser clubs/{club}/disputes/
    ana seasons/{season}/standings/
    ana seasons/{season}/results/
    ana seasons/{season}/nights/
    ana me/tables/
    ana me/results/
    ana results/{finished}/
    ana leagues/{league}/ratings/
    ana leagues/{league}/members/{ana_member}/
    ana leagues/{league}/members/{robo_member}/
    ana paper-games/{sheet}/scorers/
    ana paper-games/{sheet}/history/
    robo players/
    robo me/
"""
PAGES = """
    /leagues/{league}/
    /leagues/{league}/members/{ana_member}/
    /leagues/{league}/members/{robo_member}/
    /admin/
    /admin/players/user/
    /admin/players/membership/
    /admin/games/game/
    /admin/games/game/{finished}/change/
    /admin/games/game/{running}/change/
    /admin/games/report/
    /admin/leagues/result/
    /admin/leagues/night/{night}/change/
"""


@pytest.fixture
def world(ana, bart, outsider):
    robo, club = bot_account(), TestClub()
    people = [ana, robo, bart]
    members = [club.member(each.player.name, each) for each in people]
    finished = TestTable.for_season(club.season, people, rules={"max_cards": 1})
    finished.finish()
    update_ratings(club.league)
    club.publish()
    written = club.play(ana=3, Robo=2, bart=1)
    robo.post(f"results/{written.game_id}/dispute/", {"reason": "Not so"}).ok()
    came = {"held_on": str(club.club.today()), "members": [str(each.id) for each in members]}
    night = club.organiser.post(f"seasons/{club.season.id}/nights/", came).ok()
    running = TestTable(people)
    say(robo, running, "Hello").ok()
    report(ana, robo, running).ok()
    bart.put(f"me/mutes/{robo.player.id}/").ok()
    robo.post("games/", {"seats": 3, "public": True}).ok()
    offered = robo.post("games/", {"seats": 3, "invite": [str(ana.player.id)]}).ok()
    waiting = ana.post("games/", {"seats": 3, "invite": [str(robo.player.id)]}).ok()
    sheet = robo.post("paper-games/", {"names": ["Wim", "Els", "Jan"]}).ok()
    ana.post("paper-games/join/", {"code": sheet["join_code"]}).ok()
    cancelled = {"revision": sheet["paper"]["revision"]}
    robo.post(f"paper-games/{sheet['id']}/cancel/", cancelled).ok()
    blocker = Person("blocker")
    blocker.put(f"me/blocks/{robo.player.id}/").ok()
    ids = {
        "finished": finished.id,
        "running": running.id,
        "offered": offered["id"],
        "waiting": waiting["id"],
        "sheet": sheet["id"],
        "club": club.club.id,
        "league": club.league.id,
        "season": club.season.id,
        "night": night["id"],
        "ana_id": ana.player.id,
        "robo_id": robo.player.id,
        "ana_member": members[0].id,
        "robo_member": members[1].id,
    }
    callers = {"ana": ana, "bart": bart, "robo": robo, "outsider": outsider, "blocker": blocker}
    return SimpleNamespace(ids=ids, organiser=club.organiser, **callers)


def labels_in(value):
    """Each name with the mark that stands beside it, or None."""
    if isinstance(value, dict):
        for prefix in ("", "inviter_"):
            if f"{prefix}name" in value:
                yield value[f"{prefix}name"], value.get(f"{prefix}bot_account")
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from labels_in(part)


def test_every_answer_that_names_a_bot_account_marks_it_and_nobody_else(world):
    wrong = {}
    for caller, path in map(str.split, ANSWERS.strip().splitlines()):
        labels = set(labels_in(getattr(world, caller).get(path.format(**world.ids)).ok()))
        if (marked := {each for each in labels if each[0] == "Robo" or each[1]}) != {
            ("Robo", True)
        }:
            wrong[path] = marked
    assert wrong == {}


def test_every_page_labels_a_bot_account(world):
    admin, wrong = Client(), {}
    admin.force_login(User.objects.create_superuser("root"))
    for path in PAGES.split():
        page = admin.get(path.format(**world.ids)).content.decode()
        if (labelled := set(re.findall(r"(\w+) \(bot\)", page))) != {"Robo"}:
            wrong[path] = labelled
    assert wrong == {}


def test_standings_and_ratings_as_files_have_a_column_for_it(world):
    for path in ("/api/v1/seasons/{season}/standings/export/csv/", "/leagues/{league}/ratings.csv"):
        heading, *rows = world.ana.get(path.format(**world.ids)).ok().decode().splitlines()
        assert heading.endswith(",Bot account")
        assert [row.split(",")[1] for row in rows if row.endswith(",yes")] == ["Robo"]


def test_push_messages_label_it(world):
    for game, kind in [
        ("offered", AlertKind.INVITATION),
        ("running", AlertKind.YOUR_TURN),
        ("finished", AlertKind.RESULT),
    ]:
        message = compose(Alert(world.ana.player.id, UUID(str(world.ids[game])), kind))
        assert "Robo (bot)" in message.title + message.body


def test_mail_labels_it(ana, bart, mailbox, clock, stack_deck):
    robo, club = bot_account(), TestClub()
    mailbox.confirm(ana, "ana@example.org")
    for each in (ana, robo, bart):
        club.member(each.player.name, each)
    stack_deck()
    TestTable([ana, robo], bots=1, turn_seconds=86400, min_cards=3)
    robo.post("games/", {"seats": 3, "turn_seconds": 86400, "invite": [str(ana.player.id)]}).ok()
    club.play(ana=3, Robo=2, bart=1)
    clock.run(3600)
    mails = mailbox.fetch()
    assert ["Robo (bot)" in mail.body for mail in mails] == [True] * 3


def test_a_record_with_the_mark_imports_without_passing_it_on(world):
    record = world.ana.get(f"games/{world.ids['finished']}/record/").ok()
    world.outsider.upload(record).ok()
    (game,) = world.outsider.get("games/").ok()["results"]
    assert [(seat["name"], seat["bot_account"]) for seat in game["seats"]][1] == ("Robo", False)


def test_a_new_answer_that_names_a_player_cannot_forget_the_mark():
    schemas = yaml.load((ROOT / "docs/openapi.yaml").read_text(), yaml.CSafeLoader)
    unmarked = {
        name
        for name, schema in schemas["components"]["schemas"].items()
        if {"player_id", "name"} <= (fields := set(schema.get("properties", ())))
        and "bot_account" not in fields
    }
    # Two requests, and a paper game's sheet, which holds only what was written.
    assert unmarked == {"NewSeat", "SeatChange", "SheetSeat"}
