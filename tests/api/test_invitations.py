from functools import partial
from uuid import uuid4

import pytest

from games.events.player_feed import PlayerFeed
from games.models import Game
from games.online.alerts import still_holds
from ohhell.tasks import send_mail
from players import guests, tokens
from tests.support.clubs import TestClub
from tests.support.following import follow
from tests.support.people import PASSWORD, Caller, Person
from tests.support.races import race
from tests.support.tables import TestTable


@pytest.fixture
def cis(ana, bart):
    """Ana, Bart and Cis have played together."""
    cis = Person("cis")
    TestTable([ana, bart, cis], max_cards=1).finish()
    return cis


def ids(*people):
    return [str(person.player.id) for person in people]


def invite(host, *people, **settings):
    return TestTable([host], seats=3, body={"invite": ids(*people)}, **settings)


def invited_to(person):
    return [each["game_id"] for each in person.get("me/invitations/").ok()["results"]]


def answers(table):
    invited = table.people[0].get(f"{table.path}invitations/").ok()["invited"]
    return {each["name"]: each["declined"] for each in invited}


def block(person, other):
    return person.put(f"me/blocks/{other.player.id}/")


def contacts(person, query=""):
    return [each["name"] for each in person.get(f"me/contacts/{query}").ok()["results"]]


def test_the_invited_accept_without_a_code_and_nobody_is_seated_unasked(ana, bart, cis, alerts):
    table = invite(ana, bart, cis)
    assert [seat["name"] for seat in table.view()["seats"]] == ["ana", None, None]
    (invitation,) = bart.get("me/invitations/").ok()["results"]
    assert (invitation["game_id"], invitation["inviter_name"]) == (str(table.id), "ana")
    assert table.code not in str(invitation)
    assert [still_holds(alert) for alert in alerts] == [True, True]
    for person in (bart, bart, cis):
        view = person.post(f"{table.path}join/").ok()
    assert (view["status"], invited_to(bart), answers(table)) == ("playing", [], {})
    assert not any(map(still_holds, alerts))


def test_the_stream_tells_of_an_invitation_once(ana, bart, cis):
    feed, before = PlayerFeed(bart.player.id, None), PlayerFeed.versions([bart.player.id])
    table = invite(ana, bart)
    assert PlayerFeed.versions([bart.player.id]) != before
    read, arguments = feed.query()
    news = [message.data for _ in range(2) for message in feed.digest(read(*arguments))]
    assert news == [{"type": "invitation", "game_id": table.id}]


def test_someone_who_declines_is_not_asked_again_but_may_change_their_mind(ana, bart, cis, alerts):
    table = invite(ana, bart)
    earlier = table.view()
    for _ in range(2):
        bart.delete(f"me/invitations/{table.id}/").ok()
    ana.delete(f"{table.path}invitations/{bart.player.id}/").ok()
    ana.post(f"{table.path}invitations/", {"invite": ids(bart, cis, ana)}).ok()
    assert (invited_to(bart), answers(table)) == ([], {"bart": True, "cis": False})
    assert len(alerts) == 2
    assert follow(earlier, table.events(after=earlier["last_event"])) == table.view()
    assert bart.post(f"{table.path}join/").status == 200


def test_a_withdrawn_invitation_lets_nobody_in(ana, bart, cis):
    table = invite(ana, bart)
    ana.delete(f"{table.path}invitations/{bart.player.id}/").ok()
    assert (invited_to(bart), bart.post(f"{table.path}join/").status) == ([], 404)


def test_someone_who_is_too_late_is_told_so_and_sees_nothing_of_the_game(ana, bart, cis):
    table = invite(ana, bart, cis, bots=1)
    cis.post(f"{table.path}join/").ok()
    assert invited_to(bart) == []
    assert bart.post(f"{table.path}join/").refusal == (409, "game_not_waiting")
    late = bart.get(f"me/invitations/{table.id}/").ok()
    assert (late["status"], late["game"], bart.get(table.path).status) == ("playing", None, 404)


def test_a_stranger_a_block_and_an_unknown_id_get_one_refusal(ana, bart, cis, outsider):
    block(cis, ana).ok()
    errors = [
        ana.post("games/", {"seats": 3, "invite": [*ids(bart), each]}).error
        for each in (*ids(outsider, cis), str(uuid4()))
    ]
    assert {(each["code"], each["attr"], each["detail"]) for each in errors} == {
        ("cannot_invite", "invite", errors[0]["detail"])
    }
    assert (Game.objects.count(), invited_to(bart)) == (1, [])


def test_an_invitation_needs_a_free_seat(ana, bart, cis):
    answer = ana.post("games/", {"seats": 3, "bots": ["easy"] * 2, "invite": ids(bart)})
    assert (answer.status, answer.error["attr"]) == (400, "invite")


