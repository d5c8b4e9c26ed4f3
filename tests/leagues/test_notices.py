"""Members are told of a result that someone else enters in their name."""

import pytest
from django.core import mail
from django.db import transaction

from games.leagues import voiding
from games.leagues.models import ResultNotice
from games.leagues.results import count_game
from games.models import Game
from players.mail import send_due_mail
from players.models import Role
from tests.support.paper import PaperGame
from tests.support.results import correct, give_address, mail_after_the_delay, pending
from tests.support.tables import TestTable


@pytest.fixture(autouse=True)
def members(club, ana, bart, clock):
    club.member("Ana", ana), club.member("Bart", bart)
    give_address(ana)


def count(club, game_id, author=None):
    with transaction.atomic():
        Game.objects.filter(id=game_id).update(club=club.club)
        return count_game(Game.objects.get(id=game_id), club.season.id, author=author)


def see(person, **chosen):
    person.post("me/results/seen/", chosen).ok()


def test_those_named_are_told_until_they_have_seen_it(club, ana, bart):
    result = club.play(Ana=30, Opa=20, Oma=10)
    (notice,) = pending(ana)
    assert notice["result"]["game_id"] == str(result.game_id)
    assert (notice["named"], notice["corrected"], notice["dispute"]) == (True, False, None)
    assert pending(bart) == []
    see(bart, ids=[notice["id"]], up_to=notice["id"])
    assert pending(ana) == [notice]
    see(ana, ids=[notice["id"]])
    assert pending(ana) == []
    assert ana.get("me/results/").ok()["results"] == [{**notice, "seen": True}]


@pytest.mark.parametrize("body", [{}, {"ids": ["1"]}, {"up_to": 2**70}])
def test_it_must_be_said_what_was_seen(ana, body):
    assert ana.post("me/results/seen/", body).status == 400


def test_a_page_from_before_a_correction_cannot_mark_it_as_seen(club, ana):
    result = club.play(Ana=30, Opa=20, Oma=10)
    club.play(Ana=1, Opa=2, Oma=3)
    shown = [notice["id"] for notice in pending(ana)]
    correct(club, result, Ana=3, Opa=20, Oma=10)
    see(ana, ids=shown, up_to=shown[0])
    (notice,) = pending(ana)
    assert (notice["result"]["game_id"], notice["corrected"]) == (str(result.game_id), True)


def test_a_correction_tells_whom_it_adds_and_once_whom_it_removes(club, ana, bart):
    result = club.play(Ana=30, Opa=20, Oma=10)
    correct(club, result, Bart=30, Opa=20, Oma=10)
    assert [notice["named"] for notice in pending(bart)] == [True]
    (notice,) = pending(ana)
    assert not notice["named"]
    see(ana, ids=[notice["id"]])
    correct(club, result, Bart=31, Opa=20, Oma=10)
    assert pending(ana) == []


def test_the_author_of_a_correction_is_not_told(club, ana):
    result = club.play(**{"Ana": 30, "Club organiser": 20, "Oma": 10})
    correct(club, result, **{"Ana": 31, "Club organiser": 20, "Oma": 10})
    assert (len(pending(ana)), pending(club.organiser)) == (1, [])


def test_a_sheet_is_told_of_when_it_ends(club, ana):
    game = PaperGame(club.organiser, names=["Ana", "Opa", "Oma"], season=str(club.season.id))
    game.play(2)
    assert not ResultNotice.objects.exists()
    game.write(3, bids=[1, 0, 1], tricks=[0, 0, 1]).ok()
    assert [notice["corrected"] for notice in pending(ana)] == [False]
    game.post("undo").ok()
    assert [notice["result"]["status"] for notice in pending(ana)] == ["playing"]
    game.write(3, bids=[1, 0, 1], tricks=[1, 0, 0]).ok()
    assert [notice["corrected"] for notice in pending(ana)] == [True]


def test_a_scorer_cannot_cancel_a_result_unnoticed(club, ana, bart):
    club.member("Oma")
    club.league.members_score = True
    club.league.save()
    game = PaperGame(bart, names=["Ana", "Bart", "Oma"], season=str(club.season.id)).play()
    assert pending(bart) == []
    see(ana, up_to=pending(ana)[0]["id"])
    game.post("cancel").ok()
    assert [notice["result"]["counts"] for notice in pending(ana)] == [False]


def test_an_online_game_is_told_of_only_if_it_is_counted_afterwards(club, ana, bart):
    people = [ana, bart, club.organiser]
    for_the_league, casual = (TestTable(people, sequence="up", max_cards=1) for _ in range(2))
    count(club, for_the_league.id)
    for_the_league.finish(), casual.finish()
    assert pending(ana) == []
    count(club, casual.id, bart.player)
    assert [notice["result"]["game_id"] for notice in pending(ana)] == [str(casual.id)]
    assert pending(bart) == []


def test_a_former_member_is_told_nothing(club, ana, time_machine):
    result = club.play(Ana=30, Opa=20, Oma=10)
    club.club.memberships.filter(name="Ana").update(role=Role.FORMER)
    correct(club, result, Ana=3, Opa=20, Oma=10)
    assert not ResultNotice.objects.filter(corrected=True).exists()
    assert ana.get("me/results/").ok()["results"] == []
    assert mail_after_the_delay(time_machine) == []


def test_ten_corrections_are_one_mail_with_the_latest_totals(club, bart, time_machine):
    give_address(bart, confirmed=False)
    result = club.play(**{"Ana": 30, "Bart": 20, "O'ma <3": 10})
    for total in range(31, 41):
        correct(club, result, **{"Ana": total, "Bart": 20, "O'ma <3": 10})
    send_due_mail()
    assert mail.outbox == []
    (message,) = mail_after_the_delay(time_machine)
    assert message.to == ["ana@example.org"]
    assert "14 March 2026: Ana 40, Bart 20, O'ma <3 10\nIt was corrected." in message.body
    club.play("2026-03-21", Ana=7, Bart=8, Opa=9)
    (message,) = mail_after_the_delay(time_machine)
    assert ("21 March" in message.body, "14 March" in message.body) == (True, False)


def test_no_mail_tells_of_what_was_seen_or_voided_meanwhile(club, ana, time_machine):
    club.play(Ana=30, Opa=20, Oma=10)
    see(ana, up_to=pending(ana)[0]["id"])
    voiding.void(club.play(Ana=1, Opa=2, Oma=3), "Twice")
    assert pending(ana) == []
    assert mail_after_the_delay(time_machine) == []


def test_one_click_stops_these_mails_and_no_others(club, ana, client, time_machine):
    club.play(Ana=30, Opa=20, Oma=10)
    (message,) = mail_after_the_delay(time_machine)
    link = message.extra_headers["List-Unsubscribe"].strip("<>")
    assert link in message.body
    club.play(Ana=1, Opa=2, Oma=3)
    assert client.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    ana.user.refresh_from_db()
    assert (ana.user.result_mails, ana.user.turn_mails) == (False, True)
    assert mail_after_the_delay(time_machine) == []
    assert len(pending(ana)) == 2
