import pytest
from django.test import Client

from games.models import Game
from ohhell.tasks import send_mail
from players.models import OutgoingMail, User
from tests.support.people import PASSWORD
from tests.support.races import race
from tests.support.tables import TestTable

DAY = 24 * 60 * 60


@pytest.fixture
def slow_game(ana, bart, mailbox, clock, stack_deck):
    """Ana, whose address is confirmed, is to move."""
    mailbox.confirm(ana, "ana@example.org")
    stack_deck()
    return lambda seconds=DAY: TestTable([ana, bart], bots=1, turn_seconds=seconds, min_cards=3)


def test_a_player_who_does_not_move_is_told_once_a_turn(slow_game, bart, mailbox, clock):
    bart.patch("me/", {"name": "Bart & <Co>"}).ok()
    table = slow_game()
    clock.run(61)
    (mail,) = mailbox.fetch()
    assert mail.to == ["ana@example.org"]
    assert "round 1 of 29 against Bart & <Co>, Heron (bot)" in mail.body
    for action in ("leave", "reclaim"):
        table.people[0].post(f"{table.path}{action}/").ok()
    clock.run(3600)
    assert mailbox.fetch() == []
    for _ in range(3):
        table.step()
    clock.run(61)
    assert len(mailbox.fetch()) == 1


def test_the_mail_gives_the_deadline(slow_game, mailbox, clock):
    deadline = Game.objects.get(id=slow_game().id).deadline
    clock.run(61)
    assert f"Move by {deadline.day} {deadline:%B %Y, %H:%M} UTC, or" in mailbox.fetch()[0].body


@pytest.mark.parametrize(
    ("deadline", "line"),
    [
        (None, ""),
        (
            "14 March 2026, 20:15 UTC",
            "Move by 14 March 2026, 20:15 UTC, or a bot will move for you.\n",
        ),
    ],
)
def test_a_mail_that_the_first_release_queued_still_goes_out(ana, mailbox, deadline, line):
    mailbox.confirm(ana, "ana@example.org")
    context = {"game_id": "7", "round": 2, "rounds": 9, "others": ["Bart"], "deadline": deadline}
    OutgoingMail.objects.create(user=ana.user, kind="your_turn", context=context)
    send_mail()
    body = mailbox.fetch()[0].body
    assert body.startswith(f"It is your turn in round 2 of 9 against Bart.\n{line}\nGame 7 at ")


@pytest.mark.django_db(transaction=True)
def test_racing_workers_send_it_once(slow_game, mailbox, clock):
    slow_game()
    clock.run(61)
    race(*[send_mail] * 4)
    assert len(mailbox.fetch()) == 1


def test_a_player_at_the_table_gets_none(slow_game, mailbox, clock):
    table = slow_game()
    clock.run(30)
    assert mailbox.fetch() == []
    table.step()
    clock.run(3600)
    assert mailbox.fetch() == []


@pytest.mark.parametrize(
    ("turn", "waited", "mails"), [(3599, 3000, 0), (None, 61, 0), (None, 901, 1)]
)
def test_only_slow_games_send_mail(slow_game, mailbox, clock, turn, waited, mails):
    slow_game(turn)
    clock.run(waited)
    assert len(mailbox.fetch()) == mails


def test_an_unconfirmed_address_gets_none(slow_game, ana, mailbox, clock):
    ana.put("me/email/", {"email": "new@example.org", "password": PASSWORD}).ok()
    mailbox.fetch()
    slow_game()
    clock.run(61)
    assert mailbox.fetch() == []


def test_one_click_opts_out_and_the_profile_opts_back_in(slow_game, ana, mailbox, clock):
    def mails_in_a_new_game():
        slow_game()
        clock.run(61)
        return mailbox.fetch()

    link = mails_in_a_new_game()[0].extra_headers["List-Unsubscribe"].strip("<>")
    assert Client(enforce_csrf_checks=True).post(link).status_code == 200
    assert mails_in_a_new_game() == []
    assert ana.patch("me/", {"turn_mails": True}).ok()["turn_mails"] is True
    assert len(mails_in_a_new_game()) == 1


def test_each_mail_is_in_its_own_readers_language(slow_game, ana, bart, mailbox, clock):
    ana.patch("me/", {"language": "nl"}).ok()
    bart.patch("me/", {"language": "fr"}).ok()
    slow_game()
    clock.run(61)
    bart.put("me/email/", {"email": "bart@example.org", "password": PASSWORD}).ok()
    dutch, french = sorted(mailbox.fetch(), key=lambda mail: mail.to)
    assert ("beurt" in dutch.subject, "ronde 1 van 29" in dutch.body) == (True, True)
    assert ("adresse" in french.subject, "7 jours" in french.body) == (True, True)


def test_mail_is_english_once_its_readers_catalogue_is_gone(slow_game, ana, mailbox, clock):
    User.objects.filter(id=ana.user.id).update(language="de")
    deadline = Game.objects.get(id=slow_game().id).deadline
    clock.run(61)
    assert f"Move by {deadline.day} {deadline:%B %Y}" in mailbox.fetch()[0].body