def test_contacts_are_fellow_players_latest_first_and_then_fellow_members(ana, bart, cis, outsider):
    club, dirk = TestClub(), Person("dirk")
    club.member("Ana", ana)
    club.member("Dirk", dirk)
    club.member("No login")
    TestTable([ana, outsider], seats=3)
    TestTable([ana, cis], bots=1)
    organiser = club.organiser.player.name
    assert contacts(ana) == ["cis", "bart", *sorted(["dirk", organiser])]
    assert contacts(ana, "?search=AR") == ["bart"]
    pages = [ana.get("me/contacts/?page_size=1").ok()]
    while pages[-1]["next"]:
        pages.append(ana.get(pages[-1]["next"]).ok())
    assert [page["results"][0]["name"] for page in pages] == contacts(ana)

    table = TestTable.for_season(club.season, [ana], seats=3, invite=ids(dirk))
    assert contacts(ana, f"?game={table.id}") == sorted(["dirk", organiser])
    refused = ana.post(f"{table.path}invitations/", {"invite": ids(bart)})
    assert (refused.refusal, invited_to(dirk)) == ((400, "cannot_invite"), [str(table.id)])


def test_a_public_table_keeps_a_seat_for_each_invitation(ana, bart, cis, outsider, anonymous):
    table = invite(ana, bart, cis, public=True)
    assert anonymous.get("lobby/").ok()["results"] == []
    assert outsider.post(f"{table.path}join/").refusal == (409, "seats_reserved")
    cis.delete(f"me/invitations/{table.id}/").ok()
    assert len(anonymous.get("lobby/").ok()["results"]) == 1
    outsider.post(f"{table.path}join/").ok()
    assert bart.post(f"{table.path}join/").ok()["status"] == "playing"


def test_an_unanswered_invitation_to_a_slow_game_is_mailed_once(ana, bart, cis, clock, mailoutbox):
    for person in (bart, cis):
        person.user.email = person.user.confirmed_email = f"{person.user.username}@example.org"
        person.user.save()
    table = invite(ana, bart, cis, turn_seconds=86400)
    invite(ana, bart, turn_seconds=30)
    cis.delete(f"me/invitations/{table.id}/").ok()
    for _ in range(2):
        clock.run(3600)
        send_mail()
    (mail,) = mailoutbox
    assert mail.to == ["bart@example.org"]
    assert "ana invites you" in mail.body
    assert f"/games/{table.id}/" in mail.body


def test_a_block_ends_invitations_both_ways_until_it_is_lifted(ana, bart, cis):
    hers, his = invite(ana, bart), invite(bart, ana)
    for _ in range(2):
        assert block(bart, ana).status == 204
    assert (invited_to(ana), invited_to(bart)) == ([], [])
    assert (answers(hers), answers(his)) == ({"bart": True}, {})
    assert (contacts(ana), contacts(bart)) == (["cis"], ["cis"])
    assert ana.get("me/blocks/").ok()["results"] == []
    assert [each["name"] for each in bart.get("me/blocks/").ok()["results"]] == ["ana"]
    ana.delete(f"me/blocks/{bart.player.id}/").ok()
    assert contacts(ana) == ["cis"]
    bart.delete(f"me/blocks/{ana.player.id}/").ok()
    assert contacts(ana) == ["bart", "cis"]


@pytest.mark.parametrize("host_blocks", [True, False])
def test_a_block_keeps_two_people_from_one_public_table(ana, bart, host_blocks):
    table = TestTable([ana, bart], seats=4, public=True)
    (block(ana, bart) if host_blocks else block(bart, ana)).ok()
    assert [seat["name"] for seat in table.view()["seats"][:2]] == ["ana", None]
    assert bart.get("lobby/").ok()["results"] == []
    assert bart.post(f"{table.path}join/").refusal == (403, "blocked")
    assert bart.post("games/join/", {"code": table.code}).refusal == (403, "blocked")


def test_a_block_needs_another_person(ana):
    assert block(ana, ana).status == 400
    assert ana.put(f"me/blocks/{uuid4()}/").status == 404


def test_blocks_and_invitations_follow_a_guest_into_their_account(ana, bart, cis, outsider):
    guest = Caller(tokens.issue_token(user := guests.create_guest()))
    guest.player = user.player
    TestTable([ana, bart, guest], max_cards=1).finish()
    block(bart, guest).ok()
    table = invite(ana, guest)
    guest.post("auth/login/", {"username": "outsider", "password": PASSWORD}).ok()
    assert (invited_to(outsider), contacts(outsider)) == ([str(table.id)], ["ana"])


def test_a_deleted_account_leaves_no_invitation_or_block(ana, bart, cis):
    table = invite(ana, bart)
    block(cis, bart).ok()
    bart.post("me/delete/", {"password": PASSWORD}).ok()
    assert (answers(table), cis.get("me/blocks/").ok()["results"]) == ({}, [])
    assert contacts(ana) == ["cis"]


@pytest.mark.django_db(transaction=True)
def test_people_who_invite_each_other_at_once_all_succeed(ana, bart, cis):
    people = (ana, bart, cis)
    bodies = [{"seats": 3, "invite": ids(*(p for p in people if p is not me))} for me in people]
    sent = race(
        *(partial(me.post, "games/", body) for me, body in zip(people, bodies, strict=True))
    )
    assert [answer.status for answer in sent] == [201] * 3
