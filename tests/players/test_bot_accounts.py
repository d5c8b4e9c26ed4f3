import pytest
from django.test import Client

from players.models import Player, Role, User
from tests.support.bot_accounts import bot_account, mark
from tests.support.clubs import TestClub
from tests.support.cookies import Browser
from tests.support.people import PASSWORD, Caller, Person
from tests.support.races import race
from tests.support.tables import TestTable

GAME = {"seats": 3, "bots": ["easy", "easy"]}
SHEET = {"names": ["Wim", "Els", "Jan"]}


@pytest.fixture
def robo(db):
    return bot_account()


def is_bot(person):
    return person.get("me/").ok()["bot_account"]


def new_guest():
    return Caller(Caller().post("auth/guest/").ok()["token"])


def test_marking_takes_the_password_and_is_safe_to_repeat(ana):
    assert ana.post("me/bot-account/", {}).refusal == (400, "required")
    assert mark(ana, "a-wrong-one").refusal == (400, "wrong_password")
    assert not is_bot(ana)
    profile = mark(ana).ok()
    assert (profile["bot_account"], profile["turn_mails"]) == (True, False)
    ana.post("games/", GAME).ok()
    assert ana.patch("me/", {"turn_mails": True}).ok()["bot_account"]
    assert mark(ana).ok()["turn_mails"]


def test_a_guest_cannot_be_marked(db):
    assert mark(new_guest()).refusal == (403, "guest")


def leave_a_club(person):
    club = TestClub()
    club.member("Ana", person)
    person.post(f"clubs/{club.club.id}/leave/").ok()


USES = {
    "a waiting table": lambda ana: ana.post("games/", {"seats": 3}).ok(),
    "a running game": lambda ana: ana.post("games/", GAME).ok(),
    "a game walked out of": lambda ana: ana.post(f"{TestTable([ana], bots=2).path}leave/").ok(),
    "a score sheet": lambda ana: ana.post("paper-games/", SHEET).ok(),
    "a written name": lambda ana: ana.post("written-names/", {"name": "Wim"}).ok(),
    "a club": lambda ana: TestClub().member("Ana", ana),
    "a former club": leave_a_club,
    "the server": lambda ana: User.objects.filter(id=ana.user.id).update(is_staff=True),
}


@pytest.mark.parametrize("use", USES)
def test_an_account_that_is_in_use_cannot_be_marked(ana, use):
    USES[use](ana)
    assert mark(ana).refusal == (409, "account_in_use")
    profile = ana.get("me/").ok()
    assert (profile["bot_account"], profile["turn_mails"]) == (False, True)


def test_a_table_that_never_started_is_no_use(ana):
    ana.post(f"{TestTable([ana], seats=3).path}cancel/").ok()
    assert mark(ana).ok()["bot_account"]


@pytest.mark.parametrize("value", [True, False])
def test_the_profile_neither_sets_nor_removes_the_mark(ana, robo, value):
    person = ana if value else robo
    assert person.patch("me/", {"bot_account": value}).refusal == (400, "unknown_field")
    assert is_bot(person) is not value


def test_the_admin_renames_a_bot_and_cannot_remove_the_mark(robo):
    admin = Client()
    admin.force_login(User.objects.create_superuser("root"))
    answer = admin.post(f"/admin/players/player/{robo.player.id}/change/", {"name": "Ann"})
    assert answer.status_code == 302
    assert str(Player.objects.get(id=robo.player.id)) == "Ann (bot)"


def test_a_deleted_bot_keeps_the_mark_in_others_games(ana, robo):
    table = TestTable([ana, robo], bots=1)
    robo.post("me/delete/", {"password": PASSWORD}).ok()
    seat = table.view()["seats"][1]
    assert (seat["name"], seat["bot_account"]) == ("Deleted player", True)
    assert ana.get("bot-accounts/").ok()["results"] == []


def test_a_guest_with_games_cannot_log_in_to_a_bot_account(robo):
    guest, login = new_guest(), {"username": "Robo", "password": PASSWORD}
    guest.post("games/", GAME).ok()
    assert guest.post("auth/login/", login).refusal == (409, "bot_account")
    assert len(guest.get("games/").ok()["results"]) == 1
    assert robo.get("games/").ok()["results"] == []
    assert new_guest().post("auth/login/", login).ok()["player"]["bot_account"]


