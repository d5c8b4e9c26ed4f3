"""The longest transaction of each thing that one person can ask for on a large history.

    python -m pytest -s tests/bench/long_writes.py

On SQLite every move waits for that long. GAMES sets the size.
"""

import os
import time
from contextlib import contextmanager
from datetime import date, timedelta
from random import Random

import pytest
from django.db import connection, transaction
from django.utils import timezone

from games.leagues import groups, merging, ratings
from games.leagues.models import Result
from games.models import Game, IdempotencyKey, Kind, Seat, Status
from games.records.paper import claims
from games.rules import Rules
from ohhell.account_deletion import delete_own_account
from ohhell.guest_handover import hand_over
from ohhell.tasks import tidy
from players.guests import create_guest
from players.models import Player, User
from tests.support.clubs import TestClub

GAMES = int(os.environ.get("GAMES", 60_000))

pytestmark = pytest.mark.django_db(transaction=True)


@contextmanager
def measured(label):
    """It also gives processor time, which other programs on the machine disturb less."""
    spans, begun = [], []
    enter, leave = transaction.Atomic.__enter__, transaction.Atomic.__exit__

    def clocks():
        return time.monotonic(), time.thread_time()

    def entering(self):
        if not connection.in_atomic_block:
            begun[:] = clocks()
        enter(self)

    def leaving(self, *exception):
        leave(self, *exception)
        if not connection.in_atomic_block:
            spans.append([now - then for now, then in zip(clocks(), begun, strict=True)])

    start = time.monotonic()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transaction.Atomic, "__enter__", entering)
        patch.setattr(transaction.Atomic, "__exit__", leaving)
        yield
    longest, processor = map(max, zip(*spans, strict=True))
    print(
        f"\n{label}: {time.monotonic() - start:.1f} s in {len(spans)} transactions, "
        f"the longest {longest:.2f} s ({processor:.2f} s of processor time)"
    )


def add_games(count, tables, **values):
    """Finished games of totals, at each of the tables in turn."""
    random = Random(1)
    values |= {"kind": Kind.PAPER, "status": Status.FINISHED, "rules": Rules().to_json()}
    games = Game.objects.bulk_create(
        Game(hand_sizes=[], played_on=date(2021, 1, 1) + timedelta(days=n // 50), **values)
        for n in range(count)
    )
    Seat.objects.bulk_create(
        (
            Seat(game=game, number=number, player=player, total=total, written_total=total)
            for at, game in enumerate(games)
            for number, player in enumerate(tables[at % len(tables)])
            for total in [random.randrange(100)]
        ),
        batch_size=5000,
    )
    return games


def own_games(keeper):
    names = [Player.objects.create(name=f"Name {n}", keeper=keeper) for n in range(4)]
    scorer = Game.scorers.through
    games = add_games(GAMES, [names], owner=keeper)
    scorer.objects.bulk_create((scorer(game=g, player=keeper) for g in games), batch_size=5000)
    return names


def test_an_own_list(ana):
    guest = create_guest()
    names = own_games(guest.player)
    with measured("Claiming a name"):
        claims.say_it_is_me(guest.player, names[0].id)
    with measured("A guest's handover"):
        hand_over(guest, ana.player.user)
    with measured("Withdrawing the claim"):
        claims.withdraw_answer(ana.player, names[0].id)
    with measured("Deleting the account"):
        delete_own_account(ana.player.user)
    assert not Game.objects.exists()


def test_a_club():
    club = TestClub()
    club.club.founder = club.organiser.player
    members = [club.member(f"Member {n}") for n in range(8)]
    tables = [[each.player for each in members[start : start + 4]] for start in (0, 4)]
    games = add_games(GAMES, tables, club=club.club)
    Result.objects.bulk_create(Result(game=game, season=club.season) for game in games)
    ratings.mark_stale(club.league.id)
    with measured("Rating a league"):
        ratings.update_ratings(club.league)
    with measured("Merging two members"):
        merging.merge_members(members[0], members[4])
    with measured("Rating it again"):
        ratings.update_ratings(club.league)
    login = User.objects.create(username="member")
    Player.objects.filter(id=members[1].player_id).update(user=login)
    with measured("Deleting the account of a member"):
        delete_own_account(login)
    with measured("Deleting the group"):
        groups.delete_own_group(club.club, club.organiser.player)
    assert not Result.objects.exists()


def test_tidying(ana):
    key = {"player": ana.player, "fingerprint": "0" * 64}
    keys = (IdempotencyKey(key=str(n), **key) for n in range(5 * GAMES))
    IdempotencyKey.objects.bulk_create(keys, batch_size=5000)
    IdempotencyKey.objects.update(created_at=timezone.now() - timedelta(days=8))
    with measured("Tidying"):
        tidy()
    assert not IdempotencyKey.objects.exists()
