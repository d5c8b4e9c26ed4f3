"""An entry counts once, also when a guest logs in or an account is deleted."""

import pytest

from games.models import Entry, Tournament
from ohhell.account_deletion import delete_own_account
from ohhell.guest_handover import hand_over
from players import guests, tokens
from tests.support.people import Caller
from tests.support.tournaments import TestTournament


@pytest.fixture
def guest(db):
    user = guests.create_guest()
    caller = Caller(tokens.issue_token(user))
    caller.user, caller.player = user, user.player
    return caller


def test_a_guests_entry_and_tournament_follow_them_to_their_account(guest, ana):
    tournament = TestTournament(guest)
    table = tournament.enter(guest)
    hand_over(guest.user, ana.user)
    assert tournament.play(ana).id == table.id
    assert ana.get(tournament.path).ok()["can_manage"]
    assert [row["name"] for row in tournament.standings(ana)["standings"]] == ["ana"]


def go_as_far_as(table, stage):
    if stage == "bid":
        table.play_until(lambda game: game.turn == 0)
        table.step()
    elif stage == "left":
        table.people[0].post(f"{table.path}leave/").ok()
    elif stage == "finished":
        table.finish()


@pytest.mark.parametrize(
    ("first", "first_stage", "second_stage", "counts"),
    [
        ("guest", "opened", "finished", "account"),
        ("guest", "bid", "finished", "account"),
        ("guest", "bid", "opened", "guest"),
        ("guest", "left", "finished", "guest"),
        ("guest", "finished", "bid", "guest"),
        ("account", "opened", "opened", "account"),
        ("account", "opened", "finished", "guest"),
        ("account", "bid", "finished", "account"),
        ("account", "left", "finished", "account"),
        ("account", "finished", "bid", "account"),
    ],
)
def test_of_two_entries_one_counts_and_no_first_try_is_erased(
    guest, ana, first, first_stage, second_stage, counts
):
    tournament, tables = TestTournament(ana, rules={"hand_sizes": [2]}), {}
    second = "account" if first == "guest" else "guest"
    for who, stage in ((first, first_stage), (second, second_stage)):
        tables[who] = tournament.enter(guest if who == "guest" else ana)
        go_as_far_as(tables[who], stage)
    hand_over(guest.user, ana.user)
    kept, (other,) = tables.pop(counts), tables.values()
    assert (tournament.enter(ana).id, kept.game.voided) == (kept.id, False)
    assert ana.get(tournament.path).ok()["entered"] == 1
    assert (other.game.voided, other.game.status != "playing") == (True, True)


def test_a_deleted_accounts_entry_stays_without_its_name(ana, bart):
    tournament, unused = TestTournament(ana, name="Ana's cup"), TestTournament(ana)
    tournament.enter(ana)
    table = tournament.enter(bart)
    delete_own_account(ana.user)
    table.finish()
    described = bart.get(tournament.path).ok()
    assert (described["name"], described["creator_name"]) == ("", None)
    assert {row["name"] for row in tournament.standings(bart)["standings"]} == {
        "bart",
        "Deleted player",
    }
    assert not Tournament.objects.filter(id=unused.id).exists()
    assert not Entry.objects.filter(status="playing").exclude(player=None).exists()