@pytest.mark.parametrize("form", [None, "/clubs/login/", "/admin/login/"])
def test_a_browser_stays_the_guest_on_every_login_form(robo, form):
    member = TestClub().member("Robo", robo)
    member.role = Role.ORGANISER
    member.save()
    browser, login = Browser().become_a_guest(), {"username": "Robo", "password": PASSWORD}
    browser.post("paper-games/", SHEET).ok()
    guest = browser.username
    if form:
        assert "That is a bot account" in browser.submit(form, **login).content.decode()
    else:
        assert browser.post("auth/login/", {**login, "cookie": True}).refusal[1] == "bot_account"
    assert browser.username == guest
    assert len(browser.get("games/").ok()["results"]) == 1


def test_a_guest_is_never_handed_over_to_an_account_that_is_marked_meanwhile(transactional_db):
    owner, guest = Person("Robo"), new_guest()
    guest.post("games/", GAME).ok()
    race(
        lambda: mark(owner),
        lambda: guest.post("auth/login/", {"username": "Robo", "password": PASSWORD}),
    )
    assert is_bot(owner) != bool(owner.get("games/").ok()["results"])


def test_a_bot_joins_a_club_only_as_a_new_member(robo):
    club = TestClub()
    club.play(Wim=10, Els=5, Jan=0)
    wim = club.member("Wim")
    claims = [
        {"token": club.invite(wim)},
        {"token": club.invite(lets_pick=True), "member_id": str(wim.id)},
    ]
    for claim in claims:
        assert robo.post("clubs/join/", claim).refusal == (409, "bot_account")
    own = robo.post("clubs/join/", {"token": club.invite()}).ok()["member_id"]
    assert robo.post("clubs/join/", claims[0]).refusal == (409, "bot_account")
    for kept, extra in [(own, wim.id), (wim.id, own)]:
        path = f"clubs/{club.club.id}/members/{kept}/merge/"
        assert club.organiser.post(path, {"other": str(extra)}).refusal == (409, "bot_account")
    assert not robo.player.seats.exists()
    # The refusal did not use the link up.
    Person("wim").post("clubs/join/", claims[0]).ok()


def test_a_bot_cannot_claim_a_written_name(ana, robo):
    sheet = ana.post("paper-games/", SHEET).ok()
    robo.post("paper-games/join/", {"code": sheet["join_code"]}).ok()
    path = f"written-names/{sheet['seats'][0]['player_id']}/answer/"
    assert robo.put(path, {"is_me": True}).refusal == (409, "bot_account")
    assert not robo.player.seats.exists()


def found(person, query=""):
    return [each["name"] for each in person.get(f"bot-accounts/?{query}").ok()["results"]]


def invite(host, other):
    return host.post("games/", {"seats": 3, "bots": ["easy"], "invite": [str(other.player.id)]})


def test_anyone_finds_and_invites_a_bot_that_they_never_met(ana, robo):
    guest = new_guest()
    bot_account("Deep-Trump")
    assert found(guest) == ["Deep-Trump", "Robo"]
    assert found(guest, "search=OB") == ["Robo"]
    assert found(robo) == ["Deep-Trump"]
    assert guest.get("me/contacts/").ok()["results"] == []
    game = invite(guest, robo).ok()
    assert robo.post(f"games/{game['id']}/join/", {}).ok()["status"] == "playing"


def test_people_stay_closed_to_strangers_and_their_bots(ana, bart, robo):
    for stranger in (bart, robo):
        assert invite(stranger, ana).refusal == (400, "cannot_invite")


@pytest.mark.parametrize("by_the_bot", [True, False])
def test_a_block_hides_a_bot_and_stops_invitations(ana, robo, by_the_bot):
    blocker, blocked = (robo, ana) if by_the_bot else (ana, robo)
    blocker.put(f"me/blocks/{blocked.player.id}/").ok()
    assert found(ana) == []
    assert invite(ana, robo).refusal == (400, "cannot_invite")


def test_a_clubs_table_is_not_for_a_bot_from_outside(ana, robo):
    club = TestClub()
    club.member("Ana", ana)
    game = ana.post("games/", {"seats": 3, "season": str(club.season.id)}).ok()["id"]
    body = {"invite": [str(robo.player.id)]}
    assert found(ana, f"game={game}") == []
    assert ana.post(f"games/{game}/invitations/", body).refusal == (400, "cannot_invite")
    club.member("Robo", robo)
    assert found(ana, f"game={game}") == ["Robo"]
