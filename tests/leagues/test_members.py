"""A group's list of members, and the links that let people in."""

from django.urls import reverse

from players.models import User
from tests.support.people import PASSWORD


def test_a_link_shows_the_names_that_are_still_free(family, ana, anonymous):
    family.pick(ana, "Bo").ok()
    family.change("Cas", role="former").ok()

    def names(**link):
        preview = anonymous.post("clubs/join/preview/", {"token": family.invite(**link)}).ok()
        return [each["name"] for each in preview["names"]]

    assert (names(lets_pick=True), names()) == (["Ana de Vries"], [])


def test_picking_a_name_gives_its_games_once(family, ana):
    game = family.play({"Bo": 3, "Cas": 2})
    body = {"token": family.invite(lets_pick=True), "member_id": family.member_id("Bo")}
    first, again = (ana.post("clubs/join/", body).ok() for _ in range(2))
    assert first == again
    assert (first["member_name"], first["role"], len(family.merges())) == ("Bo", "member", 1)
    assert ana.get(f"games/{game}/").ok()["seats"][0]["player_id"] == str(ana.player.id)


def test_a_second_name_is_picked_only_after_undoing_the_first(family, ana):
    family.pick(ana, "Bo").ok()
    assert family.pick(ana, "Cas").refusal == (409, "already_claimed")
    family.undo(family.merges(ana)[0], ana).ok()
    assert family.pick(ana, "Cas").ok()["member_name"] == "Cas"


def test_two_people_cannot_pick_one_name(family, ana, bart):
    family.pick(ana, "Bo").ok()
    assert family.pick(bart, "Bo").refusal == (409, "already_claimed")
    assert family.pick(bart, "Papa").refusal == (409, "already_claimed")
    assert bart.get(family.path).status == 404


def test_a_name_is_picked_only_where_the_link_allows_it(family, club, ana):
    def pick(token, member_id):
        return ana.post("clubs/join/", {"token": token, "member_id": str(member_id)}).refusal

    assert pick(family.invite(), family.member_id("Bo")) == (400, "invalid")
    assert pick(family.invite("Cas"), family.member_id("Bo")) == (400, "invalid")
    assert pick(family.invite(lets_pick=True), club.member("Els").id) == (409, "member_gone")


def test_someone_who_joined_without_a_name_can_pick_one_later(family, ana):
    family.join(ana).ok()
    family.pick(ana, "Bo").ok()
    assert list(family.members()) == ["Ana de Vries", "Bo", "Cas", "Papa"]


def test_a_claim_with_the_name_left_empty_keeps_the_name(family, client):
    link = f"{reverse('join_club')}?token={family.invite('Ana de Vries')}"
    form = {"action": "register", "username": "ana", "password": PASSWORD, "name": ""}
    assert client.post(link, form | {"email": "ana@example.org"}).status_code == 302
    assert User.objects.get(username="ana").player.name == "Ana de Vries"
    assert family.members()["Ana de Vries"]["has_login"]


def test_a_claim_leaves_a_chosen_name_alone(family, ana):
    ana.patch("me/", {"name": "Anneke"}).ok()
    assert family.join(ana, "Ana de Vries").ok()["member_name"] == "Ana de Vries"
    assert ana.get("me/").ok()["name"] == "Anneke"


def test_a_withdrawn_or_replaced_link_lets_nobody_in(family, ana):
    papa, replaced, withdrawn = family.founder, family.invite("Bo"), family.invite("Bo")
    (link,) = papa.get(f"{family.path}invitations/").ok()["results"]
    papa.delete(f"{family.path}invitations/{link['id']}/").ok()
    for token in (replaced, withdrawn):
        assert ana.post("clubs/join/", {"token": token}).status == 404


def test_an_organiser_who_left_cannot_return_as_one_by_an_old_link(family, ana):
    used, spare, for_all = (
        family.invite(role="organiser"),
        family.invite(role="organiser"),
        family.invite(),
    )
    claim = family.invite("Bo", role="organiser")
    ana.post("clubs/join/", {"token": used}).ok()
    ana.post(f"{family.path}leave/").ok()
    for token in (used, spare, claim):
        assert ana.post("clubs/join/", {"token": token}).status == 404
    assert ana.post("clubs/join/", {"token": for_all}).ok()["role"] == "member"
    assert ana.post("clubs/join/", {"token": used}).ok()["role"] == "member"


def test_a_demoted_organiser_cannot_use_a_link_that_they_have_seen(family, ana):
    family.join(ana, role="organiser").ok()
    spare = family.invite(role="organiser")
    family.change("ana", role="member").ok()
    assert ana.post("clubs/join/", {"token": spare}).status == 404


def test_the_last_organiser_stays(family):
    papa, last = family.founder, (409, "last_organiser")
    assert papa.post(f"{family.path}leave/").refusal == last
    assert family.change("Papa", role="member").refusal == last
    assert papa.delete(f"{family.path}members/{family.member_id('Papa')}/").refusal == last
    assert family.change("Bo", role="organiser").refusal == (409, "no_login")


def test_renaming_and_removing(family):
    family.play({"Papa": 3, "Bo": 2})
    assert family.change("Bo", name="CAS").refusal == (409, "duplicate_name")
    assert family.change("Bo", name="Boris").ok()["games"] == 1

    def remove(name):
        return family.founder.delete(f"{family.path}members/{family.member_id(name)}/")

    assert (remove("Boris").refusal, remove("Cas").status) == ((409, "has_games"), 204)
    assert list(family.members()) == ["Ana de Vries", "Boris", "Papa"]


def test_someone_who_left_is_not_put_back_or_given_games(family, ana):
    family.join(ana).ok()
    ana.post(f"{family.path}leave/").ok()
    assert family.change("ana", role="member").refusal == (409, "left_club")
    assert family.merge("ana", "Bo").refusal == (409, "left_club")
    assert family.merge("Bo", "ana").refusal == (409, "left_club")
    assert ana.get(f"{family.season}standings/").status == 404
