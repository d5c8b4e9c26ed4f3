"""A tournament's result, as members merge, leave, log in and delete their accounts."""

import pytest

from games.leagues.groups import delete_club
from games.leagues.merging import merge_members
from games.leagues.models import Season
from games.leagues.unmerging import undo_merge
from games.models import Entry
from ohhell.account_deletion import delete_own_account
from ohhell.guest_handover import hand_over
from players import guests, tokens
from tests.leagues.tournaments.playing import by_link, close, count, score, totals
from tests.support.people import Caller, Person


def test_leaving_the_club_does_not_erase_an_entry(club, played, bart):
    member = f"clubs/{club.club.id}/members/{club.member('Bart').id}/"
    assert club.organiser.delete(member).refusal == (409, "has_games")
    bart.post(f"clubs/{club.club.id}/leave/").ok()
    close(played, club.organiser)
    assert totals(club) == {"Ana": 11, "Bart": -1}


@pytest.mark.parametrize("closes_first", [True, False])
def test_it_follows_a_merge_and_its_undo(club, played, closes_first):
    if closes_first:
        close(played, club.organiser)
    merge = merge_members(club.member("Annie"), club.member("Ana"))
    close(played, club.organiser)
    assert totals(club).keys() == club.ratings().keys() == {"Annie", "Bart"}
    undo_merge(merge)
    assert totals(club).keys() == club.ratings().keys() == {"Ana", "Bart"}


@pytest.mark.parametrize("closes_first", [True, False])
def test_it_stays_with_the_login_when_a_claim_is_undone(club, played, closes_first):
    els = Person("els")
    els.post("clubs/join/", {"token": club.invite(club.member("Wrong name"))}).ok()
    score(played, els, 5)
    if closes_first:
        close(played, club.organiser)
    undo_merge(club.club.merges.get())
    close(played, club.organiser)
    assert totals(club) == {"Ana": 11, "els": 5, "Bart": -1}


@pytest.mark.parametrize("closes_first", [True, False])
def test_a_deleted_account_keeps_its_place_without_its_name(club, played, ana, closes_first):
    if closes_first:
        close(played, club.organiser)
    club.organiser.post(f"{played.path}void/", {"reason": "Ana peeked"}).ok()
    delete_own_account(ana.user)
    assert "Ana" not in club.organiser.get(played.path).ok()["season"]["void_reason"]
    club.organiser.post(f"{played.path}restore/").ok()
    close(played, club.organiser)
    assert totals(club) == {"Deleted player 1": 11, "Bart": -1}


@pytest.mark.parametrize(("state", "total"), [("open", -3), ("closed", -3), ("frozen", 11)])
def test_a_members_earlier_entry_as_a_guest_is_the_one_that_counts(club, ana, bart, state, total):
    friday, guest = by_link(bart), guests.create_guest()
    caller = Caller(tokens.issue_token(guest))
    caller.player = guest.player
    friday.play(caller)
    Entry.objects.filter(player__user=guest).update(total=-3)
    score(friday, ana, 11), score(friday, bart, 0)
    count(club, friday).ok()
    if state != "open":
        close(friday, club.organiser)
        club.ratings()
    Season.objects.update(closed=state == "frozen")
    hand_over(guest, ana.user)
    close(friday, club.organiser)
    ratings = club.ratings()
    assert totals(club) == {"Ana": total, "Bart": 0}
    assert (ratings["Ana"].rating > ratings["Bart"].rating) == (total > 0)


@pytest.mark.parametrize("closes_first", [True, False])
def test_it_outlives_its_club(club, played, ana, closes_first):
    if closes_first:
        close(played, club.organiser)
    delete_club(club.club, club.organiser.player)
    described = close(played, club.organiser)
    assert (described["club_id"], described["season"]) == (None, None)
    assert played.standings(ana)["count"] == 2
