"""Requests about very many games. Here three are many, and a crash may follow any step."""

from contextlib import contextmanager
from itertools import count

import pytest

from games import game_batches
from games.leagues import groups, ratings
from games.leagues.models import RatingChange, Result
from games.models import Game
from games.records.paper import claims
from games.refusals import Conflict
from ohhell.account_deletion import delete_own_account, in_advance
from ohhell.guest_handover import hand_over
from players.models import Club, Player, User
from players.steps import short_step
from tests.support.clubs import TestClub
from tests.support.database_text import tables_holding
from tests.support.paper import PaperGame
from tests.support.people import Caller


class Crash(Exception):
    pass


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(game_batches, "GAMES_AT_ONCE", 2)
    monkeypatch.setattr(ratings, "CHANGES_AT_ONCE", 2)
    monkeypatch.setattr(in_advance, "ROUNDS_AT_ONCE", 4)
    monkeypatch.setattr(in_advance, "FEW", 2)


@contextmanager
def crash_after_one_step(module):
    steps = count()

    def step():
        if next(steps):
            raise Crash
        return short_step()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "short_step", step)
        with pytest.raises(Crash):
            yield


def three_games(scorer):
    return [PaperGame(scorer, names=["Anna", "Chloé"], totals=[1, 2]) for _ in range(3)]


@pytest.fixture
def group(db):
    club = TestClub()
    club.club.founder = club.organiser.player
    club.club.save()
    for day in (1, 2, 3):
        club.play(f"2026-03-0{day}", Ann=day, Bob=2)
    return club


def test_a_claim_and_its_withdrawal_carry_on_when_repeated(ana):
    three_games(ana)
    written = Player.objects.get(name="Anna")
    for answer, seats in ((claims.say_it_is_me, (2, 3)), (claims.withdraw_answer, (1, 0))):
        with crash_after_one_step(game_batches):
            answer(ana.player, written.id)
        halfway = ana.player.seats.count()
        answer(ana.player, written.id)
        assert (halfway, ana.player.seats.count()) == seats
    assert (written.seats.count(), written.claims.count()) == (3, 0)


def test_a_handover_carries_on_when_repeated(anonymous, ana):
    games = three_games(Caller(anonymous.post("auth/guest/").ok()["token"]))
    guest = User.objects.get(is_guest=True)
    Game.objects.order_by("id").first().scorers.add(ana.player)
    with crash_after_one_step(game_batches):
        hand_over(guest, ana.player.user)
    assert ana.player.owned_games.count() == 2
    hand_over(guest, ana.player.user)
    assert ana.player.owned_games.count() == ana.player.kept_players.count() + 1 == 3
    assert all(ana.get(game.path).ok()["paper"]["can_edit"] for game in games)
    assert not User.objects.filter(is_guest=True).exists()


def test_a_deletion_takes_private_games_first_and_spares_what_others_see(ana, bart):
    three_games(ana)
    shared = PaperGame(ana, names=["Typo", "Dirk"], totals=[1, 2])
    shared.change("PATCH", "seats/0/", name="Eva").ok()
    Game.objects.get(id=shared.id).scorers.add(bart.player)
    with crash_after_one_step(in_advance):
        delete_own_account(ana.player.user)
    assert 1 < Game.objects.count() < 4
    delete_own_account(ana.player.user)
    assert tables_holding("Anna", "Chloé", "Typo", "Dirk") == []
    shared.scorer = bart
    assert [seat["name"][:6] for seat in shared.post("undo").ok()["seats"]] == ["Player"] * 2


def test_a_refused_deletion_takes_nothing(group, bart):
    three_games(group.organiser)
    group.member("Bart", bart)
    with pytest.raises(Conflict):
        delete_own_account(group.organiser.player.user)
    with pytest.raises(Conflict):
        groups.delete_own_group(group.club, group.organiser.player)
    assert (Game.objects.count(), Result.objects.count()) == (6, 3)


def test_a_groups_deletion_carries_on_when_repeated(group):
    heir = group.organiser.player
    group.ratings()
    with crash_after_one_step(game_batches):
        groups.delete_own_group(group.club, heir)
    assert group.ratings()["Ann"].games == Result.objects.count() == 1
    groups.delete_own_group(group.club, heir)
    assert (Club.objects.count(), heir.owned_games.count(), heir.scored_games.count()) == (0, 3, 3)


def test_ratings_that_were_half_stored_are_replayed(group):
    with crash_after_one_step(ratings):
        group.ratings()
    assert (RatingChange.objects.count(), group.league.ratings.count()) == (2, 0)
    assert (group.ratings()["Ann"].games, RatingChange.objects.count()) == (3, 6)
    assert not group.league.rating_chores.exists()
